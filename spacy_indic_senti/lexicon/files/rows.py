"""What the formats share: numbered lines and rows, scores, and the message for a line that fits no format."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from ...labels import NEGATIVE, NEUTRAL, POSITIVE, as_sentiment
from ...tables.delimited import RowSplitter
from ...tables.reading import open_table
from ...tables.table import cell_text
from ..entries import Entry

SAMPLE = 200
# Commas come last, since they are also decimal marks.
SEPARATORS = "\t;|,"
LABEL_SCORES = {POSITIVE: 1.0, NEGATIVE: -1.0, NEUTRAL: 0.0}

# They show which sheet of a workbook holds the list.
_USUAL_NAMES = ("word", "words", "phrase", "term", "lemma", "keyword", "score", "valence", "शब्द")
_is_number = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?").fullmatch
_is_comment = re.compile(r'\s*"?(#[\s#]|#$|sep=.$)').match


class Row(NamedTuple):
    line: int
    cells: list[str]


class Listed(NamedTuple):
    line: int | None
    """None where the entry sums up several lines."""
    entry: Entry


class Source(NamedTuple):
    name: str
    lines: list[tuple[int, str]]
    """Those that are not empty or comments, with their numbers."""
    lang: str | None
    cells: list[Row] | None = None
    """Given where the file is not text."""

    def rows(self, most: int | None = None) -> list[Row]:
        if self.cells is not None:
            return self.cells[:most]
        separator = max(SEPARATORS, key=self._evidence)
        return _split(self.lines[:most], separator)

    def _evidence(self, separator: str) -> tuple[int, int]:
        """How many rows this separator cuts a score from, and how many it cuts at all."""
        cut = [cells for _, cells in _split(self.lines[:SAMPLE], separator) if len(cells) > 1]
        return sum(any(as_score(cell) is not None for cell in cells) for cells in cut), len(cut)

    def line(self, number: int) -> str:
        return self.lines[bisect_left(self.lines, (number, ""))][1]

    def malformed(self, line: int, expected: str, remedy: str = "") -> ValueError:
        found = self.line(line)
        return ValueError(f"{self.name}, line {line}: expected {expected}, but found {found[:100]!r}.{remedy}")


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8 (in Excel, as CSV UTF-8 or .xlsx).") from None


def text_source(path: Path, text: str, lang: str | None = None) -> Source:
    lines = [
        (number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip() and not _is_comment(line)
    ]
    return Source(str(path), lines, lang)


def table_source(path: Path, lang: str | None) -> Source:
    """A workbook, or another kind of table that is not plain text."""
    with open_table(path, names=_USUAL_NAMES, header=False, plain_lines=False, keep_asides=True) as table:
        rows = [Row(0, table.columns)] if table.has_header else []
        rows += [Row(number, [cell_text(value).strip() for value in row]) for number, row in table.numbered]
    rows = [row for row in rows if any(row.cells) and not _is_comment(row.cells[0])]
    return Source(str(path), [(line, "\t".join(cells)) for line, cells in rows], lang, rows)


def _split(lines: list[tuple[int, str]], separator: str) -> list[Row]:
    rows = RowSplitter((line + "\n" for _, line in lines), separator, is_padded=True)
    return [Row(lines[at - 1][0], stripped) for at, cells in rows if any(stripped := [cell.strip() for cell in cells])]


def as_number(cell: str) -> float | None:
    cell = cell.replace("−", "-").replace("–", "-")
    return float(cell.replace(",", ".")) if _is_number(cell) else None


def as_score(cell: str) -> float | None:
    """A number, or what `positive`, `negative` or `neutral` stands for."""
    label = as_sentiment(cell)
    return LABEL_SCORES[label] if label else as_number(cell)


def checked(score: float, word: str, where: str, limit: float = 1) -> float:
    if not -limit <= score <= limit:
        raise ValueError(f"{where}: the score of {word!r} must be from -{limit:g} to {limit:g}, not {score:g}.")
    return score / limit


def spaced(term: str) -> str:
    """Published lexicons join a phrase's words with underscores."""
    return " ".join(term.replace("_", " ").split()) if any(map(str.isalpha, term)) else term


def averaged(senses: Iterable[tuple[str, str, float, float]]) -> list[Listed]:
    """One entry for each word and tag, from (word, tag, score, weight). A word that averages 0 has no opinion."""
    grouped: dict[tuple[str, str], list[tuple[float, float]]] = {}
    for word, tag, score, weight in senses:
        grouped.setdefault((word, tag), []).append((score, weight))
    means = {key: round(fmean(*zip(*scores, strict=True)), 4) for key, scores in grouped.items()}
    return [Listed(None, Entry(word, mean, tag, is_own=True)) for (word, tag), mean in means.items() if mean and word]
