"""spaCy's own commands and habits, on our components."""

import json
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.cli._util import app as spacy_app
from spacy.tokens import DocBin
from spacy.training import Example
from typer.testing import CliRunner

import spacy_indic_senti
from spacy_indic_senti.pipeline.default import COMPONENTS

ROOT = Path(__file__).parents[2]
CONFIGS = sorted((ROOT / "configs").glob("*.cfg"))
POLAR = {"खाना बहुत अच्छा है": "positive", "semma padam": "positive", "बहुत खराब": "negative", "worst app": "negative"}
MIXED = "कैमरा बहुत शानदार है लेकिन battery bilkul achhi nahi. Kal aaya"


def run_spacy(*arguments):
    result = CliRunner().invoke(spacy_app, list(map(str, arguments)))
    assert result.exit_code == 0, (result.output, result.exception)
    return result.output


def examples_of(nlp, golds, spell=str, labels=("negative", "neutral", "positive")):
    return [
        Example.from_dict(nlp.make_doc(text), {"cats": {spell(label): float(label == gold) for label in labels}})
        for text, gold in golds.items()
    ]


def short(label):
    return label[:3].upper()


@pytest.mark.parametrize("spell", [str, str.upper, str.title, short])
@pytest.mark.parametrize("labels", [("negative", "positive"), ("negative", "neutral", "positive")])
def test_four_right_of_four_is_full_marks(either, spell, labels):
    scores = either.evaluate(examples_of(either, POLAR, spell, labels))
    assert scores["sentiment_macro_f"] == pytest.approx(1)
    assert scores["cats_score"] == pytest.approx(1)


def test_a_wrong_answer_is_averaged_over_the_golds_labels(default):
    scores = default.evaluate(examples_of(default, POLAR | {"बहुत खराब": "positive"}, str.upper))
    assert (scores["cats_score"], scores["sentiment_macro_f"]) == pytest.approx([(4 / 5 + 2 / 3) / 2] * 2)


def test_gold_of_one_label_does_not_make_every_answer_right(either):
    scores = either.evaluate(examples_of(either, dict.fromkeys(POLAR, "positive")))
    assert (scores["cats_score"], scores["sentiment_macro_f"]) == pytest.approx((2 / 3, 2 / 3))


def test_a_text_without_a_gold_label_is_not_scored(either):
    assert either.evaluate(examples_of(either, POLAR | {"बहुत बढ़िया": None}))["sentiment_acc"] == 1
    assert either.evaluate(examples_of(either, {"बहुत बढ़िया": None}))["sentiment_acc"] is None


def test_anothers_cats_are_no_answer_of_the_model(default):
    examples = examples_of(default, POLAR)
    for example in examples:
        example.predicted.cats = {"sport": 1.0}
    scores = default.evaluate(examples)
    assert (scores["cats_score"], scores["sentiment_acc"]) == (0, 1)


def test_the_evaluate_command_prints_a_figure(either, tmp_path):
    either.to_disk(tmp_path / "pipeline")
    references = [example.reference for example in examples_of(spacy.blank("hi"), POLAR, str.upper)]
    DocBin(docs=references).to_disk(tmp_path / "gold.spacy")
    printed = run_spacy("evaluate", tmp_path / "pipeline", tmp_path / "gold.spacy")
    figures = [line.split()[-1] for line in printed.splitlines() if line.startswith("TEXTCAT")]
    assert set(figures) == {"100.00"}, printed


@pytest.mark.parametrize(
    ("lang", "text", "sentiment"),
    [
        ("hi", "अच्छा है।भीड़ नहीं है", "positive"),
        ("hi", "खाना बकवास😡😡", "negative"),
        ("ml", "സിനിമ കൊള്ളാം.", "positive"),
        ("ml", "സിനിമ മോശം.ടിക്കറ്റ് ഇല്ല.", "negative"),
        ("ta", "படம் அருமை.", "positive"),
        ("bn", "খাবার ভালো।ভিড় নেই", "positive"),
        ("ur", "کھانا اچھا ہے۔رش نہیں ہے", "positive"),
        ("en", "padam....semma", "positive"),
        ("xx", "phone accha hai|bheed nahi hai", "positive"),
    ],
)
@pytest.mark.parametrize("name", ["indic_lexicon", "indic_sentiment"])
def test_stock_tokens_are_read_as_ours(lang, text, sentiment, name):
    stock = spacy.blank(lang)
    ours = spacy.blank(lang, config={"nlp": {"tokenizer": {"@tokenizers": "spacy_indic_senti.Tokenizer.v1"}}})
    for nlp in (stock, ours):
        nlp.add_pipe(name)
    doc = stock(text)
    assert [token.text for token in doc] == [token.text for token in spacy.blank(lang)(text)]
    assert doc._.polarity == ours(text)._.polarity
    assert doc._.polarity > 0 if sentiment == "positive" else doc._.polarity < 0


@pytest.mark.parametrize("names", [["indic_lexicon"], ["indic_sentiment"], COMPONENTS], ids=len)
@pytest.mark.parametrize(("origin", "host"), [("ne", "xx"), (None, "hi"), ("as", "bn")])
def test_a_sourced_component_answers_the_same_after_saving(names, origin, host, tmp_path):
    source = spacy_indic_senti.load(origin, words={"jhingalala": -0.8})
    nlp = spacy.blank(host)
    for name in names:
        nlp.add_pipe(name, source=source)
    texts = ["राम्रो छैन", "padam nalla illa", "ramro chaina", "ভাল নহয়", "jhingalala", MIXED]
    before = [spacy_indic_senti.to_dict(doc) for doc in nlp.pipe(texts)]
    nlp.to_disk(tmp_path)
    assert [spacy_indic_senti.to_dict(doc) for doc in spacy.load(tmp_path).pipe(texts)] == before


def merge_the_start(retokenizer, doc):
    retokenizer.merge(doc[:2])


def split_the_first(retokenizer, doc):
    retokenizer.split(doc[0], [doc[0].text[:2], doc[0].text[2:]], heads=[(doc[0], 1), doc[0]])


def merge_and_split(retokenizer, doc):
    """The number of tokens stays the same."""
    merge_the_start(retokenizer, doc)
    retokenizer.split(doc[-2], [doc[-2].text[:1], doc[-2].text[1:]], heads=[(doc[-2], 1), doc[-2]])


@pytest.mark.parametrize("change", [merge_the_start, split_the_first, merge_and_split])
def test_retokenising_moves_no_evidence(either, change):
    doc = either("Kal shaam कैमरा बहुत शानदार है लेकिन battery bilkul achhi nahi. Phir aaya")

    def seen():
        answer = spacy_indic_senti.to_dict(doc)
        inside = range(doc.text.index("कैमरा"), doc.text.index("Phir"))
        evidence = [item for item in answer["evidence"] if item["span"]["start"] in inside]
        return answer["polarity"], evidence, answer["aspects"], [t._.polarity for t in doc if t.idx in inside]

    before = seen()
    with doc.retokenize() as retokenizer:
        change(retokenizer, doc)
    assert seen() == before
    doc = either(doc)
    assert seen() == before


def test_a_merged_token_holds_the_evidence_of_its_words(rules):
    doc = rules("फोन कल आया और बैटरी खराब है")
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[4:6])
    assert [item.span.text for item in doc._.evidence] == ["बैटरी खराब"]
    assert [token.text for token in doc if token._.polarity] == ["बैटरी खराब"]


def test_spacy_info_describes_the_default_pipeline(default):
    assert spacy_indic_senti.__version__ in run_spacy("info", "spacy_indic_senti")
    meta = spacy.info("spacy_indic_senti", silent=True)
    assert (meta["lang"], meta["pipeline"]) == (default.lang, default.pipe_names)


@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: path.stem)
def test_spacy_debug_config_accepts_ours(config):
    if "transformer" in config.stem:
        pytest.importorskip("spacy_transformers")
    assert "Config is valid" in run_spacy("debug", "config", config)


def test_spacy_debug_config_accepts_a_saved_pipelines(default, tmp_path):
    default.config.to_disk(tmp_path / "config.cfg")
    paths = ("--paths.train", "train.spacy", "--paths.dev", "dev.spacy")
    assert "Config is valid" in run_spacy("debug", "config", tmp_path / "config.cfg", *paths)


def test_an_added_label_is_learned_and_saved(tmp_path):
    nlp = spacy_indic_senti.load()
    model = nlp.get_pipe("indic_sentiment")
    assert (model.add_label("spam"), model.add_label("spam"), model.add_label("positive")) == (1, 0, 0)
    assert nlp("बहुत खराब")._.sentiment == "negative"
    golds = POLAR | {"click this link subscribe channel": "spam"}
    optimizer = nlp.resume_training()
    optimizer.learn_rate = 0.4
    for _ in range(15):
        nlp.update(examples_of(nlp, golds, labels=model.labels), sgd=optimizer)
    nlp.to_disk(tmp_path)
    assert [max(doc.cats, key=doc.cats.get) for doc in spacy.load(tmp_path).pipe(golds)] == list(golds.values())


@pytest.mark.parametrize("through_nlp", [True, False])
def test_an_update_without_an_optimizer_only_gathers_gradients(through_nlp):
    nlp = spacy_indic_senti.load()
    model = nlp.get_pipe("indic_sentiment")
    before = model.weights.table.copy()
    losses = (nlp if through_nlp else model).update(examples_of(nlp, {"बहुत खराब": "positive"}), sgd=False)
    assert losses["indic_sentiment"] > 0
    assert np.array_equal(model.weights.table, before)
    model.finish_update(nlp.create_optimizer())
    assert not np.array_equal(model.weights.table, before)


def test_the_whole_answer_is_plain_json(either):
    doc = either(MIXED)
    answer = spacy_indic_senti.to_dict(doc)
    assert json.loads(json.dumps(answer, allow_nan=False)) == answer
    for name in ("sentiment", "polarity", "confidence", "magnitude", "subjectivity", "is_subjective"):
        assert answer[name] == doc._.get(name)
    assert (answer["text"], answer["language"], answer["cats"]) == (MIXED, "hi", doc.cats)
    assert [item["score"] for item in answer["evidence"]] == [item.score for item in doc._.evidence]
    (negated,) = (item for item in answer["evidence"] if item["negated"])
    assert MIXED[negated["span"]["start"] : negated["span"]["end"]] == negated["span"]["text"] == "achhi"
    assert ("nahi", "negator") in [(cue["span"]["text"], cue["role"]) for cue in negated["cues"]]
    aspects = [(item["term"]["text"], item["sentiment"], item["negated"]) for item in answer["aspects"]]
    assert aspects == [("कैमरा", "positive", False), ("battery", "negative", True)]


@pytest.mark.parametrize(("text", "sentiment"), [("", "neutral"), ("ดีมาก", None), ("😍", "positive")])
def test_any_text_gives_the_same_keys(either, text, sentiment):
    answer = json.loads(json.dumps(spacy_indic_senti.to_dict(either(text)), allow_nan=False))
    assert (list(answer), answer["sentiment"]) == (list(spacy_indic_senti.to_dict(either(MIXED))), sentiment)


def test_what_no_component_gave_is_none(default):
    answer = spacy_indic_senti.to_dict(default.make_doc("अच्छा"))
    assert {name: value for name, value in answer.items() if value is not None} == {"text": "अच्छा", "cats": {}}
    with pytest.raises(TypeError, match=r"to_dict\(nlp\(text\)\)"):
        spacy_indic_senti.to_dict("अच्छा")


def test_a_prefix_changes_no_key(default):
    prefixed = spacy_indic_senti.load(prefix="indic_")
    assert spacy_indic_senti.to_dict(prefixed(MIXED)) == spacy_indic_senti.to_dict(default(MIXED))


@pytest.mark.parametrize("is_first", [True, False])
def test_the_rules_never_hide_a_classifiers_figure(is_first):
    nlp = spacy.blank("xx")
    nlp.add_pipe("indic_classifier")
    nlp.add_pipe("indic_lexicon", first=is_first or None)
    upside_down = {text: {"positive": "negative", "negative": "positive"}[gold] for text, gold in POLAR.items()}
    rows = {f"{text} {ending}": gold for text, gold in upside_down.items() for ending in "12345"}
    examples = examples_of(nlp, rows, labels=("negative", "positive"))
    nlp.initialize(lambda: examples)
    scores = nlp.evaluate(examples)
    assert (scores["cats_score"], scores["sentiment_macro_f"]) == pytest.approx((1, 0))


def test_serving_in_memory_zones_keeps_no_words(default):
    def serve(text):
        with default.memory_zone():
            return spacy_indic_senti.to_dict(default(text))

    texts = [f"zq{'x' * number}k battery achhi nahi" for number in range(50)]
    serve(MIXED)
    before = len(list(default.vocab)), len(default.vocab.strings)
    answers = [serve(text) for text in texts * 2]
    assert (len(list(default.vocab)), len(default.vocab.strings)) == before
    assert answers == [spacy_indic_senti.to_dict(default(text)) for text in texts * 2]
