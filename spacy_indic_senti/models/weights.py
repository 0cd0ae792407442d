"""The sentiment model's weights: how they are stored, and the tables that the engine reads them as."""

from collections.abc import Sequence
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import formats
from ..engine import opinions
from ..engine.tally import Features, Tally
from ..labels import NEGATIVE, NEUTRAL, POSITIVE, as_sentiment, sentiment_columns
from . import experts

BUNDLED = Path(__file__).parent / "bundled" / "sentiment.npz"

Logits = NDArray[np.float32]


class Weights(NamedTuple):
    labels: tuple[str, ...]
    table: Logits
    """A row for each feature, and a column for each label."""
    gate: Logits | None = None
    """Only weights of format 1 have one."""

    @property
    def is_averaged(self) -> bool:
        return self.gate is not None

    @property
    def baseline_row(self) -> int:
        return opinions.BASELINE_ROW if self.gate is None else experts.BASELINE_ROW

    def features(self) -> Features:
        return opinions.OpinionFeatures() if self.gate is None else experts.ExpertFeatures(self.gate)

    def tally(self) -> Tally:
        """Sums each feature's score and feeling. The labels must hold positive and negative."""
        columns = sentiment_columns(self.labels)
        projection = np.zeros((len(self.labels), 2), dtype=np.float32)
        projection[[columns[POSITIVE], columns[NEGATIVE]], 0] = 0.5, -0.5
        if NEUTRAL in columns:
            projection[[columns[POSITIVE], columns[NEGATIVE], columns[NEUTRAL]], 1] = 0.5, 0.5, -1
        return Tally(self.features(), (self.table @ projection).ravel().data)


def empty_weights(labels: tuple[str, ...]) -> Weights:
    return Weights(labels, np.zeros((opinions.ROWS, len(labels)), np.float32))


def same_labels(old: Sequence[str], new: Sequence[str]) -> Logits:
    """1 where an old and a new label mean the same."""
    return np.array([[(as_sentiment(a) or a) == (as_sentiment(b) or b) for b in new] for a in old], dtype=np.float32)


def rounded(table: NDArray[np.floating], step: float) -> Logits:
    """Coarser weights compress far better. These also survive saving unchanged."""
    return (np.round(table / step) * step + 0.0).astype(np.float16).astype(np.float32)


def save_weights(file: Path | IO[bytes], weights: Weights, language: str | None = None) -> None:
    """`language` is that of the pipeline that the component was made for."""
    arrays = {"labels": np.array(weights.labels), "table": weights.table.astype(np.float16)}
    if language is not None:
        arrays["language"] = np.array(language)
    if weights.gate is not None:
        arrays["gate"] = weights.gate.astype(np.float16)
    version = formats.SENTIMENT_WEIGHTS if weights.gate is None else 1
    np.savez_compressed(file, allow_pickle=False, format=version, **arrays)


def load_weights(file: Path | IO[bytes]) -> tuple[Weights, str | None]:
    """The weights, and the language that was saved with them."""
    with np.load(file) as stored:
        formats.check_format(stored["format"].item(), formats.SENTIMENT_WEIGHTS, "The sentiment model")
        gate = stored["gate"].astype(np.float32) if stored["format"] == 1 else None
        weights = Weights(tuple(map(str, stored["labels"])), stored["table"].astype(np.float32), gate)
        language = str(stored["language"]) if "language" in stored else None
    fits = weights.table.shape == (opinions.ROWS if gate is None else experts.ROWS, len(weights.labels))
    if gate is not None:
        fits = fits and gate.ndim == 2 and len(gate) == experts.GATE_ROWS and gate.size > 0 and np.isfinite(gate).all()
    if not (fits and len(set(weights.labels)) == len(weights.labels) > 1 and np.isfinite(weights.table).all()):
        raise ValueError("its tables have the wrong size, or hold values that are not numbers")
    return weights, language
