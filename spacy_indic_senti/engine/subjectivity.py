"""How much of a text is someone's view rather than fact."""

from bisect import bisect_right
from collections.abc import Iterable
from math import exp

from .analysis import Analysis
from .findings import BARE_NEGATOR, OWN
from .roles import INTENSIFIER, PERSONAL

SUBJECTIVE_THRESHOLD = 0.5

# Nouns and verbs of mild valence often report events (death, win); adjectives and emoji judge.
_EVENT_TAGS = frozenset({"NOUN", "VERB", "PROPN"})
_JUDGEMENT, _EVENT = 2.2, 1.4
_CUE = 0.25
_EXCLAMATION = 0.3

Clue = tuple[int, float]
"""A word's place and its weight."""


def find_clues(analysis: Analysis) -> list[Clue]:
    clues: list[Clue] = []
    words, readings = analysis.words, analysis.read()
    for i in range(len(words)):
        if readings[i].is_active and readings[i].role in (PERSONAL, INTENSIFIER):
            clues.append((i, _CUE))
        elif words[i].ends_sentence and "!" in words[i].norm:
            clues.append((i, _EXCLAMATION))
    for finding in analysis.find():
        if not finding.flags & BARE_NEGATOR:
            weight = max(abs(finding.valence), abs(finding.score))
            weight *= _EVENT if finding.tag in _EVENT_TAGS else _JUDGEMENT
            clues.append((finding.start, weight + 1 if finding.flags & OWN else weight))
    return clues


def subjectivity_of(clues: Iterable[Clue]) -> float:
    return round(1 - exp(-sum(weight for _, weight in clues)), 6)


def objective_sentences(analysis: Analysis, clues: Iterable[Clue], threshold: float) -> tuple[tuple[int, int], ...]:
    starts = analysis.sentences()
    by_sentence: list[list[Clue]] = [[] for _ in starts]
    for clue in clues:
        by_sentence[bisect_right(starts, clue[0]) - 1].append(clue)
    sentences = zip(starts, [*starts[1:], len(analysis.words)], by_sentence, strict=False)
    return tuple((start, end) for start, end, own in sentences if subjectivity_of(own) < threshold)
