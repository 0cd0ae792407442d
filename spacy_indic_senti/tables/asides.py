"""Rows inside a table that are no part of its data: totals, and the header again."""

import re
from collections.abc import Iterable, Iterator, Sequence

from .names import fold
from .table import Aside, Numbered, Table, cell_text

TOTAL, HEADER = "total", "header"

_TOTALS = (
    *("total", "totals", "grand total", "subtotal", "sub total", "sub-total"),
    *("कुल", "कुल योग", "योग", "जम्मा", "एकूण", "মোট", "మొత్తం", "ಒಟ್ಟು", "மொத்தம்", "ആകെ"),
)
_COUNTED = r"(?:rows?|records?|responses?|reviews?|comments?|items?|words?|entries|count)"
_FIGURE = rf"[-+−₹$(]?\s*\d[\d\s.,%)]*(?:e[-+]?\d+)?{_COUNTED}?"
_is_total_label = re.compile(rf"(?:{'|'.join(_TOTALS)})(?: {_COUNTED})?\s*:?\s*(?:{_FIGURE})?", re.I).fullmatch
_is_figure = re.compile(rf"{_FIGURE}|-|=.*", re.I).fullmatch


def is_total(cells: Sequence[str]) -> bool:
    """Whether a row holds a word such as `Total` and then nothing but figures."""
    label, *others = [cell for cell in cells if cell] or [""]
    return bool(_is_total_label(label)) and all(map(_is_figure, others))


def marked(rows: Iterable[Numbered], header: Sequence[str]) -> Iterator[Numbered]:
    """The same rows, with totals and repeats of the header as `Aside`."""
    names = list(map(fold, header))
    # Nearly every row is cleared by how it starts. Joined files bring their byte-order marks along.
    words = (*_TOTALS, *names[:1])
    starts = {word[:2] for word in words} | {"", *(word[:1] for word in words if len(word) == 1)}
    starts |= {spell(start) for start in starts for spell in (str.upper, str.capitalize)}
    starts |= {"\ufeff" + start[:1] for start in (*starts, '"')} | {name[:2] for name in header[:1]}
    for numbered in rows:
        first = numbered[1][0]
        if first[:2] in starts if type(first) is str else first is None:
            cells = [cell_text(value).strip() for value in numbered[1]]
            if any(names) and [fold(cell.lstrip("\ufeff").strip('"')) for cell in cells] == names:
                numbered = numbered[0], Aside(numbered[1], HEADER)
            elif len(cells) > 1 and is_total(cells):
                numbered = numbered[0], Aside(numbered[1], TOTAL)
        yield numbered


def leave_out_asides(table: Table) -> None:
    def data(rows: Iterable[Numbered]) -> Iterator[Numbered]:
        lines = []
        for number, row in rows:
            if isinstance(row, Aside):
                lines.append(number)
            else:
                yield number, row
        if lines:
            table.remarks.append(
                f"Left out {len(lines):,} row(s) of {table.name} with a total or the header again, from row {lines[0]}."
            )

    table.numbered = data(table.numbered)
