"""Lexicon entries, and what the lists say of one spelling."""

from typing import Any, NamedTuple

from ..lang import read_list

ANY_TAG = "X"


class Entry(NamedTuple):
    lemma: str
    valence: float
    tag: str = ANY_TAG
    negated: float | None = None
    """The valence under negation, where the usual rule doesn't hold."""
    gloss: str = ""
    spellings: tuple[str, ...] = ()
    is_own: bool = False


def bundled_entries(code: str, name: str = "opinions") -> list[Entry]:
    entries = []
    for lemma, tag, valence, negated, gloss, cell in read_list(code, name):
        spellings = tuple(cell.split(",")) if cell else ()
        entries.append(Entry(lemma, float(valence), tag, float(negated) if negated else None, gloss, spellings))
    return entries


class Sense:
    def __init__(
        self, tag: str, lemma: str, entry: Entry | None = None, role: str = "", weight: float = 1.0, term: Any = None
    ) -> None:
        self.tag = tag
        self.lemma = lemma
        self.entry = entry
        self.role = role
        self.weight = weight
        self.term = term
        """In the aspect lists, the term that this spelling names."""
        self.steers = entry is not None or len(role) > 0

    def merged(self, other: "Sense") -> "Sense":
        """A spelling can be an opinion and a cue at once. Where two lists differ, this one wins."""
        cue = self if self.role else other
        return Sense(self.tag or other.tag, self.lemma, self.entry or other.entry, cue.role, cue.weight)

    def safer(self, other: "Sense") -> "Sense":
        """When two words share a loose spelling or key, a guess must not invent an opinion."""
        if self.entry is not None and other.entry is not None:
            return self if self.entry.valence * other.entry.valence >= 0 else Sense(self.tag, "")
        return other if self.steers and not other.steers else self


class Match:
    """A sense, and the role of the affixes that it came with."""

    def __init__(self, sense: Sense, affix_role: str = "") -> None:
        self.sense = sense
        self.affix_role = affix_role


def as_match(sense: Sense | None) -> Match | None:
    return None if sense is None else Match(sense)
