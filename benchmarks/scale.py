"""How `indic-senti score` scales: speed beside fastText, two jobs beside one, and memory at ten times the rows.

    python benchmarks/scale.py [--rows 1000000] [--data FOLDER]

Needs Linux, two idle cores and fasttext-wheel. Times are of whole processes, from start to a written file.
"""

import argparse
import csv
import filecmp
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

SEED = 0
SWAPPED_SHARE = 0.15
MISSPELT_SHARE = 0.02
COMPARED_ROWS = 20_000
PEER_TRAINING_ROWS = 20_000
PEER_SETTINGS = {"dim": 32, "epoch": 15, "lr": 0.5, "minn": 2, "maxn": 5, "wordNgrams": 2, "bucket": 500_000}
SCORE = [sys.executable, "-m", "spacy_indic_senti", "score"]
SELF = [sys.executable, __file__]


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def varied(corpora: list[list[str]], rows: int) -> Iterator[str]:
    """Real texts with some words swapped within their corpus and some misspelt, so new words never stop coming."""
    chance = random.Random(SEED)
    pools = [[word for text in texts for word in text.split()] for texts in corpora]
    sources = [(text, pool) for texts, pool in zip(corpora, pools, strict=True) for text in texts]
    for text, pool in chance.choices(sources, k=rows):
        words = text.split()
        for place, word in enumerate(words):
            draw = chance.random()
            if draw < MISSPELT_SHARE:
                cut = chance.randrange(len(word))
                words[place] = word[:cut] + chance.choice(word) + chance.choice(word) + word[cut + 1 :]
            elif draw < SWAPPED_SHARE:
                words[place] = chance.choice(pool)
        yield " ".join(words)


def prepare(folder: Path, rows: int, data: str | None) -> None:
    import fasttext

    from spacy_indic_senti.training.corpora import SEEN, read_corpus

    corpora = [train for name in SEEN if (train := read_corpus(name, data).train)]
    for name, count in (("large", rows), ("small", rows // 10)):
        words: set[str] = set()
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["id", "text"])
            for number, text in enumerate(varied([[text for text, _ in train] for train in corpora], count)):
                writer.writerow([number, text])
                words.update(text.split())
        print(f"{count:,} rows hold {len(words):,} different words")
    labelled = random.Random(SEED).sample([row for train in corpora for row in train], PEER_TRAINING_ROWS)
    lines = [f"__label__{label} {' '.join(text.lower().split())}\n" for text, label in labelled]
    (folder / "train.txt").write_text("".join(lines), encoding="utf-8")
    model = fasttext.train_supervised(str(folder / "train.txt"), thread=1, verbose=0, **PEER_SETTINGS)
    model.save_model(str(folder / "peer.bin"))


def run_peer(folder: Path) -> None:
    """The same job with fastText: read the CSV, predict in batches, write it back with the answers."""
    import fasttext

    model = fasttext.load_model(str(folder / "peer.bin"))
    with (
        (folder / "large.csv").open(encoding="utf-8", newline="") as source,
        (folder / "peer.csv").open("w", encoding="utf-8", newline="") as output,
    ):
        reader, writer = csv.reader(source), csv.writer(output)
        writer.writerow([*next(reader), "sentiment", "confidence"])
        while rows := list(islice(reader, 2_000)):
            labels, shares = model.predict([row[1].lower() for row in rows])
            writer.writerows([*row, label[0], share[0]] for row, label, share in zip(rows, labels, shares, strict=True))


def measure(command: list[str | Path], cores: list[int]) -> Usage:
    start = time.perf_counter()
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    with subprocess.Popen(command, env=environment, preexec_fn=lambda: os.sched_setaffinity(0, cores)) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    return Usage(time.perf_counter() - start, usage.ru_maxrss / 1024)


def agreeing_rows(scored: Path, step: int) -> tuple[int, int]:
    import spacy_indic_senti

    with scored.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in islice(csv.DictReader(file), 0, None, step) if row["text"].strip()]
    docs = spacy_indic_senti.load().pipe(row["text"] for row in rows)
    same = sum(
        (row["sentiment"] or None, float(row["polarity"]) if row["polarity"] else None, row["language"])
        == (doc._.sentiment, doc._.polarity, doc._.indic_lang)
        for row, doc in zip(rows, docs, strict=True)
    )
    return same, len(rows)


def compare(folder: Path, rows: int, data: str | None) -> None:
    cores = sorted(os.sched_getaffinity(0))[:2]
    # In a process of its own, since a child's peak memory starts from its parent's.
    preparing = [*SELF, "--prepare", str(folder), "--rows", str(rows), *(["--data", data] if data else [])]
    subprocess.run(preparing, check=True)

    def score(name: str, jobs: int) -> Usage:
        files: list[str | Path] = [folder / f"{name}.csv", "-o", folder / f"{name}-{jobs}.csv"]
        return measure([*SCORE, *files, "--jobs", str(jobs), "--exact-cells", "--no-progress"], cores[:jobs])

    peer = measure([*SELF, "--peer", folder], cores[:1])
    small, one, two = score("small", 1), score("large", 1), score("large", 2)
    runs = {"fastText": (peer, rows), "one job": (one, rows), "two jobs": (two, rows), "a tenth": (small, rows // 10)}
    for name, (usage, count) in runs.items():
        print(f"{name:9} {usage.seconds:7.1f} s {count / usage.seconds:9,.0f} rows/s {usage.megabytes:6.0f} MB")
    print(f"speed, one job / fastText      {peer.seconds / one.seconds:.2f} (target: at least 1.0)")
    print(f"speed, two jobs / one          {one.seconds / two.seconds:.2f} (target: at least 1.7)")
    print(f"peak memory, all rows / tenth  {one.megabytes / small.megabytes:.2f} (target: at most 1.3)")
    print(f"a billion rows                 {1e9 / rows * one.seconds / 3600:.1f} core-hours")
    is_same = filecmp.cmp(folder / "large-1.csv", folder / "large-2.csv", shallow=False)
    same, compared = agreeing_rows(folder / "large-1.csv", max(rows // COMPARED_ROWS, 1))
    print(f"two jobs' output equals one's: {is_same}; rows that equal nlp.pipe's answer: {same:,} of {compared:,}")
    if not is_same or same < compared:
        sys.exit("The answers differ.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--data", help="a folder that holds the public corpora; otherwise they are downloaded")
    parser.add_argument("--prepare", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--peer", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.prepare:
        prepare(arguments.prepare, arguments.rows, arguments.data)
    elif arguments.peer:
        run_peer(arguments.peer)
    else:
        with TemporaryDirectory() as folder:
            compare(Path(folder), arguments.rows, arguments.data)


if __name__ == "__main__":
    main()
