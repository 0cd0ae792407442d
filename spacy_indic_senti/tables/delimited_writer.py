"""Joins rows into CSV or TSV that a spreadsheet reads as text."""

import re
from collections.abc import Sequence
from types import NoneType
from typing import Any

from .table import Row, cell_text, is_number

_FORMULA_STARTS = frozenset("=+-@ \t\r\n")
# A sign or @ also opens phone numbers, lists and mentions, so those count only with a formula's syntax after them.
_is_formula = re.compile(
    r"""\s*+(?:
        [+@-]*+ =
      | [+-] .*? [A-Za-z][0-9.]*+ \s*+ \(                       # a call
      | @ (?: [A-Za-z0-9.]++ \s*+ | .*? [A-Za-z][0-9.]*+ ) \(
      | [+-] [\s\d.()+-]*? [\d)] \s*+ [+*/^&]                   # arithmetic
      | [+-] [\s+-]*+ \$?[A-Za-z]{1,3}\$?[0-9]++ (?![^\W\d_])   # a cell
      | [+-] .*? '[!\#]                                         # a cell of another workbook
      | [+@-] [^|]*+ \| [^!]*+ ! \$?[A-Za-z0-9']                # another program, by DDE
    )""",
    re.VERBOSE | re.DOTALL,
).match


class RowJoiner:
    """Quotes as the csv module does. It works a column at a time, since most columns need nothing done."""

    def __init__(self, separator: str, guard_formulas: bool) -> None:
        self._separator = separator
        self._starts = _FORMULA_STARTS if guard_formulas else frozenset()
        self.guarded = 0

    def __call__(self, rows: list[Row]) -> str:
        columns = [self._column(values) for values in zip(*rows, strict=True)]
        if len(columns) == 1:
            # An empty line would be no row.
            columns = [[cell or '""' for cell in columns[0]]]
        return "\n".join([*map(self._separator.join, zip(*columns, strict=True)), ""])

    def _column(self, values: Sequence[Any]) -> Sequence[str]:
        kinds = set(map(type, values))
        if kinds == {NoneType}:
            return [""] * len(values)
        if kinds <= {float, int, NoneType}:
            return [f"{value}" if value is not None and value == value else "" for value in values]
        if kinds == {str}:
            cells = values
        elif kinds == {str, NoneType}:
            cells = [value or "" for value in values]
        else:
            cells = list(map(cell_text, values))
        starts, separator = self._starts, self._separator
        marks = (*starts, separator, '"', "\n", "\r")
        whole = "".join(cells)
        if not any(mark in whole for mark in marks):
            return cells
        cells = [self._as_text(cell) if cell and cell[0] in starts else cell for cell in cells]
        return [
            '"' + cell.replace('"', '""') + '"'
            if separator in cell or '"' in cell or "\n" in cell or "\r" in cell
            else cell
            for cell in cells
        ]

    def _as_text(self, cell: str) -> str:
        is_mention = cell[0] == "@" and "(" not in cell and "|" not in cell and "=" not in cell
        if is_mention or not _is_formula(cell) or is_number(cell):
            return cell
        self.guarded += 1
        return "'" + cell
