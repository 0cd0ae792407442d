"""The spaCy tokenizer."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import registry

from ..engine.attributes import getters_for
from ..engine.docs import make_doc
from ..engine.engine import Engine
from ..engine.splitter import Splitter, splitter_for
from .analyses import OF_DOCS
from .saving import naming_damage

TOKENIZER = "spacy_indic_senti.Tokenizer.v1"


class Tokenizer:
    def __init__(self, nlp: Language) -> None:
        self.vocab = nlp.vocab
        self.engine = Engine(splitter_for(nlp.lang or "xx"))
        self.vocab.lex_attr_getters.update(getters_for(nlp.lang or "xx"))  # type: ignore[attr-defined]

    def __call__(self, text: str) -> Doc:
        analysis = self.engine.analyse(text)
        doc = make_doc(self.vocab, analysis, self.engine.splitter)
        OF_DOCS[doc] = analysis
        return doc

    def pipe(self, texts: Iterable[str], batch_size: int = 1000) -> Iterator[Doc]:
        return map(self, texts)

    @property
    def abbreviations(self) -> frozenset[str]:
        return self.engine.splitter.abbreviations

    def set_abbreviations(self, abbreviations: Iterable[str]) -> None:
        self.engine = Engine(Splitter(abbreviations))

    def add_abbreviations(self, abbreviations: Iterable[str]) -> None:
        """Keep these whole, full stop included. They are saved with the pipeline."""
        self.set_abbreviations([*self.abbreviations, *abbreviations])

    def to_bytes(self, **_: Any) -> bytes:
        return srsly.json_dumps({"abbreviations": sorted(self.abbreviations)}).encode()

    def from_bytes(self, data: bytes, **_: Any) -> Self:
        self.set_abbreviations(srsly.json_loads(data)["abbreviations"])
        return self

    def to_disk(self, path: str | Path, **_: Any) -> None:
        Path(path).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, **_: Any) -> Self:
        with naming_damage(Path(path)):
            return self.from_bytes(Path(path).read_bytes())


@registry.tokenizers(TOKENIZER)
def create_tokenizer() -> Callable[[Language], Tokenizer]:
    return Tokenizer
