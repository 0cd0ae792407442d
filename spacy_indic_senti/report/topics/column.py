"""The column that `score --topics` adds."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...scoring.scorer import TextScorer
from ...scoring.streaming import ReadOptions
from ...tables.columns import text_column
from ...tables.reading import open_table
from ..ledger import text_and_note
from .finder import Finder, Topic
from .own import OwnTopics
from .survey import choose_topics
from .words import Analysis


class TopicCells:
    def __init__(self, topics: Sequence[Topic]) -> None:
        self._finder = Finder(topics)

    def __call__(self, analyses: Sequence[Analysis]) -> list[str | None]:
        found = self._finder(analyses)
        names: list[list[str]] = [[] for _ in analyses]
        for text, topic in zip(found.text.tolist(), found.topic.tolist(), strict=True):
            names[text].append(self._finder.topics[topic].name)
        return ["; ".join(held) or None for held in names]

    def __reduce__(self) -> tuple[Any, ...]:
        return TopicCells, (self._finder.topics,)

    def __repr__(self) -> str:
        return f"TopicCells({self._finder.topics!r})"


def with_topics(scorer: TextScorer, files: Sequence[Path], reading: ReadOptions, own: OwnTopics | None) -> TextScorer:
    """A scorer that also names each text's topics, chosen from all the files together."""
    name, sheet, encoding, header = reading

    def texts() -> Iterator[str]:
        for file in files:
            with open_table(file, sheet=sheet, encoding=encoding, names=[name], header=header) as table:
                place = text_column(table, name)
                yield from (text_and_note(row, place, scorer.nlp.max_length)[0] for row in table.rows)

    topics = TopicCells(choose_topics(texts(), scorer, own))
    return TextScorer(scorer.nlp, scorer.extras._replace(topics=topics))
