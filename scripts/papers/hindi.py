"""The Hindi paper's Naive Bayes on its two sources, with balanced classes and a 90/10 split."""

import argparse
from collections.abc import Iterator
from functools import partial

from spacy_indic_senti.training.corpora import Rows, fingerprint

from .classical import pipeline, train_and_label
from .common import (
    MEASURE_HEADER,
    argument_parser,
    balanced,
    confusion_table,
    cross_validate,
    folds,
    markdown_table,
    measure,
    run,
)
from .data import Data

SOURCES = ("hi-movies", "hi-tweets-nacre13")


def distinct(rows: Rows) -> Rows:
    return list({fingerprint(row[0]): row for row in rows}.values())


def build(data: Data, arguments: argparse.Namespace) -> Iterator[str]:
    rows = balanced(distinct([row for name in SOURCES for row in data.rows(name)]))
    label = partial(train_and_label, pipeline("hindi_naive_bayes"))
    train, test = next(folds(rows))
    results = {
        f"90/10 split, {len(test)} test rows": measure(
            [gold for _, gold in test], label(train, [text for text, _ in test])
        ),
        f"{data.folds} folds": cross_validate(rows, label, data.folds),
    }
    yield "## Hindi reviews and tweets: Naive Bayes"
    yield (
        f"{len(rows):,} distinct texts from the paper's two sources, half positive and half negative. The paper counts "
        "3,386 sentences, more than those sources hold, and our copy of it ends before its results. The folds repeat "
        "its 90/10 split so that every row is tested once. Smoothing is the standard (count + 1) / (words in the "
        "class + size of the vocabulary), since the formula that the paper prints does not sum to 1."
    )
    yield markdown_table(["Split", *MEASURE_HEADER], [[name, *measures.cells()] for name, measures in results.items()])
    yield "### Confusion matrices"
    yield confusion_table(results)


if __name__ == "__main__":
    run(argument_parser(__doc__), build)
