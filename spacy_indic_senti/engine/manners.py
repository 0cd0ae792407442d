"""Praise that is only a name or good manners: `Khushi Sharma:` before a message, `Thanks` after a complaint."""

from .findings import NEUTRAL_THRESHOLD, OWN, Finding, polarity_of
from .words import LATIN, Reading, Word

SIGN_OFFS = frozenset({"thanks", "thank you", "cheers", "best wishes"})
"""Glosses, so they hold in every language."""
LONGEST_NAME = 3
LONGEST_HEAD = 12
_BEFORE_SIGNATURE = frozenset({"-", "--", "~", "–", "—"})


def without_manners(found: list[Finding], words: list[Word], readings: list[Reading]) -> list[Finding]:
    while found and found[0].start < LONGEST_HEAD and _is_speaker(found[0], words, readings):
        found = found[1:]
    if len(found) > 1 and _is_sign_off(found[-1], words, readings) and polarity_of(found[:-1]) < -NEUTRAL_THRESHOLD:
        return found[:-1]
    return found


def _is_speaker(finding: Finding, words: list[Word], readings: list[Reading]) -> bool:
    if not _may_be_name(finding, words, readings):
        return False
    end = _end_of_name(finding, words)
    return end + 1 < len(words) and words[end].norm == ":"


def _is_sign_off(finding: Finding, words: list[Word], readings: list[Reading]) -> bool:
    if finding.gloss in SIGN_OFFS and not finding.flags & OWN:
        return True
    if not _may_be_name(finding, words, readings) or finding.start == 0:
        return False
    return words[finding.start - 1].norm in _BEFORE_SIGNATURE and _end_of_name(finding, words) == len(words)


def _may_be_name(finding: Finding, words: list[Word], readings: list[Reading]) -> bool:
    """Many Indian names are words of praise. An English word needs a known name after it: `Happy Singh`."""
    if finding.valence <= 0 or finding.flags & OWN or not _is_capitalised(words[finding.start]):
        return False
    return not readings[finding.start].lemma.isascii() or (finding.end < len(words) and words[finding.end].is_name)


def _end_of_name(finding: Finding, words: list[Word]) -> int:
    end = finding.start
    while end < min(len(words), finding.start + LONGEST_NAME) and _is_capitalised(words[end]):
        end += 1
    return end


def _is_capitalised(word: Word) -> bool:
    return word.kind == LATIN and word.text.istitle()
