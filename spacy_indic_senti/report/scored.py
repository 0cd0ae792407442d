"""The ledger's rows with their answers, a batch at a time."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import attrgetter, itemgetter, not_
from typing import Any, NamedTuple

import numpy as np

from ..engine.analysis import Analysis
from ..labels import NEGATIVE, POSITIVE
from ..lang import UNKNOWN
from ..pipeline.answers import analyses_of
from ..scoring.scorer import UNDECIDED, UNSUPPORTED, TextScorer, batched
from .ledger import Ledger
from .scorers import has_own_labels

SIGNS = {NEGATIVE: -1, POSITIVE: 1}


class Scored(NamedTuple):
    """Parallel sequences, of the rows that have an answer."""

    rows: Any
    texts: Sequence[str]
    analyses: Sequence[Analysis]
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
    outcome_of = attrgetter("label" if has_own_labels(scorer) else "sentiment")
    for entries, texts in batched(ledger.entries(), itemgetter(1)):
        if notes := scorer.unreadable(texts):
            unscored.update(entries[place][2] or note for place, note in notes.items())
            entries = [entry for place, entry in enumerate(entries) if place not in notes]
        analyses = analyses_of(scorer.nlp, map(itemgetter(1), entries))
        is_answered = [outcome_of(one) is not None for one in analyses]
        if not all(is_answered):
            languages = (one.language for one in compress(analyses, map(not_, is_answered)))
            unscored.update(UNSUPPORTED if language == UNKNOWN else UNDECIDED for language in languages)
            entries, analyses = list(compress(entries, is_answered)), list(compress(analyses, is_answered))
        if entries:
            rows, words, _, *fields = zip(*entries, strict=True)
            yield Scored(
                np.array(rows),
                words,
                analyses,
                list(map(outcome_of, analyses)),
                [one.language for one in analyses],
                [*fields],
                signs_of([one.sentiment for one in analyses]),
                np.array([_sureness(one) for one in analyses]),
                np.array(list(map(zlib.crc32, map(str.encode, words)))),
            )


def _sureness(analysis: Analysis) -> float:
    if analysis.label is not None and analysis.cats:
        return analysis.cats[analysis.label]
    return analysis.confidence or abs(analysis.polarity or 0)
