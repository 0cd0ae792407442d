"""Word and character n-grams of our tokens, as counts or TF-IDF."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

from ...engine.words import Word

WORD, CHAR, KEY = "word", "char", "key"

Texts = Sequence[Sequence[Word]]


class Ngrams:
    """One block of columns: n-grams of whole norms, or of the letters within each norm or key."""

    def __init__(
        self, unit: str, sizes: Sequence[int], weighting: str, terms: list[str], idf: NDArray[np.float32]
    ) -> None:
        self.unit = unit
        self.sizes = tuple(sizes)
        self.weighting = weighting
        self.terms = terms
        self.idf = idf

    @classmethod
    def learn(
        cls, texts: Texts, unit: str, sizes: Sequence[int], weighting: str, limit: int | None
    ) -> tuple[Self, csr_matrix] | None:
        """The `limit` most frequent n-grams and the texts' rows, or None if the texts are too short to have any."""
        vectorizer = _vectorizer(unit, sizes)
        items, occurrences = _items(texts, unit)
        if not any(map(vectorizer.build_analyzer(), items)):
            return None
        counts = occurrences @ vectorizer.fit_transform(items)
        kept = np.sort(np.argsort(-counts.sum(axis=0).A1, kind="stable")[:limit])
        counts = counts[:, kept]
        idf = TfidfTransformer().fit(counts).idf_.astype(np.float32)
        block = cls(unit, sizes, weighting, vectorizer.get_feature_names_out()[kept].tolist(), idf)
        return block, block._weighted(counts)

    def __call__(self, texts: Texts) -> csr_matrix:
        items, occurrences = _items(texts, self.unit)
        return self._weighted(occurrences @ self._counter.transform(items))

    def knows(self, rows: csr_matrix) -> NDArray[np.bool_]:
        """Whether each row holds a learned n-gram, other than the space that pads every word."""
        return rows.getnnz(axis=1) > (" " in self._counter.vocabulary_)

    def get_state(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("unit", "sizes", "weighting", "terms", "idf")}

    @cached_property
    def _counter(self) -> CountVectorizer:
        # Fitted now, so that threads sharing the model only ever read it.
        return _vectorizer(self.unit, self.sizes).set_params(vocabulary=self.terms).fit([])

    def _weighted(self, counts: csr_matrix) -> csr_matrix:
        counts.sort_indices()  # a text's sums then come out the same in any batch
        if self.weighting == "counts":
            return counts
        if self.weighting == "log_tfidf":
            counts.data = 1 + np.log(counts.data)
        counts.data *= self.idf[counts.indices]
        return normalize(counts, copy=False)


def _vectorizer(unit: str, sizes: Sequence[int]) -> CountVectorizer:
    """scikit-learn's own token pattern cuts words at vowel signs, so it is given our tokens."""
    cutting = {"tokenizer": list, "token_pattern": None} if unit == WORD else {"analyzer": "char_wb"}
    return CountVectorizer(ngram_range=tuple(sizes), lowercase=False, dtype=np.float32, **cutting)


def _items(texts: Texts, unit: str) -> tuple[Sequence[Any], csr_matrix]:
    """What to cut into n-grams, and how often each text holds it. A word type is cut into letters only once."""
    items: list[Any]
    if unit == WORD:
        items = [[word.norm for word in words] for words in texts]
        columns, bounds = list(range(len(texts))), list(range(len(texts) + 1))
    else:
        types: dict[str, int] = {}
        spellings = (word.key if unit == KEY else word.norm for words in texts for word in words)
        columns = [types.setdefault(spelling, len(types)) for spelling in spellings]
        items, bounds = list(types), [0, *accumulate(map(len, texts))]
    return items, csr_matrix((np.ones(len(columns), np.float32), columns, bounds), shape=(len(texts), len(items)))
