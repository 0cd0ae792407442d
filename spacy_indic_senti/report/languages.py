"""How a language is shown: its name, its fonts and its direction."""

import tomllib
from importlib.resources import files
from itertools import chain

import regex

from ..lang import READABLE, UNKNOWN

_FACTS = tomllib.loads((files(__package__) / "languages.toml").read_text(encoding="utf-8"))

LANGUAGE_NAMES: dict[str, str] = {code: _FACTS["names"].get(code, code) for code in (*READABLE, UNKNOWN)}

_FONTS = dict.fromkeys(chain.from_iterable(_FACTS["fonts"].values()))
FONT_FAMILY = ", ".join([*(f"'{font}'" for font in _FONTS), "sans-serif"])

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=AL}\p{Bidi_Class=R}]")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}")


def direction_of(text: str) -> str:
    """That of most letters. A browser goes by the first, and Urdu often opens with a brand in Latin letters."""
    return "rtl" if len(_RIGHT_TO_LEFT.findall(text)) > len(_LEFT_TO_RIGHT.findall(text)) else "ltr"
