"""Finds the opinions, cues and punctuation of a text. Phrases come before words."""

from .phrases import Phrase
from .roles import (
    AND,
    BENEFIT,
    BOUNDARY,
    BURDEN,
    CLAUSE_OPENERS,
    INTENSIFIER,
    LITTLE,
    MUCH,
    NEGATOR,
    NEGATORS,
    PERSONAL,
    SENTENCE_END,
)
from .senses import Entry
from .words import PAUSE, STOP, Reading, Word

LONGEST_GAP = 3
AMOUNT_REACH = 2

_AMOUNT_ENTRIES = {
    (MUCH, BURDEN): Entry("too much", -0.5, "ADJ", 0.3, "too much"),
    (LITTLE, BENEFIT): Entry("too little", -0.5, "ADJ", 0.3, "too little"),
    (LITTLE, BURDEN): Entry("not much", 0.35, "ADJ", None, "little of a bad thing"),
    (MUCH, BENEFIT): Entry("plenty", 0.35, "ADJ", None, "much of a good thing"),
}


class Signal:
    """A run of words that the rules act on, and what they have done to it."""

    def __init__(self, start: int, end: int, entry: Entry | None, role: str, weight: float, affix_role: str) -> None:
        self.start = start
        self.end = end
        self.entry = entry
        self.valence = 0.0 if entry is None else entry.valence
        self.role = role
        self.weight = weight
        self.affix_role = affix_role
        self.scale = 1.0
        self.flags = 0
        self.cues: tuple[tuple[int, int], ...] = ()


def find_signals(words: list[Word], readings: list[Reading], has_own: bool = False) -> list[Signal]:
    signals = []
    done = 0
    for i in range(len(readings)):
        reading = readings[i]
        if i < done or not reading.is_active:
            continue
        if reading.as_english is not None and _is_among_english(readings, i):
            reading = reading.as_english
        signal = None
        if reading.followers is not None and _may_go_on(reading, readings, i + 1):
            signal = _longest_phrase(readings, i, has_own)
        if signal is None and reading.amount:
            signal = _amount(readings, i, done)
        if signal is not None:
            signals.append(signal)
            done = signal.end
        elif reading.entry is not None or (reading.role and reading.role != PERSONAL) or reading.affix_role:
            signals.append(Signal(i, i + 1, reading.entry, reading.role, reading.weight, reading.affix_role))
        elif words[i].kind == STOP or words[i].kind == PAUSE:
            signals.append(Signal(i, i + 1, None, SENTENCE_END if words[i].kind == STOP else BOUNDARY, 1.0, ""))
    return signals


def _amount(readings: list[Reading], place: int, first: int) -> Signal | None:
    """A word such as `high` or `kam`, judged by the nearest thing that it may measure."""
    reading = readings[place]
    if reading.amount not in (MUCH, LITTLE) or _is_own(reading.entry):
        return None
    if place + 1 < len(readings):
        after = readings[place + 1]
        if after.amount in (MUCH, LITTLE) or (after.entry is not None and after.entry.valence and not after.amount):
            return None  # it stresses the next word: `price bahut accha`
    # Before its noun it stands right by it, but after it a verb or a particle may come between.
    for step, reach in ((1, 0), (-1, AMOUNT_REACH)):
        other = place + step
        while first <= other < len(readings) and reach >= 0 and abs(other - place) <= 2 * LONGEST_GAP:
            near = readings[other]
            if near.amount in (BURDEN, BENEFIT):
                return Signal(
                    place, place + 1, _AMOUNT_ENTRIES[reading.amount, near.amount], "", 1.0, reading.affix_role
                )
            if near.entry is not None or near.role == AND or near.role in CLAUSE_OPENERS or near.tag == "PUNCT":
                break
            reach -= not near.is_light
            other += step
    return None


def _is_among_english(readings: list[Reading], place: int) -> bool:
    sides = 0
    for i in range(max(0, place - 2), min(len(readings), place + 3)):
        sides += readings[i].side
    return sides > 0


def _may_go_on(first: Reading, readings: list[Reading], place: int) -> bool:
    if place == len(readings):
        return False
    after = readings[place]
    if after.forms is not None and first.followers is not None:
        for form in after.forms:
            if form in first.followers.seconds:
                return True
    return _may_interrupt(after)


def _may_interrupt(reading: Reading) -> bool:
    return reading.is_light or (reading.is_active and (reading.role in NEGATORS or reading.role == INTENSIFIER))


def _is_own(entry: Entry | None) -> bool:
    return entry is not None and entry.is_own


def _longest_phrase(readings: list[Reading], start: int, has_own: bool) -> Signal | None:
    best, best_rank = None, (False, 0, False, 0)
    followers = readings[start].followers
    for second in range(start + 1, min(len(readings), start + 2 + LONGEST_GAP)):
        forms = readings[second].forms
        if forms is not None and followers is not None:
            for form, role in forms.items():
                for phrase in followers.going_on_with(form) if form in followers.seconds else ():
                    places = [start, second]
                    last_role = _follow(readings, phrase, places, role)
                    if last_role is None or (has_own and _hides_own(readings, phrase, places)):
                        continue
                    rank = (_is_own(phrase.sense.entry), len(places), not last_role, -places[-1])
                    if rank > best_rank:
                        best, best_rank = _phrase_signal(readings, phrase, places, last_role), rank
        if not _may_interrupt(readings[second]):
            break
    return best


def _role_as(reading: Reading, wanted: frozenset[str]) -> str | None:
    """The role of a word's suffixes as one of the wanted forms, the plainest first. None if it is none of them."""
    best = None
    if reading.forms is not None:
        for form, role in reading.forms.items():
            if form in wanted and (best is None or role < best):
                best = role
    return best


def _follow(readings: list[Reading], phrase: Phrase, places: list[int], role: str | None) -> str | None:
    """Adds the places of the phrase's later words. Gives the role of the last one's suffixes, or None if it fails."""
    for number in range(2, len(phrase.words)):
        role, first = None, places[-1] + 1
        for place in range(first, min(len(readings), first + 1 + LONGEST_GAP)):
            role = _role_as(readings[place], phrase.words[number])
            if role is not None:
                places.append(place)
            if role is not None or not _may_interrupt(readings[place]):
                break
        if role is None:
            return None
    if phrase.sense.role:
        # Cues are fixed expressions: only a hyphen or a space may come between their words.
        for place in range(places[0], places[-1]):
            if place not in places and readings[place].tag not in ("PUNCT", "SPACE"):
                return None
    return role


def _hides_own(readings: list[Reading], phrase: Phrase, places: list[int]) -> bool:
    """A bundled phrase gives way to an own word or phrase that starts inside it."""
    if _is_own(phrase.sense.entry):
        return False
    for place in places:
        inner = _longest_phrase(readings, place, False) if place > places[0] else None
        if _is_own(readings[place].entry) or (inner is not None and _is_own(inner.entry)):
            return True
    return False


def _phrase_signal(readings: list[Reading], phrase: Phrase, places: list[int], affix_role: str) -> Signal:
    sense, forms = phrase.sense, readings[places[0]].forms
    signal = Signal(places[0], places[-1] + 1, sense.entry, sense.role, sense.weight, affix_role)
    if not sense.role and forms and list(forms.values()).count(NEGATOR) == len(forms):
        signal.affix_role = NEGATOR
    for place in range(signal.start + 1, signal.end - 1):
        if place in places:
            continue
        if readings[place].role in NEGATORS:
            signal.affix_role = NEGATOR
        elif readings[place].role == INTENSIFIER:
            signal.scale = readings[place].weight
    return signal
