"""A table being read: its columns, and its rows as a stream."""

import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, time
from itertools import chain, islice
from operator import itemgetter
from typing import Any

Row = list[Any]
Numbered = tuple[int, Row]
"""A row and the line of the file, or row of the sheet, where it starts."""

SAMPLE_ROWS = 200


class Overfull(Row):
    """A row that had more cells than the table has columns. Its last cell holds the surplus too."""


class Sparse(Row):
    """A JSON record that lacks some of the table's keys. Their cells hold None."""

    absent: frozenset[int] = frozenset()


class Aside(Row):
    """A total or a repeat of the header, which `note` tells apart."""

    def __init__(self, cells: Row, note: str) -> None:
        super().__init__(cells)
        self.note = note


class ArrowRow(Row):
    """A row of a Parquet file. Python's types can't hold every value, so a Parquet writer copies from its batch."""

    __slots__ = ("batch", "place")
    batch: Any
    place: int


@dataclass
class Table:
    name: str
    """What messages call the table."""
    columns: list[str]
    """As the file spells them, so possibly empty or doubled. Without a header: column1, column2 and so on."""
    numbered: Iterator[Numbered]
    """Every row has one cell a column. Cells keep their type where the format has types."""
    has_header: bool = True
    length: int | None = None
    """About how many rows there are, where the format tells."""
    is_typed: bool = False
    """Whether cells can be other than strings."""
    schema: Any = None
    """The Arrow schema of a Parquet source."""
    arrow_columns: list[int] = field(default_factory=list)
    """For each of the first columns, its place in an ArrowRow's batch."""
    path_to_rows: str = ""
    """The keys that led to the rows of a JSON file, such as `items.`."""
    remarks: list[str] = field(default_factory=list)
    """What the reader passed over, for the user to know."""

    @property
    def rows(self) -> Iterator[Row]:
        return map(itemgetter(1), self.numbered)

    def sample(self) -> list[Row]:
        """The next rows, which stay in the stream."""
        head = list(islice(self.numbered, SAMPLE_ROWS))
        self.numbered = chain(head, self.numbered)
        return [row for _, row in head]

    def add_column(self, name: str, cell_of: Callable[[Row], str]) -> int:
        """Append a column of text that follows from the others, and return its place."""

        def extended(numbered: Numbered) -> Numbered:
            numbered[1].append(cell_of(numbered[1]))
            return numbered

        self.columns = [*self.columns, name]
        self.numbered = map(extended, self.numbered)
        return len(self.columns) - 1


def cell_text(value: Any) -> str:
    """A cell as a delimited file would hold it. A missing value is the empty string."""
    if isinstance(value, str):
        return value
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, bool | list | tuple | dict):
        return json.dumps(value, ensure_ascii=False, default=cell_text)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes):
        return value.decode("utf-8", "backslashreplace")
    return str(value)


def is_number(text: str) -> bool:
    try:
        return math.isfinite(float(text))
    except ValueError:
        return False


def is_shifted(row: Row, text: int) -> bool:
    """Whether a stray separator may have cut this row's text short. In the last column it stays whole."""
    return type(row) is Overfull and text < len(row) - 1


def without_surrogates(text: str) -> str:
    """JSON can hold half an emoji, which UTF-8 and so spaCy cannot. It becomes U+FFFD."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
