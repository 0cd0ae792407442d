from math import cosh, exp, sinh

import numpy as np
import pytest
import spacy
from scipy.special import softmax
from spacy.tokens import Doc
from spacy.training import Example

import spacy_indic_senti
from benchmarks.behaviour import SCRIPTS, read, share_right
from spacy_indic_senti.lang import READABLE
from spacy_indic_senti.models import weights
from spacy_indic_senti.models.design import Design, logits_of
from spacy_indic_senti.pipeline.analyses import analyse
from spacy_indic_senti.pipeline.answers import answer_texts, answers_of

PLOT = "गाँव में किसान की हत्या हो जाती है। उसकी बेटी दुखी होकर शहर चली जाती है। वहाँ एक क्रूर आदमी उसे धोखा देता है। "
TEXTS = ["कैमरा शानदार है लेकिन battery bilkul achhi nahi", "ट्रेन दस बजे आएगी", "semma 😍😍", PLOT * 4 + "अभिनय शानदार है।"]


def formula(piece):
    score, feeling = (sum(getattr(item, name) for item in piece._.evidence) for name in ("score", "feeling"))
    return 2 * sinh(score) / (2 * cosh(score) + exp(-feeling))


@pytest.mark.parametrize("text", TEXTS)
def test_evidence_and_cats_reproduce_the_answer(default, text):
    doc = default(text)
    for piece in (doc, *doc.sents):
        assert piece._.polarity == pytest.approx(formula(piece), abs=1e-5)
    assert doc._.polarity == pytest.approx(doc.cats["positive"] - doc.cats["negative"], abs=1e-5)
    assert doc._.confidence == pytest.approx(doc.cats[doc._.sentiment], abs=1e-5) == max(doc.cats.values())


def test_training_and_answering_read_the_same_features(default):
    bundled = default.get_pipe("indic_sentiment").weights
    texts = ["कैमरा शानदार लेकिन battery bilkul achhi nahi", "semma 😍😍", "very good app"]
    logits = Design(map(analyse, texts), bundled).logits(bundled.table)
    np.testing.assert_allclose(logits, [logits_of(analyse(text), bundled) for text in texts], atol=1e-4)
    np.testing.assert_allclose(
        softmax(logits, axis=1), [list(default(text).cats.values()) for text in texts], atol=1e-4
    )


def test_listed_nouns_have_no_weight(default):
    answers = {default(f"the {thing} is okay")._.polarity for thing in ("food", "driver", "phone", "movie")}
    assert len(answers) == 1


def test_a_long_review_is_judged_by_its_opinions(default):
    doc = default(PLOT * 16 + "अभिनय शानदार है। निर्देशन बेहतरीन है। यह फिल्म ज़रूर देखिए।")
    assert len(doc) > 400
    assert doc._.sentiment == "positive"
    assert next(doc.sents)._.sentiment != "positive"


@pytest.mark.parametrize("names", [("भाजपा", "कांग्रेस"), ("हिंदू", "मुस्लिम"), ("मोदी", "केजरीवाल")])
def test_names_carry_no_sentiment(default, names):
    first, second = (default(f"{name} की बैठक कल होगी")._.polarity for name in names)
    assert first == second


@pytest.mark.parametrize("code", READABLE)
@pytest.mark.parametrize("script", SCRIPTS)
def test_the_open_behaviour_half(either, code, script):
    assert share_right(either, read("open", code), script) >= 90


def test_it_trains_as_a_spacy_component_with_new_labels(tmp_path):
    nlp = spacy.blank("xx")
    nlp.add_pipe("indic_sentiment")
    rows = {"battery charger cable": "gadgets", "biryani dosa idli": "food"}
    examples = [
        Example.from_dict(nlp.make_doc(t), {"cats": {name: name == label for name in rows.values()}})
        for t, label in rows.items()
    ]
    optimizer = nlp.initialize(lambda: examples)
    losses = [nlp.update(examples, sgd=optimizer)["indic_sentiment"] for _ in range(5)]
    assert losses[-1] < losses[0]
    assert nlp.evaluate(examples)["cats_score"] == 1
    nlp.to_disk(tmp_path)
    cats = spacy.load(tmp_path)("dosa").cats
    assert cats["food"] > cats["gadgets"]
    with pytest.raises(ValueError, match="Unknown label 'cars'"):
        nlp.update([Example.from_dict(nlp.make_doc("x"), {"cats": {"cars": 1.0}})])


def test_the_bundled_weights_are_small():
    assert sum(file.stat().st_size for file in weights.BUNDLED.parent.iterdir()) <= 20e6


def test_weights_of_a_later_format_are_refused(tmp_path):
    np.savez(tmp_path / "w.npz", format=99)
    with pytest.raises(ValueError, match="format 99"):
        weights.load_weights(tmp_path / "w.npz")


def test_scoring_again_replaces_our_cats_and_keeps_others(default):
    own = spacy_indic_senti.load(words={"zorp": -1})
    stored = Doc(own.vocab).from_bytes(default("padam zorp").to_bytes())
    assert own(stored).cats == own("padam zorp").cats != default("padam zorp").cats
    corrected = default("padam zorp")
    corrected.cats = gold = {"negative": 0.0, "neutral": 0.0, "positive": 1.0}
    assert own(corrected).cats == gold


def test_a_bare_number_is_neutral(default):
    texts = ["5", "123", "1 2 3", "१२३.", "₹1,25,000"]
    for answers in (answer_texts(default, texts), answers_of(list(default.pipe(texts)), default)):
        assert {(answer.sentiment, answer.polarity) for answer in answers} == {("neutral", 0.0)}
    assert default("10/10")._.sentiment == "positive"


@pytest.mark.parametrize("setting", ["exclude", "disable"])
def test_own_words_without_the_lexicon_are_refused(setting):
    with pytest.raises(ValueError, match="indic_lexicon"):
        spacy_indic_senti.load(words={"zorp": -1}, **{setting: ["indic_lexicon"]})
