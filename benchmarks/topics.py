"""How well topics and changes are found, and what a report costs. docs/topics.md gives the figures.

    python benchmarks/topics.py all FOLDER
    python benchmarks/topics.py complaints FOLDER --use tune
    python benchmarks/topics.py speed FOLDER --rows 50000

Only train rows are read. Tune with `--use tune`, which keeps the `check` sets out of sight.
`unjudged` prints the examples that examples.tsv has no verdict on, each with the checksum to file it under.
"""

import argparse
import csv
import random
import re
import subprocess
import sys
import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

import spacy_indic_senti
from spacy_indic_senti.report.changes import compare
from spacy_indic_senti.report.ledger import open_ledger
from spacy_indic_senti.report.periods import MONTH
from spacy_indic_senti.report.scored import scored_batches
from spacy_indic_senti.report.topics.survey import TopicTally, choose_topics
from spacy_indic_senti.scoring.scorer import TextScorer
from spacy_indic_senti.training.corpora import fingerprint

SETS = ("np-wallet-esewa", "in-rides-ola-rapido", "in-food-zomato", "in-shop-meesho", "in-education", "pk-shop-daraz")
PLANTINGS, CUTS, SHUFFLES, FEWEST_TEXTS = 3, 12, 200, 20
VERDICTS = ("complains", "mentions", "elsewhere")
UNDATED = 1
"""Past the last month, and so no part of any comparison."""

# A process starts with its parent's peak memory, so a small one stands between.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""


def listed(name: str) -> pd.DataFrame:
    return pd.read_csv(Path(__file__).with_name(name), sep="\t", quoting=csv.QUOTE_NONE, dtype=str).fillna("")


@cache
def train_rows(data: Path, name: str) -> pd.DataFrame:
    frame = pd.read_csv(data / f"stars-{name}" / "reviews.csv", dtype=str, keep_default_na=False)
    return frame[[zlib.crc32(fingerprint(text.strip()).encode()) % 10 > 2 for text in frame.text]]


class Survey:
    """A set's texts, scored once so that their months can be changed many times. Month 0 is the last."""

    def __init__(self, frame: pd.DataFrame, scorer: TextScorer) -> None:
        with open_ledger() as ledger:
            ledger.read(([text] for text in frame.text), 0, scorer.nlp.max_length)
            tally = TopicTally(choose_topics(ledger.texts(), scorer))
            self.topics, rows, negative, held = tally.finder.topics, [], [], []
            for batch in scored_batches(ledger, scorer, Counter()):
                found = tally.add(batch)
                held.append(np.array([found.topic, found.text + len(rows)])[:, batch.signs[found.text] < 0])
                rows += batch.rows.tolist()
                negative.append(batch.signs < 0)
            self.top = {
                one.topic.name: [ledger.entry(row)[0] for row in tally.examples(one.number, -1)]
                for one in tally.ranked()[:10]
            }
            """The ten worst complaints, with the examples that the report shows."""
        months = np.array([MONTH.number_of(date.fromisoformat(day[:10])) if day else -1 for day in frame.date])
        own = months[np.array(rows) - 1]
        self.months = np.where(own < 0, UNDATED, own - own.max())
        self.negative, (self.topic, self.text) = np.concatenate(negative), np.hstack(held)

    def compared(self, months):
        """Texts of a month past 0 are no part of the file."""
        count = min(1 - months.min(), MONTH.most)
        places = np.where((months > -count) & (months <= 0), months + count - 1, count)
        totals, negative = (np.bincount(own, minlength=count + 1)[:-1] for own in (places, places[self.negative]))
        cells = np.bincount(self.topic * (count + 1) + places[self.text], minlength=len(self.topics) * (count + 1))
        return compare(totals.tolist(), negative.tolist(), cells.reshape(-1, count + 1)[:, :-1], self.topics)

    def planted(self, topic: int, months, chance: np.random.Generator):
        """The months with enough of a topic's earlier complaints moved into the last to double their share there."""
        held = self.text[self.topic == topic]
        had, total, earlier = (months[held] == 0).sum(), (months == 0).sum(), held[months[held] < 0]
        if not 0 < 2 * had < total:
            return None, had
        needed = int(np.ceil(had / (1 - 2 * had / total)))
        if had + needed < FEWEST_TEXTS or needed > len(earlier):
            return None, had
        moved = months.copy()
        moved[chance.choice(earlier, needed, replace=False)] = 0
        return moved, had


@cache
def default_scorer() -> TextScorer:
    return TextScorer(spacy_indic_senti.load())


@cache
def survey(data: Path, name: str) -> Survey:
    return Survey(train_rows(data, name), default_scorer())


def labelled_sets(use: str | None) -> Iterator[tuple[str, str, pd.DataFrame]]:
    groups = listed("complaints.tsv").groupby(["corpus", "use"], sort=False)
    return ((name, own_use, own) for (name, own_use), own in groups if use in (None, own_use))


def complaints(data: Path, use: str | None) -> None:
    """A topic names at most one of the model-labelled complaints of complaints.tsv."""
    for name, own_use, own in labelled_sets(use):
        top = list(survey(data, name).top)
        free, missed = list(top), []
        for complaint, pattern in zip(own.complaint, own.names, strict=True):
            if match := next((topic for topic in free if re.search(pattern, topic)), None):
                free.remove(match)
            else:
                missed.append(complaint)
        print(f"{name} ({own_use}): {10 - len(missed)} of 10\n  top: {', '.join(top)}\n  missed: {'; '.join(missed)}")


def judged_examples(data: Path, name: str) -> Iterator[tuple[str, str, str, str]]:
    """Each example's topic, checksum, text and model-labelled verdict: a column of examples.tsv, or `unjudged`."""
    verdicts = {
        (row["topic"], checksum): verdict
        for row in listed("examples.tsv").to_dict("records")
        if row["corpus"] == name
        for verdict in VERDICTS
        for checksum in row[verdict].split()
    }
    for topic, texts in survey(data, name).top.items():
        for text in texts:
            checksum = f"{zlib.crc32(text.encode()):08x}"
            yield topic, checksum, " ".join(text.split()), verdicts.get((topic, checksum), "unjudged")


def examples(data: Path, use: str | None) -> None:
    for name, _, _ in labelled_sets(use or "check"):
        counts = Counter(verdict for *_, verdict in judged_examples(data, name))
        judged = counts.total() - counts["unjudged"]
        print(
            f"{name}: of {counts.total()} examples {judged} are judged; {judged - counts['elsewhere']} of those are "
            f"about their topic, and {counts['complains']} complain of it"
        )


def unjudged(data: Path, use: str | None) -> None:
    for name, _, _ in labelled_sets(use or "check"):
        for *cells, verdict in judged_examples(data, name):
            if verdict == "unjudged":
                print(name, *cells, sep="\t")


def shuffled(months, chance: np.random.Generator):
    """Only the texts of the file change places, so each month keeps its size."""
    moved, inside = months.copy(), months <= 0
    moved[inside] = chance.permutation(months[inside])
    return moved


def changes(data: Path) -> None:
    chance = np.random.default_rng(0)
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for name in SETS:
        dated = survey(data, name)
        if not dated.months.min():
            continue
        compared = (dated.compared(shuffled(dated.months, chance)) for _ in range(SHUFFLES))
        alarms = sum(bool(one.changes or one.is_overall_real) for one in compared)
        print(f"{name}: {alarms} of {SHUFFLES} reports with shuffled dates name a change")
        # The file is cut off after each of its last months in turn, since few topics are common enough in any one.
        for cut in range(min(CUTS, -dated.months.min())):
            for label, outcomes in plantings(dated, dated.months + cut, chance):
                totals[label].update(outcomes)
    for label, counts in sorted(totals.items()):
        print(f"{label}: of {counts['tried']} plantings, {counts['first']} named first and {counts['named']} named")


def plantings(dated: Survey, real, chance: np.random.Generator):
    """On real dates a planted rise competes with the file's own; on shuffled ones, with chance alone."""
    before = dated.compared(real)
    is_quiet = not (before and any(change.is_rise for change in before.changes))
    for topic in np.repeat(np.flatnonzero(np.bincount(dated.topic) >= FEWEST_TEXTS), PLANTINGS):
        for dates, months in (
            ("real dates, no rise before" if is_quiet else "real dates, another rise there", real),
            ("shuffled dates", shuffled(real, chance)),
        ):
            moved, had = dated.planted(topic, months, chance)
            if moved is not None and (comparison := dated.compared(moved)):
                risen = [change.topic for change in comparison.changes if change.is_rise]
                size = f"{FEWEST_TEXTS} texts {'before' if had >= FEWEST_TEXTS else 'only after'} planting"
                yield f"{dates}, {size}", {"tried": 1, "first": int(risen[:1] == [topic]), "named": int(topic in risen)}


def speed(data: Path, rows: int) -> None:
    """A fifth of the rows go first, to show what grows with the file."""
    pool = pd.concat([train_rows(data, name) for name in SETS])
    texts, records = list(pool.text), pool.to_numpy().tolist()
    for count in (rows // 5, rows):
        chance = random.Random(0)
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "reviews.csv")
            with source.open("w", encoding="utf-8", newline="") as file:
                writer = csv.writer(file)
                writer.writerow(pool.columns)
                # Two reviews joined, so that few rows repeat.
                for text, *cells in (chance.choice(records) for _ in range(count)):
                    writer.writerow([f"{text} {chance.choice(texts)[:30]}", *cells])
            print(f"{count:,} rows")
            scoring = timed("score", source, Path(folder, "scored.csv"))
            reporting = timed("report", source, Path(folder, "report.html"), "--by", "product")
            print("  report takes {:.2f} times as long, and {:.2f} times the CPU".format(*reporting / scoring))


def timed(command: str, source: Path, output: Path, *more: str):
    arguments = [sys.executable, "-m", "spacy_indic_senti", command, source, "-o", output, *more]
    wall, cpu, peak = map(float, subprocess.check_output([sys.executable, "-c", MEASURE, *arguments]).split())
    print(
        f"  {command}: {wall:.1f} s, {cpu:.1f} s of CPU, peak {peak:.0f} MB, {output.stat().st_size / 1e6:.1f} MB out"
    )
    return np.array([wall, cpu])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", nargs="+", choices=["all", "complaints", "examples", "changes", "speed", "unjudged"])
    parser.add_argument("data", type=Path, help="the folder that holds the stars-* sets")
    parser.add_argument("--use", choices=["tune", "check"], help="only the sets that complaints.tsv marks so")
    parser.add_argument("--rows", type=int, default=1_000_000)
    given = parser.parse_args()
    steps = {
        "complaints": lambda: complaints(given.data, given.use),
        "examples": lambda: examples(given.data, given.use),
        "changes": lambda: changes(given.data),
        "speed": lambda: speed(given.data, given.rows),
    }
    for name, step in steps.items():
        if {name, "all"} & set(given.what):
            step()
    if "unjudged" in given.what:
        unjudged(given.data, given.use)


if __name__ == "__main__":
    main()
