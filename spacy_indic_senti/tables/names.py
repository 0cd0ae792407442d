"""What people and scrapers call their columns, and what we call the ones that we add."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence

import regex

TEXT_NAMES = frozenset(
    (
        *("text", "review", "comment", "feedback", "tweet", "sentence", "message", "content", "body"),
        *("response", "answer", "opinion", "remark", "post", "utterance", "caption", "selftext", "verbatim"),
    )
)
LABEL_NAMES = frozenset(("label", "sentiment", "gold"))
OTHER_LABEL_NAMES = frozenset(("polarity", "class", "target", "category"))
RATING_NAMES = frozenset(("star", "rating", "score"))

PREFIX = "indic_"
"""Goes before the name of a column that we add, as often as it takes to make the name new."""

_QUALIFIERS = frozenset(
    ("customer", "user", "product", "full", "raw", "original", "display", "rendered", "your", "the", "true")
)
_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|[^\p{Lu}\p{Ll}\s\p{P}]+")
_LONGEST_NAME = 40
_PREFIXES = re.compile(f"^(?:{PREFIX})*")


def fold(name: str) -> str:
    """One spelling for `Text `, `text` and `TEXT`."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


def is_called(column: str, names: Collection[str]) -> bool:
    """Whether a header such as `reviewText` or `Customer comments` is made of these names."""
    if len(column) > _LONGEST_NAME:
        return False
    words = {word.lower() for word in _WORD.findall(column)} - _QUALIFIERS
    return bool(words) and all(word in names or word.removesuffix("s") in names for word in words)


def is_usual_name(column: str) -> bool:
    return is_called(column, TEXT_NAMES) or is_called(column, LABEL_NAMES | OTHER_LABEL_NAMES)


def beside(theirs: Iterable[str], ours: dict[str, type]) -> dict[str, type]:
    """Our columns, under names that leave the input's alone."""
    taken = set(map(fold, theirs))
    named = {}
    for name, kind in ours.items():
        while fold(name) in taken:
            name = PREFIX + name
        named[name] = kind
    return named


def added_by_us(columns: Sequence[str]) -> set[int]:
    """The places of the answers in a file that `score` wrote, perhaps more than once."""
    names = [_PREFIXES.sub("", column) for column in columns]
    places = {name: [place for place, own in enumerate(names) if own == name] for name in set(names)}
    runs = min(names.count("polarity"), max(names.count("confidence"), names.count("negated")))
    ours = {place for place, column in enumerate(columns) if column.startswith(PREFIX)}
    if runs:
        for name in ("sentiment", "polarity", "confidence", "language"):
            ours.update(sorted(places.get(name, ()), key=lambda place: len(columns[place]))[-runs:])
        for name in ("label", "reasons", "topics"):
            ours.update(
                [place for place in places.get(name, ()) if place - 1 in ours and names[place + 1 :][:1] in _AFTER]
            )
    return ours


_AFTER = (["reasons"], ["topics"], ["note"])
