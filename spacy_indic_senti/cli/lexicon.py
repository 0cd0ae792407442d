"""`indic-senti lexicon`: make and check word lists."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from ..lang import ENGLISH, READABLE, check_language
from . import options
from .app import app

lexicon = typer.Typer(help="Make and check word lists for --words.", no_args_is_help=True)
app.add_typer(lexicon, name="lexicon")

LONGEST_EXAMPLE = 200

Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Where to write: .tsv, .csv or .xlsx. Default: CSV on the screen."
    ),
]
Format = Annotated[
    str | None, typer.Option("--format", metavar="NAME", help="The lexicon's format, if its content leaves doubt.")
]


@lexicon.command()
def project(
    english: Annotated[Path, typer.Argument(help="An English lexicon, such as SentiWordNet, SenticNet or VADER.")],
    dictionary: Annotated[Path, typer.Argument(help="A table of English words, their translations and any tags.")],
    output: Output = None,
    headwords: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep only the words of this table, with its tags.")
    ] = None,
    format: Format = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
) -> None:
    """Carry an English lexicon into an Indian language through a dictionary."""
    from ..lexicon import projection
    from ..lexicon.files import read_lexicon

    translations = projection.translations_in(dictionary_rows(dictionary, sheet, encoding), str(dictionary))
    if headwords is not None:
        translations = projection.only_headwords(translations, dictionary_rows(headwords), str(headwords))
    entries = projection.project(read_lexicon(english, format, ENGLISH), translations)
    if not entries:
        raise ValueError(f"No English word of {dictionary} has a score in {english}.")
    rows = [[entry.lemma, entry.valence, entry.tag, entry.gloss] for entry in entries]
    _write(output, {"word": str, "score": float, "tag": str, "gloss": str}, rows, [english, dictionary, headwords])
    print(f"Projected {len(entries):,} entries from {len(translations):,} translations.", file=sys.stderr)


@lexicon.command()
def learn(
    file: Annotated[Path, typer.Argument(help="A table of texts labelled positive, negative and perhaps neutral.")],
    output: Output = None,
    text: options.Text = None,
    label: options.Label = None,
    labels: options.Labels = None,
    lang: options.Lang = None,
    min_count: Annotated[int, typer.Option(min=1, help="The fewest texts that a word must be in.")] = 3,
    min_score: Annotated[float, typer.Option(min=0, max=1, help="The weakest score to list.")] = 0.4,
    top: Annotated[int, typer.Option(min=1, help="The most entries to list.")] = 500,
    known: Annotated[bool, typer.Option("--known", help="Also list words that the bundled lists score.")] = False,
    neutral: Annotated[bool, typer.Option("--neutral", help="Also list words of neutral texts, with score 0.")] = False,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
) -> None:
    """Propose a word list for your domain from labelled texts. Review it before you use it."""
    from ..lexicon import learning
    from ..pipeline.analyses import analyse
    from ..tables.labelled import read_labelled

    labelled = read_labelled(file, text=text, label=label, mapping=labels, sheet=sheet, encoding=encoding)
    for remark in labelled.remarks:
        print(remark, file=sys.stderr)
    # A text that was copied many times would pass for many witnesses.
    texts, sentiments = zip(*dict.fromkeys(zip(labelled.texts, labelled.labels, strict=True)), strict=True)
    analyses = (analyse(text, _code(lang)) for text in texts)
    learned = learning.learn(
        analyses, sentiments, min_count=min_count, min_score=min_score, top=top, known=known, neutral=neutral
    )
    if not learned:
        raise ValueError(
            f"No {'' if known else 'new '}word leans to one label in {min_count} or more of the {len(texts):,} "
            f"distinct texts of {file}. Label more texts, or try a lower --min-count or --min-score, or --known."
        )
    rows = [[*row[:-1], " ".join(texts[row.example].split())[:LONGEST_EXAMPLE]] for row in learned]
    _write(output, dict(zip(learning.Learned._fields, (str, float, int, int, int, str), strict=True)), rows, [file])
    skipped = f" Skipped {labelled.skipped:,} row(s) without a usable text or label." if labelled.skipped else ""
    print(
        f"Learned {len(rows):,} entries from {len(texts):,} distinct texts.{skipped} Review them: "
        "names and topics lean to a label too.",
        file=sys.stderr,
    )


@lexicon.command()
def check(
    file: Annotated[Path, typer.Argument(help="A lexicon, in any format that --words takes.")],
    lang: options.Lang = None,
    format: Format = None,
) -> None:
    """Report entries that can't match, are doubled, conflict, or capture frequent words. Exits with 1 if any do."""
    from ..lexicon.checking import check_entries
    from ..lexicon.files import read_unchecked

    code = _code(lang)
    entries = read_unchecked(file, format, code)
    if code is None:
        from ..pipeline.analyses import analyse

        guesses = Counter(guess for entry in entries if (guess := analyse(entry.lemma).language) in READABLE)
        code = max(guesses, key=guesses.__getitem__, default=ENGLISH)
    problems = check_entries(entries, code)
    for word, kind, detail in problems:
        print(f"{kind}: {word} {detail}")
    hint = "" if lang else " (--lang chooses another language)"
    print(f"Checked {len(entries):,} entries as {code}{hint}: {len(problems) or 'no'} problem(s).")
    if problems:
        raise typer.Exit(1)


def dictionary_rows(path: Path, sheet: str | None = None, encoding: str | None = None) -> list[list[str]]:
    """Every row as text. A header or title holds no translation, so it need not be told from the rest."""
    from ..tables.reading import open_table
    from ..tables.table import cell_text

    with open_table(path, sheet=sheet, encoding=encoding, header=False, plain_lines=False) as table:
        return [[cell_text(value).strip() for value in row] for row in table.rows]


def _code(lang: str | None) -> str | None:
    return None if lang is None else check_language(lang.strip().lower())


def _write(output: Path | None, columns: dict[str, type], rows: list[list[Any]], inputs: list[Path | None]) -> None:
    from ..tables.table import Table
    from ..tables.writing import Style, open_writer

    with open_writer(output, Table("the lexicon", [], iter(())), columns, Style(), inputs) as write:
        write(rows)
