import io
import pickle
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

import spacy_indic_senti
from spacy_indic_senti.cli import app
from spacy_indic_senti.report.topics.column import TopicCells
from spacy_indic_senti.report.topics.survey import choose_topics
from spacy_indic_senti.scoring.packed import PackedScorer
from spacy_indic_senti.scoring.scorer import Extras, TextScorer

EXAMPLE = Path(__file__).parents[2] / "examples" / "reviews.csv"


def table_from(*arguments, stdin=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return pd.read_csv(io.BytesIO(result.stdout_bytes), keep_default_na=False)


def test_the_command_and_the_function_give_the_same_table():
    written = table_from("topics", EXAMPLE)
    assert len(written) > 3
    pd.testing.assert_frame_equal(written, spacy_indic_senti.topics(pd.read_csv(EXAMPLE).text))


def test_an_example_that_looks_like_a_formula_stays_text():
    written = table_from("topics", "-", "--rules-only", stdin="text\n=1+1 refund is bad\n=1+1 refund is bad\n")
    assert written.to_numpy().tolist() == [["refund", 2, 2, 0, "'=1+1 refund is bad"]]


def test_the_output_never_replaces_an_input(tmp_path):
    own = tmp_path / "own.csv"
    own.write_text("topic\nrefund\n", encoding="utf-8")
    with pytest.raises(ValueError, match="would replace the input"):
        table_from("topics", EXAMPLE, "--rules-only", "--own-topics", own, "-o", own)
    assert own.read_text(encoding="utf-8") == "topic\nrefund\n"


@pytest.mark.parametrize("more", [[], ["--reasons"], ["--jobs", "2"]])
def test_score_names_each_rows_topics_as_topics_counts_them(more):
    scored = table_from("score", EXAMPLE, "--topics", "--rules-only", *more)
    listed = table_from("topics", EXAMPLE, "--rules-only")
    held = Counter(name for cell in scored.topics if cell for name in cell.split("; "))
    assert held == dict(zip(listed.topic, listed.texts, strict=True))
    pd.testing.assert_frame_equal(scored.drop(columns="topics"), table_from("score", EXAMPLE, "--rules-only", *more))


def test_score_reads_topics_from_standard_input_and_adds_own_ones(tmp_path):
    own = tmp_path / "own.csv"
    own.write_text("topic,words\nLounge,sofa\n", encoding="utf-8")
    rows = 'id,text\n1,refund is bad\n2,\n3,"nice sofas, but the refund is terrible"\n4,good\n'
    scored = table_from("score", "--rules-only", "--own-topics", own, stdin=rows)
    assert list(scored.topics) == ["refund", "", "Lounge; refund", ""]


def test_a_folders_files_share_their_topics_and_a_second_run_skips_them(tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("a", "b"):
        (tmp_path / "in" / f"{name}.csv").write_text("text\nrefund is bad\n", encoding="utf-8")
    arguments = ["score", str(tmp_path / "in"), "-o", str(tmp_path / "out"), "--topics", "--rules-only"]
    _, second = (CliRunner().invoke(app, arguments, catch_exceptions=False) for _ in range(2))
    assert [list(pd.read_csv(tmp_path / "out" / f"{name}.csv").topics) for name in "ab"] == [["refund"]] * 2
    assert "Skipped 2 finished" in second.stderr


def test_topics_travel_to_a_worker_that_is_not_forked():
    nlp = spacy_indic_senti.load(model=False)
    topics = TopicCells(choose_topics(["refund is bad"] * 2, TextScorer(nlp)))
    sent = pickle.loads(pickle.dumps(PackedScorer(nlp, Extras(topics=topics))))
    assert sent.unpack()(["रिफंड बेकार है"]).cells[0][-2] == "refund"
