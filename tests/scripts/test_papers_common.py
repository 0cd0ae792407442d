import pytest

from scripts.papers.classical import pipeline, train_and_label
from scripts.papers.code_mixed import PAPERS_CONFIG, STATED
from scripts.papers.common import balanced, confusion_table, folds, measure

ROWS = [
    (f"{word} {n}", label)
    for word, label, size in [("अच्छा", "positive", 30), ("बुरा", "negative", 20)]
    for n in range(size)
]


def test_no_answer_is_wrong_and_lowers_coverage():
    measures = measure(["positive"] * 3 + ["negative"], ["positive", "neutral", None, "negative"])
    assert measures[:6] == pytest.approx((0.5, 0.5, 1.0, (1 / 3 + 1) / 2, (0.5 + 1) / 2, (3 * 0.5 + 1) / 4))
    assert confusion_table({"rules": measures}).splitlines()[-1] == "| rules | positive | 0 | 1 | 2 |"


def test_balanced_folds_test_every_row_once():
    rows = balanced([*ROWS, ("कल", "neutral")])
    assert rows == balanced(ROWS)
    assert sorted(label for _, label in rows) == ["negative"] * 20 + ["positive"] * 20
    pairs = list(folds(rows))
    assert sorted(row for _, test in pairs for row in test) == sorted(rows)
    assert all(set(train).isdisjoint(test) for train, test in pairs)


def test_config_trains_on_rows():
    assert train_and_label(pipeline("hindi_naive_bayes"), ROWS, ["बुरा", "अच्छा"]) == ["negative", "positive"]


def test_the_commonest_label_scores_what_answering_it_always_would():
    gold = ["positive"] * 5 + ["negative"] * 2 + ["mixed"]
    constant, other = measure(gold, ["positive"] * 8), measure(gold, [None] * 4 + ["negative"] * 4)
    assert other.commonest == constant.accuracy == 5 / 8
    assert other.commonest_weighted_f1 == pytest.approx(constant.weighted_f1)


def test_the_code_mixed_papers_stated_settings_reach_the_classifier():
    settings = pipeline(PAPERS_CONFIG, **STATED).get_pipe_config("indic_classifier")
    assert (settings["params"]["C"], settings["max_word_features"], settings["max_char_features"]) == (1, 1000, 30000)
