"""The code-mixed paper's table: weighted F1 over five classes on the FIRE 2020 Malayalam and Tamil comments."""

import argparse
from collections.abc import Iterator
from typing import NamedTuple, cast

from spacy_indic_senti.pipeline.tokenizer import Tokenizer
from spacy_indic_senti.training.corpora import Rows, load_corpus

from .classical import pipeline, train_and_label
from .common import MEASURE_HEADER, Measures, argument_parser, confusion_table, markdown_table, measure, run


class Task(NamedTuple):
    language: str
    corpus: str
    published: tuple[str, str]  # the paper's weighted F1 on test, then the winners'


TASKS = (
    Task("Malayalam", "ml-en-fire2020", ("0.71 (the paper)", "0.74 (the winners)")),
    Task("Tamil", "ta-en-fire2020", ("0.62 (the paper)", "0.65 (the winners)")),
)
CONFIGS = ("code_mixed_paper", "code_mixed_best")


def score(config: str, train: Rows, held_out: Rows) -> Measures:
    nlp = pipeline(config)
    # Nothing but the 2020 files may inform these figures, not even the tokenizer's list of abbreviations.
    cast(Tokenizer, nlp.tokenizer).set_abbreviations([])
    return measure([label for _, label in held_out], train_and_label(nlp, train, [text for text, _ in held_out]))


def build(arguments: argparse.Namespace) -> Iterator[str]:
    table, matrices = [], []
    for task in TASKS:
        corpus = load_corpus(task.corpus, arguments.data)
        tested = {}
        for config, published in zip(CONFIGS, task.published, strict=True):
            dev = score(config, corpus.train, corpus.dev)
            test = tested[config] = score(config, corpus.train + corpus.dev, corpus.test)
            figures = (f"{dev.weighted_f1:.3f}", f"{test.weighted_f1:.3f}", *test.cells())
            table.append([task.language, config, published, *figures])
        matrices += [f"### {task.language}: confusion on test", confusion_table(tested)]
    yield "## Code-mixed Malayalam and Tamil comments"
    yield (
        "The paper's own data and splits, less the train and dev rows that repeat a held-out text. The dev figure is "
        "from a model trained on train; all others are on test, from a model trained on train and dev. No word list, "
        "bundled weight or FIRE 2021 file is used."
    )
    yield markdown_table(["Language", "Config", "Published", "Weighted F1, dev", "Weighted F1", *MEASURE_HEADER], table)
    yield from matrices


if __name__ == "__main__":
    run(argument_parser(__doc__), build)
