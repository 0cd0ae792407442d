"""All that topics ask of the engine: a text's words, and what the lists say of each."""

from collections.abc import Sequence
from typing import NamedTuple

from spacy.language import Language

from ...engine.analysis import Analysis
from ...engine.index import listing_of
from ...engine.words import LATIN, NATIVE, PAUSE, STOP, UNSURE, Reading, Word
from ...lang import ENGLISH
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
    is_english: bool = False
    is_name: bool = False
    valence: float = 0.0
    role: str = ""
    is_guessed: bool = False
    """Whether a romanised word got its lemma by sound, which may mislead."""

    @property
    def is_listed(self) -> bool:
        return bool(self.lemma)


def analyse(nlp: Language, texts: Sequence[str]) -> Sequence[Analysis]:
    return analyses_of(nlp, texts)


def facts_of(word: Word, reading: Reading) -> Facts:
    english = listing_of(ENGLISH).exact
    return Facts(
        word.text,
        Spelling(word.norm, word.loose, word.key),
        word.kind == LATIN,
        word.kind == NATIVE,
        word.kind in (STOP, PAUSE) or reading.role in _CLAUSE_ROLES,
        reading.tag,
        reading.lemma,
        word.kind == LATIN and (word.norm in english or reading.lemma in english),
        reading.is_name or reading.tag == "PROPN",
        reading.entry.valence if reading.entry else 0.0,
        reading.role,
        word.kind == LATIN and reading.side == UNSURE,
    )


def spellings_of(words: Sequence[str]) -> list[Spelling]:
    return [Spelling(word.norm, word.loose, word.key) for word in map(Word, words)]
