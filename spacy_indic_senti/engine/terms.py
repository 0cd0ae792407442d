"""Aspect terms, arranged for look-up by spelling and stem."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from ..lang import ENGLISH, read_list
from .morphology import Morphology, grammar_of
from .senses import ANY_TAG, Sense
from .spelling import is_native, loose_of, norm, sound_of
from .splitter import pieces
from .stems import Stems, StemTable

NAMING, IMPLICIT, VAGUE, PART, NEVER = KINDS = ("", "implicit", "vague", "part", "never")
GENITIVE = "genitive"

MOST_SPELLINGS = 256


class Term(NamedTuple):
    text: str
    category: str
    kind: str = NAMING
    spellings: tuple[str, ...] = ()
    is_own: bool = False


def bundled_terms(code: str) -> list[Term]:
    roles = read_list(code, "aspect_roles")
    vague = {word for word, role, _ in roles if role == VAGUE}
    rows = read_list(code, "aspects") + [[word, "", role, cell] for word, role, cell in roles if role != VAGUE]
    return [
        Term(text, category, VAGUE if text in vague else kind, tuple(cell.split(",")) if cell else ())
        for text, category, kind, cell in rows
    ]


def _spelt_out(text: str) -> Iterable[tuple[str, ...]]:
    """The norms of each way to write a term, cut as running text is. Hyphens don't count."""
    if (text.isascii() and text.isalpha()) or is_native(text):
        return [(norm(text),)]
    choices: list[list[str]] = []
    for chunk in text.split():
        if "|" in chunk:
            choices.append([norm(choice) for choice in chunk.split("|") if choice])
        else:
            choices += [[norm(piece)] for piece in pieces(chunk) if piece != "-"]
    return islice(product(*filter(None, choices)), MOST_SPELLINGS)


def _stems(wholes: dict[str, Sense], morphology: Morphology) -> Stems:
    return Stems(wholes, StemTable(wholes, False), morphology)


class TermIndex:
    """Some terms, inflected as one language. Of two with one spelling, the first wins.

    A word's sense has its term, or none if it only occurs in compounds, and as its lemma the loose spelling
    that compounds file it under.
    """

    def __init__(self, terms: Sequence[Term], code: str) -> None:
        spelt = [(term.text, term) for term in terms] + [(text, term) for term in terms for text in term.spellings]
        listed = [(words, term) for text, term in reversed(spelt) for words in _spelt_out(text)]
        singles = {words[0]: term for words, term in listed if len(words) == 1}
        # Later words take a spelling from earlier ones, so those that are no term alone come first.
        senses, by_sound = {}, {}
        for word in [*{word: None for words, _ in listed for word in words if word not in singles}, *singles]:
            term, sound = singles.get(word), sound_of(word)
            tag = ANY_TAG if term and term.kind == IMPLICIT else "NOUN"
            senses[word] = by_sound[sound] = Sense(tag, loose_of(word, sound), term=term)
        self.compounds = {tuple([senses[word].lemma for word in words]): term for words, term in listed if words[1:]}
        self.by_lemma = {term.text: senses[word] for word, term in singles.items() if term.kind == IMPLICIT}
        self.grammar = grammar_of(code)
        self.by_sound = by_sound
        self.by_loose = {} if code == ENGLISH else {sense.lemma: sense for sense in senses.values()}
        self.sound = _stems(by_sound, self.grammar.sound)
        self.loose = _stems(self.by_loose, self.grammar.loose)


@cache
def bundled_index(code: str) -> TermIndex:
    return TermIndex(bundled_terms(code), code)
