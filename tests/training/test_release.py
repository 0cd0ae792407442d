from random import Random

import numpy as np
import pytest

from spacy_indic_senti.engine.model import answer
from spacy_indic_senti.pipeline.analyses import analyse
from spacy_indic_senti.training.augment import romanise
from spacy_indic_senti.training.release import Recipe, Trainer

OWN = {"en": [("very good", "positive"), ("very bad", "negative"), ("the train comes at ten", "neutral")] * 5}


def polarity_and_label(weights, text):
    analysis = analyse(text)
    answer(analysis, weights.tally(), weights.is_averaged, True)
    return analysis.polarity, analysis.sentiment


def reviews(praise, blame, count=60):
    return [(praise, "positive"), (blame, "negative")] * count


def test_romanising_varies_as_people_do_and_leaves_the_rest():
    random = Random(0)
    spelled = {romanise("खराब phone", random) for _ in range(200)}
    assert spelled == {
        "kharab phone",
        "kharaab phone",
        "kharaba phone",
        "kharaaba phone",
        "khrab phone",
        "khraab phone",
    }


def test_it_starts_from_the_rules_and_learns_what_they_miss():
    trainer = Trainer(OWN, [], {name: reviews("so zorpy", "so blargy") for name in "abc"})
    texts = ["zorpy", "blargy", "படம் மோசம்", "the bus leaves at six"]
    labels = [polarity_and_label(trainer.fit(Recipe()), text)[1] for text in texts]
    assert labels == ["positive", "negative", "negative", "neutral"]
    assert polarity_and_label(trainer.fit(Recipe(), left_out="abc"), "zorpy") == (0, "neutral")


def test_a_topic_takes_on_no_sentiment():
    weights = Trainer(OWN, [], {"a": reviews("food", "driver")}).fit(Recipe())
    assert polarity_and_label(weights, "food") == polarity_and_label(weights, "driver") == (0, "neutral")


def test_a_corpus_mood_is_not_learned():
    glad = [("zorpy good", "positive")] * 300 + [("zorpy bad", "negative")] * 15
    weights = Trainer(OWN, [], {"a": glad}).fit(Recipe())
    assert polarity_and_label(weights, "zorpy") == (pytest.approx(0, abs=0.1), "neutral")


def test_the_same_texts_give_the_same_weights():
    first, second = (Trainer(OWN, [], {"a": reviews("बहुत झकास", "so blargy")}).fit(Recipe()) for _ in range(2))
    assert np.array_equal(first.table, second.table)
