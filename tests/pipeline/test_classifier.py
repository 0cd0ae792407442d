import pickle
import random
from pathlib import Path

import numpy as np
import pytest
import spacy
import srsly
from spacy.cli.evaluate import evaluate
from spacy.cli.train import train as spacy_train
from spacy.tokens import DocBin
from spacy.training import Example
from spacy.util import load_config, load_model_from_config

from spacy_indic_senti.training.reader import create_reader

CONFIGS = Path(__file__).parents[2] / "configs"
ALGORITHMS = ["naive_bayes", "tree", "svm", "logistic", "nbsvm"]
TOKENIZER = {"nlp": {"tokenizer": {"@tokenizers": "spacy_indic_senti.Tokenizer.v1"}}}
OPINIONS = {"positive": "राम्रो छ", "negative": "राम्रो छैन", "neutral": "भोलि आउँछ"}
ROWS = [
    (f"{noun} {opinion}", label) for noun in ("फोन", "खाना", "घर", "गीत", "बस") for label, opinion in OPINIONS.items()
]
WORDS_ONLY = {"word_ngrams": [1, 1], "char_ngrams": None}


def examples(nlp, rows):
    return [Example.from_dict(nlp.make_doc(text), {"cats": {label: 1.0}}) for text, label in rows]


def blank(**settings):
    nlp = spacy.blank("ne", config=TOKENIZER)
    nlp.add_pipe("indic_classifier", config=settings)
    return nlp


def trained(rows=ROWS, **settings):
    nlp = blank(**settings)
    nlp.initialize(lambda: examples(nlp, rows))
    return nlp


def best(doc):
    return max(doc.cats, key=doc.cats.get)


def test_naive_bayes_by_hand():
    rows = [("अच्छा अच्छा गाना", "pos"), ("अच्छा खाना", "pos"), ("खराब खाना", "neg")]
    nlp = trained(rows, algorithm="naive_bayes", weighting="counts", calibrate=False, **WORDS_ONLY)
    # Four word types; five words in pos and two in neg. An unseen word is left out.
    positive = 2 / 3 * (3 + 1) / (5 + 4) * (1 + 1) / (5 + 4)
    negative = 1 / 3 * (0 + 1) / (2 + 4) * (1 + 1) / (2 + 4)
    assert positive / (positive + negative) == pytest.approx(32 / 41)
    assert nlp("अच्छा खाना आज").cats == pytest.approx({"pos": 32 / 41, "neg": 9 / 41})


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_learns_and_survives_saving(algorithm, tmp_path):
    nlp = trained(algorithm=algorithm, key_ngrams=[2, 3], tweet_features=True)
    texts = [f"किताब {opinion}" for opinion in OPINIONS.values()]
    docs = list(nlp.pipe(texts))
    assert list(map(best, docs)) == list(OPINIONS)
    assert [sum(doc.cats.values()) for doc in docs] == pytest.approx([1, 1, 1])
    nlp.to_disk(tmp_path)
    from_bytes = blank()
    from_bytes.get_pipe("indic_classifier").from_bytes(nlp.get_pipe("indic_classifier").to_bytes())
    sent_to_worker = pickle.loads(pickle.dumps(nlp.get_pipe("indic_classifier")))
    for copy in (spacy.load(tmp_path), from_bytes, lambda text: sent_to_worker(nlp.make_doc(text))):
        assert [copy(text).cats for text in texts] == [doc.cats for doc in docs]


def test_saved_file_is_plain_data_with_a_format():
    component = trained().get_pipe("indic_classifier")
    state = srsly.msgpack_loads(component.to_bytes())
    assert state["model"]["labels"] == sorted(OPINIONS)
    with pytest.raises(ValueError, match="format 99"):
        component.from_bytes(srsly.msgpack_dumps({**state, "format": 99}))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_confidence_matches_accuracy_on_noisy_labels(algorithm):
    generator = random.Random(0)
    filler = ["".join(generator.choices("bcdfghjklm", k=5)) for _ in range(300)]

    def row():
        label, other = generator.sample(["yes", "no"], 2)
        cue = label if generator.random() < 0.75 else other
        return " ".join([cue] * 3 + generator.sample(filler, 5)), label

    nlp = trained([row() for _ in range(1500)] * 2, algorithm=algorithm, weighting="counts", **WORDS_ONLY)
    test = [row() for _ in range(1000)]
    docs = list(nlp.pipe(text for text, _ in test))
    accuracy = np.mean([best(doc) == label for doc, (_, label) in zip(docs, test, strict=True)])
    assert np.mean([max(doc.cats.values()) for doc in docs]) == pytest.approx(accuracy, abs=0.06)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_text_with_nothing_known_gets_no_confident_label(algorithm):
    nlp = trained(ROWS + ROWS[::3] * 5, algorithm=algorithm, tweet_features=True)
    for doc in nlp.pipe(["", "  \n", "ดีมาก"]):
        assert doc.cats == pytest.approx(dict.fromkeys(OPINIONS, 1 / 3))


def test_one_example_a_class_is_enough():
    assert best(trained(ROWS[:3], tomek_links=True)("फोन राम्रो छैन")) == "negative"


def test_leaves_others_cats_alone_unless_told():
    for overwrite in (False, True):
        nlp = trained(overwrite=overwrite)
        taken, topical = nlp.make_doc("घर राम्रो छ"), nlp.make_doc("घर राम्रो छ")
        taken.cats, topical.cats = {"positive": 0.0, "negative": 1.0}, {"housing": 0.2}
        assert best(nlp(taken)) == ("positive" if overwrite else "negative")
        assert nlp(topical).cats == {"housing": 0.2, **nlp("घर राम्रो छ").cats}


@pytest.mark.parametrize(
    ("rows", "labels", "message"),
    [
        ([], None, "no examples"),
        ([(" ", "positive"), ("", "negative")], None, "no examples"),
        (ROWS[::3], None, "only one class, 'positive'"),
        ([*ROWS, ("घर", "postive")], list(OPINIONS), "Unknown label 'postive'"),
        (ROWS, [*OPINIONS, "mixed"], "No example has the label 'mixed'"),
    ],
)
def test_bad_examples_name_the_cause(rows, labels, message):
    nlp = blank()
    with pytest.raises(ValueError, match=message):
        nlp.get_pipe("indic_classifier").initialize(lambda: examples(nlp, rows), labels=labels)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"algorithm": "forest"}, "naive_bayes, tree, svm, logistic"),
        ({"word_ngrams": [3, 1]}, "word_ngrams"),
        ({"word_ngrams": None, "char_ngrams": None}, "at least one"),
        ({"params": {"depth": 3}}, "depth"),
        ({"clean": True}, "only words in an Indian script"),
    ],
)
def test_bad_settings_name_the_cause(settings, message):
    with pytest.raises(ValueError, match=message):
        trained([("good", "a"), ("bad", "b")], **settings)


def test_misuse_names_the_cause():
    with pytest.raises(ValueError, match="not trained"):
        blank()("घर")
    nlp = trained(tweet_features=True)
    with pytest.raises(ValueError, match="Unknown label 'mixed'"):
        nlp.evaluate(examples(nlp, [("घर", "mixed")]))
    doc = nlp.make_doc("घर")
    doc.user_data["likes"] = "1.2K"
    with pytest.raises(ValueError, match="must be a count"):
        nlp(doc)
    with pytest.raises(ValueError, match="one label a text"):
        nlp.initialize(lambda: [Example.from_dict(nlp.make_doc("घर"), {"cats": {"a": 1.0, "b": 1.0}})])


def test_scores():
    nlp = trained()
    scores = nlp.evaluate(examples(nlp, [ROWS[0], ROWS[3], ROWS[1], (ROWS[1][0], "positive")]))
    assert scores["cats_acc"] == pytest.approx(3 / 4)
    assert scores["cats_weighted_f"] == pytest.approx((3 * 0.8 + 2 / 3) / 4)


@pytest.mark.parametrize("spell", [str, str.upper, lambda label: label[:3]])
def test_scores_are_averaged_over_the_golds_labels_in_any_spelling(spell):
    nlp = trained()
    scores = nlp.evaluate(examples(nlp, [(text, spell(label)) for text, label in ROWS if label != "neutral"]))
    assert [scores[f"cats_{name}"] for name in ("score", "acc", "weighted_f")] == pytest.approx([1, 1, 1])
    assert list(scores["cats_f_per_type"]) == ["negative", "positive"]


def test_an_answer_that_the_gold_lacks_is_wrong():
    nlp = trained()
    scores = nlp.evaluate(examples(nlp, [(text, "positive") for text, _ in ROWS]))
    assert (scores["cats_acc"], scores["cats_score"]) == pytest.approx((1 / 3, 1 / 2))


def test_stock_tokens_get_the_answers_of_ours():
    ours, stock = trained(), spacy.blank("ml")
    stock.add_pipe("indic_classifier").from_bytes(ours.get_pipe("indic_classifier").to_bytes())
    for text in ("फोन राम्रो छैन।भोलि आउँछ", "खाना राम्रो छ|बस", "घर&nbsp;राम्रो छ।बस"):
        assert list(map(str, stock(text))) != list(map(str, ours(text)))
        assert stock(text).cats == ours(text).cats


CLASSIFIER_CONFIGS = [path for path in sorted(CONFIGS.glob("*.cfg")) if "indic_classifier" in path.read_text("utf-8")]


@pytest.mark.parametrize("path", CLASSIFIER_CONFIGS, ids=lambda path: path.stem)
def test_every_config_learns(path):
    nlp = load_model_from_config(load_config(path), auto_fill=True)
    nlp.initialize(lambda: examples(nlp, ROWS * 10))
    assert nlp.evaluate(examples(nlp, ROWS))["cats_acc"] == 1


def test_likes_reach_spacy_train_and_spacy_evaluate(tmp_path):
    nlp = blank()
    docs = DocBin(store_user_data=True)
    for likes in [*range(10), *range(900, 910)]:
        doc = nlp.make_doc("नयाँ गीत")
        doc.cats = {"hit": float(likes > 100), "flop": float(likes < 100)}
        doc.user_data.update({"likes": likes, ("._.", "gold", None, None): "answer"})
        docs.add(doc)
    data = tmp_path / "data.spacy"
    docs.to_disk(data)
    assert next(create_reader(data)(nlp)).predicted.user_data == {"likes": 0}
    spacy_train(CONFIGS / "nepali_svm.cfg", tmp_path, overrides={"paths.train": str(data), "paths.dev": str(data)})
    assert spacy.load(tmp_path / "model-best").meta["performance"]["cats_score"] == 1
    assert evaluate(str(tmp_path / "model-best"), data)["cats_acc"] == 1
    with pytest.raises(FileNotFoundError, match="absent"):
        next(create_reader(tmp_path / "absent.spacy")(nlp))
