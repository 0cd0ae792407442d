"""The few plain sentences that open a report."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..labels import NEGATIVE, POSITIVE
from .changes import Comparison, Share
from .summary import Summary, Trend
from .topics.survey import Counted


class Headline(NamedTuple):
    """A sentence, cut round the topic that it names."""

    opening: str
    topic: Counted | None = None
    rest: str = ""
    kind: str = ""


def percent(share: float, digits: int = 0) -> str:
    """Never 0% of something that is there, nor 100% of something that is not all."""
    least = 10.0**-digits
    if 0 < 100 * share <= least / 2:
        return f"<{least:.{digits}f}%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.{digits}%}"


def fine_percent(share: float) -> str:
    return percent(share, 1 if 0 < share < 0.0995 else 0)


def interval(share: Share) -> str:
    low, high = map(fine_percent, share.interval)
    return f"{low.removesuffix('%')} to {high}"


def with_interval(share: Share) -> str:
    return f"{fine_percent(share.value)} ({interval(share)})"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def headlines(summary: Summary, complaints: Sequence[Counted], ranked: Sequence[Counted]) -> Iterator[Headline]:
    overall, trend = summary.overall, summary.trend
    if trend and trend.comparison:
        yield from _changes(trend, trend.comparison, {one.number: one for one in ranked})
    else:
        negative, positive = (with_interval(overall.share(outcome)) for outcome in (NEGATIVE, POSITIVE))
        yield Headline(f"Of {counted(overall.total, 'text')}, {negative} are negative and {positive} positive.")
        if trend:
            yield Headline(f"The dates fall in one {trend.periods.unit.name}, so there is nothing to compare it with.")
    if complaints:
        worst = complaints[0]
        rest = f", in {counted(worst.negative, 'negative text')}."
        yield Headline("Over the whole file, the main complaint is ", worst, rest)


def _changes(trend: Trend, comparison: Comparison, topics: dict[int, Counted]) -> Iterator[Headline]:
    unit, split, overall = trend.periods.unit.name, comparison.split, comparison.overall
    latest = trend.latest
    when = " to ".join(dict.fromkeys((latest[0].name, latest[-1].name)))
    openings = {"day": ("On", "From"), "week": ("In the week of", "In the weeks of")}
    opening = openings.get(unit, ("In", "From"))[len(latest) > 1]
    before = f"the {unit if split == 1 else counted(split, unit)} before"
    verdict = "Chance could explain a gap of that size."
    if comparison.is_overall_real:
        verdict = f"That is a real {'rise' if overall.is_rise else 'fall'}."
    yield Headline(
        f"{opening} {when}, {with_interval(overall.last)} of {counted(overall.last.whole, 'text')} were negative, "
        f"against {with_interval(overall.before)} in {before}. {verdict}"
    )
    for change in comparison.changes:
        assert change.topic is not None
        verb = "rose" if change.is_rise else "fell"
        expected = round(change.before.value * change.last.whole)
        rest = (
            f" {verb} from {with_interval(change.before)} to {with_interval(change.last)} of texts: "
            f"{change.last.part:,}, where about {expected:,} would be usual."
        )
        yield Headline("Complaints about ", topics[change.topic], rest, verb)
    if comparison.tested and not comparison.changes:
        yield Headline(f"No complaint moved by more than chance allows, of the {comparison.tested:,} tested.")
