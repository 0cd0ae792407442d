"""Lexical attributes that are right for Indic words, and cheaper than spaCy's own."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

import regex
from spacy import attrs
from spacy.lang import lex_attrs

from ..lang import ENGLISH, LENDERS, READABLE
from .index import Listing, listing_of
from .roles import AND, BOUNDARY, PERSONAL, QUESTION
from .scripts import LANGUAGES_OF_SCRIPT
from .spelling import is_native, norm, script_of
from .splitter import NUMBER

CLOSED_CLASSES = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"})
_IDLE_ROLES = frozenset({"", AND, BOUNDARY, PERSONAL, QUESTION})
# When languages differ over a word, the later class wins: one's `do` (two) is another's auxiliary.
_OPEN, _NUMBER, _STOP, _MEANINGFUL = range(4)

_is_word = regex.compile(r"\p{L}[\p{L}\p{M}\u200c\u200d]*").fullmatch
_is_number = re.compile(rf"[-+]?{NUMBER}").fullmatch
_is_punctuation = regex.compile(r"[\p{P}|]+").fullmatch
_is_currency = regex.compile(r"\p{Sc}+").fullmatch
_BRACKETS = frozenset("()[]{}<>")
_CANDIDATE_MARKS = [chr(code) for code in (*range(0x20, 0xC0), *range(0x2010, 0x2040), 0x276E, 0x276F)] + ["''", "``"]


def _opens_with_letter(text: str) -> bool:
    return len(text) > 0 and text[0].isalpha()


def is_alpha(text: str) -> bool:
    return text.isalpha() or is_native(text) or _is_word(text) is not None


def is_punct(text: str) -> bool:
    return not _opens_with_letter(text) and _is_punctuation(text) is not None


def is_currency(text: str) -> bool:
    return not _opens_with_letter(text) and _is_currency(text) is not None


def like_url(text: str) -> bool:
    return "." in text and lex_attrs.like_url(text)


def like_email(text: str) -> bool:
    return "@" in text and lex_attrs.like_email(text)


def prefix(text: str) -> str:
    return text[:1]


def suffix(text: str) -> str:
    return text[-3:]


def shape(text: str) -> str:
    """The same as spaCy's."""
    if len(text) >= 100:
        return lex_attrs.word_shape(text)
    kept = []
    last, run = "\0", -1
    for letter in text:
        if letter.isalpha():
            letter = "X" if letter.isupper() else "x"
        elif letter.isdigit():
            letter = "d"
        run = run + 1 if letter == last else 0
        last = letter
        if run < 4:
            kept.append(letter)
    return "".join(kept)


def _classify(listing: Listing, classes: dict[str, int]) -> None:
    for form, sense in listing.exact.items():
        if sense.entry is not None or sense.role not in _IDLE_ROLES:
            classes[form] = _MEANINGFUL
        elif sense.tag == "NUM" or sense.tag in CLOSED_CLASSES:
            classes[form] = max(classes.get(form, _OPEN), _NUMBER if sense.tag == "NUM" else _STOP)


class WordClasses:
    """Stop words and number words. A word that steers sentiment is never a stop word."""

    def __init__(self, pipeline_language: str) -> None:
        self._pipeline_language = pipeline_language
        self._by_script: dict[int, dict[str, int]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return WordClasses, (self._pipeline_language,)

    def _class_of(self, text: str) -> int:
        script = script_of(text[0]) if text else 0
        classes = self._by_script.get(script)
        if classes is None:
            classes = {}
            for code in self._languages(script):
                _classify(listing_of(code), classes)
            self._by_script[script] = classes
        return classes.get(norm(text), _OPEN)

    def _languages(self, script: int) -> tuple[str, ...]:
        if self._pipeline_language in READABLE:
            return self._pipeline_language, ENGLISH
        return LANGUAGES_OF_SCRIPT[script] or (*LENDERS, ENGLISH)

    def is_stop(self, text: str) -> bool:
        return self._class_of(text) == _STOP

    def like_num(self, text: str) -> bool:
        return self._class_of(text) == _NUMBER if _opens_with_letter(text) else _is_number(text) is not None


@cache
def getters_for(pipeline_language: str) -> dict[int, Callable[[str], Any]]:
    classes = WordClasses(pipeline_language)
    return {
        attrs.NORM: norm,
        attrs.SHAPE: shape,
        attrs.IS_ALPHA: is_alpha,
        attrs.IS_PUNCT: is_punct,
        attrs.IS_CURRENCY: is_currency,
        attrs.IS_STOP: classes.is_stop,
        attrs.LIKE_NUM: classes.like_num,
        attrs.LIKE_URL: like_url,
        attrs.LIKE_EMAIL: like_email,
        # The rest give spaCy's answers without the cost of a Python call for every new word.
        attrs.LOWER: str.lower,
        attrs.PREFIX: prefix,
        attrs.SUFFIX: suffix,
        attrs.IS_ASCII: str.isascii,
        attrs.IS_DIGIT: str.isdigit,
        attrs.IS_LOWER: str.islower,
        attrs.IS_SPACE: str.isspace,
        attrs.IS_TITLE: str.istitle,
        attrs.IS_UPPER: str.isupper,
        attrs.IS_BRACKET: _BRACKETS.__contains__,
        attrs.IS_QUOTE: frozenset(filter(lex_attrs.is_quote, _CANDIDATE_MARKS)).__contains__,
        attrs.IS_LEFT_PUNCT: frozenset(filter(lex_attrs.is_left_punct, _CANDIDATE_MARKS)).__contains__,
        attrs.IS_RIGHT_PUNCT: frozenset(filter(lex_attrs.is_right_punct, _CANDIDATE_MARKS)).__contains__,
    }
