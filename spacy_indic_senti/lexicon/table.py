"""Entries filed by the norms of their words, for combining lexicons and for exact look-up."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from statistics import fmean

from ..engine.phrases import phrase_words
from ..lang import READABLE
from .entries import ANY_TAG, Entry, bundled_entries

Key = tuple[str, ...]
EntryTable = dict[Key, list[Entry]]


def key_of(spelling: str) -> Key:
    """Equal for spellings that running text does not tell apart, such as `Time-pass` and `time pass`."""
    return tuple("|".join(choices) for choices in phrase_words(spelling)) or (spelling,)


def by_word(entries: Iterable[Entry]) -> EntryTable:
    table: EntryTable = {}
    for entry in entries:
        table.setdefault(key_of(entry.lemma), []).append(entry)
    return table


def combined(earlier: Iterable[Entry], later: Iterable[Entry]) -> list[Entry]:
    """All that the later lexicon says of a word replaces all that the earlier one says."""
    replacing = by_word(later)
    kept = [entry for entry in earlier if key_of(entry.lemma) not in replacing]
    return kept + [entry for senses in replacing.values() for entry in senses]


def one_per_word(entries: Iterable[Entry]) -> list[Entry]:
    """A word listed under several tags, or as both positive and negative, gets the mean of its scores."""
    return [senses[0] if len(senses) == 1 else _merged(senses) for senses in by_word(entries).values()]


def _merged(senses: Sequence[Entry]) -> Entry:
    return senses[0]._replace(
        valence=round(fmean(entry.valence for entry in senses), 4),
        tag=senses[0].tag if len({entry.tag for entry in senses}) == 1 else ANY_TAG,
        spellings=tuple(spelling for entry in senses for spelling in entry.spellings),
    )


def by_spelling(entries: Sequence[Entry]) -> EntryTable:
    """Entries under every spelling that they list. No entry loses its own name to another's variant."""
    lemmas: EntryTable = {}
    variants: EntryTable = {}
    for entry in entries:
        for table, spellings in ((lemmas, [entry.lemma]), (variants, entry.spellings)):
            for key in {key for spelling in spellings for key in product(*phrase_words(spelling))}:
                table.setdefault(key, []).append(entry)
    return variants | lemmas


@cache
def bundled_table(language: str) -> EntryTable:
    return by_spelling(bundled_entries(language)) if language in READABLE else {}
