"""Reads texts with their labels."""

import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..labels import as_sentiment
from .columns import find_column, label_column, text_column
from .contents import is_json
from .names import RATING_NAMES, is_called
from .reading import open_table
from .table import cell_text, is_number, is_shifted, without_surrogates

KEEP, SKIP = "keep", "skip"
_EXAMPLE = '--labels "0=negative,1=neutral,2=positive"'
_STARS_EXAMPLE = '--labels "1=negative,2=negative,3=neutral,4=positive,5=positive"'
_MISSING = frozenset(("", "nan", "n/a", "#n/a", "null"))


class Labelled(NamedTuple):
    texts: list[str]
    labels: list[str]
    extra: dict[str, list[str]]
    """The cells of each column asked for, under the name it was asked for by."""
    skipped: int
    """Rows with no text, no label, or more cells than the header."""
    remarks: list[str]
    """Which columns were chosen and what was left out, for the user to know."""


def fold_label(label: object) -> str:
    """One spelling for `Positive `, `pos` and `POS`, and for `1` and `1.0`. Empty where there is no label."""
    folded = " ".join(unicodedata.normalize("NFKC", cell_text(label)).casefold().split())
    if is_number(folded):
        return repr(float(folded) + 0.0).removesuffix(".0")
    return "" if folded in _MISSING else as_sentiment(folded.rstrip(".")) or folded


class LabelNames:
    """Turns cells into labels, by a mapping such as `0=negative,1=positive` where one is given.

    A label that is mapped to `skip` becomes empty, like a missing one.
    """

    def __init__(self, mapping: str | Mapping[str, str] | None = None) -> None:
        self.keeps_numbers = isinstance(mapping, str) and mapping.strip().lower() == KEEP
        if mapping is None or self.keeps_numbers:
            mapping = {}
        self.mapping: dict[str, str] = {}
        for old, new in _pairs(mapping) if isinstance(mapping, str) else mapping.items():
            meaning = "" if fold_label(new) == SKIP else fold_label(new)
            if self.mapping.setdefault(fold_label(old), meaning) != meaning:
                raise ValueError(f"--labels gives two meanings to {old!r}.")

    def __call__(self, cell: object, where: str, is_rating: bool = False) -> str:
        label = fold_label(cell)
        if label in self.mapping:
            return self.mapping[label]
        if is_number(label) and not self.keeps_numbers:
            if self.mapping:
                raise ValueError(f"{where}: --labels does not say what the label {label} means.")
            example = _STARS_EXAMPLE if is_rating or label in ("3", "4", "5") else _EXAMPLE
            raise ValueError(
                f"{where}: the label {label} is a number, and corpora disagree on what numbers mean. "
                f"State it, as in {example}, or use them as names with --labels {KEEP}."
            )
        return label


def _pairs(mapping: str) -> list[tuple[str, str]]:
    pairs = [part.rpartition("=")[::2] for part in mapping.split(",") if part.strip()]
    if not pairs or not all(old.strip() and new.strip() for old, new in pairs):
        raise ValueError(f"Can't read --labels {mapping!r}. Write it like {_EXAMPLE}, or --labels {KEEP}.")
    return pairs


def read_labelled(
    path: str | Path,
    *,
    text: str | None = None,
    label: str | None = None,
    mapping: str | Mapping[str, str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    extra: Iterable[str] = (),
) -> Labelled:
    """Every usable row of a table. `text`, `label` and `extra` name columns; `mapping` is the value of --labels."""
    name_of = LabelNames(mapping)
    texts, labels, skipped, dropped = [], [], 0, 0
    others: dict[str, list[str]] = {name: [] for name in extra}
    with open_table(path, sheet=sheet, encoding=encoding, names=(text, label, *others), plain_lines=False) as table:
        if not table.sample():
            raise ValueError(f"{table.name} has no rows.")
        text_place = text_column(table, text)
        label_place = label_column(table, label, text_place)
        if label_place == text_place:
            raise ValueError(f"--text and --label both name the column {table.columns[text_place]!r}.")
        is_rating = is_called(table.columns[label_place], RATING_NAMES)
        places = {name: find_column(table, name) for name in others}
        for number, row in table.numbered:
            content = cell_text(row[text_place])
            is_usable = content.strip() and not is_shifted(row, text_place) and not is_json(content)
            if not is_usable or not (name := name_of(row[label_place], f"{table.name}, row {number}", is_rating)):
                is_dropped = bool(is_usable and fold_label(row[label_place]))
                dropped += is_dropped
                skipped += not is_dropped
                continue
            texts.append(without_surrogates(content))
            labels.append(name)
            for column, place in places.items():
                others[column].append(cell_text(row[place]).strip())
        if not texts:
            raise ValueError(f"{table.name} has no row with both a text and a label.")
    if dropped:
        table.remarks.append(f"Dropped {dropped:,} row(s) whose label --labels says to skip.")
    return Labelled(texts, labels, others, skipped, table.remarks)
