"""Lexicon entries, bundled and the user's own."""

from collections.abc import Mapping
from numbers import Real

from ..engine.senses import ANY_TAG, Entry, bundled_entries

__all__ = ["ANY_TAG", "Entry", "bundled_entries", "own_entries"]


def own_entries(words: Mapping[str, float]) -> list[Entry]:
    for word, valence in words.items():
        if not isinstance(word, str) or not word.strip():
            raise ValueError(f"Own words must be text and not empty, but one is {word!r}.")
        if isinstance(valence, bool) or not isinstance(valence, Real) or not -1 <= float(valence) <= 1:
            raise ValueError(f"The score of {word!r} must be a number from -1 to 1, not {valence!r}.")
    return [Entry(word.strip(), float(valence), is_own=True) for word, valence in words.items()]
