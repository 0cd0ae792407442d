"""All that topics ask of the engine: a text's words, and what the lists say of each."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from spacy.language import Language

from ...lang import READABLE
from ...lexicon.reader import bundled_reader
from ...models.language import detect
from ...pipeline.default import blank
from ...text.batch import Batch
from ...text.words import LATIN, NATIVE, PAUSE, STOP, new_words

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


class Analysed:
    def __init__(self, language: str, words: Any) -> None:
        self.language, self.words = language, words

    @cached_property
    def readings(self) -> Any:
        return bundled_reader(self.language if self.language in READABLE else "en")(self.words)


@cache
def _tokenizer() -> Any:
    return blank().tokenizer


def analyse(nlp: Language, texts: Sequence[str]) -> Sequence[Analysed]:
    batch = Batch.of_tokens([_tokenizer().split.tokens(text) for text in texts])
    return list(map(Analysed, detect(batch, None), batch.texts))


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
        word.kind == LATIN and word.norm in bundled_reader("en").index.exact,
        False,
        reading.entry.valence if reading.entry else 0.0,
        reading.role,
    )


def spellings_of(words: Sequence[str]) -> list[Spelling]:
    return [Spelling(word.norm, word.loose, word.key) for word in new_words(words)]
