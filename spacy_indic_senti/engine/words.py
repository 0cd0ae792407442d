"""Word types, and how each reads in a language. Both are worked out once and shared by every text."""

from typing import Any

import regex

from .phrases import Followers
from .scripts import COMMAS, NATIVE_LETTERS, STOPS
from .senses import Entry
from .spelling import is_native, key_of, loose_of, norm, script_of, sound_of
from .splitter import EMOJI, HANDLE, NUMBER, pieces

# Kinds. Those up to FOREIGN are words; a LINK is also a mention or an address; a PAUSE ends a clause.
LATIN, NATIVE, FOREIGN, NUMERAL, PICTURE, LINK, STOP, PAUSE, SYMBOL, SPACE = range(10)
# Where the lists place a Latin word.
OWN_LANGUAGE, UNSURE, IN_ENGLISH = -1, 0, 1

UNREADABLE = "\ufffc\ufffc"
"""What escapes and wrongly decoded letters are taken to mean."""
LONGEST_WORD = 48
MOST_LANGUAGES = 24

_PATTERNS = {
    LINK: HANDLE,
    PICTURE: rf"{EMOJI}|[★☆]+",
    NUMERAL: NUMBER,
    STOP: rf"[.?!|।॥…{STOPS}]+|[^\S\n\r]*[\n\r]\s*",
    PAUSE: rf"[,;:()\[\]–—{COMMAS}]+|--+",
    SPACE: r"\s+",
}
_kind_of = regex.compile("|".join(f"({pattern})" for pattern in _PATTERNS.values())).fullmatch
_KINDS = (SYMBOL, *_PATTERNS)
_first_letter = regex.compile(rf"(\p{{Latin}})|([{NATIVE_LETTERS}])|(\p{{L}})").search
_CLOSERS = frozenset(")]}”’»")


class Reading:
    """A word type as one reader's language has it."""

    def __init__(self, tag: str, side: int) -> None:
        self.tag = tag
        self.side = side
        self.lemma = ""
        """The listed headword that this is a form of."""
        self.entry: Entry | None = None
        self.role = ""
        self.weight = 1.0
        self.affix_role = ""
        self.amount = ""
        """Whether it says how much, or names a thing of which more is better or worse."""
        self.forms: dict[str, str] | None = None
        """The phrase words that this may be, each with the role of the suffixes that follow it."""
        self.followers: Followers | None = None
        self.as_english: Reading | None = None
        """Another reading, for when the words around it are English: `bad` is also बाद."""
        self.is_light = False
        """Particles and the like, which don't count towards a negator's distance or break a phrase."""
        self.is_active = False
        """Whether the rules need to look at it."""
        self.is_name = False
        self.stamp: object = None
        self.other: Reading | None = None
        """The same word's reading by another reader."""
        # What the tagger, an aspect spotter and a model worked out.
        self.options: Any = None
        self.spot: Any = None
        self.share: Any = None


class Word:
    def __init__(self, text: str, meant: str | None = None) -> None:
        """`meant` is what the text stands for, where it is escaped, masked or decorated."""
        self.text = text
        self.norm = norm(text if meant is None else meant)[:LONGEST_WORD]
        self.ends_sentence = False
        self.is_lost = text.startswith(("??", "\ufffd\ufffd"))
        """A wrong encoding leaves one such mark for each letter."""
        if self.norm.isascii() and self.norm.isalpha():
            self.kind = LATIN
        elif is_native(self.norm):
            self.kind = NATIVE
        else:
            self._classify(text if meant is None else meant)
        self.script = script_of(self.norm[0]) if self.kind == NATIVE else 0
        self.sound = sound_of(self.norm)
        self.loose = loose_of(self.norm, self.sound)
        self.is_name = False
        self.lives = 0
        """How many more sweeps of the cache it outlasts without coming again."""
        self.has_votes = self.is_english = False
        self.votes = [0.0] * 24  # MOST_LANGUAGES: the compiler needs the number itself
        self.reading: Reading | None = None
        self.orth = 0
        """spaCy's hash of the text, once a Doc has held it."""

    def _classify(self, text: str) -> None:
        if text == UNREADABLE:
            self.kind = FOREIGN
        elif whole := _kind_of(text):
            self.kind = _KINDS[whole.lastindex or 0]
            self.ends_sentence = self.kind == STOP
        elif letter := _first_letter(self.norm):
            self.kind = (LATIN, NATIVE, FOREIGN)[(letter.lastindex or 1) - 1]
            # Drop a hashtag's sign, and the punctuation that another tokenizer left on the word.
            self.norm = next((part for part in pieces(self.norm) if _first_letter(part)), self.norm).removeprefix("#")
            return
        else:
            self.kind = SYMBOL
        self.norm = " ".join(self.norm.split()) or " "

    @property
    def key(self) -> str:
        return key_of(self.loose)

    def __repr__(self) -> str:
        return f"Word({self.text!r})"


def sentence_starts(words: list[Word]) -> list[int]:
    """Where each sentence opens. Emoji and closing marks stay with the sentence that they follow."""
    starts = [0] if words else []
    for end in range(len(words)):
        if not words[end].ends_sentence:
            continue
        start = end + 1
        while start < len(words) and _trails(words[start]):
            start += 1
        has_content = len(starts) > 1 or words[0].kind < STOP or (end > 0 and words[end - 1].kind < STOP)
        if start < len(words) and words[start].kind != STOP and has_content:
            starts.append(start)
    return starts


def _trails(word: Word) -> bool:
    return word.kind == PICTURE or word.kind == SPACE or (word.kind > STOP and word.norm in _CLOSERS)
