"""`indic_language`: which language a text is in."""

from collections.abc import Iterable
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..engine.analysis import Analysis
from ..lang import UNKNOWN, check_language
from ..models.language import bundled_detector
from . import store
from .base import EnginePipe, Scorer, claim
from .store import LANGUAGE

SCORER = "spacy_indic_senti.language_scorer.v1"


def get_language(doc: Doc) -> str | None:
    part = store.get(doc, LANGUAGE)
    return part.value if part else None


def set_language(doc: Doc, code: str) -> None:
    value = code if code == UNKNOWN else check_language(code)
    store.put(store.new_record(doc, store.record_of(doc), store.text_length(doc), (0, b"")), LANGUAGE, value)


def claim_language(prefix: str) -> None:
    # The name carries our prefix already, so it only moves aside for a different one.
    claim([(Doc, "indic_lang", get_language)], "" if prefix == "indic_" else prefix, set_language)


@Language.factory(
    "indic_language",
    assigns=["doc._.indic_lang"],
    default_config={"lang": None, "overwrite": False, "prefix": "", "scorer": {"@scorers": SCORER}},
    default_score_weights={"indic_lang_acc": None},
)
def make_language(
    nlp: Language, name: str, lang: str | None, overwrite: bool, prefix: str, scorer: Scorer | None
) -> "LanguageDetector":
    return LanguageDetector(nlp, name, lang, overwrite, prefix, scorer)


class LanguageDetector(EnginePipe):
    needs_language = False

    def __init__(
        self, nlp: Language, name: str, lang: str | None, overwrite: bool, prefix: str, scorer: Scorer | None
    ) -> None:
        self.join(nlp, name, scorer)
        self.lang = None if lang is None else check_language(lang)
        self.overwrite = overwrite
        claim_language(prefix)

    def analyse(self, analysis: Analysis) -> None:
        if self.overwrite or not analysis.is_language_given:
            analysis.assumed = ""
            bundled_detector().detect(analysis, self.lang)
            analysis.is_language_given = True

    def write(self, doc: Doc, analysis: Analysis) -> None:
        store.put(analysis.record, LANGUAGE, analysis.language)


def score_language(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    pairs = ((get_language(example.reference), get_language(example.predicted)) for example in examples)
    right = [gold == guess for gold, guess in pairs if gold]
    return {"indic_lang_acc": sum(right) / len(right) if right else None}


@registry.scorers(SCORER)
def make_language_scorer() -> Scorer:
    return score_language
