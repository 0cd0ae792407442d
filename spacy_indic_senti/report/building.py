"""From a user's file to the report's HTML."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language
from tqdm import tqdm

from ..scoring.scorer import Extras, TextScorer
from ..scoring.streaming import ReadOptions
from ..tables.columns import find_column, fold, text_column
from ..tables.reading import open_table
from ..tables.table import Table
from . import dates
from .examples import Examples
from .ledger import Ledger, open_ledger
from .page import render
from .scorers import has_aspects, has_own_labels
from .summary import Summary, summarise, trend_of


class Request(NamedTuple):
    source: Path
    title: str
    reading: ReadOptions = ReadOptions()
    by: Sequence[str] = ()
    date: str | None = None
    date_order: str | None = None
    has_trend: bool = True


class Report(NamedTuple):
    html: str
    summary: Summary
    remarks: list[str]


def build_report(request: Request, nlp: Language, progress: bool = False) -> Report:
    scorer = TextScorer(nlp, Extras(aspects=has_aspects(nlp)))
    name, sheet, encoding, header = request.reading
    names = [name, request.date, *request.by]
    with open_ledger() as ledger:
        with open_table(request.source, sheet=sheet, encoding=encoding, names=names, header=header) as table:
            text = text_column(table, name)
            groups = {place: table.columns[place] for place in (find_column(table, by) for by in request.by)}
            remarks: list[str] = []
            date = _date_column(table, text, request, remarks)
            ledger.read(table, text, set(groups) if date is None else {*groups, date}, nlp.max_length)
        remarks += table.remarks
        if {"sentiment", "polarity", "confidence"} <= set(map(fold, table.columns)):
            remarks.append("The file already holds scores. The texts were scored afresh for this report.")

        # Before scoring, so that a doubt about dates costs the user no wait.
        order = None
        try:
            order = None if date is None else _date_order(ledger, date, table.columns[date], request.date_order)
        except dates.UnclearDates as error:
            if request.date is not None:
                raise
            remarks.append(f"There is no trend. {error}")
            date = None

        with tqdm(total=ledger.rows, unit=" rows", unit_scale=True, leave=False, disable=not progress) as bar:
            ledger.score(scorer, bar.update)
        summary = summarise(ledger, groups, has_own_labels(scorer), scorer.extras.aspects)
        if date is not None:
            summary.trend = trend_of(ledger, date, table.columns[date], order, summary)
        html = render(summary, Examples(ledger, nlp), request.title, remarks, has_own_labels(scorer))
        return Report(html, summary, remarks)


def _date_column(table: Table, text: int, request: Request, remarks: list[str]) -> int | None:
    if not request.has_trend:
        return None
    if request.date is not None:
        return find_column(table, request.date)
    places = dates.date_columns(table, text)
    if len(places) > 1:
        remarks.append(f"Several columns hold dates. The trend follows {table.columns[places[0]]!r}; --date chooses.")
    if not places and request.date_order:
        raise ValueError(f"Can't tell which column of {table.name} holds the dates: name it with --date.")
    return places[0] if places else None


def _date_order(ledger: Ledger, place: int, column: str, stated: str | None) -> str | None:
    order = stated or dates.settle_order(ledger.spellings(place), column)
    if not any(dates.read(cell, order) for cell in ledger.spellings(place)):
        first = next(ledger.spellings(place), None)
        holds = "is empty" if first is None else f"starts with {first[: dates.LONGEST_DATE]!r}"
        raise dates.UnclearDates(f"The column {column!r} {holds} and holds no date such as 2026-01-31 or 31/01/2026.")
    return order
