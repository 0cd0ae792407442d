from collections import Counter

import pytest
from spacy.parts_of_speech import IDS

from spacy_indic_senti.engine import roles
from spacy_indic_senti.engine.engine import Engine
from spacy_indic_senti.engine.reader import bundled_lexicon
from spacy_indic_senti.engine.signals import find_signals
from spacy_indic_senti.engine.spelling import norm
from spacy_indic_senti.engine.splitter import splitter_for
from spacy_indic_senti.lang import READABLE, read_abbreviations, read_list, spellings
from spacy_indic_senti.lexicon.entries import bundled_entries

pytestmark = pytest.mark.parametrize("code", READABLE)


def signals_of(texts, code):
    """The signals of each listed spelling, typed as a text with the first of any choices."""
    engine = Engine(splitter_for(code))
    for text in texts:
        words = engine.analyse(" ".join(chunk.split("|")[0] or chunk for chunk in text.split())).words
        yield find_signals(words, bundled_lexicon().read(words, code))


def entries_of(code):
    return bundled_entries(code) + (bundled_entries(code, "emoji") if code == "en" else [])


@pytest.mark.parametrize("name", ["opinions", "words", "cues", "affixes", "endings", "aspects", "names", "amounts"])
def test_lists_are_sorted_and_not_doubled(code, name):
    rows = read_list(code, name)
    lines = ["\t".join(row).rstrip("\t") for row in rows]
    assert lines == sorted(lines)
    keys = Counter(tuple(row[:3]) if name == "affixes" else row[0] for row in rows)
    assert [key for key, count in keys.items() if count > 1] == []


def test_cells_are_valid(code):
    entries = entries_of(code)
    assert len(entries) >= 1500
    assert [
        e for e in entries if not (e.tag in IDS and e.gloss and abs(e.valence) <= 1 and abs(e.negated or 0) <= 1)
    ] == []
    assert {row[1] for name in ("words", "endings") for row in read_list(code, name)} <= set(IDS)
    assert {row[1] for row in read_list(code, "cues")} <= roles.CUE_ROLES
    assert {row[1] for row in read_list(code, "amounts")} == set(roles.AMOUNTS)


def test_every_entry_can_match(code):
    """An entry matches if its lemma is read as an opinion of the same sign."""
    entries = entries_of(code)
    found = signals_of([entry.lemma for entry in entries], code)
    unmatched = [
        entry.lemma
        for entry, signals in zip(entries, found, strict=True)
        if not any(
            signal.entry and (signal.entry == entry or signal.entry.valence * entry.valence > 0) for signal in signals
        )
    ]
    assert unmatched == []


def test_no_plain_word_is_read_as_an_opinion(code):
    plain = [
        form
        for row in read_list(code, "words")
        for form in spellings(row[0], row[-1])
        if form.isalpha() or " " not in form
    ]
    plain = [form for form in plain if "-" not in form]
    found = signals_of(plain, code)
    assert [
        form for form, signals in zip(plain, found, strict=True) if any(m.entry and m.entry.valence for m in signals)
    ] == []


def test_no_abbreviation_hides_a_word_that_ends_sentences(code):
    closing = {
        norm(form)
        for other in READABLE
        for row in read_list(other, "cues")
        if row[1] in roles.NEGATORS
        for form in spellings(row[0], row[-1])
    }
    closing |= {norm(entry.lemma) for other in READABLE for entry in bundled_entries(other)}
    closing |= {norm(row[0]) for other in READABLE for row in read_list(other, "words") if row[1] == "AUX"}
    assert [item for item in read_abbreviations(code) if norm(item[:-1]) in closing] == []
