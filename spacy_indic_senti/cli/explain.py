"""`indic-senti explain`: why a text got its answer."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from . import options
from .app import app

if TYPE_CHECKING:
    from ..scoring.streaming import ReadOptions


@app.command()
def explain(
    texts: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[TEXT]...",
            help="Texts in quotes, or files such as reviews.csv. With none, or -, standard input is read.",
            show_default=False,
        ),
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", metavar="FILE", help="A file to explain, whatever its name ends in.")
    ] = None,
    text: options.Text = None,
    words: options.Words = None,
    lang: options.Lang = None,
    rules_only: options.RulesOnly = False,
    pipeline: options.Pipeline = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    header: options.Header = None,
) -> None:
    """Show each text's answer, the words that decided it with their scores, and its aspects."""
    from ..report.explanation import explanations
    from ..report.highlighting import wants_colour
    from ..scoring.scorer import TextScorer, batched
    from ..scoring.streaming import ReadOptions

    sources = [*map(_text_or_file, texts or ()), *([file] if file else [])]
    if not sources and sys.stdin.isatty():
        raise ValueError('Give a text in quotes, as in: indic-senti explain "padam nalla illa". Or name a file.')
    scorer = TextScorer(options.load_pipeline(pipeline, words, lang, rules_only))
    colour, gap = wants_colour(), ""
    for batch, _ in batched(_texts(sources or [Path("-")], ReadOptions(text, sheet, encoding, header)), str):
        for explanation in explanations(scorer, batch, colour):
            typer.echo(gap + explanation, color=colour)
            gap = "\n"


def _text_or_file(argument: str) -> str | Path:
    """Only a table's ending makes a file, so a word is never taken for a file that happens to share its name."""
    from ..tables.reading import kind_of

    is_one_word = len(argument.split()) == 1 and "://" not in argument
    if argument == "-" or (kind_of(argument) and (is_one_word or os.path.exists(argument))):
        return Path(argument)
    return options.as_typed(argument) or ""


def _texts(sources: Sequence[str | Path], reading: "ReadOptions") -> Iterator[str]:
    from ..report.marks import one_line
    from ..tables.columns import text_column
    from ..tables.reading import open_table
    from ..tables.table import cell_text, is_shifted

    name, sheet, encoding, header = reading
    for source in sources:
        if isinstance(source, str):
            yield source
            continue
        with open_table(source, sheet=sheet, encoding=encoding, names=[name], header=header) as table:
            place = text_column(table, name)
            for line, row in table.numbered:
                if is_shifted(row, place):
                    table.remarks.append(f"Skipped line {line} of {table.name}: it has more cells than columns.")
                else:
                    yield cell_text(row[place])
        for remark in table.remarks:
            print(one_line(remark), file=sys.stderr)
