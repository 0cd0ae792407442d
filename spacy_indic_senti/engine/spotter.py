"""Sorts each word type by what it can be to an aspect, so that a text becomes a short string: its shape."""

from collections.abc import Iterable, Sequence
from functools import cache

from ..lang import ENGLISH, LENDERS
from . import roles
from .morphology import Morphology
from .scripts import LANGUAGES_OF_SCRIPT
from .senses import Sense
from .spelling import is_vowel
from .stems import SHORTEST_STEM, Stems
from .terms import GENITIVE, IMPLICIT, NEVER, Term, TermIndex, bundled_index
from .words import FOREIGN, LATIN, NATIVE, PAUSE, STOP, Reading, Word

# The letters of a shape. The last two are only set once a text's terms and opinions are known.
NOUN, UNKNOWN, DOUBTFUL, LIGHT, ADPOSITION, OTHER, AND, COMMA, CLAUSE, END, TERM, OPINION = "NUd_a-&,|.TO"

SHORTEST_LOOSE = 4
SHORTEST_RESPELT = 5
SHORTEST_RESPELT_KNOWN = 6
SHORTEST_LOANWORD = 7
SHORTEST_UNKNOWN = 3

_NOUN_TAGS = frozenset({"NOUN", "PROPN", ""})
_OPEN_TAGS = _NOUN_TAGS | {"ADJ", "ADV", "VERB", "X"}
_LETTER_OF_TAG = {
    **dict.fromkeys(("NOUN", "PROPN"), NOUN),
    # An ending often gives these tags to a noun that no list holds.
    **dict.fromkeys(("VERB", "ADJ", "ADV"), DOUBTFUL),
    **dict.fromkeys(("PART", "DET", "SPACE"), LIGHT),
    "ADP": ADPOSITION,
}
_CLAUSE_ROLES = roles.CLAUSE_OPENERS | roles.CLAUSE_CLOSERS
_JOINING_SIGNS = frozenset("&/+")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("'s", ""))


class Spot:
    def __init__(self, stamp: object, letter: str, loose: str = "", term: Term | None = None) -> None:
        self.stamp = stamp
        self.letter = letter
        self.loose = loose
        """Empty unless the word is a term or occurs in one."""
        self.term = term
        self.is_inflected = self.is_genitive = False


def _letter(word: Word, reading: Reading) -> str:
    if word.kind > FOREIGN:
        if word.kind in (STOP, PAUSE):
            return END if word.kind == STOP else COMMA
        return AND if word.norm in _JOINING_SIGNS else LIGHT if reading.is_light else OTHER
    if reading.role:
        if reading.role in _CLAUSE_ROLES:
            return CLAUSE
        return AND if reading.role == roles.AND else LIGHT if reading.role == roles.INTENSIFIER else OTHER
    if reading.tag:
        return _LETTER_OF_TAG.get(reading.tag, OTHER)
    return UNKNOWN if word.kind != FOREIGN and len(word.loose) >= SHORTEST_UNKNOWN else LIGHT


class Spotter:
    """Reads words as one language: the user's terms first, then the language's, English, and the others'."""

    def __init__(self, code: str, own: Sequence[Term] = ()) -> None:
        self._code = code
        self._stamp = object()
        self._own = TermIndex(own, code) if own else None
        self._index = bundled_index(code)
        self._english = bundled_index(ENGLISH)
        letters = (NOUN, UNKNOWN, DOUBTFUL, LIGHT, ADPOSITION, OTHER, AND, COMMA, CLAUSE, END)
        self._plain = {letter: Spot(self._stamp, letter) for letter in letters}
        self._loanwords, self._romanised = _borrowed()
        self.compounds = self._english.compounds | self._index.compounds | (self._own.compounds if self._own else {})
        self.openings = {words[:length] for words in self.compounds for length in range(1, len(words))}

    def spot_of(self, word: Word, reading: Reading) -> Spot:
        spot = reading.spot
        if spot is None or spot.stamp is not self._stamp:
            spot = reading.spot = self._spot(word, reading)
        return spot

    def _spot(self, word: Word, reading: Reading) -> Spot:
        letter = _letter(word, reading)
        if word.kind == NATIVE:
            sense = self._native(word, reading)
        elif word.kind == LATIN:
            sense = self._latin(word, reading)
        else:
            sense = self._english.by_sound.get(word.sound)  # the number of `4g`
        own = None if self._own is None else self._own_sense(self._own, word, reading)
        term = None if sense is None else sense.term
        if own is not None:
            sense, term = own, own.term or term
        if sense is None:
            return self._plain[letter]
        loose = sense.lemma
        spot = Spot(self._stamp, letter, loose, term)
        spot.is_genitive = term is not None and term.kind == GENITIVE
        spot.is_inflected = len(word.loose) > len(loose) and not spot.is_genitive
        if term is not None and term.kind in (GENITIVE, NEVER):
            spot.term = None
            if term.kind == NEVER and letter in (NOUN, UNKNOWN, DOUBTFUL):
                spot.letter = OTHER
        return spot

    def _own_sense(self, own: TermIndex, word: Word, reading: Reading) -> Sense | None:
        sense = own.by_sound.get(word.sound)
        if sense is not None or word.kind > NATIVE or reading.tag not in _OPEN_TAGS:
            return sense
        if word.kind == NATIVE:
            return _inflected(own.sound, word.sound, own.grammar.sound, SHORTEST_STEM) or _respelt(own, word, reading)
        return _as_typed(own, word.norm, own.grammar.loose) or _respelt(own, word, reading)

    def _native(self, word: Word, reading: Reading) -> Sense | None:
        languages = LANGUAGES_OF_SCRIPT[word.script]
        index = self._index if self._code in languages or not languages else bundled_index(languages[0])
        sense, is_noun = index.by_sound.get(word.sound), reading.tag in _NOUN_TAGS
        if sense is None and is_noun:
            sense = _inflected(index.sound, word.sound, index.grammar.sound, SHORTEST_STEM)
            sense = sense or _loan_plural(index, word.sound)
        if sense is None and reading.entry is not None:
            # The opinion lists know more forms of a word than the aspect lists do.
            sense = index.by_lemma.get(reading.lemma)
        if sense is None and is_noun:
            sense = _respelt(index, word, reading) or self._loanwords.get(word.loose)
        return sense

    def _latin(self, word: Word, reading: Reading) -> Sense | None:
        index, english, suffixes = self._index, self._english, self._index.grammar.loose
        sense, in_english = index.by_sound.get(word.norm), english.by_sound.get(word.norm)
        if in_english is not None and (sense is None or sense.term is None):
            sense = in_english
        if sense is not None:
            # A function word may look like a term, and still be part of a compound.
            is_term = sense.term is None or sense.term.kind == GENITIVE or reading.tag in _OPEN_TAGS
            return sense if is_term else Sense(sense.tag, sense.lemma)
        is_noun = reading.tag in _NOUN_TAGS
        if is_noun:
            sense = _as_typed(english, word.norm, None if reading.side else suffixes)
        if sense is None and reading.entry is not None:
            sense = index.by_lemma.get(reading.lemma) or english.by_lemma.get(reading.lemma)
        if sense is not None or not is_noun or reading.side > 0:
            return sense
        sense = _as_typed(index, word.norm, suffixes) or _respelt(index, word, reading)
        return sense or (None if reading.side else self._romanised.get(word.norm))


def _inflected(stems: Stems, form: str, morphology: Morphology, shortest: int) -> Sense | None:
    match = stems.match(form, morphology, shortest, False)
    return None if match is None else match.sense


def _loan_plural(index: TermIndex, sound: str) -> Sense | None:
    """An English plural in one of our scripts: स्पीकर्स, ಸಾಂಗ್ಸ್."""
    if len(sound) <= SHORTEST_LOOSE or not sound.endswith(("s", "s@", "sQ")):
        return None
    stem, _, vowel = sound.rpartition("s")
    return None if is_vowel(stem[-1]) else index.by_sound.get(stem + vowel)


def _as_typed(index: TermIndex, form: str, morphology: Morphology | None) -> Sense | None:
    """A Latin spelling as listed, with an English plural or a suffix of `morphology`: `screenla`."""
    if form.endswith("s"):
        for ending, singular in _PLURALS:
            if form.endswith(ending) and (plural := index.by_sound.get(form.removesuffix(ending) + singular)):
                return plural
    sense = None if morphology is None else _inflected(index.sound, form, morphology, SHORTEST_STEM)
    # With one letter more or another vowel, it is as likely another word.
    if sense is None or sense.term is None or len(form) < len(sense.lemma) + 2:
        return None
    return sense if len(sense.lemma) > SHORTEST_STEM or not is_vowel(form[SHORTEST_STEM]) else None


def _respelt(index: TermIndex, word: Word, reading: Reading) -> Sense | None:
    """Loose spellings collide (सम्मान, सामान), so a word that is known or in its own script must be long."""
    shortest = SHORTEST_RESPELT_KNOWN if reading.side else SHORTEST_RESPELT
    if len(word.loose) < shortest:
        return None
    stem = shortest + 1 if reading.side else SHORTEST_LOOSE
    return index.by_loose.get(word.loose) or _inflected(index.loose, word.loose, index.grammar.loose, stem)


def _terms_of(tables: Iterable[dict[str, Sense]], shortest: int) -> dict[str, Sense]:
    return {
        form: sense
        for table in tables
        for form, sense in table.items()
        if len(form) >= shortest and sense.term and sense.term.kind not in (IMPLICIT, NEVER)
    }


@cache
def _borrowed() -> tuple[dict[str, Sense], dict[str, Sense]]:
    """Long terms, most of which are English words and alike in all languages. Then all terms as typed, since a short
    romanised text's language is often misjudged."""
    indexes = [bundled_index(code) for code in reversed(LENDERS)]
    loanwords = _terms_of([index.by_loose for index in indexes], SHORTEST_LOANWORD)
    return loanwords, _terms_of([index.by_sound for index in indexes], SHORTEST_RESPELT)
