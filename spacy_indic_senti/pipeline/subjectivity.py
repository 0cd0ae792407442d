"""`indic_subjectivity`: how much of a text is opinion, and a filter for the sentences that are not."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import registry

from .. import formats
from ..engine.analysis import Analysis
from ..engine.subjectivity import SUBJECTIVE_THRESHOLD, find_clues, objective_sentences, subjectivity_of
from ..labels import NEUTRAL
from ..lexicon.files import read_words
from ..papers.methods import TELUGU_NEUTRAL_LIST, clues_by_neutral_list, neutral_words
from . import store
from .base import EnginePipe, Extension, Scorer, claim
from .saving import SavedAsJson
from .scoring import gold_sentiment
from .store import RULES, SUBJECTIVITY
from .verdicts import write_rules

SCORER = "spacy_indic_senti.subjectivity_scorer.v1"
CLUES_METHOD = "clues"
METHODS = (CLUES_METHOD, TELUGU_NEUTRAL_LIST)


def get_subjectivity(piece: Doc | Span) -> float | None:
    part = store.get(piece.doc, SUBJECTIVITY)
    if part is None:
        return None
    start, end = part.stored_range(piece)
    return subjectivity_of(clue for clue in part.value[0] if start <= clue[0] < end)


def get_is_subjective(piece: Doc | Span) -> bool | None:
    part, subjectivity = store.get(piece.doc, SUBJECTIVITY), get_subjectivity(piece)
    return None if part is None or subjectivity is None else subjectivity >= part.value[1]


EXTENSIONS: list[Extension] = [
    *((owner, "subjectivity", get_subjectivity) for owner in (Doc, Span)),
    *((owner, "is_subjective", get_is_subjective) for owner in (Doc, Span)),
]


@Language.factory(
    "indic_subjectivity",
    assigns=[f"{owner.__name__.lower()}._.{name}" for owner, name, _ in EXTENSIONS],
    default_config={
        "method": CLUES_METHOD,
        "filter": False,
        "threshold": SUBJECTIVE_THRESHOLD,
        "prefix": "",
        "scorer": {"@scorers": SCORER},
    },
    default_score_weights={"subjectivity_acc": None},
)
def make_subjectivity(
    nlp: Language, name: str, method: str, filter: bool, threshold: float, prefix: str, scorer: Scorer | None
) -> "Subjectivity":
    return Subjectivity(nlp, name, filter, threshold, prefix, scorer, method)


class Subjectivity(SavedAsJson, EnginePipe):
    format = formats.SUBJECTIVITY_STATE

    def __init__(
        self,
        nlp: Language,
        name: str,
        filter: bool,
        threshold: float,
        prefix: str,
        scorer: Scorer | None,
        method: str = CLUES_METHOD,
    ) -> None:
        self.join(nlp, name, scorer)
        if method not in METHODS:
            raise ValueError(f"There is no subjectivity method {method!r}. Choose from {', '.join(METHODS)}.")
        if not 0 < threshold <= 1:
            raise ValueError(f"threshold must be above 0 and at most 1, not {threshold}.")
        self.method = method
        self.filter = self.decides = filter
        self.threshold = threshold
        self.neutral: set[str] = set()
        claim(EXTENSIONS, prefix)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        words: dict[str, float] | str | Path | list[dict[str, float] | str | Path] | None = None,
    ) -> None:
        """The neutral list is the words that score 0 in these lexicons."""
        if words is not None:
            if self.method != TELUGU_NEUTRAL_LIST:
                raise ValueError(f"Only the method {TELUGU_NEUTRAL_LIST} reads `words`. Give them to indic_lexicon.")
            self.neutral = neutral_words(read_words(words, self.pipeline_language))
        self._require_list()

    def _require_list(self) -> None:
        if self.method == TELUGU_NEUTRAL_LIST and not self.neutral:
            raise ValueError(
                f"{TELUGU_NEUTRAL_LIST} needs a neutral list, and none is bundled. Initialize {self.name} with "
                "`words`: an Indian SentiWordNet folder, or a lexicon in which some words score 0."
            )

    def get_state(self) -> dict[str, Any]:
        return {"neutral": sorted(self.neutral)}

    def set_state(self, state: dict[str, Any]) -> None:
        self.neutral = set(state["neutral"])

    def analyse(self, analysis: Analysis) -> None:
        if self.method == TELUGU_NEUTRAL_LIST:
            self._require_list()
            analysis.clues = clues_by_neutral_list(analysis.words, self.neutral)
        else:
            analysis.clues = find_clues(analysis)
        analysis.muted = objective_sentences(analysis, analysis.clues, self.threshold) if self.filter else ()
        if analysis.muted:
            analysis.restore(analysis.findings, analysis.threshold, analysis.is_covered)

    def write(self, doc: Doc, analysis: Analysis) -> None:
        store.put(analysis.record, SUBJECTIVITY, (tuple(analysis.clues), self.threshold, analysis.muted))
        if analysis.muted and RULES in analysis.record:
            write_rules(analysis)


def score_subjectivity(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    """A text labelled neutral counts as objective, and any other as subjective."""
    pairs = ((gold_sentiment(example.reference), get_is_subjective(example.predicted)) for example in examples)
    right = [(gold != NEUTRAL) == guess for gold, guess in pairs if gold]
    return {"subjectivity_acc": sum(right) / len(right) if right else None}


@registry.scorers(SCORER)
def make_subjectivity_scorer() -> Scorer:
    return score_subjectivity
