"""Writes Parquet, keeping the columns' types."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from functools import partial
from itertools import groupby
from tempfile import TemporaryFile
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from .table import ArrowRow, Row, Table, cell_text

Write = Callable[[list[Row]], None]

ROW_GROUP_BYTES = 8 << 20

_TYPES = {
    frozenset({bool}): pa.bool_(),
    frozenset({int}): pa.int64(),
    frozenset({float}): pa.float64(),
    frozenset({int, float}): pa.float64(),
    frozenset({date}): pa.date32(),
    frozenset({datetime}): pa.timestamp("us"),
    frozenset({date, datetime}): pa.timestamp("us"),
}


def _arrow_type(kinds: Iterable[type]) -> pa.DataType:
    return _TYPES.get(frozenset(kinds) - {type(None)}, pa.string())


@contextmanager
def parquet_writer(file: IO[bytes], columns: list[str], source: Table, added: Sequence[type]) -> Iterator[Write]:
    if source.is_typed and source.schema is None:
        with _inferring(file, columns, added) as write:
            yield write
        return
    kept = source.arrow_columns
    texts = [pa.string()] * (len(source.columns) - len(kept))
    types = [*(source.schema.field(place).type for place in kept), *texts, *(_arrow_type([kind]) for kind in added)]
    schema = pa.schema(zip(columns, types, strict=True), metadata=source.schema and source.schema.metadata)
    with _row_groups(file, schema) as put:

        def write_with(arrays: list[pa.Array], rows: Sequence[Row]) -> None:
            put(arrays + [_array([row[at] for row in rows], types[at]) for at in range(len(arrays), len(types))])

        def copy(rows: list[Any]) -> None:
            for _, group in groupby(rows, lambda row: id(row.batch)):
                run = list(group)
                batch = _arrow_rows(run)
                write_with([batch.column(place) for place in kept], run)

        yield copy if kept else partial(write_with, [])


def _arrow_rows(rows: list[ArrowRow]) -> pa.RecordBatch:
    places = [row.place for row in rows]
    is_slice = places == list(range(places[0], places[0] + len(rows)))
    return rows[0].batch.slice(places[0], len(rows)) if is_slice else rows[0].batch.take(places)


def _array(values: Sequence[Any], kind: pa.DataType) -> pa.Array:
    try:
        return pa.array(values, kind)
    except UnicodeEncodeError:
        return pa.array([value and value.encode("utf-8", "backslashreplace") for value in values], kind)


@contextmanager
def _row_groups(file: IO[bytes], schema: pa.Schema) -> Iterator[Callable[[list[pa.Array]], None]]:
    waiting: list[pa.Table] = []

    def flush() -> None:
        writer.write_table(pa.concat_tables(waiting))
        waiting.clear()

    def put(arrays: list[pa.Array]) -> None:
        waiting.append(pa.Table.from_arrays(arrays, schema=schema))
        if sum(table.get_total_buffer_size() for table in waiting) > ROW_GROUP_BYTES:
            flush()

    with pq.ParquetWriter(file, schema) as writer:
        yield put
        if waiting:
            flush()


@contextmanager
def _inferring(file: IO[bytes], columns: list[str], added: Sequence[type]) -> Iterator[Write]:
    """A JSON or Excel column's type is known only at its end, so rows wait on disk as text. Mixed columns stay text."""
    kinds: list[set[type]] = [*(set() for _ in range(len(columns) - len(added))), *({kind} for kind in added)]
    with TemporaryFile("w+", encoding="ascii") as waiting:

        def write(rows: list[Row]) -> None:
            cells = [[row[place] for row in rows] for place in range(len(columns))]
            for seen, values in zip(kinds, cells, strict=True):
                seen.update(map(_kind, values))
            texts = [
                [None if value is None or value != value else cell_text(value) for value in values] for values in cells
            ]
            waiting.write(json.dumps(texts) + "\n")

        yield write
        # Integers past 2**53 fit an integer column, but would be rounded in a float one.
        types = [pa.int64() if seen - {int, type(None)} == {_LongInteger} else _arrow_type(seen) for seen in kinds]
        waiting.seek(0)
        with _row_groups(file, pa.schema(zip(columns, types, strict=True))) as put:
            for line in waiting:
                put(
                    [_array(texts, pa.string()).cast(kind) for texts, kind in zip(json.loads(line), types, strict=True)]
                )


class _LongInteger:
    pass


def _kind(value: Any) -> type:
    if type(value) is int and abs(value) > 2**53:
        return _LongInteger if abs(value) < 2**63 else str
    return type(value)
