"""A trained classical model: from texts to a probability for each label."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from .columns import Columns
from .fitting import fit, held_out_sharpness, outside_tomek_links
from .predictors import Predictor, predictor_from_state
from .settings import Settings
from .tweets import Tweet


class ClassicalModel(NamedTuple):
    labels: tuple[str, ...]
    columns: Columns
    predictor: Predictor
    sharpness: float

    @classmethod
    def train(
        cls, tweets: Sequence[Tweet], gold: Sequence[str], settings: Settings, slang: Iterable[str] | None = None
    ) -> Self:
        names, labels = np.unique(gold, return_inverse=True)
        columns, rows = Columns.learn(tweets, settings, slang)
        kept = outside_tomek_links(rows, labels) if settings.tomek_links else np.ones(len(labels), bool)
        predictor = fit(rows[kept], labels[kept], settings)
        texts = [tuple(word.norm for word in tweet.words) for tweet in tweets]
        sharpness = held_out_sharpness(rows, labels, texts, kept, settings) if settings.calibrate else 1.0
        return cls(tuple(names.tolist()), columns, predictor, sharpness)

    def probabilities(self, tweets: Sequence[Tweet]) -> NDArray[np.float64]:
        """A text with no n-gram that training saw, an empty one above all, gets the same share for every label."""
        rows, is_known = self.columns(tweets)
        scores = np.where(is_known[:, None], self.predictor.scores(rows), 0.0)
        return softmax(scores * self.sharpness, axis=1)

    def get_state(self) -> dict[str, Any]:
        return self._asdict() | {"columns": self.columns.get_state(), "predictor": self.predictor._asdict()}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        columns, predictor = Columns.from_state(state["columns"]), predictor_from_state(state["predictor"])
        return cls(tuple(state["labels"]), columns, predictor, state["sharpness"])
