"""The features that the engine emits, as sparse matrices. Training and labels other than sentiments need them."""

from array import array
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy import sparse

from ..engine.analysis import Analysis
from ..engine.model import emit, is_answerable
from ..engine.shares import Shares
from ..engine.tally import BASELINE, Tally, WordType
from ..engine.words import Reading, Word
from .weights import Logits, Weights


class _Cells:
    """A sparse matrix, built a row at a time."""

    def __init__(self) -> None:
        self.columns, self.values, self.ends = array("i"), array("f"), [0]

    def add_row(self, cells: Iterable[tuple[int, float]]) -> None:
        for column, value in cells:
            if value:
                self.columns.append(column)
                self.values.append(value)
        self.ends.append(len(self.columns))

    def matrix(self, width: int) -> sparse.csr_array:
        parts = np.array(self.values, np.float32), np.array(self.columns, np.int32), np.array(self.ends, np.int32)
        matrix = sparse.csr_array(parts, (len(self.ends) - 1, width))
        matrix.sum_duplicates()
        return matrix


class _Recorder(Tally):
    def __init__(self, weights: Weights) -> None:
        super().__init__(weights.features(), array("f", [0.0]))
        self.is_averaged = weights.is_averaged
        self.numbers: dict[WordType, int] = {}
        self.types = _Cells()
        self.rows: list[tuple[int, int, float]] = []
        self.words: list[tuple[int, int, float]] = []

    def record(self, analysis: Analysis) -> Shares:
        shares = emit(analysis, self, self.is_averaged)
        self.features.weigh(analysis, shares)
        shares.add_up(0, shares.word_count, 0, shares.finding_count)
        return shares

    def add(self, shares: Shares, cell: int, row: int, value: float) -> None:
        self.rows.append((cell, row, value))

    def add_word(self, shares: Shares, cell: int, word: Word, reading: Reading, kind: WordType) -> None:
        if kind not in self.numbers:
            self.numbers[kind] = len(self.numbers)
            self.types.add_row((row, value) for rows, value in self.features.of_word(word, reading) for row in rows)
        self.words.append((cell, self.numbers[kind], 1.0))


def _weighed(cells: list[tuple[int, int, float]], shares: Shares) -> Iterable[tuple[int, float]]:
    packed, findings = shares.packed, shares.finding_row(0)
    for cell, column, value in cells:
        factor = shares.word_factor if cell < findings else shares.finding_factor
        yield column, value if cell == BASELINE else value * packed[cell + 2] * factor
    cells.clear()


def logits_of(analysis: Analysis, weights: Weights) -> Logits | None:
    """One text's, without the cost of setting up matrices. None if the model reads nothing in it."""
    recorder = _Recorder(weights)
    shares = recorder.record(analysis)
    if not is_answerable(analysis, shares):
        return None
    cells, types = list(_weighed(recorder.rows, shares)), recorder.types
    for number, factor in _weighed(recorder.words, shares):
        cells += [(types.columns[i], types.values[i] * factor) for i in range(*types.ends[number : number + 2])]
    rows, values = zip(*cells, strict=True)
    return np.array(values, dtype=np.float32) @ weights.table[list(rows)]


class Design:
    """logits = types_in_texts @ (features_of_types @ table) + features_of_texts @ table

    A word's n-grams are multiplied once for its type, not once for each time that it occurs.
    """

    def __init__(self, analyses: Iterable[Analysis], weights: Weights) -> None:
        recorder, in_texts, of_texts = _Recorder(weights), _Cells(), _Cells()
        for analysis in analyses:
            shares = recorder.record(analysis)
            in_texts.add_row(_weighed(recorder.words, shares))
            of_texts.add_row(_weighed(recorder.rows, shares))
        self.types_in_texts = in_texts.matrix(len(recorder.numbers))
        self.features_of_types = recorder.types.matrix(len(weights.table))
        self.features_of_texts = of_texts.matrix(len(weights.table))

    def logits(self, table: Logits) -> Logits:
        return self.types_in_texts @ (self.features_of_types @ table) + self.features_of_texts @ table

    def gradient(self, d_logits: Any) -> Logits:
        return self.features_of_types.T @ (self.types_in_texts.T @ d_logits) + self.features_of_texts.T @ d_logits
