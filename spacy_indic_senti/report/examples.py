"""Marks the rows that the page quotes. Each is analysed once, however many bars quote it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import regex
from spacy.language import Language
from spacy.tokens import Doc

from ..labels import NEGATIVE, POSITIVE
from ..pipeline.analyses import analysis_of
from ..pipeline.answers import answers_of
from ..pipeline.reasons import reasons_of
from ..pipeline.verdicts import LEARNED
from .languages import direction_of
from .ledger import Ledger
from .marks import Mark, Piece, Stretch, cut, is_from_another_model, one_line
from .scored import SIGNS
from .summary import LONGEST_NAME
from .topics.finder import Finder

LONGEST_EXCERPT = 280
LONGEST_QUOTE = 5_000
MOST_DECIDING = 4
DECIDING_SHARE = 0.4
"""Of the strongest reason."""

_LETTER = regex.compile(r"\p{L}")


class Example(NamedTuple):
    row: int
    language: str
    direction: str
    caption: list[str]
    excerpt: list[Piece]
    whole: list[Piece]
    """Empty where the excerpt is the whole text."""
    length: int


class Examples:
    """The page holds each example once, and its bars refer to it by number."""

    def __init__(
        self, ledger: Ledger, nlp: Language, finder: Finder | None, caption: Callable[[list[str]], list[str]]
    ) -> None:
        self._ledger, self._nlp, self._finder, self._caption = ledger, nlp, finder, caption
        self._numbers: dict[tuple[int, int | None], int] = {}

    def numbers(self, rows: Sequence[int], topic: int | None = None) -> list[int]:
        return [self._numbers.setdefault((row, topic), len(self._numbers)) for row in rows]

    def all(self) -> list[Example]:
        """Those asked for so far, by number."""
        topics = defaultdict(list)
        for row, topic in self._numbers:
            topics[row].append(topic)
        made = {row: dict(zip(wanted, self._marked(row, wanted), strict=True)) for row, wanted in topics.items()}
        return [made[row][topic] for row, topic in self._numbers]

    def _marked(self, row: int, topics: list[int | None]) -> Iterator[Example]:
        text, fields = self._ledger.entry(row)
        with self._nlp.memory_zone():
            doc = self._nlp(text)
            analysis = analysis_of(doc)
            answer = answers_of([doc], self._nlp)[0]
            marks = list(_deciding(doc, self._nlp, 1 if answer.label else SIGNS.get(answer.sentiment or "", 0)))
        stretches = self._finder.stretches(analysis) if self._finder and topics != [None] else {}
        caption = [one_line(cell, LONGEST_NAME) for cell in self._caption(fields)]
        direction = direction_of(text[:LONGEST_QUOTE])
        for topic in topics:
            own = [*marks, (*stretches[topic], Mark("topic"))] if topic in stretches else marks
            whole = _quoted(text, own, LONGEST_QUOTE) if len(text) > LONGEST_EXCERPT else []
            yield Example(
                row, answer.language, direction, caption, _quoted(text, own, LONGEST_EXCERPT), whole, len(text)
            )


def _deciding(doc: Doc, nlp: Language, sign: int) -> Iterator[Stretch]:
    """The few words that pull hardest towards the answer, weakest first. Listed words go before learned ones."""
    items = [item for item in reasons_of(doc, nlp) if len(item.span) and round(item.score, 2) * sign > 0]
    listed = [item for item in items if item.reason != LEARNED or is_from_another_model(doc)]
    items = sorted(
        listed or [item for item in items if _LETTER.search(item.span.text)], key=lambda item: abs(item.score)
    )
    for item in items[-(MOST_DECIDING if listed else 1) :]:
        if abs(item.score) >= DECIDING_SHARE * abs(items[-1].score):
            mark = Mark(POSITIVE if sign > 0 else NEGATIVE, reason=one_line(item.reason, 120))
            # `not good` decides as one, so its negator is marked alike.
            for span in (*(cue.span for cue in item.cues if cue.role == "negator"), item.span):
                yield span.start_char, span.end_char, mark


def _quoted(text: str, marks: Sequence[Stretch], most: int) -> list[Piece]:
    """Only the part round the last mark is cut into letters, so a long text costs no more than a short one."""
    start = max((marks[-1][0] if marks else 0) - 2 * most, 0)
    end = start + 4 * most
    near = [(low - start, high - start, mark) for low, high, mark in marks if start <= low < end]
    return cut(text[start:end], near, most)
