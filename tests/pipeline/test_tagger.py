import subprocess
import sys

import pytest
import spacy
from spacy.parts_of_speech import IDS
from spacy.tokens import Doc
from spacy.training import Example

from spacy_indic_senti.engine.tagging import BITS
from spacy_indic_senti.lang import READABLE, read_list

# The word after the * is the one that is checked. Most come in pairs: one word, and two tags.
CASES = [
    ("hi", "वह घर *गया", "VERB"),
    ("hi", "फोन टूट *गया", "AUX"),
    ("hi", "उसने किताब *दी", "VERB"),
    ("hi", "उसने किताब भेज *दी", "AUX"),
    ("hi", "राम *की किताब", "ADP"),
    ("hi", "उसने मदद *की ।", "VERB"),
    ("hi", "मेज *पर किताब है", "ADP"),
    ("hi", "फोन अच्छा है *पर महंगा है", "CCONJ"),
    ("hi", "घर के *बाहर", "ADP"),
    ("hi", "वह *बाहर है", "ADV"),
    ("hi", "*यह किताब अच्छी है", "DET"),
    ("hi", "*यह अच्छा है", "PRON"),
    ("hi", "देश का *विकास हुआ", "NOUN"),
    ("hi", "*विकास शर्मा आए", "PROPN"),
    ("hi", "श्री *टुंगलो ने कहा", "PROPN"),
    ("hi", "एक *टुंगलो खरीदा", "NOUN"),
    ("hi", "wo ghar *gaya", "VERB"),
    ("hi", "phone toot *gaya", "AUX"),
    ("ur", "وہ گھر *گیا", "VERB"),
    ("ur", "فون ٹوٹ *گیا", "AUX"),
    ("pa", "ਉਹ ਘਰ *ਗਿਆ", "VERB"),
    ("pa", "ਫੋਨ ਟੁੱਟ *ਗਿਆ", "AUX"),
    ("gu", "*તે ઘર મોટું છે", "DET"),
    ("gu", "*તે આવ્યો", "PRON"),
    ("mr", "*तो मुलगा घरी आला", "DET"),
    ("mr", "*तो आला", "PRON"),
    ("mr", "ती घरी *होती", "AUX"),
    ("ne", "*यो किताब राम्रो छ", "DET"),
    ("ne", "*यो हो", "PRON"),
    ("as", "*এই কিতাপ ভাল", "DET"),
    ("as", "মই পঢ়িব *পাৰোঁ", "AUX"),
    ("as", "সি *দৌৰিছিল", "VERB"),
    ("bn", "মন্ত্রী *টুংগলো এলেন", "PROPN"),
    ("or", "ମନ୍ତ୍ରୀ *ଟୁଙ୍ଗଲୋ ଆସିଲେ", "PROPN"),
    ("te", "డబ్బు *ఉంది", "VERB"),
    ("te", "అతడు చేసి *ఉన్నాడు", "AUX"),
    ("kn", "ಮನೆಯ *ಹೊರಗೆ", "ADP"),
    ("kn", "*ಹೊರಗೆ ಹೋಗಿ", "ADV"),
    ("ml", "മന്ത്രി *ടുംഗലോ വന്നു", "PROPN"),
    ("ta", "அவன் *படித்தான்", "VERB"),
    ("en", "I went *to Delhi", "ADP"),
    ("en", "I want *to go", "PART"),
    ("en", "the *order came", "NOUN"),
    ("en", "we *order food", "VERB"),
]


def tagging(code):
    nlp = spacy.blank("xx")
    nlp.add_pipe("indic_language", config={"lang": code})
    nlp.add_pipe("indic_tagger")
    return nlp


def tags_of(nlp, text):
    return [token.pos_ for token in nlp(Doc(nlp.vocab, text.split(" ")))]


@pytest.mark.parametrize(("code", "text", "tag"), CASES)
def test_neighbours_choose_the_tag(code, text, tag):
    place = text[: text.index("*")].count(" ")
    assert tags_of(tagging(code), text.replace("*", ""))[place] == tag


def test_rules_look_past_spaces_and_not_past_the_end_of_a_sentence():
    nlp = tagging("hi")
    assert tags_of(nlp, "टूट \t गया") == ["VERB", "SPACE", "AUX"]
    assert tags_of(nlp, "टूट । गया")[-1] == "VERB"
    assert tags_of(nlp, "यह \t किताब")[0] == "DET"
    assert tags_of(nlp, "यह । किताब")[0] == "PRON"


def test_a_learned_tag_wins_over_the_rules_and_over_what_was_cached():
    nlp = tagging("hi")
    assert tags_of(nlp, "टूट गया") == ["VERB", "AUX"]
    reference = Doc(nlp.vocab, ["गया"], pos=["PROPN"])
    nlp.initialize(lambda: [Example(Doc(nlp.vocab, ["गया"]), reference)])
    assert tags_of(nlp, "टूट गया")[1] == "PROPN"


def test_any_text_gets_a_tag_on_every_token(rules):
    texts = ["", "très bien 😀 http://a.in ১২", "これは", "مرحبا بكم", "ठीक ok ಸರಿ சரி ٹھیک", "- -- + ा ्", "a" * 500]
    assert [token.text for doc in rules.pipe(texts) for token in doc if not token.pos] == []


def test_a_language_is_read_only_when_its_first_text_comes():
    program = (
        "import spacy_indic_senti; from spacy_indic_senti.engine.tagging import tag_lists_of as lists;"
        "nlp = spacy_indic_senti.load(model=False); print(lists.cache_info().currsize);"
        "nlp('படம் நன்றாக இருந்தது'); print(lists.cache_info().currsize)"
    )
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", program], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["0", "1"]


@pytest.mark.parametrize("code", READABLE)
def test_the_lists_are_well_formed(code):
    rows = read_list(code, "tags")
    assert rows == sorted(rows)
    assert len({word for word, _ in rows}) == len(rows)
    assert [row for row in rows if not set(row[1].split()) <= set(BITS) or row[1].split()[0] not in IDS] == []
    for word, tag, *neighbours, why in read_list(code, "tags_rules"):
        labels = {label.removeprefix("!") for cell in (word, *neighbours) for label in cell.split()}
        assert labels <= set(BITS) and tag in IDS and any(neighbours) and why, (word, tag)


def test_labels_fit_the_compiled_engine():
    assert max(BITS.values()) < 2**64
