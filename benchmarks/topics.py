"""How well topics and changes are found, and what a report costs. docs/topics.md gives the figures.

    python benchmarks/topics.py complaints ../shared/data
    python benchmarks/topics.py examples ../shared/data
    python benchmarks/topics.py changes ../shared/data
    python benchmarks/topics.py speed ../shared/data --rows 1000000

Only the yardstick's train rows are read. Tune on the sets that complaints.tsv marks `tune`, never on its `check` set.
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
from collections import Counter, defaultdict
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

SETS = ("np-wallet-esewa", "in-rides-ola-rapido", "in-food-zomato", "in-shop-meesho", "in-education", "pk-shop-daraz")
PLANTINGS, CUTS, SHUFFLES, FEWEST_TEXTS = 3, 12, 200, 20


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


def examples(data: Path, name: str) -> None:
    """What the report shows under each of the ten worst complaints, to be read and judged."""
    scorer = TextScorer(spacy_indic_senti.load())
    with open_ledger() as ledger:
        ledger.read(([text] for text in train_rows(data, name).text), 0, scorer.nlp.max_length)
        tally = TopicTally(choose_topics(ledger.texts(), scorer))
        for batch in scored_batches(ledger, scorer, Counter()):
            tally.add(batch)
        for one in tally.ranked()[:10]:
            for row in tally.examples(one.number, -1):
                print(one.topic.name, " ".join(ledger.entry(row)[0].split()), sep="\t")


class Dated:
    """A set's texts, scored once so that their months can be changed many times. Month 0 is the last."""

    def __init__(self, frame: pd.DataFrame, scorer: TextScorer) -> None:
        months = pd.to_datetime(frame.date).dt.date.map(MONTH.number_of).to_numpy()
        with open_ledger() as ledger:
            ledger.read(([text] for text in frame.text), 0, scorer.nlp.max_length)
            tally = TopicTally(choose_topics(ledger.texts(), scorer))
            self.topics, rows, negative, held = tally.finder.topics, [], [], []
            for batch in scored_batches(ledger, scorer, Counter()):
                found = tally.add(batch)
                held.append(np.array([found.topic, found.text + len(rows)])[:, batch.signs[found.text] < 0])
                rows += batch.rows.tolist()
                negative.append(batch.signs < 0)
        self.months = months[np.array(rows) - 1] - months.max()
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


def changes(data: Path) -> None:
    scorer, chance = TextScorer(spacy_indic_senti.load()), np.random.default_rng(0)
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for name in SETS:
        frame = train_rows(data, name).query("date != ''")
        if frame.date.str[:7].nunique() < 2:
            continue
        dated = Dated(frame, scorer)
        shuffled = (dated.compared(chance.permutation(dated.months)) for _ in range(SHUFFLES))
        alarms = sum(bool(one.changes or one.is_overall_real) for one in shuffled)
        print(f"{name}: {alarms} of {SHUFFLES} reports with shuffled dates name a change")
        # The file is cut off after each of its last months in turn, since few topics are common enough in any one.
        for cut in range(min(CUTS, -dated.months.min())):
            for label, outcomes in plantings(dated, dated.months + cut, chance):
                totals[label].update(outcomes)
    for label, counts in sorted(totals.items()):
        print(f"{label}: of {counts['tried']} plantings, {counts['first']} named first and {counts['named']} named")


def plantings(dated: Dated, real, chance: np.random.Generator):
    """On real dates a planted rise competes with the file's own; on shuffled ones, with chance alone."""
    before = dated.compared(real)
    is_quiet = not (before and any(change.is_rise for change in before.changes))
    for topic in np.repeat(np.flatnonzero(np.bincount(dated.topic) >= FEWEST_TEXTS), PLANTINGS):
        for dates, months in (
            ("real dates, no rise before" if is_quiet else "real dates, another rise there", real),
            ("shuffled dates", chance.permutation(real)),
        ):
            moved, had = dated.planted(topic, months, chance)
            if moved is not None and (comparison := dated.compared(moved)):
                risen = [change.topic for change in comparison.changes if change.is_rise]
                size = f"{FEWEST_TEXTS} texts {'before' if had >= FEWEST_TEXTS else 'only after'} planting"
                yield f"{dates}, {size}", {"tried": 1, "first": int(risen[:1] == [topic]), "named": int(topic in risen)}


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
    parser.add_argument("what", choices=["complaints", "examples", "changes", "speed"])
    parser.add_argument("data", type=Path, help="the folder that holds the stars-* sets")
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--set", choices=SETS, default="in-food-zomato", help="whose examples to print")
    given = parser.parse_args()
    if given.what == "speed":
        speed(given.data, given.rows)
    elif given.what == "examples":
        examples(given.data, given.set)
    else:
        {"complaints": complaints, "changes": changes}[given.what](given.data)
