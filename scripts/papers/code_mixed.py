"""The code-mixed paper's table: weighted F1 over five classes on the FIRE 2020 Malayalam and Tamil comments."""

import argparse
from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from spacy_indic_senti.pipeline.tokenizer import Tokenizer
from spacy_indic_senti.training.corpora import Rows

from .classical import pipeline, train_and_label
from .common import MEASURE_HEADER, Measures, argument_parser, confusion_table, markdown_table, measure, run
from .data import Data


class Task(NamedTuple):
    language: str
    corpus: str
    papers: str  # weighted F1 on test
    winners: str


TASKS = (
    Task("Malayalam", "ml-en-fire2020", "0.71 (the paper)", "0.74 (the winners)"),
    Task("Tamil", "ta-en-fire2020", "0.62 (the paper)", "0.65 (the winners)"),
)
PAPERS_CONFIG = "code_mixed_paper"
STATED = {"params": {"l1_ratio": 1.0, "solver": "liblinear", "C": 1.0}, "max_word_features": 1000}
METHODS: dict[str, tuple[str, dict[str, Any]]] = {
    "As stated: C = 1, 1,000 word features": (PAPERS_CONFIG, STATED),
    "Tuned: C = 4, 10,000 word features": (PAPERS_CONFIG, {}),
    "Our best": ("code_mixed_best", {}),
}


def score(config: str, settings: dict[str, Any], train: Rows, held_out: Rows) -> Measures:
    nlp = pipeline(config, **settings)
    # Nothing but the 2020 files may inform these figures, not even the tokenizer's list of abbreviations.
    cast(Tokenizer, nlp.tokenizer).set_abbreviations([])
    return measure([label for _, label in held_out], train_and_label(nlp, train, [text for text, _ in held_out]))


def build(data: Data, arguments: argparse.Namespace) -> Iterator[str]:
    table, matrices = [], []
    for task in TASKS:
        corpus = data.corpus(task.corpus)
        tested = {}
        for method, (config, settings) in METHODS.items():
            published = task.papers if config == PAPERS_CONFIG else task.winners
            dev = score(config, settings, corpus.train, corpus.dev)
            test = tested[method] = score(config, settings, corpus.train + corpus.dev, corpus.test)
            figures = [f"{share:.3f}" for share in (dev.weighted_f1, test.weighted_f1, test.commonest_weighted_f1)]
            table.append([task.language, method, published, *figures, *test.cells()])
        matrices += [f"### {task.language}: confusion on test", confusion_table(tested)]
    yield "## Code-mixed Malayalam and Tamil comments"
    yield (
        "The paper's own data and splits, less the train and dev rows that repeat a held-out text. The dev figure is "
        "from a model trained on train; all others are on test, from a model trained on train and dev. No word list, "
        "bundled weight or FIRE 2021 file is used. The paper states default parameters and 1,000 word features, but "
        "also 40,000 features in all, of which 30,000 are of characters. Our C = 4 was chosen on dev."
    )
    weighted = ["Weighted F1, dev", "Weighted F1", "Weighted F1 of the commonest label"]
    yield markdown_table(["Language", "Method", "Published", *weighted, *MEASURE_HEADER], table)
    yield from matrices


if __name__ == "__main__":
    run(argument_parser(__doc__), build)
