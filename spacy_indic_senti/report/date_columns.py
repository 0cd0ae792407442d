"""Finds where a table says when each text was written: in one column, or in a year's, a month's and a day's."""

import re
from typing import NamedTuple

from ..tables.columns import find_column
from ..tables.names import fold
from ..tables.table import Row, Table, cell_text, is_number
from . import dates

_NAMES = frozenset(
    (
        *("date", "datetime", "timestamp", "created at", "दिनांक", "तारीख", "मिति", "তারিখ", "તારીખ", "ਮਿਤੀ"),
        *("ତାରିଖ", "తేదీ", "ದಿನಾಂಕ", "தேதி", "തീയതി", "تاریخ"),
    )
)
_TIME_WORDS = frozenset(("date", "datetime", "timestamp", "time", "created", "posted", "published", "month", "year"))
_TEXT_WORDS = frozenset(("review", "reviewed", "comment", "feedback", "tweet", "post", "posted", "submitted"))
# Dates of something other than the text. The first are near it in time, and serve where there is nothing better.
_NEAR_WORDS = frozenset(("order", "purchase", "delivery", "reply", "replied", "updated", "visit", "stay"))
_FAR_WORDS = frozenset(("release", "released", "launch", "birth", "dob", "model", "expiry", "joined", "scraped"))
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_VERSION = re.compile(r"\d\d?\.\d\d?\.\d\d")
_YEAR = re.compile(r"\d{4}(?:\.0)?")
_PARTS = ("year", "month", "day")


class DateColumn(NamedTuple):
    name: str
    places: tuple[int, ...]

    def cell(self, row: Row) -> str:
        if len(self.places) == 1:
            return dates.without_time(cell_text(row[self.places[0]]).strip())
        year, month, *day = (cell_text(row[place]).strip().removesuffix(".0") for place in self.places)
        if month and not month.isdecimal():
            month = str(dates.month_named(month[: dates.LONGEST_DATE]) or "?")
        return "-".join((year, month, *day))


def date_column(table: Table, name: str) -> DateColumn:
    return _with_its_parts(table, find_column(table, name))


def date_columns(table: Table, text: int) -> list[DateColumn]:
    """Likeliest first."""
    ranks = {}
    sample = table.sample()
    for place, name in enumerate(table.columns):
        words = set(_words(name))
        if place == text or words & _FAR_WORDS:
            continue
        column = _with_its_parts(table, place)
        is_plain, is_named = fold(name) in _NAMES, bool(words & _TIME_WORDS) and "version" not in words
        cells = list(filter(None, map(column.cell, sample)))
        read = sum(_is_date(cell, is_plain or is_named) for cell in cells)
        if is_plain or 2 * read > len(cells):
            is_coarse = all(map(_YEAR.fullmatch, cells))
            is_other = bool(words & _NEAR_WORDS)
            ranks[column] = (
                not read,
                is_coarse,
                is_other,
                len(column.places),
                not words & _TEXT_WORDS,
                not is_plain,
                not is_named,
            )
    return sorted(ranks, key=ranks.__getitem__)


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _with_its_parts(table: Table, place: int) -> DateColumn:
    """`review_year` goes with `review_month` and `review_day`."""
    own = _words(table.columns[place])
    named = [_words(column) for column in table.columns]
    places = []
    for part in _PARTS if set(own) & set(_PARTS) else ():
        if (wanted := [part if word in _PARTS else word for word in own]) not in named:
            break
        found = named.index(wanted)
        cells = [cell for row in table.sample() if (cell := cell_text(row[found]).strip())]
        if 2 * sum(_is_part(part, cell) for cell in cells) <= len(cells):
            break
        places.append(found)
    if len(places) < 2 or place not in places:
        places = [place]
    return DateColumn(" + ".join(table.columns[one] for one in places), tuple(places))


def _is_part(part: str, cell: str) -> bool:
    if part == "year":
        return bool(_YEAR.fullmatch(cell))
    if is_number(cell):
        return 1 <= float(cell) <= 31
    return part == "month" and not any(map(str.isdigit, cell)) and bool(dates.month_named(cell[: dates.LONGEST_DATE]))


def _is_date(cell: str, is_named: bool) -> bool:
    """45000 may be a price and 4.12.10 a version, so they count only under a name that speaks of time."""
    if not is_named and (is_number(cell) or _VERSION.fullmatch(cell)):
        return False
    return any(dates.read(cell, order) for order in dates.ORDERS)
