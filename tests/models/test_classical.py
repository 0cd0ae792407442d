import numpy as np
import pytest
from scipy.sparse import csr_matrix
from scipy.special import softmax
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from spacy_indic_senti.engine.splitter import splitter_for
from spacy_indic_senti.engine.words import Word
from spacy_indic_senti.models.classical.fitting import fit, outside_tomek_links
from spacy_indic_senti.models.classical.ngrams import CHAR, WORD, Ngrams
from spacy_indic_senti.models.classical.settings import Settings
from spacy_indic_senti.models.classical.tweets import Tweet, cleaned, tweet_counts


def words(text):
    return list(map(Word, splitter_for("xx")(text)[0]))


def test_words_stay_whole_and_negators_stay():
    block, _ = Ngrams.learn([words("కథ చాలా బాగుంది"), words("कहानी बुरी नहीं")], WORD, [1, 1], "counts", None)
    assert set(block.terms) == {"కథ", "చాలా", "బాగుంది", "कहानी", "बुरी", "नहीं"}


@pytest.mark.parametrize(("unit", "options"), [(WORD, {"token_pattern": r"\S+"}), (CHAR, {"analyzer": "char_wb"})])
@pytest.mark.parametrize("weighting", ["tfidf", "log_tfidf"])
def test_tfidf_equals_scikit_learns(unit, options, weighting):
    texts, new = ["padam semma semma 🔥", "padam mokka", "a படம் அருமை"], ["semma semma padam da", ""]
    peer = TfidfVectorizer(ngram_range=(1, 3), sublinear_tf=weighting == "log_tfidf", **options).fit(texts)
    block, rows = Ngrams.learn(list(map(words, texts)), unit, [1, 3], weighting, None)
    assert rows.toarray() == pytest.approx(peer.transform(texts).toarray(), abs=1e-6)
    assert block(list(map(words, new))).toarray() == pytest.approx(peer.transform(new).toarray(), abs=1e-6)


def test_limit_keeps_the_most_frequent():
    assert Ngrams.learn([words("z z z b m m")], WORD, [1, 1], "counts", 2)[0].terms == ["m", "z"]


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize(
    ("algorithm", "peer"),
    [
        ("naive_bayes", MultinomialNB()),
        ("tree", DecisionTreeClassifier(random_state=0)),
        ("svm", LinearSVC(random_state=0)),
        ("logistic", LogisticRegression()),
    ],
)
def test_saved_arrays_answer_as_the_estimator_does(algorithm, peer, classes):
    generator = np.random.default_rng(0)
    rows = csr_matrix(generator.random((300, 20)) * (generator.random((300, 20)) < 0.3), dtype=np.float32)
    labels = generator.integers(classes, size=200)
    settings = Settings(algorithm, {}, [1, 1], None, None, None, None, "counts", 1.0, False, False, False, 0, False, 0)
    scores = fit(rows[:200], labels, settings).scores(rows[200:])
    assert scores.argmax(axis=1).tolist() == peer.fit(rows[:200], labels).predict(rows[200:]).tolist()
    if algorithm in ("naive_bayes", "logistic"):
        assert softmax(scores, axis=1) == pytest.approx(peer.predict_proba(rows[200:]), abs=1e-3)


def test_tomek_link_loses_its_majority_row():
    rows = csr_matrix([[1.0], [2.0], [5.0], [5.1], [9.0]])
    assert outside_tomek_links(rows, np.array([0, 0, 0, 1, 1])).tolist() == [True, True, False, True, True]


def test_cleaning():
    text = "RT @ram राहत आएन!!! #भूकम्प #Nepal https://example.com/a so sad 😢 १२ 34 जना ।।"
    assert [word.text for word in cleaned(words(text))] == ["राहत", "आएन", "!", "१२", "जना", "।"]


def test_tweet_counts():
    text = "@ram म र घर राम्रो छ! #नेपाल १२ http://a.com/@b"
    counts = tweet_counts(Tweet(words(text), text, "ne", likes=7, retweets=2), slang={"घर"})
    assert len(counts) == 19
    expected = {"urls": 1, "mentions": 1, "hashtags": 1, "words": 6, "digits": 2, "slang_words": 1, "likes": 7}
    expected |= {"retweets": 2, "special_characters": 9, "pronouns": 1, "conjunctions": 1, "adjectives": 1}
    expected |= {"characters": len(text), "unique_characters": len(set(text))}
    assert {name: counts[name] for name in expected} == expected
    assert counts["stop_words"] >= 2
