"""One answer a text, from any pipeline: rules, our model, or whatever sets `doc.cats`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ..engine.analysis import Analysis
from ..engine.words import PICTURE
from ..labels import NEGATIVE, NEUTRAL, POSITIVE, sentiment_columns
from .analyses import analysis_of, settle_language
from .base import EngineUser, pipeline_language
from .tokenizer import Tokenizer
from .verdicts import has_own_cats, verdict_of


class Answer(NamedTuple):
    language: str
    sentiment: str | None = None
    polarity: float | None = None
    confidence: float | None = None
    label: str | None = None
    """The best of `doc.cats`, where the pipeline has labels that are not sentiments."""


def answer_of(analysis: Analysis) -> Answer:
    label, cats = analysis.label, analysis.cats
    confidence = analysis.confidence if label is None or cats is None else round(cats[label], 6)
    return Answer(analysis.language, analysis.sentiment, analysis.polarity, confidence, label)


def _answered(doc: Doc, nlp: Language) -> Analysis:
    """With the answer that the pipeline has left on the Doc."""
    analysis = analysis_of(doc)
    settle_language(analysis, pipeline_language(nlp))
    analysis.find()
    analysis.polarity, analysis.sentiment, analysis.confidence = verdict_of(doc)
    analysis.cats = analysis.label = None
    if doc.cats and analysis.is_covered and (analysis.confidence is None or has_own_cats(doc)):
        _take_cats(analysis, doc.cats)
    return analysis


def _take_cats(analysis: Analysis, cats: dict[str, float]) -> None:
    labels, shares = list(cats), list(cats.values())
    columns = sentiment_columns(labels)
    # Equal shares are how a model declines to answer, and none is asked about a text with nothing in it.
    if len(set(shares)) < 2 or not any(word.kind <= PICTURE for word in analysis.words):
        if analysis.sentiment is None and columns:
            analysis.sentiment, analysis.polarity = NEUTRAL, 0.0
        return
    if len(columns) < len(labels):
        analysis.cats, analysis.label = cats, max(cats, key=cats.__getitem__)
    if columns and analysis.confidence is None:
        ours = {sentiment: shares[column] for sentiment, column in columns.items()}
        analysis.polarity = round(ours[POSITIVE] - ours[NEGATIVE], 6)
        best = max(ours, key=ours.__getitem__)
        analysis.sentiment, analysis.confidence = best if analysis.polarity else NEUTRAL, round(ours[best], 6)


def answers_of(docs: Sequence[Doc], nlp: Language) -> list[Answer]:
    return [answer_of(_answered(doc, nlp)) for doc in docs]


def _analysed(nlp: Language, texts: Iterable[str]) -> Iterator[Analysis]:
    components = [component for _, component in nlp.pipeline]
    ours = [component for component in components if isinstance(component, EngineUser)]
    if len(ours) < len(components) or not (
        isinstance(nlp.tokenizer, Tokenizer) and any(one.gives_answer for one in ours)
    ):
        with nlp.memory_zone():
            analyses = [_answered(doc, nlp) for doc in nlp.pipe(texts)]
        yield from analyses
        return
    analyse = nlp.tokenizer.engine.analyse
    steps = [(one.analyse, one.needs_language, one.pipeline_language) for one in ours if one.decides]
    for text in texts:
        analysis = analyse(text)
        for step, needs_language, language in steps:
            if needs_language and not analysis.is_language_given:
                settle_language(analysis, language)
            step(analysis)
        yield analysis


def analyses_of(nlp: Language, texts: Iterable[str]) -> list[Analysis]:
    """Each text with the pipeline's answer. It builds no Docs if every component is ours, and never grows the vocab."""
    return list(_analysed(nlp, texts))


def answer_texts(nlp: Language, texts: Iterable[str]) -> list[Answer]:
    """The same as `answers_of(nlp.pipe(texts))`."""
    return list(map(answer_of, _analysed(nlp, texts)))
