"""Fits softmax weights by L-BFGS, over a whole training set at once."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from ..models.design import Design
from ..models.functions import softmax

Floats = NDArray[np.floating]
NEVER = -30.0
"""The offset of a label that a text says nothing of, as stars say nothing of neutral."""
_MEMORY = 5


class Features(NamedTuple):
    """A text's features are `in_texts @ of_types + of_texts`, as in a Design."""

    in_texts: Any
    of_types: Any
    of_texts: Any

    @classmethod
    def of(cls, design: Design, extra: Any = None) -> "Features":
        """`extra` is more columns, for terms that exist only in training."""
        of_types, of_texts = design.features_of_types, design.features_of_texts
        if extra is not None:
            of_texts = sparse.hstack([of_texts, extra], format="csr", dtype=np.float32)
            of_types = sparse.csr_array(
                (of_types.data, of_types.indices, of_types.indptr), (of_types.shape[0], of_texts.shape[1])
            )
        return cls(design.types_in_texts, of_types, of_texts)

    @classmethod
    def plain(cls, matrix: Any) -> "Features":
        texts, width = matrix.shape
        nothing = sparse.csr_array((texts, 0), dtype=np.float32), sparse.csr_array((0, width), dtype=np.float32)
        return cls(*nothing, sparse.csr_array(matrix))

    def rows(self, rows: Any) -> "Features":
        return Features(self.in_texts[rows], self.of_types, self.of_texts[rows])

    def times(self, table: Floats) -> Floats:
        return self.in_texts @ (self.of_types @ table) + self.of_texts @ table

    def gradient(self, d_outputs: Floats) -> Floats:
        return self.of_types.T @ (self.in_texts.T @ d_outputs) + self.of_texts.T @ d_outputs

    def squared(self) -> "Features":
        return Features(*(matrix.power(2) for matrix in self))

    def present(self) -> "Features":
        return Features(*(matrix.sign() for matrix in self))


def balanced(classes: NDArray[np.integer], power: float = 1.0) -> Floats:
    """Row weights that average 1 and, at power 1, give every class the same total."""
    weights = np.bincount(classes)[classes] ** -power
    return weights / weights.mean()


def fit_table(
    features: Features,
    truths: Floats,
    weights: Floats,
    penalties: Floats,
    offset: Floats,
    *,
    basis: Floats | None = None,
    steps: int = 40,
) -> NDArray[np.float32]:
    """The table whose logits, added to `offset`, best give `truths` (one row of label shares a text).

    penalties: The L2 penalty of each feature: one column, or one for each of the table's. Infinity keeps it at zero.
    basis: Turns the table's columns into logits, where they are not the labels themselves.
    """
    basis = np.eye(truths.shape[1], dtype=np.float32) if basis is None else basis
    curvature = features.squared().gradient(weights.astype(np.float32))
    used = np.flatnonzero((curvature > 0) & np.isfinite(penalties).any(axis=1))
    features = Features(features.in_texts, features.of_types[:, used], features.of_texts[:, used])
    # Scaling each feature by its curvature lets rare and common ones converge together.
    scales = np.broadcast_to((0.2 * curvature[used, None] + penalties[used]) ** -0.5, (len(used), len(basis)))
    decays = np.where(scales > 0, penalties[used], 0) * scales**2

    def objective(flat: Floats) -> tuple[float, Floats]:
        table = flat.reshape(scales.shape)
        shares = softmax((features.times((table * scales).astype(np.float32)) @ basis + offset).astype(np.float64))
        decay = table * decays
        loss = -weights @ (truths * np.log(shares + 1e-12)).sum(axis=1) + np.vdot(decay, table) / 2
        d_outputs = ((shares - truths) * weights[:, None]) @ basis.T
        return loss, (features.gradient(d_outputs.astype(np.float32)) * scales + decay).ravel()

    table = np.zeros((len(curvature), len(basis)), dtype=np.float32)
    if len(used):
        options = {"maxiter": steps, "maxcor": _MEMORY}
        result = optimize.minimize(objective, np.zeros(scales.size), jac=True, method="L-BFGS-B", options=options)
        table[used] = result.x.reshape(scales.shape) * scales
    return table
