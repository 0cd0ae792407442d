"""Options that several commands share. Declare one as `text: options.Text = None`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..lang import LANGUAGES

if TYPE_CHECKING:
    from spacy.language import Language


def as_typed(argument: str | None) -> str | None:
    """An argument that is not a path. Under an ASCII locale Python leaves its UTF-8 bytes undecoded."""
    return argument and argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


Text = Annotated[
    str | None,
    typer.Option(
        "--text",
        callback=as_typed,
        metavar="COLUMN",
        help="The name or number of the text column, if there is doubt. In JSON, a dotted path.",
    ),
]
Label = Annotated[
    str | None,
    typer.Option(
        "--label",
        callback=as_typed,
        metavar="COLUMN",
        help="The name or number of the label column, if the header leaves doubt.",
    ),
]
Labels = Annotated[
    str | None,
    typer.Option(
        "--labels",
        callback=as_typed,
        metavar="MAPPING",
        help='What labels mean, as in "0=negative,1=neutral,2=positive". "3=skip" drops rows. '
        '"keep" uses numbers as names.',
    ),
]
Sheet = Annotated[
    str | None, typer.Option("--sheet", callback=as_typed, metavar="NAME", help="The name or number of an Excel sheet.")
]
Encoding = Annotated[
    str | None, typer.Option("--encoding", metavar="NAME", help="The input's encoding if not UTF-8, such as utf-16.")
]
Header = Annotated[
    bool | None, typer.Option("--header/--no-header", help="Say whether there is a header.", show_default=False)
]
Words = Annotated[
    Path | None, typer.Option("--words", metavar="FILE", help="Your own words and phrases, with scores from -1 to 1.")
]
Lang = Annotated[
    str | None,
    typer.Option("--lang", metavar="CODE", help=f"Read every text as this language: {', '.join(LANGUAGES)} or en."),
]
OwnTopics = Annotated[
    Path | None,
    typer.Option("--own-topics", metavar="FILE", help="Also count these: a table with the columns topic and words."),
]
RulesOnly = Annotated[bool, typer.Option("--rules-only", help="Leave out the model: lexicons and rules alone decide.")]
Pipeline = Annotated[
    str | None,
    typer.Option("--pipeline", metavar="FOLDER", help="A saved or installed spaCy pipeline to use instead of ours."),
]


def load_pipeline(
    pipeline: str | Path | None = None, words: Path | None = None, lang: str | None = None, rules_only: bool = False
) -> "Language":
    """The pipeline that the options choose. An option that can't apply to it is a ValueError that says why."""
    from ..scoring.choice import PipelineChoice

    return PipelineChoice(pipeline, words, lang, rules_only).load()
