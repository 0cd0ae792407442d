"""From a user's file to the report's HTML."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language
from tqdm import tqdm

from ..lang import UNKNOWN
from ..scoring.scorer import TextScorer
from ..scoring.streaming import ReadOptions
from ..tables.columns import find_column, text_column
from ..tables.names import fold
from ..tables.reading import open_table
from ..tables.table import Table
from . import dates
from .date_columns import DateColumn, date_column, date_columns
from .examples import Examples
from .languages import LANGUAGE_NAMES
from .ledger import Ledger, cell_at, open_ledger
from .page import render
from .periods import periods_for
from .scored import Scored, scored_batches
from .scorers import has_own_labels
from .stars import scale_of, stars_column, stars_of
from .summary import MANY_EXAMPLES, Breakdown, Summary, Trend
from .topics.survey import TopicTally, choose_topics

MOST_GROUPS = 20
STARS = ("1 star", "2 stars", "3 stars", "4 stars", "5 stars")

# The ledger's fields. Those of the `--by` columns follow.
DATE, RATING, PRODUCT, GROUPS = range(4)


class Request(NamedTuple):
    source: Path
    title: str
    reading: ReadOptions = ReadOptions()
    by: Sequence[str] = ()
    date: str | None = None
    date_order: str | None = None
    has_trend: bool = True
    period: str | None = None
    stars: str | None = None
    own_topics: Path | None = None


class Report(NamedTuple):
    html: str
    summary: Summary
    remarks: list[str]


def build_report(request: Request, nlp: Language, progress: bool = False) -> Report:
    scorer = TextScorer(nlp)
    has_sentiment = not has_own_labels(scorer)
    if not has_sentiment and (request.stars or request.own_topics):
        raise ValueError("--stars and --own-topics need sentiments, and this pipeline has labels of its own.")
    name, sheet, encoding, header = request.reading
    names = [name, request.date, request.stars, *request.by]
    remarks: list[str] = []
    with open_ledger() as ledger:
        with open_table(request.source, sheet=sheet, encoding=encoding, names=names, header=header) as table:
            text = text_column(table, name)
            groups = list(dict.fromkeys(find_column(table, by) for by in request.by))
            dated = _date_column(table, text, request, remarks)
            rating = stars_column(table, text) if request.stars is None else find_column(table, request.stars)
            product = None if groups else _product_column(table, text)
            others = [_blank if place is None else cell_at(place) for place in (rating, product, *groups)]
            ledger.read(table.rows, text, nlp.max_length, [dated.cell if dated else _blank, *others])
        if {"sentiment", "polarity", "confidence"} <= set(map(fold, table.columns)):
            remarks.append("The file already holds scores. The texts were scored afresh for this report.")

        # Before scoring, so that a doubt about dates or stars costs the user no wait.
        trend = _trend(ledger, dated.name, request, remarks) if dated else None
        stars = _stars(ledger, table.columns[rating], request) if rating is not None and has_sentiment else None
        summary = Summary(
            ledger.rows,
            [_groups(ledger, GROUPS + number, table.columns[place]) for number, place in enumerate(groups)],
            _languages(),
            trend,
            stars and stars[0],
            TopicTally(choose_topics(ledger.texts(), scorer, request.own_topics)) if has_sentiment else None,
        )
        with tqdm(total=ledger.rows, unit=" rows", unit_scale=True, leave=False, disable=not progress) as bar:
            for batch in scored_batches(ledger, scorer, summary.unscored):
                summary.add(batch)
                bar.update(batch.rows[-1] - bar.n)
        summary.close()
        if trend and not summary.trend:
            remarks.append("There is no trend: no text that could be scored has a date.")

        def caption(fields: list[str]) -> list[str]:
            day = trend and dates.read(fields[DATE], trend.order)
            count = stars and stars_of(fields[RATING], stars[1])
            when = trend and day and trend.periods.label_of(day)
            return [cell for cell in (when, count and STARS[count - 1], *fields[PRODUCT:]) if cell]

        examples = Examples(ledger, nlp, summary.topics.finder if summary.topics else None, caption)
        return Report(
            render(summary, examples, request.title, remarks, table.remarks), summary, [*remarks, *table.remarks]
        )


def _blank(_: object) -> str:
    return ""


def _field(number: int) -> Callable[[Scored], Sequence[str]]:
    return lambda batch: batch.fields[number]


def _product_column(table: Table, text: int) -> int | None:
    """What an example is about, where no `--by` says."""
    for place, column in enumerate(table.columns):
        name = fold(column).replace(" ", "")
        if place != text and name.removesuffix("name").removesuffix("title") in ("product", "item", "app", "brand"):
            return place
    return None


def _date_column(table: Table, text: int, request: Request, remarks: list[str]) -> DateColumn | None:
    if not request.has_trend:
        return None
    if request.date is not None:
        return date_column(table, request.date)
    columns = date_columns(table, text)
    if len(columns) > 1:
        remarks.append(f"Several columns hold dates. The trend follows {columns[0].name!r}; --date chooses.")
    if not columns:
        if request.date_order or request.period:
            raise ValueError(f"Can't tell which column of {table.name} holds the dates: name it with --date.")
        remarks.append("There is no trend: no column seems to say when the texts were written. --date names one.")
    return columns[0] if columns else None


def _trend(ledger: Ledger, column: str, request: Request, remarks: list[str]) -> Trend | None:
    try:
        order = request.date_order or dates.settle_order((cell for cell, _ in ledger.values(DATE)), column)
        days: Counter[date] = Counter()
        for cell, texts in ledger.values(DATE):
            if day := dates.read(cell, order):
                days[day] += texts
        if not days:
            first = next(ledger.values(DATE), None)
            holds = "is empty" if first is None else f"starts with {first[0][: dates.LONGEST_DATE]!r}"
            raise dates.UnclearDates(
                f"The column {column!r} {holds} and holds no date such as 2026-01-31 or 31/01/2026."
            )
    except dates.UnclearDates as error:
        if request.date is not None or request.period is not None:
            raise
        remarks.append(f"There is no trend. {error}")
        return None
    periods = periods_for(+days or days, request.period)

    def place_of(cell: str) -> int | None:
        day = dates.read(cell, order)
        return None if day is None else periods.place_of(day)

    return Trend(Breakdown(column, periods.labels(), _field(DATE), place_of), periods, order)


def _stars(ledger: Ledger, column: str, request: Request) -> tuple[Breakdown, int] | None:
    scale = scale_of(ledger.values(RATING))
    if scale is None:
        if request.stars is not None:
            raise ValueError(f"The column {column!r} holds no rating such as 4, 4/5 or ★★★★ beside a text.")
        return None

    def place_of(cell: str) -> int | None:
        count = stars_of(cell, scale)
        return None if count is None else count - 1

    name = column if scale == 5 else f"{column}, halved from ten"
    return Breakdown(name, STARS, _field(RATING), place_of, MANY_EXAMPLES // 2, surest=True), scale


def _groups(ledger: Ledger, field: int, column: str) -> Breakdown:
    ranked = ledger.groups(field)
    largest = dict(islice(ranked, MOST_GROUPS))
    names = [spelling if key else "(blank)" for key, spelling in largest.items()]
    names.append(f"Other ({sum(1 for _ in ranked):,} more)")
    places = {key: place for place, key in enumerate(largest)}
    return Breakdown(column, names, _field(field), lambda cell: places.get(fold(cell), len(places)))


def _languages() -> Breakdown:
    places = {code: place for place, code in enumerate(LANGUAGE_NAMES)}
    names = [*{**LANGUAGE_NAMES, UNKNOWN: "Emoji, or no known language"}.values(), "Other"]
    return Breakdown("language", names, lambda batch: batch.languages, lambda code: places.get(code, len(places)))
