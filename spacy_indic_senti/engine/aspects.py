"""From a text's words and findings to its aspects."""

import math
from collections.abc import Iterable
from functools import cache
from typing import Any

from ..lang import ENGLISH, READABLE
from . import findings as flag
from . import rules
from .analysis import Analysis
from .endings import is_negated
from .findings import Finding, rounded
from .linking import LEANING, Linker
from .mentions import Mention, find_mentions
from .spotter import Spot, Spotter
from .terms import Term

NO_OPINION = -1
MISSING = -0.35
"""The score of a thing that is said not to be there: `wifi नहीं था`."""
AIMED = 1.5
"""A word that only leans is an opinion when it is said of an aspect: `delivery late`."""
UNWANTED = frozenset({"ads", "price"})
"""Nobody misses these."""

Found = tuple[int, int, int, int, str | None, float, bool]
"""The term's start and end, the opinion's start and end, the category, the polarity, and whether it is negated."""


class AspectFinder:
    def __init__(self, own: Iterable[Term] = ()) -> None:
        self.own = tuple(own)
        self._spotters: dict[str, Spotter] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return (AspectFinder, (self.own,)) if self.own else (bundled_finder, ())

    def _spotter(self, language: str) -> Spotter:
        spotter = self._spotters.get(language)
        if spotter is None:
            # A later term replaces an earlier one, and look-up takes the first.
            spotter = Spotter(language, self.own[::-1]) if language in READABLE else self._spotter(ENGLISH)
            spotter = self._spotters.setdefault(language, spotter)
        return spotter

    def spots(self, analysis: Analysis) -> list[Spot]:
        spotter, words, readings = self._spotter(analysis.language), analysis.words, analysis.read()
        return [spotter.spot_of(words[i], readings[i]) for i in range(len(words))]

    def listed(self, analysis: Analysis) -> list[Mention]:
        return find_mentions(analysis.words, self.spots(analysis), self._spotter(analysis.language))

    def find(self, analysis: Analysis) -> list[Found]:
        found: list[Found] = []
        findings = analysis.find()
        if not analysis.is_covered:
            return found
        spots = self.spots(analysis)
        mentions = find_mentions(analysis.words, spots, self._spotter(analysis.language))
        if findings:
            Linker(analysis, spots, mentions).link()
        for mention in mentions:
            if mention.opinions:
                found += _judged(mention, analysis)
            elif mention.is_clear:
                found.append(_summed(mention, [], analysis))
        found.sort()
        return found

    def about(self, analysis: Analysis, start: int, end: int) -> Found:
        """What the text says of the given words, all its opinions taken together."""
        others, category = [], None
        for mention in self.listed(analysis):
            if mention.end <= start or mention.start >= end:
                others.append(mention)
            else:
                category = category or mention.category
        given = Mention(start, end, category)
        given.is_clear = True
        Linker(analysis, self.spots(analysis), [*others, given]).link()
        return _summed(given, _scored(given, analysis.find()), analysis)


@cache
def bundled_finder() -> AspectFinder:
    return AspectFinder()


def _scored(mention: Mention, findings: list[Finding]) -> list[tuple[float, int]]:
    return [(_score(number, mention, findings), number) for number in mention.opinions]


def _score(number: int, mention: Mention, findings: list[Finding]) -> float:
    """A `but` weighs one clause against another, which says nothing about the aspect of either."""
    finding = findings[number]
    score, flags = finding.score, finding.flags
    if flags & flag.BARE_NEGATOR:
        return 0.0 if mention.category in UNWANTED else MISSING
    if abs(finding.valence) <= LEANING and not flags & flag.NEGATED:
        score *= AIMED
    if flags & flag.OUTWEIGHED:
        later = [other.flags for other in findings[number + 1 : number + 20] if not other.flags & flag.OUTWEIGHED]
        score /= rules.BEFORE_CONTRAST if later and later[0] & flag.AFTER_CONTRAST else rules.CONCEDED
    return score / rules.AFTER_CONTRAST if flags & flag.AFTER_CONTRAST else score


def _judged(mention: Mention, analysis: Analysis) -> list[Found]:
    """A term that is both praised and blamed gives two aspects, so that neither is lost in a sum."""
    scored = _scored(mention, analysis.find())
    if len(scored) == 1:
        return [_summed(mention, scored, analysis)]
    sides = [item for item in scored if item[0] >= 0], [item for item in scored if item[0] < 0]
    return [_summed(mention, side, analysis) for side in sides if side]


def _summed(mention: Mention, scored: list[tuple[float, int]], analysis: Analysis) -> Found:
    if not scored:
        return mention.start, mention.end, NO_OPINION, NO_OPINION, mention.category, 0.0, False
    total = 0.0
    for score, _ in scored:
        total += score
    strongest, chosen = scored[0]
    for score, number in scored:
        if score * total > strongest * total:
            strongest, chosen = score, number
    finding = analysis.find()[chosen]
    polarity, negated = rounded(math.tanh(total), 1e4), is_negated(analysis, finding)
    return mention.start, mention.end, finding.start, finding.end, mention.category, polarity, negated
