"""Cuts a text into plain and marked pieces, for the terminal, Jupyter and the report to draw."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import regex
from spacy.tokens import Doc, Span

from ..labels import NEGATIVE, POSITIVE
from ..pipeline.verdicts import LEARNED, Evidence, verdict_of
from ..scoring.scorer import LEAST_REASON_SHARE

LEAST_LEARNED_SCORE = 0.15

# Unicode's grapheme clusters keep vowel signs, but still part Kannada and Tamil conjuncts at the virama.
_CLUSTER = regex.compile(r"\X(?:(?<=\p{ccc=Virama}\u200d?)(?=\p{L})\X)*")
_UNPRINTABLE = regex.compile(r"[[\p{Cc}\p{Cs}\u202d\u202e]--[\t\n]]", regex.V1)
# Chat apps wrap Urdu in these. They are no part of what was said, and a mark may cut through a pair.
_EMBEDDING = regex.compile(r"[\u202a-\u202c\u2066-\u2069]")
_LINE_BREAK = regex.compile(r"\r\n?|[\u2028\u2029]")


class Mark(NamedTuple):
    kind: str
    """`positive`, `negative`, `topic`, or a cue's role."""
    score: float | None = None
    negated: bool = False
    reason: str = ""

    def note(self, with_score: bool = True) -> str:
        """Says in characters what the colour says."""
        if self.score is None:
            return self.kind
        sign = f"{self.score:+.2f}" if with_score else "+" if self.score > 0 else "−"
        return f"{sign} negated" if self.negated else sign


Stretch = tuple[int, int, Mark]
"""The first and the end character of a mark."""


class Piece(NamedTuple):
    text: str
    mark: Mark | None = None


def printable(text: str) -> str:
    """Spells out the characters that would command a terminal or turn the reading order round."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], _LINE_BREAK.sub("\n", _EMBEDDING.sub("", text)))


def one_line(text: str, most: int | None = None) -> str:
    line = " ".join(printable(text).split())
    if most is None or len(line) <= most:
        return line
    return line[: _cluster_edges(line[: most + 1])[-2]] + "…"


def is_from_another_model(doc: Doc) -> bool:
    """Whether `reasons_of` has to leave words out, for want of evidence on the Doc."""
    return len(set(doc.cats.values())) > 1 and verdict_of(doc).confidence is None


def pieces_of(text: Doc | Span, evidence: Sequence[Evidence], most: int | None = None) -> list[Piece]:
    """The text with its evidence marked. With `most`, about so many characters around the strongest reason."""
    whole = text[:]
    offset = whole.start_char
    marks = [(span.start_char - offset, span.end_char - offset, mark) for span, mark in _marks(whole.doc, evidence)]
    return cut(whole.text, marks, most)


def cut(characters: str, marks: Sequence[Stretch], most: int | None = None) -> list[Piece]:
    """Cuts only between whole letters. Later marks cover earlier ones, and an excerpt keeps the last."""
    edges = _cluster_edges(characters)
    owners: list[int | None] = [None] * (len(edges) - 1)
    for number, (low, high, _) in enumerate(marks):
        first = max(bisect_right(edges, low) - 1, 0)
        last = min(bisect_left(edges, high), len(owners))
        owners[first:last] = [number] * (last - first)

    start, end = 0, len(owners)
    if most is not None and len(characters) > most:
        start, end = _window(characters, edges, marks[-1][0] if marks else 0, most)
    pieces = [Piece("… ")] if start else []
    for owner, run in groupby(range(start, end), owners.__getitem__):
        clusters = list(run)
        stretch = characters[edges[clusters[0]] : edges[clusters[-1] + 1]]
        pieces.append(Piece(printable(stretch), None if owner is None else marks[owner][2]))
    return [*pieces, Piece(" …")] if end < len(owners) else pieces


def _cluster_edges(text: str) -> list[int]:
    return [0, *(cluster.end() for cluster in _CLUSTER.finditer(text))]


def _marks(doc: Doc, evidence: Sequence[Evidence]) -> Iterator[tuple[Span, Mark]]:
    """Later marks cover earlier ones: a model's small pulls, then cues, then listed words, strongest last."""
    items = sorted((item for item in evidence if len(item.span)), key=lambda item: abs(item.score))
    least = LEAST_REASON_SHARE * abs(items[-1].score) if items else 0.0
    if is_from_another_model(doc):
        learned, listed = [item for item in items if abs(item.score) >= least], []
    else:
        least = max(least, LEAST_LEARNED_SCORE)
        learned = [item for item in items if item.reason == LEARNED and abs(item.score) >= least]
        listed = [item for item in items if item.reason != LEARNED]
    yield from _scored(learned)
    yield from ((cue.span, Mark(cue.role)) for item in listed for cue in item.cues)
    yield from _scored(listed)


def _scored(items: Sequence[Evidence]) -> Iterator[tuple[Span, Mark]]:
    for item in items:
        if round(item.score, 2):
            kind = POSITIVE if item.score > 0 else NEGATIVE
            yield item.span, Mark(kind, item.score, item.negated, one_line(item.reason, 120))


def _window(text: str, edges: Sequence[int], focus: int, most: int) -> tuple[int, int]:
    """The first and the end cluster of an excerpt, which starts and ends at a space where one is near."""
    start = max(0, min(focus - most // 3, len(text) - most))
    end = start + most
    if start:
        start = max(start, text.find(" ", start, focus) + 1)
    if end < len(text) and (space := text.rfind(" ", end - most // 4, end)) > focus:
        end = space
    return bisect_left(edges, start), bisect_right(edges, end) - 1
