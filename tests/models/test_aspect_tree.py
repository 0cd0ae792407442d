import pytest

from spacy_indic_senti.papers.aspect_tree import AspectTree, Feature, Review, Settings, select
from spacy_indic_senti.papers.id3 import grow, information_gain

EXAMPLES = [
    ({"story": "good", "music": "good"}, "positive"),
    ({"story": "good", "music": "bad"}, "positive"),
    ({"story": "bad", "music": "good"}, "negative"),
    ({"story": "bad", "music": "bad"}, "negative"),
    ({"music": "good"}, "positive"),
    ({"music": "bad"}, "negative"),
]


def test_id3_branches_on_every_value_of_the_most_telling_attribute():
    assert information_gain(EXAMPLES, "story") == pytest.approx(2 / 3)
    assert list(map(str, grow(EXAMPLES).rules())) == [
        "IF story is bad THEN negative (2 of 2)",
        "IF story is good THEN positive (2 of 2)",
        "IF music is bad THEN negative (1 of 1), with no mention of story",
        "IF music is good THEN positive (1 of 1), with no mention of story",
    ]


def test_an_unseen_value_and_rows_alike_get_the_commonest_label():
    assert grow([*EXAMPLES, EXAMPLES[0]]).predict({"story": "odd"}) == "positive"
    assert list(map(str, grow([({}, "b"), ({}, "a"), ({}, "b")]).rules())) == ["ALWAYS b (2 of 3)"]
    with pytest.raises(ValueError, match="at least one"):
        grow([])


def test_selection_drops_rare_nouns_and_those_of_every_review():
    film, story, rare = (Feature(word, word, 0) for word in ("film", "story", "rare"))
    reviews = [Review([film, story], 4, 0)] * 11 + [Review([film, rare], 4, 0)] * 10
    assert select(reviews, Settings()) == {"story"}


def test_a_group_sums_its_words_within_the_scale():
    praised = Review([Feature("ಕಥೆ", "story", 4), Feature("ಚಿತ್ರಕಥೆ", "story", 3)], 4, 7)
    tree = AspectTree([praised, Review([], 1, 0)], ["positive", "negative"], Settings(least_reviews=0))
    assert tree.values(praised) == {"story": "+5"}
    assert tree.predict(praised) == "positive"
