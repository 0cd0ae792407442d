"""From texts to the sparse rows that a classical model reads."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack

from ...engine.spelling import norm
from ...engine.words import Word
from .ngrams import CHAR, KEY, WORD, Ngrams
from .settings import Settings
from .tweets import Tweet, cleaned, tweet_counts


class TweetColumns:
    """The 19 counts, brought to the 0 to 1 range of TF-IDF so that a length of 140 doesn't drown the words."""

    def __init__(self, slang: Iterable[str] | None, typical: NDArray[np.float32], largest: NDArray[np.float32]) -> None:
        self.slang = None if slang is None else frozenset(slang)
        self.typical = typical
        self.largest = largest

    @classmethod
    def learn(cls, tweets: Sequence[Tweet], slang: Iterable[str] | None) -> tuple[Self, csr_matrix]:
        norms = None if slang is None else frozenset(map(norm, slang))
        logs = _log_counts(tweets, norms)
        known = np.ma.masked_invalid(logs)
        block = cls(norms, np.ma.median(known, axis=0).filled(0), known.max(axis=0).filled(0))
        return block, block._scaled(logs)

    def __call__(self, tweets: Sequence[Tweet]) -> csr_matrix:
        return self._scaled(_log_counts(tweets, self.slang))

    def get_state(self) -> dict[str, Any]:
        slang = None if self.slang is None else sorted(self.slang)
        return {"slang": slang, "typical": self.typical, "largest": self.largest}

    def _scaled(self, logs: NDArray[np.float32]) -> csr_matrix:
        """An unknown count reads as a typical one, and a count past any in training as the largest there."""
        filled = np.minimum(np.where(np.isnan(logs), self.typical, logs), self.largest)
        return csr_matrix(filled / np.where(self.largest > 0, self.largest, 1), dtype=np.float32)


class Columns:
    def __init__(self, ngrams: list[Ngrams], tweets: TweetColumns | None, clean: bool, word_weight: float) -> None:
        self.ngrams = ngrams
        self.tweets = tweets
        self.clean = clean
        self.word_weight = word_weight

    @classmethod
    def learn(cls, tweets: Sequence[Tweet], settings: Settings, slang: Iterable[str] | None) -> tuple[Self, csr_matrix]:
        texts = _words_of(tweets, settings.clean)
        wanted = (
            (WORD, settings.word_ngrams, settings.max_word_features),
            (CHAR, settings.char_ngrams, settings.max_char_features),
            (KEY, settings.key_ngrams, settings.max_char_features),
        )
        learned = [
            pair
            for unit, sizes, limit in wanted
            if sizes and (pair := Ngrams.learn(texts, unit, sizes, settings.weighting, limit))
        ]
        if not learned:
            hint = " With clean = true, only words in an Indian script are kept." * settings.clean
            raise ValueError(f"The training texts hold no n-gram of the sizes asked for.{hint}")
        counts, count_rows = TweetColumns.learn(tweets, slang) if settings.tweet_features else (None, None)
        columns = cls([block for block, _ in learned], counts, settings.clean, settings.word_weight)
        return columns, columns._joined([rows for _, rows in learned], count_rows)

    def __call__(self, tweets: Sequence[Tweet]) -> tuple[csr_matrix, NDArray[np.bool_]]:
        """The rows, and whether each text holds any n-gram that training saw."""
        texts = _words_of(tweets, self.clean)
        blocks = [block(texts) for block in self.ngrams]
        is_known = np.any(list(map(Ngrams.knows, self.ngrams, blocks)), axis=0)
        return self._joined(blocks, self.tweets(tweets) if self.tweets else None), is_known

    def get_state(self) -> dict[str, Any]:
        return {
            "ngrams": [block.get_state() for block in self.ngrams],
            "tweets": self.tweets.get_state() if self.tweets else None,
            "clean": self.clean,
            "word_weight": self.word_weight,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        tweets = TweetColumns(**state["tweets"]) if state["tweets"] else None
        return cls([Ngrams(**block) for block in state["ngrams"]], tweets, state["clean"], state["word_weight"])

    def _joined(self, blocks: list[csr_matrix], counts: csr_matrix | None) -> csr_matrix:
        pairs = zip(self.ngrams, blocks, strict=True)
        weighted = [rows * self.word_weight if block.unit == WORD else rows for block, rows in pairs]
        return hstack(weighted if counts is None else [*weighted, counts], format="csr", dtype=np.float32)


def _words_of(tweets: Sequence[Tweet], clean: bool) -> list[list[Word]]:
    texts = ([word for word in tweet.words if not word.text.isspace()] for tweet in tweets)
    return list(map(cleaned, texts) if clean else texts)


def _log_counts(tweets: Sequence[Tweet], slang: frozenset[str] | None) -> NDArray[np.float32]:
    return np.log1p([list(tweet_counts(tweet, slang).values()) for tweet in tweets]).astype(np.float32)
