"""`indic-senti agreement`: how far raters agree."""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..labels import SENTIMENTS
from . import options
from .app import app

if TYPE_CHECKING:
    from ..tables.table import Table

MOST_LABELS = 50
MOST_DISAGREEMENTS = 10

_names_a_rater = re.compile(r"(rater|annotator|judge|coder|labell?er|label|reviewer)[ _-]*(\d+|[a-z])", re.I).fullmatch


@app.command()
def agreement(
    file: Annotated[Path, typer.Argument(help="A table with a row for each item and a column for each rater.")],
    rater: Annotated[
        list[str] | None,
        typer.Option("--rater", "--label", metavar="COLUMN", help="A rater's column. Give it once for each rater."),
    ] = None,
    labels: options.Labels = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
) -> None:
    """Percent agreement and Cohen's kappa for each pair of raters."""
    from ..tables.columns import find_column
    from ..tables.labelled import LabelNames, fold_label
    from ..tables.reading import open_table
    from ..tables.table import Overfull

    named = [options.as_typed(name) or "" for name in rater or ()]
    meanings = LabelNames(labels).mapping
    with open_table(file, sheet=sheet, encoding=encoding, names=named, plain_lines=False) as table:
        rows = []
        for line, row in table.numbered:
            if isinstance(row, Overfull):
                raise ValueError(f"{table.name}, row {line} has more cells than there are columns. Quote its text.")
            rows.append([meanings.get(label, label) for label in map(fold_label, row)])
        columns = list(zip(*filter(any, rows), strict=True))
        if not columns:
            raise ValueError(f"{table.name} has no rows.")
        places = list(dict.fromkeys(find_column(table, name) for name in named)) or _raters(table, columns)
    for remark in table.remarks:
        print(remark, file=sys.stderr)
    if len(places) < 2:
        raise ValueError("Agreement needs two raters. Give --rater once for each column.")
    names = [column.strip() or f"column{number}" for number, column in enumerate(table.columns, 1)]
    print("\n\n".join(_compare(names[a], names[b], columns[a], columns[b]) for a, b in combinations(places, 2)))


def _raters(table: "Table", columns: Sequence[Sequence[str]]) -> list[int]:
    """The columns named as raters; else those of sentiments; else the only two that share a few labels."""
    from ..tables.names import added_by_us

    ours = added_by_us(table.columns)
    values = {place: set(column) - {""} for place, column in enumerate(columns) if any(column) and place not in ours}
    few = [place for place, labels in values.items() if len(labels) <= MOST_LABELS]
    named = [place for place in few if _names_a_rater(table.columns[place].strip())]
    sentiments = [place for place in few if 2 * len(values[place].intersection(SENTIMENTS)) >= len(values[place])]
    for places in (named, sentiments):
        if len(places) > 1:
            return places
    # Row numbers can share values with numbered labels, but never repeat one.
    repeating = [place for place in few if len(values) == 2 or len(values[place]) < sum(map(bool, columns[place]))]
    pairs = [[a, b] for a, b in combinations(repeating, 2) if values[a] & values[b]]
    if len(pairs) != 1:
        raise ValueError(
            f"Can't tell which columns of {table.name} hold the raters' labels: give --rater once for each. "
            f"Its columns are {', '.join(repr(column[:60]) for column in table.columns)}."
        )
    return pairs[0]


def _compare(first_name: str, second_name: str, first: Sequence[str], second: Sequence[str]) -> str:
    from sklearn.metrics import cohen_kappa_score

    pairs = [pair for pair in zip(first, second, strict=True) if all(pair)]
    title = f"{first_name} and {second_name}"
    if not pairs:
        return f"{title}: no item has a label from both."
    if max(len(set(labels)) for labels in zip(*pairs, strict=True)) > MOST_LABELS:
        raise ValueError(f"{title} hold more than {MOST_LABELS} different values, so one is no column of labels.")
    disagreements = Counter(pair for pair in pairs if pair[0] != pair[1])
    agreed = len(pairs) - disagreements.total()
    is_constant = not disagreements and len(set(pairs)) == 1
    kappa = (
        "undefined, as both use one label only"
        if is_constant
        else f"{cohen_kappa_score(*zip(*pairs, strict=True)):.3f}"
    )
    skipped = f", and {len(first) - len(pairs):,} skipped that lack a label" if len(pairs) < len(first) else ""
    return "\n".join(
        [
            f"{title}: {len(pairs):,} items{skipped}",
            f"Agreement: {agreed / len(pairs):.1%}",
            f"Cohen's kappa: {kappa}",
            *(f"  {count:,} × {a} against {b}" for (a, b), count in disagreements.most_common(MOST_DISAGREEMENTS)),
        ]
    )
