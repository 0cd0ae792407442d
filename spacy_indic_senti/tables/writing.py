"""The one table writer. The file's name chooses the format."""

import gzip
import io
import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from .delimited_writer import RowJoiner
from .output import Inputs, atomic_output
from .reading import STANDARD_INPUT, kind_of
from .records import as_json
from .table import Row, Table

FORMATS = ("csv", "tsv", "json", "jsonl", "xlsx", "parquet")

Write = Callable[[list[Row]], None]

_NOT_WRITTEN = frozenset((".xls", ".xlsm", ".xlsb", ".ods", ".html", ".pdf", ".zip", ".bz2", ".xz", ".zst", ".feather"))


class Style(NamedTuple):
    format: str | None = None
    """None goes by the file's name, and then CSV."""
    guard_formulas: bool = True


def format_for(path: str | Path | None, style: Style) -> str:
    if style.format is not None:
        if style.format not in FORMATS:
            raise ValueError(f"Can't write the format {style.format!r}. Choose from {', '.join(FORMATS)}.")
        return style.format
    if Path(path or "").suffix.lower() in _NOT_WRITTEN:
        raise ValueError(f"Can't write {path}. End its name in .{', .'.join(FORMATS)}.")
    kind = kind_of(path or "")
    return kind if kind in FORMATS else "csv"


@contextmanager
def open_writer(
    path: str | Path | None, source: Table, added: dict[str, type], style: Style, inputs: Inputs = ()
) -> Iterator[Write]:
    """Yields a function that writes rows: the cells of `source`, then the `added` ones. No path is standard output.

    What the user should know of the result is appended to `source.remarks`.
    """
    kind = format_for(path, style)
    columns = [*source.columns, *added]
    with ExitStack() as stack:
        file: Any
        if path is None or str(path) == STANDARD_INPUT:
            file = sys.stdout.buffer
            stack.callback(file.flush)
            needs_mark = _is_new_file(file)
        else:
            file = stack.enter_context(stack.enter_context(atomic_output(path, inputs=inputs)).open("wb"))
            needs_mark = True
            if str(path).lower().endswith(".gz"):
                file = stack.enter_context(gzip.GzipFile("", "wb", 6, file, mtime=0))
        if kind == "xlsx":
            from .excel_writer import excel_writer

            writer = excel_writer(file, columns, source.remarks)
        elif kind == "parquet":
            from .parquet_writer import parquet_writer

            writer = parquet_writer(file, _distinct(columns), source, list(added.values()))
        elif kind in ("json", "jsonl"):
            writer = _json_writer(file, _distinct(columns, may_be_empty=True), is_lines=kind == "jsonl")
        else:
            # Without a byte-order mark, Excel reads UTF-8 as the system's code page.
            _put(file, "\ufeff" if needs_mark else "")
            writer = _delimited_writer(file, columns, "\t" if kind == "tsv" else ",", style, source.remarks)
        yield stack.enter_context(writer)


def _is_new_file(file: IO[bytes]) -> bool:
    try:
        status = os.fstat(file.fileno())
    except io.UnsupportedOperation:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size == 0


def _put(file: IO[bytes], text: str) -> None:
    # A lone surrogate has no UTF-8, and is written as the JSON escape that it came from.
    file.write(text.encode("utf-8", "backslashreplace"))


def _distinct(columns: Sequence[str], may_be_empty: bool = False) -> list[str]:
    """JSON and Parquet can't hold two columns of one name."""
    taken, names = set(columns), dict[str, None]()
    for number, name in enumerate(columns, 1):
        if name in names or not (name or may_be_empty):
            name = f"{name}_{number}" if name else f"column{number}"
            while name in taken:
                name += "_"
            taken.add(name)
        names[name] = None
    return list(names)


@contextmanager
def _json_writer(file: IO[bytes], columns: list[str], is_lines: bool) -> Iterator[Write]:
    joint = "\n"

    def write_lines(rows: list[Row]) -> None:
        _put(file, "".join([as_json(columns, row) + "\n" for row in rows]))

    def write_items(rows: list[Row]) -> None:
        nonlocal joint
        if rows:
            _put(file, joint + ",\n".join([as_json(columns, row) for row in rows]))
            joint = ",\n"

    _put(file, "" if is_lines else "[")
    yield write_lines if is_lines else write_items
    _put(file, "" if is_lines else "\n]\n")


@contextmanager
def _delimited_writer(
    file: IO[bytes], columns: list[str], separator: str, style: Style, remarks: list[str]
) -> Iterator[Write]:
    joiner = RowJoiner(separator, style.guard_formulas)
    _put(file, joiner([columns]))
    yield lambda rows: _put(file, joiner(rows))
    if joiner.guarded:
        remarks.append(
            f"Put ' before {joiner.guarded:,} cell(s) that a spreadsheet would run as a formula. "
            "--exact-cells leaves them as they are, and so does every format but CSV and TSV."
        )
