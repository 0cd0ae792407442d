"""Turns a model's scores into probabilities that are true on held-out texts."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

_LOG_BOUNDS = (-7.0, 4.0)


def fit_sharpness(logits: NDArray[np.floating], classes: NDArray[np.integer]) -> float:
    """The best factor on the logits, which changes no label. A weak prior keeps it near 1 when texts are few."""

    def loss(log_factor: float) -> float:
        logs = log_softmax(np.exp(log_factor) * logits, axis=1)
        return float(log_factor**2 / 2 - logs[np.arange(len(classes)), classes].sum())

    return float(np.exp(minimize_scalar(loss, bounds=_LOG_BOUNDS, method="bounded").x))
