"""Reads Excel workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, time
from itertools import islice
from typing import IO, Any
from xml.etree.ElementTree import ParseError
from xml.parsers import expat
from zipfile import BadZipFile

import openpyxl
import regex
from openpyxl.worksheet.cell_range import CellRange

from .layout import MOST_TITLE_ROWS, Hints, cells_of, named_header, table_of
from .names import fold
from .table import Numbered, Table

Merged = dict[int, list[tuple[int, int]]]
"""By the row where merged cells start, the place of each in that row and its last row."""

# Excel stores control characters as _x000D_, and the _ of such a text as _x005F_. openpyxl leaves them so.
_ESCAPED = regex.compile("_x(00[01][0-9A-F]|005F|FFF[EF])_")


@contextmanager
def read_excel(name: str, file: IO[bytes], hints: Hints, sheet: str | None) -> Iterator[Table]:
    with ExitStack() as stack:
        stack.enter_context(warnings.catch_warnings())
        warnings.filterwarnings("ignore", module="openpyxl")
        try:
            values, formulas = (
                stack.enter_context(closing(openpyxl.load_workbook(file, read_only=True, data_only=only)))
                for only in (True, False)
            )
            for page in (*values.worksheets, *formulas.worksheets):
                # Some programs state a wrong size, which would cut the table short.
                page.reset_dimensions()
            title, others = _choose(name, values.worksheets, hints, sheet)
            first, last, has_formulas = _survey(formulas[title])
            merged = _merged(values[title], first)
        except (BadZipFile, KeyError, ParseError, expat.ExpatError, OSError) as error:
            raise ValueError(f"{name} is not a readable .xlsx workbook ({error}).") from None
        grid = _grid(values[title], formulas[title] if has_formulas else None, first, last, merged)
        table = table_of(name, grid, hints, width=last - first + 1)
        table.is_typed = True
        if others:
            table.remarks.append(f"Read the sheet {title!r} of {name}. --sheet chooses another: {', '.join(others)}.")
        yield table


def _choose(name: str, pages: list[Any], hints: Hints, wanted: str | None) -> tuple[str, list[str]]:
    """The sheet to read and, where the user did not choose it, the others that hold something."""
    titles = [page.title for page in pages]
    if wanted is not None:
        matches = [title for title in titles if fold(title) == fold(wanted)]
        if not matches and wanted.isdecimal() and int(wanted) > 0:
            matches = titles[int(wanted) - 1 : int(wanted)]
        if not matches:
            raise ValueError(f"{name} has no sheet {wanted!r}. Its sheets are {', '.join(map(repr, titles))}.")
        return matches[0], []
    shown = [page for page in pages if page.sheet_state == "visible"]
    tops = {page.title: [cells_of(list(row)) for row in islice(page.values, MOST_TITLE_ROWS)] for page in shown}
    filled = [title for title, rows in tops.items() if any(map(any, rows))]
    named = [title for title in filled if named_header(tops[title], hints) is not None]
    chosen = (named or filled or titles)[0]
    return chosen, [title for title in filled if title != chosen]


def _survey(page: Any) -> tuple[int, int, bool]:
    """The first and last column in use, and whether any cell is a formula."""
    used, has_formulas = set(), False
    for row in page.iter_rows():
        for cell in row:
            if cell.value not in (None, ""):
                used.add(cell.column)
                has_formulas = has_formulas or cell.data_type == "f"
    return min(used, default=1), max(used, default=1), has_formulas


def _merged(page: Any, first: int) -> Merged:
    """openpyxl gives merged cells only if it loads the whole sheet into memory."""
    merged: Merged = {}

    def note(tag: str, attributes: dict[str, str]) -> None:
        if tag.endswith("mergeCell"):
            area = CellRange(attributes["ref"])
            merged.setdefault(area.min_row, []).append((area.min_col - first, area.max_row))

    parser = expat.ParserCreate()
    parser.StartElementHandler = note
    with page._get_source() as source:
        parser.ParseFile(source)
    return merged


def _grid(page: Any, formulas: Any, first: int, last: int, merged: Merged) -> Iterator[Numbered]:
    covering: list[tuple[int, int, Any]] = []
    sources = formulas and formulas.iter_rows(min_col=first, max_col=last, values_only=True)
    for number, cells in enumerate(page.iter_rows(min_col=first, max_col=last), 1):
        row = [_value(cell) for cell in cells]
        if sources:
            # A workbook that Excel never calculated has only the formula to give.
            for place, source in enumerate(next(sources)):
                if row[place] is None and cells[place].data_type == "n" and isinstance(source, str):
                    row[place] = source
        covering = [cover for cover in covering if cover[1] >= number]
        for place, _, value in covering:
            row[place] = value
        covering += [(place, end, row[place]) for place, end in merged.get(number, ()) if 0 <= place < len(row)]
        yield number, row if any(value not in (None, "") for value in row) else []


def _value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), value) if "_x" in value else value
    if isinstance(value, datetime) and value.time() == time() and "h" not in cell.number_format.lower():
        return value.date()
    if type(value) is int and cell.number_format.startswith("00") and not cell.number_format.strip("0"):
        return str(value).zfill(len(cell.number_format))
    return value
