"""Whether answers survive romanising: native-script test texts through two libraries that training never uses.

python -m benchmarks.romanised [--data FOLDER] [--rows N]
"""

import re
import sys
from collections.abc import Callable
from importlib.util import find_spec
from statistics import mean

from anyascii import anyascii

import spacy_indic_senti
from scripts.papers.common import markdown_table
from spacy_indic_senti.training.evaluation import accuracy

from .accuracy import pipeline
from .corpora import Task, argument_parser, load_tasks, sample

MOST_ROWS, FEWEST_ROWS, MOST_CHARACTERS = 400, 50, 500
# Urdu is left out: it writes no short vowels, so no library can romanise it as people do.
_BRAHMIC_WORD = re.compile("[\u0900-\u0d7f\u200c\u200d]+")


def romanisers() -> dict[str, Callable[[str], str]]:
    if not find_spec("uroman"):
        print("uroman is left out: it is not installed.", file=sys.stderr)
        return {"anyascii": anyascii}
    from uroman import Uroman

    return {"uroman": Uroman().romanize_string, "anyascii": anyascii}


def native_part(task: Task) -> Task:
    rows = [
        (text, label)
        for text, label in task.rows
        if len(text) < MOST_CHARACTERS and _BRAHMIC_WORD.search(text) and not re.search("[A-Za-z]", text)
    ]
    return task._replace(rows=sample(rows, MOST_ROWS))


def figures(task: Task, romanise: Callable[[str], str]) -> tuple[float, float, float]:
    roman = [_BRAHMIC_WORD.sub(lambda word: romanise(word[0]), text) for text in task.texts]
    before, after = (task.answers(spacy_indic_senti.score(texts, pipeline())) for texts in (task.texts, roman))
    return accuracy(before, after), task.f1(before), task.f1(after)


def report(tasks: dict[str, Task]) -> str:
    native = [task for task in map(native_part, tasks.values()) if len(task.rows) >= FEWEST_ROWS]
    rows = []
    for title, romanise in romanisers().items():
        columns = zip(*(figures(task, romanise) for task in native), strict=True)
        rows.append([title, len(native), *(f"{mean(column):.1f}" for column in columns)])
    return markdown_table(["Romanised by", "Corpora", "Same label, %", "Macro F1, native", "Macro F1, romanised"], rows)


if __name__ == "__main__":
    arguments = argument_parser(__doc__).parse_args()
    print(report(load_tasks(arguments.data, most_rows=arguments.rows)))
