"""The text that `indic-senti explain` prints."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import typer
from spacy.language import Language
from spacy.tokens import Doc

from ..pipeline.answers import Answer, answers_of
from ..pipeline.aspects import get_aspects
from ..pipeline.reasons import reasons_of
from ..pipeline.verdicts import Evidence
from ..scoring.scorer import TOO_LONG, TextScorer
from ..tables.table import without_surrogates
from .highlighting import TERMINAL_COLOURS, Highlight
from .languages import LANGUAGE_NAMES
from .marks import is_from_another_model, one_line, pieces_of
from .scorers import NOTES, outcome_of

MOST_LINES = 15
_INDENT = " " * 12


class _Line(NamedTuple):
    score: float
    feeling: float
    words: str


def explanations(scorer: TextScorer, texts: Sequence[str], colour: bool) -> Iterator[str]:
    nlp = scorer.nlp
    for text, cells in zip(texts, scorer(texts).cells, strict=True):
        _, language, note = outcome_of(scorer, cells)
        if note is None:
            with nlp.memory_zone():
                fields = list(_fields(nlp(without_surrogates(text)), nlp, colour))
        else:
            limit = f" (over {nlp.max_length:,} characters)" if note == TOO_LONG else ""
            fields = [("text", one_line(text[:1000], 200)), ("not scored", NOTES[note] + limit)]
            fields += [("language", _language(language))] if language else []
        yield "\n".join(f"{name:<12}{value}".rstrip().replace("\n", "\n" + _INDENT) for name, value in fields)


def _language(code: str) -> str:
    return f"{code} ({LANGUAGE_NAMES.get(code, 'unknown')})"


def _fields(doc: Doc, nlp: Language, colour: bool) -> Iterator[tuple[str, str]]:
    answer, evidence = answers_of([doc], nlp)[0], reasons_of(doc, nlp)
    yield "text", Highlight(pieces_of(doc, evidence)).text(colour)
    if answer.label is not None:
        yield "label", one_line(answer.label)
    if answer.sentiment is not None:
        styled = typer.style(answer.sentiment, fg=TERMINAL_COLOURS.get(answer.sentiment), bold=True)
        yield "sentiment", styled if colour else answer.sentiment
        yield "polarity", f"{answer.polarity:+.3f}"
    yield "confidence", "none: rules alone decided" if answer.confidence is None else f"{answer.confidence:.3f}"
    yield "language", _language(answer.language)
    yield "reasons", "\n".join(_reasons(doc, answer, evidence)) if evidence else "no opinion words found"
    if aspects := list(_aspects(doc)):
        yield "aspects", "\n".join(aspects)


def _reasons(doc: Doc, answer: Answer, evidence: Sequence[Evidence]) -> Iterator[str]:
    """Numbers come first on each line, since terminals disagree on the width of Indic letters."""
    lines = _lines(evidence)
    if is_from_another_model(doc):
        yield from (f"{line.score:+7.3f}  {line.words}" for line in lines)
        yield "Each is measured alone, so they need not add up to the answer."
        return
    has_model = answer.confidence is not None
    columns = [_with_total([line.score for line in lines])]
    if has_model:
        columns.append(_with_total([line.feeling for line in lines]))
        yield f"{'score':>7}  {'feeling':>7}"
    for *numbers, words in zip(*columns, [*(line.words for line in lines), "total"], strict=True):
        yield "  ".join([*numbers, words])
    if has_model:
        yield "P(negative, neutral, positive) = softmax(-score, -feeling, score)"
        yield "polarity = P(positive) - P(negative)"
    else:
        yield "polarity = tanh(total)"


def _lines(evidence: Sequence[Evidence]) -> list[_Line]:
    """The strongest reasons, then the sum of the others, then the baseline."""
    items = sorted((item for item in evidence if len(item.span)), key=lambda item: -abs(item.score))
    lines = [
        _Line(item.score, item.feeling, f"{one_line(item.span.text, 60)}: {one_line(item.reason)}") for item in items
    ]
    if len(lines) > MOST_LINES:
        lines, rest = lines[: MOST_LINES - 1], lines[MOST_LINES - 1 :]
        score, feeling = sum(line.score for line in rest), sum(line.feeling for line in rest)
        lines.append(_Line(score, feeling, f"{len(rest):,} weaker reasons together"))
    return lines + [_Line(item.score, item.feeling, item.reason) for item in evidence if not len(item.span)]


def _with_total(numbers: Sequence[float]) -> list[str]:
    """Rounds the running sum, not each number, so that the printed figures add up exactly."""
    sums = [round(1000 * total) for total in accumulate(numbers, initial=0.0)]
    return [f"{number / 1000:+7.3f}" for number in [*(after - before for before, after in pairwise(sums)), sums[-1]]]


def _aspects(doc: Doc) -> Iterator[str]:
    for aspect in get_aspects(doc) or ():
        category = f" ({aspect.category})" if aspect.category else ""
        opinion = "" if aspect.opinion is None else f", from {aspect.opinion.text}"
        negated = ", negated" if aspect.negated else ""
        yield one_line(f"{aspect.term.text}{category}: {aspect.sentiment} {aspect.polarity:+.2f}{opinion}{negated}")
