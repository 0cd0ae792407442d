"""Tables of letters, made from `lang/scripts.toml`."""

from unicodedata import category, normalize

from ..lang import LANGUAGE_FACTS, SCRIPT_FACTS

# Unicode lays the Brahmic scripts out alike, so one table of offsets serves. Capitals are long or retroflex.
_CONSONANTS = "k kh g gh G c ch j jh J T Th D Dh N t th d dh n n p ph b bh m y r R l L Z v S S s h"
_VOWELS = "A i I u U ri li e e E Y O o O W"
_VOWEL_SIGNS = "A i I u U ri ri e e E Y O o O W"
_FIRST_SIGN, _VIRAMA, _LENGTH_MARK = 0x3E, 0x4D, 0x57
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_SKIN_TONES = "🏻🏼🏽🏾🏿"

SCRIPTS = ("", *SCRIPT_FACTS)
"""A script's number is its place here. 0 is for any that we don't read."""
LANGUAGES_OF_SCRIPT = [
    tuple(code for code, facts in LANGUAGE_FACTS.items() if facts["script"] == name) for name in SCRIPTS
]
NATIVE_LETTERS = "".join(f"{chr(low)}-{chr(high)}" for facts in SCRIPT_FACTS.values() for low, high in facts["letters"])
"""For a character class: the letters and signs of our scripts, without their digits and punctuation."""

_BLOCKS = [facts["block"] for facts in SCRIPT_FACTS.values() if "block" in facts]
VOWEL_SIGNS = "".join(f"{chr(block + _FIRST_SIGN)}-{chr(block + _VIRAMA)}" for block in _BLOCKS)
VIRAMAS = "".join(chr(block + _VIRAMA) for block in _BLOCKS)
STOPS = "".join(facts.get("stops", "") for facts in SCRIPT_FACTS.values())
COMMAS = "".join(facts.get("commas", "") for facts in SCRIPT_FACTS.values())
UNJOINED_OF_SCRIPT = ["", *(facts.get("unjoined", "") for facts in SCRIPT_FACTS.values())]
"""Letters that don't join the next, so that a space after one is hardly seen, and is often missing or stray."""
_SIZE = 1 + max(high for facts in SCRIPT_FACTS.values() for _, high in facts["letters"])

# What a letter asks of the norm: some folding, nothing, or nothing unless it follows another sign.
FOLDING, PLAIN, SIGN = range(3)


def _folds() -> dict[str, str]:
    folds = dict.fromkeys(_INVISIBLE + _SKIN_TONES, "") | {"’": "'", "ś": "sh", "ṣ": "sh", "ḻ": "zh"}
    folds.update(zip("āīūēōṭḍṇṉṅṁṃḷṛṟḥ", "aiueotdnnnnnlrrh", strict=True))
    for facts in SCRIPT_FACTS.values():
        folds |= dict.fromkeys(facts.get("drop", ""), "") | facts.get("fold", {})
        folds |= {chr(ord(zero) + digit): str(digit) for zero in facts["zeros"] for digit in range(10)}
    return folds


def _sounds() -> list[str]:
    """A backspace takes away the vowel that the consonant before it carries."""
    table = [chr(code) for code in range(_SIZE)]
    for facts in SCRIPT_FACTS.values():
        if block := facts.get("block"):
            table[block + 1 : block + 4] = "", "m", "H"
            table[block + 5] = facts["inherent"]
            for offset, (vowel, sign) in enumerate(zip(_VOWELS.split(), _VOWEL_SIGNS.split(), strict=True)):
                table[block + 0x06 + offset] = vowel
                table[block + _FIRST_SIGN + offset] = "\b" + sign
            for offset, consonant in enumerate(_CONSONANTS.split()):
                table[block + 0x15 + offset] = consonant + facts["inherent"]
            table[block + _VIRAMA] = "\b"
            table[block + _LENGTH_MARK] = "\bW"
        for letter, sound in facts.get("sounds", {}).items():
            table[ord(letter)] = sound
    return table


def _letters() -> tuple[bytes, bytes]:
    scripts, needs = bytearray(_SIZE), bytearray(_SIZE)
    for number, facts in enumerate(SCRIPT_FACTS.values(), 1):
        for code in (code for low, high in facts["letters"] for code in range(low, high + 1)):
            scripts[code], letter, offset = number, chr(code), code - facts.get("block", 0)
            if letter in FOLDS or normalize("NFKC", letter) != letter or _VIRAMA < offset <= _LENGTH_MARK:
                continue
            if _FIRST_SIGN <= offset <= _VIRAMA:
                needs[code] = SIGN
            elif category(letter)[0] == "L" or "block" in facts:
                needs[code] = PLAIN
    return bytes(scripts), bytes(needs)


FOLDS = _folds()
SOUNDS = _sounds()
SCRIPT_OF_LETTER, NEED_OF_LETTER = _letters()
