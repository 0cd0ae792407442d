"""Reads a Parquet file, or a folder of them as one table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.parquet as pq

from .table import ArrowRow, Row, Table

BATCH_ROWS = 5_000
_HIVE_NULL = "__HIVE_DEFAULT_PARTITION__"


def read_parquet(name: str, file: IO[bytes]) -> Table:
    source = _open(name, file)
    schema = source.schema_arrow
    rows = (row for batch in _batches(name, source) for row in _rows(batch))
    return _table(name, schema, rows, source.metadata.num_rows)


def _table(name: str, schema: pa.Schema, rows: Iterator[Row], length: int | None = None) -> Table:
    places = list(range(len(schema)))
    return Table(
        name, schema.names, enumerate(rows, 1), length=length, is_typed=True, schema=schema, arrow_columns=places
    )


def read_parquet_folder(folder: Path, files: Sequence[Path]) -> Table:
    """Folder names such as `state=KA` become columns, as Spark and Dask mean them."""
    keys = [_keys(file.relative_to(folder)) for file in files]
    try:
        schema = pa.unify_schemas([_schema(file) for file in files], promote_options="permissive")
    except pa.ArrowTypeError as error:
        raise ValueError(f"The files in {folder} disagree on a column's type: {error}") from None
    for key in dict.fromkeys(key for found in keys for key in found if key not in schema.names):
        schema = schema.append(pa.field(key, pa.string()))
    rows = (row for file, found in zip(files, keys, strict=True) for row in _part(file, found, schema))
    return _table(str(folder), schema.remove_metadata(), rows)


def _keys(path: Path) -> dict[str, str | None]:
    pairs = (part.split("=", 1) for part in path.parts[:-1] if "=" in part)
    return {key: None if value == _HIVE_NULL else unquote(value) for key, value in pairs}


def _open(name: str, file: IO[bytes]) -> pq.ParquetFile:
    try:
        return pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
    except (pa.ArrowException, OSError) as error:
        raise ValueError(f"{name} is not a readable Parquet file ({error}).") from None


def _schema(path: Path) -> pa.Schema:
    with path.open("rb") as file:
        return _open(str(path), file).schema_arrow


def _batches(name: str, source: pq.ParquetFile) -> Iterator[pa.RecordBatch]:
    try:
        yield from source.iter_batches(BATCH_ROWS, use_threads=False)
    except (pa.ArrowException, OSError) as error:
        raise ValueError(f"{name} is damaged ({error}).") from None


def _part(path: Path, keys: dict[str, str | None], schema: pa.Schema) -> Iterator[Row]:
    with path.open("rb") as file:
        for batch in _batches(str(path), _open(str(path), file)):
            held = dict(zip(batch.schema.names, batch.columns, strict=True))
            columns = [
                (held[field.name] if field.name in held else pa.repeat(keys.get(field.name), len(batch))).cast(
                    field.type
                )
                for field in schema
            ]
            yield from _rows(pa.record_batch(columns, names=schema.names))


def _rows(batch: pa.RecordBatch) -> Iterator[Row]:
    for place, row in enumerate(map(ArrowRow, zip(*map(_values, batch.columns), strict=True))):
        row.batch, row.place = batch, place
        yield row


def _values(column: pa.Array) -> list[Any]:
    """What Python can't hold, such as a date after 9999 or a time of day in nanoseconds, becomes text."""
    if column.type != pa.time64("ns"):
        with suppress(OverflowError, ValueError):
            return column.to_pylist()
    if pa.types.is_nested(column.type):
        return [column.slice(place, 1).to_string(skip_new_lines=True, window=1 << 30) for place in range(len(column))]
    return column.cast(pa.string()).to_pylist()
