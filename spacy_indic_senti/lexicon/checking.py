"""Finds the entries of a word list that will not do what their author meant."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.reader import Lexicon, bundled_lexicon
from ..engine.signals import find_signals
from ..engine.splitter import splitter_for
from ..engine.words import Word
from ..lang import ENGLISH, check_language, read_list, spellings
from .entries import Entry
from .table import by_word, one_per_word

CANNOT_MATCH, DOUBLED, CONFLICT, CLASH = "cannot match", "doubled", "conflict", "clash"
MOST_EXAMPLES = 5


class Problem(NamedTuple):
    word: str
    kind: str
    detail: str


def check_entries(entries: Sequence[Entry], lang: str) -> list[Problem]:
    """What would go wrong with these entries as own words, in texts of this language."""
    own = [entry._replace(is_own=True) for entry in one_per_word(entries)]
    lexicon = Lexicon(own)
    return [*_repeats(entries), *_unmatched(own, lexicon, check_language(lang)), *_clashes(lexicon, lang)]


def _repeats(entries: Sequence[Entry]) -> Iterator[Problem]:
    """One word may have a score for each of its tags, if they don't pull against each other."""
    for senses in by_word(entries).values():
        scores, tags = [entry.valence for entry in senses], {entry.tag for entry in senses}
        if min(scores) < 0 < max(scores) or len({(entry.tag, entry.valence) for entry in senses}) > len(tags):
            listed = " and ".join(f"{score:g}" for score in dict.fromkeys(scores))
            yield Problem(senses[0].lemma, CONFLICT, f"has the scores {listed}")
        elif len(senses) > len(tags):
            yield Problem(senses[0].lemma, DOUBLED, f"is listed {len(senses)} times")


def _as_typed(spelling: str, lang: str) -> list[Word]:
    """A listed spelling as running text, with the first of any choices."""
    text = " ".join(chunk.split("|")[0].rstrip("-") or chunk for chunk in spelling.split())
    return list(map(Word, splitter_for(lang)(text)[0]))


def _unmatched(entries: Sequence[Entry], lexicon: Lexicon, lang: str) -> Iterator[Problem]:
    for entry in entries:
        # A stem that ends in a hyphen only ever matches with a suffix.
        for spelling in (spelling for spelling in (entry.lemma, *entry.spellings) if not spelling.endswith("-")):
            words = _as_typed(spelling, lang)
            signals = find_signals(words, lexicon.read(words, lang), True)
            found = [signal.entry for signal in signals if signal.entry and signal.entry.is_own]
            if not found:
                yield Problem(spelling, CANNOT_MATCH, "is not found even in a text that holds nothing else")
            elif all(other.valence != entry.valence for other in found):
                yield Problem(spelling, CONFLICT, f"is read as {found[0].lemma}, which scores {found[0].valence:g}")
            elif "_" in spelling.strip("_") and spelling[0].isalpha():
                yield Problem(spelling, CANNOT_MATCH, "needs spaces between its words, not underscores")


def _clashes(lexicon: Lexicon, lang: str) -> Iterator[Problem]:
    """Entries that capture the frequent words and the cues that the bundled lists hold to be free of opinion."""
    frequent = [
        spelling
        for code in dict.fromkeys((lang, ENGLISH))
        for name in ("words", "cues")
        for row in read_list(code, name)
        for spelling in spellings(row[0], row[-1])
        if " " not in spelling and "-" not in spelling
    ]
    words = list(map(Word, dict.fromkeys(frequent)))
    captured: dict[Entry, list[str]] = {}
    for word, before, after in zip(words, bundled_lexicon().read(words, lang), lexicon.read(words, lang), strict=True):
        if after.entry and after.entry.is_own and before.entry is None and (after.entry.valence or before.role):
            captured.setdefault(after.entry, []).append(f"{word.text} ({before.role})" if before.role else word.text)
    for entry, texts in captured.items():
        yield Problem(entry.lemma, CLASH, f"would score the frequent word {', '.join(texts[:MOST_EXAMPLES])}")
