"""Reads a word type as one language: the user's words first, then the language, English, and the others."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from ..lang import ENGLISH, LANGUAGE_FACTS, READABLE
from .index import Index, amounts_of, borrowable, index_of
from .morphology import Morphology, chain_room
from .own import OwnTables, OwnWords
from .phrases import CLIPPED_MARK, STEM_MARK, STRICT_MARK, Followers
from .roles import CONTRAST, INTENSIFIER, LITTLE, MUCH, NEGATIVE_FORM, NEGATOR, NEGATOR_AFTER, NEGATORS
from .scripts import LANGUAGES_OF_SCRIPT
from .senses import ANY_TAG, Entry, Match, Sense, as_match
from .slips import SHORTEST_HALF, SHORTEST_ROMANISED_HALF, run_together, slipped
from .spelling import is_vowel, key_of, tight_of, unstretched
from .stems import Stems
from .words import (
    FOREIGN,
    IN_ENGLISH,
    LATIN,
    LINK,
    NATIVE,
    NUMERAL,
    OWN_LANGUAGE,
    PAUSE,
    PICTURE,
    SPACE,
    STOP,
    SYMBOL,
    UNSURE,
    Reading,
    Word,
)

SHORTEST_LOOSE_ROMANISED = 4
SHORTEST_LOOSE_NATIVE = 6
SHORTEST_BORROWED = 5
SHORTEST_TIGHT = 5
SHORTEST_COMPOUND_HALF = 6
MOST_READINGS = 32

_TAGS = {FOREIGN: "X", NUMERAL: "NUM", PICTURE: "SYM", LINK: "X", STOP: "PUNCT", PAUSE: "PUNCT", SYMBOL: "PUNCT"}


class Lexicon:
    """The bundled lists and a user's own words, with a reader for each language that has come."""

    def __init__(self, own: Iterable[Entry] = ()) -> None:
        # A later entry replaces an earlier one, and look-up takes the first.
        self.own = tuple({entry.lemma: entry for entry in own}.values())
        self._tables: OwnTables | None = None
        self._readers: dict[str, Reader] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Worker processes rebuild the tables, which is quicker than sending them."""
        return (Lexicon, (self.own,)) if self.own else (bundled_lexicon, ())

    def reader(self, language: str) -> "Reader":
        reader = self._readers.get(language)
        if reader is None:
            if self.own and self._tables is None:
                self._tables = OwnTables(self.own[::-1])
            reader = Reader(self, language, self._tables) if language in READABLE else self.reader(ENGLISH)
            reader = self._readers.setdefault(language, reader)
        return reader

    def read(self, words: list[Word], language: str) -> list[Reading]:
        reader = self.reader(language)
        return [reader.reading_of(word) for word in words]


@cache
def bundled_lexicon() -> Lexicon:
    return Lexicon()


class Reader:
    def __init__(self, lexicon: Lexicon, code: str, own: OwnTables | None) -> None:
        self.code = code
        self._lexicon = lexicon
        # Words keep this and not the reader, or they would keep every replaced lexicon alive.
        self._stamp = object()
        self._index = index_of(code)
        self._english = index_of(ENGLISH)
        sister = LANGUAGE_FACTS.get(code, {}).get("sister")
        self._sister = index_of(sister or code)
        """A language that is typed so much like this one in Latin letters that both lists serve."""
        self._amounts, self._english_amounts = amounts_of(code), amounts_of(ENGLISH)
        self._borrowable = borrowable()
        self._own = OwnWords(own, self._index) if own else None
        indexes = [
            *([self._own.index] if self._own else []),
            *dict.fromkeys((self._index, self._sister, self._english)),
        ]
        self._phrases = [index.phrases.by_first for index in indexes]
        self._phrase_forms = set().union(*[index.phrases.forms for index in indexes])
        self._phrase_stems = set().union(*[index.phrases.stems for index in indexes])
        self._firsts = set().union(*self._phrases)
        self._followers_of: dict[tuple[str, ...], Followers] = {}

    def reading_of(self, word: Word) -> Reading:
        """Kept on the word. Threads need no lock: at worst two work out the same reading."""
        reading, passed = word.reading, 0
        while reading is not None and reading.stamp is not self._stamp:
            reading, passed = reading.other, passed + 1
        if reading is None:
            reading = self._read(word)
            reading.is_name = word.is_name
            reading.stamp, reading.other = self._stamp, word.reading if passed < MOST_READINGS else None
            word.reading = reading
        return reading

    def _read(self, word: Word) -> Reading:
        if word.kind == LATIN:
            return self._read_latin(word)
        if word.kind != NATIVE:
            return self._read_symbol(word)
        languages = LANGUAGES_OF_SCRIPT[word.script]
        if languages and self.code not in languages:
            return self._lexicon.reader(languages[0])._read(word)
        return self._reading(word, word.sound, self._index.grammar.sound, self._match_native(word), OWN_LANGUAGE)

    def _read_symbol(self, word: Word) -> Reading:
        reading = Reading("SPACE" if word.norm == " " else _TAGS[word.kind], UNSURE)
        reading.is_light = word.kind == SYMBOL or word.kind == SPACE
        if word.kind == SPACE:
            return reading
        exact = self._english.exact
        sense = exact.get(word.norm)
        if sense is None and word.kind == PICTURE:
            # `:)))` and joined emoji mean what their start does.
            sense = (
                _stars(word.text) or exact.get(word.norm[:3]) or exact.get(word.norm[:2]) or exact.get(word.norm[:1])
            )
        match = as_match(sense) if self._own is None else self._own.match(word, as_match(sense))
        if match is not None:
            reading.entry, reading.lemma = match.sense.entry, match.sense.lemma
        if word.loose in self._phrase_forms:
            reading.forms = {word.loose: ""}
            reading.followers = self._followers(reading.forms)
        is_break = word.kind == STOP or word.kind == PAUSE
        reading.is_active = reading.entry is not None or reading.followers is not None or is_break
        return reading

    def _read_latin(self, word: Word) -> Reading:
        listed, english = self._index.exact.get(word.norm), self._english.exact.get(word.norm)
        if listed is None and english is None:
            listed = self._sister.exact.get(word.norm)
        match = as_match(listed or english) or self._name(word) or self._match_romanised(word)
        side = UNSURE if (listed is None) == (english is None) else IN_ENGLISH if listed is None else OWN_LANGUAGE
        morphology = self._index.grammar.loose
        reading = self._reading(word, word.loose, morphology, match, side)
        is_shared = listed is not None and english is not None and listed is not english
        if is_shared and (listed.steers or english.steers) and not (reading.entry and reading.entry.is_own):  # type: ignore[union-attr]
            reading.as_english = self._reading(word, word.loose, morphology, as_match(english), side)
            reading.is_active = True
        return reading

    def _match_native(self, word: Word) -> Match | None:
        index = self._index
        match = (
            as_match(index.exact.get(word.norm) or index.sound_stems.whole(word.sound))
            or self._name(word)
            or index.sound_stems.match(word.sound, index.grammar.sound)
            or _negated_by_prefix(word.sound, index.sound_stems, index.grammar.sound)
            or self._borrowed(word.norm, SHORTEST_BORROWED)
        )
        if match is not None or len(word.loose) < SHORTEST_LOOSE_NATIVE:
            return match
        return (
            as_match(index.views.loose.get(word.loose))
            or index.loose_stems.match(word.loose, index.grammar.loose, SHORTEST_LOOSE_NATIVE)
            or _compound(word.loose, index)
        )

    def _match_romanised(self, word: Word) -> Match | None:
        index, english, loose = self._index, self._english, word.loose
        if len(word.text) > len(word.norm):
            for spelling in unstretched(word.text):
                match = as_match(index.exact.get(spelling) or english.exact.get(spelling))
                if match is not None:
                    return match
        stems, in_english = english.sound_stems, english.grammar.sound
        match = stems.match(word.norm, in_english) or _negated_by_prefix(word.norm, stems, in_english)
        if match is not None:
            return match
        if index is english:
            return self._borrowed(word.norm, SHORTEST_LOOSE_ROMANISED) or self._mistyped(word.norm)
        sense = index.loose_stems.whole(loose)
        if sense is not None and (len(loose) >= SHORTEST_LOOSE_ROMANISED or not sense.steers):
            return Match(sense)
        return (
            index.loose_stems.match(loose, index.grammar.loose, SHORTEST_LOOSE_ROMANISED)
            or self._borrowed(word.norm, SHORTEST_BORROWED)
            or (as_match(self._sister.views.loose.get(loose)) if len(loose) >= SHORTEST_LOOSE_ROMANISED else None)
            or stems.match(word.norm, index.grammar.loose, SHORTEST_LOOSE_ROMANISED)
            or _negated_by_prefix(loose, index.loose_stems, index.grammar.loose)
            or run_together(word.norm, index.exact, SHORTEST_ROMANISED_HALF)
            or _by_sound_alone(loose, index)
            or _compound(loose, index)
            or self._mistyped(word.norm)
        )

    def _mistyped(self, form: str) -> Match | None:
        return slipped(form) or run_together(form, self._english.exact, SHORTEST_HALF)

    def _amount(self, word: Word, form: str, morphology: Morphology, lemma: str) -> str:
        own, english = self._amounts, self._english_amounts.exact
        sense = own.exact.get(word.norm) or english.get(word.norm) or own.exact.get(lemma) or english.get(lemma)
        if sense is None and not lemma:
            stems = own.sound_stems if word.kind == NATIVE else own.loose_stems
            match = stems.match(form, morphology, SHORTEST_LOOSE_ROMANISED, False)
            sense = None if match is None else match.sense
        return "" if sense is None else sense.role

    def _name(self, word: Word) -> Match | None:
        """A name that any language lists is never guessed to be an opinion."""
        sense = self._borrowable.get(word.norm)
        return Match(sense) if sense is not None and sense.tag == "PROPN" and not sense.steers else None

    def _borrowed(self, form: str, shortest: int) -> Match | None:
        """Another language's word, unless some language has it as a plain word."""
        return as_match(self._borrowable.get(form)) if len(form) >= shortest else None

    def _reading(self, word: Word, form: str, morphology: Morphology, match: Match | None, side: int) -> Reading:
        if self._own is not None:
            match = self._own.match(word, match)
        reading = Reading("", side)
        if match is not None:
            sense = match.sense
            reading.tag, reading.lemma, reading.entry = sense.tag, sense.lemma, sense.entry
            reading.role, reading.weight, reading.affix_role = sense.role, sense.weight, match.affix_role
        if match is None or (reading.entry is not None and not reading.affix_role):
            ending = morphology.ending_of(form)
            if ending is not None and match is None:
                reading.tag, reading.affix_role = ending.tag, ending.role
            elif ending is not None and ending.role in NEGATORS:
                reading.affix_role = NEGATIVE_FORM
        if reading.affix_role in NEGATORS:
            # A word with no opinion to reverse passes its negation on: `nalla irukkala`.
            if reading.entry is None:
                reading.role, reading.affix_role = NEGATOR_AFTER, ""
            else:
                reading.affix_role = NEGATOR
        reading.forms = self._forms(word, form, morphology, reading.lemma)
        if reading.forms is not None and reading.role == CONTRAST and side == IN_ENGLISH:
            # `but` is loosely spelt like `bhut`.
            reading.forms = {form: role for form, role in reading.forms.items() if form.endswith(STRICT_MARK)} or None
        if reading.forms is not None:
            reading.followers = self._followers(reading.forms)
        reading.amount = self._amount(word, form, morphology, reading.lemma)
        reading.is_active = reading.entry is not None or reading.followers is not None
        reading.is_active = reading.is_active or bool(
            reading.role or reading.affix_role or reading.amount in (MUCH, LITTLE)
        )
        is_slight = reading.tag == "PART" or reading.role == INTENSIFIER
        reading.is_light = is_slight and reading.entry is None and reading.role not in NEGATORS
        return reading

    def _followers(self, forms: dict[str, str]) -> Followers | None:
        firsts = tuple([form for form in forms if form in self._firsts])
        if not firsts:
            return None
        followers = self._followers_of.get(firsts)
        if followers is None:
            phrases = [phrase for by_first in self._phrases for form in firsts for phrase in by_first.get(form, ())]
            followers = self._followers_of[firsts] = Followers(phrases)
        return followers

    def _forms(self, word: Word, form: str, morphology: Morphology, lemma: str) -> dict[str, str] | None:
        known, english = self._phrase_forms, self._english.grammar.loose.suffixes
        forms = {form: ""} if form in known else {}
        for cut in range(2, len(form)):
            stem = form[:cut]
            if stem not in self._phrase_stems:
                continue
            rest = form[cut:]
            if cut < 4 and not (rest in morphology.suffixes or rest in english or rest[1:] in morphology.suffixes):
                continue  # a short stem takes one suffix, and most words start with some short stem
            role = morphology.parse(form[cut - 1], rest, ANY_TAG, chain_room(cut))
            if role is None and rest in english and morphology is self._index.grammar.loose:
                role = english[rest][0].role
            if role is not None:
                if stem + STEM_MARK in known:
                    forms[stem + STEM_MARK] = role
                if is_vowel(rest[0]) and stem + CLIPPED_MARK in known:
                    forms[stem + CLIPPED_MARK] = role
        if word.kind == LATIN:
            if word.norm + STRICT_MARK in known:
                forms[word.norm + STRICT_MARK] = ""
            elif (
                len(lemma) > 3
                and lemma + STRICT_MARK in known
                and not word.norm.endswith(("er", "est", "less", "ly"))
                and word.norm[0] == lemma[0]
            ):
                forms[lemma + STRICT_MARK] = ""  # misspelt, or with a suffix of the text's language
        return forms if forms else None


def _stars(text: str) -> Sense | None:
    """A rating drawn as a row of stars. With no empty ones, it is taken to be out of five."""
    empty = text.count("☆") + text.count("✩")
    filled = text.count("★") + text.count("⭐") + text.count("🌟")
    if filled + empty < 2 or not filled:
        return None
    share = filled / (filled + empty) if empty else min(filled, 5) / 5
    valence = 0.0 if not empty and filled < 4 else round(2 * (share - 0.6), 1)
    return Sense("SYM", text, Entry(text, max(valence, -0.8), "SYM", None, f"{filled} stars"))


def _negated_by_prefix(form: str, stems: Stems, morphology: Morphology) -> Match | None:
    for prefix, affix in morphology.prefixes.items():
        if len(form) - len(prefix) >= SHORTEST_LOOSE_ROMANISED and form.startswith(prefix):
            rest = form[len(prefix) :]
            match = as_match(stems.whole(rest)) or stems.match(rest, morphology, SHORTEST_LOOSE_ROMANISED)
            if match is not None and affix.fits(match.sense.tag):
                return Match(match.sense, affix.role)
    return None


def _by_sound_alone(loose: str, index: Index) -> Match | None:
    if len(loose) < SHORTEST_TIGHT:
        return None
    tight = tight_of(loose)
    sense = index.views.tight.get(tight) if len(tight) >= SHORTEST_TIGHT else None
    return as_match(sense or index.views.keys.get(key_of(loose)))


def _compound(loose: str, index: Index) -> Match | None:
    """An opinion that ends a compound, or two words typed as one."""
    listed = index.views.loose
    for start in range(3, len(loose) - SHORTEST_COMPOUND_HALF + 1):
        sense = listed.get(loose[start:])
        if sense is not None and sense.entry is not None and loose[:start] in listed:
            return Match(sense)
    return None
