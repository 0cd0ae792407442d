import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.lang.lex_attrs import word_shape

from spacy_indic_senti.engine.attributes import shape
from spacy_indic_senti.engine.splitter import splitter_for
from spacy_indic_senti.lang import LANGUAGES
from spacy_indic_senti.pipeline.default import blank

TYPED = st.text(st.sampled_from("ab Z\n.।|!?,:)-'@#12१कि्ं़ாகൽ\u200d😍🏽\ufe0f"), max_size=30)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("खाना अच्छा था.", "खाना अच्छा था ."),
        ("படம் அருமை.", "படம் அருமை ."),
        ("సినిమా బాగుంది.", "సినిమా బాగుంది ."),
        ("है।बैटरी|ठीक.हाँ", "है । बैटरी | ठीक . हाँ"),
        ("बहुत सुंदर॥", "बहुत सुंदर ॥"),
        ("बहुत सुंदर||", "बहुत सुंदर ||"),
        ("१,२५,००० रुपये", "१,२५,००० रुपये"),
        ("₹1,25,000.", "₹ 1,25,000 ."),
        ("१२.५ 12/03/2024", "१२.५ 12/03/2024"),
        ("కథ చాలా బాగుంది", "కథ చాలా బాగుంది"),
        ("padam....semma", "padam .... semma"),
        ("डॉ. साहब अच्छे थे.बहुत👍", "डॉ. साहब अच्छे थे . बहुत 👍"),
        ("बकवास😡😡", "बकवास 😡 😡"),
        ("semma👌🏽👨‍👩‍👧🇮🇳❤️", "semma 👌🏽 👨‍👩‍👧 🇮🇳 ❤️"),
        ("nice:) Note:Done <3", "nice :) Note : Done <3"),
        ("#बेहतरीन,@some_one!", "#बेहतरीन , @some_one !"),
        ("see https://example.com/a?b=1. a@example.com", "see https://example.com/a?b=1 . a@example.com"),
        ("don't worstಆಗಿದೆ", "don't worst ಆಗಿದೆ"),
    ],
)
def test_tokens(rules, text, tokens):
    assert [token.text for token in rules.make_doc(text)] == tokens.split()


@given(st.text() | TYPED)
def test_any_text_is_kept_and_scored_in_range(default, text):
    doc = default(text)
    assert doc.text == text
    assert all(text[token.idx : token.idx + len(token)] == token.text for token in doc)
    assert splitter_for("xx")(text)[0] == [token.text for token in doc]
    if doc._.polarity is not None:
        assert -1 <= doc._.polarity <= 1
        assert {"positive": doc._.polarity > 0, "negative": doc._.polarity < 0, "neutral": True}[doc._.sentiment]
    assert 0 <= doc._.subjectivity <= 1


@pytest.mark.parametrize("text", ["अच ् छा", "मैंने  उन्हें बताया", " नेपालको खाना\n\nमीठो छ "])
def test_odd_spacing_is_kept(either, text):
    assert either(text).text == text


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("फोन बढ़िया है। बैटरी खराब है।", ["फोन बढ़िया है।", "बैटरी खराब है।"]),
        ("बहुत सुंदर॥", ["बहुत सुंदर॥"]),
        ("डॉ. साहब आए. Wow!! 😍 Next", ["डॉ. साहब आए.", "Wow!! 😍", "Next"]),
        ("one\ntwo", ["one\n", "two"]),
        ("... ok . . .", ["... ok . . ."]),
        ("ok", ["ok"]),
    ],
)
def test_sentences(rules, text, sentences):
    assert [sentence.text for sentence in rules(text).sents] == sentences


@pytest.mark.parametrize(
    ("lang", "number", "digits", "stop", "never_stop"),
    [
        ("hi", "पाँच पांच", "५ १,२५,०००", "का", "नहीं बहुत लेकिन"),
        ("ne", "पाँच", "१,२००", "यो", "छैन होइन राम्रो"),
        ("mr", "पाच", "१२.५", "आणि", "नाही खूप"),
        ("bn", "পাঁচ", "৫", "এবং", "না খুব"),
        ("te", "ఐదు", "౫", "నేను", "కాదు లేదు"),
        ("kn", "ಐದು", "೫", "ನಾನು", "ಇಲ್ಲ ಅಲ್ಲ"),
        ("ta", "ஐந்து", "௫", "நான்", "இல்லை"),
        ("ml", "അഞ്ച്", "൫", "ഞാൻ", "ഇല്ല അല്ല"),
    ],
)
@pytest.mark.parametrize("is_fixed", [True, False])
def test_attributes(lang, number, digits, stop, never_stop, is_fixed):
    nlp = blank(lang if is_fixed else None)
    assert all(token.like_num for token in nlp(f"{number} {digits}"))
    assert all(token.is_alpha and not token.like_num for token in nlp(f"{stop} {never_stop}"))
    assert nlp(stop)[0].is_stop
    assert not any(token.is_stop for token in nlp(never_stop))
    assert [(token.is_punct, token.is_currency) for token in nlp("। | ₹")] == [(True, False)] * 2 + [(False, True)]


@given(st.text(st.sampled_from("aB1.") | st.sampled_from("कखग"), min_size=1) | st.sampled_from(["अच्छा", "அருமை"]))
def test_shape_is_spacys(text):
    assert shape(text) == word_shape(text)


@pytest.mark.parametrize("lang", [*LANGUAGES, "xx"])
def test_tokenizer_survives_saving(lang, tmp_path):
    nlp = blank(None if lang == "xx" else lang)
    nlp.tokenizer.add_abbreviations(["ltr."])
    nlp.to_disk(tmp_path)

    def read(pipeline):
        return [(token.text, token.norm_) for token in pipeline("2 ltr. डॉ. साहब अच्छे थे.बहुत👍 Bekaar")]

    assert ("ltr.", "ltr.") in read(nlp)
    assert (
        read(spacy.load(tmp_path))
        == read(blank(None if lang == "xx" else lang).from_bytes(nlp.to_bytes()))
        == read(nlp)
    )
