"""More training text from the text we have: native script romanised in the ways that people type."""

import re
from random import Random
from typing import Any

from ..engine.scripts import NATIVE_LETTERS, SCRIPTS
from ..engine.spelling import norm, script_of, sound_of
from ..lang import SCRIPT_FACTS

_NATIVE_WORD = re.compile(f"[{NATIVE_LETTERS}][{NATIVE_LETTERS}\u200c\u200d]*")
_VOWEL = "aeiouAEIOUYW@QM"
_SILENT = re.compile(rf"(?<=[{_VOWEL}][^{_VOWEL}])h?[@Q]$|(?<=[{_VOWEL}][^{_VOWEL}])[@Q](?=[^{_VOWEL}]h?[AiIuUEOYW])")
_SHORT_A = re.compile("(?<!^)[a@Q]")
_SOUND = re.compile("cch|cc|RR|nR|nc|jJ|[kgcjTDtdpb]h|.")

# Each sound's spellings, repeated in rough proportion to their use.
_VOWEL_SPELLINGS = {"A": "a a aa", "I": "i i ee ii", "U": "u u oo uu", "Y": "ai ai ay", "W": "au ou ow"}
_SPELLINGS = {
    **_VOWEL_SPELLINGS,
    **{"@": "a", "Q": "o o o a", "M": "n n m", "G": "ng", "J": "nj", "Z": "zh zh l", "S": "sh sh s", "v": "v v w"},
    **{"c": "ch ch c", "ch": "chh ch", "cc": "ch cch", "cch": "cch chh ch", "nc": "nch", "jJ": "gy", "RR": "tt tr"},
    **{"Th": "th th t", "Dh": "dh d", "ph": "ph f", "bh": "bh bh b", "nR": "nt ndr"},
}

# A writer keeps to one way: as spoken, letter by letter with every silent vowel, or in haste without short a.
SPOKEN, LETTERED, HASTY = "spoken", "lettered", "hasty"
_MANNERS = (SPOKEN,) * 3 + (LETTERED, HASTY)


def _as_typed(sound: str, script: dict[str, Any], manner: str) -> str:
    if manner == HASTY:
        return _SHORT_A.sub("", sound)
    if manner == LETTERED:
        return sound.replace("Q", "@")
    if len(sound) > 2:
        sound = _SILENT.sub(lambda silent: silent[0][:-1], sound.removesuffix("M") if sound.endswith("@M") else sound)
    for written, spoken in script.get("spoken", ()):
        sound = re.sub(written, spoken, sound)
    return sound


def _script(word: str) -> dict[str, Any]:
    return SCRIPT_FACTS[SCRIPTS[script_of(word[0])]]


def romanise(text: str, random: Random) -> str:
    manner = random.choice(_MANNERS)

    def spell(word: re.Match[str]) -> str:
        script = _script(word[0])
        spellings = _SPELLINGS | script.get("typed", {})
        parts = _SOUND.findall(_as_typed(sound_of(norm(word[0])), script, manner))
        return "".join(random.choice(spellings.get(part, part).split()) for part in parts).lower()

    return _NATIVE_WORD.sub(spell, text).replace("।", ".")


def is_native(text: str) -> bool:
    """Whether it has a word in a script that writes every vowel, and so can be romanised."""
    word = _NATIVE_WORD.search(text)
    return word is not None and "block" in _script(word[0])
