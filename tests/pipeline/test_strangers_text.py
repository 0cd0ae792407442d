"""Texts unlike any corpus: framed, scraped, unreadable, or complaining without an opinion word."""

import pytest

from benchmarks.behaviour import languages_in, read

PRAISE = ["phone accha hai", "खाना बहुत अच्छा था", "padam semma", "very good app", "খুব ভালো"]
BLAME = ["phone kharab hai", "सर्विस बहुत खराब थी", "padam mokka", "worst service", "సినిమా బాగాలేదు"]
FRAMES = [
    "Review: {}",
    "14/03/24, 9:05 pm - Ravi: {}",
    "Ticket #48213 {}",
    "{} Sent from my phone",
    "{} - Meena, Pune",
    "[9:05 pm] Khushi Sharma: {}",
    "{} - Anand",
    "Respected Sir, {} Have a nice day",
    "{} Thanks, Kavya",
    "{} Was this review helpful?",
    "{} 3 people found this helpful Report abuse",
    "मेरी राय: {}",
]


def sentiments(nlp, texts):
    return [doc._.sentiment for doc in nlp.pipe(texts)]


@pytest.mark.parametrize("frame", FRAMES)
def test_neutral_words_leave_the_label(either, frame):
    assert sentiments(either, map(frame.format, PRAISE + BLAME)) == ["positive"] * 5 + ["negative"] * 5


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("রান্না খুব খারাপ, খাবারের পরিমাণও খুব কম", "negative"),
        ("Thala fans indha trailer mokka", "negative"),
        (
            "Maine Monday ko order kiya tha. Friday ko ghar pe aaya. Shaam ko box khola. Phone bahut kharab hai.",
            "negative",
        ),
        ("सर्विस बहुत खराब थी। " * 12 + "खाना बहुत अच्छा था।", "negative"),
        ("potato chips", "neutral"),
        ("loan nahi mila", "negative"),
        ("loan approve nahi hua", "negative"),
        ("My app is not opening", "negative"),
        ("My account got blocked", "negative"),
        ("Food was cold", "negative"),
        ("waiting time konjam jaasthi", "negative"),
        ("App not even opening very pathetic", "negative"),
        ("like it", "positive"),
        ("Khana - Mast", "positive"),
        ("Excellent: arrived on Monday", "positive"),
        ("3rd class app", "negative"),
        ("10 out of 10", "positive"),
        ("Where is my money?", "negative"),
        ("not providing the good support", "negative"),
        ("falls apart quickly", "negative"),
        ("bahut accha hai waterproof nhi h", "neutral positive"),
        ("khana aur accha ho sakta tha", "negative neutral"),
        ("please app ko accha banao", "negative neutral"),
        ("purana version accha tha", "negative neutral"),
        ("ऐसा नहीं है कि फिल्म अच्छी नहीं है", "neutral positive"),
        ("isse accha phone ho hi nahi sakta", "positive"),
        ("अच्छा है ना?", "positive"),
        ("Product quality is too good ????", "positive"),
        ("is it really good??", "negative neutral"),
    ],
)
def test_opinions_decide(either, text, allowed):
    assert either(text)._.sentiment in allowed.split()


def test_a_span_without_an_opinion_is_neutral(either):
    doc = either("Swiggy achha hai lekin Zomato bekar hai")
    assert [doc[4:5]._.sentiment, doc[4:6]._.sentiment] == ["neutral", "negative"]


@pytest.mark.parametrize("code", languages_in("complaints"))
def test_complaints_stated_as_facts(either, code):
    rows = read("complaints", code)
    wrong = []
    for row, found in zip(rows, sentiments(either, [row["text"] for row in rows]), strict=True):
        barred = row["expected"].removeprefix("not-")
        if found is None or (found == barred) == row["expected"].startswith("not-"):
            wrong.append(row["text"])
    assert len(wrong) <= 0.1 * len(rows), wrong


def test_facts_questions_and_bare_nouns_stay_neutral(either):
    found = sentiments(either, [row["text"] for row in read("open", "neutral")])
    assert found.count("neutral") >= 0.92 * len(found)


@pytest.mark.parametrize(
    ("text", "sentiment"),
    [
        ("movie isn&#39;t good yaar", "negative"),
        ("accha&nbsp;nahi hai", "negative"),
        ("battery <b>bahut</b> kharab hai", "negative"),
        ("<p>very good</p><p>no complaints</p>", "positive"),
        ("verybad", "negative"),
        ("worst \ufffd", "negative"),
        ("good \ufffd\ufffd\ufffd\ufffd", "positive"),
        ("#WorstService", "negative"),
        ("#best_app_ever", "positive"),
        ("ekdum bakwasREAD MORE", "negative"),
        ("suoerb", "positive"),
        ("ch*tiya app hai", "negative"),
        ("ᴡᴏʀsᴛ ᴀᴘᴘ", "negative"),
        ("𝐯𝐞𝐫𝐲 𝐠𝐨𝐨𝐝", "positive"),
        (":enraged_face:", "negative"),
        ("★☆☆☆☆", "negative"),
        ("★★★★★", "positive"),
    ],
)
def test_scraped_and_mistyped_text(either, text, sentiment):
    doc = either(text)
    assert (doc.text, doc._.sentiment) == (text, sentiment)


@pytest.mark.parametrize("text", ["aplikasi ini tidak bisa dibuka sama sekali", "हम खुश नइखीं", "अहं प्रसन्नः नास्मि"])
def test_another_languages_complaint_is_never_praise(either, text):
    assert either(text)._.sentiment in ("negative", None)


@pytest.mark.parametrize(
    "text",
    [
        "fQYe cgqr vPNh gS",
        r"b'\xe0\xa4\x96'",
        "???? ????",
        "\ufffd\ufffd\ufffd \ufffd\ufffd",
        "à¤–à¤°à¤¾à¤¬ à¤«à¥‹à¤¨",
        "la aplicación no funciona desde ayer y nadie responde good",
        "هذا التطبيق لا يعمل على الإطلاق",
        "این برنامه اصلا کار نمی‌کند",
    ],
)
def test_unreadable_text_gets_no_answer(either, text):
    doc = either(text)
    assert (doc._.indic_lang, doc._.sentiment) == ("und", None)


@pytest.mark.parametrize(
    "text",
    [
        "I use paytm",
        "He talked over me",
        "Thank you Ramesh Ji for the quick delivery",
        "Ordered from Swiggy in Bengaluru",
    ],
)
def test_english_with_indian_names_is_english(rules, text):
    assert rules(text)._.indic_lang == "en"


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("આ ફોન બહુ ખરાબ છે", "gu"),
        ("mane aa product pasand nathi", "gu"),
        ("ਇਹ ਫ਼ੋਨ ਚੰਗਾ ਨਹੀਂ ਹੈ", "pa"),
        ("mainu eh phone bilkul changa nahi lagya", "pa"),
        ("ଏହି ଫୋନ ଭଲ ନୁହେଁ", "or"),
        ("mote ei phone ta jama bhala lagila nahin", "or"),
        ("এই ফোনটো মোৰ ভাল নালাগিল", "as"),
        ("ei phone tu mur ekdom bhal nalagil", "as"),
        ("یہ فون بالکل اچھا نہیں ہے", "ur"),
        ("يه فون بالكل اچھا نہیں ہے", "ur"),
    ],
)
def test_each_language_is_told_from_its_neighbours(either, text, lang):
    doc = either(text)
    assert (doc._.indic_lang, doc._.sentiment) == (lang, "negative")
