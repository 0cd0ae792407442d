"""The `indic-senti` command, on which each subcommand's file registers itself."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from .. import __version__
from ..engine import is_compiled

app = typer.Typer(
    name="indic-senti",
    help="Sentiment for thirteen Indian languages and South Asian English.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@contextmanager
def rare_collections() -> Iterator[None]:
    """Rows and words hold no cycles, yet by default the collector would keep walking the whole word cache."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"spacy_indic_senti {__version__}, {'compiled' if is_compiled() else 'uncompiled'} engine")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass
