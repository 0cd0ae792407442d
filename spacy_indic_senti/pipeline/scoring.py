"""The scorer of the components that give a sentiment, for `spacy evaluate`."""

from collections.abc import Iterable
from typing import Any

from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..labels import NEGATIVE, NEUTRAL, POSITIVE, as_sentiment
from .base import Scorer
from .verdicts import verdict_of

SCORER = "spacy_indic_senti.sentiment_scorer.v1"


def gold_sentiment(reference: Doc) -> str | None:
    cats = reference.cats
    return as_sentiment(max(cats, key=cats.__getitem__)) if any(cats.values()) else None


def score_sentiment(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    """Where the gold labels have no neutral, the sign of the polarity is the answer."""
    examples = list(examples)
    pairs = [
        (gold, verdict_of(example.predicted)) for example in examples if (gold := gold_sentiment(example.reference))
    ]
    if not pairs:
        return {"sentiment_acc": None, "sentiment_macro_f": None, "sentiment_f_per_type": None}
    scores = {gold: PRFScore() for gold, _ in pairs}
    for gold, (polarity, sentiment, _confidence) in pairs:
        if NEUTRAL not in scores and polarity:
            sentiment = POSITIVE if polarity > 0 else NEGATIVE
        scores[gold].tp += sentiment == gold
        scores[gold].fn += sentiment != gold
        if sentiment != gold and sentiment in scores:
            scores[sentiment].fp += 1
    macro_f = sum(score.fscore for score in scores.values()) / len(scores)
    per_type = {label: score.to_dict() for label, score in sorted(scores.items())}
    accuracy = sum(score.tp for score in scores.values()) / len(pairs)
    ours = {"sentiment_acc": accuracy, "sentiment_macro_f": macro_f, "sentiment_f_per_type": per_type}
    if any(example.predicted.cats for example in examples):
        return ours
    # `spacy evaluate` prints only spaCy's own names, which are free where no classifier has answered.
    return {**ours, "cats_score": macro_f, "cats_score_desc": "macro F", "cats_f_per_type": per_type}


@registry.scorers(SCORER)
def make_sentiment_scorer() -> Scorer:
    return score_sentiment
