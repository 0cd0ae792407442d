"""A text with its evidence marked, for the terminal and for Jupyter."""

import os
import sys
from dataclasses import dataclass
from html import escape

import typer
from spacy.language import Language
from spacy.tokens import Doc, Span

from ..labels import NEGATIVE, POSITIVE
from ..pipeline.reasons import reasons_of
from ..pipeline.verdicts import get_evidence
from .languages import FONT_FAMILY, direction_of
from .marks import Piece, is_from_another_model, pieces_of

TERMINAL_COLOURS = {POSITIVE: "green", NEGATIVE: "red", "negator": "magenta"}
_CUE_COLOUR = "cyan"

# Inline, because notebook viewers strip style sheets.
_STYLES = {
    POSITIVE: "background:#d3f0e9;border-bottom:2px solid #0d7f6f",
    NEGATIVE: "background:#fde0d7;border-bottom:2px dashed #c2401f",
    "negator": "background:#ebe2fa;border-bottom:2px dotted #6941b5",
}
_CUE_STYLE = "background:#fdf1c7;border-bottom:2px dotted #8a6a00"


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


@dataclass(frozen=True, repr=False)
class Highlight:
    """Print it, or leave it as the last value of a notebook cell."""

    pieces: list[Piece]

    def text(self, colour: bool = False) -> str:
        """Marked words stand in brackets with their score or role. `colour` adds ANSI colours."""
        return "".join(_bracketed(piece, colour) for piece in self.pieces)

    def html(self) -> str:
        direction = direction_of("".join(piece.text for piece in self.pieces))
        style = f"font-family:{FONT_FAMILY};line-height:2.2;white-space:pre-wrap;text-align:start"
        # The classes keep MathJax from reading two prices in dollars as a formula.
        opening = f'<div class="tex2jax_ignore mathjax_ignore" dir="{direction}" style="{style}">'
        return f"{opening}{''.join(map(_tagged, self.pieces))}</div>"

    def _repr_html_(self) -> str:
        return self.html()

    def __repr__(self) -> str:
        return self.text(wants_colour())


def highlight(text: Doc | Span, nlp: Language | None = None) -> Highlight:
    if not isinstance(text, Doc | Span):
        raise TypeError(f"highlight takes a Doc or a Span, as in highlight(nlp(text)), not a {type(text).__name__}.")
    if is_from_another_model(text.doc):
        if nlp is None:
            raise ValueError("Another model set doc.cats. To explain it, pass its pipeline: highlight(doc, nlp).")
        whole = text[:]
        evidence = [
            item for item in reasons_of(text.doc, nlp) if item.span.start < whole.end and item.span.end > whole.start
        ]
        return Highlight(pieces_of(text, evidence))
    own = get_evidence(text)
    if own is None and not text.doc.cats:
        raise ValueError("Nothing has scored this Doc. Run it through a pipeline that has indic_lexicon or a model.")
    return Highlight(pieces_of(text, own or []))


def _bracketed(piece: Piece, colour: bool) -> str:
    if piece.mark is None:
        return piece.text
    marked = f"[{piece.text}: {piece.mark.note()}]"
    return typer.style(marked, fg=TERMINAL_COLOURS.get(piece.mark.kind, _CUE_COLOUR)) if colour else marked


def _tagged(piece: Piece) -> str:
    mark = piece.mark
    if mark is None:
        return escape(piece.text)
    style = f"color:#1b2430;padding:.15em .3em;border-radius:.25em;{_STYLES.get(mark.kind, _CUE_STYLE)}"
    # In Urdu, a score would otherwise have its sign on the right.
    note = f'<small style="margin-inline-start:.4em;font-weight:600"><bdi dir="ltr">{mark.note()}</bdi></small>'
    return f'<mark title="{escape(mark.reason or mark.kind)}" style="{style}">{escape(piece.text)}{note}</mark>'
