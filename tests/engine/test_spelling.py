from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_indic_senti.engine.spelling import norm
from spacy_indic_senti.engine.words import Word

SAME = [
    ("\u0959राब", "ख\u093cराब", "खराब"),
    ("സൂപ്പർ", "സൂപ്പര്\u200d", "സൂപ്പർർർർ"),
    ("Bekaar", "BEKAAR", "bekaarrrr", "ｂｅｋａａｒ"),
    ("good", "goooood"),
    ("पाँच", "पांच"),
    ("৫", "५", "5"),
    ("👍🏽", "👍"),
    ("❤️", "❤"),
    ("ਪੱਕਾ", "ਪਕਾ"),
    ("ਚੰਗਾ", "ਚਂਗਾ"),
    ("\u0a5bਬਰਦਸਤ", "ਜ\u0a3cਬਰਦਸਤ", "ਜਬਰਦਸਤ"),
    ("ବ\u0b5dିଆ", "ବଢ\u0b3cିଆ", "ବଢିଆ"),
    ("بیکار", "بيكار", "بیکـــار"),
    ("عمدہ", "عمده", "عُمدہ"),
    ("۵", "٥", "5"),
    ("அருமை", "அருமை\u200c"),
]


@pytest.mark.parametrize("spellings", SAME)
def test_spellings_share_a_norm_and_a_score(either, spellings):
    docs = list(either.pipe(spellings))
    assert [doc.text for doc in docs] == list(spellings)
    assert len({doc[0].norm_ for doc in docs}) == 1
    assert len({doc._.polarity for doc in docs}) == 1


def test_norms_keep_what_matters():
    assert [norm(word) for word in ("नहीं", "1000", "semma", "खाना")] == ["नहीं", "1000", "semma", "खाना"]


@pytest.mark.parametrize(
    "spellings",
    [
        "अच्छा accha achha acchaaa",
        "மோசம் mosam മോശം",
        "బాగుంది bagundi baagundhi",
        "ಚೆನ್ನಾಗಿದೆ chennagide",
        "ভালো bhalo",
        "ખરાબ ਖਰਾਬ خراب खराब kharab",
        "ଭଲ bhala",
        "বৰ বর",
        "شاندار शानदार shandar",
    ],
)
def test_keys_join_scripts(spellings):
    assert len({word.key for word in map(Word, spellings.split())}) == 1


def test_keys_tell_other_words_apart():
    assert len({word.key for word in map(Word, ["अच्छा", "बुरा", "खराब", "semma", "mokka"])}) == 5


@given(
    st.sampled_from(["bahut accha phone", "padam mokka", "cinema bagaledu", "ख़राब फ़ोन", "ಊಟ ಚೆನ್ನಾಗಿದೆ", "பொருள் மோசம்"]),
    st.sampled_from([str.upper, str.title, str]),
    st.sampled_from(["NFC", "NFD", "NFKC"]),
    st.integers(0, 5),
)
def test_spelling_variants_agree(rules, text, case, form, stretch):
    variant = case(normalize(form, text + (text[-1] * (stretch + 2) if stretch and text.isascii() else "")))
    assert rules(variant)._.polarity == rules(text)._.polarity != 0


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("sinimā cālā bāgundi", "sinima cala bagundi"),
        ("khānā acchā nahīṁ", "khana accha nahin"),
        ("Paṭam mōśaṁ", "patam mosham"),
    ],
)
def test_scholarly_romanisation_reads_as_plain(rules, marked, plain):
    assert [token.norm_ for token in rules(marked)] == plain.split()
    assert rules(marked)._.polarity == rules(plain)._.polarity != 0
