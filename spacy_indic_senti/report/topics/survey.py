"""From a ledger of texts to its topics, counted and ranked."""

import heapq
import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np

from ...scoring.scorer import TextScorer, batched
from ...tables.table import without_surrogates
from ..ledger import Ledger
from ..scored import Scored, scored_batches, signs_of
from ..shelves import Shelves
from .discovery import discover, weight
from .finder import Finder, Found, Topic
from .mentions import Numbers
from .own import OwnTopics, own_topics
from .words import analyse

SAMPLE_TEXTS = 20_000
SAMPLE_CHARACTERS = 3_000_000
LONGEST_SAMPLED = 2_000
TOPIC_EXAMPLES, LATEST_EXAMPLES = 20, 10
LATEST_PERIODS = 2
BEST_LENGTH = 90
"""Shorter examples say little, and longer ones are about much else."""

COLUMNS = {"topic": str, "texts": int, "negative": int, "positive": int, "example": str}


def choose_topics(texts: Iterable[str], scorer: TextScorer, own: OwnTopics | None = None) -> list[Topic]:
    """The user's topics, then those of a seeded sample that don't repeat them."""
    if scorer(["very good"]).cells[0][0] is None:
        raise ValueError("Topics are ranked by sentiment, and this pipeline's labels are not sentiments.")
    given, sample = own_topics(own, scorer.nlp), _sample_of(texts)
    unreadable = scorer.unreadable(sample)
    kept = (without_surrogates(text) for place, text in enumerate(sample) if place not in unreadable)
    analyses = [analysis for _, batch in batched(kept, str) for analysis in analyse(scorer.nlp, batch)]
    names = {topic.name.casefold() for topic in given}
    phrases = {phrase for topic in given for phrase in topic.phrases}
    found = [
        topic
        for topic in discover(analyses, signs_of([analysis.sentiment for analysis in analyses]))
        if topic.name not in names
        and not {(concepts := tuple(name for name, _ in topic.units)), concepts[::-1]} & phrases
    ]
    return [*given, *found]


def _sample_of(texts: Iterable[str]) -> list[str]:
    draw = random.Random(0).random
    drawn = heapq.nsmallest(SAMPLE_TEXTS, (text[:LONGEST_SAMPLED] for text in texts if text), key=lambda _: draw())
    return drawn[: bisect_right(list(accumulate(map(len, drawn))), SAMPLE_CHARACTERS)]


class Counted(NamedTuple):
    number: int
    topic: Topic
    texts: int
    negative: int
    positive: int
    blame: float
    praise: float


class TopicTally:
    def __init__(self, topics: Sequence[Topic]) -> None:
        self.finder = Finder(topics)
        # Three cells for each topic: its negative, neutral and positive texts.
        cells = 3 * len(topics)
        self._texts, self._agreeing = np.zeros(cells, dtype=np.int64), np.zeros(cells, dtype=np.int64)
        self._shelves = Shelves(cells, TOPIC_EXAMPLES)
        self._latest = Shelves(LATEST_PERIODS * len(topics), LATEST_EXAMPLES)

    def add(self, batch: Scored, ages: Numbers | None = None) -> Found:
        """ages: For each text, how many periods before the last it was written."""
        found = self.finder(batch.analyses)
        signs = batch.signs[found.text]
        cells, agreement = 3 * found.topic + signs + 1, found.tone * signs
        self._texts += np.bincount(cells, minlength=len(self._texts))
        self._agreeing += np.bincount(cells[agreement >= 0], minlength=len(self._texts))
        lengths = np.array(list(map(len, batch.texts)))[found.text]
        distraction = 0.1 * abs(np.log(lengths / BEST_LENGTH)) + 0.03 * np.bincount(found.text)[found.text]
        merits = 2 * agreement + batch.sureness[found.text] - np.minimum(distraction, 0.9)
        self._shelves.offer(cells, merits, batch.rows[found.text], batch.draws[found.text])
        if ages is not None:
            age = ages[found.text]
            kept = (signs < 0) & (age >= 0) & (age < LATEST_PERIODS)
            shelves, texts = LATEST_PERIODS * found.topic + age, found.text[kept]
            self._latest.offer(shelves[kept], merits[kept], batch.rows[texts], batch.draws[texts])
        return found

    def latest_examples(self, number: int, periods: int) -> list[int]:
        """Complaints of the last few periods."""
        shelves = (LATEST_PERIODS * number + age for age in range(min(periods, LATEST_PERIODS)))
        return [row for shelf in shelves for row in self._latest.rows(shelf, least=-1)]

    def examples(self, number: int, sign: int) -> list[int]:
        """Rows, surest first. None of them says the opposite of the topic itself."""
        return self._shelves.rows(3 * number + sign + 1, least=-1)

    def example(self, one: Counted) -> int | None:
        signs = (-1, 1, 0) if one.blame else (1, 0, -1)
        return next(chain.from_iterable(self._shelves.rows(3 * one.number + sign + 1) for sign in signs), None)

    def ranked(self) -> list[Counted]:
        """Worst complaint first."""
        counted = []
        for number, topic in enumerate(self.finder.topics):
            cells = slice(3 * number, 3 * number + 3)
            (negative, neutral, positive), (blamed, _, praised) = (
                self._texts[cells].tolist(),
                self._agreeing[cells].tolist(),
            )
            texts = negative + neutral + positive
            counted.append(
                Counted(number, topic, texts, negative, positive, weight(blamed, texts), weight(praised, texts))
            )
        return sorted(counted, key=lambda one: (-one.blame, one.praise, one.topic.name))


def topic_rows(ledger: Ledger, scorer: TextScorer, own: OwnTopics | None) -> list[list[object]]:
    """A value for each of COLUMNS."""
    tally = TopicTally(choose_topics(ledger.texts(), scorer, own))
    for batch in scored_batches(ledger, scorer, Counter()):
        tally.add(batch)
    return [
        [
            one.topic.name,
            one.texts,
            one.negative,
            one.positive,
            ledger.entry(row)[0] if (row := tally.example(one)) else "",
        ]
        for one in tally.ranked()
    ]
