"""The one table reader behind every command."""

import codecs
import gzip
import io
import shutil
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any

import regex

from .asides import leave_out_asides
from .delimited import read_delimited
from .layout import Hints
from .records import read_json
from .table import Table

STANDARD_INPUT = "-"
KINDS = {
    ".csv": "csv",
    **dict.fromkeys((".tsv", ".tab"), "tsv"),
    ".txt": "lines",
    ".json": "json",
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
}

_HEAD_BYTES = 1 << 16
_BLOCK_CHARACTERS = 1 << 13
_SIGNATURES = {b"PK\x03\x04": "xlsx", b"PAR1": "parquet"}
_UNREAD = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or has a password",
    b"%PDF-": "a PDF",
    b"\xfd7zXZ": "compressed with xz",
    b"BZh91AY": "compressed with bzip2",
    b"\x28\xb5\x2f\xfd": "compressed with zstd",
}
_is_bookkeeping = regex.compile(r"[._~]|(?:readme|licen[cs]e)\.txt$", regex.IGNORECASE).match
_OPENS_JSON = regex.compile(r'\s*(?:(?:\[\s*)?\{\s*"|\[\s*"|"(?:[\[{\s]|\\n)+\\")')


def kind_of(path: str | Path) -> str | None:
    """The format that a file's name suggests, looking past `.gz`."""
    return KINDS.get(Path(str(path).lower().removesuffix(".gz")).suffix)


def files_in(folder: Path) -> list[Path]:
    """The tables under a folder, with `part.2` before `part.10`."""
    files = [
        path
        for path in folder.rglob("*")
        if kind_of(path) and path.is_file() and not any(map(_is_bookkeeping, path.relative_to(folder).parts))
    ]
    if not files:
        raise ValueError(
            " ".join([f"The folder {folder} holds no {', '.join(KINDS)} files.", *passed_over(folder, [])])
        )
    return sorted(files, key=lambda path: regex.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.as_posix()))


def passed_over(folder: Path, files: Iterable[Path]) -> list[str]:
    """A remark for everything else under a folder, but for markers such as `_SUCCESS` and `.git`."""
    remarks = []
    for path in sorted(set(folder.rglob("*")).difference(files)):
        is_marker = not kind_of(path) and any(part[0] in "._" for part in path.relative_to(folder).parts)
        if not is_marker and (path.is_symlink() or not path.is_dir()):
            if not path.is_file():
                reason = "it is not a plain file"
            else:
                reason = "its name marks it as no data" if kind_of(path) else "its ending names no format that we read"
            remarks.append(f"Passed over {path}: {reason}.")
    return remarks


def count_lines(path: Path) -> int | None:
    """About how many rows a plain text file holds, for a progress bar."""
    if not path.is_file() or KINDS.get(path.suffix.lower()) not in ("csv", "tsv", "lines"):
        return None
    with path.open("rb") as file:
        return sum(block.count(b"\n") for block in iter(lambda: file.read(1 << 20), b""))


@contextmanager
def open_table(
    path: str | Path,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    names: Iterable[str | None] = (),
    header: bool | None = None,
    plain_lines: bool = True,
    keep_asides: bool = False,
) -> Iterator[Table]:
    """Stream a file, a folder of Parquet files, or standard input (`-`).

    names: Column names to expect, which help to find the header below a title.
    header: Whether a CSV, TSV or sheet has a header. None decides from its first rows.
    plain_lines: False where one column makes no sense, so that a `.txt` file is split at its separator.
    keep_asides: Give totals and repeats of the header too, as `Aside` rows.
    """
    with _open(path, sheet, encoding, Hints([name for name in names if name], header), plain_lines) as table:
        if not keep_asides:
            leave_out_asides(table)
        yield table


@contextmanager
def _open(
    path: str | Path, sheet: str | None, encoding: str | None, hints: Hints, plain_lines: bool
) -> Iterator[Table]:
    name = "standard input" if str(path) == STANDARD_INPUT else str(path)
    with ExitStack() as stack:
        if Path(path).is_dir():
            yield _read_folder(Path(path))
            return
        file: Any
        if str(path) == STANDARD_INPUT:
            file = io.BufferedReader(sys.stdin.buffer, _HEAD_BYTES)  # type: ignore[type-var]
            stack.callback(file.detach)
        else:
            file = stack.enter_context(open(path, "rb", _HEAD_BYTES))
        with _decoding(name, encoding):
            is_gzip = file.peek(2).startswith(b"\x1f\x8b")
            if is_gzip:
                file = stack.enter_context(io.BufferedReader(gzip.GzipFile(fileobj=file), _HEAD_BYTES))
            head = file.peek(_HEAD_BYTES)
            kind = _kind(name, head, kind_of(path), encoding)
            can_rewind = not is_gzip and str(path) != STANDARD_INPUT and file.seekable()
            if kind in ("xlsx", "parquet", "json", "jsonl") and not can_rewind:
                file = _spooled(file, stack.enter_context(tempfile.TemporaryFile()))
        if sheet is not None and kind != "xlsx":
            raise ValueError(f"--sheet chooses a sheet of an Excel workbook, and {name} is not one.")
        if kind == "xlsx":
            from .excel import read_excel

            yield stack.enter_context(read_excel(name, file, hints, sheet))
        elif kind == "parquet":
            from .parquet import read_parquet

            yield read_parquet(name, file)
        else:
            text = io.TextIOWrapper(file, encoding or "utf-8", newline="")
            stack.callback(text.detach)
            yield _read_text(name, text, encoding, kind, hints, plain_lines)


def _read_folder(folder: Path) -> Table:
    from .parquet import read_parquet_folder

    files = files_in(folder)
    if other := next((file for file in files if kind_of(file) != "parquet"), None):
        raise ValueError(
            f"Only Parquet files are read as one table, and {folder} holds {other.name}. "
            "Name one file or, to score them all, give -o a folder."
        )
    table = read_parquet_folder(folder, files)
    table.remarks += passed_over(folder, files)
    return table


def _read_text(name: str, text: IO[str], encoding: str | None, kind: str, hints: Hints, plain_lines: bool) -> Table:
    if kind in ("json", "jsonl"):
        return read_json(name, _from_the_top(name, text, encoding), hints, is_lines=kind == "jsonl")
    expected = {"csv": ",", "tsv": "\t"}.get(kind, None if plain_lines else "\t")
    return read_delimited(name, _lines(name, text, encoding), hints, expected)


def _kind(name: str, head: bytes, by_name: str | None, encoding: str | None) -> str:
    for signature, what in _UNREAD.items():
        if head.startswith(signature):
            raise ValueError(f"{name} is {what}. Save it as .xlsx or .csv, plain or with gzip.")
    if by_name and by_name in _SIGNATURES.values():
        return by_name
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            return kind
    start = _checked_start(name, head, encoding)
    return "json" if by_name in (None, "lines") and _OPENS_JSON.match(start) else by_name or "lines"


def _checked_start(name: str, head: bytes, encoding: str | None) -> str:
    """The first characters. Some wrong encodings decode without an error, into nonsense."""
    "".encode(encoding or "utf-8")  # refuses codecs that are not text encodings
    start = codecs.getincrementaldecoder(encoding or "utf-8")().decode(head).removeprefix("\ufeff")
    if "\0" in start[:2] or regex.search("\0.\0.\0", start[:200]):
        raise ValueError(f"{name} is not {encoding or 'UTF-8'} text. It looks like UTF-16: try --encoding utf-16-le.")
    as_utf8 = head.decode("utf-8", "replace").removeprefix("\ufeff").rstrip("\ufffd")
    if "\ufffd" not in as_utf8 and "\0" not in as_utf8 and not as_utf8.isascii() and as_utf8 != start:
        raise ValueError(f"{name} is in the UTF-8 encoding, not {encoding}. Leave out --encoding.")
    return start


@contextmanager
def _decoding(name: str, encoding: str | None) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise ValueError(
            f"{name} is not {encoding or 'UTF-8'} text ({getattr(error, 'reason', error)}). Name its encoding with "
            "--encoding, such as utf-16 for Excel's Unicode Text or cp1252 for its plain CSV."
        ) from None
    except LookupError:
        raise ValueError(f"--encoding {encoding} names no encoding. Usual ones are utf-8, utf-16 and cp1252.") from None
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise ValueError(f"{name} is a damaged gzip file ({error}).") from None


def _lines(name: str, text: IO[str], encoding: str | None) -> Iterator[str]:
    def blocks() -> Iterator[list[str]]:
        with _decoding(name, encoding):
            first = text.readline().removeprefix("\ufeff")
            yield [first] if first else []
            while block := text.readlines(_BLOCK_CHARACTERS):
                yield block

    return chain.from_iterable(blocks())


def _from_the_top(name: str, text: IO[str], encoding: str | None) -> Callable[[], Iterator[str]]:
    def lines() -> Iterator[str]:
        text.seek(0)
        return _lines(name, text, encoding)

    return lines


def _spooled(source: IO[bytes], copy: IO[bytes]) -> IO[bytes]:
    shutil.copyfileobj(source, copy)
    copy.seek(0)
    return copy
