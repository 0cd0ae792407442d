"""Finds the column that a user named, or chooses one by its name and by what it holds."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..labels import as_sentiment
from .contents import filled, holds_labels, holds_remarks, holds_text, is_json, is_remark, mostly
from .names import LABEL_NAMES, OTHER_LABEL_NAMES, RATING_NAMES, TEXT_NAMES, added_by_us, is_called
from .names import fold as fold
from .nested import strings_in, value_at
from .table import Aside, Table, cell_text

MOST_PATHS_LISTED = 20


class Column(NamedTuple):
    name: str
    cells: list[str]
    """Those of the first rows."""
    place: int | None = None
    """None for a path into records, which is no column of the table until it is asked for."""


def find_column(table: Table, name: str) -> int:
    """The place of the column with this name, this number counted from 1, or this dotted path."""
    for spelling in dict.fromkeys((name, name.removeprefix(table.path_to_rows))):
        if (place := _place_of(table, spelling)) is not None:
            return place
    if name.isdecimal() and 1 <= int(name) <= len(table.columns):
        return int(name) - 1
    for path in dict.fromkeys((name, name.removeprefix(table.path_to_rows))):
        if (place := _add_path(table, path)) is not None:
            return place
    if not table.has_header and not table.sample():
        raise ValueError(f"{table.name} is empty.")
    raise ValueError(f"{table.name} has no column {name!r}. {_listing(table)}")


def _place_of(table: Table, name: str) -> int | None:
    for spell in (str, fold):
        places = [place for place, column in enumerate(table.columns) if spell(column) == spell(name)]
        if len(places) == 1:
            return places[0]
        if places:
            numbers = " or ".join(str(place + 1) for place in places)
            raise ValueError(f"{table.name} has {len(places)} columns called {name!r}. Give its number: {numbers}.")
    return None


def _add_path(table: Table, path: str) -> int | None:
    for place, column in enumerate(table.columns):
        keys = path.removeprefix(column + ".").split(".")
        if path.startswith(column + ".") and any(value_at(row[place], keys) is not None for row in table.sample()):
            return table.add_column(path, lambda row: cell_text(value_at(row[place], keys)))  # noqa: B023
    return None


def text_column(table: Table, name: str | None = None) -> int:
    """A column that we chose is named in `table.remarks`."""
    place = _only(table, _text_columns(table), "text", "--text") if name is None else find_column(table, name)
    if mostly(_columns(table)[place].cells, is_json):
        raise ValueError(
            f"The column {table.columns[place]!r} of {table.name} holds JSON, not text. "
            f"Give --text the dotted path to the text. {_listing(table)}"
        )
    return place


def _text_columns(table: Table) -> list[Column]:
    columns, paths = _their_columns(table), _paths(table)
    if len(table.columns) == 1 and not paths:
        return columns
    named = [column for column in columns if table.has_header and is_called(column.name, TEXT_NAMES)]
    plain = [column for column in named if fold(column.name) == "text"]
    if written := [column for column in plain if holds_text(column.cells)]:
        return written
    remarks = [column for column in columns if holds_remarks(column.cells)]
    written = [column for column in named if holds_text(column.cells)] or [
        path for path in paths if is_called(path.name.rpartition(".")[2], TEXT_NAMES) and holds_text(path.cells)
    ]
    if any(any(map(is_remark, column.cells)) for column in written):
        return _without_display_copies(written)
    # A column of short answers, or one that starts empty, has only its name to speak for it.
    if written := written or [column for column in named if not filled(column.cells)]:
        return _without_display_copies(written) + [column for column in remarks if column not in written]
    if not table.has_header:
        spaced = [column for column in columns if holds_text(column.cells) and mostly(column.cells, _has_space)]
        others = [column for column in columns if not mostly(column.cells, as_sentiment)]
        return spaced or (others if len(columns) == 2 and len(others) == 1 else [])
    return remarks or plain


def _has_space(cell: str) -> bool:
    return " " in cell


def _without_display_copies(columns: list[Column]) -> list[Column]:
    """YouTube gives each comment twice: `textOriginal` as it was typed, and `textDisplay` as HTML."""
    copies = {column.name.replace("Original", "Display") for column in columns if "Original" in column.name}
    return [column for column in columns if column.name not in copies]


def label_column(table: Table, name: str | None, text: int) -> int:
    """As `text_column`. The answers that `score` added are never chosen."""
    ours = added_by_us(table.columns)
    if name is not None:
        place = find_column(table, name)
        if place in ours:
            table.remarks.append(f"The column {name!r} was written by `score`. It is gold only if you corrected it.")
        return place
    columns = [column for column in _their_columns(table) if column.place != text and filled(column.cells)]
    columns = [column for column in columns if holds_labels(column.cells)]
    found = [column for column in columns if is_called(column.name, LABEL_NAMES) or mostly(column.cells, as_sentiment)]
    found = found or [column for column in columns if is_called(column.name, OTHER_LABEL_NAMES | RATING_NAMES)]
    if not found and len(table.columns) == 2:
        found = [column for column in columns if len(set(column.cells)) < len(column.cells)]
    if not found and ours:
        raise ValueError(
            f"The sentiments in {table.name} were written by `score`, so they are no gold labels. "
            f"Name the column of your own labels with --label. {_listing(table)}"
        )
    return _only(table, found, "labels", "--label")


def _columns(table: Table) -> list[Column]:
    rows = [row for row in table.sample() if not isinstance(row, Aside)]
    return [
        Column(name, [cell_text(row[place]).strip() for row in rows], place) for place, name in enumerate(table.columns)
    ]


def _their_columns(table: Table) -> list[Column]:
    ours = added_by_us(table.columns)
    return [column for column in _columns(table) if column.place not in ours]


def _paths(table: Table) -> list[Column]:
    cells = defaultdict(list)
    for row in table.sample():
        for column, value in zip(table.columns, row, strict=True):
            for keys, text in strings_in(value):
                cells[".".join((column, *keys))].append(text.strip())
    return [Column(path, texts) for path, texts in cells.items()]


def _only(table: Table, found: Sequence[Column], what: str, option: str) -> int:
    if not found:
        raise ValueError(
            f"Can't tell which column of {table.name} holds the {what}: name it with {option}. {_listing(table)}"
        )
    names = [_shown(table, column) for column in found]
    if len(found) > 1:
        raise ValueError(f"In {table.name}, {' and '.join(names)} could hold the {what}. Choose one with {option}.")
    if len(table.columns) > 1 or found[0].place is None:
        table.remarks.append(f"Read the {what} from {names[0]}.")
    return find_column(table, found[0].name) if found[0].place is None else found[0].place


def _shown(table: Table, column: Column) -> str:
    if column.place is None or (table.has_header and column.name and table.columns.count(column.name) == 1):
        return repr(column.name[:100])
    return f"column {column.place + 1}"


def _listing(table: Table) -> str:
    if not table.has_header:
        return f"It seems to have no header, so its columns go by number, from 1 to {len(table.columns)}."
    paths = [repr(path.name) for path in _paths(table) if holds_text(path.cells)][:MOST_PATHS_LISTED]
    inside = f" Inside them are {', '.join(paths)}." if paths else ""
    return f"Its columns are {', '.join(repr(column[:60]) for column in table.columns)}.{inside}"
