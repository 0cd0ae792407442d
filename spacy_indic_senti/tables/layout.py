"""Finds the table in a grid of cells: the header below any title, the width, and which blank rows count."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from statistics import multimode
from typing import NamedTuple

from ..labels import as_sentiment
from .asides import marked
from .contents import filled, mostly
from .names import fold, is_usual_name
from .table import SAMPLE_ROWS, Numbered, Overfull, Row, Table, cell_text, is_number

MOST_TITLE_ROWS = 30
MOST_LONE_TITLE_ROWS = 2
LONGEST_NAME = 6
"""In words, for the lower row of a header."""
_DIGITS_ALIKE = str.maketrans("123456789", "0" * 9)

Cells = list[str]


class Hints(NamedTuple):
    """What the caller knows of the header."""

    names: Sequence[str] = ()
    header: bool | None = None

    def is_stated(self, cell: str) -> bool:
        return any(fold(cell) == fold(name) for name in self.names if not name.isdecimal())

    def is_certain(self, cell: str) -> bool:
        """Whether a cell is a column name even where it stands alone."""
        return fold(cell) == "text" or self.is_stated(cell)


def cells_of(row: Row) -> Cells:
    return [cell_text(value).strip() for value in row]


def extent(cells: Cells) -> int:
    """The width without trailing empty cells."""
    return max((place + 1 for place, cell in enumerate(cells) if cell), default=0)


def usual_extent(rows: Iterable[Cells]) -> int:
    return max(multimode(filter(None, map(extent, rows))), default=1)


def _filled(cells: Cells) -> int:
    """A comment line counts as one cell, whatever separators it holds."""
    return 1 if cells and cells[0].startswith("# ") else sum(map(bool, cells))


def named_header(rows: Sequence[Cells], hints: Hints) -> int | None:
    """The place of the row that holds a stated or usual column name and has only a title above it."""
    widest = 0
    for place, cells in enumerate(rows[:MOST_TITLE_ROWS]):
        count = _filled(cells)
        usual = [cell if is_usual_name(cell) else "" for cell in cells]
        stands_out = count > widest or len(set(usual) - {""}) > 1
        is_plain = any(usual) and stands_out and not _are_values(usual, cells, rows[place + 1 :])
        if count > 1 and (is_plain or any(map(hints.is_stated, cells))):
            return place
        widest = max(widest, count)
    return _lone_name(rows, hints)


def _are_values(names: Cells, cells: Cells, below: Sequence[Cells]) -> bool:
    """Whether words like `comment` are here a row's values. A repeat of the whole header does not count."""
    others = [row for row in below if row != cells]
    recurring = [sum(row[place : place + 1] == [name] for row in others) for place, name in enumerate(names) if name]
    return min(recurring) > 0 and any(map(is_number, cells))


def _lone_name(rows: Sequence[Cells], hints: Hints) -> int | None:
    """The header of one column. Above a wider table, a word like `Reviews` is a title instead."""
    used = [(place, cells) for place, cells in enumerate(rows) if any(cells)]
    for place, cells in used[: MOST_LONE_TITLE_ROWS + 1]:
        if _filled(cells) > 1:
            break
        if any(map(hints.is_certain, cells)):
            return place
    if not used or _filled(used[0][1]) > 1 or not any(map(is_usual_name, used[0][1])):
        return None
    widths = {extent(cells) for _, cells in used[1:]}
    return None if len(used) > 2 and len(widths) == 1 and widths != {1} else used[0][0]


def find_header(rows: Sequence[Cells], hints: Hints) -> int | None:
    if hints.header is False:
        return None
    header = _first_header(rows, hints)
    return header + 1 if header is not None and _heads_groups(rows[header], rows[header + 1 :], hints) else header


def _heads_groups(upper: Cells, below: Sequence[Cells], hints: Hints) -> bool:
    """Whether a row names groups of columns, as `Customer,,Feedback,` does above `Name,City,Rating,Comment`."""
    if len(below) < 2 or _is_data(below[0], below[1:]) or any(len(cell.split()) > LONGEST_NAME for cell in below[0]):
        return False
    lower = below[0]
    spans = [
        place
        for place, (before, cell) in enumerate(pairwise(upper + [""] * (len(lower) - len(upper))), 1)
        if cell in ("", before) and any(upper[:place]) and any(lower[place : place + 1])
    ]
    if not spans:
        return False
    tops_figures = any(
        filled([name]) and mostly([row[place] for row in below[1:] if place < len(row)], is_number)
        for place, name in enumerate(lower)
    )
    return tops_figures or any(is_usual_name(cell) or hints.is_stated(cell) for cell in lower)


def _names(rows: Sequence[Cells], header: int, names: Cells, hints: Hints) -> Cells:
    """A name that is missing or doubled is completed from a row of group names above it."""
    upper = rows[header - 1] if header else []
    if _filled(upper) < 2 or not _heads_groups(upper, rows[header:], hints):
        return names
    upper, names = (row + [""] * (max(len(upper), len(names)) - len(row)) for row in (upper, names))
    groups = list(upper)
    for place in range(1, len(groups)):
        groups[place] = groups[place] or groups[place - 1]
    return [
        own
        if not name or (hints.is_stated(own) and groups.count(own) == 1)
        else f"{group} {name}".strip()
        if names.count(name) > 1
        else name
        for own, group, name in zip(upper, groups, names, strict=True)
    ]


def _first_header(rows: Sequence[Cells], hints: Hints) -> int | None:
    if (named := named_header(rows, hints)) is not None:
        return named
    least = min(2, usual_extent(rows))
    first = next((place for place, cells in enumerate(rows) if _filled(cells) >= least), None)
    if first is None or hints.header:
        return first
    return first if least > 1 and not _is_data(rows[first], rows[first + 1 :]) else None


def _is_data(cells: Cells, below: Sequence[Cells]) -> bool:
    """Column names are not numbers or labels, and don't come again in their column, even with other digits."""
    shapes = {(place, cell.translate(_DIGITS_ALIKE)) for row in below if row != cells for place, cell in enumerate(row)}
    return any(
        is_number(cell) or as_sentiment(cell) or (place, cell.translate(_DIGITS_ALIKE)) in shapes
        for place, cell in enumerate(cells)
        if cell
    )


def table_of(
    name: str, grid: Iterator[Numbered], hints: Hints, separator: str = ",", width: int | None = None
) -> Table:
    """The table in a grid whose blank lines are empty lists. `width` is given where the format knows it."""
    head = list(islice(grid, SAMPLE_ROWS))
    cells = [cells_of(row) for _, row in head]
    header = find_header(cells, hints)
    if header is None:
        width = width or usual_extent(cells)
        rows = marked(fitted(chain(head, grid), width, separator), ())
        table = Table(name, numbered_columns(width), rows, has_header=False)
        if hints.header is None and head:
            table.remarks.append(f"Took the first row of {name} as data. If it is a header, add --header.")
        return table
    own = [cell_text(value) for value in head[header][1]]
    names = _names(cells, header, own, hints)
    width = width or max(extent(row[: len(names)]) for row in [names, *cells[header:]])
    names, own = ((row + [""] * width)[:width] for row in (names, own))
    table = Table(name, names, marked(fitted(chain(head[header + 1 :], grid), width, separator), own))
    if any(map(any, cells[:header])):
        table.remarks.append(f"Took row {head[header][0]} of {name} as the header, and what is above it as a title.")
    elif hints.header is None and named_header(cells, hints) is None:
        table.remarks.append(f"Took the first row of {name} as the header. If it is data, add --no-header.")
    return table


def numbered_columns(width: int) -> list[str]:
    return ["text"] if width == 1 else [f"column{number}" for number in range(1, width + 1)]


def fitted(grid: Iterable[Numbered], width: int, separator: str = ",") -> Iterator[Numbered]:
    """Rows of exactly this width. Blank rows at the end are not rows, nor are blank lines between wider rows."""
    waiting: list[int] = []
    for numbered in grid:
        number, row = numbered
        if len(row) == width and row[0] and not waiting:
            yield numbered
            continue
        if not row or (width > 1 and not row[0] and all(cell == "" for cell in row)):
            if row or width == 1:
                waiting.append(number)
            continue
        if waiting:
            yield from ((blank, [""] * width) for blank in waiting)
            waiting.clear()
        yield number, row if len(row) == width else _fit(row, width, separator)


def _fit(row: Row, width: int, separator: str) -> Row:
    if not any(cells_of(row[width:])):
        return (row + [""] * width)[:width]
    whole = [*row[: width - 1], separator.join(map(cell_text, row[width - 1 :]))]
    return whole if width == 1 else Overfull(whole)
