import csv
from pathlib import Path

import pytest
import spacy
from spacy.training import Example
from typer.testing import CliRunner

from spacy_indic_senti.cli import app
from spacy_indic_senti.training.evaluation import calibration_error
from spacy_indic_senti.training.release import read_sentences

SENTENCES = read_sentences(Path(__file__).parents[2] / "assets" / "sentences")["mr"][::40]


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def write(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *rows])
    return path


def test_training_learns_the_users_words(default, tmp_path):
    jargon = [
        (f"{text} number {i}", label) for i in range(15) for text, label in (("zorpy", "Positive "), ("blarg", "NEG"))
    ]
    output = run("train", write(tmp_path / "a.csv", [*SENTENCES, *jargon, ("", "positive")]), "-o", tmp_path / "out")
    assert "skipped 1" in output and "before: macro F1" in output and "after:  macro F1" in output
    nlp = spacy.load(tmp_path / "out")
    assert [doc._.sentiment for doc in nlp.pipe(["zorpy", "blarg", "खूप छान"])] == ["positive", "negative", "positive"]
    assert default("zorpy")._.sentiment != "positive" or default("blarg")._.sentiment != "negative"
    with pytest.raises(ValueError, match="--overwrite"):
        run("train", tmp_path / "a.csv", "-o", tmp_path / "out")


def test_own_label_names_start_from_what_the_model_knows(tmp_path):
    names = {"positive": "happy", "negative": "angry", "neutral": "other"}
    source = write(tmp_path / "a.csv", [(text, names[label]) for text, label in SENTENCES])
    run("train", source, "-o", tmp_path / "out")
    cats = spacy.load(tmp_path / "out")("படம் மிகவும் மோசம்").cats
    assert max(cats, key=cats.get) == "angry"
    assert "label" in run("score", write(tmp_path / "b.csv", [("छान", "x")]), "--pipeline", tmp_path / "out")
    assert "happy" in run("evaluate", source, "--pipeline", tmp_path / "out")


FACTS = ["ट्रेन दस बजे आएगी", "कल सोमवार है", "the app has a login page", "I ordered a phone on Monday"]


@pytest.mark.parametrize("neutral_rows", [0, 12])
def test_few_neutral_rows_turn_no_fact_into_a_complaint(tmp_path, neutral_rows):
    things = [f"{thing} {day}" for thing in ("app login", "phone order", "ट्रेन कल") for day in range(80)]
    rows = [(f"{thing} है, blarg", "negative") for thing in things] + [(f"zorpy {i}", "positive") for i in range(48)]
    rows += [(f"just okay {i}", "neutral") for i in range(neutral_rows)]
    run("train", write(tmp_path / "a.csv", rows), "-o", tmp_path / "out")
    found = [doc._.sentiment for doc in spacy.load(tmp_path / "out").pipe([*FACTS, "blarg", "zorpy"])]
    assert found == ["neutral"] * len(FACTS) + ["negative", "positive"]


def test_labels_that_teach_nothing_leave_the_model_as_it_is(default, tmp_path):
    rows = [(text, ("positive", "negative")[i % 2]) for i, (text, _) in enumerate(SENTENCES[:30])]
    assert "Kept it as it is" in run("train", write(tmp_path / "a.csv", rows), "-o", tmp_path / "out")
    texts = [text for text, _ in SENTENCES]
    assert [doc.cats for doc in spacy.load(tmp_path / "out").pipe(texts)] == [doc.cats for doc in default.pipe(texts)]


def test_a_stray_label_leaves_the_sentiment_to_the_model(tmp_path):
    jargon = [
        (f"{text} {i}", label) for i in range(20) for text, label in (("zorpy", "positive"), ("blarg", "negative"))
    ]
    mixed = [(f"good screen but bad sound {i}", "mixed") for i in range(6)]
    run("train", write(tmp_path / "a.csv", [*SENTENCES, *jargon, *mixed]), "-o", tmp_path / "out")
    doc = spacy.load(tmp_path / "out")("blarg")
    assert (doc._.sentiment, "mixed" in doc.cats) == ("negative", True)


def test_a_label_can_be_skipped(tmp_path):
    stars = {"negative": 1, "neutral": 3, "positive": 5}
    source = write(tmp_path / "a.csv", [(text, stars[label]) for text, label in SENTENCES])
    output = run("train", source, "-o", tmp_path / "out", "--labels", "1=negative,3=skip,5=positive")
    assert f"Read {sum(label != 'neutral' for _, label in SENTENCES)} labelled rows" in output


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no row"),
        ([(f"text {i}", "positive") for i in range(9)], "at least two labels"),
        (
            [(f"text {i}", "positive") for i in range(9)] + [("other", "negative")],
            "'negative' has 1 different text, too few",
        ),
        ([(f"text {i}", f"kind {i}") for i in range(30)], "30 different labels"),
    ],
)
def test_unusable_files_name_the_cause(tmp_path, rows, cause):
    with pytest.raises(ValueError, match=cause):
        run("train", write(tmp_path / "a.csv", rows), "-o", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_training_never_replaces_other_files(tmp_path):
    (tmp_path / "work").mkdir()
    kept = write(tmp_path / "work" / "notes.csv", SENTENCES)
    with pytest.raises(ValueError, match="not a saved pipeline"):
        run("train", write(tmp_path / "a.csv", SENTENCES), "-o", tmp_path / "work", "--overwrite")
    assert kept.exists()


def test_evaluate_prints_scores_and_writes_mistakes(tmp_path):
    rows = [("अच्छा", "pos"), ("खराब", "neg"), ("ट्रेन", "neutral"), ("ठीक", "neg"), ("बहुत बेकार", "pos")]
    output = run("evaluate", write(tmp_path / "a.csv", rows), "--rules-only", "--mistakes", tmp_path / "wrong.csv")
    assert "accuracy 60.0" in output
    assert ["neutral", "100.0", "100.0", "100.0", "1"] in [line.split() for line in output.splitlines()]
    wrong = list(csv.DictReader((tmp_path / "wrong.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["text"], row["answer"]) for row in wrong] == [("बहुत बेकार", "negative"), ("ठीक", "positive")]


def test_evaluate_names_an_unknown_label(tmp_path):
    with pytest.raises(ValueError, match="Unknown label 'mixed'"):
        run("evaluate", write(tmp_path / "a.csv", [("अच्छा", "positive"), ("ठीक", "mixed")]))


def test_calibration_error_by_hand():
    assert calibration_error([0.9, 0.9, 0.6, 0.6], [True, False, True, True]) == pytest.approx((0.8 + 0.8) / 4)


def test_evaluate_refuses_a_silent_pipeline_and_never_writes_into_one(tmp_path):
    source, folder = write(tmp_path / "a.csv", SENTENCES), tmp_path / "blank"
    spacy.blank("mr").to_disk(folder)
    with pytest.raises(ValueError, match="gives no sentiment"):
        run("evaluate", source, "--pipeline", folder)
    with pytest.raises(ValueError, match="inside the input folder"):
        run("evaluate", source, "--pipeline", folder, "--mistakes", folder / "meta.json")


def test_a_row_without_an_answer_has_no_reasons(tmp_path):
    nlp = spacy.blank("hi")
    textcat = nlp.add_pipe("textcat")
    for label in ("positive", "negative"):
        textcat.add_label(label)
    examples = [
        Example.from_dict(nlp.make_doc(text), {"cats": {"positive": share, "negative": 1 - share}})
        for text, share in (("ดีมาก", 1.0), ("bekaar", 0.0))
    ]
    spacy.util.fix_random_seed(0)
    nlp.initialize(lambda: examples)
    for _ in range(10):
        nlp.update(examples)
    nlp.to_disk(tmp_path / "out")
    output = run("score", write(tmp_path / "a.csv", [("ดีมาก", "x")]), "--pipeline", tmp_path / "out", "--reasons")
    (row,) = csv.DictReader(output.splitlines())
    assert (row["note"], row["reasons"]) == ("unsupported", "")


def test_overwriting_a_pipeline_keeps_the_users_files_beside_it(rules, tmp_path):
    folder = tmp_path / "out"
    rules.to_disk(folder)
    (folder / "data").mkdir()
    kept = [write(folder / name, SENTENCES) for name in ("notes.csv", "data/labels.csv")]
    run("train", write(tmp_path / "a.csv", SENTENCES), "-o", folder, "--overwrite")
    assert all(path.read_bytes() == (tmp_path / "a.csv").read_bytes() for path in kept)
    assert "indic_sentiment" in spacy.load(folder).pipe_names


def test_a_scored_file_is_measured_against_its_own_labels(tmp_path):
    (tmp_path / "a.csv").write_text("text,gold\nबहुत अच्छा,negative\nबहुत खराब,negative\n", encoding="utf-8")
    run("score", tmp_path / "a.csv", "-o", tmp_path / "b.csv")
    output = run("evaluate", tmp_path / "b.csv")
    assert "labels from 'gold'" in output and "accuracy 50.0" in output
