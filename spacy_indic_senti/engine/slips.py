"""The last guesses at a Latin word: a slip of the finger, or two words typed as one."""

from functools import cache

from ..lang import ENGLISH
from .index import listing_of
from .roles import NEGATOR, NEGATOR_AFTER, NEGATOR_BEFORE
from .senses import Match, Sense

CLEAR_OPINION = 0.4
SHORTEST_SLIPPED = 5
# The shorter a word is, the more real words lie one slip away.
SHORTEST_FOR_WRONG_KEY, SHORTEST_FOR_OTHER_SLIPS = 6, 7
SHORTEST_HALF, SHORTEST_ROMANISED_HALF = 3, 4

_KEYS = {
    key: (row, place + row / 2)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for place, key in enumerate(keys)
}


def _is_clear(sense: Sense) -> bool:
    return sense.entry is not None and abs(sense.entry.valence) >= CLEAR_OPINION


@cache
def _by_edges() -> dict[str, list[tuple[str, Sense]]]:
    """English opinions by their first three letters, and by their first and last two. One slip spares one of these."""
    table: dict[str, list[tuple[str, Sense]]] = {}
    for form, sense in listing_of(ENGLISH).exact.items():
        if len(form) >= SHORTEST_SLIPPED and form == sense.lemma and form.isalpha() and _is_clear(sense):
            table.setdefault(form[:3], []).append((form, sense))
            table.setdefault(f"{form[0]} {form[-2:]}", []).append((form, sense))
    return table


def _are_neighbours(first: str, second: str) -> bool:
    (row, place), (other_row, other_place) = _KEYS.get(first, (9, 0)), _KEYS.get(second, (-9, 0))
    return abs(row - other_row) <= 1 and abs(place - other_place) <= 1


def _is_slip(typed: str, form: str) -> bool:
    if abs(len(typed) - len(form)) > 1:
        return False
    place = 0
    while place < min(len(typed), len(form)) and typed[place] == form[place]:
        place += 1
    is_long = len(form) >= SHORTEST_FOR_OTHER_SLIPS
    if len(typed) != len(form):
        longer, shorter = (typed, form) if len(typed) > len(form) else (form, typed)
        is_doubling = longer[place] == longer[place - 1]
        return (is_doubling or (is_long and place < len(shorter))) and longer[place + 1 :] == shorter[place:]
    if typed[place + 1 :] == form[place + 1 :]:
        wrong, right = typed[place : place + 1], form[place : place + 1]
        is_vowel_for_vowel = is_long and wrong in "aeiou" and right in "aeiou"
        return is_vowel_for_vowel or (len(form) >= SHORTEST_FOR_WRONG_KEY and _are_neighbours(wrong, right))
    return (
        typed[place] == form[place + 1] and typed[place + 1] == form[place] and typed[place + 2 :] == form[place + 2 :]
    )


def slipped(typed: str) -> Match | None:
    """`suoerb`, `pathetci`, `dissapointed`."""
    if len(typed) >= SHORTEST_SLIPPED:
        table = _by_edges()
        for edges in (typed[:3], f"{typed[0]} {typed[-2:]}"):
            for form, sense in table.get(edges, ()):
                if _is_slip(typed, form):
                    return Match(sense)
    return None


def run_together(typed: str, listed: dict[str, Sense], shortest: int) -> Match | None:
    """`verybad`, `notgood`, `worstapp`, `acchanahi`: an opinion and another listed word."""
    for cut in range(shortest, len(typed) - shortest + 1):
        first = listed.get(typed[:cut])
        second = None if first is None else listed.get(typed[cut:])
        if first is None or second is None:
            continue
        if second.entry is not None and first.role in (NEGATOR, NEGATOR_BEFORE):
            return Match(second, NEGATOR)
        if first.entry is not None and second.role in (NEGATOR, NEGATOR_AFTER):
            return Match(first, NEGATOR)
        # A noun or verb makes real compounds that mean something else: `lovebird`, `crackdown`.
        if _is_clear(second) and (second.tag == "ADJ" or first.role):
            return Match(second)
        if _is_clear(first) and first.tag == "ADJ" and second.tag in ("NOUN", "AUX", "PROPN"):
            return Match(first)
    return None
