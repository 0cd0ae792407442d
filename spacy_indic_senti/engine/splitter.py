"""Cut a text into tokens that join back to it exactly."""

import re
from collections.abc import Iterable
from functools import cache

import regex

from ..lang import ENGLISH, READABLE, read_abbreviations
from .scripts import COMMAS, NATIVE_LETTERS, STOPS

_MARK = r"[\p{M}\u200c\u200d\u00ad]"
_LATIN_WORD = r"\p{Latin}[\p{Latin}0-9\u0300-\u036f]*(?:['’*]{1,3}\p{Latin}+)*"
_OTHER_WORD = rf"(?:[[\p{{L}}\p{{M}}]--[\p{{Latin}}\ufe0fℹ]]{_MARK}*)+"
NUMBER = r"\d+(?:[.,:/]\d+)*"
_URL = r"(?i:https?://|www\.)[!-~]*[A-Za-z0-9/=_#]|[A-Za-z0-9-]{1,63}\.(?:com|org|net|co\.in|gov\.in)(?![A-Za-z])"
_EMAIL = r"[A-Za-z0-9][A-Za-z0-9._+-]{0,63}@[A-Za-z0-9-]{1,63}(?:\.[a-z]{2,10}){1,3}"
_NAME = r"[\p{L}\p{M}\p{N}_\u200c\u200d]+"
HANDLE = rf"{_URL}|{_EMAIL}|@{_NAME}"
_PICTURE = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}][\ufe0e\ufe0f\p{Emoji_Modifier}\U000e0020-\U000e007f]*"
_EMOTICON = r"(?:[:;=][-']?(?:\)+|\(+|[DPp])|:/(?!/)|</?3|\^_\^|-_-)(?![\p{L}\p{N}])"
EMOJI = rf"\p{{Regional_Indicator}}{{2}}|[0-9#*]\ufe0f?\u20e3|{_PICTURE}(?:\u200d{_PICTURE})*|{_EMOTICON}"
_PUNCTUATION = rf"[?!]+|\.+|[|।॥{STOPS}]+|[,{COMMAS}]+|-+|\*+"

_TOKEN = regex.compile(
    rf"{HANDLE}|{_LATIN_WORD}|{EMOJI}|{_OTHER_WORD}|{NUMBER}|#{_NAME}|{_PUNCTUATION}|.", regex.V1 | regex.DOTALL
)
_CHUNKS = re.compile(r"(\S+)( ?)|(\s+)")
_is_plain_word = re.compile(f"[A-Za-z]+|[{NATIVE_LETTERS}][{NATIVE_LETTERS}\u200c\u200d]*").fullmatch
# Most chunks that are not a plain word are one with a mark after it.
_word_and_mark = re.compile(f"([A-Za-z]+|[{NATIVE_LETTERS}]+)([?!]+|\\.+|[|।॥]+|,+)").fullmatch
_LONGEST_ABBREVIATION = 8


def pieces(chunk: str) -> list[str]:
    """The tokens of a run of characters with no space in it."""
    if not chunk:
        return []
    if _is_plain_word(chunk):
        return [chunk]
    simple = _word_and_mark(chunk)
    return list(simple.groups()) if simple else _TOKEN.findall(chunk)


class Splitter:
    def __init__(self, abbreviations: Iterable[str]) -> None:
        self.abbreviations = frozenset(abbreviation.lower() for abbreviation in abbreviations)

    def __call__(self, text: str) -> tuple[list[str], list[bool]]:
        """The tokens, and whether a space follows each."""
        tokens: list[str] = []
        spaces: list[bool] = []
        for chunk, space, blank in _CHUNKS.findall(text):
            parts = [blank] if blank else self.cut(chunk)
            tokens += parts
            spaces += [False] * (len(parts) - 1) + [space == " "]
        return tokens, spaces

    def cut(self, chunk: str) -> list[str]:
        """As `pieces`, with abbreviations kept whole."""
        parts = pieces(chunk)
        if "." not in parts:
            return parts
        joined = []
        start = 0
        while start < len(parts):
            end = start + 1
            for stop in range(start + 1, min(len(parts), start + _LONGEST_ABBREVIATION), 2):
                if parts[stop] != ".":
                    break
                if self._is_abbreviation("".join(parts[start : stop + 1])):
                    end = stop + 1
            joined.append("".join(parts[start:end]))
            start = end
        return joined

    def _is_abbreviation(self, text: str) -> bool:
        is_initial = len(text) == 2 and "A" <= text[0] <= "Z"
        return is_initial or text.lower() in self.abbreviations


@cache
def splitter_for(pipeline_language: str) -> Splitter:
    """A pipeline follows its own language's abbreviations and English ones, or all."""
    languages = (pipeline_language, ENGLISH) if pipeline_language in READABLE else READABLE
    return Splitter(item for code in languages for item in read_abbreviations(code))
