from math import tanh

import pytest
import spacy

import spacy_indic_senti
from spacy_indic_senti.lang import LANGUAGES

POSITIVE = [
    *("khana accha hai", "kaam accha hai", "bahut accha"),
    *("खाना अच्छा था.", "படம் அருமை.", "సినిమా బాగుంది.", "ಚೆನ್ನಾಗಿದೆ", "राम्रो छ", "കൊള്ളാം", "খুব ভালো", "खूप छान"),
    *("paisa vasool", "vera level", "cinema chala bagundi", "semma👌🏽", "💓", "❤", "😍😍", "accha", "#superb", ":)"),
    *("फोन खराब है लेकिन कैमरा शानदार है", "फोन बढ़िया है ना", "not only good but also beautiful"),
    *("प्रतिभा की कोई कमी नहीं, शानदार", "ดีมาก 😍"),
]
NEGATIVE = [
    *("khana accha nahi tha", "phone kaam nahi karta", "phone kam nahi karta"),
    *("ಚೆನ್ನಾಗಿಲ್ಲ", "బాగాలేదు", "राम्रो छैन", "नराम्रो", "படம் பிடிக்கவில்லை", "cinema nachaledu", "ভালো না", "चांगला नाही"),
    *("time waste", "cinema bagaledu", "movie చాలా boring", "padam nalla illa", "बकवास😡😡", "🤬", "bekaar!!!!!!"),
    *("कैमरा शानदार है लेकिन बैटरी खराब है", "फोन काम ही नहीं करता", "it stopped working", "not at all good"),
    *("१,२५,००० रुपये बर्बाद", "ghatiya phone nahi lena", "yeh phone bahut hi daridram hai", "ഇഷ്ടപ്പെട്ടില്ല"),
    *("bkvas service", "ye app kyun accha nahi hai", "ee app eppudu pani cheyadu", "idi evariki recommend cheyanu"),
]
NEUTRAL = ["ट्रेन दस बजे आएगी", "क्या यह फोन अच्छा है?", "is this phone good?", "मैं कल ऑफिस जाऊँगा"]


@pytest.mark.parametrize(
    ("text", "sentiment"),
    [
        (text, label)
        for texts, label in ((POSITIVE, "positive"), (NEGATIVE, "negative"), (NEUTRAL, "neutral"))
        for text in texts
    ],
)
def test_sentiment(either, text, sentiment):
    assert either(text)._.sentiment == sentiment


@pytest.mark.parametrize(
    "text",
    [
        "फोन बढ़िया है। बैटरी खराब है।",
        "फोन बढ़िया है।बैटरी खराब है।",
        "फोन बढ़िया है|बैटरी खराब है|",
        "ಊಟ ಚೆನ್ನಾಗಿದೆ. ಸೇವೆ ಕೆಟ್ಟದಾಗಿದೆ.",
    ],
)
def test_each_sentence_has_its_answer(either, text):
    assert [sentence._.sentiment for sentence in either(text).sents] == ["positive", "negative"]


@pytest.mark.parametrize("text", ["खाना अच्छा है। नहीं, मैं कल आऊँगा।", "padam nalla irukku. illa naan varala"])
def test_negation_stops_at_the_sentence_end(either, text):
    assert next(either(text).sents)._.sentiment == "positive"


@pytest.mark.parametrize(("faint", "plain"), [("फिल्म बुरी नहीं है", "फिल्म अच्छी है"), ("മോശമല്ല", "കൊള്ളാം")])
def test_negated_blame_is_faint_praise(either, faint, plain):
    assert either(faint)._.sentiment != "negative"
    assert 0 <= either(faint)._.polarity < either(plain)._.polarity


def test_degrees(either):
    polarity = {text: either(text)._.polarity for text in ("bekaar", "bekaar!!!!!!", "bekaar" + "!" * 99)}
    assert polarity["bekaar" + "!" * 99] == polarity["bekaar!!!!!!"] <= polarity["bekaar"]
    assert either("बहुत अच्छा")._.polarity > either("अच्छा")._.polarity > either("थोड़ा अच्छा")._.polarity


def test_a_condition_is_no_opinion(rules):
    assert rules("अगर फोन अच्छा होगा तो लूँगा")._.sentiment == "neutral"


@pytest.mark.parametrize("phrase", ["paisa vasool", "vera level", "time waste"])
def test_a_phrase_counts_once(rules, phrase):
    assert [item.span.text for item in rules(phrase)._.evidence] == [phrase]


def test_evidence_reproduces_the_score(rules):
    doc = rules("कैमरा शानदार है लेकिन battery bilkul achhi nahi")
    praise, blame = doc._.evidence
    assert (praise.span.text, blame.span.text, blame.negated) == ("शानदार", "achhi", True)
    assert {(cue.span.text, cue.role) for cue in blame.cues} == {("bilkul", "intensifier"), ("nahi", "negator")}
    assert doc._.polarity == pytest.approx(tanh(praise.score + blame.score), abs=1e-6)
    assert doc._.magnitude == pytest.approx(praise.score - blame.score)
    assert [token.text for token in doc if token._.polarity] == ["शानदार", "achhi"]


@pytest.mark.parametrize("text", ["", "   ", "।"])
def test_nothing_is_neutral(either, text):
    doc = either(text)
    assert (doc._.sentiment, doc._.polarity, doc._.subjectivity, doc._.magnitude) == ("neutral", 0.0, 0.0, 0.0)
    assert doc._.evidence == doc._.aspects == []


@pytest.mark.parametrize(
    "text", ["ดีมาก", "ดีมาก excellent", "ඉතා හොඳයි", "Nous sommes allés au marché hier avec les enfants"]
)
def test_other_languages_are_not_neutral(either, text):
    doc = either(text)
    assert (doc._.indic_lang, doc._.sentiment, doc._.polarity) == ("und", None, None)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_fixed_language_reads_emoji_and_other_scripts(lang):
    nlp = spacy_indic_senti.load(lang=lang)
    answers = [(doc._.indic_lang, doc._.sentiment) for doc in nlp.pipe(["😍😍", "படம் மோசம்", "ดีมาก"])]
    assert answers == [(lang, "positive"), (lang, "negative"), ("und", None)]


def test_an_unknown_language_lists_ours():
    with pytest.raises(ValueError, match="hi, ne, te, kn, ta, ml, bn, mr"):
        spacy_indic_senti.load(lang="fr")


@pytest.mark.parametrize(
    ("text", "sentiment"),
    [
        ("படம் மோசம்" + " ." * 5000, "negative"),
        ("🔥" * 20_000, "positive"),
        ("nahi " * 9000 + ". " + "super " * 9000, None),
    ],
    ids=["dots", "emoji", "cues"],
)
def test_long_runs(either, text, sentiment):
    doc = either(text)
    assert -1 <= doc._.polarity <= 1
    assert sentiment in (None, doc._.sentiment)


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("यह फोन बहुत अच्छा है", "hi"),
        ("यो फोन धेरै राम्रो छ", "ne"),
        ("हा फोन खूप छान आहे", "mr"),
        ("yeh phone bahut accha hai", "hi"),
        ("yo phone dherai ramro cha", "ne"),
        ("ha phone khup chan aahe", "mr"),
        ("ei phone ta khub bhalo", "bn"),
        ("ee phone chala bagundi", "te"),
        ("ee phone tumba chennagide", "kn"),
        ("indha phone romba nalla irukku", "ta"),
        ("ee phone valare nallathanu", "ml"),
        ("this phone is very good", "en"),
    ],
)
def test_language(rules, text, lang):
    assert rules(text)._.indic_lang == lang


@pytest.mark.parametrize("order", [("indic_lexicon", "indic_subjectivity"), ("indic_subjectivity", "indic_lexicon")])
@pytest.mark.parametrize("with_model", [False, True])
def test_the_filter_mutes_objective_sentences(order, with_model):
    def polarity(text, is_filter):
        nlp = spacy.blank("hi")
        for name in (*order, *["indic_sentiment"] * with_model):
            nlp.add_pipe(name, config={"filter": is_filter} if name == "indic_subjectivity" else {})
        return nlp(text)._.polarity

    both = "फिल्म शानदार है। कल बारिश नहीं हुई।"
    assert polarity(both, False) != polarity(both, True) == polarity("फिल्म शानदार है।", False)
    assert polarity("कल बारिश नहीं हुई।", True) == 0


def test_subjectivity(rules):
    view, fact = rules("मुझे यह फिल्म बहुत शानदार लगी। ट्रेन दस बजे आएगी।").sents
    assert (view._.is_subjective, fact._.is_subjective) == (True, False)
    assert view._.subjectivity > fact._.subjectivity
