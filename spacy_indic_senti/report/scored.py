"""The ledger's rows with their answers, a batch at a time."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from ..labels import NEGATIVE, POSITIVE
from ..scoring.scorer import UNDECIDED, TextScorer, batched
from .ledger import Ledger
from .scorers import has_own_labels

SIGNS = {NEGATIVE: -1, POSITIVE: 1}


class Scored(NamedTuple):
    """Parallel sequences, of the rows that have an answer."""

    rows: Any
    texts: Sequence[str]
    outcomes: Sequence[str]
    """Sentiments, or the pipeline's own labels."""
    languages: Sequence[str]
    fields: list[Sequence[str]]
    signs: Any
    sureness: Any
    draws: Any
    """A hash of each text."""


def signs_of(sentiments: Sequence[str | None]) -> Any:
    return np.array([SIGNS.get(sentiment or "", 0) for sentiment in sentiments], dtype=np.int64)


def scored_batches(ledger: Ledger, scorer: TextScorer, unscored: Counter[str]) -> Iterator[Scored]:
    """The notes of the rows without an answer are counted in `unscored`."""
    for entries, texts in batched(ledger.entries(), itemgetter(1)):
        rows, _, known_notes, *fields = zip(*entries, strict=True)
        answers = dict(zip(scorer.columns, zip(*scorer(texts).cells, strict=True), strict=True))
        outcomes = answers["label" if has_own_labels(scorer) else "sentiment"]
        notes = [
            known or note or (UNDECIDED if outcome is None else None)
            for known, note, outcome in zip(known_notes, answers["note"], outcomes, strict=True)
        ]
        unscored.update(filter(None, notes))
        kept = [not note for note in notes]
        if not any(kept):
            continue
        columns = (rows, texts, outcomes, *itemgetter("language", "sentiment", "polarity", "confidence")(answers))
        numbers, words, said, languages, sentiments, polarities, confidences, *cells = (
            list(compress(column, kept)) for column in (*columns, *fields)
        )
        sureness = [sure or abs(polarity or 0) for sure, polarity in zip(confidences, polarities, strict=True)]
        draws = np.array(list(map(zlib.crc32, map(str.encode, words))))
        yield Scored(
            np.array(numbers), words, said, languages, [*cells], signs_of(sentiments), np.array(sureness), draws
        )
