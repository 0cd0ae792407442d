"""The Analysis of each Doc, which the tokenizer and the components share."""

from bisect import bisect_left, bisect_right
from weakref import WeakKeyDictionary

from spacy.tokens import Doc

from ..engine.analysis import Analysis
from ..engine.engine import shared_engine
from ..engine.findings import Finding
from ..models.language import bundled_detector
from . import store

OF_DOCS: WeakKeyDictionary[Doc, Analysis] = WeakKeyDictionary()
"""An Analysis lives as long as its Doc. Getters never see it: they read what components stored."""


def settle_language(analysis: Analysis, fixed: str | None) -> None:
    """What `indic_language` or the user said; failing that the fixed language, or our own guess."""
    if not analysis.is_language_given:
        bundled_detector().detect(analysis, fixed)


def analyse(text: str, language: str | None = None) -> Analysis:
    analysis = shared_engine().analyse(text)
    settle_language(analysis, language)
    return analysis


def analysis_of(doc: Doc) -> Analysis:
    """Another tokenizer's Doc is read from its text, so the answer does not depend on its tokens."""
    analysis = OF_DOCS.get(doc)
    if analysis is None:
        analysis = OF_DOCS[doc] = shared_engine().analyse(doc.text)
    if analysis.record is None or analysis.record is not doc.user_data.get(store.KEY):
        _take_over(doc, analysis)
    return analysis


def _take_over(doc: Doc, analysis: Analysis) -> None:
    """Start a record on the Doc, and carry on from whatever an earlier run or the user has left there."""
    earlier, offsets = store.record_of(doc), analysis.offsets()
    if analysis.record is not None:
        analysis.start_again()
    analysis.record = store.new_record(doc, earlier, len(analysis.text), (len(offsets), offsets.tobytes()))
    if earlier is None:
        return

    def moved(part: store.Part, start: int, end: int) -> tuple[int, int]:
        return bisect_right(offsets, part.offset(start)) - 1, bisect_left(offsets, part.offset(end))

    if language := store.get(doc, store.LANGUAGE):
        analysis.set_language(language.value)
        analysis.is_language_given = True
    if subjectivity := store.get(doc, store.SUBJECTIVITY):
        analysis.muted = tuple(moved(subjectivity, *sentence) for sentence in subjectivity.value[2])
    if rules := store.get(doc, store.RULES):
        findings = []
        for start, end, score, valence, flags, tag, gloss, cues in rules.value[0]:
            cues = tuple((moved(rules, place, place + 1)[0], how) for place, how in cues)
            findings.append(Finding(*moved(rules, start, end), score, valence, flags, tag, gloss, cues))
        analysis.restore(findings, *rules.value[1:])
