"""Cuts a span of days into the few periods of a trend."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from itertools import pairwise
from statistics import median
from typing import NamedTuple

ENOUGH_TEXTS = 20
FEWEST_PERIODS = 3

STRAY_SHARE = 0.02
STRAY_GAPS = 10
SHORTEST_STRAY_GAP = 45


class Unit(NamedTuple):
    name: str
    number_of: Callable[[date], int]
    label_of: Callable[[int], str]
    most: int = 24


def _day_label(ordinal: int) -> str:
    day = date.fromordinal(ordinal)
    return f"{day.day} {day:%b} {day.year}"


def _month(day: date) -> int:
    return 12 * day.year + day.month - 1


DAY = Unit("day", date.toordinal, _day_label, 31)
WEEK = Unit("week", lambda day: (day.toordinal() - 1) // 7, lambda number: _day_label(7 * number + 1), 27)
MONTH = Unit("month", _month, lambda number: f"{date(2000, number % 12 + 1, 1):%b} {number // 12}")
QUARTER = Unit("quarter", lambda day: _month(day) // 3, lambda number: f"Q{number % 4 + 1} {number // 4}")
YEAR = Unit("year", lambda day: day.year, str)
UNITS = {unit.name: unit for unit in (DAY, WEEK, MONTH, QUARTER, YEAR)}


class Periods(NamedTuple):
    unit: Unit
    first: int
    last: int
    finest: Unit = DAY
    """How exactly the dates were given."""

    def label_of(self, day: date) -> str:
        return self.finest.label_of(self.finest.number_of(day))

    def labels(self) -> list[str]:
        """Every period, gaps included, between one for earlier days and one for later."""
        return ["Earlier", *map(self.unit.label_of, range(self.first, self.last + 1)), "Later"]

    def place_of(self, day: date) -> int:
        return min(max(self.unit.number_of(day), self.first - 1), self.last + 1) - self.first + 1


def periods_for(days: Counter[date], unit: str | None = None) -> Periods:
    """Months if the days span a few, else weeks, else days; and longer periods where those would hold too few texts."""
    kept, units = _without_strays(days), list(UNITS.values())
    if len(kept) > 1 and all(day.day == 1 for day in kept):
        units = [YEAR] if all(day.month == 1 for day in kept) else units[2:]

    def latest(unit: Unit) -> Periods:
        last = unit.number_of(kept[-1])
        first = min(number for number in map(unit.number_of, kept) if number > last - unit.most)
        return Periods(unit, first, last, units[0])

    def is_full(periods: Periods) -> bool:
        sizes: Counter[int] = Counter()
        for day in kept:
            sizes[periods.unit.number_of(day)] += days[day]
        return median(sizes[number] for number in range(periods.first, periods.last + 1)) >= ENOUGH_TEXTS

    if unit is not None:
        return latest(UNITS[unit])
    several = [latest(one) for one in units if one.number_of(kept[-1]) - one.number_of(kept[0]) + 1 >= FEWEST_PERIODS]
    if not several:
        return latest(units[0])
    usual = max((place for place, one in enumerate(several) if one.unit in (DAY, WEEK, MONTH)), default=0)
    return next(filter(is_full, several[usual:]), several[-1])


def _without_strays(days: Counter[date]) -> list[date]:
    """A few dates that lie far from all the others are slips, such as a mistyped year, and must not set the span."""
    ordered = sorted(days)
    gaps = [(later - earlier).days for earlier, later in pairwise(ordered)]
    if len(gaps) < 2:
        return ordered
    far = max(SHORTEST_STRAY_GAP, STRAY_GAPS * sorted(gaps)[(len(gaps) - 1) // 2])
    most = max(2 if days.total() >= 10 else 1, STRAY_SHARE * days.total())
    start, end, reached = 0, len(ordered), 0
    for place, gap in enumerate(gaps, 1):
        reached += days[ordered[place - 1]]
        if gap > far and reached <= most:
            start = place
        elif gap > far and days.total() - reached <= most:
            end = min(end, place)
    return ordered[start:end]
