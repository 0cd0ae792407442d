"""Which rows of the public corpora are scored, and what counts as an answer on each."""

import argparse
from random import Random
from typing import NamedTuple

import pandas as pd

from spacy_indic_senti.labels import NEGATIVE, NEUTRAL, POSITIVE
from spacy_indic_senti.training.catalogue import TRANSLATED
from spacy_indic_senti.training.corpora import SEEN, WIDER_SEEN, Folder, Rows, load_benchmark, load_wider
from spacy_indic_senti.training.evaluation import macro_f1

BY_SIGN = ("hi-movies", "kn-products", "te-reviews", *TRANSLATED)
"""They have no neutral rows, so the polarity's sign is the answer. On star ratings, neutral is simply wrong."""
MOST_WIDER_ROWS = 4000


class Task(NamedTuple):
    name: str
    lang: str
    train: Rows
    rows: Rows

    @property
    def texts(self) -> list[str]:
        return [text for text, _ in self.rows]

    @property
    def gold(self) -> list[str]:
        return [label for _, label in self.rows]

    def answers(self, scores: pd.DataFrame) -> list[str]:
        """From the frame that `score` gives. A text without an answer counts as polarity 0."""
        if self.name in BY_SIGN:
            return [POSITIVE if polarity > 0 else NEGATIVE for polarity in scores["polarity"].fillna(0)]
        return scores["sentiment"].fillna(NEUTRAL).tolist()

    def f1(self, answers: list[str]) -> float:
        return macro_f1(self.gold, answers)


def sample(rows: Rows, size: int | None) -> Rows:
    return rows if size is None or size >= len(rows) else Random(0).sample(rows, size)


def load_tasks(folder: Folder, is_dev: bool = False, most_rows: int | None = None) -> dict[str, Task]:
    """Star-rated reviews can't be downloaded, so they are left out without a folder."""
    wider = load_wider(folder, stars=bool(folder))
    tasks = {}
    for name, (lang, train, dev, test) in (load_benchmark(folder) | wider).items():
        if is_dev and name not in SEEN + WIDER_SEEN:
            continue
        rows = dev if is_dev else test
        if name in wider:
            rows = rows[:: 1 + len(rows) // MOST_WIDER_ROWS]
        tasks[name] = Task(name, lang, sample(train, most_rows), sample(rows, most_rows))
    return tasks


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", help="a folder with the public corpora; without it they are downloaded")
    parser.add_argument("--rows", type=int, help="use a sample of this many rows of each split, for a trial")
    return parser
