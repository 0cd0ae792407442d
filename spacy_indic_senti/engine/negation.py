"""Ties the negators and intensifiers of one clause to its opinions."""

from .findings import INTENSIFIED, NEGATED, SOFTENED
from .roles import AND, INTENSIFIER, NEGATOR, NEGATOR_AFTER, NEGATOR_BEFORE, NEGATORS, WISH
from .signals import Signal
from .words import Reading

# How many words may stand between a cue and its opinion. Blame is seldom negated from afar:
# in `ghatiya phone nahi lena` the negator belongs to the verb.
REACH_BACK_TO_PRAISE = 3
REACH_BACK_TO_TROUBLE = 1
REACH_BACK_TO_INSULT = 0
REACH_FORWARD = 3
REACH_FORWARD_TO_INSULT = 1
REACH_FORWARD_EITHER_WAY = 1
INTENSIFIER_REACH = 1
OUT_OF_REACH = 9
NOWHERE = -1
MANNERS = frozenset({"quick", "fast", "easy"})
"""Glosses that say how a thing happens, be it good or bad."""


def apply_cues(clause: list[Signal], readings: list[Reading]) -> None:
    """A cue that is also an opinion (कमी) stays an opinion only if it finds nothing to act on."""
    for position in range(len(clause)):
        if clause[position].entry is not None and clause[position].affix_role == NEGATOR:
            for target in _with_partner(position, -1, clause, readings):
                target.flags |= NEGATED
    for position in range(len(clause)):
        cue = clause[position]
        if cue.role in NEGATORS and not cue.flags & NEGATED:
            _negate(position, clause, readings)
        elif cue.role == INTENSIFIER:
            _intensify(position, clause, readings)
    for position in range(1, len(clause)):
        if _stresses(clause[position - 1], clause[position]):
            clause[position - 1].entry = None
        else:
            _follow_blame(clause[position - 1], clause[position], readings)


def _follow_blame(blame: Signal, praise: Signal, readings: list[Reading]) -> None:
    """Praise may only go on from the blame before it: `not giving good support`, `falls apart quickly`."""
    if blame.entry is None or praise.entry is None or (blame.flags | praise.flags) & NEGATED:
        return
    if blame.valence < 0 < praise.valence and not praise.entry.is_own and distance(blame, praise, readings) <= 1:
        if blame.entry.tag == "VERB" and praise.entry.gloss in MANNERS:
            praise.entry = None
        elif readings[blame.start].role == NEGATOR_BEFORE and readings[blame.end - 1].tag == "VERB":
            praise.flags |= NEGATED if praise.entry.tag != "SYM" else 0


def _negate(position: int, clause: list[Signal], readings: list[Reading]) -> None:
    cue = clause[position]
    targets = _negated_by(position, clause, readings)
    if _is_denied_lack(position, clause, readings):
        if targets or cue.entry is None:
            cue.entry, cue.flags, clause[position + 1].flags = None, NEGATED, NEGATED
        return
    for target in targets:
        # Two negators in a row stress each other; one inside the word and one after it cancel.
        is_inner = target.affix_role == NEGATOR and not target.cues
        target.flags = target.flags ^ NEGATED if is_inner else target.flags | NEGATED
        _note(target, cue, NEGATED)
    if targets:
        cue.entry, cue.flags = None, NEGATED


def _intensify(position: int, clause: list[Signal], readings: list[Reading]) -> None:
    cue, found = clause[position], _nearest(position, 1, clause)
    if found == NOWHERE or distance(cue, clause[found], readings) > (INTENSIFIER_REACH if cue.entry is None else 0):
        found = _nearest(position, -1, clause)
        if found == NOWHERE or cue.entry is not None or distance(clause[found], cue, readings) > 0:
            return
    target, flag = clause[found], INTENSIFIED if cue.weight >= 1 else SOFTENED
    target.scale *= cue.weight
    target.flags |= flag
    _note(target, cue, flag)
    cue.entry = None


def _is_denied_lack(position: int, clause: list[Signal], readings: list[Reading]) -> bool:
    """In `प्रतिभा की कमी नहीं` the two negators cancel, because the first is a noun."""
    cue = clause[position]
    if position + 1 == len(clause) or readings[cue.end - 1].tag != "NOUN":
        return False
    after = clause[position + 1]
    return after.role in (NEGATOR, NEGATOR_AFTER) and distance(cue, after, readings) <= 1


def _stresses(first: Signal, second: Signal) -> bool:
    """Praise straight before blame only stresses it: `nalla bore`, `pretty bad`."""
    if first.entry is None or second.entry is None or first.end != second.start:
        return False
    if (first.flags | second.flags) & NEGATED or not second.valence < 0 < first.valence:
        return False
    return first.entry.tag in ("ADJ", "ADV") and second.entry.tag != "SYM" and not first.entry.is_own


def _note(target: Signal, cue: Signal, flag: int) -> None:
    for place in range(cue.start, cue.end):
        target.cues += ((place, flag),)


def distance(first: Signal, second: Signal, readings: list[Reading]) -> int:
    if second.start - first.end >= OUT_OF_REACH:
        return OUT_OF_REACH
    count = 0
    for place in range(first.end, second.start):
        count += not readings[place].is_light
    return count


def _is_opinion(signal: Signal) -> bool:
    """Emoji are never negated, nor are phrases that only silence a word."""
    entry = signal.entry
    return entry is not None and entry.tag != "SYM" and (signal.valence != 0 or entry.negated is not None)


def _nearest(position: int, step: int, clause: list[Signal]) -> int:
    for hop in range(1, OUT_OF_REACH):
        other = position + step * hop
        if not 0 <= other < len(clause):
            break
        if _is_opinion(clause[other]):
            return other
        if clause[other].role == AND or clause[other].role == WISH:
            break
    return NOWHERE


def _negated_by(position: int, clause: list[Signal], readings: list[Reading]) -> list[Signal]:
    cue = clause[position]
    before = NOWHERE if cue.role == NEGATOR_BEFORE else _nearest(position, -1, clause)
    after = NOWHERE if cue.role == NEGATOR_AFTER else _nearest(position, 1, clause)
    back = OUT_OF_REACH if before == NOWHERE else distance(clause[before], cue, readings)
    forward = OUT_OF_REACH if after == NOWHERE else distance(cue, clause[after], readings)
    if before != NOWHERE and (back == 0 or forward > 0) and back <= _reach_back(clause[before]):
        return _with_partner(before, -1, clause, readings)
    if after != NOWHERE and forward <= _reach_forward(cue, clause[after], readings):
        return _with_partner(after, 1, clause, readings)
    return []


def _reach_forward(cue: Signal, opinion: Signal, readings: list[Reading]) -> int:
    """In `not opening very pathetic` the negator has its verb, and the insult starts anew."""
    if opinion.entry is not None and opinion.valence < 0:
        is_noun = opinion.entry.tag == "NOUN"
        if readings[opinion.start - 1].role == INTENSIFIER and not is_noun:
            return 0
        if opinion.entry.tag == "ADJ" or opinion.valence <= -0.7:
            return REACH_FORWARD_TO_INSULT if cue.role == NEGATOR_BEFORE else 0
    return REACH_FORWARD if cue.role == NEGATOR_BEFORE else REACH_FORWARD_EITHER_WAY


def _reach_back(opinion: Signal) -> int:
    if opinion.entry is None or opinion.valence >= 0:
        return REACH_BACK_TO_PRAISE
    return REACH_BACK_TO_INSULT if opinion.entry.tag == "ADJ" or opinion.valence < -0.7 else REACH_BACK_TO_TROUBLE


def _with_partner(position: int, step: int, clause: list[Signal], readings: list[Reading]) -> list[Signal]:
    """An opinion, and the like-minded one that it is joined to: `अच्छा और साफ नहीं`."""
    target = clause[position]
    for hop in range(1, 3):
        if not 0 <= position + step * hop < len(clause):
            break
        other = clause[position + step * hop]
        if _is_opinion(other):
            gap = distance(other, target, readings) if step < 0 else distance(target, other, readings)
            # In `accha hai waterproof nahi` the praise has its own verb.
            is_open = target.valence == 0 and readings[min(other.end, target.end)].tag != "AUX"
            is_joined = gap == 0 or (gap == 1 and (clause[position + step].role == AND or is_open))
            is_alike = other.valence * target.valence > 0 or target.valence == 0 < other.valence
            if is_joined and is_alike and not other.flags & NEGATED:
                return [target, other]
            break
    return [target]
