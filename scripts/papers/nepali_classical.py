"""The Nepali paper's table of classical models: 10-fold accuracy on balanced positive and negative tweets."""

import argparse
from collections.abc import Iterator
from functools import partial

from .classical import pipeline, train_and_label
from .common import (
    MEASURE_HEADER,
    argument_parser,
    balanced_nepali,
    confusion_table,
    cross_validate,
    markdown_table,
    run,
)
from .data import Data

# Each config's name in the table, and the paper's accuracy with n-grams up to 1, 2 and 3 words.
MODELS = {
    "nepali_naive_bayes": ("Naive Bayes", (62.91, 62.91, 62.91)),
    "nepali_tree": ("Decision tree", (55.91, 56.00, 57.25)),
    "nepali_svm": ("SVM", (63.00, 63.08, 63.25)),
    "nepali_logistic": ("Logistic regression", (59.33, 59.58, 59.50)),
}


def build(data: Data, arguments: argparse.Namespace) -> Iterator[str]:
    rows = balanced_nepali(data)
    results, table = {}, []
    for config, (model, published) in MODELS.items():
        variants: list[tuple[str, str, dict[str, object]]] = [
            (f"words 1-{n}", f"{figure:.2f}", {"word_ngrams": [1, n]}) for n, figure in enumerate(published, 1)
        ]
        variants.append(("words 1-3, no tweet features", "", {"tweet_features": False}))
        for features, figure, settings in variants:
            measures = cross_validate(rows, partial(train_and_label, pipeline(config, **settings)), data.folds)
            results[f"{model}, {features}"] = measures
            table.append([model, features, figure, *measures.cells()])
    yield "## Nepali tweets: classical models"
    yield (
        f"{data.folds} folds of {len(rows):,} distinct NepQuake15 tweets, half positive and half negative. "
        "The paper used 1,200 tweets of its own, on the same earthquake and on the 2015 blockade. "
        "NepQuake15 has no likes or retweets, so those two of the 19 tweet features are constant."
    )
    yield markdown_table(["Model", "Features", "Paper's accuracy", *MEASURE_HEADER], table)
    yield "### Confusion matrices"
    yield confusion_table(results)


if __name__ == "__main__":
    run(argument_parser(__doc__), build)
