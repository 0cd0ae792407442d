"""Scores one table, as a stream."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ..tables.columns import text_column
from ..tables.names import beside
from ..tables.reading import open_table
from ..tables.table import ArrowRow, Aside, Overfull, Row, Table, cell_text, is_shifted
from ..tables.writing import Style, Write, open_writer
from .scorer import ASPECT_COLUMNS, EXTRA_CELLS, Cells, Scores, TextScorer, batched
from .workers import Workers


class ReadOptions(NamedTuple):
    text: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    header: bool | None = None


class Task(NamedTuple):
    source: Path
    output: Path | None = None
    """None is standard output."""
    aspects: Path | None = None
    reading: ReadOptions = ReadOptions()
    style: Style = Style()


@dataclass
class Tally:
    rows: int = 0
    notes: Counter[str] = field(default_factory=Counter)
    remarks: list[str] = field(default_factory=list)
    skipped_files: int = 0

    def add(self, other: "Tally") -> None:
        self.rows += other.rows
        self.notes += other.notes
        self.remarks += other.remarks
        self.skipped_files += other.skipped_files


Progress = Callable[[int, int | None], None]
"""Called with how much is done and, where known, how much there is."""


def score_table(task: Task, workers: Workers, progress: Progress | None = None) -> Tally:
    name, sheet, encoding, header = task.reading
    scorer, tally = workers.scorer, Tally()
    with ExitStack() as stack:
        table = stack.enter_context(
            open_table(task.source, sheet=sheet, encoding=encoding, names=[name], header=header, keep_asides=True)
        )
        text = text_column(table, name)
        # Opened first and so closed last: if the main output fails, neither file appears.
        write_aspects = _open_aspects(stack, task, table, text)
        added = beside(table.columns, scorer.columns)
        write = stack.enter_context(open_writer(task.output, table, added, task.style, [task.source]))
        waiting: deque[list[Row]] = deque()

        def texts_of_batches() -> Iterable[list[str]]:
            text_of = (lambda row: cell_text(row[text])) if table.is_typed else itemgetter(text)
            for rows, texts in batched(table.rows, text_of):
                waiting.append(rows)
                yield texts

        for scores in workers.map(TextScorer.__call__, texts_of_batches()):
            rows = waiting.popleft()
            if write_aspects:
                write_aspects(_aspect_rows(rows, scores, text, tally.rows + 1))
            for row, cells in zip(rows, scores.cells, strict=True):
                row += cells if type(row) is list else _marked(row, cells, text, scorer)
            write(rows)
            tally.rows += len(rows)
            tally.notes.update(filter(None, [row[-1] for row in rows]))
            if progress:
                progress(tally.rows, table.length)
    tally.remarks = table.remarks
    if renamed := [name for name in added if name not in scorer.columns]:
        tally.remarks.append(f"The input has columns named like ours, so ours are {', '.join(renamed)}.")
    return tally


def _marked(row: Row, cells: Cells, text: int, scorer: TextScorer) -> Cells:
    if note := _why_unscored(row, text):
        return scorer.unscored(note)
    return (*cells[:-1], cells[-1] or EXTRA_CELLS) if isinstance(row, Overfull) else cells


def _why_unscored(row: Row, text: int) -> str | None:
    return row.note if isinstance(row, Aside) else EXTRA_CELLS if is_shifted(row, text) else None


def _open_aspects(stack: ExitStack, task: Task, table: Table, text: int) -> Write | None:
    """Each aspect comes with its row's other cells, for grouping. The row's number stands in for the text."""
    if task.aspects is None:
        return None
    columns = table.columns[:text] + table.columns[text + 1 :]
    arrow_columns = [place for place in table.arrow_columns if place != text]
    schema = table.schema and table.schema.remove_metadata()
    kept = replace(table, columns=columns, schema=schema, arrow_columns=arrow_columns)
    added = beside(columns, {"row": int, **ASPECT_COLUMNS})
    return stack.enter_context(open_writer(task.aspects, kept, added, task.style._replace(format=None), [task.source]))


def _aspect_rows(rows: list[Row], scores: Scores, text: int, first: int) -> list[Row]:
    return [
        _like(rows[place], [*rows[place][:text], *rows[place][text + 1 :], first + place, *cells])
        for place, cells in scores.aspects
        if not _why_unscored(rows[place], text)
    ]


def _like(source: Row, cells: Row) -> Row:
    if not isinstance(source, ArrowRow):
        return cells
    row = ArrowRow(cells)
    row.batch, row.place = source.batch, source.place
    return row
