"""Phrases, filed under their first word."""

import re
from collections.abc import Callable, Iterable

from .morphology import Grammar, Morphology
from .scripts import NATIVE_LETTERS
from .senses import ANY_TAG, Sense
from .spelling import is_vowel, loose_of, norm, sound_of
from .splitter import pieces

STRICT_MARK = "="
STEM_MARK = "-"
CLIPPED_MARK = "~"

_is_words = re.compile(f"(?:[a-z{NATIVE_LETTERS}]+[|])*(?:[a-z]+|[{NATIVE_LETTERS}]+)").fullmatch


class Phrase:
    def __init__(self, words: tuple[frozenset[str], ...], sense: Sense) -> None:
        self.words = words
        """The forms that each word may take."""
        self.sense = sense


class Followers:
    """The phrases that may start at a word."""

    def __init__(self, phrases: list[Phrase]) -> None:
        self._phrases = phrases
        self.seconds: set[str] = set()
        for phrase in phrases:
            self.seconds.update(phrase.words[1])
        self._by_second: dict[str, list[Phrase]] = {}

    def going_on_with(self, form: str) -> list[Phrase]:
        phrases = self._by_second.get(form)
        if phrases is None:
            phrases = self._by_second[form] = [phrase for phrase in self._phrases if form in phrase.words[1]]
        return phrases


def _choices(chunk: str) -> list[list[str]]:
    """The choices for each word of a run without spaces, cut as running text is. Hyphens don't count."""
    if _is_words(chunk):
        return [chunk.split("|")]
    if "|" in chunk.strip("|"):
        return [[choice.strip("-") for choice in chunk.split("|") if choice.strip("-")]]
    return [[piece.removeprefix("#") or piece] for piece in pieces(chunk) if piece != "-"]


def phrase_words(text: str) -> list[list[str]]:
    return [list(map(norm, choices)) for chunk in text.split() for choices in _choices(chunk)]


class Phrases:
    """Romanised words are filed by loose spelling, and native ones by sound."""

    def __init__(
        self, listed: Iterable[tuple[str, Sense]], grammar: Grammar, is_strict: Callable[[str, str], bool]
    ) -> None:
        """`is_strict` picks, by norm and loose spelling, the romanised words that match only as they are spelt."""
        self.by_first: dict[str, list[Phrase]] = {}
        self.forms: set[str] = set()
        as_listed: dict[str, tuple[frozenset[str], ...]] = {}
        inflected: dict[str, tuple[frozenset[str], ...]] = {}
        for text, sense in listed:
            chunks = as_listed if sense.role else inflected  # cues don't inflect
            words: tuple[frozenset[str], ...] = ()
            for chunk in text.split():
                if chunk not in chunks:
                    chunks[chunk] = self._read_chunk(chunk, chunks is inflected, grammar, is_strict)
                words += chunks[chunk]
            if len(words) > 1:
                phrase = Phrase(words, sense)
                for first in words[0]:
                    self.by_first.setdefault(first, []).append(phrase)
        self.stems = {form[:-1] for form in self.forms if form[-1:] in (STEM_MARK, CLIPPED_MARK)}

    def _read_chunk(
        self, chunk: str, inflects: bool, grammar: Grammar, is_strict: Callable[[str, str], bool]
    ) -> tuple[frozenset[str], ...]:
        """The forms of each of its words."""
        words = []
        for choices in _choices(chunk):
            wholes, stems = [], []
            for choice in choices:
                word = norm(choice)
                form = loose_of(word, word) if word.isascii() else sound_of(word)
                if word.isascii() and is_strict(word, form):
                    wholes.append(word + STRICT_MARK)
                    stems += _english_forms(word) if grammar.is_english else []
                else:
                    wholes.append(form)
                    stems += _stems(form, grammar.loose if word.isascii() else grammar.sound)
            words.append(frozenset(wholes + stems if inflects else wholes))
            self.forms.update(wholes, stems)
        return tuple(words)


def _english_forms(word: str) -> list[str]:
    """English words differ by a letter or two, so in a phrase each matches only as it is spelt or inflected."""
    if len(word) < 3:
        return []
    stem = word.removesuffix("e")
    forms = [word + "s", stem + "es", stem + "ed", stem + "ing", word + word[-1] + "ed", word + word[-1] + "ing"]
    if word.endswith("y"):
        forms += [word[:-1] + "ies", word[:-1] + "ied"]
    return [form + STRICT_MARK for form in forms]


def _stems(form: str, morphology: Morphology) -> list[str]:
    """A form's stems (`kar-`), and its stems for suffixes that start with a vowel (`acch~`)."""
    stems = []
    for stem in [form, *morphology.bare_stems(form, ANY_TAG)]:
        if len(stem) > 1:
            stems.append(stem + STEM_MARK)
        if len(stem) > 2:
            stems.append(stem)
        if len(stem) > 3 and is_vowel(stem[-1]):
            stems.append(stem[:-1] + CLIPPED_MARK)
    return stems
