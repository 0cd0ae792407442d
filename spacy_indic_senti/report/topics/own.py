"""A user's own topics, from a table or a dict."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language

from ...tables.names import fold
from ...tables.reading import open_table
from ...tables.table import cell_text
from .concepts import CONCEPT_SHIFT, Concepts
from .finder import Topic
from .words import analyse

OwnTopics = Mapping[str, str | Sequence[str]] | str | Path

MOST_OWN_TOPICS = 500
_SEPARATOR = re.compile(r"[,;|\n،]")
_NAME_COLUMNS = frozenset(("topic", "topics", "category"))


def own_topics(source: OwnTopics | None, nlp: Language) -> list[Topic]:
    if source is None:
        return []
    listed = _from_mapping(source) if isinstance(source, Mapping) else _from_table(Path(source))
    if len(listed) > MOST_OWN_TOPICS:
        raise ValueError(f"There are {len(listed):,} own topics, and at most {MOST_OWN_TOPICS} can be counted.")
    if parted := next((name for name in listed if ";" in name), None):
        raise ValueError(f"A topic's name can't hold a semicolon, which parts the topics of a row: {parted!r}.")
    concepts, topics = Concepts(), []
    for name, words in listed.items():
        words = words or [name]
        runs = (
            tuple(concepts.names[code >> CONCEPT_SHIFT] for code in concepts.codes([analysis])[1:-1])
            for analysis in analyse(nlp, words)
        )
        topics.append(Topic(name, phrases=tuple(filter(None, dict.fromkeys(runs))), spellings=tuple(words[:4])))
    return topics


def _words_of(cells: Sequence[str]) -> list[str]:
    return [word for cell in cells for part in _SEPARATOR.split(cell) if (word := " ".join(part.split()))]


def _from_mapping(topics: Mapping[str, str | Sequence[str]]) -> dict[str, list[str]]:
    listed = {}
    for name, value in topics.items():
        cells: list[Any] = list(value) if isinstance(value, list | tuple | set) else [value]
        if not (isinstance(name, str) and name.strip() and all(isinstance(cell, str) for cell in cells)):
            raise ValueError(f"Own topics need a name and a list of words each, but one is {name!r}: {value!r}.")
        listed[name.strip()] = _words_of(cells)
    return listed


def _from_table(path: Path) -> dict[str, list[str]]:
    """Every cell beside a topic's name holds words for it, and a topic may take several rows."""
    listed: dict[str, list[str]] = {}
    with open_table(path, header=True, plain_lines=False) as table:
        place = next((place for place, column in enumerate(table.columns) if fold(column) in _NAME_COLUMNS), None)
        if place is None:
            raise ValueError(f"{path} needs a first row that names its columns: topic, words.")
        for line, row in table.numbered:
            cells = list(map(cell_text, row))
            name, words = " ".join(cells.pop(place).split()), _words_of(cells)
            if name:
                listed.setdefault(name, []).extend(words)
            elif words:
                raise ValueError(f"{path}, line {line}: the words {', '.join(words)!r} have no topic.")
    if not listed:
        raise ValueError(f"{path} holds no topics.")
    return listed
