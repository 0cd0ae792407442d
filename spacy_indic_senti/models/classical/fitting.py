"""Fits scikit-learn's estimators, and the temperature that turns their scores into probabilities."""

from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, diags
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from ..calibration import fit_sharpness
from .predictors import Linear, Predictor, Tree
from .settings import Settings

Labels = NDArray[np.intp]  # numbered from 0, with none left out

FOLDS = 5
ENOUGH_HELD_OUT = 1000  # one number is being fitted, so more folds would only cost time
_ESTIMATORS: dict[str, tuple[Any, dict[str, Any]]] = {
    "naive_bayes": (MultinomialNB, {}),
    "tree": (DecisionTreeClassifier, {}),
    "svm": (LinearSVC, {"max_iter": 10_000}),
    "nbsvm": (LinearSVC, {"max_iter": 10_000}),
    "logistic": (LogisticRegression, {"max_iter": 1000}),
}


def fit(rows: csr_matrix, labels: Labels, settings: Settings) -> Predictor:
    weights = np.bincount(labels)[labels] ** -float(settings.balance)
    weights /= weights.mean()
    estimator = _estimator(settings)
    if settings.algorithm == "tree":
        return _tree(estimator.fit(rows, labels, weights).tree_)
    if settings.algorithm == "naive_bayes":
        estimator.fit(rows, labels, weights)
        return _linear(estimator.feature_log_prob_, estimator.class_log_prior_)
    # liblinear's logistic regression takes two classes only.
    if settings.algorithm == "nbsvm" or getattr(estimator, "solver", None) == "liblinear":
        return _each_against_the_rest(rows, labels, weights, settings)
    estimator.fit(rows, labels, weights)
    coefficients, bias = estimator.coef_, np.broadcast_to(estimator.intercept_, len(estimator.coef_))
    if len(coefficients) == 1:
        return _linear(np.vstack([-coefficients, coefficients]) / 2, np.hstack([-bias, bias]) / 2)
    return _linear(coefficients, bias)


def outside_tomek_links(rows: csr_matrix, labels: Labels) -> NDArray[np.bool_]:
    """False for two rows with different labels that are each other's nearest, except in the rarest class."""
    from imblearn.under_sampling import TomekLinks

    sampler = TomekLinks()
    sampler.fit_resample(rows, labels)
    kept = np.isin(np.arange(len(labels)), sampler.sample_indices_)
    # A tiny class can be linked throughout, and the model must still know its label.
    return kept | ~np.isin(labels, labels[kept])


def held_out_sharpness(
    rows: csr_matrix, labels: Labels, texts: Sequence[Hashable], kept: NDArray[np.bool_], settings: Settings
) -> float:
    """The factor on the scores that makes their softmax fit held-out rows best. It never changes the best label."""
    folds = _folds(labels, texts, settings.seed)
    scores, gold = [], []
    for fold in np.unique(folds):
        training, held_out = kept & (folds != fold), folds == fold
        if len(np.unique(labels[training])) > labels.max():
            scores.append(fit(rows[training], labels[training], settings).scores(rows[held_out]))
            gold.append(labels[held_out])
        if sum(map(len, gold)) >= ENOUGH_HELD_OUT:
            break
    return fit_sharpness(np.vstack(scores), np.concatenate(gold)) if gold else 1.0


def _each_against_the_rest(
    rows: csr_matrix, labels: Labels, weights: NDArray[np.floating], settings: Settings
) -> Linear:
    coefficients, bias = [], []
    for label in np.unique(labels):
        scale = _telling(rows, labels == label) if settings.algorithm == "nbsvm" else np.ones(rows.shape[1])
        estimator = _estimator(settings).fit(rows @ diags(scale), labels == label, weights)
        coefficients.append(estimator.coef_[0] * scale)
        bias.append(estimator.intercept_)
    # With two labels the fits mirror each other, and their difference would count the margin twice.
    repeats = 2 if len(bias) == 2 else 1
    return _linear(np.vstack(coefficients) / repeats, np.hstack(bias) / repeats)


def _telling(rows: csr_matrix, is_label: NDArray[np.bool_]) -> NDArray[np.float64]:
    """How well each column tells a label from the rest: the root of the size of Naive Bayes's log ratio."""
    inside, outside = (rows[side].getnnz(axis=0) + 1 for side in (is_label, ~is_label))
    return np.sqrt(np.abs(np.log(inside / inside.sum()) - np.log(outside / outside.sum())))


def _folds(labels: Labels, texts: Sequence[Hashable], seed: int) -> NDArray[np.intp]:
    """Each class is dealt round the folds. Repeats of a text share a fold, or the model would seem surer than it is."""
    shuffled = np.random.default_rng(seed).permutation(len(labels))
    dealt: dict[Hashable, int] = {}
    for row in shuffled[np.argsort(labels[shuffled], kind="stable")]:
        dealt.setdefault(texts[row], len(dealt) % FOLDS)
    return np.array([dealt[text] for text in texts])


def _estimator(settings: Settings) -> Any:
    kind, defaults = _ESTIMATORS[settings.algorithm]
    estimator = kind(**defaults)
    if "random_state" in estimator.get_params():
        estimator.set_params(random_state=settings.seed)
    return estimator.set_params(**settings.params)


def _linear(coefficients: NDArray[np.floating], bias: NDArray[np.floating]) -> Linear:
    return Linear(np.ascontiguousarray(coefficients.T, np.float32), bias.astype(np.float32))


def _tree(nodes: Any) -> Tree:
    """Smoothing makes a pure leaf of one text less sure than a pure leaf of a hundred."""
    counts = nodes.value[:, 0, :] * nodes.n_node_samples[:, None] + 1
    log_shares = np.log(counts / counts.sum(axis=1, keepdims=True)).astype(np.float32)
    lists = (nodes.children_left, nodes.children_right, nodes.feature, nodes.threshold)
    left, right, column, threshold = (array.tolist() for array in lists)
    return Tree(left, right, column, threshold, log_shares)
