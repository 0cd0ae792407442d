"""The features of sentiment models of format 1, so that the pipelines that users saved keep their answers.

A general linear expert takes a correction from the expert of whichever public corpus a gate finds the text most
like. Nothing new is built this way, since likeness to a corpus says nothing of opinion. Every constant here indexes
saved weights, and must stay as it is.
"""

from functools import cache, lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..engine import findings as flag
from ..engine.analysis import Analysis
from ..engine.findings import Finding
from ..engine.hashing import bucket, combined, hash_of, ngram_rows
from ..engine.names import Names
from ..engine.opinions import mute_overruled
from ..engine.sentences import relevance, sentence_ranges
from ..engine.shares import Shares, probabilities
from ..engine.tally import BASELINE, Features, Tally
from ..engine.words import FOREIGN, LINK, NATIVE, SPACE, STOP, Word
from .functions import softmax

# The general expert's words, then its findings, then the same of all other experts.
_BITS, _GENERAL_BITS, _GATE_BITS = 21, 19, 16
_GENERAL_FINDINGS, _OTHER_FINDINGS = 1 << 15, 1 << 17
_GENERAL_ROWS = (1 << _GENERAL_BITS) + _GENERAL_FINDINGS
ROWS = _GENERAL_ROWS + (1 << _BITS) + _OTHER_FINDINGS
BASELINE_ROW = (1 << _GENERAL_BITS) + crc32(b"baseline") % _GENERAL_FINDINGS

_LANGUAGES = ("hi", "ne", "te", "kn", "ta", "ml", "bn", "mr", "en", "und")
_NAME_GROUPS = ("party", "religion", "caste", "gender", "politician", "star")
_LENGTHS = (2, 4, 6, 9, 14, 22, 35)
GATE_ROWS = (1 << _GATE_BITS) + 2 * len(_LANGUAGES) * (len(_LENGTHS) + 1)
_RAMP = (0.5, 0.9)
_GIVE_WAY = 0.45
_LEAST_WORDS, _MOST_WORDS = 2, 150
_LONG_TEXT, _CLOSING, _LEAST_ATTENTION = 60, 4.0, 1e-3
_START = 4
_FINDING_VALUES = (3.0, 0.7, 0.7, 0.7, 0.7, 0.7)
_RULES = flag.NEGATED | flag.OUTWEIGHED | flag.REPEATED | flag.INTENSIFIED | flag.AFTER_CONTRAST
_RULES |= flag.SUPPOSED | flag.ASKED


class _Hashes(NamedTuple):
    identity: int
    features: list[tuple[list[int], float]]
    gate_rows: list[int]


@cache
def _names() -> Names:
    return Names(_LANGUAGES[:-1], _NAME_GROUPS)


@lru_cache(maxsize=20_000)
def _hashes(word: Word) -> _Hashes:
    norm, loose, key = ("\x01",) * 3 if _names().holds(word) else (word.norm, word.loose, word.key)
    is_read = word.kind not in (SPACE, LINK, STOP, FOREIGN) or "?" in word.norm[:2]
    features = [
        ([bucket(hash_of(norm, 1), _BITS), bucket(hash_of(key, 3), _BITS)], 0.5),
        (ngram_rows(norm, 1, 2, 5, _BITS), (4 * (len(norm) + 2)) ** -0.5),
        (ngram_rows(loose, 2, 3, 5, _BITS), (3 * (len(loose) + 2)) ** -0.5),
    ]
    parts = () if "!" in loose else (key, loose[:4], loose[-3:])
    gate_rows = [bucket(hash_of(part, seed), _GATE_BITS) for seed, part in enumerate(parts, 1)]
    return _Hashes((hash_of(loose, 2) | 1) * is_read, features, gate_rows)


def _hash(*parts: object) -> int:
    return crc32(" ".join(map(str, parts)).encode())


def _finding_hashes(finding: Finding, variety: str) -> list[int]:
    strength, is_positive = round(abs(finding.valence) * 5), finding.score > 0
    parts = ("sign",), ("variety", variety), ("strength", strength), ("rules", finding.flags & _RULES)
    hashes = [_hash(is_positive, *part) for part in (*parts, ("tag", finding.tag))]
    return [*hashes, crc32(finding.gloss.encode(), is_positive)]


def _word_rows(features: list[int], expert: int) -> list[int]:
    if not expert:
        return [feature >> (_BITS - _GENERAL_BITS) for feature in features]
    return [_GENERAL_ROWS + (feature + expert * 104_729) % (1 << _BITS) for feature in features if feature]


def _finding_row(hashed: int, expert: int) -> int:
    if not expert:
        return (1 << _GENERAL_BITS) + hashed % _GENERAL_FINDINGS
    return _GENERAL_ROWS + (1 << _BITS) + (hashed + expert * 7919) % _OTHER_FINDINGS


class ExpertFeatures(Features):
    def __init__(self, gate: NDArray[np.float32]) -> None:
        self.gate = gate

    def _experts(self, analysis: Analysis, hashes: list[_Hashes], variety: int) -> list[tuple[int, float]]:
        """Each expert that has a say, and how much. Opinions and their cues tell the gate nothing."""
        hidden = {place for one in analysis.findings for place in (*range(one.start, one.end), *dict(one.cues))}
        seen = [word.gate_rows for place, word in enumerate(hashes) if word.gate_rows and place not in hidden]
        if len(seen) < _LEAST_WORDS or len(hashes) > _MOST_WORDS:
            return [(0, 1.0)]
        row = (1 << _GATE_BITS) + variety + 2 * len(_LANGUAGES) * sum(len(seen) > length for length in _LENGTHS)
        likeness = softmax(self.gate[seen].sum(axis=(0, 1)) / (len(seen) + 2) ** 0.5 + self.gate[row])
        share = float(np.interp(1 - likeness[0], _RAMP, (0, 1)))
        return [(0, 1 - _GIVE_WAY * share), (1 + int(likeness[1:].argmax()), share)] if share else [(0, 1.0)]

    def emit(self, analysis: Any, tally: Tally, shares: Shares) -> None:
        hashes = list(map(_hashes, analysis.words))
        language = analysis.language if analysis.language in _LANGUAGES else _LANGUAGES[-1]
        is_native = any(word.kind == NATIVE for word in analysis.words)
        variety = language + "-native" * is_native
        for expert, share in self._experts(analysis, hashes, 2 * _LANGUAGES.index(language) + is_native):
            for hashed in (_hash("baseline"), _hash("baseline", variety)):
                tally.add(shares, BASELINE, _finding_row(hashed, expert), share)
            previous = _START
            for place, word in enumerate(hashes):
                pair = [bucket(combined(previous, word.identity), _BITS)], 0.5
                for features, value in (*word.features, pair):
                    tally.add_rows(shares, shares.word_row(place), _word_rows(features, expert), value * share)
                shares.set_weight(shares.word_row(place), word.identity != 0)
                previous = word.identity
            for number, finding in enumerate(analysis.findings):
                cell, size = shares.finding_row(number), abs(finding.score)
                shares.set_weight(cell, 1.0, size)
                for hashed, value in zip(_finding_hashes(finding, variety), _FINDING_VALUES, strict=True):
                    tally.add(shares, cell, _finding_row(hashed, expert), value * size * share)
        for finding in analysis.findings:
            mute_overruled(finding, shares)

    def attend(self, analysis: Any, shares: Shares) -> None:
        """In a long text each sentence counts by how polar and how relevant it is."""
        if shares.word_count <= _LONG_TEXT or len(ranges := sentence_ranges(analysis)) <= 2:
            return
        weights = []
        for sentence, weight in zip(ranges, relevance(analysis, ranges, _CLOSING), strict=True):
            shares.add_up(*sentence)
            negative, _, positive = probabilities(shares.score, shares.feeling)
            weights.append((abs(positive - negative) + _LEAST_ATTENTION) * weight)
        greatest = max(weights)
        for sentence, weight in zip(ranges, weights, strict=True):
            shares.weigh(*sentence, weight / greatest)
