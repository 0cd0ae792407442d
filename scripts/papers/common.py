"""What the papers' tables share: rows, seeded folds, measures, Markdown and the command line."""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import StratifiedKFold

from spacy_indic_senti.labels import NEGATIVE, POSITIVE
from spacy_indic_senti.training.corpora import Rows

from .data import FOLDS, Data

SEED = 0
NEPALI_ROWS_PER_CLASS = 600
NO_ANSWER = "no answer"
MEASURE_HEADER = ["Accuracy", "Commonest label", "Coverage", "Macro precision", "Macro recall", "Macro F1"]
SAMPLE_NOTE = "**A trial run on our own sentences. The figures mean nothing, and the text describes the real run.**"


class Measures(NamedTuple):
    """Shares from 0 to 1. `coverage` is the share of answers that are one of the gold labels."""

    accuracy: float
    coverage: float
    precision: float
    recall: float
    f1: float
    weighted_f1: float
    confusion: Counter[tuple[str, str]]  # by gold label and answer

    @property
    def commonest(self) -> float:
        """The accuracy of giving every row the commonest gold label, which a method must beat to be of use."""
        counts = Counter(gold for gold, _ in self.confusion.elements())
        return max(counts.values()) / counts.total()

    @property
    def commonest_weighted_f1(self) -> float:
        """That label has a recall of 1, and its share as both precision and weight. The others have an F1 of 0."""
        return 2 * self.commonest**2 / (1 + self.commonest)

    def cells(self) -> list[str]:
        """The cells under MEASURE_HEADER."""
        shares = (self.accuracy, self.commonest, self.coverage, self.precision, self.recall, self.f1)
        return [percent(share) for share in shares]


def balanced(rows: Rows, most_per_class: int | None = None) -> Rows:
    """Equally many positive and negative rows, drawn and shuffled with the seed."""
    generator = random.Random(SEED)
    classes = [[row for row in rows if row[1] == label] for label in (POSITIVE, NEGATIVE)]
    size = min(*map(len, classes), most_per_class or len(rows))
    drawn = [row for members in classes for row in generator.sample(members, size)]
    generator.shuffle(drawn)
    return drawn


def balanced_nepali(data: Data) -> Rows:
    """Distinct earthquake tweets, as near to the Nepali paper's 600 a class as NepQuake15 allows."""
    return balanced(data.rows("ne-quake"), NEPALI_ROWS_PER_CLASS)


def folds(rows: Rows, count: int = FOLDS) -> Iterator[tuple[Rows, Rows]]:
    """Seeded, stratified (train, test) pairs. Every row is tested once."""
    labels = [label for _, label in rows]
    for train, test in StratifiedKFold(count, shuffle=True, random_state=SEED).split(labels, labels):
        yield [rows[i] for i in train], [rows[i] for i in test]


def measure(gold: Sequence[str], answers: Sequence[str | None]) -> Measures:
    """An answer that is None or not among the gold labels, such as neutral on two-class rows, is wrong."""
    labels = sorted(set(gold))
    given = [answer if answer is not None and answer in labels else NO_ANSWER for answer in answers]
    confusion = Counter(zip(gold, given, strict=True))
    precision, recall, f1, support = precision_recall_fscore_support(gold, given, labels=labels, zero_division=0)
    return Measures(
        accuracy=sum(confusion[label, label] for label in labels) / len(gold),
        coverage=1 - given.count(NO_ANSWER) / len(gold),
        precision=float(precision.mean()),
        recall=float(recall.mean()),
        f1=float(f1.mean()),
        weighted_f1=float(f1 @ support / len(gold)),
        confusion=confusion,
    )


def cross_validate(
    rows: Rows, answer: Callable[[Rows, list[str]], Sequence[str | None]], count: int = FOLDS
) -> Measures:
    """`answer(train_rows, test_texts)` labels each fold; the answers are pooled into one confusion matrix."""
    gold: list[str] = []
    answers: list[str | None] = []
    for train, test in folds(rows, count):
        gold += [label for _, label in test]
        answers += answer(train, [text for text, _ in test])
    return measure(gold, answers)


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", r"\|") for cell in line) + " |" for line in lines)


def confusion_table(named: dict[str, Measures]) -> str:
    """The confusion matrices of several methods on the same labels: a row for each method and gold label."""
    pairs = [pair for measures in named.values() for pair in measures.confusion]
    labels = sorted({gold for gold, _ in pairs})
    answers = labels + [NO_ANSWER] * any(answer == NO_ANSWER for _, answer in pairs)
    rows = [
        [name, gold, *(measures.confusion[gold, answer] for answer in answers)]
        for name, measures in named.items()
        for gold in labels
    ]
    return markdown_table(["Method", "Gold label", *(f"→ {answer}" for answer in answers)], rows)


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", default="", help="folder of the public files; leave empty to download them")
    parser.add_argument("--sample", type=int, default=0, help="try the step offline, on this many of our own sentences")
    parser.add_argument("--output", type=Path, required=True, help="Markdown file to write")
    return parser


def run(parser: argparse.ArgumentParser, build: Callable[[Data, argparse.Namespace], Iterable[str]]) -> None:
    """Write the Markdown blocks that `build` gives. Bad input stops the run with one line."""
    arguments = parser.parse_args()
    try:
        blocks = build(Data(arguments.data, arguments.sample), arguments)
        page = "\n\n".join([*[SAMPLE_NOTE] * bool(arguments.sample), *blocks]) + "\n"
        arguments.output.parent.mkdir(parents=True, exist_ok=True)
        arguments.output.write_text(page, encoding="utf-8")
    except (OSError, ValueError) as error:
        parser.exit(1, f"Error: {error}\n")
    print(f"Wrote {arguments.output}")
