"""Rows from JSON and JSON Lines, and back."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from .layout import Hints, table_of
from .names import TEXT_NAMES, is_called
from .nested import DEEPEST, decode, decoded
from .table import SAMPLE_ROWS, Numbered, Row, Sparse, Table, cell_text

Records = Callable[[], Iterable[tuple[int, Any]]]

_PAGE_KEYS = ("items", "data", "results", "records", "entries")
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=cell_text).encode


def is_record(line: str) -> bool:
    try:
        return isinstance(decode(line), dict | list)
    except (ValueError, RecursionError):
        return False


def read_json(name: str, lines: Callable[[], Iterator[str]], hints: Hints, is_lines: bool = False) -> Table:
    """One document or a record a line, whichever the file holds. `lines` starts from the top at each call."""
    filled = (line for line in lines() if not line.isspace())
    first, second = next(filled, ""), next(filled, None)
    opens_document = first.lstrip().startswith(("[", "{")) and not is_record(first)
    if (
        not first
        or (second is not None and not opens_document)
        or (is_lines and first.lstrip()[0] != "[" and not opens_document)
    ):
        return _table(name, lambda: _each_line(name, lines()), hints)
    document = _parse(name, "".join(lines()), 0)
    key = _wrapped_records(name, document, hints)
    records = list(map(decoded, _records_in(document) if key is None else document[key]))
    return _table(name, lambda: enumerate(records, 1), hints, "" if key is None else f"{key}.")


def _parse(name: str, text: str, lines_before: int) -> Any:
    try:
        # Some scrapers encode their JSON twice.
        return decoded(decode(text.rstrip()))
    except json.JSONDecodeError as error:
        raise ValueError(f"{name}, line {lines_before + error.lineno}: not valid JSON ({error.msg}).") from None
    except RecursionError:
        raise ValueError(f"{name}, line {lines_before + 1}: the JSON is nested too deeply.") from None


def _each_line(name: str, lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    return ((before + 1, _parse(name, line, before)) for before, line in enumerate(lines) if not line.isspace())


def _wrapped_records(name: str, document: Any, hints: Hints) -> str | None:
    """The key of the list of records that an object wraps, as an API's page does."""
    if not isinstance(document, dict):
        return None
    keys = [key for key, value in document.items() if value and isinstance(value, list) and isinstance(value[0], dict)]
    stated = [key for key in keys if _is_on_a_path(key, hints)]
    if not stated and (isinstance(document.get("text"), str | list) or any(map(hints.is_stated, document))):
        return None
    keys = stated or keys
    if len(keys) > 1:
        raise ValueError(
            f"{name} holds several lists of records ({', '.join(keys)}). "
            f"Give --text the path to the text, such as {keys[0]}.{next(iter(document[keys[0]][0]), 'text')}."
        )
    return keys[0] if keys else None


def _is_on_a_path(key: str, hints: Hints) -> bool:
    """A path with a number after the key picks one item, and makes no rows."""
    paths = [f".{name}.".partition(f".{key}.") for name in hints.names]
    return any(found and not rest.partition(".")[0].isdecimal() for _, found, rest in paths)


def _records_in(document: Any) -> list[Any]:
    """The rows of a list, or of an object of columns as pandas writes it."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    values = list(document.values())
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        return [dict(zip(document["columns"], row, strict=True)) for row in document["data"]]
    if values and all(isinstance(value, list) and len(value) == len(values[0]) for value in values):
        return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
    if values and all(isinstance(value, dict) for value in values):
        if all(key.isdecimal() for key in values[0]):
            rows = dict.fromkeys(row for column in values for row in column)
            return [{key: column.get(row) for key, column in document.items()} for row in rows]
        return [
            {"key": key, **record} if "key" not in record else {"_key": key, **record}
            for key, record in document.items()
        ]
    return [document]


def _list_of_rows(sample: list[Any], hints: Hints) -> str | None:
    """The key of a list inside each record that holds the texts, such as a product's `reviews`."""
    fields = [(key, value) for record in sample if isinstance(record, dict) for key, value in record.items() if value]
    lists = {key: value[0] for key, value in fields if isinstance(value, list) and isinstance(value[0], str | dict)}
    texts = {key for key, value in fields if isinstance(value, str)}
    keys = [key for key in lists if key not in texts]
    if stated := [key for key in keys if _is_on_a_path(key, hints)]:
        return stated[0]
    if any(is_called(key, TEXT_NAMES) for key in texts) or any(key in texts for key in hints.names[:1]):
        return None
    if any(is_called(key, TEXT_NAMES) or _is_on_a_path(key, hints) for key, value in fields if isinstance(value, dict)):
        return None
    keys = [key for key in keys if is_called(key, TEXT_NAMES)] or [
        key for key in keys if key in _PAGE_KEYS or len(sample) == 1
    ]
    return keys[0] if len(keys) == 1 else None


def _unfolded(records: Iterable[tuple[int, Any]], key: str) -> Iterator[tuple[int, Any]]:
    """A record for each item of the list under `key`, with the other fields of the record that held it."""
    for number, record in records:
        if not isinstance(record, dict) or not isinstance(record.get(key), list):
            yield number, record
            continue
        outer = {name: value for name, value in record.items() if name != key}
        for item in record[key] or [{}]:
            if isinstance(item, dict):
                inner = {f"{key}.{name}" if name in outer else name: value for name, value in item.items()}
                yield number, outer | inner
            else:
                yield number, {**outer, key: item}


def _table(name: str, records: Records, hints: Hints, path: str = "") -> Table:
    key = _list_of_rows([record for _, record in islice(records(), SAMPLE_ROWS)], hints)
    if key is not None and path.count(".") < DEEPEST:
        table = _table(name, lambda: _unfolded(records(), key), hints, f"{path}{key}.")
        table.remarks.append(f"Made a row of each item of {key!r} in {name}.")
        return table
    # Any record may bring a new key, and writers need every column at the start: hence two passes.
    keys: dict[str, Any] = {}
    lists = count = 0
    for _, record in records():
        keys.update(_as_object(record))
        lists += isinstance(record, list)
        count += 1
    if count and lists == count:
        return replace(table_of(name, iter(records()), hints), is_typed=True)
    columns = list(keys) or ["text"]
    return Table(name, columns, _rows(records(), columns), length=count, is_typed=True, path_to_rows=path)


def _as_object(record: Any) -> dict[str, Any]:
    return record if isinstance(record, dict) else {} if record is None else {"text": record}


def _rows(records: Iterable[tuple[int, Any]], columns: list[str]) -> Iterator[Numbered]:
    for number, record in records:
        cells = _as_object(record)
        row = list(map(cells.get, columns))
        if len(cells) < len(columns):
            row = Sparse(row)
            row.absent = frozenset(place for place, column in enumerate(columns) if column not in cells)
        yield number, row


def as_json(columns: Sequence[str], row: Row) -> str:
    record = dict(zip(columns, row, strict=True))
    if isinstance(row, Sparse):
        for place in row.absent:
            del record[columns[place]]
    try:
        return _encode(record)
    except ValueError:
        # JSON has no NaN or infinity. Read back, they are missing values.
        return _encode(json.loads(json.dumps(record, default=cell_text), parse_constant=lambda _: None))
