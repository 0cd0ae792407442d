"""All that topics ask of the engine: a text's words, and what the lists say of each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spacy.language import Language

from ...engine.analysis import Analysis
from ...engine.index import listing_of
from ...engine.words import LATIN, NATIVE, PAUSE, STOP, Word
from ...pipeline.answers import analyses_of

_CLAUSE_ROLES = frozenset(("contrast", "concession", "conditional", "boundary", "and"))


class Spelling(NamedTuple):
    norm: str
    loose: str
    key: str


class Facts(NamedTuple):
    text: str
    spelling: Spelling
    is_latin: bool = False
    is_native: bool = False
    ends_clause: bool = False
    tag: str = ""
    lemma: str = ""
    is_listed: bool = False
    is_english: bool = False
    is_name: bool = False
    valence: float = 0.0
    role: str = ""


Analysed = Analysis


def analyse(nlp: Language, texts: Sequence[str]) -> Sequence[Analysed]:
    return analyses_of(nlp, texts)


def facts_of(word: Any, reading: Any) -> Facts:
    return Facts(
        word.text,
        Spelling(word.norm, word.loose, word.key),
        word.kind == LATIN,
        word.kind == NATIVE,
        word.kind in (STOP, PAUSE) or reading.role in _CLAUSE_ROLES,
        reading.tag,
        "",
        bool(reading.side and word.kind == LATIN),
        word.kind == LATIN and word.norm in listing_of("en").exact,
        False,
        reading.entry.valence if reading.entry else 0.0,
        reading.role,
    )


def spellings_of(words: Sequence[str]) -> list[Spelling]:
    return [Spelling(word.norm, word.loose, word.key) for word in map(Word, words)]
