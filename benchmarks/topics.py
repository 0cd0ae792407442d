"""How well topics and changes are found, and what a report costs. docs/topics.md gives the figures.

    python benchmarks/topics.py complaints ../shared/data
    python benchmarks/topics.py changes ../shared/data
    python benchmarks/topics.py speed ../shared/data --rows 1000000

Only the yardstick's train rows are read.
"""

import argparse
import csv
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

import spacy_indic_senti
from spacy_indic_senti.report.changes import compare
from spacy_indic_senti.report.ledger import open_ledger
from spacy_indic_senti.report.periods import periods_for
from spacy_indic_senti.report.scored import scored_batches
from spacy_indic_senti.report.topics.survey import TopicTally, choose_topics
from spacy_indic_senti.scoring.scorer import TextScorer

SETS = ("np-wallet-esewa", "in-rides-ola-rapido", "in-food-zomato", "in-shop-meesho", "in-education", "pk-shop-daraz")
PLANTINGS, SHUFFLES, FEWEST_TEXTS = 10, 200, 20


def train_rows(data: Path, name: str) -> pd.DataFrame:
    sys.path.insert(0, str(data.parent / "yardstick"))
    from corpora import fingerprint

    frame = pd.read_csv(data / f"stars-{name}" / "reviews.csv", dtype=str, keep_default_na=False)
    return frame[[zlib.crc32(fingerprint(text.strip()).encode()) % 10 > 2 for text in frame.text]]


def complaints(data: Path) -> None:
    """A topic names at most one of the model-labelled complaints of complaints.tsv."""
    listed = pd.read_csv(Path(__file__).with_name("complaints.tsv"), sep="\t", quoting=csv.QUOTE_NONE)
    for (name, use), own in listed.groupby(["corpus", "use"], sort=False):
        top = list(spacy_indic_senti.topics(train_rows(data, name).text).topic[:10])
        free, missed = list(top), []
        for complaint, pattern in zip(own.complaint, own.names, strict=True):
            if match := next((topic for topic in free if re.search(pattern, topic)), None):
                free.remove(match)
            else:
                missed.append(complaint)
        print(f"{name} ({use}): {10 - len(missed)} of 10\n  top: {', '.join(top)}\n  missed: {'; '.join(missed)}")


class Dated:
    """A set's texts by month, scored once so that their months can be changed many times."""

    def __init__(self, frame: pd.DataFrame, scorer: TextScorer) -> None:
        days = list(pd.to_datetime(frame.date).dt.date)
        periods = periods_for(Counter(days), "month")
        self.count = periods.last - periods.first + 1
        with open_ledger() as ledger:
            ledger.read(([text] for text in frame.text), 0, scorer.nlp.max_length)
            tally = TopicTally(choose_topics(ledger.texts(), scorer))
            self.topics, rows, negative, held = tally.finder.topics, [], [], []
            for batch in scored_batches(ledger, scorer, Counter()):
                found = tally.add(batch)
                holds = np.zeros((len(self.topics), len(batch.texts)), dtype=bool)
                holds[found.topic, found.text] = True
                rows += batch.rows.tolist()
                negative.append(batch.signs < 0)
                held.append(holds & negative[-1])
        self.places = np.array([periods.place_of(days[row - 1]) for row in rows])
        self.negative, self.complaints = np.concatenate(negative), np.hstack(held)

    def compared(self, places):
        def counts(mask):
            return np.bincount(places[mask], minlength=self.count + 2)[1:-1]

        complaints = np.array([counts(mask) for mask in self.complaints])
        return compare(counts(slice(None)).tolist(), counts(self.negative).tolist(), complaints, self.topics)

    def planted(self, topic: int, places, chance: np.random.Generator):
        """The months with enough of a topic's earlier complaints moved into the last to double their share there."""
        is_last, holds = places == self.count, self.complaints[topic]
        had, share = int((holds & is_last).sum()), 2 * (holds & is_last).sum() / is_last.sum()
        earlier = np.flatnonzero(holds & (places < self.count))
        needed = int(np.ceil((share * is_last.sum() - had) / (1 - share))) if share < 1 else len(places)
        if had + needed < FEWEST_TEXTS or needed > len(earlier):
            return None, had
        moved = places.copy()
        moved[chance.choice(earlier, needed, replace=False)] = self.count
        return moved, had


def changes(data: Path) -> None:
    scorer, chance = TextScorer(spacy_indic_senti.load()), np.random.default_rng(0)
    for name in SETS:
        frame = train_rows(data, name).query("date != ''")
        if frame.date.str[:7].nunique() < 2:
            continue
        dated = Dated(frame, scorer)
        alarms = 0
        for _ in range(SHUFFLES):
            comparison = dated.compared(chance.permutation(dated.places))
            alarms += bool(comparison.changes or comparison.is_overall_real)
        print(f"{name}: {alarms} of {SHUFFLES} reports with shuffled dates name a change")
        plant(dated, chance, "real dates", lambda places: places)
        plant(dated, chance, "shuffled dates", chance.permutation)


def plant(dated: Dated, chance: np.random.Generator, label: str, arranged) -> None:
    """On real dates a planted rise competes with the file's own; on shuffled ones, with chance alone."""
    tried, first, named = Counter(), Counter(), Counter()
    for topic in np.repeat(np.arange(len(dated.topics)), PLANTINGS):
        places, had = dated.planted(topic, arranged(dated.places), chance)
        if places is not None:
            size = f"{FEWEST_TEXTS} or more {'before' if had >= FEWEST_TEXTS else 'only after'} planting"
            risen = [change.topic for change in dated.compared(places).changes if change.is_rise]
            tried[size] += 1
            first[size] += risen[:1] == [topic]
            named[size] += topic in risen
    for size, count in sorted(tried.items()):
        print(f"  {label}, {size}: named first in {first[size]} of {count}, named in {named[size]}")


def speed(data: Path, rows: int) -> None:
    pool = pd.concat([train_rows(data, name) for name in SETS])
    chance, texts = random.Random(0), list(pool.text)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "reviews.csv")
        with source.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(pool.columns)
            records = pool.to_numpy().tolist()
            # Two reviews joined, so that few rows repeat.
            for text, *cells in (chance.choice(records) for _ in range(rows)):
                writer.writerow([f"{text} {chance.choice(texts)[:30]}", *cells])
        for command, output, *more in (("score", "scored.csv"), ("report", "report.html", "--by", "product")):
            path, start = Path(folder, output), time.perf_counter()
            arguments = [sys.executable, "-m", "spacy_indic_senti", command, source, "-o", path, *more]
            _, status, used = os.wait4(subprocess.Popen(arguments, stderr=subprocess.DEVNULL).pid, 0)
            if status:
                sys.exit(f"{command} failed")
            print(
                f"{command}: {rows:,} rows, {time.perf_counter() - start:.1f} s, {used.ru_utime + used.ru_stime:.1f} s "
                f"of CPU, peak {used.ru_maxrss / 1024:.0f} MB, output {path.stat().st_size / 1e6:.1f} MB"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["complaints", "changes", "speed"])
    parser.add_argument("data", type=Path, help="the folder that holds the stars-* sets")
    parser.add_argument("--rows", type=int, default=100_000)
    given = parser.parse_args()
    if given.what == "speed":
        speed(given.data, given.rows)
    else:
        {"complaints": complaints, "changes": changes}[given.what](given.data)
