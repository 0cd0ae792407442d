"""Whether the last period differs from those before it by more than chance allows."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np
from scipy.stats import hypergeom

from .topics.finder import Topic

# How often a report may name a change where dates and texts have nothing to do with each other.
RISE_RISK, FALL_RISK, OVERALL_RISK = 0.04, 0.005, 0.01
TESTABLE_TEXTS = 10
"""A topic that the last period should hold this often gets a full part of the risk, and a rarer one less."""
THIN_PERIOD = 30
MOST_CHANGES = 5
Z = 1.96


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def value(self) -> float:
        return self.part / (self.whole or 1)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        if not self.whole:
            return 0.0, 1.0
        centre = self.part + Z * Z / 2
        spread = Z * (self.part * (1 - self.value) + Z * Z / 4) ** 0.5
        low, high = ((centre + side * spread) / (self.whole + Z * Z) for side in (-1, 1))
        return low if self.part else 0.0, high if self.part < self.whole else 1.0


class Change(NamedTuple):
    before: Share
    last: Share
    topic: int | None = None

    @property
    def is_rise(self) -> bool:
        return self.last.value > self.before.value


class Comparison(NamedTuple):
    split: int
    """The first of the periods that count as the last."""
    overall: Change
    is_overall_real: bool
    changes: list[Change]
    tested: int


def compare(
    totals: Sequence[int], negative: Sequence[int], complaints: np.ndarray, topics: Sequence[Topic]
) -> Comparison | None:
    """totals, negative: Texts in each period. complaints: Negative texts, with a row a topic and a column a period."""
    split = _split(totals)
    before, last = sum(totals[:split]), sum(totals[split:])
    if not before or not last:
        return None
    counts = np.vstack([negative, complaints])
    earlier, later = counts[:, :split].sum(axis=1), counts[:, split:].sum(axis=1)
    chances = _chances(earlier, before, later, last)

    def change(row: int) -> Change:
        return Change(Share(int(earlier[row]), before), Share(int(later[row]), last), row - 1 if row else None)

    # A weighted Bonferroni bound. The weights rest on totals alone, which the test takes as given.
    weights = np.minimum((earlier + later)[1:] * min(before, last) / (before + last), TESTABLE_TEXTS) ** 2
    named: list[Change] = []
    taken: set[str] = set()
    for number in sorted(range(len(topics)), key=lambda number: (not change(number + 1).is_rise, chances[number + 1])):
        found = change(number + 1)
        risk = RISE_RISK if found.is_rise else FALL_RISK
        # `refund` and `refund not coming` are one piece of news.
        if chances[number + 1] * weights.sum() < risk * weights[number] and not taken & topics[number].concepts:
            named.append(found)
            taken |= topics[number].concepts
    return Comparison(
        split, change(0), bool(chances[0] < OVERALL_RISK / 2), named[:MOST_CHANGES], int((weights > 0).sum())
    )


def _split(totals: Sequence[int]) -> int:
    """A last period that has hardly begun is joined to the one before."""
    split, enough = len(totals) - 1, min(THIN_PERIOD, median(totals) / 4)
    while split > 1 and sum(totals[split:]) < enough:
        split -= 1
    return split


def _chances(earlier: np.ndarray, before: int, later: np.ndarray, last: int) -> np.ndarray:
    """The one-sided mid-p of Fisher's exact test, for each count out of `before` against its like out of `last`."""
    law = hypergeom(before + last, earlier + later, last)
    return np.where(later * before > earlier * last, law.sf(later), law.cdf(later - 1)) + law.pmf(later) / 2
