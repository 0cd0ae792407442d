"""Finds in a batch of texts every word, and pair of words, that could name a topic."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .concepts import BLAMES, CONCEPT_SHIFT, KIND_BITS, NEGATED, NEGATES_BACK, NEGATES_ON, PAIR_SHIFT, PRAISES, Concepts
from .things import Kind
from .words import Analysis

Numbers = NDArray[np.int64]

NEGATOR_REACH = 4
NEGATOR_REACH_BACK = 3
PAIR_REACH = 4


class Mentions(NamedTuple):
    """Parallel arrays. A unit is twice a concept's number, plus one where it is negated."""

    key: Numbers
    first: Numbers
    last: Numbers
    """The first and the last token."""


def key_of(one: Any, other: Any) -> Any:
    """The same for two units in either order. A single unit is paired with itself."""
    return np.minimum(one, other) << PAIR_SHIFT | np.maximum(one, other)


def units_of(key: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys(divmod(key, 1 << PAIR_SHIFT)))


def is_among(keys: Numbers, ordered: Numbers) -> NDArray[np.bool_]:
    """As `np.isin`, which would sort the many keys and not search the few."""
    return np.append(ordered, -1)[np.searchsorted(ordered, keys)] == keys


class Tokens:
    """A batch's words in one row, with a break after each text."""

    def __init__(self, analyses: Sequence[Analysis], concepts: Concepts) -> None:
        flat = concepts.codes(analyses)
        self.codes = np.fromiter(flat, np.int64, len(flat))
        self.starts = np.cumsum([1, *[len(analysis.words) + 1 for analysis in analyses]])[:-1]
        self.words = self.codes >> CONCEPT_SHIFT
        """Each word's concept, before phrases are joined."""
        self.lasts = np.arange(len(flat))
        self._join_phrases(concepts)
        self.kinds = self.codes & KIND_BITS
        self.clauses = np.cumsum(self.kinds == Kind.BREAK)
        self.units = 2 * (self.codes >> CONCEPT_SHIFT) + self._negated()

    def _join_phrases(self, concepts: Concepts) -> None:
        found = self.words[:-1] << PAIR_SHIFT | self.words[1:]
        reached = -1
        for place in np.flatnonzero(is_among(found, concepts.phrase_keys)).tolist():
            if place > reached:
                reached = self.lasts[place] = place + 1
                self.codes[place], self.codes[reached] = concepts.phrases[int(found[place])], Kind.FILLER

    def _negated(self) -> NDArray[np.bool_]:
        """A negator takes the nearest word that says something, on the side where its language has it."""
        kinds = self.kinds
        negated = self.codes & NEGATED > 0
        telling = np.flatnonzero((kinds >= Kind.VAGUE) | (kinds == Kind.BREAK))
        can_be = (kinds >= Kind.STATE) & (kinds <= Kind.VERB)
        for flag, side, reach in ((NEGATES_ON, 0, NEGATOR_REACH), (NEGATES_BACK, -1, NEGATOR_REACH_BACK)):
            negators = np.flatnonzero(self.codes & flag)
            targets = telling[np.searchsorted(telling, negators) + side]
            negated[targets[(abs(targets - negators) <= reach) & can_be[targets]]] = True
        return negated

    def texts_of(self, tokens: Numbers) -> Numbers:
        return np.searchsorted(self.starts, tokens, side="right") - 1

    def tones_of(self, tokens: Numbers) -> Numbers:
        """Whether the clause round each token praises (1), blames or denies (-1), or does neither."""
        praises, blames = (
            np.bincount(self.clauses, self.codes & flags > 0)[self.clauses[tokens]] > 0
            for flags in (PRAISES, BLAMES | NEGATED | NEGATES_ON | NEGATES_BACK)
        )
        return np.where(blames, -1, praises.astype(np.int64))

    def mentions(self) -> Mentions:
        places = np.flatnonzero(self.kinds >= Kind.VAGUE)
        kinds, units = self.kinds[places], self.units[places]
        is_thing = kinds >= Kind.NOUN
        is_denied = (units & 1 == 1) & (kinds >= Kind.HELPER)
        is_single = is_thing | (is_denied & (kinds >= Kind.EVENT))

        left, right = slice(None, -1), slice(1, None)
        gap = places[right] - self.lasts[places[left]]
        is_near = (gap <= PAIR_REACH) & (self.clauses[places[left]] == self.clauses[places[right]])
        is_near &= units[left] != units[right]
        is_action = is_denied | (kinds == Kind.VERB) | (kinds == Kind.PROBLEM)
        is_state = kinds == Kind.STATE
        is_compound = is_near & (gap == 1) & (is_thing | is_state)[left] & is_thing[right]
        # In `driver takes extra money`, `extra` belongs to what follows it.
        is_free_state = is_state & ~np.append(is_compound, False)[: len(places)]
        is_told = (is_thing[left] & (is_action | is_free_state)[right]) | (is_action[left] & is_thing[right])
        is_pair = is_compound | (is_near & is_told)

        singles, pairs = np.flatnonzero(is_single), np.flatnonzero(is_pair)
        firsts, lasts = np.append(singles, pairs), np.append(singles, pairs + 1)
        return Mentions(key_of(units[firsts], units[lasts]), places[firsts], self.lasts[places[lasts]])
