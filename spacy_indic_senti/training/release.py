"""Fits the bundled sentiment model: it starts from the rules' answer, and learns what they miss.

Each corpus has habits of its own: its mood, its idea of neutral, its topics. Terms that exist only in training absorb
those, so that what is left in the shared weights holds for text from anywhere.
"""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ..engine import opinions
from ..labels import NEUTRAL, SENTIMENTS
from ..models.design import Design
from ..models.weights import Weights, empty_weights, rounded
from ..pipeline.analyses import analyse
from .augment import is_native, romanise
from .corpora import Rows
from .fitting import NEVER, Features, Floats, balanced, fit_table

OWN = "our sentences"
# From a score and a feeling to the logits of negative, neutral and positive.
_BASIS = np.array([[-1, 0, 1], [0, -1, 0]], dtype=np.float32)
_STEP = 2**-7
_MOST_OF_A_CORPUS = 9000
_ROMANISED_SHARE = 0.3
_FRAME_REPEATS = 4


class Recipe(NamedTuple):
    """Weights of each kind of text, and L2 penalties. The defaults were chosen by leaving whole corpora out."""

    rules_gain: float = 2.5
    """Where the model starts: this many times the rules' score."""
    rules_feeling: float = -0.75
    own: float = 0.4
    stars: float = 1.5
    corpora: float = 0.6
    words: float = 4.0
    ngrams: float = 3.0
    pairs: float = 3.0
    rules: float = 4.0
    habits: float = 5.0
    least_texts: int = 3
    steps: int = 40
    sharpness: float = 0.8
    """A model is too sure of text from elsewhere. This scales every weight, and so changes no label."""


def read_table(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]


def read_sentences(folder: Path) -> dict[str, Rows]:
    """Our own sentences, by language."""
    paths = sorted(folder.glob("*.tsv"))
    if not paths:
        raise ValueError(f"{folder} holds no sentences.")
    return {path.stem: [(text, label) for label, _, text in read_table(path)] for path in paths}


def romanised(rows: Rows) -> Rows:
    random = Random(0)
    return [(romanise(text, random), label) for text, label in rows if is_native(text)]


def sample(rows: Rows, size: int) -> Rows:
    return Random(0).sample(rows, min(size, len(rows)))


def _with_twins(rows: Rows) -> Rows:
    return rows + romanised(sample(rows, int(_ROMANISED_SHARE * len(rows))))


class Trainer:
    """Reads the texts once, so that many recipes can be fitted."""

    def __init__(self, own: Mapping[str, Rows], frames: Sequence[str], corpora: Mapping[str, Rows]) -> None:
        ours = [row for rows in own.values() for row in rows] + [(frame, NEUTRAL) for frame in frames] * _FRAME_REPEATS
        sources = {OWN: ours, **{name: sample(rows, _MOST_OF_A_CORPUS) for name, rows in corpora.items()}}
        sources = {name: _with_twins(rows) for name, rows in sources.items()}
        self.names = list(sources)
        self.sources = np.repeat(np.arange(len(sources)), list(map(len, sources.values())))
        self.classes = np.array([SENTIMENTS.index(label) for rows in sources.values() for _, label in rows])
        # Stars tell negative from positive, and nothing of neutral.
        self.are_stars = np.array([all(label != NEUTRAL for _, label in rows) for rows in sources.values()])
        design = Design((analyse(text) for rows in sources.values() for text, _ in rows), empty_weights(SENTIMENTS))
        self.features = Features.of(design, self._habits(design))

    def _habits(self, design: Design) -> sparse.csr_array:
        """For each public corpus: a bias, its own trust in the rules, and its own weight for each word type."""
        common = design.features_of_texts[:, [opinions.BASELINE_ROW, *opinions.SIGN_ROWS]]
        cells = sparse.hstack([10 * common, design.types_in_texts], format="coo")
        is_public = self.sources[cells.row] > 0
        keys = (self.sources[cells.row].astype(np.int64) * cells.shape[1] + cells.col)[is_public]
        distinct, columns = np.unique(keys, return_inverse=True)
        places = cells.row[is_public].astype(np.int32), columns.astype(np.int32)
        return sparse.csr_array((cells.data[is_public], places), (cells.shape[0], len(distinct)))

    def _weights(self, recipe: Recipe, left_out: Collection[str]) -> Floats:
        """Each class of a source weighs the same, so that a corpus's mood doesn't become its words' sentiment."""
        weights = np.zeros(len(self.classes))
        for number, name in enumerate(self.names):
            if name not in left_out:
                rows = self.sources == number
                kind = recipe.own if name == OWN else recipe.stars if self.are_stars[number] else recipe.corpora
                weights[rows] = kind * balanced(self.classes[rows])
        return weights

    def _penalties(self, recipe: Recipe, features: Features) -> Floats:
        penalties = np.full((features.of_texts.shape[1], 2), recipe.habits, dtype=float)
        regions = opinions.WORDS, opinions.NGRAMS, opinions.PAIRS, opinions.TOPICS, opinions.RULES, opinions.ROWS
        sizes = recipe.words, recipe.ngrams, recipe.pairs, np.inf, recipe.rules
        penalties[: opinions.ROWS] = np.repeat(sizes, np.diff(regions))[:, None]
        penalties[: opinions.RULES, 1] = np.inf  # how neutral a word is differs most between corpora
        penalties[opinions.BASELINE_ROW, 0] = np.inf  # a text with no opinion leans nowhere
        texts = features.present().gradient(np.ones(features.of_texts.shape[0], dtype=np.float32))
        penalties[texts < recipe.least_texts] = np.inf
        return penalties

    def fit(self, recipe: Recipe, left_out: Collection[str] = ()) -> Weights:
        weights = self._weights(recipe, left_out)
        rows = np.flatnonzero(weights)
        features = self.features.rows(rows)
        table = np.zeros((features.of_texts.shape[1], 2), dtype=np.float32)
        table[list(opinions.SIGN_ROWS), 0] = -recipe.rules_gain, recipe.rules_gain
        table[opinions.BASELINE_ROW, 1] = recipe.rules_feeling
        offset = features.times(table) @ _BASIS
        offset[self.are_stars[self.sources[rows]], SENTIMENTS.index(NEUTRAL)] = NEVER
        truths, penalties = np.eye(len(SENTIMENTS))[self.classes[rows]], self._penalties(recipe, features)
        table += fit_table(features, truths, weights[rows], penalties, offset, basis=_BASIS, steps=recipe.steps)
        return Weights(SENTIMENTS, rounded(recipe.sharpness * table[: opinions.ROWS], _STEP) @ _BASIS + 0.0)
