"""`lang/things.tsv`: what reviews speak of, under one English name whatever the language and spelling."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from ...engine.terms import NEVER
from ...lang import FOLDER, READABLE, read_list, spellings
from .words import Facts, Spelling, spellings_of

NOT = "not "

SHORTEST_STEM = 3
SHORTEST_LATIN_STEM = 4
SHORTEST_LOOSE = 5
SHORTEST_KEY = 4
SHORTEST_MISSPELT = 6

_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("'s", "")),
    *(("ied", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")),
)
_NOUN_TAGS = frozenset(("NOUN", "PROPN", "X", ""))
# Nouns of the south drop these before a suffix: பணம், பணத்தை.
_FINAL_SIGNS = ("்", "ு", "్", "ు", "್", "ು", "്")
_FINAL_NASALS = ("ம்", "ം", "ం")


class Kind(IntEnum):
    """What a word can be to a topic. docs/topics.md describes those that the list uses."""

    FILLER = 0
    BREAK = 1
    NEGATOR = 2
    POINTER = 3
    CUE = 4
    VAGUE = 5
    SUBJECT = 6
    STATE = 7
    HELPER = 8
    EVENT = 9
    VERB = 10
    NOUN = 11
    GOODS = 12
    THING = 13
    PROBLEM = 14


class Thing(NamedTuple):
    gloss: str
    """Empty for words that share only their kind."""
    kind: Kind


def english_stems(form: str) -> Iterator[str]:
    """The form, then each word of which it may be a plural or a participle."""
    yield form
    for ending, tail in _ENDINGS:
        if form.endswith(ending) and len(stem := form.removesuffix(ending)) >= SHORTEST_STEM:
            yield stem + tail
            if len(ending) > 1 and stem[-1] == stem[-2]:
                yield stem[:-1]


def _native_stem(norm: str) -> str:
    if norm.endswith(_FINAL_NASALS):
        return norm[: -len(next(filter(norm.endswith, _FINAL_NASALS)))]
    return norm[:-1] if norm.endswith(_FINAL_SIGNS) else norm


class Things:
    def __init__(self) -> None:
        self.phrases: dict[tuple[str, ...], Thing] = {}
        self._english: dict[str, Thing] = {}
        self._indic: dict[str, Thing] = {}
        self._loose: dict[str, Thing] = {}
        self._keys: dict[str, Thing] = {}
        self._stems: dict[str, Thing] = {}
        for line in (FOLDER / "things.tsv").read_text(encoding="utf-8").splitlines()[1:]:
            gloss, kind, *cells = (line + "\t\t").split("\t")[:5]
            english, native, romanised = (list(filter(None, cell.split(","))) for cell in cells)
            thing = Thing(gloss, Kind[kind.upper()])
            self.phrases |= {tuple(phrase.split()): thing for phrase in english if " " in phrase}
            for spelling in spellings_of([word for word in english if " " not in word]):
                self._add(self._english, spelling, thing)
            for spelling in spellings_of(native + romanised):
                self._add(self._indic, spelling, thing)

    def _add(self, exact: dict[str, Thing], spelling: Spelling, thing: Thing) -> None:
        norm, loose, key = spelling
        exact[norm] = thing
        if len(loose) >= SHORTEST_LOOSE:
            self._loose.setdefault(loose, thing)
        if exact is self._english and len(key) >= SHORTEST_KEY and len(norm) >= SHORTEST_MISSPELT:
            self._keys.setdefault(key, thing)
        if thing.kind >= Kind.VAGUE and thing.kind not in (Kind.STATE, Kind.HELPER):
            if not norm.isascii():
                self._stems |= {stem: thing for stem in (norm, _native_stem(norm)) if len(stem) > SHORTEST_STEM}
            elif len(norm) >= SHORTEST_LATIN_STEM:
                self._stems[norm] = thing

    def is_english(self, word: str) -> bool:
        return any(stem in self._english for stem in english_stems(word))

    def of(self, word: Facts, is_english_text: bool) -> Thing | None:
        """Exact spellings first. Only a word that no list explains is matched by its sound or its stem."""
        norm, loose, key = word.spelling
        exact = self._indic.get(norm) if not (is_english_text and word.is_latin and word.is_english) else None
        if word.is_latin and (is_english_text or not exact):
            exact = next(filter(None, map(self._english.get, english_stems(norm))), exact)
        if found := exact or (None if word.is_guessed else self._indic.get(word.lemma)):
            return found
        if word.is_english or word.role or (word.is_listed and word.tag not in _NOUN_TAGS):
            return None
        if found := self._loose.get(loose):
            return found
        is_known = word.is_listed and not word.is_guessed
        if is_known and word.is_latin:
            return None
        if len(loose) >= SHORTEST_MISSPELT and (found := self._keys.get(key)):
            return found
        if is_known or (is_english_text and word.is_latin):
            return None
        return next(filter(None, (self._stems.get(norm[:end]) for end in range(len(norm) - 1, 0, -1))), None)


@cache
def vague_nouns(language: str) -> frozenset[str]:
    """The norms of a language's nouns that are no aspects, and so no topics: `brother`, `manner`."""
    rows = read_list(language, "aspect_roles") if language in READABLE else []
    listed = [spelling for word, role, cell in rows if role == NEVER for spelling in spellings(word, cell)]
    return frozenset(spelling.norm for spelling in spellings_of(listed))


@cache
def bundled_things() -> Things:
    return Things()
