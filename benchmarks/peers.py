"""The systems that we compare with, set up as their users would."""

import tempfile
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from spacy_indic_senti.labels import NEGATIVE, NEUTRAL, POSITIVE
from spacy_indic_senti.training.corpora import Rows

Predict = Callable[[Sequence[str]], list[str]]

LABSE = "sentence-transformers/LaBSE"
_NEUTRAL_BAND = 0.05


def svm(rows: Rows) -> Predict:
    """A linear SVM on TF-IDF of character 2- to 5-grams and of words and word pairs."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import FeatureUnion, Pipeline
    from sklearn.svm import LinearSVC

    views = {
        "characters": {"analyzer": "char_wb", "ngram_range": (2, 5)},
        "words": {"token_pattern": r"\S+", "ngram_range": (1, 2)},
    }
    union = FeatureUnion([(name, TfidfVectorizer(min_df=2, sublinear_tf=True, **view)) for name, view in views.items()])
    model = Pipeline([("features", union), ("svm", LinearSVC(C=0.2, class_weight="balanced", random_state=0))])
    model.fit([text for text, _ in rows], [label for _, label in rows])
    return lambda texts: model.predict(texts).tolist()


def fasttext(rows: Rows) -> Predict:
    """A supervised fastText model with character 2- to 5-grams and word pairs, on one thread."""
    from fasttext import train_supervised

    def one_line(text: str) -> str:
        return " ".join(text.lower().split())

    mixed = sorted(rows, key=lambda row: row[0][::-1])  # some corpora are ordered by label
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.txt"
        path.write_text("".join(f"__label__{label} {one_line(text)}\n" for text, label in mixed), encoding="utf-8")
        model = train_supervised(
            str(path), dim=32, epoch=15, lr=0.5, minn=2, maxn=5, wordNgrams=2, bucket=500_000, thread=1, verbose=0
        )
    return lambda texts: [best.removeprefix("__label__") for (best,) in model.predict(list(map(one_line, texts)))[0]]


def asent(lang: str) -> Callable[[Sequence[str]], list[float]] | None:
    """Its compound scores, or None for a language that it lacks. It takes over the `polarity` extension."""
    import spacy
    from asent.lang.xx import create_xx_sentiment_component

    if not spacy.Language.has_factory(f"asent_{lang}_v1"):
        return None
    nlp = spacy.blank(lang)
    nlp.add_pipe("sentencizer")
    with warnings.catch_warnings(action="ignore"):  # it warns for every language that its list is machine-made
        score = create_xx_sentiment_component(nlp, "asent", lang, force=True)
    return lambda texts: [score(doc)._.polarity.compound for doc in nlp.pipe(texts)]


def asent_label(score: float, has_neutral: bool) -> str:
    if has_neutral and abs(score) <= _NEUTRAL_BAND:
        return NEUTRAL
    return POSITIVE if score > 0 else NEGATIVE


def vader(texts: Sequence[str]) -> list[str]:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyzer = SentimentIntensityAnalyzer()
    scores = (analyzer.polarity_scores(text)["compound"] for text in texts)
    return [NEUTRAL if abs(score) < _NEUTRAL_BAND else POSITIVE if score > 0 else NEGATIVE for score in scores]


def labse_encoder() -> Callable[[Sequence[str]], Any]:
    """Frozen, reading at most 64 tokens."""
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(LABSE, device="cpu")
    model.max_seq_length = 64
    return lambda texts: model.encode(list(texts), batch_size=32)


def labse(rows: Rows) -> Callable[[Sequence[str], bool], list[str]]:
    """A logistic head on frozen LaBSE. Its second argument says whether neutral is a possible answer."""
    from sklearn.linear_model import LogisticRegression

    encode = labse_encoder()
    head = LogisticRegression(max_iter=1000, class_weight="balanced")
    head.fit(encode([text for text, _ in rows]), [label for _, label in rows])

    def predict(texts: Sequence[str], has_neutral: bool) -> list[str]:
        shares = head.predict_proba(encode(texts)) * (has_neutral | (head.classes_ != NEUTRAL))
        return head.classes_[shares.argmax(axis=1)].tolist()

    return predict
