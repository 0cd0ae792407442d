import re
from datetime import date, timedelta

import numpy as np
import pytest
import spacy
from spacy.language import Language

import spacy_indic_senti
from spacy_indic_senti.lang import READABLE
from spacy_indic_senti.report.building import MOST_GROUPS
from spacy_indic_senti.report.languages import LANGUAGE_NAMES
from spacy_indic_senti.report.shelves import Shelves
from spacy_indic_senti.report.stars import stars_of
from spacy_indic_senti.report.summary import MOST_LABELS

GOOD, BAD, FLAT = "कैमरा शानदार है", "बैटरी खराब है", "ट्रेन दस बजे आएगी"


def counts(buckets):
    return {bucket.name: dict(bucket.counts) for bucket in buckets}


def test_shares_by_column_language_and_date(report_of):
    rows = [
        ("date", "product", "text"),
        ("30/01/2026", "Phone", BAD),
        ("01/02/2026", "phone ", GOOD),
        ("01/02/2026", "", "படம் அருமை"),
        ("soon", "train", FLAT),
    ]
    summary = report_of(rows, by=["Product"]).summary
    (products,), languages = summary.groups, summary.languages
    assert summary.overall.counts == {"negative": 1, "neutral": 1, "positive": 2}
    assert counts(products.filled) == {
        "Phone": {"negative": 1, "positive": 1},
        "(blank)": {"positive": 1},
        "train": {"neutral": 1},
    }
    assert [(bucket.name, bucket.total) for bucket in languages.filled] == [("Hindi", 3), ("Tamil", 1)]
    assert counts(summary.trend.buckets) == {
        "30 Jan 2026": {"negative": 1},
        "31 Jan 2026": {},
        "1 Feb 2026": {"positive": 2},
    }
    assert summary.trend.breakdown.left_out == 1


def test_every_language_has_a_name():
    assert [code for code in READABLE if LANGUAGE_NAMES[code] == code] == []


def test_each_topic_has_its_own_trend_and_split(report_of):
    rows = [
        ("2026-01-01", "a", f"{BAD}। {BAD}।"),
        ("2026-02-01", "b", "battery kharab hai"),
        ("2026-02-01", "b", "battery achhi hai"),
        ("2026-03-01", "b", GOOD),
    ]
    summary = report_of([("date", "shop", "text"), *rows], by=["shop"]).summary
    (battery,) = summary.topics.ranked()
    assert (battery.topic.name, battery.texts, battery.negative, battery.positive) == ("battery", 3, 2, 1)
    months, (shops,) = summary.trend.breakdown, summary.groups
    assert [months.topic_share(battery.number, bucket) for bucket in months.filled] == [(1, 1), (1, 2), (0, 1)]
    assert [months.topic_share(battery.number, bucket, 1) for bucket in months.filled] == [(0, 1), (1, 2), (0, 1)]
    assert {bucket.name: shops.topic_share(battery.number, bucket) for bucket in shops.filled} == {
        "a": (1, 1),
        "b": (1, 3),
    }


def test_text_is_compared_with_stars(report_of):
    rows = [("Rating", "text"), (1, BAD), (2, GOOD), (3, BAD), (5, GOOD), (5, GOOD), (4, FLAT), (5, BAD), ("", GOOD)]
    report = report_of(rows)
    page = " ".join(report.html.split())
    assert counts(report.summary.stars.filled)["5 stars"] == {"positive": 2, "negative": 1}
    assert (
        "agrees with its stars in 50% (19 to 81%) of reviews. It reads as neutral in 17%, and as the opposite in 33%"
        in page
    )
    assert "High stars, negative text: 1<" in page
    assert "Left out for want of a rating: 1 text." in page
    assert report_of([("marks", "text"), (9, GOOD), (2, BAD)], stars="marks").summary.stars.filled[-1].name == "5 stars"
    assert report_of([("score", "text"), (9, GOOD), (250, BAD)]).summary.stars is None
    with pytest.raises(ValueError, match="holds no rating"):
        report_of(rows, stars="text")


@pytest.mark.parametrize(
    ("cell", "stars"),
    [
        ("4", 4),
        ("4.0 out of 5 stars", 4),
        ("8/10", 4),
        ("★★★★☆", 4),
        ("1 Star", 1),
        ("0", None),
        ("7", None),
        ("", None),
    ],
)
def test_ways_to_write_a_rating(cell, stars):
    assert stars_of(cell, 5) == stars


def test_the_page_says_why_there_is_no_trend(report_of):
    assert "no column seems to say when" in report_of([("text",), (GOOD,)]).html
    assert "holds no date" in report_of([("date", "text"), ("soon", GOOD)]).html
    assert (
        "no text that could be scored has a date" in report_of([("date", "text"), ("2026-01-01", ""), ("", GOOD)]).html
    )
    assert "nothing to compare" in report_of([("date", "text"), ("2026-01-01", GOOD)]).html


def test_a_long_text_becomes_a_doc_once_however_many_bars_quote_it(report_of):
    lengths = []

    @Language.component("note_length")
    def note_length(doc):
        lengths.append(len(doc.text))
        return doc

    nlp = spacy_indic_senti.load(model=False)
    nlp.add_pipe("note_length")
    short = "battery kharab hai. camera bekaar hai. delivery late thi. "
    report = report_of([("date", "shop", "text"), ("2026-01-01", "a", short * 100), ("2026-02-01", "a", short)], nlp)
    assert len(report.summary.topics.ranked()) >= 3
    # Once to be scored, since a stranger's component needs a Doc, and once to be quoted.
    assert lengths.count(len(short) * 100) == 2


def test_rows_without_an_answer_are_counted_apart(report_of):
    nlp = spacy_indic_senti.load(model=False)
    nlp.max_length = 100
    rows = [("text", "id"), (GOOD, 1), ("", 2), ("  ", 3), ("ดีมาก", 4), (BAD * 20, 5), ("cut", "short", 6)]
    report = report_of(rows, nlp)
    assert report.summary.unscored == {"empty": 2, "unsupported": 1, "too_long": 1, "extra_cells": 1}
    assert report.summary.overall.counts == {"positive": 1}
    assert "1 of 6 rows scored" in report.html


@pytest.mark.parametrize("rows", [[], [("2026-01-01", "")]])
def test_a_file_with_nothing_to_score(report_of, rows):
    assert "Nothing to show" in report_of([("date", "text"), *rows], by=["date"]).html


def test_unclear_dates_are_never_guessed(report_of):
    rows = [("date", "text"), ("01/02/2026", GOOD)]
    report = report_of(rows)
    assert report.summary.trend is None
    assert "--date-order" in report.remarks[0]
    assert "--date-order" in report.html
    with pytest.raises(ValueError, match="--date-order"):
        report_of(rows, date="date")
    assert report_of(rows, date_order="mdy").summary.trend.buckets[0].name == "2 Jan 2026"
    with pytest.raises(ValueError, match="holds no date"):
        report_of(rows, date="text")


def test_labels_that_are_not_sentiments(report_of, classifier):
    report = report_of([("text",), ("the alpha",), ("alpha",), ("the omega",)], classifier("billing", "delivery"))
    assert report.summary.overall.counts == {"billing": 2, "delivery": 1}
    assert "Labels overall" in report.html
    assert re.findall(r"(billing|delivery)</span>\s*<b>(.*?)</b>", report.html) == [
        ("billing", "67%"),
        ("delivery", "33%"),
    ]


def test_many_labels_end_in_one_for_the_rest(report_of):
    @Language.component("label_by_length")
    def label_by_length(doc):
        doc.cats = {f"length {number}": float(number == len(doc)) for number in range(13)}
        return doc

    nlp = spacy.blank("xx")
    nlp.add_pipe("label_by_length")
    summary = report_of([("text",), *[("word " * number,) for number in range(1, 13)]], nlp).summary
    assert len(summary.outcomes) == MOST_LABELS
    assert summary.overall.counts[summary.outcomes[-1]] == 12 - (MOST_LABELS - 1)


def test_the_page_is_bounded_and_a_late_large_group_is_exact(report_of):
    def rows(count):
        yield "date", "user", "text"
        for number in range(count):
            noun = "".join("bdgklmnprt"[int(digit)] + "a" for digit in f"{number:05}")
            yield date(1990, 1, 1) + timedelta(number * 10_000 // count), f"user {number}", f"{noun} kharab hai"
        yield from [("", "late", f"{GOOD} {'कल ' * 5000}")] * 5

    small, large = (report_of(rows(count), by=["user"]) for count in (400, 4000))
    groups = large.summary.groups[0].buckets
    assert (groups[0].name, groups[0].total) == ("late", 5)
    assert (groups[-1].name, groups[-1].total) == ("Other (3,981 more)", 3981)
    assert len(groups) == MOST_GROUPS + 1
    assert len(large.html) < 1.2 * len(small.html)
    assert "कल " * 2000 not in large.html


def test_a_shelf_keeps_the_best_texts_once_each():
    shelves, merits = Shelves(2, 3), np.array([1, 5, 5, 3, 2, 9, 2, 4, 9])
    shelves.offer(np.zeros(9, dtype=int), merits, np.arange(9), merits)
    assert (shelves.rows(0), shelves.rows(1)) == ([5, 1, 7], [])


def test_the_same_file_gives_the_same_page_with_no_address_in_it(report_of):
    first, second = (report_of([("text",), (GOOD,), (BAD,)]).html for _ in range(2))
    assert first == second
    assert "://" not in first
    ids = re.findall(r' id="([^"]+)"', first)
    assert len(ids) == len(set(ids))
