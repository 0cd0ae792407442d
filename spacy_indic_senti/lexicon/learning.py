"""Learns a domain's word list from labelled texts, for a person to review."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from ..engine.analysis import Analysis
from ..engine.roles import NEGATORS
from ..engine.words import NATIVE, Reading, Word
from ..labels import NEGATIVE, NEUTRAL, POSITIVE, SENTIMENTS
from .table import Key

MIN_COUNT = 3
MIN_SCORE = 0.4
TOP = 500
# A score is shrunk as if this many more texts held the word and said nothing.
SHRINKAGE = 2

_FUNCTION_TAGS = frozenset({"ADP", "AUX", "CCONJ", "DET", "NUM", "PART", "PRON", "SCONJ"})


class Learned(NamedTuple):
    word: str
    score: float
    positive_texts: int
    negative_texts: int
    neutral_texts: int
    example: int
    """The place of a text that holds the word and has its sentiment."""


def _candidates(words: Sequence[Word], readings: Sequence[Reading], known: bool) -> Iterator[tuple[int, int]]:
    """Content words and pairs of them. One beside a negator is passed over, since its text says the opposite."""
    is_usable = [
        word.kind <= NATIVE
        and len(word.norm) > 1
        and not reading.role
        and reading.tag not in _FUNCTION_TAGS
        and (known or reading.entry is None)
        for word, reading in zip(words, readings, strict=True)
    ]
    for start in range(len(words)):
        for end in range(start + 1, min(start + 2, len(words)) + 1):
            if all(is_usable[start:end]) and not any(r.role in NEGATORS for r in readings[max(0, start - 1) : end + 1]):
                yield start, end


def _check_labels(sizes: Counter[str]) -> None:
    if others := sorted(set(sizes) - set(SENTIMENTS)):
        raise ValueError(
            f"Can't learn from the label {others[0]!r}. Say which of {', '.join(SENTIMENTS)} it is, "
            f'as in --labels "{others[0]}=neutral".'
        )
    for label in (POSITIVE, NEGATIVE):
        if not sizes[label]:
            raise ValueError(f"Learning words needs both positive and negative texts, and none is {label}.")


def learn(
    texts: Iterable[Analysis],
    labels: Sequence[str],
    *,
    min_count: int = MIN_COUNT,
    min_score: float = MIN_SCORE,
    top: int | None = TOP,
    known: bool = False,
    neutral: bool = False,
) -> list[Learned]:
    """The words and pairs that lean to one label, best attested first.

    known: Also learn words that the bundled lists already score.
    neutral: Also list the words that lean to neutral texts, with the score 0.
    """
    sizes = Counter(labels)
    _check_labels(sizes)
    holders: defaultdict[Key, list[int]] = defaultdict(list)
    spellings: dict[Key, str] = {}
    for place, analysis in enumerate(texts):
        words = analysis.words
        for start, end in _candidates(words, analysis.readings, known):
            key = tuple(word.norm for word in words[start:end])
            if holders[key][-1:] != [place]:
                holders[key].append(place)
            if key not in spellings:
                spellings[key] = " ".join(word.text.lower().lstrip("#") for word in words[start:end])
    leaning: dict[Key, tuple[float, str, Learned]] = {}
    for key, places in holders.items():
        if len(places) < min_count:
            continue
        counts = Counter(labels[place] for place in places)
        # Shares of each label's texts, so that a common label does not claim every word.
        rates = {label: counts[label] / (sizes[label] or 1) for label in SENTIMENTS}
        scale = len(places) / (len(places) + SHRINKAGE) / sum(rates.values())
        score = (rates[POSITIVE] - rates[NEGATIVE]) * scale
        strength, label = abs(score), POSITIVE if score > 0 else NEGATIVE
        if neutral and (flatness := (rates[NEUTRAL] - max(rates[POSITIVE], rates[NEGATIVE])) * scale) > strength:
            score, strength, label = 0.0, flatness, NEUTRAL
        if strength and strength >= min_score:
            example = next(place for place in places if labels[place] == label)
            row = Learned(spellings[key], round(score, 2), counts[POSITIVE], counts[NEGATIVE], counts[NEUTRAL], example)
            leaning[key] = (strength * sqrt(len(places)), label, row)
    # A pair says nothing new if one of its words leans the same way.
    kept = [
        (weight, row)
        for key, (weight, label, row) in leaning.items()
        if len(key) == 1 or not any((word,) in leaning and leaning[word,][1] == label for word in key)
    ]
    return [row for _, row in sorted(kept, key=lambda item: (-item[0], item[1].word))[:top]]
