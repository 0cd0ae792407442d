"""What a release stored opens in every later one. Never write the files of `stored/` again: add a new format's."""

from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import DocBin
from spacy.vocab import Vocab

import spacy_indic_senti
from spacy_indic_senti.engine.hashing import bucket, hash_of, ngram_rows
from spacy_indic_senti.engine.words import Word
from spacy_indic_senti.training.release import read_table

STORED = Path(__file__).parent / "stored"
FIRST, SECOND = STORED / "format-1", STORED / "format-2"


@pytest.mark.parametrize(
    ("folder", "name"), [*((FIRST, name) for name in ("default", "classifier", "cnn", "lstm")), (SECOND, "default")]
)
def test_saved_models_give_the_answers_that_they_gave(folder, name):
    """`default` has only the rows of the bundled weights that these texts touch, to keep it small."""
    nlp = spacy.load(folder / name)
    for text, cats in srsly.read_json(folder / "cats.json")[name].items():
        assert nlp(text).cats == pytest.approx(cats, abs=1e-3)


def test_a_saved_pipeline_of_format_2_keeps_its_users_words():
    (aspect,) = spacy.load(SECOND / "default")("zipper ठसठस है")._.aspects
    assert (aspect.category, aspect.opinion.text, aspect.sentiment) == ("fastening", "ठसठस", "negative")


def test_the_packages_meta_has_its_version():
    assert (
        srsly.read_json(Path(spacy_indic_senti.__file__).with_name("meta.json"))["version"]
        == spacy_indic_senti.__version__
    )


def test_a_saved_pipeline_keeps_what_its_user_added():
    nlp = spacy.load(FIRST / "default")
    (aspect,) = nlp("zipper ठसठस है")._.aspects
    assert (aspect.category, aspect.opinion.text, aspect.sentiment) == ("fastening", "ठसठस", "negative")
    assert [(token.text, token.pos_) for token in nlp("qty.")] == [("qty.", "SYM")]


@pytest.mark.parametrize(("folder", "numbers"), [(FIRST, (-0.881937, 0.930684)), (SECOND, (-0.469671, 0.655764))])
def test_stored_docs_explain_themselves(folder, numbers):
    spacy_indic_senti.register_extensions()
    scored, unscored = DocBin().from_disk(folder / "docs.spacy").get_docs(Vocab())
    answer = scored._.sentiment, scored._.polarity, scored._.confidence, scored._.subjectivity, scored._.indic_lang
    assert answer == ("negative", *numbers, 0.986187, "hi")
    strongest = min(scored._.evidence, key=lambda item: item.score)
    assert (strongest.span.text, strongest.negated) == ("achhi", True)
    assert [(one.term.text, one.sentiment) for one in scored._.aspects] == [
        ("कैमरा", "positive"),
        ("battery", "negative"),
    ]
    assert unscored._.sentiment is None


def test_the_spellings_and_hashes_that_index_saved_weights_are_unchanged():
    rows = read_table(STORED / "spellings.tsv")
    words = [Word(row[0]) for row in rows]
    hashes = [(bucket(hash_of(word.norm, 1), 21), sum(ngram_rows(word.norm, 1, 2, 5, 21))) for word in words]
    found = [
        [word.text, word.norm, word.loose, word.key, *map(str, two)] for word, two in zip(words, hashes, strict=True)
    ]
    assert len(rows) > 1000
    assert found == rows
