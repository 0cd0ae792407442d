import io
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

import spacy_indic_senti
from spacy_indic_senti.cli import app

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
