"""The features of the sentiment model, in which opinions decide. Saved weights of format 2 are indexed by these rows.

The table has five regions, so that a feature of one kind never takes on the weight of another. What is said of a
listed noun goes to the topic region. The bundled model leaves that empty, and `train` fills it for a user's labels.
"""

import math
from functools import lru_cache
from typing import Any
from zlib import crc32

from .analysis import Analysis
from .findings import (
    AFTER_CONTRAST,
    ASKED,
    BARE_NEGATOR,
    DENIED,
    FORMER,
    INTENSIFIED,
    NEGATED,
    NEGATIVE_FORM,
    OUTWEIGHED,
    REPEATED,
    SUPPOSED,
    WISHED,
    Finding,
)
from .hashing import bucket, combined, hash_of, ngram_rows
from .roles import CLAUSE_OPENERS, NEGATORS
from .sentences import relevance, sentence_ranges
from .shares import Shares
from .tally import BASELINE, Features, Tally, WordType
from .words import FOREIGN, NATIVE, PAUSE, PICTURE, STOP, Reading, Word

BITS, RULE_BITS = 18, 16
WORDS, NGRAMS, PAIRS, TOPICS, RULES = (region << BITS for region in range(5))
ROWS = RULES + (1 << RULE_BITS)

LONG_TEXT = 60
CLOSING = 2.0
LEAST_LEANING = 0.4
LEAST_FOR_A_WORD = 0.05

_NORM, _LOOSE, _LEMMA, _NEGATED = range(1, 5)
_TOPIC = 2
_TOPIC_TAGS = frozenset({"NOUN", "PROPN", "NUM"})
_OVERRULING = NEGATED | OUTWEIGHED | REPEATED | WISHED | FORMER | DENIED | SUPPOSED | ASKED
_RULE_FLAGS = _OVERRULING | INTENSIFIED | AFTER_CONTRAST | BARE_NEGATOR


def rule_row(*parts: object) -> int:
    return RULES + (crc32(" ".join(map(str, parts)).encode()) & ((1 << RULE_BITS) - 1))


BASELINE_ROW = rule_row("baseline")
SIGN_ROWS = rule_row(False, "sign"), rule_row(True, "sign")


@lru_cache(maxsize=50_000)
def _rows_of_finding(is_positive: bool, valence: float, flags: int, tag: str, gloss: str) -> list[int]:
    """The gloss is a feature, so what is learned of `good` in one language holds in the others."""
    parts = (("strength", round(abs(valence) * 5)), ("rules", flags), ("tag", tag), ("gloss", gloss))
    return [SIGN_ROWS[is_positive], *(rule_row(is_positive, *part) for part in parts)]


def _is_doubted(finding: Finding) -> bool:
    """Happy reviews hold asked and supposed praise too, so stars would teach that it is meant."""
    return finding.score > 0 and finding.flags & (ASKED | SUPPOSED) != 0


def _is_topic(word: Word, reading: Reading) -> bool:
    return word.is_name or (
        reading.tag in _TOPIC_TAGS and len(reading.lemma) > 0 and reading.entry is None and not reading.role
    )


def _type_of(word: Word, reading: Reading) -> WordType:
    kind = reading.share
    if kind is None:
        if word.kind > NATIVE and word.kind != PICTURE:
            kind = WordType(0, 0)
        else:
            identity = _TOPIC if word.is_name else hash_of(word.loose, _LOOSE) | 1
            kind = WordType(identity, _TOPIC if _is_topic(word, reading) else identity)
        reading.share = kind
    return kind


def _clause_end(words: list[Word], readings: list[Reading], start: int) -> int:
    for end in range(start + 1, len(words)):
        word, reading = words[end - 1], readings[end]
        if word.kind == STOP or word.kind == PAUSE or (reading.is_active and reading.role in CLAUSE_OPENERS):
            return end
    return len(words)


class OpinionFeatures(Features):
    def of_word(self, word: Word, reading: Reading) -> list[tuple[list[int], float]]:
        if word.is_name:
            return []
        is_topic = _is_topic(word, reading)
        region, ngram_region = (TOPICS, TOPICS) if is_topic else (WORDS, NGRAMS)
        wholes = [region + bucket(hash_of(word.norm, _NORM), BITS), region + bucket(hash_of(word.loose, _LOOSE), BITS)]
        if reading.lemma:
            wholes.append(region + bucket(hash_of(reading.lemma, _LEMMA), BITS))
        ngrams = [ngram_region + row for row in ngram_rows(word.loose, _LOOSE, 3, 5, BITS)]
        return [(wholes, 0.5), (ngrams, 1 / math.sqrt(len(ngrams) + 1))]

    def emit(self, analysis: Any, tally: Tally, shares: Shares) -> None:
        text: Analysis = analysis
        words, readings, findings = text.words, text.read(), text.find()
        tally.add(shares, BASELINE, BASELINE_ROW, 1.0)
        start = 0
        while start < len(words):
            end = _clause_end(words, readings, start)
            self._emit_clause(words, readings, start, end, tally, shares)
            start = end
        for number in range(len(findings)):
            finding, cell = findings[number], shares.finding_row(number)
            rows = _rows_of_finding(
                finding.score > 0, finding.valence, finding.flags & _RULE_FLAGS, finding.tag, finding.gloss
            )
            if _is_doubted(finding):
                rows = rows[:1]
            shares.set_weight(cell, 1.0, abs(finding.score))
            tally.add_rows(shares, cell, rows, abs(finding.score))
            mute_overruled(finding, shares)

    def _emit_clause(
        self, words: list[Word], readings: list[Reading], start: int, end: int, tally: Tally, shares: Shares
    ) -> None:
        is_negated, previous, pairs, topics = False, None, PAIRS, TOPICS
        for i in range(start, end):
            reading = readings[i]
            is_negated = is_negated or (reading.is_active and reading.role in NEGATORS)
        for i in range(start, end):
            word, reading = words[i], readings[i]
            kind = _type_of(word, reading)
            if not kind.identity:
                previous = None if word.kind <= FOREIGN else previous
                continue
            cell = shares.word_row(i)
            shares.set_weight(cell, 1.0)
            tally.add_word(shares, cell, word, reading, kind)
            is_topic = kind.pair_identity == _TOPIC
            if is_negated:
                tally.add(shares, cell, pairs + bucket(combined(_NEGATED, kind.identity), BITS), 0.5)
            if previous is not None:
                if not is_topic or previous.pair_identity != _TOPIC:
                    row = bucket(combined(previous.pair_identity, kind.pair_identity), BITS)
                    tally.add(shares, cell, pairs + row, 0.5)
                if is_topic or previous.pair_identity == _TOPIC:
                    tally.add(shares, cell, topics + bucket(combined(previous.identity, kind.identity), BITS), 0.5)
            previous = kind

    def weigh(self, analysis: Any, shares: Shares) -> None:
        if shares.word_count > LONG_TEXT:
            ranges = sentence_ranges(analysis)
            if len(ranges) > 2:
                weights = relevance(analysis, ranges, CLOSING)
                for i in range(len(ranges)):
                    shares.weigh(ranges[i][0], ranges[i][1], ranges[i][2], ranges[i][3], weights[i])

    def attend(self, analysis: Any, shares: Shares) -> None:
        """Plain words each lean a little. A clause with no listed opinion counts only by what exceeds that."""
        text: Analysis = analysis
        words, readings, findings = text.words, text.read(), text.find()
        start = number = 0
        while start < len(words):
            end, least = _clause_end(words, readings, start), LEAST_LEANING
            while number < len(findings) and findings[number].start < end:
                finding, number = findings[number], number + 1
                if least and finding.score and not _is_doubted(finding):
                    # A short `not opening` is mostly a complaint, and a `not` in a long clause mostly an argument.
                    least = LEAST_FOR_A_WORD * (end - start) if finding.flags & BARE_NEGATOR else 0.0
            if least:
                shares.shrink(start, end, least)
            start = end


def mute_overruled(finding: Finding, shares: Shares) -> None:
    """A word's own features would mislead where a rule has turned it: `buri nahi`."""
    if finding.flags & _OVERRULING or (finding.flags & NEGATIVE_FORM and finding.score > 0):
        shares.weigh(finding.start, finding.end, 0, 0, 0.0)
    for place, _ in finding.cues:
        shares.weigh(place, place + 1, 0, 0, 0.0)
