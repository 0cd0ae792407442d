"""Speed, load time and memory on one thread, as ratios to peers. Every timing has a fresh process.

python -m benchmarks.speed [--data FOLDER] [--no-labse]
"""

import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import psutil
import spacy

from scripts.papers.common import markdown_table
from spacy_indic_senti.training.corpora import SEEN, Folder, Rows, load_benchmark
from spacy_indic_senti.training.release import sample

from . import peers

ROUNDS = 3
BLANK, SVM, ASENT, LABSE = 'spacy.blank("xx")', "SVM", "asent", "LaBSE"
OURS = {
    "Default pipeline": [],
    "Sentiment alone": ["indic_sentences", "indic_tagger", "indic_subjectivity", "indic_aspects"],
}
# The slow peers get every nth text.
STRIDES = {ASENT: 5, LABSE: 60}


def _system(name: str, train: Rows) -> Callable[[Sequence[str]], Any]:
    if name == SVM:
        return peers.svm(train)
    if name in (ASENT, LABSE):
        return peers.asent("hi") if name == ASENT else peers.labse_encoder()
    nlp = spacy.blank("xx") if name == BLANK else spacy.load("spacy_indic_senti", exclude=OURS[name])
    return lambda texts: deque(nlp.pipe(texts), maxlen=0)


def _seconds(run: Callable[..., Any], *arguments: Any) -> float:
    start = time.process_time()
    run(*arguments)
    return time.process_time() - start


def _rates(name: str, texts: list[str], train: Rows) -> tuple[float, float]:
    """Texts a second on the first pass, and on a second one."""
    run, texts = _system(name, train), texts[:: STRIDES.get(name, 1)]
    first = len(texts) / _seconds(run, texts)
    return first, first if name in STRIDES else len(texts) / _seconds(run, texts)


def _load_cost() -> tuple[float, float]:
    spacy.blank("xx")
    before, start = psutil.Process().memory_info().rss, time.process_time()
    nlp = spacy.load("spacy_indic_senti")
    nlp("padam nalla illa")
    return time.process_time() - start, (psutil.Process().memory_info().rss - before) / 1e6


def _growth() -> list[list[str]]:
    nlp = spacy.load("spacy_indic_senti")
    rows = []
    for title, unit, count in (
        ("a million characters", "खाना अच्छा है लेकिन service bekaar thi. ", 24_000),
        ("20,000 emoji", "🔥", 20_000),
    ):
        nlp(unit * 100)
        tenth, whole = (min(_seconds(nlp, unit * size) for _ in range(ROUNDS)) for size in (count // 10, count))
        rows.append([title, f"{whole:.2f}", f"{whole / tenth:.1f}"])
    return rows


def _fresh(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def report(folder: Folder, with_labse: bool) -> None:
    os.environ.update(
        OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false"
    )
    corpora = load_benchmark(folder)
    texts = list(dict.fromkeys(text for name in SEEN for text, _ in corpora[name].test))
    train = [row for name in SEEN for row in sample(corpora[name].train, 1000)]
    against = [BLANK, SVM, ASENT, *([LABSE] if with_labse else [])]
    rates: dict[str, tuple[float, ...]] = {}
    for round_ in range(ROUNDS):
        for name in [*OURS, *against]:
            if round_ == 0 or name not in STRIDES:
                rates[name] = tuple(map(max, rates.get(name, (0, 0)), _fresh(_rates, name, texts, train)))
    rows = [
        [
            name,
            f"{first:,.0f}",
            f"{second:,.0f}",
            *(f"{first / rates[peer][0]:.2f}" if name in OURS else "" for peer in against),
            f"{second / rates[BLANK][1]:.2f}" if name in OURS else "",
        ]
        for name, (first, second) in rates.items()
    ]
    ratios = [*(f"× {peer}" for peer in against), f"Second pass, × {BLANK}"]
    print(
        markdown_table(
            [f"Texts a second, of {len(texts):,}", "First pass", "Second pass", *ratios],
            rows,
        )
    )
    seconds, megabytes = min(_fresh(_load_cost) for _ in range(ROUNDS))
    print(f"\nLoading, over {BLANK}: {seconds:.2f} s and {megabytes:.0f} MB\n")
    print(markdown_table(["One text of", "Seconds", "× a tenth of it (10 is linear)"], _fresh(_growth)))


if __name__ == "__main__":
    from .accuracy import parse_arguments

    arguments = parse_arguments(__doc__)
    report(arguments.data, arguments.labse)
