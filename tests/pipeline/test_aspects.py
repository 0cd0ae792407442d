import csv
import pickle
import re
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Example

import spacy_indic_senti
from spacy_indic_senti.lang import LANGUAGES, read_list
from spacy_indic_senti.pipeline.aspects import get_aspects

OPEN = Path(__file__).parents[1] / "behaviour" / "open"
EXAMPLE = "कैमरा शानदार है लेकिन battery bilkul achhi nahi"


def said(doc):
    return [(aspect.term.text, aspect.category, aspect.sentiment) for aspect in doc._.aspects]


def test_each_aspect_has_its_opinion_and_negation(either):
    camera, battery = either(EXAMPLE)._.aspects
    assert (camera.term.text, camera.opinion.text, camera.sentiment, camera.negated) == (
        "कैमरा",
        "शानदार",
        "positive",
        False,
    )
    assert (battery.term.text, battery.category, battery.sentiment, battery.negated) == (
        "battery",
        "battery",
        "negative",
        True,
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("பாடல்களில் இனிமை இல்லை", [("பாடல்களில்", "music", "negative")]),
        ("खानामा स्वाद छैन", [("खानामा", "food", "negative"), ("स्वाद", "taste", "negative")]),
        ("battery life is great", [("battery life", "battery", "positive")]),
        ("rear camera kharab hai", [("rear camera", "camera", "negative")]),
        ("कैमरे की क्वालिटी खराब है", [("कैमरे की क्वालिटी", "camera", "negative")]),
        ("battery ki life achhi nahi hai", [("battery ki life", "battery", "negative")]),
        ("the battery of this phone is bad", [("battery", "battery", "negative")]),
        ("paatalu super", [("paatalu", "music", "positive")]),
        ("इस फोन का कैमरा अच्छा है", [("कैमरा", "camera", "positive")]),
        ("कैमरा और बैटरी अच्छे हैं", [("कैमरा", "camera", "positive"), ("बैटरी", "battery", "positive")]),
        ("கதையும் இசையும் அருமை", [("கதையும்", "story", "positive"), ("இசையும்", "music", "positive")]),
        ("I loved the story and the songs", [("story", "story", "positive"), ("songs", "music", "positive")]),
        ("great camera poor battery", [("camera", "camera", "positive"), ("battery", "battery", "negative")]),
        ("camera super battery waste", [("camera", "camera", "positive"), ("battery", "battery", "negative")]),
        ("camera achha hai lekin slow", [("camera", "camera", "positive"), ("camera", "camera", "negative")]),
        ("खाना अच्छा था लेकिन महंगा", [("खाना", "food", "positive"), ("महंगा", "price", "negative")]),
        ("कीमत बहुत महंगी है", [("कीमत", "price", "negative")]),
        ("छाता बहुत अच्छा है", [("छाता", None, "positive")]),
        ("battery drain hoti hai", [("battery", "battery", "negative")]),
        ("taste achha hai", [("taste", "taste", "positive")]),
        ("wifi nahi tha", [("wifi", "connectivity", "negative")]),
        ("delivery late thi", [("delivery", "delivery", "negative")]),
        ("इसमें बैटरी है। मौसम का पता नहीं", [("बैटरी", "battery", "neutral")]),
        *((text, []) for text in ("", "   ", "।", "ดีมาก", "ट्रेन दस बजे आएगी", "bhai bahut achha", "thala mass")),
    ],
)
def test_terms_and_their_sentiment(rules, text, expected):
    assert said(rules(text)) == expected


@pytest.mark.parametrize("text", ["कहानी खराब है", "ಕಥೆ ಚೆನ್ನಾಗಿಲ್ಲ", "kadhai mosam", "the story is bad"])
def test_a_category_joins_languages(rules, text):
    assert [aspect.category for aspect in rules(text)._.aspects] == ["story"]


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("ಕಥೆ ಚೆನ್ನಾಗಿಲ್ಲ", True),
        ("கதை பிடிக்கவில்லை", True),
        ("cinema baledu", True),
        ("padam nalla", False),
        ("बैटरी खराब है", False),
    ],
)
def test_a_negated_form_that_is_listed_whole_is_negated(rules, text, negated):
    assert [aspect.negated for aspect in rules(text)._.aspects] == [negated]


def test_a_contrast_does_not_weigh_aspects(rules):
    apart = [rules(text)._.aspects[0].polarity for text in ("कैमरा अच्छा है", "बैटरी खराब है")]
    for text in ("कैमरा अच्छा है लेकिन बैटरी खराब है", "हालांकि कैमरा अच्छा है, बैटरी खराब है"):
        assert [aspect.polarity for aspect in rules(text)._.aspects] == pytest.approx(apart, abs=1e-3)


@pytest.mark.parametrize("script", ["native", "romanised"])
def test_most_sentences_with_opposite_opinions_get_both_right(rules, script):
    right = []
    for code in LANGUAGES:
        with (OPEN / f"aspects-{code}.tsv").open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                found = said(rules(re.sub(r"\[[+-]|]", "", row[script])))
                right.append(
                    all(
                        {sentiment for text, _, sentiment in found if text in term or term in text}
                        == {"positive" if sign == "+" else "negative"}
                        for sign, term in re.findall(r"\[([+-])([^]]+)]", row[script])
                    )
                )
    assert sum(right) / len(right) >= 0.85


def test_spans_have_their_own_aspects(rules):
    assert [said(sentence) for sentence in rules("कैमरा अच्छा है। बैटरी खराब है।").sents] == [
        [("कैमरा", "camera", "positive")],
        [("बैटरी", "battery", "negative")],
    ]


def test_it_works_alone_and_exclude_removes_it(rules):
    nlp = spacy.blank("hi")
    nlp.add_pipe("indic_aspects", config={"prefix": "our_"})
    assert [aspect.sentiment for aspect in nlp(EXAMPLE)._.our_aspects] == ["positive", "negative"]
    assert spacy_indic_senti.load(model=False, exclude=["indic_aspects"])(EXAMPLE)._.aspects is None


def test_aspects_survive_docbin_and_merged_tokens(rules):
    doc = rules(EXAMPLE)
    (stored,) = DocBin().from_bytes(DocBin(store_user_data=True, docs=[doc]).to_bytes()).get_docs(rules.vocab)
    assert said(stored) == said(doc) == said(Doc(rules.vocab).from_bytes(doc.to_bytes()))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:4])
    assert said(doc) == said(stored)


def test_own_words_are_opinions():
    nlp = spacy_indic_senti.load(model=False, words={"ढिंचैक": -0.8})
    assert said(nlp("बैटरी ढिंचैक है")) == [("बैटरी", "battery", "negative")]


def test_own_terms_inflect_win_and_are_saved(rules, tmp_path):
    nlp = spacy_indic_senti.load(model=False)
    nlp.get_pipe("indic_aspects").add_aspects({"rainwear": ["बरसाती", "rain cover"], "battery": "power"})
    nlp.to_disk(tmp_path)
    texts = ["बरसातियों में खराबी है", "rain covers are great", "battery life is bad", "battery is bad"]
    for pipeline in (nlp, spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        assert [said(doc)[0][1] for doc in pipeline.pipe(texts)] == ["rainwear", "rainwear", "power", "power"]
    assert said(rules("battery is bad"))[0][1] == "battery"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "zipper\tfastening\n"),
        ("a.csv", "\ufeffOur aspects\n\nCategory;Term\r\nfastening;Zipper\r\n"),
        ("a.csv", 'term,category,kind,spellings\nज़िप,fastening,,"zip,zipper"\n'),
        ("a.json", '{"fastening": ["zipper"]}'),
    ],
)
def test_own_terms_come_from_a_file_through_initialize(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    nlp = spacy.blank("xx")
    nlp.add_pipe("indic_aspects")
    nlp.config["initialize"]["components"]["indic_aspects"] = {"aspects": str(tmp_path / name)}
    nlp.initialize()
    assert said(nlp("the zipper is bad")) == [("zipper", "fastening", "negative")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("zip\tfastening\nbutton fastening\n", "line 2: expected a term and its category"),
        ("zip\tfastening\nZip\tspeed\n", "line 2: 'Zip' has two categories"),
        ("zip\tfastening\tnoun\n", "line 1: expected a term, its category, and as its kind"),
        ("term,category\n", "holds no aspect terms"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, content, message):
    (tmp_path / "a.tsv").write_text(content, encoding="utf-8")
    with pytest.raises(ValueError, match=f"a.tsv.*{message}"):
        spacy.blank("xx").add_pipe("indic_aspects").add_aspects(tmp_path / "a.tsv")


@pytest.mark.parametrize("aspects", [{"zip": 0.5}, {"fastening": [""]}, ["zip"]])
def test_bad_own_aspects_are_refused(aspects):
    with pytest.raises(ValueError, match="Own aspects"):
        spacy.blank("xx").add_pipe("indic_aspects").add_aspects(aspects)


def test_a_given_term_takes_its_opinion_or_else_its_sentence(rules):
    doc = rules("छाते का डंडा खराब है। अलमारी देखो, वाह शानदार फोन।")
    judge = rules.get_pipe("indic_aspects").judge
    near, far = judge(doc[2:3]), judge(doc[6:7])
    assert (near.opinion.text, near.sentiment) == ("खराब", "negative")
    assert (far.term.text, far.sentiment) == ("अलमारी", "positive")
    with pytest.raises(ValueError, match="empty"):
        judge(doc[0:0])


def test_the_scorer_compares_terms_and_their_sentiment(rules):
    reference = rules.make_doc(EXAMPLE)
    reference.spans["aspects"] = [Span(reference, 0, 1, "negative")]
    scores = rules.evaluate([Example(rules.make_doc(EXAMPLE), reference)])
    assert (scores["aspects_p"], scores["aspects_r"], scores["aspects_sentiment_acc"]) == pytest.approx((0.5, 1, 0))


def test_a_long_text_gives_an_aspect_for_each_clause(rules):
    assert len(get_aspects(rules("camera achha battery kharab " * 2000))) == 4000


@pytest.mark.parametrize("code", [*LANGUAGES, "en"])
def test_every_bundled_term_is_found(code):
    nlp = spacy_indic_senti.load(lang=code, model=False)
    terms = nlp.get_pipe("indic_aspects").terms
    rows = read_list(code, "aspects")
    docs = nlp.pipe(row[0] for row in rows)
    missed = [row[0] for row, doc in zip(rows, docs, strict=True) if [len(term) for term in terms(doc)] != [len(doc)]]
    assert missed == []
    assert {word for word, role, _ in read_list(code, "aspect_roles") if role == "vague"} <= {row[0] for row in rows}


@pytest.mark.parametrize(
    ("text", "word", "category"),
    [
        ("delivery charge bahut kharab hai", "charge", "price"),
        ("सर्विस चार्ज बहुत खराब है", "चार्ज", "price"),
        ("they are charging extra money", "charging", "price"),
        ("charging is very slow", "charging", "battery"),
        ("the phone's charge is poor", "charge", "battery"),
        ("video quality is poor", "video quality", "visuals"),
        ("the camera is fine but video quality is poor", "video quality", "camera"),
        ("this video is great", "video", None),
        ("extra charge is bad", "charge", "price"),
        ("TV ki video quality bahut kharab hai", "video quality", "display"),
        ("phone ki video quality bahut kharab hai", "video quality", "camera"),
        ("92k views something wrong", "views", None),
        ("વધારાનો ચાર્જ ખરાબ છે", "ચાર્જ", "price"),
        ("ਫੋਨ ਦਾ ਚਾਰਜ ਬਹੁਤ ਖਰਾਬ ਹੈ", "ਚਾਰਜ", "battery"),
        ("اضافی چارج بہت برا ہے", "چارج", "price"),
        ("92k views is great", "views", None),
        ("nice hotel with a great view", "view", "location"),
        ("no action was taken, terrible", "action", None),
        ("the film has great action", "action", "action"),
        ("pickup was terrible", "pickup", None),
    ],
)
def test_a_category_needs_the_text_to_support_its_sense(rules, text, word, category):
    found = {aspect.category for aspect in rules(text)._.aspects if word in aspect.term.text}
    assert found == {category} or (category is None and not found)
