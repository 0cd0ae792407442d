"""`indic-senti report`: one HTML page about a table of texts."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from . import options
from .app import app, rare_collections


class DateOrder(StrEnum):
    dmy = "dmy"
    mdy = "mdy"
    ymd = "ymd"


class Period(StrEnum):
    day = "day"
    week = "week"
    month = "month"
    quarter = "quarter"
    year = "year"


@app.command()
def report(
    source: Annotated[
        Path, typer.Argument(metavar="FILE", help="Any file that `score` reads or wrote, or - for standard input.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The HTML file to write.")],
    by: Annotated[
        list[str] | None, typer.Option("--by", metavar="COLUMN", help="Compare this column's values. May be repeated.")
    ] = None,
    date: Annotated[
        str | None,
        typer.Option("--date", callback=options.as_typed, metavar="COLUMN", help="The dates for the trend."),
    ] = None,
    date_order: Annotated[
        DateOrder | None, typer.Option(case_sensitive=False, help="How to read 01/02/26, if the column leaves doubt.")
    ] = None,
    period: Annotated[
        Period | None,
        typer.Option(case_sensitive=False, help="The trend's periods. By default, ones with enough texts."),
    ] = None,
    stars: Annotated[
        str | None,
        typer.Option("--stars", callback=options.as_typed, metavar="COLUMN", help="Ratings to compare the texts with."),
    ] = None,
    own_topics: options.OwnTopics = None,
    no_trend: Annotated[bool, typer.Option("--no-trend", help="Leave out the trend.")] = False,
    title: Annotated[str | None, typer.Option(help="The page's heading. By default, the file's name.")] = None,
    text: options.Text = None,
    words: options.Words = None,
    lang: options.Lang = None,
    rules_only: options.RulesOnly = False,
    pipeline: options.Pipeline = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    header: options.Header = None,
) -> None:
    """Write one offline HTML page: what changed, complaints and praise, trends and stars, with examples."""
    from ..report.building import Request, build_report
    from ..report.marks import one_line
    from ..report.scorers import NOTES
    from ..scoring.streaming import ReadOptions
    from ..tables.output import atomic_output
    from ..tables.reading import kind_of

    if str(output) == "-" or kind_of(output):
        raise ValueError(f"The report is a web page, so {output} is no name for it. Try -o report.html.")
    if no_trend and (date or date_order or period):
        raise ValueError("--no-trend leaves no use for --date, --date-order or --period.")
    request = Request(
        source,
        title=options.as_typed(title or ("" if str(source) == "-" else source.name)) or "Sentiment report",
        reading=ReadOptions(text, sheet, encoding, header),
        by=[options.as_typed(column) or "" for column in by or ()],
        date=date,
        date_order=date_order and date_order.value,
        has_trend=not no_trend,
        period=period and period.value,
        stars=stars,
        own_topics=own_topics,
    )
    with rare_collections(), atomic_output(output, inputs=[source, own_topics, words, pipeline]) as draft:
        nlp = options.load_pipeline(pipeline, words, lang, rules_only)
        html, summary, remarks = build_report(request, nlp, progress=sys.stderr.isatty())
        draft.write_text(html, encoding="utf-8", newline="\n")
    remarks.append(
        f"Wrote {options.as_typed(str(output))}: {summary.overall.total:,} of {summary.rows:,} row(s) scored."
    )
    if summary.unscored:
        remarks.append(f"Not scored: {', '.join(f'{n:,} {NOTES[note]}' for note, n in summary.unscored.items())}.")
    print(*map(one_line, remarks), sep="\n", file=sys.stderr)
