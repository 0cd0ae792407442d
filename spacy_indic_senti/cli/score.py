"""`indic-senti score`: adds sentiment to every row of a table."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from . import options
from .app import app, rare_collections

if TYPE_CHECKING:
    from ..scoring.streaming import Progress, Tally


@app.command()
def score(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="[FILE]",
            help="CSV, TSV, Excel, JSON, JSON Lines, Parquet or plain lines; a folder; or - for standard input.",
            show_default=False,
        ),
    ] = Path("-"),
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Its ending chooses the format. Without it, CSV goes to standard output."),
    ] = None,
    text: options.Text = None,
    reasons: Annotated[bool, typer.Option("--reasons", help="Add a column with the deciding words.")] = False,
    aspects: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a row for each aspect here.")] = None,
    topics: Annotated[bool, typer.Option("--topics", help="Add a column with each row's topics.")] = False,
    own_topics: options.OwnTopics = None,
    words: options.Words = None,
    lang: options.Lang = None,
    rules_only: options.RulesOnly = False,
    pipeline: options.Pipeline = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    header: options.Header = None,
    output_format: Annotated[
        str | None, typer.Option("--format", help="Write csv, tsv, json, jsonl, xlsx or parquet, whatever the name.")
    ] = None,
    exact_cells: Annotated[
        bool, typer.Option("--exact-cells", help="In CSV and TSV, put no ' before cells that look like formulas.")
    ] = False,
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, help="How many processes to score with.")] = 1,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Score on this Dask cluster.")] = None,
    progress: Annotated[
        bool | None,
        typer.Option("--progress/--no-progress", help="By default a bar shows on a terminal.", show_default=False),
    ] = None,
) -> None:
    """Add sentiment, polarity, confidence and language to every row, keeping every input column."""
    from ..tables.reading import files_in, kind_of
    from ..tables.writing import Style, format_for

    output = None if str(output) == "-" else output
    style = Style(output_format and output_format.lower(), guard_formulas=not exact_cells)
    by_file = (
        source.is_dir()
        and output is not None
        and (output.is_dir() or kind_of(output) is None or (scheduler is not None and kind_of(output) == "parquet"))
    )
    if scheduler is not None and jobs > 1:
        raise ValueError("--jobs is for one machine. With --scheduler, start as many Dask workers as you want jobs.")
    _check_paths(source, output, aspects, [words, pipeline, own_topics])
    format_for(output, style)

    from ..scoring.partitions import score_folder
    from ..scoring.scorer import Extras, TextScorer
    from ..scoring.streaming import ReadOptions, Task, score_table
    from ..scoring.workers import cluster, processes

    reading, has_topics = ReadOptions(text, sheet, encoding, header), topics or own_topics is not None
    scorer = TextScorer(options.load_pipeline(pipeline, words, lang, rules_only), Extras(reasons, aspects is not None))
    if progress is None:
        progress = sys.stderr.isatty() and (output is not None or not sys.stdout.isatty())
    with rare_collections(), _rereadable(source) if has_topics else nullcontext(source) as path:
        if has_topics:
            from ..report.topics.column import with_topics

            scorer = with_topics(scorer, files_in(path) if by_file else [path], reading, own_topics)
        task = Task(path, output, aspects, reading, style)
        place = cluster(scorer, scheduler, _tell) if scheduler else processes(scorer, jobs, may_fork=pipeline is None)
        with place as workers, _bar(path, by_file, progress) as advance:
            tally = (score_folder if by_file else score_table)(task, workers, advance)
    _summarise(tally, output)


def _check_paths(source: Path, output: Path | None, aspects: Path | None, others: list[Path | str | None]) -> None:
    from ..tables.output import check_output

    if str(source) == "-" and sys.stdin.isatty():
        raise ValueError("Name a file to score, or pipe text in. --help lists the options.")
    if str(source) != "-" and not source.exists():
        raise ValueError(f"There is no file or folder {source}.")
    if output is None and source.is_file() and _is_standard_output(source):
        raise ValueError(f"Standard output goes to the input {source}. Choose another name for the output.")
    if aspects is not None and os.path.realpath(aspects) == os.path.realpath(output or "-"):
        raise ValueError("--aspects needs a file of its own, apart from the scores.")
    for path in filter(None, (output, aspects)):
        check_output(path, [source, *others])


def _is_standard_output(path: Path) -> bool:
    return os.path.samestat(os.fstat(1), path.stat())


@contextmanager
def _rereadable(source: Path) -> Iterator[Path]:
    """Topics are chosen before the first row is written, and a pipe can be read only once."""
    is_standard = str(source) == "-"
    if not is_standard and (source.is_file() or source.is_dir()):
        yield source
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder, "standard input" if is_standard else source.name)
        with nullcontext(sys.stdin.buffer) if is_standard else source.open("rb") as piped, copy.open("wb") as file:
            shutil.copyfileobj(piped, file)
        yield copy


@contextmanager
def _bar(source: Path, by_file: bool, is_shown: bool) -> Iterator["Progress | None"]:
    if not is_shown:
        yield None
        return

    from tqdm import tqdm

    from ..tables.reading import count_lines

    with tqdm(
        total=count_lines(source), unit=" files" if by_file else " rows", unit_scale=not by_file, leave=False
    ) as bar:

        def advance(done: int, total: int | None) -> None:
            bar.total = total or bar.total
            bar.update(done - bar.n)

        yield advance


def _summarise(tally: "Tally", output: Path | None) -> None:
    for remark in dict.fromkeys(tally.remarks):
        _tell(remark)
    if tally.skipped_files:
        _tell(f"Skipped {tally.skipped_files:,} finished partition(s).")
    if output is not None and (tally.rows or not tally.skipped_files):
        _tell(f"Wrote {tally.rows:,} row(s) to {output}.")
    if output is None and not tally.rows:
        _tell("The input has no rows.")
    if tally.notes:
        _tell(f"Rows with a note: {', '.join(f'{count:,} {note}' for note, count in tally.notes.most_common())}.")


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
