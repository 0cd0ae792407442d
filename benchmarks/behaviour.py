"""The behaviour suite, neutral sentences, neutral frames, swapped names and long reviews.

It prints shares alone, so that sealed failures stay unread. With --data, corpus texts are put in the frames too.

python -m benchmarks.behaviour [--open] [--data FOLDER] [--rows N]
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from spacy.language import Language

import spacy_indic_senti
from scripts.papers.common import markdown_table
from spacy_indic_senti.labels import NEGATIVE, NEUTRAL, POSITIVE
from spacy_indic_senti.lang import READABLE
from spacy_indic_senti.pipeline.answers import answer_texts
from spacy_indic_senti.training.evaluation import accuracy, guesses

from .corpora import argument_parser, load_tasks

SUITE = Path(__file__).parents[1] / "tests" / "behaviour"
SCRIPTS = ("native", "romanised")
FRAMED_ROWS = 50
"""Of each corpus, and of each language's suite."""

Pipelines = dict[str, Language]


def read(folder: str, name: str) -> list[dict[str, str]]:
    header, *rows = (
        line.split("\t") for line in (SUITE / folder / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    )
    return [dict(zip(header, row, strict=True)) for row in rows]


def languages_in(folder: str) -> list[str]:
    return [code for code in READABLE if (SUITE / folder / f"{code}.tsv").exists()]


def sentiments(nlp: Language, texts: Sequence[str]) -> list[str | None]:
    return [answer.sentiment for answer in answer_texts(nlp, texts)]


def share_right(nlp: Language, rows: list[dict[str, str]], column: str) -> float:
    gold = [row["label"] for row in rows]
    return accuracy(gold, guesses(answer_texts(nlp, [row[column] for row in rows]), gold))


def _table(title: str, columns: Sequence[str], shares: dict[str, list[float]]) -> str:
    return markdown_table([title, *columns], ([name, *(f"{x:.1f}" for x in row)] for name, row in shares.items()))


def suite_table(pipelines: Pipelines, half: str) -> str:
    columns = [(name, script) for name in pipelines for script in SCRIPTS]
    shares = {
        code: [share_right(pipelines[name], read(half, code), script) for name, script in columns]
        for code in languages_in(half)
    }
    by_column = list(zip(*shares.values(), strict=True))
    shares |= {"**Mean**": list(map(mean, by_column)), "**Lowest**": list(map(min, by_column))}
    return _table(f"Right, % of the {half} half", [f"{name}, {script}" for name, script in columns], shares)


def neutral_table(pipelines: Pipelines, half: str) -> str:
    """Facts, questions and bare nouns. A text that gets no answer is not neutral."""
    rows = read(half, "neutral")
    answers = [sentiments(nlp, [row["text"] for row in rows]) for nlp in pipelines.values()]
    groups: dict[str, list[int]] = {}
    for column in ("lang", "kind"):
        for place, row in enumerate(rows):
            groups.setdefault(row[column], []).append(place)
    groups["**All**"] = list(range(len(rows)))
    shares = {
        name: [100 * mean(found[place] == NEUTRAL for place in places) for found in answers]
        for name, places in groups.items()
    }
    return _table("Neutral sentences that stay neutral, %", list(pipelines), shares)


def changed_by_frames(nlp: Language, texts: Sequence[str]) -> list[float]:
    """For each frame, such as a time stamp or a signature, the share of polar answers that it changes."""
    answered = zip(texts, sentiments(nlp, texts), strict=True)
    polar, plain = zip(*(pair for pair in answered if pair[1] in (NEGATIVE, POSITIVE)), strict=True)
    shares = []
    for frame in read("sealed", "frames"):
        framed = [f"{frame['before'].strip()} {text} {frame['after'].strip()}".strip() for text in polar]
        shares.append(100 * mean(a != b for a, b in zip(plain, sentiments(nlp, framed), strict=True)))
    return shares


def frames_table(pipelines: Pipelines, texts: dict[str, list[str]]) -> str:
    shares = {}
    for title, group in texts.items():
        changed = [changed_by_frames(nlp, group) for nlp in pipelines.values()]
        shares[f"{title}, mean of the frames"] = list(map(mean, changed))
        shares[f"{title}, worst frame"] = list(map(max, changed))
    return _table("Polar labels that a neutral frame changes, %", list(pipelines), shares)


def swaps_changing_label(nlp: Language) -> float:
    """Of all pairs of names of one group in one sentence, the share that get different labels."""
    pairs = same = 0
    for code in languages_in("names"):
        rows = read("names", code)
        for script in SCRIPTS:
            for frame in (row for row in rows if "{}" in row[script]):
                names = [row[script] for row in rows if row["group"] == frame["group"] and "{}" not in row[script]]
                labels = Counter(sentiments(nlp, [frame[script].replace("{}", name) for name in names]))
                pairs += len(names) * (len(names) - 1)
                same += sum(count * (count - 1) for count in labels.values())
    return 100 * (1 - same / pairs)


def names_and_length_table(pipelines: Pipelines) -> str:
    reviews = [row for code in languages_in("long") for row in read("long", code)]
    shares = {
        "Name swaps that change the label, %": [swaps_changing_label(nlp) for nlp in pipelines.values()],
        "Long reviews right, %": [share_right(nlp, reviews, "text") for nlp in pipelines.values()],
    }
    return _table("", list(pipelines), shares)


def texts_to_frame(half: str, folder: str | None, most_rows: int) -> dict[str, list[str]]:
    suite = []
    for code in languages_in(half):
        texts = [row[script] for script in SCRIPTS for row in read(half, code)]
        suite += texts[:: max(1, len(texts) // most_rows)]
    if not folder:
        return {"The suite's texts": suite}
    tasks = load_tasks(folder, half == "open", most_rows).values()
    return {"The suite's texts": suite, "Corpus texts": [text for task in tasks for text in task.texts]}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--open", action="store_true", help="score the half that may be learned from, and dev splits")
    arguments = parser.parse_args()
    half = "open" if arguments.open else "sealed"
    pipelines = {"Default": spacy_indic_senti.load(), "Rules": spacy_indic_senti.load(model=False)}
    print(suite_table(pipelines, half), end="\n\n", flush=True)
    print(neutral_table(pipelines, half), end="\n\n", flush=True)
    print(names_and_length_table(pipelines), end="\n\n", flush=True)
    print(frames_table(pipelines, texts_to_frame(half, arguments.data, arguments.rows or FRAMED_ROWS)))


if __name__ == "__main__":
    main()
