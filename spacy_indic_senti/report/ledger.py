"""A table's texts, and the few cells that go with them, in a temporary SQLite file.

Topics and periods must be chosen before anything is counted, so the rows are read twice. On disk, that works for
standard input too, and memory stays flat however many rows and groups there are.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from operator import itemgetter
from typing import Any

from ..scoring.scorer import EXTRA_CELLS, TOO_LONG
from ..tables.names import fold
from ..tables.table import Row, cell_text, is_shifted, without_surrogates

Field = Callable[[Row], str]
"""Takes from a row the cell to keep."""


def cell_at(place: int) -> Field:
    return lambda row: cell_text(row[place]).strip()


def text_and_note(row: Row, place: int, longest: int) -> tuple[str, str]:
    """A row has a text to read, or a note on why not."""
    text = cell_text(row[place])
    return ("", EXTRA_CELLS) if is_shifted(row, place) else ("", TOO_LONG) if len(text) > longest else (text, "")


@contextmanager
def open_ledger() -> Iterator["Ledger"]:
    try:
        # With no name, SQLite makes a private file that goes when the process does.
        with closing(sqlite3.connect("")) as database:
            database.executescript("PRAGMA temp_store = FILE; PRAGMA journal_mode = OFF;")
            database.create_function("fold", 1, fold, deterministic=True)
            yield Ledger(database)
    except sqlite3.OperationalError as error:
        raise OSError(f"Can't keep the rows in a temporary file ({error}). Set TMPDIR to a folder with room.") from None


class Ledger:
    """Rows are numbered from 1, and fields from 0."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.rows = 0

    def read(self, rows: Iterable[Row], text: int, longest: int, fields: Sequence[Field] = ()) -> None:
        def entries() -> Iterator[list[str]]:
            for row in rows:
                cells = [*text_and_note(row, text, longest), *[field(row) for field in fields]]
                yield cells if "".join(cells).isascii() else list(map(without_surrogates, cells))

        columns = ["text", "note", *(f"field{number}" for number in range(len(fields)))]
        self._database.execute(f"CREATE TABLE entries ({', '.join(columns)})")
        marks = ", ".join("?" * len(columns))
        self.rows = self._database.executemany(f"INSERT INTO entries VALUES ({marks})", entries()).rowcount

    def entries(self) -> Iterator[tuple[Any, ...]]:
        """Each row's number, text, note and fields."""
        return self._database.execute("SELECT rowid, * FROM entries")

    def texts(self) -> Iterator[str]:
        return map(itemgetter(0), self._database.execute("SELECT text FROM entries"))

    def entry(self, row: int) -> tuple[str, list[str]]:
        text, _, *fields = self._database.execute("SELECT * FROM entries WHERE rowid = ?", (row,)).fetchone()
        return text, fields

    def values(self, field: int) -> Iterator[tuple[str, int]]:
        """The field's filled cells, in the order of the table, each with how many texts have it."""
        query = f"SELECT field{field}, SUM(text != '') FROM entries WHERE field{field} != '' GROUP BY 1"
        return self._database.execute(f"{query} ORDER BY MIN(rowid)")

    def groups(self, field: int) -> Iterator[tuple[str, str]]:
        """Each group's key and first spelling, largest group first."""
        spelt = f"SELECT field{field} cell, COUNT(*) texts, MIN(rowid) first FROM entries WHERE text != '' GROUP BY 1"
        query = f"SELECT fold(cell), cell, MIN(first) FROM ({spelt}) GROUP BY 1 ORDER BY SUM(texts) DESC, 1"
        return ((key, spelling) for key, spelling, _ in self._database.execute(query))
