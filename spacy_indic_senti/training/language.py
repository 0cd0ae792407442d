"""Fits the language detector: a softmax over word types, from texts and word lists of each language."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from string import ascii_lowercase
from typing import IO

import numpy as np
import wordfreq
from scipy import sparse

from .. import formats
from ..engine.detector import BITS, CLASSES, COLUMNS_OF_SCRIPT, rows_of
from ..engine.engine import shared_engine
from ..engine.words import NATIVE
from ..lang import ENGLISH, LANGUAGES, READABLE, UNKNOWN, read_list, spellings
from .fitting import NEVER, Features, fit_table

OTHER_LANGUAGES = ("ar", "de", "es", "fa", "fi", "fil", "fr", "id", "it", "nl", "pl", "pt", "ro", "sv", "tr", "vi")
_COMMON_ENGLISH = 12_000
# Frequent words matter more, but not in proportion, or rare words would teach nothing.
_DAMPING = 0.6
_WEIGHT_PER_CLASS = 60_000
_PENALTY = 4.0
# Our samples of other languages are small beside wordfreq's counts per million.
_SAMPLE_COUNT = 300
_GIBBERISH = 6000

Counts = dict[str, float]


def _count(texts: Iterable[str]) -> Counter[str]:
    analyse = shared_engine().analyse
    return Counter(word.norm for text in texts for word in analyse(text).words if word.kind <= NATIVE)


def _listed(code: str, names: Iterable[str] = ("words", "opinions", "cues", "aspects")) -> Counter[str]:
    rows = (row for name in names for row in read_list(code, name))
    return _count(form.replace("|", " ") for row in rows for form in spellings(row[0], row[-1]))


def _frequencies(language: str, size: int) -> Counts:
    shares, word = wordfreq.get_frequency_dict(language), shared_engine().word
    return {
        word(text).norm: shares[text] * 1e6 for text in wordfreq.top_n_list(language, size) if word(text).kind <= NATIVE
    }


def _word_counts(texts: Mapping[str, Iterable[str]]) -> dict[str, Counts]:
    english = _frequencies(ENGLISH, 40_000)
    borrowed = set(list(english)[:_COMMON_ENGLISH]) | set(_listed(ENGLISH))
    counts: dict[str, Counts] = {ENGLISH: dict(Counter(english) + _listed(ENGLISH) + _count(texts[ENGLISH]))}
    for code in LANGUAGES:
        homographs = set(_listed(code, ("words",)))
        seen = _count(texts.get(code, ())) + _listed(code)
        counts[code] = {word: count for word, count in seen.items() if word not in borrowed or word in homographs}
    # A word of ours that another language has too must not cost a text its answer.
    ours = borrowed.union(*map(_listed, READABLE))
    random = Random(0)
    gibberish = {"".join(random.choices(ascii_lowercase, k=random.randint(4, 9))): 30.0 for _ in range(_GIBBERISH)}
    samples = {word: float(count * _SAMPLE_COUNT) for word, count in _count(texts[UNKNOWN]).items()}
    counts[UNKNOWN] = {}
    for others in (gibberish, samples, *(_frequencies(other, 6000) for other in OTHER_LANGUAGES)):
        for word, count in others.items():
            counts[UNKNOWN][word] = max(counts[UNKNOWN].get(word, 0), count * (0.02 if word in ours else 1))
    return counts


def _features(words: list[str]) -> Features:
    rows = list(map(rows_of, words))
    columns, ends = np.concatenate(rows).astype(np.int32), np.cumsum([0, *map(len, rows)], dtype=np.int32)
    matrix = sparse.csr_array((np.ones(len(columns), np.float32), columns, ends), (len(words), 1 << BITS))
    return Features.plain(matrix)


def fit_language_model(texts: Mapping[str, Iterable[str]], output: IO[bytes]) -> None:
    """`texts` are by language, `und` included. Each weighs the same in each script, whatever its amount of text."""
    weights: dict[str, np.ndarray] = {}
    word_of = shared_engine().word
    for code, counts in _word_counts(texts).items():
        column = CLASSES.index(code)
        for script, columns in enumerate(COLUMNS_OF_SCRIPT):
            if column in columns and len(columns) > 1:
                damped = {word: count**_DAMPING for word, count in counts.items() if word_of(word).script == script}
                # Our samples of other languages in our scripts are too small to weigh as much as a whole language.
                share = min(
                    _WEIGHT_PER_CLASS / max(sum(damped.values()), 1), 0.25 if script and code == UNKNOWN else np.inf
                )
                for word, count in damped.items():
                    weights.setdefault(word, np.zeros(len(CLASSES)))[column] = count * share
    words, table = list(weights), np.array(list(weights.values()))
    offset = np.full(table.shape, NEVER, dtype=np.float32)
    for row, word in enumerate(words):
        offset[row, COLUMNS_OF_SCRIPT[word_of(word).script]] = 0
    totals = table.sum(axis=1)
    fitted = fit_table(
        _features(words), table / totals[:, None], totals, np.full((1 << BITS, 1), _PENALTY), offset, steps=60
    )
    scale = np.abs(fitted).max() / 127
    stored = np.round(fitted / scale).astype(np.int8)
    np.savez_compressed(output, format=formats.LANGUAGE_WEIGHTS, classes=np.array(CLASSES), scale=scale, table=stored)
