import dask.dataframe as dd
import pandas as pd
import pytest

import spacy_indic_senti
from spacy_indic_senti import score

TEXTS = ["खाना बहुत अच्छा है", None, "padam romba mokka", float("nan"), " ", "ดีมาก"]


def test_a_list_gets_the_answers_of_the_pipeline():
    frame = score(TEXTS)
    docs = list(spacy_indic_senti.load().pipe([TEXTS[0], TEXTS[2]]))
    assert list(frame.columns) == ["sentiment", "polarity", "confidence", "language", "note"]
    assert frame.loc[[0, 2], "polarity"].tolist() == [doc._.polarity for doc in docs]
    assert frame.sentiment.fillna("").tolist() == ["positive", "", "negative", "", "", ""]
    assert frame.loc[[1, 3]].isna().all(axis=None)
    assert frame.note[4:].tolist() == ["empty", "unsupported"]


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_a_series_keeps_its_index(dtype):
    index = pd.Index(list("aabcde"), name="key")
    pd.testing.assert_frame_equal(score(pd.Series(TEXTS, index, dtype)), score(TEXTS).set_axis(index))


def test_no_texts_give_the_same_columns():
    assert score([]).dtypes.equals(score(["accha"]).dtypes)


def test_a_dask_series_gives_a_dask_frame_with_own_words():
    series = pd.Series([*TEXTS, "phone zorbag hai"], index=range(10, 17))
    lazy = score(dd.from_pandas(series, npartitions=3), words={"zorbag": -0.9})
    assert isinstance(lazy, dd.DataFrame)
    pd.testing.assert_frame_equal(lazy.compute(), score(series, words={"zorbag": -0.9}))
    assert lazy.sentiment.compute()[16] == "negative"


@pytest.mark.parametrize("texts", ["accha", pd.DataFrame({"text": ["accha"]}), None])
def test_only_a_column_of_texts_is_taken(texts):
    with pytest.raises(TypeError, match="list or a Series"):
        score(texts)


def test_new_words_do_not_stay_in_the_string_store():
    nlp = spacy_indic_senti.load(model=False)
    score(["accha"], nlp)
    before = len(nlp.vocab.strings)
    score([f"accha word{number}x" for number in range(500)], nlp, reasons=True)
    assert len(nlp.vocab.strings) < before + 50


def test_aspects_come_as_a_list_for_each_text():
    series = pd.Series([None, "कैमरा शानदार है लेकिन बैटरी खराब है", "kal aaya"], index=[5, 6, 7])
    aspects = score(series, aspects=True).aspects
    assert [(item["term"], item["sentiment"]) for item in aspects[6]] == [("कैमरा", "positive"), ("बैटरी", "negative")]
    assert aspects[5] == aspects[7] == []
    assert score(dd.from_pandas(series, npartitions=2), aspects=True).compute().aspects.tolist() == aspects.tolist()
