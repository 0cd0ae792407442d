import configparser
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span, Token
from spacy.tokens.underscore import Underscore
from spacy.training import Example

import spacy_indic_senti
from spacy_indic_senti.pipeline.answers import answer_texts, answers_of
from spacy_indic_senti.pipeline.default import COMPONENTS
from spacy_indic_senti.training.release import read_sentences

ROOT = Path(__file__).parents[2]
TEXTS = ["अच्छा", "bekaar", "", "ดีมาก", "कैमरा शानदार है लेकिन battery bilkul achhi nahi. Kal aaya"]


def everything(doc):
    return (
        (doc._.indic_lang, doc._.sentiment, doc._.polarity, doc._.confidence, doc._.magnitude, doc._.subjectivity),
        [(item.span.start_char, item.span.text, item.score, item.reason, len(item.cues)) for item in doc._.evidence],
        [(aspect.term.text, aspect.polarity, aspect.negated) for aspect in doc._.aspects],
        [sentence._.polarity for sentence in doc.sents],
        [token._.polarity for token in doc],
    )


def run_python(code, **environment):
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, env={**os.environ, **environment}, cwd="/"
    )
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout.decode()


@pytest.fixture(scope="module")
def varied():
    sentences = [text for rows in read_sentences(ROOT / "assets" / "sentences").values() for text, _ in rows[::25]]
    return [*TEXTS, " ", "😍", "!!!", "ดี 😡", *sentences, ". ".join(sentences[:30])]


def test_every_registered_name_is_an_entry_point_that_loads():
    declared = [point for point in distribution("spacy_indic_senti").entry_points if point.group.startswith("spacy_")]
    assert all(callable(point.load()) for point in declared)
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", encoding="utf-8")
    listed = " ".join(setup["options.entry_points"].values())
    registries = ("architectures", "tokenizers", "scorers", "readers", "misc", "batchers", "callbacks")
    names = [name for registry in registries for name in getattr(spacy.registry, registry).get_all()]
    ours = [name for name in names if name.startswith("spacy_indic_senti.")]
    assert "spacy_indic_senti.Tokenizer.v1" in ours
    assert [name for name in (*ours, *COMPONENTS) if f"{name} =" not in listed] == []


def test_loading_needs_no_import_no_heavy_library_and_no_utf8_locale():
    code = """
import asyncio, sys, spacy
from spacy.tokens import Doc
spacy.blank("en")
assert not Doc.has_extension("polarity")
before = set(sys.modules)
async def main():
    return spacy.load("spacy_indic_senti")("\\u0905\\u091a\\u094d\\u091b\\u093e")._.sentiment
print(asyncio.run(main()), sorted({"sklearn", "torch", "pandas", "dask", "scipy"} & (set(sys.modules) - before)))
"""
    assert run_python(code, LC_ALL="C", PYTHONCOERCECLOCALE="0", PYTHONUTF8="0").strip() == "positive []"


@pytest.mark.parametrize("name", COMPONENTS)
@pytest.mark.parametrize("lang", ["hi", "en", "xx"])
def test_each_component_works_alone_twice_and_has_a_scorer(name, lang):
    for _ in range(2):
        nlp = spacy.blank(lang)
        component = nlp.add_pipe(name)
        assert nlp.get_pipe_meta(name).assigns
        docs = list(nlp.pipe(TEXTS))
        assert [doc.text for doc in docs] == TEXTS
    assert isinstance(component.score([Example(doc, doc.copy()) for doc in docs]), dict)


@pytest.mark.parametrize("name", ["indic_lexicon", "indic_sentiment"])
def test_stock_tokens_are_read(name):
    nlp = spacy.blank("hi")
    nlp.add_pipe(name)
    assert [doc._.sentiment for doc in nlp.pipe(["खाना अच्छा.", "फोन अच्छा नहीं है।", "Bekaar"])] == [
        "positive",
        "negative",
        "negative",
    ]


@pytest.mark.parametrize("method", sorted({"fork", "spawn"}.intersection(multiprocessing.get_all_start_methods())))
def test_workers_give_the_same_values(default, method, monkeypatch):
    monkeypatch.setattr(spacy.language, "mp", multiprocessing.get_context(method))
    assert list(map(everything, list(default.pipe(TEXTS, n_process=2, batch_size=2)))) == list(
        map(everything, default.pipe(TEXTS))
    )


def test_docs_survive_storing(either):
    docs = list(either.pipe(TEXTS))
    stored = DocBin().from_bytes(DocBin(docs=docs, store_user_data=True).to_bytes())
    stored.store_user_data = True
    vocab = spacy.blank("xx").vocab
    assert list(map(everything, stored.get_docs(vocab))) == list(map(everything, docs))
    assert [everything(Doc(vocab).from_bytes(doc.to_bytes())) for doc in docs] == list(map(everything, docs))


def test_an_unscored_doc_is_not_neutral(default):
    doc = default.make_doc("अच्छा")
    assert (doc._.sentiment, doc._.polarity, doc[:]._.sentiment, doc[0]._.polarity, doc._.evidence) == (None,) * 5
    assert default("अच्छा है। खराब है।")[3:].as_doc(copy_user_data=True)._.polarity is None


def test_merging_tokens_moves_nothing(either):
    doc = either("नया फोन कल आया। बैटरी खराब है।")

    def seen():
        return doc._.polarity, doc[-4:]._.polarity, min(doc._.evidence, key=lambda item: item.score).span.text

    before = seen()
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:3])
    assert seen() == before


def test_others_annotation_is_left_alone(default):
    doc = Doc(
        default.vocab, ["फोन", "राम्रो", "छ", "।", "हो"], pos=["X", "", "", "", ""], sent_starts=[1, -1, 1, -1, -1]
    )
    doc.cats = {"gadgets": 1.0}
    doc._.indic_lang = "ne"
    doc = default(doc)
    assert [token.pos_ for token in doc[:2]] == ["X", "ADJ"]
    assert [sentence.start for sentence in doc.sents] == [0, 2]
    assert (doc.cats, doc._.indic_lang, doc._.sentiment) == ({"gadgets": 1.0}, "ne", "positive")


def test_a_taken_name_is_an_error_that_names_the_setting(monkeypatch):
    for table in ("doc_extensions", "span_extensions", "token_extensions"):
        monkeypatch.setattr(Underscore, table, {})
    Doc.set_extension("polarity", default="theirs")
    with pytest.raises(ValueError, match=r"Doc\._\.polarity.*prefix"):
        spacy.blank("hi").add_pipe("indic_lexicon")
    assert not Token.has_extension("polarity")
    doc = spacy_indic_senti.load(prefix="indic_")("अच्छा")
    assert (doc._.polarity, doc._.indic_sentiment, doc._.indic_lang) == ("theirs", "positive", "hi")
    assert not Span.has_extension("polarity")


def test_settings_survive_saving(tmp_path):
    config = {"components": {"indic_lexicon": {"neutral_threshold": 0.9}}}
    spacy.load("spacy_indic_senti", exclude=["indic_sentiment"], config=config).to_disk(tmp_path)
    doc = spacy.load(tmp_path)("अच्छा")
    assert (doc._.sentiment, doc._.polarity > 0) == ("neutral", True)


def test_the_tagger_learns_from_conllu_and_keeps_it(tmp_path):
    rows = [("1", "अच्छा", "INTJ"), ("2", "फोन", "PROPN")]
    (tmp_path / "a.conllu").write_text(
        "".join(f"{n}\t{w}\t_\t{t}" + "\t_" * 6 + "\n" for n, w, t in rows), encoding="utf-8"
    )
    nlp = spacy.blank("hi")
    tagger = nlp.add_pipe("indic_tagger")
    assert [token.pos_ for token in nlp("अच्छा फोन है")] == ["ADJ", "NOUN", "AUX"]
    tagger.initialize(conllu=tmp_path / "a.conllu")
    nlp.to_disk(tmp_path / "saved")
    assert [token.pos_ for token in spacy.load(tmp_path / "saved")("अच्छा फोन है")] == ["INTJ", "PROPN", "AUX"]
    (tmp_path / "a.conllu").write_text("# text\n1 अच्छा ADJ\n", encoding="utf-8")
    with pytest.raises(ValueError, match="line 2"):
        tagger.initialize(conllu=tmp_path / "a.conllu")


def test_a_treebank_may_hold_the_odd_tag_of_its_own_but_not_another_tag_set(tmp_path):
    def learn(rows):
        lines = (f"1\t{word}\t_\t{tag}" + "\t_" * 6 + "\n" for word, tag in rows)
        (tmp_path / "a.conllu").write_text("".join(lines), encoding="utf-8")
        tagger = spacy.blank("mr").add_pipe("indic_tagger")
        tagger.initialize(conllu=tmp_path / "a.conllu")
        return tagger.dictionary.words

    assert learn([("घर", "NOUN")] * 20 + [("पुढे", "NST")]) == {"घर": "NOUN"}
    with pytest.raises(ValueError, match="UPOS tags, and not 'NN'"):
        learn([("घर", "NN"), ("घर", "NN"), (".", "SYM")])


def test_spacy_evaluate_scores_the_rules(rules):
    golds = {"अच्छा": "positive", "खराब": "negative", "ट्रेन": "neutral", "बेकार": "positive"}
    examples = [Example.from_dict(rules.make_doc(text), {"cats": {label: 1.0}}) for text, label in golds.items()]
    assert rules.evaluate(examples)["sentiment_acc"] == 0.75


def test_answers_without_docs_and_in_any_batch_are_the_same(either, varied):
    through_docs = answers_of(list(either.pipe(varied)), either)
    assert answer_texts(either, varied) == through_docs
    assert [answer_texts(either, [text])[0] for text in varied[:60]] == through_docs[:60]


def test_eight_threads_give_one_threads_answers(default, varied):
    expected = [everything(doc) for doc in default.pipe(varied[:300])]
    nlp = spacy.load("spacy_indic_senti")
    nlp.tokenizer.engine.limit = 200  # so that the cache starts again under the threads' feet
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(lambda text: everything(nlp(text)), varied[:300])) == expected
    finally:
        sys.setswitchinterval(interval)
