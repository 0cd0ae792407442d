"""What the papers' steps read: the public files, or a small sample that shows offline that a step still runs."""

import random
from pathlib import Path
from typing import NamedTuple

from spacy_indic_senti.training.catalogue import RECIPES
from spacy_indic_senti.training.corpora import Corpus, Folder, Rows, fetch, load_corpus

from ..splits import SPLITS, sample_data

FOLDS = 10
SAMPLE_FOLDS = 2
SAMPLE_FILES = Path(__file__).parents[2] / "assets" / "papers"


class Data(NamedTuple):
    folder: Folder = None
    sample: int = 0
    """Above 0, this many of our own sentences stand in for each corpus."""

    @property
    def folds(self) -> int:
        return SAMPLE_FOLDS if self.sample else FOLDS

    def corpus(self, name: str) -> Corpus:
        if not self.sample:
            return load_corpus(name, self.folder)
        lang = RECIPES[name].lang
        # A seed of its own, so that two corpora of one language differ.
        splits = sample_data(lang, self.sample, random.Random(name).getrandbits(32)).splits
        return Corpus(lang, *([(row.text, row.label) for row in splits[split]] for split in SPLITS))

    def rows(self, name: str) -> Rows:
        corpus = self.corpus(name)
        return corpus.train + corpus.dev + corpus.test

    def file(self, name: str) -> Path:
        return SAMPLE_FILES / name if self.sample else fetch(name, self.folder)
