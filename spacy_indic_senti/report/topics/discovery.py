"""Chooses, from a sample of scored texts, the topics worth counting."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from .concepts import UNLISTED, Concepts
from .finder import Topic
from .mentions import Numbers, Tokens, units_of
from .subjects import barred_concepts
from .things import NOT, Kind, bundled_things
from .words import Analysis

MOST_COMPLAINTS, MOST_PRAISED = 120, 30
MOST_SPELLINGS = 4

STANDS_FOR_ITS_WORD = 0.6
"""A pair that makes up this much of a word's texts takes the word's place: `platform fee` for `platform`."""
SET_PHRASE_SHARE = 0.4
"""A pair that is so often written as the same two English words goes by them: `cancellation fee`."""
PLAIN_FORM_SHARE = 0.25
"""A word outside our list goes by its shortest form that is this common, beside its commonest."""
PLAINER_STATES = frozenset(("small", "different", "duplicate"))
"""These say more than their gloss: `small size` for `low size`."""


def weight(strong: Any, texts: Any) -> Any:
    """How much a topic matters: the texts that blame (or praise) it, times their share of all its texts."""
    return strong * strong / (texts + 1)


class Candidate(NamedTuple):
    units: tuple[int, ...]
    texts: int
    blamed: int
    praised: int
    mentions: Numbers


def discover(analyses: Sequence[Analysis], signs: Numbers) -> list[Topic]:
    """signs: -1, 0 or 1 for each text's sentiment."""
    sample = _Sample(analyses, signs)
    candidates = _without_repeats(list(sample.candidates()), sample.barred)
    complaints = sorted((one for one in candidates if one.blamed), key=lambda one: -weight(one.blamed, one.texts))
    praised = sorted(candidates, key=lambda one: (-weight(one.praised, one.texts), -one.texts))
    topics: dict[str, Topic] = {}
    for candidate in complaints[:MOST_COMPLAINTS] + praised[:MOST_PRAISED]:
        topic = sample.topic(candidate)
        topics.setdefault(topic.name, topic)
    return list(topics.values())


class _Sample:
    def __init__(self, analyses: Sequence[Analysis], signs: Numbers) -> None:
        self.signs = signs
        self.concepts = Concepts()
        self.tokens = Tokens(analyses, self.concepts)
        self.mentions = self.tokens.mentions()
        self.words = [""]
        for analysis in analyses:
            self.words += [word.text for word in analysis.words]
            self.words.append("")
        self.barred = barred_concepts(self.tokens, signs, self.concepts.names)

    def is_listed(self, unit: int) -> bool:
        return not self.concepts.names[unit // 2].startswith(UNLISTED)

    def candidates(self) -> Iterator[Candidate]:
        (keys, firsts, _), signs = self.mentions, self.signs
        texts, tones = self.tokens.texts_of(firsts), self.tokens.tones_of(firsts)
        least = 2 if len(signs) < 300 else 3 if len(signs) < 3_000 else 5
        order = np.argsort(keys, kind="stable")
        distinct, starts, counts = np.unique(keys[order], return_index=True, return_counts=True)
        for key, start, count in np.column_stack((distinct, starts, counts))[counts >= least].tolist():
            units, own = units_of(key), order[start : start + count]
            # `order cancelled` is a topic even where `order` is none, but `ola driver` is not.
            if any(unit // 2 in self.barred and (len(units) == 1 or not self.is_listed(unit)) for unit in units):
                continue
            held, tone = texts[own], tones[own]
            blamed, praised = (len(set(held[(signs[held] == sign) & (tone != -sign)].tolist())) for sign in (-1, 1))
            if (total := len(set(held.tolist()))) >= least:
                yield Candidate(units, total, blamed, praised, own)

    def topic(self, candidate: Candidate) -> Topic:
        tokens, names = self.tokens, self.concepts.names
        firsts, lasts = self.mentions.first[candidate.mentions], self.mentions.last[candidate.mentions]
        spans = [range(first, last + 1) for first, last in zip(firsts.tolist(), lasts.tolist(), strict=True)]
        written = Counter(" ".join(self.words[place].lower() for place in span) for span in spans)
        spellings = [spelling for spelling, _ in written.most_common(MOST_SPELLINGS)]
        # `not accepting the ride` has an object, and `not working on my phone` has none.
        has_object = np.median(lasts - firsts) <= 2
        parts = []
        for unit in candidate.units:
            places = [next(place for place in span if tokens.units[place] == unit) for span in spans]
            name, kind = names[unit // 2], Kind(tokens.kinds[places[0]])
            forms = Counter(self.words[place].lower() for place in places)
            ((commonest, uses),) = forms.most_common(1)
            if name.startswith(UNLISTED):
                name = min((form for form in forms if forms[form] >= PLAIN_FORM_SHARE * uses), key=len)
            elif kind == Kind.STATE and commonest in PLAINER_STATES:
                name = commonest
            # `cancellation charge`, but `driver cancellation` for `driver cancels`
            order = 1 if kind == Kind.PROBLEM and commonest == name else _place_in_name(kind, unit & 1, has_object)
            parts.append((order, sum(places), NOT * (unit & 1) + name))
        is_set_phrase = (
            len(candidate.units) == len(spellings[0].split()) == 2
            and written[spellings[0]] >= SET_PHRASE_SHARE * len(spans)
            and not any(unit & 1 for unit in candidate.units)
            and all(map(bundled_things().is_english, spellings[0].split()))
        )
        return Topic(
            spellings[0] if is_set_phrase else " ".join(name for *_, name in sorted(parts)),
            tuple((names[unit // 2], bool(unit & 1)) for unit in candidate.units),
            spellings=tuple(spellings),
        )


def _place_in_name(kind: Kind, is_negated: int, has_object: Any) -> int:
    """English order: `extra charge`, `driver cancellation`, `otp not coming`. The rest keep the texts' order."""
    if kind == Kind.STATE and not is_negated:
        return 0
    if kind in (Kind.EVENT, Kind.VERB):
        return 1 if has_object else 2
    return 2 if kind in (Kind.STATE, Kind.HELPER, Kind.PROBLEM) else 1


def _without_repeats(candidates: list[Candidate], barred: set[int]) -> list[Candidate]:
    """Where a word and a pair with it are nearly the same texts, the pair says more. Otherwise a pair with the
    thing under review, such as `ride cancellation`, says no more than its other word."""
    largest: Counter[int] = Counter()
    pairs = [one for one in candidates if len(one.units) == 2]
    for one in pairs:
        for unit in one.units:
            largest[unit] = max(largest[unit], one.texts)
    singles = [
        one for one in candidates if len(one.units) == 1 and largest[one.units[0]] < STANDS_FOR_ITS_WORD * one.texts
    ]
    alone = {one.units[0] for one in singles}
    return singles + [
        one for one in pairs if not (alone.intersection(one.units) and any(unit // 2 in barred for unit in one.units))
    ]
