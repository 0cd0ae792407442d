"""What a wish, the past, a denial or a comparison does to the opinions of its clause."""

from .findings import DENIED, FORMER, INTENSIFIED, NEGATED, WISHED
from .negation import distance
from .roles import AND, DENIAL, DENIAL_AFTER, MOODS, NEGATOR_BEFORE, NEGATORS, PAST, THAN_THIS, WISH, WISH_AFTER
from .signals import Signal
from .words import Reading

# How many words before and after it each cue reaches. With -1 it reaches none on that side.
REACHES = {WISH: (-1, 4), WISH_AFTER: (2, -1), PAST: (1, 5), DENIAL: (-1, 8), DENIAL_AFTER: (4, -1), THAN_THIS: (2, 0)}
MOST_SIGNALS = 8
TWICE_DENIED = 0.5
UNSURPASSED = 1.3


def apply_moods(clause: list[Signal], readings: list[Reading]) -> None:
    for position in range(len(clause)):
        cue = clause[position]
        mood = cue.role if cue.role in MOODS else cue.affix_role
        if mood not in MOODS:
            continue
        back, forward = REACHES[mood]
        for other in range(max(0, position - MOST_SIGNALS), min(len(clause), position + MOST_SIGNALS)):
            target = clause[other]
            if mood == PAST and other > position and target.role == AND:
                break
            if other == position:
                is_reached = mood == cue.affix_role
            elif other < position:
                is_reached = distance(target, cue, readings) <= back
            else:
                is_reached = distance(cue, target, readings) <= forward
            if is_reached and target.entry is not None and target.entry.tag != "SYM":
                _apply(mood, target, other < position, readings)


def _apply(mood: str, target: Signal, is_before_cue: bool, readings: list[Reading]) -> None:
    is_negated = target.flags & NEGATED != 0
    if mood == THAN_THIS:
        if is_negated and _is_comparison(target, is_before_cue, readings):
            target.flags = (target.flags ^ NEGATED) | INTENSIFIED
            target.scale *= UNSURPASSED
    elif mood in (DENIAL, DENIAL_AFTER):
        if is_negated:
            target.flags |= DENIED
            target.scale *= TWICE_DENIED
        target.flags ^= NEGATED
    elif target.valence > 0 and not is_negated:
        target.flags |= FORMER if mood == PAST else WISHED


def _is_comparison(target: Signal, is_before_cue: bool, readings: list[Reading]) -> bool:
    """`isse accha phone nahi` compares, but `isse khush nahi` has its negator at once, and means what it says."""
    if target.entry is None or target.entry.tag != "ADJ":
        return False
    for place, _ in target.cues:
        if readings[place].role in NEGATORS and (readings[place].role == NEGATOR_BEFORE) == is_before_cue:
            between = readings[place + 1 : target.start] if is_before_cue else readings[target.end : place]
            return not all([reading.is_light for reading in between])  # noqa: C419
    return False
