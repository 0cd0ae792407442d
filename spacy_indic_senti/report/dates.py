"""Reads dates. Whether the day or the month comes first is settled from the whole column."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import product
from typing import Any

import regex

from ..engine.scripts import LANGUAGES_OF_SCRIPT
from ..engine.spelling import script_of
from ..lang import ENGLISH
from ..tables.table import is_number

ORDERS = {"dmy": "day/month/year", "mdy": "month/day/year", "ymd": "year/month/day"}
LONGEST_DATE = 120

_TIME = re.compile(
    r"(?:T|,?\s+(?:at\s+)?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s*[AaPp]\.?[Mm]\.?)?"
    r"(?:\s*[A-Z]{1,4}(?![a-z]))?(?:\s*[+-]\d\d?(?::?\d\d)?)?"
)
_YEAR_FIRST = re.compile(r"((?:19|20)\d\d|\d{4}(?=\D))(?:[-/. ](\d\d?)(?:[-/. ](\d\d?))?|(\d\d)(\d\d))?")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/](\d{4})")
_THREE_NUMBERS = re.compile(r"(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d{4}|\d\d)")
_NUMBERS_IN_PHRASE = re.compile(
    r"(?<![\d./-])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d)(?!\d)"
)
_EXCEL_DAYS = range(30_000, 60_000)
_UNIX_SECONDS = range(10**9, 4 * 10**9)

# Where in a phrase a date with a month's name may stand. dateparser reads the name, but would also search out
# a date in `order 12` or `2 days`.
_PARTS = {
    "day": r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th)?(?: of)?",
    "month": r"(?P<month>\p{L}[\p{L}\p{M}\u200c\u200d]+)",
    "year": r"(?P<year>\d{4}|\d\d)(?!\d)",
    "long": r"(?P<year>\d{4})(?!\d)",
    "gap": r"[-/.,،॰' ]*",
}
_NAMED_MONTHS = [
    regex.compile(shape.replace(" ", "{gap}").format(**_PARTS))
    for shape in (
        "{day} {month} {year}",
        "{month} {day}(?!\\d) {year}",
        "{long} {month} {day}(?!\\d)",
        "{month} {long}",
        "{long} {month}",
    )
]
# dateparser spells August and October with the open o, which few people type.
_OPEN_O = str.maketrans("ઓओ", "ઑऑ")


class UnclearDates(ValueError):
    pass


def settle_order(cells: Iterable[str], column: str) -> str | None:
    """`dmy` or `mdy`, or None where no date depends on it."""
    proofs: dict[str, str] = {}
    doubt = None
    for cell in cells:
        as_dmy, as_mdy = read(cell, "dmy"), read(cell, "mdy")
        if as_dmy and as_mdy and as_dmy != as_mdy:
            doubt = doubt or cell
        elif as_dmy != as_mdy:
            proofs.setdefault("dmy" if as_dmy else "mdy", cell)
    if len(proofs) == 2:
        problem = f"has the day first in {proofs['dmy']!r} and the month first in {proofs['mdy']!r}"
    elif doubt and not proofs:
        problem = f"does not show whether the day or the month comes first in {doubt!r}"
    else:
        return next(iter(proofs), None)
    raise UnclearDates(f"The column {column!r} {problem}. Say which with --date-order dmy or --date-order mdy.")


def without_time(cell: str) -> str:
    return _TIME.sub("", cell) if ":" in cell and len(cell) <= LONGEST_DATE else cell


def read(cell: str, order: str | None) -> date | None:
    """The day as written, whatever the time and zone. A month or a year alone gives its first day."""
    return _read_day(without_time(cell), order) if len(cell) <= LONGEST_DATE else None


@lru_cache(maxsize=20_000)
def _read_day(text: str, order: str | None) -> date | None:
    try:
        if found := _YEAR_FIRST.fullmatch(text):
            return date(int(found[1]), int(found[2] or found[4] or 1), int(found[3] or found[5] or 1))
        if found := _MONTH_AND_YEAR.fullmatch(text):
            return date(int(found[2]), int(found[1]), 1)
        if found := _THREE_NUMBERS.fullmatch(text):
            parts = dict(zip(order or "dmy", map(int, found.groups()), strict=True))
            return date(_full_year(parts["y"]), parts["m"], parts["d"])
        if is_number(text):
            return _from_number(int(float(text)))
        if (found := _NUMBERS_IN_PHRASE.search(text)) and found[0] != text:
            return _read_day(found[0], order)
        return _from_words(text)
    except (ValueError, OverflowError):
        return None


def _from_number(number: int) -> date | None:
    if number in _EXCEL_DAYS:
        return date(1899, 12, 30) + timedelta(days=number)
    seconds = number if number in _UNIX_SECONDS else number // 1000
    return date(1970, 1, 1) + timedelta(seconds=seconds) if seconds in _UNIX_SECONDS else None


def _from_words(text: str) -> date | None:
    for shape in _NAMED_MONTHS:
        for found in shape.finditer(text):
            if month := month_named(found["month"]):
                return date(_full_year(int(found["year"])), month, int(found.groupdict().get("day", 1)))
    return None


def _full_year(year: int) -> int:
    return year if year >= 100 else year + (1900 if year >= 69 else 2000)


@lru_cache(maxsize=5_000)
def month_named(name: str) -> int | None:
    for language, spelling in product(_languages_of(name[:1]), dict.fromkeys((name, name.translate(_OPEN_O)))):
        if found := _parser(language).get_date_data(f"15 {spelling} 2001").date_obj:
            return found.month
    return None


def _languages_of(letter: str) -> list[str]:
    """Those that write with this letter, and whose months dateparser knows."""
    from dateparser.data.languages_info import language_order

    if letter.isascii():
        return [ENGLISH]
    return [code for code in LANGUAGES_OF_SCRIPT[script_of(letter)] if code in language_order]


@cache
def _parser(language: str) -> Any:
    from dateparser.date import DateDataParser

    return DateDataParser([language], settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]})
