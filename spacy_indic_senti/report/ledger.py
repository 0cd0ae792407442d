"""A table's rows and answers in a temporary SQLite file.

On disk, counts stay exact and memory stays flat however many groups, dates and aspects there are.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

from ..scoring.scorer import EXTRA_CELLS, TOO_LONG, TextScorer, batched
from ..tables.columns import fold
from ..tables.table import Table, cell_text, is_shifted, without_surrogates
from .scorers import outcome_of

SEED = 0

_SCHEMA = """
PRAGMA temp_store = FILE;
PRAGMA journal_mode = OFF;
CREATE TABLE texts (row INTEGER PRIMARY KEY, text, note);
CREATE TABLE cells (place, row INTEGER, key, spelling, PRIMARY KEY (place, row)) WITHOUT ROWID;
CREATE TABLE answers (row INTEGER PRIMARY KEY, outcome, language, draw);
CREATE TABLE unscored (note);
CREATE TABLE mentions (row INTEGER, aspect, sentiment, term);
"""

Entry = tuple[str, str, int, int]
"""What a text is counted under, its outcome, its draw for sampling, and its row."""


def aspect_name(category: str | None, term: str) -> str:
    return category or fold(term)


@contextmanager
def open_ledger() -> Iterator["Ledger"]:
    try:
        # With no name, SQLite makes a private file that goes when the process does.
        with closing(sqlite3.connect("")) as database:
            database.executescript(_SCHEMA)
            yield Ledger(database)
    except sqlite3.OperationalError as error:
        raise OSError(f"Can't keep the rows in a temporary file ({error}). Set TMPDIR to a folder with room.") from None


class Ledger:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.rows = 0

    def read(self, table: Table, text: int, places: set[int], longest: int) -> None:
        """Take in the texts, and the cells of the columns at `places`."""
        for rows, texts in batched(table.rows, lambda row: cell_text(row[text])):
            kept, cells = [], []
            for number, (row, words) in enumerate(zip(rows, texts, strict=True), self.rows + 1):
                note = EXTRA_CELLS if is_shifted(row, text) else TOO_LONG if len(words) > longest else None
                kept.append((number, "" if note else without_surrogates(words), note))
                for place in places:
                    spelling = without_surrogates(cell_text(row[place])).strip()
                    cells.append((place, number, fold(spelling), spelling))
            self._database.executemany("INSERT INTO texts VALUES (?, ?, ?)", kept)
            self._database.executemany("INSERT INTO cells VALUES (?, ?, ?, ?)", cells)
            self.rows += len(rows)

    def score(self, scorer: TextScorer, advance: Callable[[int], object]) -> None:
        for rows, texts in batched(self._select("row, text, note FROM texts"), lambda row: row[1]):
            scores = scorer(texts)
            answers, unscored = [], []
            for (row, text, known_note), cells in zip(rows, scores.cells, strict=True):
                outcome, language, note = outcome_of(scorer, cells)
                if note is None:
                    answers.append((row, outcome, language, zlib.crc32(text.encode("utf-8"), SEED)))
                else:
                    unscored.append((known_note or note,))
            # A text that makes the same complaint twice counts once.
            mentions = {
                (rows[place][0], aspect_name(category, term), sentiment): fold(term)
                for place, (term, _, category, sentiment, *_) in scores.aspects
            }
            self._database.executemany("INSERT INTO answers VALUES (?, ?, ?, ?)", answers)
            self._database.executemany("INSERT INTO unscored VALUES (?)", unscored)
            self._database.executemany(
                "INSERT INTO mentions VALUES (?, ?, ?, ?)", [(*key, term) for key, term in mentions.items()]
            )
            advance(len(rows))
        self._database.execute("CREATE INDEX by_aspect ON mentions (sentiment, aspect)")

    def _select(self, query: str, *values: object) -> sqlite3.Cursor:
        return self._database.execute(f"SELECT {query}", values)

    def text(self, row: int) -> str:
        return self._select("text FROM texts WHERE row = ?", row).fetchone()[0]

    def spellings(self, place: int) -> Iterator[str]:
        return (cell for (cell,) in self._select("spelling FROM cells WHERE place = ? AND key != ''", place))

    def notes(self) -> Mapping[str, int]:
        return dict(self._select("note, COUNT(*) FROM unscored GROUP BY note ORDER BY 2 DESC, 1"))

    def outcomes(self) -> list[str]:
        """Commonest first."""
        return [name for (name,) in self._select("outcome FROM answers GROUP BY 1 ORDER BY COUNT(*) DESC, 1")]

    def by_language(self) -> Iterator[Entry]:
        return self._select("language, outcome, draw, row FROM answers")

    def by_cell(self, place: int, *, folded: bool) -> Iterator[Entry]:
        cell = "key" if folded else "spelling"
        return self._select(f"{cell}, outcome, draw, row FROM cells JOIN answers USING (row) WHERE place = ?", place)

    def by_aspect(self, aspect: str, sentiment: str) -> Iterator[Entry]:
        source = "mentions JOIN answers USING (row) WHERE sentiment = ? AND aspect = ?"
        return self._select(f"aspect, sentiment, draw, row FROM {source}", sentiment, aspect)

    def groups(self, place: int) -> Iterator[tuple[str, str]]:
        """Each group's key and first spelling, largest group first."""
        source = "cells JOIN answers USING (row) WHERE place = ?"
        found = self._select(f"key, spelling, MIN(row) FROM {source} GROUP BY key ORDER BY COUNT(*) DESC, key", place)
        return ((key, spelling) for key, spelling, _ in found)

    def aspects(self, sentiment: str, most: int) -> list[str]:
        return self._commonest("aspect", "sentiment = ?", most, sentiment)

    def terms(self, aspect: str, sentiment: str, most: int) -> list[str]:
        return self._commonest("term", "sentiment = ? AND aspect = ?", most, sentiment, aspect)

    def _commonest(self, column: str, condition: str, most: int, *values: Any) -> list[str]:
        source = f"mentions JOIN answers USING (row) WHERE {condition}"
        found = self._select(f"{column} FROM {source} GROUP BY 1 ORDER BY COUNT(*) DESC, 1 LIMIT ?", *values, most)
        return [name for (name,) in found]
