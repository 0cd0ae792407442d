"""The Nepali paper's cleaning, and its 19 counts of what a tweet holds."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import regex
from spacy.attrs import IS_STOP

from ...engine.attributes import getters_for
from ...engine.engine import shared_engine
from ...engine.reader import bundled_lexicon
from ...engine.tags import plain_tags
from ...engine.words import FOREIGN, LINK, NATIVE, NUMERAL, PAUSE, STOP, SYMBOL, Reading, Word

# With no slang list from the user, the words that our lexicon scores this low stand in: mostly abuse.
ABUSE = -0.8

_SPECIAL = regex.compile(r"[\p{P}\p{S}]")
_TAGS = {
    "nouns": ("NOUN", "PROPN"),
    "adjectives": ("ADJ",),
    "adpositions": ("ADP",),
    "pronouns": ("PRON",),
    "verbs": ("VERB", "AUX"),
    "adverbs": ("ADV",),
    "conjunctions": ("CCONJ", "SCONJ"),
}


class Tweet(NamedTuple):
    """A text's words, and what else the 19 counts read. Likes and retweets are NaN where unknown."""

    words: list[Word]
    text: str = ""
    language: str = "xx"
    likes: float = math.nan
    retweets: float = math.nan


def cleaned(words: Sequence[Word]) -> list[Word]:
    """Only what is written in an Indian script, without hashtags and links, and one mark for each run of them."""
    kept: list[Word] = []
    for word in words:
        if word.kind in (STOP, PAUSE, SYMBOL):
            mark = shared_engine().word(word.text[0])
            if not kept or kept[-1].text != mark.text:
                kept.append(mark)
        elif word.kind in (NATIVE, NUMERAL) and not word.text.isascii() and not word.text.startswith("#"):
            kept.append(word)
    return kept


def tweet_counts(tweet: Tweet, slang: Collection[str] | None = None) -> dict[str, float]:
    """Counted before any cleaning. Tags come from our dictionaries, so they need no tagger in the pipeline."""
    readings = bundled_lexicon().read(tweet.words, tweet.language)
    tags = Counter(plain_tags(tweet.words, readings))
    words = [pair for pair in zip(tweet.words, readings, strict=True) if pair[0].kind <= FOREIGN]
    handles = [word.text for word in tweet.words if word.kind == LINK]
    is_stop = getters_for(tweet.language)[IS_STOP]
    return {
        "urls": sum("@" not in handle.partition("/")[0] for handle in handles),
        "words": len(words),
        "stop_words": sum(is_stop(word.norm) for word, _ in words),
        "slang_words": sum(_is_abuse(reading) if slang is None else word.norm in slang for word, reading in words),
        "hashtags": sum(word.text.startswith("#") and word.kind != SYMBOL for word in tweet.words),
        "mentions": sum(handle.startswith("@") for handle in handles),
        "characters": len(tweet.text),
        "digits": sum(map(str.isdigit, tweet.text)),
        "unique_characters": len(set(tweet.text)),
        "special_characters": len(_SPECIAL.findall(tweet.text)),
        "likes": tweet.likes,
        "retweets": tweet.retweets,
        **{name: sum(tags[tag] for tag in group) for name, group in _TAGS.items()},
    }


def _is_abuse(reading: Reading) -> bool:
    return reading.entry is not None and reading.entry.valence <= ABUSE
