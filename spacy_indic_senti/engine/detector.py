"""Language detection: each word type votes, by its script and its character n-grams."""

import math
from typing import Any

from ..lang import ENGLISH, LANGUAGE_FACTS, READABLE, SCRIPT_FACTS, UNKNOWN
from .analysis import Analysis
from .hashing import bucket, hash_of, ngram_rows
from .index import borrowable, listing_of
from .reader import bundled_lexicon
from .scripts import LANGUAGES_OF_SCRIPT
from .words import FOREIGN, LATIN, MOST_LANGUAGES, NATIVE, Word

CLASSES = (*READABLE, UNKNOWN)
BITS = 17
SEED = 11

# Any of the languages may borrow an English word, so one counts only a little against them.
BORROWING = 0.55
FLOOR = 0.01
# And English takes any name or brand, so a word that no list holds counts less against it. Less still with a capital.
UNLISTED, CAPITALISED = 0.05, 0.3
# A word in another script rules out English. It counts less against our other languages, which still read it.
WRONG_SCRIPT, OTHER_SCRIPT = -7.0, -3.0
# A few odd words are more likely a name or a typo than French.
_PRIORS = [*(facts.get("prior", 0.0) for facts in LANGUAGE_FACTS.values()), 0.7, -1.0]
_COUNT, _ENGLISH, _UNKNOWN = len(CLASSES), CLASSES.index(ENGLISH), CLASSES.index(UNKNOWN)
COLUMNS_OF_SCRIPT = [list(range(_COUNT))] + [
    [CLASSES.index(code) for code in languages] + [_UNKNOWN] * facts.get("has_strangers", False)
    for languages, facts in zip(LANGUAGES_OF_SCRIPT[1:], SCRIPT_FACTS.values(), strict=True)
]
"""The classes that a word may be of: any for Latin letters, then those of each script."""
_SISTERS = [CLASSES.index(LANGUAGE_FACTS.get(code, {}).get("sister", code)) for code in CLASSES]
"""In Latin letters two sisters are one language, and the one with the greater prior names it."""

if _COUNT > MOST_LANGUAGES:
    raise ImportError(f"A word has room for {MOST_LANGUAGES} languages' votes. Raise MOST_LANGUAGES in engine/words.")


def rows_of(norm: str) -> list[int]:
    """A word's features, for fitting as for detecting."""
    rows = ngram_rows(norm, SEED, 2, 4, BITS)
    rows.append(bucket(hash_of(norm, SEED), BITS))
    return rows


class Detector:
    def __init__(self, table: Any, scale: float) -> None:
        """`table` is a flat buffer of signed bytes: a weight for each of CLASSES in each row."""
        self._table = table
        self._scale = scale
        self._listed = borrowable()
        self._english = listing_of(ENGLISH).exact

    def _vote(self, word: Word) -> None:
        scores = [0.0] * 24
        columns = COLUMNS_OF_SCRIPT[word.script]
        if word.kind == FOREIGN or (word.kind == NATIVE and not word.script):
            columns = [_UNKNOWN]
        elif len(columns) > 1 and not (word.is_name and word.kind == LATIN):
            for row in rows_of(word.norm):
                for column in range(_COUNT):
                    scores[column] += self._table[row * _COUNT + column]
        top, total = -1e9, 0.0
        for column in columns:
            top = max(top, scores[column])
        for column in columns:
            scores[column] = math.exp((scores[column] - top) * self._scale)
            total += scores[column]
        for column in range(_COUNT):
            word.votes[column] = OTHER_SCRIPT if column < _ENGLISH and word.script else WRONG_SCRIPT
        for column in columns:
            share = scores[column] / total
            if word.kind == LATIN and _SISTERS[column] != column:
                share += scores[_SISTERS[column]] / total
            if word.kind == LATIN and word.is_name:
                share = 0.0 if column == _UNKNOWN else 1 - FLOOR  # who is spoken of must not choose the language
            elif word.kind == LATIN and column != _ENGLISH:
                share += BORROWING * scores[_ENGLISH] / total
            elif word.kind == LATIN and word.norm not in self._listed:
                share += (1 - share) * (CAPITALISED if word.text.istitle() else UNLISTED)
            word.votes[column] = 0.0 if word.kind == FOREIGN else math.log(share + FLOOR)
        word.is_english = word.kind == LATIN and self._is_english(word.norm)
        word.has_votes = True

    def _is_english(self, form: str) -> bool:
        if form.endswith(("ed", "ing")) and len(form) > 5:
            stem = form.removesuffix("ed").removesuffix("ing")
            return form in self._english or stem in self._english or stem + "e" in self._english
        return form in self._english

    def detect(self, analysis: Analysis, fixed: str | None) -> None:
        if analysis.assumed != fixed:
            analysis.set_language(self._language_of(analysis.words, fixed))
            analysis.assumed = fixed

    def _language_of(self, words: list[Word], fixed: str | None) -> str:
        """With `fixed`, the only question is whether we read the text's script."""
        read, foreign, lost = 0, 0, 0
        for word in words:
            read += word.kind <= NATIVE
            foreign += word.kind == FOREIGN
            lost += word.is_lost
        if lost > 2 * read:
            return UNKNOWN
        if fixed is not None:
            return UNKNOWN if foreign > read else fixed
        if not read:
            return UNKNOWN
        totals = [0.0] * 24
        english = 0
        for word in words:
            if word.kind <= FOREIGN:
                if not word.has_votes:
                    self._vote(word)
                english += word.is_english and not word.is_name
                read -= word.is_name and word.kind == LATIN
                for column in range(_COUNT):
                    totals[column] += word.votes[column]
        if english == read + foreign and english > 1:
            return ENGLISH
        best = 0
        for column in range(_COUNT):
            totals[column] += _PRIORS[column]
            if totals[column] > totals[best]:
                best = column
        return ENGLISH if best == _UNKNOWN and _is_mistyped_english(words) else CLASSES[best]


def _is_mistyped_english(words: list[Word]) -> bool:
    """Letters that fit no language may still be words that the English lists can make out."""
    spelt = [word for word in words if word.kind <= FOREIGN]
    known = [reading for reading in bundled_lexicon().read(spelt, ENGLISH) if reading.lemma.isascii() and reading.lemma]
    return 3 * len(known) > 2 * len(spelt)
