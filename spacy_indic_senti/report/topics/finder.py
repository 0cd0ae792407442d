"""Says which of a list of topics each text holds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .concepts import Concepts
from .mentions import Numbers, Tokens, is_among, key_of
from .words import Analysis

Unit = tuple[str, bool]
"""A concept's name, and whether it is negated."""


class Topic(NamedTuple):
    name: str
    units: tuple[Unit, ...] = ()
    """One, or two that stand near each other in either order."""
    phrases: tuple[tuple[str, ...], ...] = ()
    """For a user's topic: runs of concepts, any of which names it."""
    spellings: tuple[str, ...] = ()
    """How the texts most often write it."""

    @property
    def concepts(self) -> set[str]:
        return {name for name, _ in self.units}.union(*self.phrases)


class Found(NamedTuple):
    """Parallel arrays with an item for each topic of each text, in the order of the texts."""

    text: Numbers
    topic: Numbers
    tone: Numbers
    """That of the harshest clause which holds the topic: see `Tokens.tones_of`."""
    first: Numbers
    last: Numbers
    """The words of that mention, counted within the text."""


class Finder:
    def __init__(self, topics: Sequence[Topic]) -> None:
        self.topics = topics
        self._concepts = concepts = Concepts(name for topic in topics for name in sorted(topic.concepts))
        numbers = {}
        for number, topic in enumerate(topics):
            if units := [2 * concepts.number(name) + negated for name, negated in topic.units]:
                numbers[int(key_of(units[0], units[-1]))] = number
        self._keys = np.array(sorted(numbers), dtype=np.int64)
        self._numbers = np.array([numbers[key] for key in sorted(numbers)], dtype=np.int64)
        self._phrases = [
            (number, list(map(concepts.number, phrase)))
            for number, topic in enumerate(topics)
            for phrase in topic.phrases
        ]

    def __call__(self, analyses: Sequence[Analysis]) -> Found:
        tokens = Tokens(analyses, self._concepts)
        keys, firsts, lasts = tokens.mentions()
        known = is_among(keys, self._keys)
        parts = [(self._numbers[np.searchsorted(self._keys, keys[known])], firsts[known], lasts[known])]
        for number, phrase in self._phrases:
            starts = _starts_of(phrase, tokens.words)
            parts.append((np.full(len(starts), number), starts, starts + len(phrase) - 1))
        topics, firsts, lasts = map(np.concatenate, zip(*parts, strict=True))
        texts, tones = tokens.texts_of(firsts), tokens.tones_of(firsts)
        order = np.lexsort((firsts, tones))
        kept = order[np.unique((texts * len(self.topics) + topics)[order], return_index=True)[1]]
        offsets = tokens.starts[texts[kept]]
        return Found(texts[kept], topics[kept], tones[kept], firsts[kept] - offsets, lasts[kept] - offsets)

    def stretches(self, analysis: Analysis) -> dict[int, tuple[int, int]]:
        """For each topic of one text, the first and the end character of its harshest mention."""
        found, words, starts = self([analysis]), analysis.words, analysis.offsets()
        mentions = zip(found.topic.tolist(), found.first.tolist(), found.last.tolist(), strict=True)
        return {topic: (starts[first], starts[last] + len(words[last].text)) for topic, first, last in mentions}


def _starts_of(phrase: Sequence[int], words: Numbers) -> Numbers:
    starts = np.flatnonzero(words == phrase[0])
    for step, concept in enumerate(phrase[1:], 1):
        # The break that ends the last text stops every run before it leaves the array.
        starts = starts[words[starts + step] == concept]
    return starts
