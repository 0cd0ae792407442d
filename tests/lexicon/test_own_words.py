import gc
import tracemalloc
from itertools import product

import pytest
import spacy

import spacy_indic_senti


@pytest.mark.parametrize("model", [False, True])
@pytest.mark.parametrize(
    ("words", "text", "sentiment"),
    [
        ({"झक्कास": 0.8}, "गाना झक्कास है।", "positive"),
        ({"टनाटन": 0.8}, "गाना टनाटन नहीं है।", "negative"),
        ({"ढिंचाक": 0.8}, "gaana dhinchak hai", "positive"),
        ({"झमकीला": 0.7}, "साड़ी झमकीली है", "positive"),
        ({"சொதசொதப்பு": -0.7}, "சாதம் சொதசொதப்பாக இருந்தது", "negative"),
        ({"hang aaguthu": -0.8}, "phone Hang aaguthu", "negative"),
        ({"hang hota": 0.8}, "phone hang hota hai", "positive"),
        ({"शानदार": -0.8}, "फिल्म शानदार है", "negative"),
        ({"शानदार": -0.8}, "film shandar hai", "negative"),
        ({"waste": 0.7}, "time waste", "positive"),
        ({"mass": 0}, "padam mass", "neutral"),
        ({"ट्रेन": 0.4}, "ट्रेन दस बजे आएगी", "positive"),
        ({"😂": -0.8}, "😂", "negative"),
        ({"સરસ": 0.8}, "ખૂબ સરસ", "positive"),
        ({"no": -0.3}, "no good", "negative"),
        ({"मस्त": -0.8}, "master", "neutral"),
    ],
)
def test_own_words_win(model, words, text, sentiment):
    assert spacy_indic_senti.load(words=words, model=model)(text)._.sentiment == sentiment


def test_own_words_belong_to_one_pipeline_and_are_saved_with_it(default, tmp_path):
    source = tmp_path / "words.tsv"
    source.write_text("jhingur hota\t-0.8\n", encoding="utf-8")
    nlp = spacy_indic_senti.load(words=source)
    nlp.to_disk(tmp_path / "saved")
    source.unlink()
    text = "phone jhingur hota hai"
    copies = (nlp, spacy.load(tmp_path / "saved"), spacy_indic_senti.load().from_bytes(nlp.to_bytes()))
    assert [copy(text)._.sentiment for copy in copies] == ["negative"] * 3
    assert default(text)._.polarity > nlp(text)._.polarity + 0.3


@pytest.mark.parametrize("words", [{"x": 2}, {"x": "high"}, {"": 0.5}, {"x": float("nan")}])
def test_bad_words_are_refused(words):
    with pytest.raises(ValueError, match=r"from -1 to 1|not empty"):
        spacy_indic_senti.load(words=words, model=False)


def test_a_long_list_takes_little_memory_for_each_word():
    nlp = spacy_indic_senti.load("hi", model=False)
    words = ["zo" + "".join(parts) for parts in product(["ka", "mi", "tu", "pe", "ro"], repeat=5)]
    nlp(words[-1])
    tracemalloc.start()
    try:
        nlp.get_pipe("indic_lexicon").add_words(dict.fromkeys(words, -0.5))
        assert nlp(words[-1])._.sentiment == "negative"
        for_all, _ = tracemalloc.get_traced_memory()
        nlp.get_pipe("indic_lexicon").set_state({"words": []})
        nlp.get_pipe("indic_lexicon").add_words({words[-1]: -0.5})
        nlp(words[-1])
        gc.collect()
        for_one, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 0 < (for_all - for_one) / len(words) < 1_500
