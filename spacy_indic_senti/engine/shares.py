"""The model's answer as a sum of shares, so that any span can be scored and explained without the model.

A share has a `score`, towards positive and away from negative, and a `feeling`, away from neutral.
"""

import math
from array import array
from typing import Any

from ..labels import NEGATIVE, NEUTRAL, POSITIVE
from .findings import rounded

WORD_CELLS = 3
"""Score, feeling and weight."""
FINDING_CELLS = 4
"""Score, feeling, weight, and the size of the rules' score."""
NEVER_NEUTRAL = 30.0
"""The baseline feeling of a model that has no neutral label."""
LEAST_KEPT = 0.15
"""Enough of a slight leaning to give the polarity its sign."""

_ZERO = array("f", [0.0])


class Shares:
    """A row for each word and finding of a text. A Doc keeps them as bytes."""

    def __init__(self, cells: Any, word_count: int, is_averaged: bool) -> None:
        self.packed = cells
        self.cells = cells
        """The words' rows, then the findings'."""
        self.word_count = word_count
        self.finding_count = (len(cells) - word_count * WORD_CELLS) // FINDING_CELLS
        self.is_averaged = is_averaged
        """Whether more words make each count for less, as they do in models of format 1."""
        self.base_score = self.base_feeling = 0.0
        self.score = self.feeling = 0.0
        self.word_factor = self.finding_factor = 0.0

    def word_row(self, word: int) -> int:
        return word * WORD_CELLS

    def finding_row(self, finding: int) -> int:
        return self.word_count * WORD_CELLS + finding * FINDING_CELLS

    def set_weight(self, row: int, weight: float, size: float = -1.0) -> None:
        """A finding has a size too."""
        self.cells[row + 2] = weight
        if size >= 0:
            self.cells[row + 3] = size

    def add_up(self, start: int, end: int, first: int, last: int, is_relative: bool = True) -> bool:
        """Sum some words and findings into `score` and `feeling`. False if none of them has any weight.

        Weights are relative to the greatest, so a sentence that counts for little in its review has its own answer.
        """
        cells = self.cells
        greatest = word_score = word_feeling = count = score = feeling = size = 0.0
        for word in range(start, end):
            row = self.word_row(word)
            weight = cells[row + 2]
            word_score += cells[row] * weight
            word_feeling += cells[row + 1] * weight
            count += weight
            greatest = max(greatest, weight)
        for finding in range(first, last):
            row = self.finding_row(finding)
            weight = cells[row + 2]
            score += cells[row] * weight
            feeling += cells[row + 1] * weight
            size += cells[row + 3] * weight
            greatest = max(greatest, weight)
        unit = 1 / greatest if is_relative and greatest > 0 else 1.0
        self.finding_factor = unit / math.sqrt(size * unit + 1)
        self.word_factor = unit / math.sqrt(count * unit + 2) if self.is_averaged else self.finding_factor
        self.score = self.base_score + word_score * self.word_factor + score * self.finding_factor
        self.feeling = self.base_feeling + word_feeling * self.word_factor + feeling * self.finding_factor
        return greatest > 0

    def weigh(self, start: int, end: int, first: int, last: int, factor: float) -> None:
        for word in range(start, end):
            self.cells[self.word_row(word) + 2] *= factor
        for finding in range(first, last):
            self.cells[self.finding_row(finding) + 2] *= factor

    def shrink(self, start: int, end: int, amount: float) -> None:
        """Take up to `amount` off some words' summed score, each giving up its part."""
        cells, total = self.cells, 0.0
        for word in range(start, end):
            row = self.word_row(word)
            total += cells[row] if cells[row + 2] > 0 else 0.0
        kept = max(1 - amount / abs(total), LEAST_KEPT) if total else 0.0
        for word in range(start, end):
            cells[self.word_row(word)] *= kept


def empty_shares(word_count: int, finding_count: int, is_averaged: bool) -> Shares:
    return Shares(_ZERO * (word_count * WORD_CELLS + finding_count * FINDING_CELLS), word_count, is_averaged)


def unpacked(words: bytes, findings: bytes, start: int, end: int, first: int, last: int, is_averaged: bool) -> Shares:
    """Some of the rows that a Doc keeps."""
    cells = array("f")
    cells.frombytes(words[start * WORD_CELLS * cells.itemsize : end * WORD_CELLS * cells.itemsize])
    cells.frombytes(findings[first * FINDING_CELLS * cells.itemsize : last * FINDING_CELLS * cells.itemsize])
    return Shares(cells, end - start, is_averaged)


def probabilities(score: float, feeling: float) -> tuple[float, float, float]:
    """Of negative, neutral and positive: the softmax of (-score, -feeling, score)."""
    top = max(abs(score), -feeling)
    negative, neutral, positive = math.exp(-score - top), math.exp(-feeling - top), math.exp(score - top)
    total = negative + neutral + positive
    return negative / total, neutral / total, positive / total


def verdict_from(score: float, feeling: float) -> tuple[float, str, float]:
    """Polarity, sentiment and confidence."""
    negative, neutral, positive = probabilities(score, feeling)
    polarity = rounded(positive - negative, 1e6)
    if neutral >= max(negative, positive) or polarity == 0:
        return polarity, NEUTRAL, rounded(neutral, 1e6)
    return polarity, POSITIVE if score > 0 else NEGATIVE, rounded(max(negative, positive), 1e6)
