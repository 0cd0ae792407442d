"""Language data: the scripts, and one folder of tab-separated lists for each language."""

import tomllib
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent

_FACTS = tomllib.loads((FOLDER / "scripts.toml").read_text(encoding="utf-8"))
SCRIPT_FACTS: dict[str, dict[str, Any]] = _FACTS["scripts"]
LANGUAGE_FACTS: dict[str, dict[str, Any]] = _FACTS["languages"]

LANGUAGES = tuple(LANGUAGE_FACTS)
LENDERS = tuple(code for code in LANGUAGES if LANGUAGE_FACTS[code].get("lends"))
"""Their words are also tried in texts of other languages, so their lists are read at the start."""
ENGLISH = "en"
UNKNOWN = "und"
READABLE = (*LANGUAGES, ENGLISH)


def check_language(code: str) -> str:
    if code not in READABLE:
        raise ValueError(f"Can't read the language {code!r}. Choose from {', '.join(LANGUAGES)}, or en for English.")
    return code


def read_list(code: str, name: str) -> list[list[str]]:
    """The rows of one list, padded to the width of its header."""
    header, *lines = (FOLDER / code / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    width = header.count("\t") + 1
    padding = "\t" * width
    return [(line + padding).split("\t")[:width] for line in lines]


def read_abbreviations(code: str) -> list[str]:
    return (FOLDER / code / "abbreviations.txt").read_text(encoding="utf-8").split()


def spellings(headword: str, cell: str) -> list[str]:
    return [headword, *cell.split(",")] if cell else [headword]
