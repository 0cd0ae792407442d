"""Macro F1 of the default pipeline, its rules and the peers on every corpus; then language detection.

python -m benchmarks.accuracy [--data FOLDER] [--quick] [--no-labse] [--dev] [--rows N]
"""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from importlib.util import find_spec
from statistics import mean

import pandas as pd
import regex
from spacy.language import Language

import spacy_indic_senti
from scripts.papers.common import markdown_table
from spacy_indic_senti.engine.scripts import SCRIPTS
from spacy_indic_senti.engine.spelling import script_of
from spacy_indic_senti.labels import NEGATIVE
from spacy_indic_senti.lang import ENGLISH, LANGUAGE_FACTS, LANGUAGES, UNKNOWN
from spacy_indic_senti.training.catalogue import SEEN_STARS, TRANSLATED, UNSEEN_STARS
from spacy_indic_senti.training.corpora import SEEN, UNSEEN
from spacy_indic_senti.training.evaluation import calibration_error

from . import peers
from .corpora import BY_SIGN, Task, argument_parser, load_tasks, sample

DEFAULT, RULES, GAIN, COMPLAINTS = "Default", "Rules", "Default - rules", "Complaints found, %"
GROUPS = {
    "Twelve seen corpora": SEEN,
    "Six unseen corpora": UNSEEN,
    "Six seen star-rated sets": SEEN_STARS,
    "Three unseen star-rated sets": UNSEEN_STARS,
    "Five translated product sets": TRANSLATED,
}
LABSE_ROWS = 300

_LETTER = regex.compile(r"[\p{L}\p{M}]")

Figures = dict[str, float | None]


@cache
def pipeline(lang: str | None = None, model: bool = True) -> Language:
    """With a prefix, since asent takes `polarity` in this process."""
    return spacy_indic_senti.load(lang, model=model, prefix="indic_")


class Peers:
    """Each gives its macro F1 on a corpus, or None where it can't be run."""

    def __init__(self, tasks: dict[str, Task]) -> None:
        self._tasks = tasks

    def chosen(self, is_quick: bool, with_labse: bool) -> dict[str, Callable[[Task], float | None]]:
        if is_quick:
            return {"VADER": self.vader}
        chosen = {"SVM": self.svm, "fastText": self.fasttext, "asent": self.asent, "VADER": self.vader}
        if with_labse and not find_spec("sentence_transformers"):
            print("LaBSE is left out: sentence-transformers is not installed.", file=sys.stderr)
        elif with_labse:
            chosen["LaBSE"] = self.labse
        return chosen

    def svm(self, task: Task) -> float | None:
        """Trained on the corpus itself, or for unseen reviews on all the seen reviews."""
        if task.name in UNSEEN_STARS:
            return task.f1(self._svm_of_reviews(task.texts))
        return task.f1(peers.svm(task.train)(task.texts)) if task.train else None

    def fasttext(self, task: Task) -> float | None:
        return task.f1(peers.fasttext(task.train)(task.texts)) if task.train else None

    def asent(self, task: Task) -> float | None:
        if task.name not in SEEN + UNSEEN or not (scores := peers.asent(task.lang)):
            return None
        return task.f1([peers.asent_label(score, task.name not in BY_SIGN) for score in scores(task.texts)])

    def vader(self, task: Task) -> float | None:
        return task.f1(peers.vader(task.texts)) if task.lang == ENGLISH else None

    def labse(self, task: Task) -> float | None:
        """Trained on a sample of each seen corpus, and scored on a sample."""
        if task.name not in UNSEEN + TRANSLATED:
            return None
        task = task._replace(rows=sample(task.rows, LABSE_ROWS))
        return task.f1(self._labse(task.texts, task.name not in BY_SIGN))

    @cached_property
    def _svm_of_reviews(self) -> peers.Predict:
        return peers.svm([row for name in SEEN_STARS for row in self._tasks[name].train])

    @cached_property
    def _labse(self) -> Callable[[list[str], bool], list[str]]:
        return peers.labse([row for name in SEEN for row in sample(self._tasks[name].train, LABSE_ROWS)])


def our_figures(task: Task, scores: pd.DataFrame) -> Figures:
    answers = task.answers(scores)
    default = task.f1(answers)
    rules = task.f1(task.answers(spacy_indic_senti.score(task.texts, pipeline(model=False))))
    found = [answer == NEGATIVE for answer, gold in zip(answers, task.gold, strict=True) if gold == NEGATIVE]
    return {DEFAULT: default, RULES: rules, GAIN: default - rules, COMPLAINTS: _percent(found)}


def corpus_table(figures: dict[str, Figures], tasks: dict[str, Task]) -> str:
    columns = list(next(iter(figures.values())))
    rows = [[name, len(tasks[name].rows), *_cells(row.values())] for name, row in figures.items()]
    for title, names in GROUPS.items():
        if set(names) <= set(figures):
            values = ([figures[name][column] for name in names] for column in columns)
            rows.append([f"**{title}**", "", *_cells(None if None in each else mean(each) for each in values)])
    gain, worst = min((row[GAIN], name) for name, row in figures.items())
    table = markdown_table(["Macro F1", "Rows", *columns], rows)
    return f"{table}\n\nThe default's smallest gain over the rules: {gain:+.1f}, on {worst}."


def calibration(tasks: dict[str, Task], scores: dict[str, pd.DataFrame]) -> str:
    answers = pd.concat(scores[name].assign(gold=tasks[name].gold) for name in SEEN).dropna(subset="confidence")
    error = calibration_error(answers.confidence.tolist(), (answers.sentiment == answers.gold).tolist())
    return f"Calibration error on the twelve seen corpora: {error:.3f}."


def is_native(text: str, lang: str) -> bool:
    """Whether most of its letters are in the language's own script."""
    script = LANGUAGE_FACTS[lang]["script"]
    letters = _LETTER.findall(text)
    return 2 * sum(SCRIPTS[script_of(letter)] == script for letter in letters) > len(letters)


def lost_to_other_languages(task: Task, scores: pd.DataFrame) -> float:
    """How much macro F1 rises when the texts taken for another Indian language are read as the corpus's own."""
    astray = scores.language.isin(set(LANGUAGES) - {task.lang})
    again = spacy_indic_senti.score(pd.Series(task.texts)[astray], pipeline(task.lang))
    return task.f1(task.answers(pd.concat([scores[~astray], again]).sort_index())) - task.f1(task.answers(scores))


def language_tables(tasks: dict[str, Task], scores: dict[str, pd.DataFrame]) -> str:
    rows = []
    native: dict[str, list[bool]] = {code: [] for code in LANGUAGES}
    for name, task in tasks.items():
        found = scores[name].language.tolist()
        shares = [_percent([code == wanted for code in found]) for wanted in (task.lang, ENGLISH, UNKNOWN)]
        rows.append([name, *_cells([*shares, lost_to_other_languages(task, scores[name])])])
        if task.lang != ENGLISH:
            pairs = zip(task.texts, found, strict=True)
            native[task.lang] += [code == task.lang for text, code in pairs if is_native(text, task.lang)]
    right = {code: _percent(texts) for code, texts in native.items() if texts}
    by_language = [[code, len(native[code]), *_cells([share])] for code, share in right.items()]
    by_language.append(["**Mean**", "", *_cells([mean(right.values())])])
    return "\n\n".join(
        [
            markdown_table(["Read as, %", "Its language", "en", "und", "Macro F1 lost to other languages"], rows),
            markdown_table(["Native script", "Texts", "Right language, %"], by_language),
        ]
    )


def _percent(flags: list[bool]) -> float | None:
    return 100 * mean(flags) if flags else None


def _cells(values: Iterable[float | None]) -> list[str]:
    return ["" if value is None else f"{value:.1f}" for value in values]


def report(tasks: dict[str, Task], is_quick: bool, with_labse: bool) -> None:
    chosen = Peers(tasks).chosen(is_quick, with_labse)
    scores, figures = {}, {}
    for name, task in tasks.items():
        scores[name] = spacy_indic_senti.score(task.texts, pipeline())
        figures[name] = our_figures(task, scores[name]) | {peer: run(task) for peer, run in chosen.items()}
        print(name, *filter(None, _cells(figures[name].values())), file=sys.stderr)
    print(corpus_table(figures, tasks), calibration(tasks, scores), sep="\n\n", end="\n\n", flush=True)
    print(language_tables(tasks, scores), end="\n\n", flush=True)


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argument_parser(description)
    parser.add_argument("--quick", action="store_true", help="leave out the slow peers: all but VADER")
    parser.add_argument("--no-labse", dest="labse", action="store_false", help="leave out only the transformer")
    parser.add_argument("--dev", action="store_true", help="score the seen corpora's dev splits, the ones to tune on")
    return parser.parse_args()


if __name__ == "__main__":
    arguments = parse_arguments(__doc__)
    report(load_tasks(arguments.data, arguments.dev, arguments.rows), arguments.quick, arguments.labse)
