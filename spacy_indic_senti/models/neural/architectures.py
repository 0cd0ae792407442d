"""The CNN, LSTM and CNN-LSTM of Piryani et al. as models for `textcat`. See docs/workflow.md for the settings."""

from collections.abc import Callable, Sequence
from itertools import chain as flatten
from typing import Any

from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Dropout, Model, Softmax, chain, reduce_last, reduce_max, reduce_mean
from thinc.types import Floats2d

from ...engine.docs import words_of
from ..classical.tweets import cleaned
from .convolution import convolution, local_max
from .embedding import WordLists, embedding, without_spaces
from .lstm import both_ways, lstm

TextModel = Model[list[Doc], Floats2d]

_POOLINGS: dict[str, Callable[[], Model]] = {"last": reduce_last, "max": reduce_max, "mean": reduce_mean}


@registry.architectures("spacy_indic_senti.CNN.v1")
def build_cnn(
    width: int = 32,
    bits: int = 15,
    subwords: bool = True,
    clean: bool = False,
    filters: int = 64,
    widths: Sequence[int] = (1, 2, 3, 4),
) -> TextModel:
    # No dropout on the word vectors: before 1-max pooling it costs accuracy.
    layers: list[Model] = [convolution(width, filters, widths), reduce_max()]
    return _classifier(embedding(width, bits, subwords), layers, filters * len(widths), clean)


@registry.architectures("spacy_indic_senti.LSTM.v1")
def build_lstm(
    width: int = 32,
    bits: int = 15,
    subwords: bool = True,
    clean: bool = False,
    hidden: int = 64,
    bidirectional: bool = True,
    pooling: str = "max",
) -> TextModel:
    readers: list[Model] = [chain(lstm(width, hidden), _pooling(pooling)) for _ in range(2 if bidirectional else 1)]
    layers: list[Model] = [Dropout(), both_ways(*readers) if bidirectional else readers[0]]
    return _classifier(embedding(width, bits, subwords), layers, hidden * len(readers), clean)


@registry.architectures("spacy_indic_senti.CNNLSTM.v1")
def build_cnn_lstm(
    width: int = 32,
    bits: int = 15,
    subwords: bool = True,
    clean: bool = False,
    filters: int = 64,
    widths: Sequence[int] = (4,),
    pool_size: int = 2,
    hidden: int = 64,
    pooling: str = "max",
) -> TextModel:
    layers: list[Model] = [
        Dropout(),
        convolution(width, filters, widths),
        local_max(pool_size),
        lstm(filters * len(widths), hidden),
        _pooling(pooling),
    ]
    return _classifier(embedding(width, bits, subwords), layers, hidden, clean)


def _pooling(name: str) -> Model:
    if name not in _POOLINGS:
        raise ValueError(f"Unknown pooling {name!r}. Choose from {', '.join(_POOLINGS)}.")
    return _POOLINGS[name]()


def _classifier(embed: Model, layers: list[Model], features: int, clean: bool) -> TextModel:
    network: Model = chain(embed, *layers, Dropout(), Softmax(nI=features))
    return Model(
        "indic_textcat", _forward, init=_initialize, layers=[network], dims={"nO": None}, attrs={"clean": clean}
    )


def _initialize(model: Model, X: list[Doc] | None = None, Y: Floats2d | None = None) -> None:
    if not X or Y is None:
        raise ValueError("Initialise the model with example Docs and labels.")
    model.set_dim("nO", Y.shape[1])
    embed, *hidden, output = model.layers[0].layers
    embed.initialize(X=WordLists([], [], X[0].vocab.vectors))
    for layer in hidden:
        layer.initialize()
    output.initialize(Y=Y)


def _forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[Floats2d, Callable[[Floats2d], list[Doc]]]:
    """A Doc with nothing to read scores 0 for every label, as it does in spaCy when a whole batch is empty."""
    read = cleaned if model.attrs["clean"] else without_spaces
    texts = [read(words_of(doc)) for doc in docs]
    filled = [i for i, words in enumerate(texts) if words]
    scores: Any = model.ops.alloc2f(len(docs), model.get_dim("nO"))
    if not filled:
        return scores, lambda _: []
    words = WordLists(list(flatten.from_iterable(texts)), [len(texts[i]) for i in filled], docs[0].vocab.vectors)
    scores[filled], backprop_network = model.layers[0](words, is_train)

    def backprop(d_scores: Any) -> list[Doc]:
        backprop_network(d_scores[filled])
        return []

    return scores, backprop
