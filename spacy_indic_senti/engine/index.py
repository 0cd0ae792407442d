"""One language's lists, arranged for look-up by exact spelling, loose spelling, stem and key."""

from collections.abc import Iterable
from functools import cache

from ..lang import ENGLISH, LENDERS, read_list, spellings
from .morphology import Grammar, grammar_of
from .phrases import Phrases, phrase_words
from .scripts import UNJOINED_OF_SCRIPT
from .senses import Entry, Sense, bundled_entries
from .spelling import INNER_APOSTROPHE, is_native, key_of, loose_of, norm, script_of, sound_of, tight_of
from .splitter import pieces
from .stems import Stems, StemTable

SHORTEST_KEY = 6


def _file(table: dict[str, Sense], form: str, sense: Sense, is_guess: bool) -> None:
    first = table.get(form)
    if first is None:
        table[form] = sense
    elif first is not sense:
        table[form] = first.safer(sense) if is_guess else first.merged(sense)


class Listing:
    """Spellings sorted into whole words, stems and phrases. Add the more trusted first."""

    def __init__(self) -> None:
        self.exact: dict[str, Sense] = {}
        self.bound: list[tuple[str, Sense]] = []
        self.phrases: list[tuple[str, Sense]] = []

    def add(self, text: str, sense: Sense) -> None:
        if not text.isascii() and ("'" in text or "’" in text):
            text = INNER_APOSTROPHE.sub("", text)
        if " " in text:
            self.phrases.append((text, sense))
        elif (text.isascii() and text.isalpha()) or is_native(text) or len(pieces(text)) == 1:
            _file(self.exact, norm(text), sense, False)
        elif text.endswith("-") and len(pieces(text)) == 2:
            self.bound.append((norm(text[:-1]), sense))
        elif len(words := phrase_words(text)) > 1:
            self.phrases.append((text, sense))
        elif words and sense.tag != "SYM":
            for choice in words[0]:
                _file(self.exact, choice, sense, False)

    def _add_with_stray_spaces(self, text: str, sense: Sense) -> None:
        unjoined = UNJOINED_OF_SCRIPT[script_of(text[0])] if text else ""
        if unjoined and len(text) > 4 and " " not in text:
            cuts = [cut for cut in range(2, len(text) - 1) if text[cut - 1] in unjoined]
            self.phrases += [(f"{text[:cut]} {text[cut:]}", sense) for cut in cuts]

    def add_row(self, cell: str, sense: Sense) -> None:
        for text in spellings(sense.lemma, cell):
            self.add(text, sense)

    def add_entries(self, entries: Iterable[Entry]) -> None:
        """Lemmas come before other spellings, so that no entry loses its own name to another's variant."""
        senses = [Sense(entry.tag, entry.lemma, entry) for entry in entries]
        for sense in senses:
            self.add(sense.lemma, sense)
            self._add_with_stray_spaces(sense.lemma, sense)
        for sense in senses:
            for text in sense.entry.spellings:  # type: ignore[union-attr]
                self.add(text, sense)


class Views:
    """A listing's words by sound, loose spelling and key. It knows no grammar, so languages can share one."""

    def __init__(self, listing: Listing, is_english: bool) -> None:
        self.listing = listing
        self.is_english = is_english
        self.sound: dict[str, Sense] = {}
        self.loose: dict[str, Sense] = {}
        self.tight: dict[str, Sense] = {}
        self.keys: dict[str, Sense] = {}
        for form, sense in listing.exact.items():
            self._add(form, sense)
        sounds: dict[str, Sense] = {}
        looses: dict[str, Sense] = {}
        for form, sense in listing.bound:
            _file(sounds, sound_of(form), sense, False)
            _file(looses, loose_of(form, sound_of(form)), sense, True)
        self.sound_table = StemTable(sounds | self.sound if sounds else self.sound, is_english)
        self.loose_table = StemTable(looses | self.loose if looses else self.loose, False)

    def _add(self, form: str, sense: Sense) -> None:
        sound = sound_of(form)
        if self.is_english or not form.isascii():
            _file(self.sound, sound, sense, True)
        loose = loose_of(form, sound)
        _file(self.loose, loose, sense, True)
        if not self.is_english:
            _file(self.tight, tight_of(loose), sense, True)
            if len(loose) >= SHORTEST_KEY and len(key := key_of(loose)) >= SHORTEST_KEY:
                _file(self.keys, key, sense, True)

    def is_strict(self, form: str, loose: str) -> bool:
        """`kam` (less) is loosely spelt like `kaam` (work), and a phrase with the first must not match the second."""
        sense = self.listing.exact.get(form)
        is_steered = sense is not None and sense.steers and not self.loose[loose].steers
        return form[:1].isalpha() and (self.is_english or is_steered)


class Index:
    """Listed words and phrases as one language inflects them."""

    def __init__(self, views: Views, grammar: Grammar) -> None:
        self.exact = views.listing.exact
        self.views = views
        self.grammar = grammar
        self.phrases = Phrases(views.listing.phrases, grammar, views.is_strict)
        self.sound_stems = Stems(views.sound, views.sound_table, grammar.sound)
        self.loose_stems = Stems(views.loose, views.loose_table, grammar.loose)


@cache
def listing_of(code: str) -> Listing:
    listing = Listing()
    for word, tag, cell in read_list(code, "words"):
        listing.add_row(cell, Sense(tag, word))
    for name, group, cell in read_list(code, "names"):
        listing.add_row(cell, Sense("NOUN" if group == "gender" else "PROPN", name))
    listing.add_entries(bundled_entries(code) + (bundled_entries(code, "emoji") if code == ENGLISH else []))
    for cue, role, weight, cell in read_list(code, "cues"):
        listing.add_row(cell, Sense("", cue, None, role, float(weight or 1)))
    return listing


@cache
def index_of(code: str) -> Index:
    """Built when the first text in that language comes."""
    return Index(Views(listing_of(code), code == ENGLISH), grammar_of(code))


@cache
def amounts_of(code: str) -> Index:
    """Each sense has the kind of amount for its role."""
    listing = Listing()
    for word, kind, cell in read_list(code, "amounts"):
        listing.add_row(cell, Sense("NOUN", word, None, kind))
    return Index(Views(listing, code == ENGLISH), grammar_of(code))


def _lend(listing: Listing, senses: dict[str, Sense]) -> None:
    for form, sense in listing.exact.items():
        first = senses.get(form)
        if first is None or (first.steers and not sense.steers):
            senses[form] = sense


@cache
def borrowable() -> dict[str, Sense]:
    """The exact spellings of the languages that lend. A word that any of them has as plain is plain here."""
    senses: dict[str, Sense] = {}
    for code in LENDERS:
        _lend(listing_of(code), senses)
    return senses
