"""What `indic-senti train` makes of few or lopsided labels from unseen corpora, beside an SVM on the same rows.

python -m benchmarks.adapting [--data FOLDER] [--rows N]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import srsly

import spacy_indic_senti
from scripts.papers.common import markdown_table
from spacy_indic_senti.labels import NEGATIVE, NEUTRAL, POSITIVE
from spacy_indic_senti.training.corpora import UNSEEN, Rows

from . import peers
from .corpora import Task, argument_parser, load_tasks, sample

LOPSIDED = {POSITIVE: 270, NEGATIVE: 25, NEUTRAL: 5}


def lessons(train: Rows) -> dict[str, Rows]:
    lopsided = (sample([row for row in train if row[1] == label], size) for label, size in LOPSIDED.items())
    return {
        "30": sample(train, 30),
        "300, nine in ten positive": [row for rows in lopsided for row in rows],
        "500": sample(train, 500),
    }


def adapted_figures(task: Task, rows: Rows) -> list[str]:
    """Macro F1 of the pipeline that `train` saves, or its last word if it saves none; and the seconds it took."""
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder) / "rows.jsonl", Path(folder) / "pipeline"
        srsly.write_jsonl(source, ({"text": text, "label": label} for text, label in rows))
        start = time.perf_counter()
        command = [sys.executable, "-m", "spacy_indic_senti", "train", source, "-o", output]
        run = subprocess.run(command, capture_output=True, encoding="utf-8")
        seconds = f"{time.perf_counter() - start:.0f}"
        if not output.exists():
            return [(run.stdout + run.stderr).strip().splitlines()[-1], seconds]
        return [f"{task.f1(task.answers(spacy_indic_senti.score(task.texts, output))):.1f}", seconds]


def report(tasks: dict[str, Task]) -> str:
    table = []
    for task in (tasks[name] for name in UNSEEN if tasks[name].train):
        bundled = task.f1(task.answers(spacy_indic_senti.score(task.texts)))
        for title, rows in lessons(task.train).items():
            svm = task.f1(peers.svm(rows)(task.texts))
            table.append([task.name, title, f"{bundled:.1f}", f"{svm:.1f}", *adapted_figures(task, rows)])
    return markdown_table(["Macro F1", "Labelled rows", "Bundled", "SVM", "`indic-senti train`", "Seconds"], table)


if __name__ == "__main__":
    arguments = argument_parser(__doc__).parse_args()
    print(report(load_tasks(arguments.data, most_rows=arguments.rows)))
