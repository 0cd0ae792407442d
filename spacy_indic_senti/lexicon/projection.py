"""Carries an English lexicon into one of our languages through a dictionary (Algorithms 2 and 3 of Piryani et al.)."""

import re
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from ..engine.scripts import NATIVE_LETTERS
from .entries import ANY_TAG, Entry
from .table import Key, by_word, key_of
from .tagsets import as_tag

_has_native = re.compile(f"[{NATIVE_LETTERS}]").search
_has_latin = re.compile("[A-Za-z]").search
_ASIDES = re.compile(r"\([^()]*\)|[\u200b\ufeff\"]")
_BETWEEN_MEANINGS = re.compile("[,;/|।]")

Rows = Sequence[Sequence[str]]


class Translation(NamedTuple):
    word: str
    meaning: str
    """In English."""
    tag: str = ANY_TAG


def _column(rows: Rows, test: Callable[[str], object]) -> int | None:
    """The first column in which most filled cells pass the test."""
    for place, cells in enumerate(zip(*rows, strict=True)):
        filled = [cell for cell in cells if cell.strip()]
        if filled and 2 * sum(bool(test(cell)) for cell in filled) >= len(filled):
            return place
    return None


def _meanings(cell: str) -> list[str]:
    return [" ".join(part.split()) for part in _BETWEEN_MEANINGS.split(_ASIDES.sub("", cell)) if part.strip()]


def _tagged_words(rows: Rows, name: str) -> list[list[tuple[str, str]]]:
    """The words in an Indian script of each row, with the row's tag."""
    words, tags = _column(rows, _has_native), _column(rows, as_tag)
    if words is None:
        raise ValueError(f"{name} has no column of words in an Indian script.")
    row_tags = [ANY_TAG if tags is None else as_tag(row[tags]) or ANY_TAG for row in rows]
    return [
        [(word, tag) for word in _meanings(row[words]) if _has_native(word)]
        for row, tag in zip(rows, row_tags, strict=True)
    ]


def translations_in(rows: Rows, name: str) -> list[Translation]:
    """A dictionary's pairs. Scripts tell its columns apart, so it may run in either direction."""
    english = _column(rows, lambda cell: _has_latin(cell) and not _has_native(cell) and not as_tag(cell))
    if english is None:
        raise ValueError(f"{name} has no column of English words. A dictionary has them beside their translations.")
    return [
        Translation(word, meaning.lower().removeprefix("to "), tag)
        for row, words in zip(rows, _tagged_words(rows, name), strict=True)
        for word, tag in words
        for meaning in _meanings(row[english])
    ]


def only_headwords(translations: Iterable[Translation], rows: Rows, name: str) -> list[Translation]:
    """The translations of the words that a monolingual dictionary lists, under the tags that it gives them."""
    tags: dict[Key, dict[str, None]] = {}
    for words in _tagged_words(rows, name):
        for word, tag in words:
            tags.setdefault(key_of(word), {})[tag] = None
    return [
        pair if tag == ANY_TAG else pair._replace(tag=tag)
        for pair in translations
        for tag in tags.get(key_of(pair.word), ())
    ]


def project(english: Iterable[Entry], translations: Iterable[Translation]) -> list[Entry]:
    """Each word gets the mean score of its meanings that have one. Where both sides have tags, they must agree."""
    senses = by_word(english)
    found: dict[tuple[Key, str], tuple[str, dict[str, float]]] = {}
    for word, meaning, tag in translations:
        fitting = [
            entry for entry in senses.get(key_of(meaning), ()) if tag == entry.tag or ANY_TAG in (tag, entry.tag)
        ]
        if fitting and (score := fmean(entry.valence for entry in fitting)):
            found.setdefault((key_of(word), tag), (word, {}))[1][meaning] = score
    entries = [
        Entry(word, round(fmean(scores.values()), 4), tag, gloss=", ".join(scores), is_own=True)
        for (_, tag), (word, scores) in found.items()
    ]
    return [entry for entry in entries if entry.valence]
