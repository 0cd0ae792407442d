"""The norm of a word, and three script-free views of it, each looser than the one before.

| | अच्छा | achhaa | மோசமான |
| sound | `@cchA` | `achhaa` | `mOcamAna` |
| loose | `aca` | `aca` | `mocamana` |
| key | `as` | `as` | `msmn` |

Saved models are indexed by these, and `tests/stored/spellings.tsv` pins them.
"""

import re
from unicodedata import normalize

from ..lang import SCRIPT_FACTS
from .scripts import (
    FOLDING,
    FOLDS,
    NATIVE_LETTERS,
    NEED_OF_LETTER,
    SCRIPT_OF_LETTER,
    SIGN,
    SOUNDS,
    VIRAMAS,
    VOWEL_SIGNS,
)

_FOLD = str.maketrans(FOLDS)
_needs_folding = re.compile(f"[{''.join(FOLDS)}]").search
_ANUSVARA_AS_M = re.compile("[ṁṃ](?=[pb])|(?<=a)[ṁṃ]$")
_LATIN_RUN = re.compile(r"([a-z!?.])\1\1+")
_NATIVE_RUN = re.compile(rf"([{VOWEL_SIGNS}])\1+|([^\d\s][{VIRAMAS}]?)\2\2+")

INNER_APOSTROPHE = re.compile(f"(?<=[{NATIVE_LETTERS}])['’ʼ](?=[{NATIVE_LETTERS}])")
"""Assamese writes a vowel with it: হ'ল. The word is read without it."""

_SOUND_PAIRS = [("a\b", ""), ("@\b", ""), ("Q\b", ""), ("\b", ""), ("Mp", "mp"), ("Mb", "mb")]
_NASAL_BEFORE_STOP = re.compile("[MmGJN](?=[kgcjTDtd])")
_RESPELLINGS = [[], *([(re.compile(old), new) for old, new in f.get("respell", ())] for f in SCRIPT_FACTS.values())]

# The vowel that a bare consonant carries is often silent in the north, so it has its own marks there: @ and Q.
_SILENT_VOWEL = re.compile(r"[@Q](?:$|(?<=[aeiouAEIOUYW@QM][^aeiouAEIOUYW@Q].)(?=[^aeiouAEIOUYW@Q]h?[AiIuUEOYW]))")
# A line break stands for each edge of the word.
_NATIVE_PAIRS = [("@M\n", "a\n"), ("M\n", "\n"), ("nR", "nt"), ("RR", "tt"), ("Hp", "p"), ("jJ", "gy")]
_NATIVE_PAIRS += [("\nyQ", "\njQ"), ("Y", "ai"), ("W", "au"), ("GG", "G"), ("JJ", "J"), ("G", "ng"), ("J", "nj")]
_LOOSE_PAIRS = [("ee", "i"), ("oo", "u"), ("ou", "au"), ("ow", "au"), ("zh", "Z"), ("ck", "k"), ("x", "ks")]
_LOOSE_PAIRS += [("tch", "c"), ("y\n", "i\n")]
_KEY_PAIRS = [("\na", "\nA"), ("ae", "e"), ("ai", "e"), ("ei", "e"), ("au", "o"), ("iy", "i"), ("ng", "n")]
_KEY_PAIRS += [("nk", "n"), ("on\n", "\n"), ("u\n", "\n"), ("\no", "\nA")]
# A line break in these tables drops the letter.
_LOOSE_LETTERS = bytes.maketrans(b"AIUEO@QTDNRLZSMHwzqf'", b"aiueoaotdnrllsnhvjkp\n")
_KEY_LETTERS = bytes.maketrans(b"gdbjcAaoh", b"ktpssa\n\n\n")


def is_vowel(letter: str) -> bool:
    return letter in "aeiouAEIOUYW@Q"


def script_of(letter: str) -> int:
    return SCRIPT_OF_LETTER[ord(letter)] if ord(letter) < len(SCRIPT_OF_LETTER) else 0


def is_native(text: str) -> bool:
    for letter in text:
        if not script_of(letter):
            return False
    return len(text) > 0


def _is_stretched(text: str) -> bool:
    for i in range(2, len(text)):  # noqa: SIM110 - a generator would not compile to a plain loop
        if text[i] == text[i - 1] and text[i] == text[i - 2]:
            return True
    return False


def _has_nothing_to_fold(text: str) -> bool:
    """True of most native words, and far cheaper to find than folding them is."""
    last_need = FOLDING
    for i in range(len(text)):
        letter = text[i]
        need = NEED_OF_LETTER[ord(letter)] if ord(letter) < len(NEED_OF_LETTER) else FOLDING
        if need == FOLDING or (need == SIGN and last_need == SIGN) or (i > 0 and letter == text[i - 1]):
            return False
        if i > 3 and letter == text[i - 2] and letter == text[i - 4]:
            return False
        last_need = need
    return True


def _shorten(run: re.Match[str]) -> str:
    """Keep two where the plain word most likely has two: `goood`, `masss`, `!!!`."""
    letter, is_final = run[1], run.end() == len(run.string)
    return letter * 2 if letter in ("!?.sl" if is_final else "!?.oe") else letter


def norm(text: str) -> str:
    """Fold case, nukta, chillu, joiners, native digits, skin tones, ISO 15919 marks and stretched letters."""
    if not text.isascii():
        if _has_nothing_to_fold(text):
            return text
        folded = normalize("NFKC", text).lower()
        if _needs_folding(folded):
            folded = normalize("NFC", _ANUSVARA_AS_M.sub("m", folded).translate(_FOLD)) or text
        if not folded.isascii():
            return _NATIVE_RUN.sub(r"\1\2", folded) if _NATIVE_RUN.search(folded) else folded
        text = folded
    if not text.islower():
        text = text.lower()
    return _LATIN_RUN.sub(_shorten, text) if _is_stretched(text) else text


def unstretched(text: str) -> tuple[str, ...]:
    """Other readings of a stretched romanised word: `looove` may be `love`, `tooo` may be `too`."""
    lower = text.lower()
    return (_LATIN_RUN.sub(r"\1", lower), _LATIN_RUN.sub(r"\1\1", lower)) if _LATIN_RUN.search(lower) else ()


def _rewritten(text: str, pairs: list[tuple[str, str]]) -> str:
    for old, new in pairs:
        if old in text:
            text = text.replace(old, new)
    return text


def _folded(text: str, table: bytes) -> str:
    """Each letter as the table has it, with no aspiration and no letter twice in a row."""
    kept = []
    last = "\n"
    for letter in text:
        if ord(letter) < 128:
            letter = chr(table[ord(letter)])
            if letter == "\n" or (letter == last and "a" <= letter <= "z") or (letter == "h" and last in "kgcjtdpbs"):
                continue
        kept.append(letter)
        last = letter
    return "".join(kept)


def sound_of(word: str) -> str:
    """Every sound of a norm, so that stems and suffixes join. A Latin word is its own sound."""
    if word.isascii():
        return word
    return _NASAL_BEFORE_STOP.sub("n", _rewritten(word.translate(SOUNDS), _SOUND_PAIRS))


def loose_of(word: str, sound: str) -> str:
    """Vowels and voicing, but not length, aspiration or doubling."""
    if not word.isascii():
        for pattern, new in _RESPELLINGS[script_of(word[0])]:
            sound = pattern.sub(new, sound)
    if "@" in sound or "Q" in sound:
        sound = _SILENT_VOWEL.sub("", sound)
    edged = f"\n{sound}\n"
    if not word.isascii():
        edged = _rewritten(edged, _NATIVE_PAIRS)
    return _folded(_rewritten(edged, _LOOSE_PAIRS), _LOOSE_LETTERS)


def key_of(loose: str) -> str:
    """Little more than the consonants, `e`, `i` and `u`."""
    return _folded(_rewritten(f"\n{loose}\n", _KEY_PAIRS), _KEY_LETTERS)


def tight_of(loose: str) -> str:
    """A loose spelling less what hasty typing or letter-by-letter romanising leaves in doubt: `khrab`, `kharaaba`."""
    kept = []
    following = "\n"
    for i in range(len(loose) - 1, -1, -1):
        letter = loose[i]
        if i > 0 and letter == "a":
            continue
        if i > 0 and letter in "eo":
            letter = "i" if letter == "e" else "u"
        elif letter == "m" and following not in "iupb":
            letter = "n"
        kept.append(letter)
        following = letter
    kept.reverse()
    return "".join(kept)
