from collections import defaultdict

import pandas as pd
import pytest

from spacy_indic_senti import topics
from spacy_indic_senti.lang import FOLDER
from spacy_indic_senti.report.topics import concepts, survey

PRAISE = ["very good app", "nice", "bahut accha hai", "super"]


def counted(texts, nlp, **settings):
    frame = topics(texts, nlp, **settings)
    return {row.topic: (row.texts, row.negative, row.positive) for row in frame.itertuples()}


def test_spellings_inflections_and_languages_are_one_topic(rules):
    texts = ["paisa barbaad", "मेरे पैसे डूब गए, बहुत खराब", "I lost my money, terrible", "பணத்தை ஏமாற்றினார்கள் மோசம்"]
    assert counted([*texts, *PRAISE], rules)["money"] == (4, 4, 0)


@pytest.mark.parametrize(
    ("topic", "texts"),
    [
        ("otp not coming", ["Worst, OTP is not coming", "otp nahi aaya bekaar", "I did not receive the otp, very bad"]),
        (
            "driver cancellation",
            ["the driver cancels, worst", "Bad, drivers always cancel", "captain cancelled, pathetic"],
        ),
        ("extra charge", ["extra charge, worst", "bad, extra charges", "terrible additional fees"]),
        ("customer support", ["customer care is bad", "worst customer service", "कस्टमर केयर बेकार है"]),
        ("not working", ["worst app, it doesn't work", "bad, not working", "app kaam nahi karta bekaar"]),
        ("kyc", ["KYC is horrible", "kyc bekaar hai", "worst kyc"]),
        ("zipper", ["the zipper is bad", "terrible zippers", "worst zipper ever"]),
    ],
)
def test_things_and_problems_come_from_the_texts(rules, topic, texts):
    assert next(iter(counted([*texts, *PRAISE], rules).items())) == (topic, (3, 3, 0))


def test_the_thing_under_review_its_brand_and_bare_opinions_are_no_topics(rules):
    texts = [
        *["this lipstick is the worst, never use Zorbix", "bad app, Zorbix is useless", "padam mokka", "worst film"]
        * 3,
        *["this lipstick is good", "thanks Zorbix, good service", "refund was terrible"] * 3,
    ]
    assert list(counted(texts, rules)) == ["refund"]


@pytest.mark.parametrize(
    "texts",
    [
        ["بیٹری بہت خراب ہے", "صاحب بیٹری کا حال خراب ہے", "صاحب اس کا حال برا ہے"],
        ["બેટરી બહુ ખરાબ છે", "સાહેબ બેટરીની હાલત ખરાબ છે", "સાહેબ આની હાલત ખરાબ છે"],
        ["ਬੈਟਰੀ ਬਹੁਤ ਖਰਾਬ ਹੈ", "ਯਾਰ ਬੈਟਰੀ ਦਾ ਹਾਲ ਖਰਾਬ ਹੈ", "ਯਾਰ ਇਸ ਦਾ ਹਾਲ ਖਰਾਬ ਹੈ"],
        ["ବ୍ୟାଟେରୀ ବହୁତ ଖରାପ", "ବ୍ୟାଟେରୀ ପାଇଁ ଜୀବନ ଖରାପ", "ମୋ ଜୀବନ ଖରାପ"],
        ["বেটাৰী বৰ বেয়া", "বেটাৰীৰ অৱস্থা বৰ বেয়া", "ইয়াৰ অৱস্থা বৰ বেয়া"],
    ],
)
def test_each_languages_vague_nouns_are_no_topics(rules, texts):
    assert counted(texts, rules) == {"battery": (2, 2, 0)}


def test_complaints_are_ranked_by_number_and_lean(rules):
    texts = ["battery is bad"] * 6 + ["battery is good"] * 30 + ["refund is bad"] * 5 + ["screen is bad"] * 2
    frame = topics([*texts, "camera is great", "nice camera"], rules)
    assert list(frame.columns) == ["topic", "texts", "negative", "positive", "example"]
    assert list(frame.topic) == ["refund", "screen", "battery", "camera"]
    assert list(frame.example[:3]) == ["refund is bad", "screen is bad", "battery is bad"]


def test_a_thing_praised_within_a_negative_text_is_no_complaint(rules):
    texts = ["The camera is good but the battery is terrible"] * 5 + ["the screen is bad"] * 2
    assert list(counted(texts, rules)) == ["battery", "screen", "camera"]


def test_topics_come_from_a_sample_and_counts_from_every_text(rules, monkeypatch):
    monkeypatch.setattr(survey, "SAMPLE_TEXTS", 50)
    monkeypatch.setattr(concepts, "MOST_CACHED_WORDS", 20)
    assert counted((f"refund {number} is bad" for number in range(2_500)), rules) == {"refund": (2500, 2500, 0)}


def test_own_topics_inflect_cross_languages_and_are_always_listed(rules, tmp_path):
    path = tmp_path / "own.csv"
    path.write_text('topic,words\nWallet,"money, gift voucher pack"\nFastening,zipper\nlounge\n', encoding="utf-8")
    texts = ["पैसे बर्बाद", "paisa barbaad", "the gift voucher pack is bad", "bad gift", "zippers are good"]
    expected = {"Wallet": (3, 3, 0), "lounge": (0, 0, 0), "Fastening": (1, 0, 1)}
    found = counted(texts, rules, own=path)
    assert expected.items() <= found.items()
    assert "money" not in found
    assert counted(texts, rules, own={"Wallet": ["money", "gift voucher pack"]})["Wallet"] == (3, 3, 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [("name,words\na,b\n", "topic, words"), ("topic,words\n,refund\n", "line 2"), ("topic,words\n", "no topics")],
)
def test_a_malformed_file_of_topics_is_explained(rules, tmp_path, content, message):
    (tmp_path / "own.csv").write_text(content, encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        topics(["bad"], rules, own=tmp_path / "own.csv")


@pytest.mark.parametrize("texts", [[], [None, float("nan"), pd.NA, "", " "], ["not"], ["ดีมาก", "\ud83d", 5]])
def test_texts_with_nothing_to_find(rules, texts):
    assert topics(texts, rules).shape == (0, 5)


def test_wrong_input_and_a_pipeline_without_sentiments(rules, classifier):
    with pytest.raises(TypeError, match="list or a Series"):
        topics("one text", rules)
    with pytest.raises(ValueError, match="not sentiments"):
        topics(["alpha"], classifier("billing", "delivery"))
    texts = ["refund, omega", "the refund, omega", "alpha"]
    assert counted(texts, classifier("POS", "NEG"))["refund"] == (2, 2, 0)


def test_no_listed_spelling_has_two_meanings():
    rows = (FOLDER / "things.tsv").read_text(encoding="utf-8").splitlines()[1:]
    meanings = defaultdict(set)
    for gloss, kind, *cells in (row.split("\t") for row in rows):
        for place, cell in enumerate(cells):
            for spelling in filter(None, cell.split(",")):
                meanings[place > 0, spelling].add((gloss, kind))
    assert {key: found for key, found in meanings.items() if len(found) > 1} == {}
    assert rows == sorted(rows)
