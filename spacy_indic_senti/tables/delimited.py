"""Reads CSV, TSV and plain lines."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile

import regex

from ..labels import as_sentiment
from .layout import Cells, Hints, cells_of, extent, find_header, fitted, named_header, table_of, usual_extent
from .table import SAMPLE_ROWS, Numbered, Table, is_number

SEPARATORS = ("\t", ",", ";", "|")
MOST_LINES_IN_A_CELL = 100_000

_EXCEL_HINT = regex.compile(r'"?sep=(.)"?\s*$', regex.IGNORECASE)


class RowSplitter:
    """Splits lines into numbered rows. A quote that does not open a well-formed cell is text, and swallows no rows."""

    def __init__(self, lines: Iterable[str], separator: str, width: int | None = None, is_padded: bool = False) -> None:
        self._lines = iter(lines)
        self._separator = separator
        self._width = width
        self._is_padded = is_padded
        self._ahead: deque[str] = deque()
        """Lines that a stray quote took, to be read again."""
        self._taken: list[str] = []
        """The lines of the row that the csv module is reading."""
        self._reader = self._new_reader()
        mark = regex.escape(separator)
        self._cell = regex.compile(rf'{mark}(?:"((?:[^"]++|"")*+)"(?={mark}|$)|([^{mark}]*))')
        csv.field_size_limit(2**31 - 1)

    def __iter__(self) -> Iterator[Numbered]:
        number, ahead, separator, is_padded = 1, self._ahead, self._separator, self._is_padded
        for line in self._lines:
            while True:
                if line.isspace() and separator not in line:
                    yield number, []
                elif '"' in line or is_padded:
                    row, length = self._quoted(line)
                    yield number, row
                    number += length - 1
                else:
                    yield number, line.rstrip("\r\n").split(separator)
                number += 1
                if not ahead:
                    break
                line = ahead.popleft()

    def _quoted(self, line: str) -> tuple[Cells, int]:
        taken = self._taken
        taken.clear()
        self._ahead.appendleft(line)
        try:
            row = next(self._reader)
            if len(taken) == 1 or not self._are_rows(taken, row):
                return row, len(taken)
        except csv.Error:
            self._reader = self._new_reader()
        self._ahead.extendleft(reversed(taken[1:]))
        cells = self._cell.findall(self._separator + line.rstrip("\r\n"))
        return [quoted.replace('""', '"') or bare for quoted, bare in cells], 1

    def _new_reader(self) -> Iterator[Cells]:
        return csv.reader(self._taking(), delimiter=self._separator, skipinitialspace=self._is_padded, strict=True)

    def _taking(self) -> Iterator[str]:
        ahead, taken = self._ahead, self._taken
        while len(taken) < MOST_LINES_IN_A_CELL:
            line = ahead.popleft() if ahead else next(self._lines, None)
            if line is None:
                return
            taken.append(line)
            yield line

    def _are_rows(self, lines: list[str], as_one: Cells) -> bool:
        """Whether two stray quotes, rather than a cell with line breaks, joined these lines."""
        width = self._width or len(as_one)
        fits = width == len(as_one)
        if width == 1 or (fits and self._separator != "\t"):
            return False
        rows = [line.rstrip("\r\n").split(self._separator) for line in lines if line.strip()]
        if not fits:
            return all(len(row) >= width for row in rows)
        # Many TSV files quote nothing. Their lines are as wide as the table, and alike outside the text.
        if any(len(row) != width for row in rows):
            return False
        others = [place for place, cell in enumerate(as_one) if "\n" not in cell and "\r" not in cell]
        if any(_kind_of(row[place]) != _kind_of(as_one[place]) for row in rows for place in others):
            return False
        return len(rows) > 2 or any(any(_kind_of(as_one[at])) or rows[0][at] == rows[1][at] for at in others)


def _kind_of(cell: str) -> tuple[bool, bool]:
    return is_number(cell), as_sentiment(cell) is not None


def _sample(head: list[str], separator: str, is_padded: bool = False) -> list[Cells]:
    return [cells_of(row) for _, row in RowSplitter(head, separator, is_padded=is_padded)]


def _evidence(head: list[str], separator: str, hints: Hints) -> tuple[bool, float]:
    """Whether this separator reveals a header, and the share of rows to which it gives one width."""
    rows = _sample(head, separator, is_padded=separator != "\t")
    header = None if hints.header is False else named_header(rows, hints)
    widths = [len(row) for row in rows if any(row)]
    title = len(list(takewhile(lambda width: width == 1, widths)))
    if max(title, 2) <= len(widths) - title:
        widths = widths[title:]
    is_named = header is not None and extent(rows[header]) > 1
    if not is_named and usual_extent(rows) == 1:
        return False, 0.0
    return is_named, max(map(widths.count, set(widths) - {1}), default=0) / len(widths)


def read_delimited(name: str, lines: Iterator[str], hints: Hints, expected: str | None) -> Table:
    """`expected` is the separator that the file's name suggests. Without one, plain lines are likelier."""
    head = list(islice(lines, SAMPLE_ROWS))
    if head and head[0].startswith("```") and expected is not None:
        raise ValueError(f"{name} starts with a Markdown code fence. Remove the two ``` lines.")
    separator: str | None
    if head and (hint := _EXCEL_HINT.match(head[0])):
        separator, head[0] = hint[1], "\n"
    else:
        separator = _separator(head, hints, expected)
    if separator is None:
        return _read_lines(name, chain(head, lines), hints)
    rows = _sample(head, separator)
    is_padded = separator != "\t" and _is_padded(head, separator, hints)
    header = find_header(rows, hints)
    width = usual_extent(rows) if header is None else len(rows[header])
    return table_of(name, iter(RowSplitter(chain(head, lines), separator, width, is_padded)), hints, separator)


def _separator(head: list[str], hints: Hints, expected: str | None) -> str | None:
    evidence = {separator: _evidence(head, separator, hints) for separator in SEPARATORS}
    if expected == "\t" and evidence["\t"][1] > 0.5:
        return expected
    best = max(SEPARATORS, key=evidence.__getitem__)
    is_named, share = evidence[best]
    # Plain lines hold commas too, so without a telling file name it takes more to call them a table.
    if (is_named and (expected or share > 0.5)) or (share >= 0.8 and (expected or best == "\t")):
        return best
    # A lone name on the first line heads a one-column CSV.
    if expected is None and hints.header is not False and head and hints.is_certain(head[0].strip().strip('"')):
        return ","
    return expected


def _is_padded(head: list[str], separator: str, hints: Hints) -> bool:
    """Whether a space follows every separator, which the header or the first row shows."""
    rows = [row for _, row in RowSplitter(head, separator)]
    header = find_header(_sample(head, separator, is_padded=True), hints)
    if header is None:
        return usual_extent(map(cells_of, rows)) > 1 and all(cell[:1] == " " for row in rows for cell in row[1:2])
    return len(rows[header]) > 1 and all(cell[:1] == " " for cell in rows[header][1:])


def _read_lines(name: str, lines: Iterable[str], hints: Hints) -> Table:
    grid = ((number, [] if line.isspace() else [line.rstrip("\r\n")]) for number, line in enumerate(lines, 1))
    if hints.header:
        return table_of(name, grid, hints, width=1)
    return Table(name, ["text"], fitted(grid, 1), has_header=False)
