"""Reads a column of ratings."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ..tables.contents import filled
from ..tables.names import RATING_NAMES, is_called
from ..tables.table import Table, cell_text

_QUALIFIERS = frozenset(("review", "overall"))
_NAMES = RATING_NAMES | _QUALIFIERS
_RATING = re.compile(r"(?:rated )?(\d\d?(?:[.,]\d+)?) ?(?:(?:/|out of|of) ?(5|10)(?:\.0)?)? ?(?:stars?|[★⭐*]\ufe0f?)?")
_DRAWN = re.compile("(?:[★⭐]\ufe0f? ?){1,5}[☆ ]*")


def stars_column(table: Table, text: int) -> int | None:
    """A column that is named like a rating and holds mostly ratings. A `score` must stay within five."""
    for place, column in enumerate(table.columns):
        if place != text and is_called(column, _NAMES) and not is_called(column, _QUALIFIERS):
            cells = filled([cell_text(row[place]).strip() for row in table.sample()])
            most = 5 if "score" in column.lower() else 10
            if cells and sum(1 <= (_read(cell) or (0,))[0] <= most for cell in cells) >= 0.9 * len(cells):
                return place
    return None


def scale_of(cells: Iterable[tuple[str, int]]) -> int | None:
    """5, or 10 if more than a stray rating passes five."""
    rated = above = 0
    for cell, texts in cells:
        if (found := _read(cell)) and 1 <= found[0] <= 10:
            rated += texts
            above += texts * (found[0] > 5)
    return None if not rated else 10 if above > 0.02 * rated else 5


def stars_of(cell: str, scale: int) -> int | None:
    """From 1 to 5. Halves are rounded up."""
    value, stated = _read(cell) or (0, None)
    scale = stated or scale
    return max(int(5 * value / scale + 0.5), 1) if 0 < value <= scale else None


@lru_cache(maxsize=1_000)
def _read(cell: str) -> tuple[float, int | None] | None:
    if found := _RATING.fullmatch(cell.lower()):
        return float(found[1].replace(",", ".")), int(found[2]) if found[2] else None
    return (cell.count("★") + cell.count("⭐"), 5) if _DRAWN.fullmatch(cell) else None
