"""Finds the listed terms of a text, and joins them into compounds."""

from .doubts import Support, doubtful_terms, supported
from .spotter import Spot, Spotter
from .terms import IMPLICIT, NAMING, PART, Term
from .words import Word

WHOLES = frozenset({"film", "device", "product", "app", "hotel"})
"""These name the thing under review. It is mentioned all the time, so it is an aspect only with an opinion."""

FACETS = frozenset({"quality", "performance", "size", "design", "service"})
"""After another term these are a side of it: `camera quality` is about the camera."""

LONGEST_COMPOUND = 6


class Mention:
    def __init__(self, start: int, end: int, category: str | None, kind: str = NAMING) -> None:
        self.start = start
        self.end = end
        self.category = category
        self.is_implicit = kind == IMPLICIT
        self.is_clear = kind == NAMING and category not in WHOLES
        """Whether it is an aspect even where nothing is said of it."""
        self.is_taken = False
        """Whether an opinion is aimed at it, so that the next one looks elsewhere first."""
        self.opinions: list[int] = []
        self.supports: list[Support] | None = None
        """Its possible senses, while the category rests on a term that has several."""

    def extend(self, end: int, term: Term) -> None:
        self.end = end
        if term.category and (self.category is None or self.category in WHOLES):
            self.category, self.supports = term.category, _supports_of(term)
        elif term.category == self.category and _supports_of(term) is None:
            self.supports = None
        self.is_clear = self.category not in WHOLES


def find_mentions(words: list[Word], spots: list[Spot], spotter: Spotter) -> list[Mention]:
    mentions: list[Mention] = []
    last, end = None, 0
    for start in range(len(spots)):
        loose, term = spots[start].loose, spots[start].term
        if start < end or not loose:
            continue
        end = start + 1
        if (loose,) in spotter.openings:
            term, end = _longest_compound(words, spots, start, spotter)
        if term is None:
            continue
        if last and start - last.end < 2 and _continues(last, term, start, words, spots):
            last.extend(end, term)
        else:
            last = Mention(start, end, term.category or None, term.kind)
            last.supports = _supports_of(term)
            mentions.append(last)
    mentions = [mention for mention in mentions if mention.category]
    for mention in mentions:
        if mention.supports is not None:
            _settle(mentions, words)
            break
    return mentions


def _supports_of(term: Term) -> list[Support] | None:
    return None if term.is_own else doubtful_terms().get(term.text)


def _settle(mentions: list[Mention], words: list[Word]) -> None:
    categories = {mention.category for mention in mentions if mention.supports is None}
    norms = {word.norm for word in words}
    for mention in mentions:
        if mention.supports is not None:
            mention.category = supported(mention.supports, categories, norms)
            mention.is_clear = mention.is_clear and mention.category is not None


def _longest_compound(words: list[Word], spots: list[Spot], start: int, spotter: Spotter) -> tuple[Term | None, int]:
    found = spots[start].term, start + 1
    key: tuple[str, ...] = (spots[start].loose,)
    for place in range(start + 1, len(spots)):
        if words[place].norm == "-" and words[place - 1].norm != "-":
            continue
        key += (spots[place].loose or words[place].loose,)
        if key in spotter.compounds:
            found = spotter.compounds[key], place + 1
        if key not in spotter.openings:
            break
    term, end = found
    if term and not term.is_own and end > start + 1:
        # A user's category for `battery` holds for our `battery life` too.
        own = [spot.term for spot in spots[start:end] if spot.term and spot.term.is_own and spot.term.category]
        return own[0] if own else term, end
    return found


def _continues(last: Mention, term: Term, start: int, words: list[Word], spots: list[Spot]) -> bool:
    """Whether a term is the next word of a compound, and not the next item of a list."""
    if last.is_implicit or term.kind == IMPLICIT or start - last.start >= LONGEST_COMPOUND:
        return False
    is_next = start == last.end or words[last.end].norm == "-"
    is_about_last = term.kind == PART or term.category == last.category or term.category in FACETS
    if is_next and not spots[last.end - 1].is_inflected:
        return is_about_last or last.category is None
    # A genitive: कैमरे की क्वालिटी, கேமராவின் தரம்.
    if not is_about_last or last.category is None or last.category in WHOLES:
        return False
    return not end_alike(words[last.end - 1], words[start]) if is_next else spots[last.end].is_genitive


def end_alike(first: Word, second: Word) -> bool:
    """The suffix that means `and` is on every item of a list, and a genitive only on the first noun."""
    return first.loose[-2:] == second.loose[-2:]
