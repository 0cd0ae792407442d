import csv
import io
import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import spacy
from spacy.training import Example
from typer.testing import CliRunner

import spacy_indic_senti
from spacy_indic_senti.cli import app

EXAMPLE = Path(__file__).parents[2] / "examples" / "reviews.csv"
ADDED = ["sentiment", "polarity", "confidence", "language", "note"]

csv.field_size_limit(2**31 - 1)


def run(*arguments, stdin=None):
    result = CliRunner().invoke(app, ["score", *map(str, arguments)], input=stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def rows_in(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def scored(content, *options):
    return rows_in(run("-", *options, stdin=content).stdout)


def column(rows, name):
    return [row[name] for row in rows]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Folders of pipelines: our rules, and bare text classifiers with and without sentiment labels."""
    folder = tmp_path_factory.mktemp("pipelines")
    spacy.util.fix_random_seed(0)
    spacy_indic_senti.load(model=False).to_disk(folder / "rules")
    for name, labels in {"polar": ("POS", "NEG"), "topics": ("billing", "delivery")}.items():
        nlp = spacy.blank("xx")
        textcat = nlp.add_pipe("textcat")
        for label in labels:
            textcat.add_label(label)
        example = Example.from_dict(nlp.make_doc("bahut accha"), {"cats": dict(zip(labels, (1, 0), strict=True))})
        nlp.update([example], sgd=nlp.initialize())
        nlp.to_disk(folder / name)
    return folder


def test_the_example_keeps_its_cells_and_gets_the_answers_of_the_pipeline(tmp_path):
    run(EXAMPLE, "-o", tmp_path / "scored.csv")
    before, after = (rows_in(path.read_text(encoding="utf-8")) for path in (EXAMPLE, tmp_path / "scored.csv"))
    assert list(after[0]) == [*before[0], *ADDED]
    assert [{name: row[name] for name in before[0]} for row in after] == before
    docs = spacy_indic_senti.load().pipe(column(before, "text"))
    assert [(row["sentiment"], float(row["polarity"]), row["language"]) for row in after] == [
        (doc._.sentiment, doc._.polarity, doc._.indic_lang) for doc in docs
    ]


def test_rows_that_cannot_be_scored_are_marked_and_the_run_goes_on():
    texts = ["बहुत अच्छा", "", "ดีมาก", "a " * 500_001, "good, but slow", "bahut bekaar"]
    content = "text,id\n" + "".join(f"{text},{number}\n" for number, text in enumerate(texts))
    rows = scored(content)
    assert column(rows, "note") == ["", "empty", "unsupported", "too_long", "extra_cells", ""]
    assert column(rows, "sentiment") == ["positive", "", "", "", "", "negative"]
    assert rows[3]["text"] == texts[3]


def test_an_input_column_with_one_of_our_names_is_left_alone():
    (row,) = scored("text,Sentiment,indic_sentiment,note\nबहुत अच्छा,a,b,c\n")
    assert [row[name] for name in ("Sentiment", "indic_sentiment", "note", "indic_note")] == ["a", "b", "c", ""]
    assert row["indic_indic_sentiment"] == "positive"


def test_json_values_of_any_type_are_scored_and_kept():
    records = [{"text": "bahut accha \ud83d", "id": 7}, {"text": 4.5}, {"text": None}, {"id": "007"}]
    output = run("--format", "jsonl", stdin="\n".join(map(json.dumps, records))).stdout
    rows = [json.loads(line) for line in output.splitlines()]
    assert [{key: row[key] for key in row if key not in ADDED} for row in rows] == records
    assert (rows[0]["sentiment"], rows[2]["note"], rows[3]["polarity"]) == ("positive", "empty", None)


@pytest.mark.parametrize("content", ["", "id,text\n"])
@pytest.mark.parametrize("suffix", ["csv", "json", "xlsx", "parquet"])
def test_a_table_without_rows_gives_one_without_rows(tmp_path, content, suffix):
    assert "Wrote 0 row" in run("-o", tmp_path / f"a.{suffix}", stdin=content).stderr
    again = run(tmp_path / f"a.{suffix}")
    assert (rows_in(again.stdout), "no rows" in again.stderr) == ([], True)


def test_an_empty_file_is_called_so_when_a_column_is_named():
    with pytest.raises(ValueError, match="standard input is empty"):
        run("--text", "review", stdin="")


def test_evaluate_counts_the_rows_without_an_answer():
    rows = "text,label\nดีมาก,positive\nbekaar,negative\n"
    printed = CliRunner().invoke(app, ["evaluate", "-", "--rules-only"], input=rows, catch_exceptions=False).stdout
    assert "1 row(s) got no answer" in printed and "accuracy 50.0" in printed


def test_reasons_name_the_deciding_words():
    rows = scored("खाना अच्छा नहीं है\nट्रेन दस बजे आएगी\n", "--reasons", "--rules-only")
    assert rows[0]["reasons"].startswith("अच्छा") and "(negated, -0." in rows[0]["reasons"]
    assert rows[1]["reasons"] == ""


def test_aspects_get_a_row_each_with_the_other_cells(tmp_path):
    scored("id,text\n006,\n007,कैमरा शानदार है लेकिन बैटरी खराब है\n", "--aspects", tmp_path / "aspects.csv")
    rows = rows_in((tmp_path / "aspects.csv").read_text(encoding="utf-8"))
    assert [(row["id"], row["row"], row["term"], row["sentiment"]) for row in rows] == [
        ("007", "2", "कैमरा", "positive"),
        ("007", "2", "बैटरी", "negative"),
    ]


def test_words_and_lang_apply_to_a_saved_pipeline(saved, tmp_path):
    (tmp_path / "words.tsv").write_text("zorbag\t-0.9\n", encoding="utf-8")
    (row,) = scored(
        "phone zorbag hai", "--pipeline", saved / "rules", "--words", tmp_path / "words.tsv", "--lang", "ne"
    )
    assert (row["sentiment"], row["language"]) == ("negative", "ne")


def test_any_text_classifier_serves(saved):
    (polar,), (topical,) = (scored("bahut accha", "--pipeline", saved / name) for name in ("polar", "topics"))
    assert polar["sentiment"] and polar["confidence"] and "label" not in polar
    assert topical["label"] in ("billing", "delivery") and topical["sentiment"] == topical["note"] == ""


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--pipeline", "{saved}/polar", "--rules-only"], "needs an indic_lexicon"),
        (["--pipeline", "{saved}/polar", "--words", EXAMPLE], "needs an indic_lexicon"),
        (["--pipeline", "{saved}/rules", "-o", "{saved}/rules/meta.json"], "inside the input"),
        (["--pipeline", "{saved}/absent"], "neither"),
        (["--lang", "fr"], "hi, ne, te"),
        (["--sheet", "May"], "not one"),
        (["-o", "{saved}/a.xls"], "End its name"),
        (["-o", "{saved}/absent/a.csv"], "no folder"),
        (["-o", "{saved}/a.csv", "--aspects", "{saved}/a.csv"], "of its own"),
    ],
)
def test_an_option_that_cannot_apply_says_why(saved, options, message):
    with pytest.raises(ValueError, match=message):
        run(EXAMPLE, *(str(option).format(saved=saved) for option in options))


def test_a_second_run_scores_only_the_partitions_that_changed(tmp_path):
    source, output, words = tmp_path / "in", tmp_path / "out", tmp_path / "words.tsv"
    (source / "may").mkdir(parents=True)
    for name in ("a.csv", "b.csv", "may/c.txt"):
        (source / name).write_text("text\nphone zorbag hai\n", encoding="utf-8")

    def again(valence=0.9):
        words.write_text(f"zorbag\t{valence}\n", encoding="utf-8")
        return run(source, "-o", output, "--rules-only", "--words", words).stderr

    assert "Wrote 3" in again()
    assert "Skipped 3" in again()
    (source / "a.csv").write_text("text\nphone bekaar hai\n", encoding="utf-8")
    (output / "b.csv").unlink()
    assert "Skipped 1" in again()
    assert "negative" in (output / "a.csv").read_text(encoding="utf-8")
    (source / "b.csv").unlink()
    messages = again(-0.9)
    assert "Skipped" not in messages and "b.csv" in messages
    assert "negative" in (output / "may" / "c.csv").read_text(encoding="utf-8")


def test_a_folder_of_outputs_loses_no_file_of_the_users(tmp_path):
    source, output = tmp_path / "in", tmp_path / "out"
    source.mkdir()
    output.mkdir()
    for path in (source / "a.csv", source / "old.xls", source / "_b.csv", source / "_SUCCESS", output / "a.csv"):
        path.write_text("text\nbattery bahut acchi\n", encoding="utf-8")
    arguments = (source, "-o", output, "--rules-only", "--aspects", tmp_path / "aspects")

    def is_refused(path):
        before = path.read_bytes()
        with pytest.raises(ValueError, match=rf"{path.parent.name}.a\.csv was not written by"):
            run(*arguments)
        return path.read_bytes() == before

    assert is_refused(output / "a.csv")
    (output / "a.csv").unlink()
    messages = run(*arguments).stderr
    assert "old.xls" in messages and "_b.csv" in messages and "_SUCCESS" not in messages
    assert sorted(path.name for path in output.iterdir()) == [".a.csv.done", "a.csv"]
    (tmp_path / "aspects" / "a.csv").write_text("corrected by the user", encoding="utf-8")
    assert is_refused(tmp_path / "aspects" / "a.csv")


def test_totals_repeated_headers_and_json_are_kept_and_noted():
    result = run("-", stdin='id,review\n1,bahut accha\nid,review\n2,bekaar\n3,"{""a"": ""good""}"\nTotal,3 reviews\n')
    rows = rows_in(result.stdout)
    assert column(rows, "note") == ["", "header", "", "json", "total"]
    assert column(rows, "sentiment") == ["positive", "", "negative", "", ""]
    assert "Read the text from 'review'." in result.stderr


def test_nested_parquet_text_is_scored_and_the_aspects_keep_the_arrow_columns(tmp_path):
    size = pa.DictionaryArray.from_arrays(pa.array([2, 0], pa.int32()), ["z", "m", "a"], ordered=True)
    reviews = [{"body": "kal aaya"}, {"body": "कैमरा शानदार है लेकिन बैटरी खराब है"}]
    pq.write_table(pa.table({"review": reviews, "size": size}), tmp_path / "a.parquet")
    run(tmp_path / "a.parquet", "-o", tmp_path / "b.parquet", "--aspects", tmp_path / "c.parquet")
    scores, aspects = (pq.read_table(tmp_path / name) for name in ("b.parquet", "c.parquet"))
    assert scores["review"].to_pylist() == reviews and scores["review.body"][0].as_py() == "kal aaya"
    assert aspects["size"].chunk(0).equals(size.take([1, 1]))
