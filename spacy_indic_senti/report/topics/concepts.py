"""Gives every word a concept: one number for all its spellings, inflections and translations."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np

from ...lang import ENGLISH
from .things import NOT, SHORTEST_LOOSE, Kind, bundled_things, english_stems, vague_nouns
from .words import Analysis, Facts, facts_of, spellings_of

# A word's code holds its concept, these flags and, in the lowest bits, its Kind.
KIND_BITS = 15
NEGATED, PRAISES, BLAMES, CAPITALISED, NEGATES_BACK, NEGATES_ON, NAMED, UNSURE = (1 << bit for bit in range(4, 12))
CONCEPT_SHIFT = 12
PAIR_SHIFT = 32
BREAK = int(Kind.BREAK)

UNLISTED = "~"
"""Opens the name of a concept that things.tsv lacks."""

MOST_CACHED_WORDS = 200_000
SHORTEST_NOUN = 3
SHORTEST_UNKNOWN = 4
MILDEST_VERDICT = -0.5
"""A word that blames more than this, such as `bad`, says how people feel and not what is wrong."""

_NEGATOR_FLAGS = {"negator": NEGATES_BACK | NEGATES_ON, "negator-after": NEGATES_BACK, "negator-before": NEGATES_ON}


class Concepts:
    """wanted: Tell only these concepts apart, so that memory stays flat. Without it, every concept is."""

    def __init__(self, wanted: Iterable[str] | None = None) -> None:
        self._things = bundled_things()
        self.names = [""]
        self._numbers: dict[str, int] = {}
        self._codes: dict[str, dict[Any, int]] = defaultdict(dict)
        self._cached = 0
        self._is_open = True
        self.phrases = {
            self._pair(*words): self.number(thing.gloss) << CONCEPT_SHIFT | thing.kind
            for words, thing in self._things.phrases.items()
        }
        """The code of each listed phrase, by its two words' concepts."""
        self.phrase_keys = np.array(sorted(self.phrases), dtype=np.int64)
        for name in wanted or ():
            self.number(name)
        self._is_open = wanted is None

    def number(self, name: str) -> int:
        if name not in self._numbers and self._is_open:
            self._numbers[name] = len(self.names)
            self.names.append(name)
        return self._numbers.get(name, 0)

    def _pair(self, one: str, other: str) -> int:
        return self._number_of_english(one) << PAIR_SHIFT | self._number_of_english(other)

    def _number_of_english(self, word: str) -> int:
        facts = Facts(word, spellings_of([word])[0], is_latin=True, is_english=True)
        return self._code(facts, ENGLISH) >> CONCEPT_SHIFT

    def codes(self, analyses: Iterable[Analysis]) -> list[int]:
        """Of all the texts' words in one row, with a break before and after each text."""
        flat = [BREAK]
        for analysis in analyses:
            known, start = self._codes[analysis.language], len(flat)
            try:
                flat += map(known.__getitem__, analysis.words)
            except KeyError:
                self._learn(analysis)
                flat[start:] = map(known.__getitem__, analysis.words)
            flat.append(BREAK)
        return flat

    def _learn(self, analysis: Analysis) -> None:
        if self._cached > MOST_CACHED_WORDS:
            self._cached = 0
            for cached in self._codes.values():
                cached.clear()
        known = self._codes[analysis.language]
        for word, reading in zip(analysis.words, analysis.readings, strict=True):
            if word not in known:
                known[word] = self._code(facts_of(word, reading), analysis.language)
                self._cached += 1

    def _code(self, word: Facts, language: str) -> int:
        is_english_text = language == ENGLISH
        flags = PRAISES if word.valence > 0 else BLAMES if word.valence < 0 else 0
        flags |= CAPITALISED * (word.text[:1].isupper() and not word.text.isupper()) | NAMED * word.is_name
        negates = _NEGATOR_FLAGS.get(word.role, 0)
        thing = self._things.of(word, is_english_text) if word.is_latin or word.is_native else None
        if thing is None:
            name, kind = _unlisted_name(word), Kind.NEGATOR if negates else _unlisted_kind(word)
            if kind == Kind.NOUN and not vague_nouns(language).isdisjoint((word.spelling.norm, word.lemma)):
                kind = Kind.VAGUE
            flags |= UNSURE * (not is_english_text and not word.is_english and (word.is_latin or not word.is_listed))
        else:
            name, kind = thing.gloss.removeprefix(NOT) or _unlisted_name(word), thing.kind
            flags |= NEGATED * (thing.gloss.startswith(NOT) or bool(negates)) | BLAMES * (kind == Kind.PROBLEM)
        if kind == Kind.NEGATOR:
            flags |= NEGATES_ON if is_english_text or not negates else negates
        return self.number(name) << CONCEPT_SHIFT | flags | kind


def _unlisted_name(word: Facts) -> str:
    """Loose spellings join scripts, but short ones collide."""
    spelling = word.spelling
    if word.lemma and word.lemma != spelling.norm:
        spelling = spellings_of([word.lemma])[0]
    elif spelling.norm.endswith("'s") and len(spelling.norm) > SHORTEST_NOUN:
        spelling = spellings_of([spelling.norm.removesuffix("'s")])[0]
    elif word.is_latin and word.tag in ("NOUN", "VERB") and not word.lemma and not spelling.norm.endswith("ss"):
        spelling = spellings_of([[*english_stems(spelling.norm)][:2][-1]])[0]
    return UNLISTED + (spelling.loose if len(spelling.loose) >= SHORTEST_LOOSE else spelling.norm)


def _unlisted_kind(word: Facts) -> Kind:
    if word.ends_clause:
        return Kind.BREAK
    if word.role or not (word.is_latin or word.is_native):
        return Kind.FILLER
    if word.tag == "ADJ" and word.is_english and MILDEST_VERDICT <= word.valence < 0:
        return Kind.STATE
    if word.valence:
        return Kind.FILLER
    if word.tag == "VERB":
        return Kind.VERB if word.is_english else Kind.FILLER
    shortest = SHORTEST_NOUN if word.is_listed else SHORTEST_UNKNOWN
    return Kind.NOUN if word.tag in ("NOUN", "PROPN", "") and len(word.spelling.norm) >= shortest else Kind.FILLER
