"""`indic_aspects`: what each opinion is about."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import registry

from .. import formats
from ..engine.analysis import Analysis
from ..engine.aspects import NO_OPINION, AspectFinder, Found, bundled_finder
from ..engine.findings import NEUTRAL_THRESHOLD, sentiment_of
from ..engine.terms import Term
from ..labels import as_sentiment
from ..lexicon.own_aspects import Aspects, read_aspects
from . import store
from .base import EnginePipe, Extension, Scorer, claim
from .saving import SavedAsJson
from .store import ASPECTS
from .verdicts import verdict_of

SCORER = "spacy_indic_senti.aspects_scorer.v1"
SPANS_KEY = "aspects"


class Aspect(NamedTuple):
    term: Span
    opinion: Span | None
    category: str | None
    polarity: float
    sentiment: str
    negated: bool


def _aspect(span: Callable[[int, int], Span], row: Found, threshold: float) -> Aspect:
    start, end, opinion_start, opinion_end, category, polarity, negated = row
    opinion = None if opinion_start == NO_OPINION else span(opinion_start, opinion_end)
    return Aspect(span(start, end), opinion, category, polarity, sentiment_of(polarity, threshold), negated)


def get_aspects(piece: Doc | Span) -> list[Aspect] | None:
    """In the order of the text. An aspect belongs to the Span that holds the first token of its term."""
    part = store.get(piece.doc, ASPECTS)
    if part is None:
        return None
    rows, threshold = part.value
    low, high = (bisect_left(rows, edge, key=itemgetter(0)) for edge in part.stored_range(piece))
    return [_aspect(part.span, row, threshold) for row in rows[low:high]]


EXTENSIONS: list[Extension] = [(owner, "aspects", get_aspects) for owner in (Doc, Span)]


@Language.factory(
    "indic_aspects",
    assigns=["doc._.aspects", "span._.aspects"],
    default_config={"neutral_threshold": NEUTRAL_THRESHOLD, "prefix": "", "scorer": {"@scorers": SCORER}},
    default_score_weights={"aspects_p": None, "aspects_r": None, "aspects_f": None, "aspects_sentiment_acc": None},
)
def make_aspects(
    nlp: Language, name: str, neutral_threshold: float, prefix: str, scorer: Scorer | None
) -> "AspectExtractor":
    return AspectExtractor(nlp, name, neutral_threshold, prefix, scorer)


class AspectExtractor(SavedAsJson, EnginePipe):
    format = formats.ASPECTS_STATE

    def __init__(self, nlp: Language, name: str, neutral_threshold: float, prefix: str, scorer: Scorer | None) -> None:
        self.join(nlp, name, scorer)
        if not 0 <= neutral_threshold < 1:
            raise ValueError(f"neutral_threshold must be at least 0 and below 1, not {neutral_threshold}.")
        self.neutral_threshold = neutral_threshold
        self._finder = bundled_finder()
        claim(EXTENSIONS, prefix)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        aspects: dict[str, str | list[str]] | str | Path | None = None,
    ) -> None:
        if aspects is not None:
            self.add_aspects(aspects)

    def add_aspects(self, aspects: Aspects) -> None:
        """Add `{category: [terms]}`, `{term: category}`, or a file of terms and categories. The latest wins."""
        added = read_aspects(aspects)
        replaced = {term.text for term in added}
        self._finder = AspectFinder([*(term for term in self._finder.own if term.text not in replaced), *added])

    def analyse(self, analysis: Analysis) -> None:
        analysis.finder = self._finder

    def write(self, doc: Doc, analysis: Analysis) -> None:
        store.put(analysis.record, ASPECTS, (tuple(self._finder.find(analysis)), self.neutral_threshold))

    def _read(self, doc: Doc) -> tuple[Analysis, store.Part]:
        analysis = self.read(doc)
        return analysis, store.Part(doc, analysis.record[store.WORDS], None, len(analysis.text))

    def terms(self, doc: Doc) -> list[Span]:
        """Every listed term, whether or not anything is said of it, labelled with its category."""
        analysis, words = self._read(doc)
        spans = [(words.span(one.start, one.end), one.category or "") for one in self._finder.listed(analysis)]
        return [Span(doc, span.start, span.end, category) for span, category in spans]

    def judge(self, term: Span) -> Aspect:
        """What the text says about a term that you found yourself.

        Where no opinion word bears on it, `opinion` is None and the term takes its sentence's sentiment.
        """
        if not len(term):
            raise ValueError("The term to judge is an empty Span.")
        analysis, words = self._read(term.doc)
        start, end = bisect_right(words.offsets, term.start_char) - 1, words.stored_range(term)[1]
        found = self._finder.about(analysis, start, end)
        aspect = _aspect(words.span, found, self.neutral_threshold)._replace(term=term)
        if abs(aspect.polarity) > self.neutral_threshold:
            return aspect
        edges = [*analysis.sentences(), len(analysis.words)]
        sentence = bisect_right(edges, start)
        polarity, sentiment, _ = verdict_of(words.span(edges[sentence - 1], edges[sentence]))
        if polarity is None or sentiment is None:
            return aspect
        return Aspect(term, None, aspect.category, polarity, sentiment, False)

    def get_state(self) -> dict[str, Any]:
        return {"aspects": [term._asdict() for term in self._finder.own]}

    def set_state(self, state: dict[str, Any]) -> None:
        own = [Term(**{**term, "spellings": tuple(term["spellings"])}) for term in state["aspects"]]
        self._finder = AspectFinder(own) if own else bundled_finder()


def score_aspects(examples: Iterable[Example], *, spans_key: str = SPANS_KEY, **_: Any) -> dict[str, Any]:
    """Gold terms are `reference.spans["aspects"]`, labelled with their sentiment, which is scored on those found."""
    terms, right = PRFScore(), []
    labelled = [example for example in examples if spans_key in example.reference.spans]
    for example in labelled:
        gold = {(span.start_char, span.end_char): span.label_ for span in example.reference.spans[spans_key]}
        aspects = get_aspects(example.predicted) or ()
        found = {(aspect.term.start_char, aspect.term.end_char): aspect.sentiment for aspect in aspects}
        terms.score_set(set(found), set(gold))
        right += [found[term] == label for term in gold.keys() & found.keys() if (label := as_sentiment(gold[term]))]
    return {
        "aspects_p": terms.precision if labelled else None,
        "aspects_r": terms.recall if labelled else None,
        "aspects_f": terms.fscore if labelled else None,
        "aspects_sentiment_acc": sum(right) / len(right) if right else None,
    }


@registry.scorers(SCORER)
def make_aspects_scorer() -> Scorer:
    return score_aspects
