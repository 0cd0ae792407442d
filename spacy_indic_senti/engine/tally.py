"""Where a model's features go. Answering sums their weights, and training records them."""

from typing import Any

from .shares import Shares
from .words import Reading, Word

BASELINE = -1
"""The cell of a feature that belongs to no word or finding."""


class WordType:
    """What a model makes of one reading of a word, wherever it stands."""

    def __init__(self, identity: int, pair_identity: int) -> None:
        self.identity = identity
        """A hash of the word, or 0 if the model doesn't read it."""
        self.pair_identity = pair_identity
        """What it counts as beside another word. All topic words are alike here."""
        self.sums: Any = None


class WordSums:
    def __init__(self, stamp: object) -> None:
        self.stamp = stamp
        self.score = self.feeling = 0.0


class Features:
    """One way to turn a text into rows of a table."""

    def emit(self, analysis: Any, tally: "Tally", shares: Shares) -> None:
        """Give `tally` every feature, and set the weight of each word and finding in `shares`."""
        raise NotImplementedError

    def weigh(self, analysis: Any, shares: Shares) -> None:
        """Change those weights by where in the text each stands."""

    def attend(self, analysis: Any, shares: Shares) -> None:
        """Change them by the scores too, which training does not know yet."""

    def of_word(self, word: Word, reading: Reading) -> list[tuple[list[int], float]]:
        """The features that a word has wherever it stands: some rows and their value."""
        raise NotImplementedError


class Tally:
    def __init__(self, features: Features, table: Any) -> None:
        """`table` is a flat buffer of floats: a score and a feeling for each row."""
        self.features = features
        self._table = table
        # Words keep this and not the tally, or they would keep every outdated table alive.
        self._stamp = object()

    def add(self, shares: Shares, cell: int, row: int, value: float) -> None:
        score, feeling = self._table[2 * row] * value, self._table[2 * row + 1] * value
        if cell < 0:
            shares.base_score += score
            shares.base_feeling += feeling
        else:
            shares.cells[cell] += score
            shares.cells[cell + 1] += feeling

    def add_rows(self, shares: Shares, cell: int, rows: list[int], value: float) -> None:
        for row in rows:
            self.add(shares, cell, row, value)

    def add_word(self, shares: Shares, cell: int, word: Word, reading: Reading, kind: WordType) -> None:
        sums = kind.sums
        if sums is None or sums.stamp is not self._stamp:
            sums = WordSums(self._stamp)
            for rows, value in self.features.of_word(word, reading):
                for row in rows:
                    sums.score += self._table[2 * row] * value
                    sums.feeling += self._table[2 * row + 1] * value
            kind.sums = sums
        shares.cells[cell] += sums.score
        shares.cells[cell + 1] += sums.feeling
