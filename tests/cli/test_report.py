import re
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

from spacy_indic_senti.cli import app

EXAMPLE = Path(__file__).parents[2] / "examples" / "reviews.csv"


def run(*arguments, stdin=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def page_of(folder, source, *options, stdin=None):
    run("report", source, "-o", folder / "report.html", *options, stdin=stdin)
    return (folder / "report.html").read_text(encoding="utf-8")


def test_a_file_that_score_wrote_gives_the_same_figures(tmp_path):
    run("score", EXAMPLE, "-o", tmp_path / "scored.csv")
    pages = [page_of(tmp_path, source, "--by", "product") for source in (EXAMPLE, tmp_path / "scored.csv")]
    before, after = (page[page.index('id="overall"') :] for page in pages)
    assert before == after
    assert re.findall("<h2>(.*?)</h2>", pages[0]) == [
        "What changed",
        "Sentiment overall",
        "Top complaints",
        "Top praise",
        "Sentiment by month",
        "Sentiment by product",
        "Sentiment by language",
    ]
    assert "scored afresh" in pages[1]


def test_period_stars_and_own_topics(tmp_path):
    (tmp_path / "own.csv").write_text("topic,words\nMeals,khana\n", encoding="utf-8")
    content = "date,marks,text\n2026-01-05,1,khana bekaar tha\n2026-05-05,5,khana accha tha\n"
    options = ("--period", "quarter", "--stars", "marks", "--own-topics", tmp_path / "own.csv")
    page = page_of(tmp_path, "-", "--rules-only", *options, stdin=content)
    assert {"Sentiment by quarter", "Text against stars", "Your topics"} <= set(re.findall("<h2>(.*?)</h2>", page))
    assert "Complaints about Meals" in page


def test_typed_dates_in_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [("when", "review"), (date(2026, 2, 1), "बढ़िया"), (datetime(2026, 2, 2, 9, 30), "bekaar")]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    page = page_of(tmp_path, tmp_path / "a.xlsx", "--rules-only")
    assert "1 Feb 2026, 1 text: 0% negative" in page
    assert "2 Feb 2026, 1 text: 100% negative" in page


def test_standard_input_with_a_title_and_a_date_order(tmp_path):
    content = "date,text\n01/02/2026,bekaar\n"
    page = page_of(tmp_path, "-", "--rules-only", "--title", "ग्राहक", "--date-order", "mdy", stdin=content)
    assert "<h1><bdi>ग्राहक</bdi></h1>" in page
    assert "2 Jan 2026" in page
    assert 'id="trend"' not in page_of(tmp_path, "-", "--rules-only", "--no-trend", stdin=content)


def test_a_failure_leaves_the_old_report_and_the_input_alone(tmp_path):
    old = tmp_path / "report.html"
    old.write_text("text\nbekaar\n", encoding="utf-8")
    with pytest.raises(ValueError, match="no column 'shop'"):
        page_of(tmp_path, EXAMPLE, "--rules-only", "--by", "shop")
    with pytest.raises(ValueError, match="would replace the input"):
        page_of(tmp_path, old)
    with pytest.raises(ValueError, match="web page"):
        run("report", EXAMPLE, "-o", tmp_path / "scored.csv")
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["text\nbekaar\n"]
