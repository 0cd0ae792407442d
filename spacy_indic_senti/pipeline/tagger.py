"""`indic_tagger`: parts of speech from word lists, endings and neighbours."""

from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.scorer import Scorer as SpacyScorer
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from .. import formats
from ..engine.analysis import Analysis
from ..engine.docs import write_tags
from ..engine.tags import TagDictionary, Tagger
from ..lexicon.conllu import read_conllu
from .base import EnginePipe, Scorer
from .saving import SavedAsJson

SCORER = "spacy_indic_senti.tagger_scorer.v1"


@Language.factory(
    "indic_tagger",
    assigns=["token.pos"],
    default_config={"overwrite": False, "scorer": {"@scorers": SCORER}},
    default_score_weights={"pos_acc": None},
)
def make_tagger(nlp: Language, name: str, overwrite: bool, scorer: Scorer | None) -> "DictionaryTagger":
    return DictionaryTagger(nlp, name, overwrite, scorer)


class DictionaryTagger(SavedAsJson, EnginePipe):
    format = formats.TAGGER_STATE
    decides = False

    def __init__(self, nlp: Language, name: str, overwrite: bool, scorer: Scorer | None) -> None:
        self.join(nlp, name, scorer)
        self.overwrite = overwrite
        self._tagger = Tagger(TagDictionary())

    @property
    def dictionary(self) -> TagDictionary:
        """What `initialize` learned."""
        return self._tagger.learned

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        conllu: str | Path | None = None,
    ) -> None:
        """Learn from a CoNLL-U file, or else from any tags in the examples. What is learned wins over our lists."""
        if conllu is not None:
            tagged = list(chain.from_iterable(read_conllu(conllu)))
            if not tagged:
                raise ValueError(f"{conllu} holds no tagged words.")
        else:
            references = (example.reference for example in get_examples()) if get_examples else ()
            tagged = [
                (token.text, token.pos_)
                for doc in references
                if doc.has_annotation("POS")
                for token in doc
                if token.pos
            ]
        if tagged:
            self._tagger = Tagger(TagDictionary.learn(tagged))

    def write(self, doc: Doc, analysis: Analysis) -> None:
        tags = self._tagger.tags(analysis.words, analysis.read(), analysis.language)
        write_tags(doc, analysis, tags, self.overwrite)

    def get_state(self) -> dict[str, Any]:
        return {"words": self.dictionary.words, "endings": self.dictionary.endings}

    def set_state(self, state: dict[str, Any]) -> None:
        self._tagger = Tagger(TagDictionary(state["words"], state["endings"]))


def score_tags(examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
    return SpacyScorer.score_token_attr(examples, "pos", **settings)


@registry.scorers(SCORER)
def make_tagger_scorer() -> Scorer:
    return score_tags
