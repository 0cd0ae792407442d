"""The Kannada paper's classifier (Rohini, Thomas and Latha): nouns chosen by TF-IDF, grouped, and put to ID3."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from ..labels import NEGATIVE, NEUTRAL, POSITIVE
from .id3 import Rule, grow

SCALE = 5
LEAST_TF_IDF = 0.1
LEAST_REVIEWS = 10
TOTAL = "all adjectives"


class Feature(NamedTuple):
    """One occurrence of a noun, or of an adjective that implies one."""

    word: str
    group: str
    score: int
    """Of the adjectives that stand nearest to it, each from -5 to +5."""


class Review(NamedTuple):
    features: list[Feature]
    length: int
    """In words, without the stop words."""
    total: int
    """The sum of the scores of all its adjectives."""


class Settings(NamedTuple):
    least_tf_idf: float = LEAST_TF_IDF
    least_reviews: int = LEAST_REVIEWS
    signs: bool = False
    """Branch on a score's sign instead of on the score."""
    group_first: bool = False
    """Select groups instead of words, so that the forms of a word count together."""
    with_total: bool = False
    """Let the tree also test the review's total score."""


def sign_of(score: int) -> str:
    return POSITIVE if score > 0 else NEGATIVE if score < 0 else NEUTRAL


def select(reviews: Sequence[Review], settings: Settings) -> set[str]:
    """The words that are in more than `least_reviews` reviews and above `least_tf_idf` in one of them."""
    frequencies = defaultdict(list)
    for review in reviews:
        for word, count in Counter(_name(feature, settings) for feature in review.features).items():
            frequencies[word].append(count / review.length)
    return {
        word
        for word, shares in frequencies.items()
        if len(shares) > settings.least_reviews
        and max(shares) * log(len(reviews) / len(shares)) > settings.least_tf_idf
    }


def _name(feature: Feature, settings: Settings) -> str:
    return feature.group if settings.group_first else feature.word


class AspectTree:
    def __init__(self, reviews: Sequence[Review], labels: Iterable[str], settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.selected = select(reviews, self.settings)
        self.tree = grow(list(zip(map(self.values, reviews), labels, strict=True)))

    def values(self, review: Review) -> dict[str, str]:
        """The value of each group that the review mentions."""
        scores: Counter[str] = Counter({TOTAL: review.total} if self.settings.with_total else {})
        for feature in review.features:
            if _name(feature, self.settings) in self.selected:
                scores[feature.group] += feature.score
        if self.settings.signs:
            return {group: sign_of(score) for group, score in scores.items()}
        return {group: f"{max(-SCALE, min(SCALE, score)):+d}" if score else "0" for group, score in scores.items()}

    def predict(self, review: Review) -> str:
        return self.tree.predict(self.values(review))

    def rules(self) -> list[Rule]:
        """Those that cover the most training reviews come first."""
        return sorted(self.tree.rules(), key=lambda rule: -rule.covered)
