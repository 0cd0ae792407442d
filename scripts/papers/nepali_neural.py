"""The Nepali paper's table of neural models: 10-fold accuracy with each kind of word vector."""

import argparse
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.training import Example
from spacy.util import fix_random_seed, load_config, load_model_from_config, registry

from spacy_indic_senti.training.corpora import Rows, fingerprint
from spacy_indic_senti.training.vectors import read_vectors, train_vectors

from .classical import CONFIGS
from .common import (
    MEASURE_HEADER,
    SEED,
    argument_parser,
    balanced_nepali,
    confusion_table,
    cross_validate,
    markdown_table,
    run,
)
from .data import Data

FASTTEXT_WORDS = 200_000

# Each config's name in the table, and the paper's accuracy with pretrained vectors and with its own.
MODELS = {
    "nepali_cnn": ("CNN", "69.5", "68.5"),
    "nepali_lstm": ("LSTM", "69.0", "69.0"),
    "nepali_cnn_lstm": ("CNN-LSTM", "66.2", "67.9"),
}


def unlabelled_nepali(data: Data, tested: Rows) -> list[str]:
    """Nepali tweets and comments, none of which is a row of the table."""
    excluded = {fingerprint(text) for text, _ in tested}
    rows = data.rows("ne-quake") + data.rows("ne-youtube")
    return [text for text, _ in rows if fingerprint(text) not in excluded]


def train_and_label(config: str, vectors: Language | None, train: Rows, texts: list[str]) -> list[str | None]:
    """Follows the config's [training] block to its last epoch. No checkpoint is chosen, as there is no dev split."""
    fix_random_seed(SEED)
    nlp = load_model_from_config(load_config(CONFIGS / f"{config}.cfg"), auto_fill=True)
    if vectors is not None:
        nlp.vocab.vectors = vectors.vocab.vectors
    labels = sorted({label for _, label in train})
    examples = [
        Example.from_dict(nlp.make_doc(text), {"cats": {label: float(label == gold) for label in labels}})
        for text, gold in train
    ]
    optimizer = nlp.initialize(lambda: examples)
    training: dict[str, Any] = registry.resolve(nlp.config.interpolate()["training"])
    for _ in range(training["max_epochs"]):
        random.shuffle(examples)
        for batch in training["batcher"](examples):
            nlp.update(batch, drop=training["dropout"], sgd=optimizer)
    return [max(doc.cats, key=doc.cats.__getitem__) if any(doc.cats.values()) else None for doc in nlp.pipe(texts)]


def build(data: Data, arguments: argparse.Namespace) -> Iterator[str]:
    rows = balanced_nepali(data)
    pretrained = read_vectors(Path(arguments.fasttext), FASTTEXT_WORDS) if arguments.fasttext else None
    unlabelled = unlabelled_nepali(data, rows)
    own = train_vectors(unlabelled, seed=SEED)
    results, table = {}, []
    for config, (model, with_pretrained, with_own) in MODELS.items():
        variants = [("own word2vec", with_own, own), ("none", "", None)]
        if pretrained is None:
            table.append([model, "pretrained fastText", with_pretrained, *["not run"] * len(MEASURE_HEADER)])
        else:
            variants.insert(0, ("pretrained fastText", with_pretrained, pretrained))
        for kind, figure, vectors in variants:
            measures = cross_validate(rows, partial(train_and_label, config, vectors), data.folds)
            results[f"{model}, {kind}"] = measures
            table.append([model, kind, figure, *measures.cells()])
            print(f"{model}, vectors: {kind}: accuracy {measures.cells()[0]}", flush=True)
    yield "## Nepali tweets: neural models"
    yield (
        f"{data.folds} folds of {len(rows):,} distinct NepQuake15 tweets, half positive and half negative. "
        f"Our word2vec learns from {len(unlabelled):,} other Nepali tweets and YouTube comments, "
        "which stand in for the paper's 148,000 tweets. "
        + (
            f"Pretrained vectors: the first {len(pretrained.vocab.vectors):,} of {Path(arguments.fasttext).name}."
            if pretrained
            else "The pretrained rows need fastText's cc.ne.300.vec.gz, named by the variable `nepali_fasttext`."
        )
    )
    yield markdown_table(["Model", "Word vectors", "Paper's accuracy", *MEASURE_HEADER], table)
    yield "### Confusion matrices"
    yield confusion_table(results)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--fasttext", default="", help="pretrained Nepali vectors as a .vec or .vec.gz file")
    run(parser, build)
