"""The language detector's weights."""

from functools import cache
from pathlib import Path

import numpy as np

from .. import formats
from ..engine.detector import CLASSES, Detector

BUNDLED = Path(__file__).parent / "bundled" / "language.npz"
_NEVER = -127


@cache
def bundled_detector() -> Detector:
    """A language that was added since the weights were built is known by its script alone."""
    with np.load(BUNDLED) as stored:
        formats.check_format(stored["format"].item(), formats.LANGUAGE_WEIGHTS, "The language model")
        known, scale = dict(zip(stored["classes"].tolist(), stored["table"].T, strict=True)), float(stored["scale"])
    never = np.full_like(known[CLASSES[-1]], _NEVER)
    return Detector(np.column_stack([known.get(code, never) for code in CLASSES]).ravel().data, scale)
