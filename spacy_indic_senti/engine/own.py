"""A user's words, which win over the bundled ones."""

from collections.abc import Sequence

from ..lang import ENGLISH
from .index import Index, Listing, Views, index_of
from .roles import NEGATOR
from .senses import Entry, Match, Sense, as_match
from .stems import Stems, StemTable
from .words import LATIN, NATIVE, Word

SHORTEST_GUESS = 4


class OwnTables:
    """The part that no language's grammar changes. It is most of the memory, and is built once."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        listing = Listing()
        listing.add_entries(entries)
        self.views = Views(listing, False)
        stems = dict(listing.bound) | listing.exact if listing.bound else listing.exact
        self.as_english = Stems(listing.exact, StemTable(stems, True), index_of(ENGLISH).grammar.sound)


class OwnWords:
    def __init__(self, tables: OwnTables, language: Index) -> None:
        self.index = Index(tables.views, language.grammar)
        self._as_english = tables.as_english
        self._language = language
        self._english = index_of(ENGLISH)
        # An own word that we list too takes over that entry in all its spellings.
        self._replacements: dict[Entry, Sense] = {}
        self._tags: dict[Sense, str] = {}
        for form, sense in self.index.exact.items():
            bundled = language.exact.get(form) or self._english.exact.get(form)
            if bundled:
                self._tags[sense] = bundled.tag
                if bundled.entry:
                    self._replacements[bundled.entry] = sense

    def match(self, word: Word, bundled: Match | None) -> Match | None:
        if sense := self.index.exact.get(word.norm):
            # A negator that a loaded lexicon also scores still negates.
            return Match(sense.merged(bundled.sense) if bundled else sense)
        if bundled and bundled.sense.entry in self._replacements:
            return Match(self._replacements[bundled.sense.entry].merged(bundled.sense), bundled.affix_role)
        if word.kind > NATIVE:
            return bundled
        listed = self._language.exact.get(word.norm)
        if listed is None and word.kind == LATIN:
            listed = self._english.exact.get(word.norm)
        if listed is None:
            return self._inflected(word) or self._respelt(word) or bundled
        # A word that we list is a word of its own (`master` is not `mast`), unless it is the same in another script.
        sense = None if listed.steers else self.index.views.loose.get(word.loose)
        if sense and sense.entry and sense.lemma.isascii() != word.norm.isascii() and len(word.loose) > SHORTEST_GUESS:
            return Match(sense)
        inflected = self._inflected(word)
        if inflected is None:
            return bundled
        is_plain_form = listed.entry is None and self._tags.get(inflected.sense) == listed.tag == "VERB"
        return inflected if inflected.affix_role == NEGATOR or is_plain_form else bundled

    def _inflected(self, word: Word) -> Match | None:
        index = self.index
        if word.kind == NATIVE:
            stems = index.sound_stems
            return as_match(stems.whole(word.sound)) or stems.match(word.sound, index.grammar.sound)
        match = self._as_english.match(word.norm, self._english.grammar.sound)
        return match or index.loose_stems.match(word.loose, index.grammar.loose, SHORTEST_GUESS)

    def _respelt(self, word: Word) -> Match | None:
        if len(word.loose) < SHORTEST_GUESS:
            return None
        index = self.index
        match = as_match(index.views.loose.get(word.loose) or index.views.keys.get(word.key))
        return match or index.loose_stems.match(word.loose, index.grammar.loose, SHORTEST_GUESS + 1)
