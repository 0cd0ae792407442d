"""32-bit hashes of words and their character n-grams. Saved weights are indexed by them, so they never change."""

_STEP = 0x01000193
_SPREAD = 0x9E3779B1
_MASK = 0xFFFFFFFF


def bucket(hashed: int, bits: int) -> int:
    """A row of a table with `2 ** bits` rows. Row 0 is kept at zero and stands for no feature."""
    mixed = (hashed * _SPREAD) & _MASK
    return (((mixed ^ (mixed >> 15)) * _SPREAD) & _MASK) >> (32 - bits)


def combined(first: int, second: int) -> int:
    return ((first ^ (first >> 13)) * _SPREAD + second) & _MASK


def hash_of(word: str, seed: int) -> int:
    """The word stands between two edge marks, the characters 2 and 3."""
    hashed = 2
    for letter in word:
        hashed = (hashed * _STEP + ord(letter)) & _MASK
    hashed = ((hashed * _STEP + 3) * _STEP) & _MASK
    return (hashed * _STEP + seed) & _MASK


def ngram_rows(word: str, seed: int, shortest: int, longest: int, bits: int) -> list[int]:
    rows = []
    edged = f"\x02{word}\x03"
    for start in range(len(edged)):
        hashed = seed
        for end in range(start, min(start + longest, len(edged))):
            hashed = (hashed * _STEP + ord(edged[end])) & _MASK
            if end - start + 1 >= shortest and (row := bucket(hashed, bits)):
                rows.append(row)
    return rows
