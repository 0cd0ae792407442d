"""Layers that turn each word into a vector."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from spacy.vectors import Mode, Vectors
from thinc.api import Model, glorot_uniform_init
from thinc.types import Ragged

from ...engine.hashing import bucket, hash_of, ngram_rows
from ...engine.words import Word


class WordLists(NamedTuple):
    """The input of a network. No text is empty."""

    words: list[Word]
    lengths: list[int]
    vectors: Vectors


def without_spaces(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.norm.strip()]


def embedding(width: int, bits: int, subwords: bool) -> Model[WordLists, Ragged]:
    """A word's learned rows, plus a projection of its static vector if the vocabulary had any at initialisation."""
    return Model(
        "indic_embedding",
        _forward,
        init=_initialize,
        dims={"nO": width, "nM": None},
        params={"E": None, "W": None},
        attrs={"bits": bits, "subwords": subwords, "dropout_rate": 0.0},
    )


def _initialize(model: Model, X: WordLists | None = None, Y: Any = None) -> None:
    width = model.get_dim("nO")
    # Nearly zero, so that a row which training never reached adds next to nothing.
    table: Any = np.random.normal(scale=0.01, size=(2 ** model.attrs["bits"], width))
    model.set_param("E", model.ops.asarray2f(table))
    if X is not None and X.vectors.size:
        model.set_dim("nM", X.vectors.shape[1])
        model.set_param("W", glorot_uniform_init(model.ops, (X.vectors.shape[1], width)))


@lru_cache(maxsize=100_000)
def _rows(word: Word, bits: int, subwords: bool) -> bytes:
    """A word's rows in the table: its norm, and with `subwords` its loose spelling, key and n-grams."""
    rows = [bucket(hash_of(word.norm, 1), bits)]
    if subwords:
        rows += [bucket(hash_of(word.loose, 2), bits), bucket(hash_of(word.key, 3), bits)]
        rows += ngram_rows(word.norm, 1, 2, 5, bits) + ngram_rows(word.loose, 2, 3, 4, bits)
    return np.array(rows, dtype=np.int32).tobytes()


def _static_vectors(vectors: Vectors, words: list[Word], width: int) -> Any:
    """Of unit length, since tables differ in scale. A word that the table lacks is tried by its norm, then is zero."""
    if vectors.shape[1] != width:
        raise ValueError(f"The model was trained with word vectors of width {width}, which its vocabulary lacks.")
    if vectors.mode == Mode.floret:
        found = vectors.get_batch([word.text for word in words])
    else:
        rows = vectors.find(keys=[word.text for word in words])
        rows[rows < 0] = vectors.find(keys=[word.norm for word in words])[rows < 0]
        found = vectors.data[rows] * (rows >= 0)[:, None]
    return found / ((found**2).sum(axis=1, keepdims=True) ** 0.5 + 1e-8)


def _forward(model: Model, texts: WordLists, is_train: bool) -> tuple[Ragged, Callable[[Ragged], WordLists]]:
    ops: Any = model.ops
    bits, subwords = model.attrs["bits"], model.attrs["subwords"]
    numbers: dict[Word, int] = {}
    type_of_token = ops.asarray1i([numbers.setdefault(word, len(numbers)) for word in texts.words])
    types = list(numbers)
    packed = [_rows(word, bits, subwords) for word in types]
    rows = ops.asarray1i(np.frombuffer(b"".join(packed), dtype=np.int32).copy())
    counts = np.array([len(row) // 4 for row in packed])
    weights = ops.asarray1f(np.repeat(counts**-0.5, counts))
    if is_train and subwords:
        weights *= ops.get_dropout_mask(weights.shape, model.attrs["dropout_rate"])
    counts = ops.asarray1i(counts)
    table = model.get_param("E")
    vectors = ops.reduce_sum(table[rows] * weights[:, None], counts)
    static = None
    if model.has_dim("nM"):
        static = ops.asarray2f(_static_vectors(texts.vectors, types, model.get_dim("nM")))
        vectors += static @ model.get_param("W")

    def backprop(d_tokens: Ragged) -> WordLists:
        d_types = ops.alloc2f(*vectors.shape)
        ops.scatter_add(d_types, type_of_token, ops.as_contig(d_tokens.dataXd))
        if not model.has_grad("E"):
            model.set_grad("E", ops.alloc2f(*table.shape))
        ops.scatter_add(model.get_grad("E"), rows, ops.backprop_reduce_sum(d_types, counts) * weights[:, None])
        if static is not None:
            model.inc_grad("W", static.T @ d_types)
        return texts

    return Ragged(vectors[type_of_token], ops.asarray1i(texts.lengths)), backprop
