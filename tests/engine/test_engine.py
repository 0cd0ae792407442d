import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_indic_senti
from spacy_indic_senti.engine.engine import Engine
from spacy_indic_senti.engine.model import answer
from spacy_indic_senti.engine.splitter import splitter_for
from spacy_indic_senti.engine.tally import Tally
from spacy_indic_senti.models.weights import BUNDLED, load_weights
from spacy_indic_senti.pipeline.analyses import analyse
from spacy_indic_senti.pipeline.answers import answer_texts
from spacy_indic_senti.training.release import read_table

SUITE = Path(__file__).parents[1] / "behaviour" / "open"
TEXTS = [text for path in sorted(SUITE.glob("??.tsv")) for row in read_table(path)[::8] for text in row[2:]]
PIECES = [
    "nahi",
    "अच्छा",
    "but",
    "bahut",
    "اچھا",
    "நல்ல",
    "&#39;",
    "<b>",
    "#",
    "*",
    "??",
    "।",
    " ",
    "\n",
    "😡",
    "\u200d",
    "्",
]
ANY_TEXT = st.lists(
    st.sampled_from(PIECES) | st.text(max_size=4) | st.characters(min_codepoint=0x600, max_codepoint=0xD7F)
)


def test_the_cache_is_bounded_and_forgetting_changes_no_word():
    small, large = Engine(splitter_for("xx"), limit=20), Engine(splitter_for("xx"))
    for text in TEXTS:
        assert [word.norm for word in small.analyse(text).words] == [word.norm for word in large.analyse(text).words]
    assert len(small) <= 40 < len(large)


def test_a_full_cache_keeps_the_words_that_come_again():
    engine = Engine(splitter_for("xx"), limit=20)
    common, rare = engine.analyse("accha zorp").words
    for text in TEXTS[:100]:
        for word in text.split():
            engine.analyse(f"accha {word}")
    assert [new is old for new, old in zip(engine.analyse("accha zorp").words, (common, rare), strict=True)] == [
        True,
        False,
    ]


def test_eight_threads_give_the_answers_of_one(default):
    expected = [spacy_indic_senti.to_dict(doc) for doc in default.pipe(TEXTS)]
    nlp, interval = spacy_indic_senti.load(), sys.getswitchinterval()
    nlp.tokenizer.engine.limit = 200  # so that threads also meet while the caches start again
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(lambda text: spacy_indic_senti.to_dict(nlp(text)), TEXTS)) == expected
    finally:
        sys.setswitchinterval(interval)


@given(ANY_TEXT.map("".join))
def test_any_text_gets_one_answer_with_or_without_a_doc(default, text):
    doc = default(text)
    (direct,) = answer_texts(default, [text])
    assert doc.text == text
    assert (doc._.sentiment, doc._.polarity) == (direct.sentiment, direct.polarity)
    assert doc._.polarity is None or -1 <= doc._.polarity <= 1
    spacy_indic_senti.to_dict(doc)


@settings(max_examples=25)
@given(st.data())
def test_damaged_weights_never_load_as_other_weights(data):
    saved = bytearray(BUNDLED.read_bytes())
    place = data.draw(
        st.integers(0, 400) | st.integers(len(saved) - 400, len(saved) - 1) | st.integers(0, len(saved) - 1)
    )
    saved[place : place + data.draw(st.sampled_from([1, 50, len(saved)]))] = data.draw(st.binary(max_size=4))
    weights = None
    with suppress(Exception):
        weights, _ = load_weights(BytesIO(saved))
    if weights is not None:
        assert np.array_equal(weights.table, load_weights(BUNDLED)[0].table)


@given(st.integers(0, 5000))
@settings(max_examples=10)
def test_a_short_table_is_an_error_and_is_never_read_past_its_end(size):
    tally = Tally(load_weights(BUNDLED)[0].features(), np.zeros(size + 1, dtype=np.float32).data)
    with pytest.raises(IndexError):
        answer(analyse("phone accha nahi hai"), tally, False, True)
