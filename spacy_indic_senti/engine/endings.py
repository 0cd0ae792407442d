"""What the endings of words tell the aspect finder, beyond their readings."""

from functools import cache

from ..lang import ENGLISH, READABLE, read_list, spellings
from .analysis import Analysis
from .findings import BARE_NEGATOR, NEGATED, Finding
from .morphology import grammar_of
from .roles import NEGATOR, NEGATOR_AFTER, NEGATORS
from .scripts import LANGUAGES_OF_SCRIPT
from .spelling import norm, sound_of
from .words import NATIVE, Word

SHORTEST_ENDING, SHORTEST_NATIVE_ENDING = 4, 3
# Praise seldom holds a negator, and often only looks as if it did: `nalla`.
SHORTEST_STEM_OF_BLAME, SHORTEST_STEM_OF_PRAISE = 2, 5


@cache
def _negating_endings(code: str) -> dict[str, tuple[str, ...]]:
    """Native endings by sound and romanised ones as typed, filed under their last letters."""
    rows = [(row[0], row[2], row[3]) for row in read_list(code, "endings")]
    rows += [(row[0], row[1], row[3]) for row in read_list(code, "cues")]
    negating = [(head, cell) for head, role, cell in rows if role in (NEGATOR, NEGATOR_AFTER) and head[-1] != "-"]
    endings: dict[str, tuple[str, ...]] = {}
    for form in [norm(form.strip("-")) for head, cell in negating for form in spellings(head, cell)]:
        sound = sound_of(form)
        if len(sound) >= SHORTEST_ENDING and len(form) >= SHORTEST_NATIVE_ENDING:
            last = sound[-SHORTEST_ENDING:]
            endings[last] = (*endings.get(last, ()), sound)
    return endings


def _language_of(word: Word, language: str) -> str:
    languages = LANGUAGES_OF_SCRIPT[word.script] or READABLE
    return language if language in languages else languages[0] if word.script else ENGLISH


def is_negated(analysis: Analysis, finding: Finding) -> bool:
    """True too where the lists hold the negated form whole: ಚೆನ್ನಾಗಿಲ್ಲ, `baledu`, `kaam nahi karta`."""
    if finding.flags & (NEGATED | BARE_NEGATOR):
        return True
    if finding.end - finding.start > 1:
        for reading in analysis.read()[finding.start : finding.end]:
            if reading.role in NEGATORS:
                return True
    if finding.tag == "NOUN":
        return False
    word = analysis.words[finding.end - 1]
    stem = SHORTEST_STEM_OF_BLAME if finding.valence < 0 else SHORTEST_STEM_OF_PRAISE
    endings = _negating_endings(_language_of(word, analysis.language))
    return word.sound.endswith(endings.get(word.sound[-SHORTEST_ENDING:], ()), stem)


def may_be_noun(analysis: Analysis, place: int) -> bool:
    """Whether another tag may be a wrong guess from the word's ending, or the word an English verb like `plan`."""
    word, reading = analysis.words[place], analysis.read()[place]
    if word.kind != NATIVE and reading.side > 0:
        return reading.tag == "VERB" and not word.norm.endswith("ed")
    # Many nouns are a verb's stem with a suffix, and a second opinion suggests a second subject.
    if reading.tag == "VERB" and len(analysis.find()) > 1:
        return True
    if word.kind != NATIVE and reading.side:
        return False
    grammar = grammar_of(_language_of(word, analysis.language))
    ending = grammar.sound.ending_of(word.sound) if word.kind == NATIVE else grammar.loose.ending_of(word.loose)
    return ending is not None and ending.tag == reading.tag
