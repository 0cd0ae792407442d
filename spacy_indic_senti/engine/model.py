"""Runs a sentiment model on one text."""

from math import sqrt

from .analysis import Analysis
from .findings import NEUTRAL_THRESHOLD, OWN
from .sentences import sentence_ranges
from .shares import NEVER_NEUTRAL, Shares, empty_shares
from .tally import Tally
from .words import NUMERAL, PICTURE

# A sentence with one of the user's words is read by the rules, whose scores become shares by this factor.
OWN_GAIN = 7.0


def emit(analysis: Analysis, tally: Tally, is_averaged: bool) -> Shares:
    shares = empty_shares(len(analysis.words), len(analysis.find()), is_averaged)
    tally.features.emit(analysis, tally, shares)
    for start, end in analysis.muted:
        shares.weigh(start, end, 0, 0, 0.0)
    return shares


def is_answerable(analysis: Analysis, shares: Shares) -> bool:
    """A bare number, such as an order's, would get the model's baseline for an answer."""
    if not analysis.is_covered or shares.finding_count:
        return analysis.is_covered
    words = analysis.words
    for i in range(len(words)):
        if words[i].kind <= PICTURE and words[i].kind != NUMERAL and shares.cells[shares.word_row(i) + 2] > 0:
            return True
    return False


def answer(analysis: Analysis, tally: Tally, is_averaged: bool, has_neutral: bool) -> None:
    """Where the model reads nothing, the rules' answer stands."""
    shares = emit(analysis, tally, is_averaged)
    if not is_answerable(analysis, shares):
        analysis.restore(analysis.find(), analysis.threshold, analysis.is_covered)
        return
    for finding in analysis.find():
        if finding.flags & OWN:
            _defer_to_own_words(analysis, shares)
            break
    if not has_neutral:
        shares.base_feeling = NEVER_NEUTRAL
    tally.features.weigh(analysis, shares)
    tally.features.attend(analysis, shares)
    shares.add_up(0, shares.word_count, 0, shares.finding_count)
    analysis.set_shares(shares)


def _defer_to_own_words(analysis: Analysis, shares: Shares) -> None:
    findings = analysis.find()
    shares.base_score = 0.0
    shares.base_feeling = -OWN_GAIN * NEUTRAL_THRESHOLD / sqrt(1 + NEUTRAL_THRESHOLD)
    for start, end, first, last in sentence_ranges(analysis):
        if [finding for finding in findings[first:last] if finding.flags & OWN]:
            shares.weigh(start, end, 0, 0, 0.0)
            for number in range(first, last):
                row = shares.finding_row(number)
                shares.cells[row], shares.cells[row + 1] = OWN_GAIN * findings[number].score, 0.0
