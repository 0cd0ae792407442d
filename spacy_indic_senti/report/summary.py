"""The counts that a report shows, each with a few rows to show as examples."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np

from ..labels import NEGATIVE, SENTIMENTS
from .changes import Comparison, Share, compare
from .marks import one_line
from .periods import Periods
from .scored import Scored
from .shelves import Shelves
from .topics.finder import Found
from .topics.survey import TopicTally

MOST_LABELS = 8
MOST_COUNTED_LABELS = 256
LONGEST_NAME = 300
OTHER_LABELS = "all other labels"
MANY_EXAMPLES, FEW_EXAMPLES = 20, 4


@dataclass
class Bucket:
    """The texts behind one bar."""

    name: str
    place: int
    counts: Counter[str] = field(default_factory=Counter)
    samples: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    @property
    def total(self) -> int:
        return self.counts.total()

    def share(self, outcome: str) -> Share:
        return Share(self.counts[outcome], self.total)


class Breakdown:
    """Counts texts by one of their cells.

    place_of: The place in `names` for a cell, or None to leave its text out.
    surest: Keep as examples the surest texts, and not a random few.
    """

    def __init__(
        self,
        column: str,
        names: Sequence[str],
        cells_of: Callable[[Scored], Sequence[str]],
        place_of: Callable[[str], int | None],
        examples: int = FEW_EXAMPLES,
        surest: bool = False,
    ) -> None:
        self.column, self._names, self._cells_of = column, names, cells_of
        self._examples, self._surest = examples, surest
        # One more place, at the end, takes the texts that are left out.
        self._place_of = lru_cache(20_000)(lambda cell: len(names) if (place := place_of(cell)) is None else place)
        self._counts = np.zeros((len(names) + 1, MOST_COUNTED_LABELS), dtype=np.int64)
        self._shelves = Shelves(self._counts.size, examples)
        self.topic_texts: Any = 0
        """By sign (0, 1 or, from the end, -1), topic and place."""
        self.buckets: list[Bucket] = []

    def places(self, batch: Scored) -> Any:
        return np.array(list(map(self._place_of, self._cells_of(batch))))

    def add(self, batch: Scored, outcomes: Any, found: Found | None, topics: int) -> None:
        places = self.places(batch)
        cells = places * MOST_COUNTED_LABELS + outcomes
        self._counts += np.bincount(cells, minlength=self._counts.size).reshape(self._counts.shape)
        self._shelves.offer(cells, batch.sureness if self._surest else batch.draws, batch.rows, batch.draws)
        if found is not None:
            width = len(self._counts)
            held = (batch.signs[found.text] % 3 * topics + found.topic) * width + places[found.text]
            self.topic_texts += np.bincount(held, minlength=3 * topics * width).reshape(3, topics, width)

    def close(self, shown: Sequence[str]) -> None:
        """shown: What the page calls each outcome, by its number."""
        for place, name in enumerate(self._names):
            self.buckets.append(bucket := Bucket(one_line(name, LONGEST_NAME), place))
            for number, outcome in enumerate(shown):
                if count := int(self._counts[place, number]):
                    bucket.counts[outcome] += count
                    rows = bucket.samples[outcome] + self._shelves.rows(place * MOST_COUNTED_LABELS + number)
                    bucket.samples[outcome] = rows[: self._examples]

    @property
    def filled(self) -> list[Bucket]:
        return [bucket for bucket in self.buckets if bucket.total]

    @property
    def left_out(self) -> int:
        return int(self._counts[-1].sum())

    def topic_share(self, topic: int, bucket: Bucket, sign: int = -1) -> Share:
        return Share(int(self.topic_texts[sign, topic, bucket.place]), bucket.total)


@dataclass
class Trend:
    breakdown: Breakdown
    periods: Periods
    order: str | None
    comparison: Comparison | None = None

    @property
    def buckets(self) -> list[Bucket]:
        earlier, *periods, later = self.breakdown.buckets
        return [earlier] * bool(earlier.total) + periods + [later] * bool(later.total)

    @property
    def compared(self) -> list[Bucket]:
        return self.breakdown.buckets[1:-1]

    @property
    def latest(self) -> list[Bucket]:
        """The periods that are compared with the rest."""
        return self.compared[self.comparison.split :] if self.comparison else []

    def ages(self, batch: Scored) -> Any:
        return self.periods.last - self.periods.first + 1 - self.breakdown.places(batch)


@dataclass
class Summary:
    rows: int
    groups: list[Breakdown]
    languages: Breakdown
    trend: Trend | None
    stars: Breakdown | None
    topics: TopicTally | None
    """None where the pipeline's labels are not sentiments."""
    unscored: Counter[str] = field(default_factory=Counter)
    outcomes: Sequence[str] = SENTIMENTS

    def __post_init__(self) -> None:
        self._all = Breakdown("", ["All texts"], lambda batch: batch.languages, lambda _: 0, MANY_EXAMPLES)
        optional = (self.trend.breakdown if self.trend else None, self.stars)
        self._breakdowns = [self._all, *self.groups, self.languages, *filter(None, optional)]
        self._numbers: dict[str, int] = {}
        self._sizes: Counter[str] = Counter()

    @property
    def overall(self) -> Bucket:
        return self._all.buckets[0]

    def add(self, batch: Scored) -> None:
        self._sizes.update(batch.outcomes)
        for outcome in dict.fromkeys(batch.outcomes):
            self._numbers.setdefault(outcome, min(len(self._numbers), MOST_COUNTED_LABELS - 1))
        outcomes = np.array(list(map(self._numbers.__getitem__, batch.outcomes)))
        found = self.topics.add(batch, self.trend.ages(batch) if self.trend else None) if self.topics else None
        for breakdown in self._breakdowns:
            breakdown.add(batch, outcomes, found, len(self.topics.finder.topics) if self.topics else 0)

    def close(self) -> None:
        named = list(self._numbers)[: MOST_COUNTED_LABELS - 1]
        if self.topics is None:
            self.outcomes = sorted(named, key=lambda label: (-self._sizes[label], label))
            if len(self._numbers) > MOST_LABELS:
                self.outcomes = [*self.outcomes[: MOST_LABELS - 1], OTHER_LABELS]
        shown = [outcome if outcome in self.outcomes else OTHER_LABELS for outcome in named]
        for breakdown in self._breakdowns:
            breakdown.close([*shown, OTHER_LABELS])
        if self.trend and not self.trend.breakdown.filled:
            self.trend = None
        if self.trend and self.topics:
            periods = self.trend.compared
            self.trend.comparison = compare(
                [bucket.total for bucket in periods],
                [bucket.counts[NEGATIVE] for bucket in periods],
                self.trend.breakdown.topic_texts[-1, :, 1 : len(periods) + 1],
                self.topics.finder.topics,
            )
