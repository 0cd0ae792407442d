"""`indic-senti topics`: what a table's texts complain of."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from . import options
from .app import app, rare_collections


@app.command()
def topics(
    source: Annotated[
        Path, typer.Argument(metavar="FILE", help="Any file that `score` reads or wrote, or - for standard input.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Its ending chooses the format. Without it, CSV goes to standard output."),
    ] = None,
    own_topics: options.OwnTopics = None,
    text: options.Text = None,
    words: options.Words = None,
    lang: options.Lang = None,
    rules_only: options.RulesOnly = False,
    pipeline: options.Pipeline = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    header: options.Header = None,
) -> None:
    """List the things and problems that the texts speak of, worst complaint first."""
    from ..report.ledger import open_ledger
    from ..report.marks import one_line
    from ..report.topics.survey import COLUMNS, topic_rows
    from ..scoring.scorer import TextScorer
    from ..tables.columns import text_column
    from ..tables.reading import open_table
    from ..tables.table import Table
    from ..tables.writing import Style, open_writer

    result = Table("topics", [], iter(()))
    scorer = TextScorer(options.load_pipeline(pipeline, words, lang, rules_only))
    with rare_collections(), open_ledger() as ledger:
        with open_table(source, sheet=sheet, encoding=encoding, names=[text], header=header) as table:
            place = text_column(table, text)
            ledger.read(table.rows, place, scorer.nlp.max_length)
        rows = topic_rows(ledger, scorer, own_topics)
    with open_writer(output, result, COLUMNS, Style(), [source, own_topics, words, pipeline]) as write:
        write(rows)
    remarks = [*table.remarks, *result.remarks]
    if not rows:
        remarks.append("Found no topics. A topic needs at least two texts that speak of it.")
    for remark in remarks:
        print(one_line(remark), file=sys.stderr)
