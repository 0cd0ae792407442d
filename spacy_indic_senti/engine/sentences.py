"""A text's sentences as a model weighs them."""

from ..lang import ENGLISH, READABLE
from .analysis import Analysis
from .terms import NAMING, VAGUE, TermIndex, bundled_index
from .words import NATIVE, Word

RETELLING = 0.2
# However long the plot, it weighs at most this share of the other sentences.
ALL_RETELLING = 0.6
# A few words with a strong adjective are a verdict, whatever they name.
LONGEST_VERDICT, CLEAR_VERDICT = 6, 0.5


def sentence_ranges(analysis: Analysis) -> list[tuple[int, int, int, int]]:
    """The first and last-plus-one word of each sentence, then the same of its findings."""
    ranges = []
    starts, findings = analysis.sentences(), analysis.find()
    last = 0
    for number in range(len(starts)):
        end, first = starts[number + 1] if number + 1 < len(starts) else len(analysis.words), last
        while last < len(findings) and findings[last].start < end:
            last += 1
        ranges.append((starts[number], end, first, last))
    return ranges


def _names_aspect(word: Word, terms: TermIndex, english: TermIndex) -> bool:
    if word.kind > NATIVE:
        return False
    sense = terms.by_sound.get(word.sound) or english.by_sound.get(word.norm)
    if sense is None:
        match = terms.sound.match(word.sound, terms.grammar.sound, 3, False)
        sense = None if match is None else match.sense
    return sense is not None and sense.term is not None and sense.term.kind in (NAMING, VAGUE)


def relevance(analysis: Analysis, ranges: list[tuple[int, int, int, int]], closing: float) -> list[float]:
    """A weight for each sentence of a long review. One that names an aspect (`acting`) counts in full, and one
    that only retells for less. Reviewers sum up at the end, so the last counts `closing` times the first."""
    words, findings, english = analysis.words, analysis.find(), bundled_index(ENGLISH)
    terms = bundled_index(analysis.language) if analysis.language in READABLE else english
    on_subject = []
    for start, end, first, last in ranges:
        is_on = False
        if end - start <= LONGEST_VERDICT:
            for finding in findings[first:last]:
                is_on = is_on or (finding.tag == "ADJ" and abs(finding.valence) >= CLEAR_VERDICT)
        for place in range(start, end):
            is_on = is_on or _names_aspect(words[place], terms, english)
        on_subject.append(is_on)
    retelling = min(RETELLING, ALL_RETELLING * (sum(on_subject) or len(ranges)) / len(ranges))
    return [
        (1.0 if on_subject[i] else retelling) * (1 + (closing - 1) * (ranges[i][1] / len(words)) ** 3)
        for i in range(len(ranges))
    ]
