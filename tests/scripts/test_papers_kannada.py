import re
from argparse import Namespace

import pytest

from scripts.papers.data import Data
from scripts.papers.kannada import build, films, in_kannada_script, review_of, reviews_of
from spacy_indic_senti.training.corpora import Corpus


def test_an_adjective_scores_its_nearest_noun_or_the_feature_it_implies(rules):
    (review,) = reviews_of(rules, ["The story is not good. The umbrella is expensive."])
    scores = {feature.group: feature.score for feature in review.features}
    assert scores["story"] == -3
    assert scores["price"] < 0 == scores["umbrella"]


def test_terms_without_a_category_are_not_grouped_together(rules):
    doc = rules("screen and table")
    review = review_of(doc, [doc[0:1], doc[2:3]])
    assert [feature.group for feature in review.features] == ["screen", "table"]


def test_a_file_of_both_versions_gives_a_table_and_rules(tmp_path):
    rows = [
        f"{noun} {opinion} {number},The {english} is {gloss} {number},{label}"
        for number in range(15)
        for noun, english in (("ಕಥೆ", "story"), ("ಸಂಗೀತ", "music"))
        for opinion, gloss, label in (("ಚೆನ್ನಾಗಿದೆ", "good", "POS"), ("ಚೆನ್ನಾಗಿಲ್ಲ", "bad", "neg"))
    ]
    file = tmp_path / "reviews.csv"
    file.write_text("\n".join(["Text,English,Label", *rows]), encoding="utf-8")
    page = "\n".join(build(Data(), Namespace(file=file, lang="kn")))
    assert "| Direct: ID3 as published | 100.0 |" in page
    assert "| English: ID3 as published | 100.0 |" in page
    assert "IF music is +3 THEN positive" in page

    file.write_text("text,label\nಕಥೆ,positive\n", encoding="utf-8")
    with pytest.raises(ValueError, match="needs the columns text, english, label"):
        list(build(Data(), Namespace(file=file, lang="kn")))


def test_film_comments_are_those_in_kannada_script_with_a_side():
    rows = [("ಕಥೆ ಚೆನ್ನಾಗಿದೆ sir", "positive"), ("kathe chennagide ಸರ್", "positive"), ("ಕಥೆ", "neutral"), ("😍", "positive")]
    assert in_kannada_script(rows) == rows[:1]


def test_a_noun_that_recurs_in_film_comments_gives_rules(monkeypatch):
    sides = (("ಚೆನ್ನಾಗಿದೆ", "positive"), ("ಚೆನ್ನಾಗಿಲ್ಲ", "negative"))
    rows = [(f"{noun} {opinion}", label) for noun in ("ಕಥೆ", "ಸಂಗೀತ") for opinion, label in sides]
    monkeypatch.setattr(Data, "corpus", lambda self, name: Corpus("kn", rows * 6, [], rows + rows[:1]))
    page = "\n".join(films(Data()))
    assert "| Films: ID3 as published | 100.0 | 60.0 |" in page
    assert re.search(r"IF music is \+\d THEN positive \(6 of 6\)", page)
