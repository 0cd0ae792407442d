"""The papers' scoring methods. They match exact spellings, and know no suffixes, negators or clauses."""

from collections import ChainMap
from collections.abc import Callable, Container, Mapping, Sequence
from itertools import pairwise
from math import copysign

from ..engine.analysis import Analysis
from ..engine.findings import INTENSIFIED, OWN, Finding
from ..engine.reader import bundled_lexicon
from ..engine.subjectivity import Clue
from ..engine.words import NATIVE, NUMERAL, PAUSE, STOP, SYMBOL, Word, sentence_starts
from ..lexicon.entries import ANY_TAG, Entry
from ..lexicon.table import Key, bundled_table, by_spelling

NEPALI_NGRAMS = "nepali_ngrams"
TELUGU_KEYWORDS = "telugu_keywords"
TELUGU_NEUTRAL_LIST = "telugu_neutral_list"

LONGEST_NGRAM = 3
SCORING_TAGS = frozenset({"ADJ", "ADV", "VERB", "NOUN", ANY_TAG})
# A tie is negative in the Telugu paper. Labels follow the sign here, so the last negative word tips it.
TIE_WEIGHT = 1.5
# A clue this heavy makes the subjectivity 1.
CERTAIN = 20.0

Lookup = Mapping[Key, list[Entry]]


def _finding(start: int, end: int, score: float, entry: Entry) -> Finding:
    return Finding(start, end, score, entry.valence, OWN * entry.is_own, entry.tag, entry.gloss)


def _sentences(words: list[Word]) -> list[list[int]]:
    """The places of each sentence's words and numbers."""
    edges = [*sentence_starts(words), len(words)]
    return [[i for i in range(start, end) if words[i].kind <= NUMERAL] for start, end in pairwise(edges)]


def _survives_cleaning(word: Word) -> bool:
    is_native = word.kind in (NATIVE, NUMERAL) and not word.text.isascii() and not word.text.startswith("#")
    return is_native or word.kind in (STOP, PAUSE) or (word.kind == SYMBOL and word.text != "-")


def score_ngrams(words: list[Word], language: str, lookup: Lookup) -> list[Finding]:
    """Algorithm 1 of Piryani et al.: every scored 1-, 2- and 3-gram counts, and an adverb adds 1 to its adjective."""
    places = [i for i, word in enumerate(words) if _survives_cleaning(word)]
    readings = bundled_lexicon().read(words, language)
    singles: dict[int, Finding] = {}
    for i in places:
        tag = readings[i].tag or ANY_TAG
        senses = [entry for entry in lookup.get((words[i].norm,), ()) if entry.tag in SCORING_TAGS]
        entry = next((entry for entry in senses if entry.tag == tag), senses[0] if senses else None)
        if entry and entry.valence:
            singles[i] = _finding(i, i + 1, entry.valence, entry._replace(tag=tag) if entry.tag == ANY_TAG else entry)
    longer = []
    replaced: set[int] = set()
    pairs: set[Key] = set()
    for size in range(2, LONGEST_NGRAM + 1):
        for run in zip(*(places[offset:] for offset in range(size)), strict=False):
            key = tuple(words[i].norm for i in run)
            if [singles[i].tag if i in singles else "" for i in run] == ["ADV", "ADJ"]:
                longer.append(_stressed(run[0], singles[run[1]]))
                # The algorithm lowers the two words' counts only when it first meets the pair.
                if key not in pairs:
                    pairs.add(key)
                    replaced.update(run)
            elif (listed := lookup.get(key)) and listed[0].valence:
                longer.append(_finding(run[0], run[-1] + 1, listed[0].valence, listed[0]))
    return sorted([*(finding for i, finding in singles.items() if i not in replaced), *longer], key=Finding.row)


def _stressed(adverb: int, adjective: Finding) -> Finding:
    score = round(adjective.score + copysign(1, adjective.score), 6)
    flags, cues = adjective.flags | INTENSIFIED, ((adverb, INTENSIFIED),)
    return Finding(
        adjective.start, adjective.end, score, adjective.valence, flags, adjective.tag, adjective.gloss, cues
    )


def count_keywords(words: list[Word], language: str, lookup: Lookup) -> list[Finding]:
    """Algorithm 2 of Naidu et al.: a sentence scores its share of positive words less its share of negative ones."""
    findings = []
    for places in _sentences(words):
        found = [
            _finding(i, i + 1, sign / len(places), entry)
            for i in places
            # A word on both lists counts on both.
            for sign, entry in {
                copysign(1, e.valence): e for e in lookup.get((words[i].norm,), ()) if e.valence
            }.items()
        ]
        negatives = [place for place, finding in enumerate(found) if finding.score < 0]
        if found and 2 * len(negatives) == len(found):
            last = found[negatives[-1]]
            found[negatives[-1]] = Finding(
                last.start, last.end, TIE_WEIGHT * last.score, last.valence, last.flags, last.tag, "breaks a tie"
            )
        findings += found
    return findings


def neutral_words(entries: Sequence[Entry]) -> set[str]:
    """The norms of the single words that score 0."""
    return {key[0] for key in by_spelling([entry for entry in entries if not entry.valence]) if len(key) == 1}


def clues_by_neutral_list(words: list[Word], neutral: Container[str]) -> list[Clue]:
    """Algorithm 1 of Naidu et al.: a sentence is subjective unless it holds a word of the neutral list."""
    subjective = [places for places in _sentences(words) if not any(words[i].norm in neutral for i in places)]
    return [(i, CERTAIN) for places in subjective for i in places]


METHODS: dict[str, Callable[[list[Word], str, Lookup], list[Finding]]] = {
    NEPALI_NGRAMS: score_ngrams,
    TELUGU_KEYWORDS: count_keywords,
}


class PaperMethod:
    """One of METHODS over some entries, and behind them the bundled lists if wanted."""

    def __init__(self, name: str, entries: Sequence[Entry], bundled: bool) -> None:
        self._score = METHODS[name]
        self._table = by_spelling(entries)
        self._bundled = bundled

    def find(self, analysis: Analysis) -> list[Finding]:
        lookup = ChainMap(self._table, bundled_table(analysis.language)) if self._bundled else self._table
        return self._score(analysis.words, analysis.language, lookup)
