"""Public corpora as (text, label) rows, in splits that share no text."""

import unicodedata
import zlib
from collections.abc import Container, Iterable
from pathlib import Path
from typing import NamedTuple

import regex

from .catalogue import (
    RECIPES,
    SEEN_RECIPES,
    SEEN_STARS,
    UNSEEN_RECIPES,
    UNSEEN_STARS,
    WIDER_SEEN_RECIPES,
    WIDER_UNSEEN_RECIPES,
)
from .sources import SOURCES, Folder, Source, fetch

__all__ = [
    "CORPORA",
    "SEEN",
    "STARS",
    "UNSEEN",
    "WIDER_SEEN",
    "WIDER_UNSEEN",
    "Corpus",
    "Folder",
    "Rows",
    "fetch",
    "fingerprint",
    "load_benchmark",
    "load_corpus",
    "load_for_training",
    "load_wider",
    "read_corpus",
    "source_of",
    "without",
    "without_repeats",
]

SEEN = tuple(SEEN_RECIPES)
UNSEEN = tuple(UNSEEN_RECIPES)  # they stand for a new user's text: nothing that ships may learn from them
WIDER_SEEN = tuple(WIDER_SEEN_RECIPES)
WIDER_UNSEEN = tuple(WIDER_UNSEEN_RECIPES)
STARS = SEEN_STARS + UNSEEN_STARS  # mostly English, but mixed with other languages
CORPORA = tuple(RECIPES)

Rows = list[tuple[str, str]]

_NOT_SPELLING = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
_TENTHS = ("test", "test", "dev", *["train"] * 7)


class Corpus(NamedTuple):
    lang: str
    train: Rows
    dev: Rows
    test: Rows


def fingerprint(text: str) -> str:
    """Equal for texts that differ only in case, spacing, punctuation or emoji."""
    return _NOT_SPELLING.sub("", unicodedata.normalize("NFKC", text).lower()) or text


def source_of(name: str) -> Source:
    """A corpus's credit and terms."""
    return SOURCES[RECIPES[name].source]


def read_corpus(name: str, folder: Folder = None) -> Corpus:
    """The makers' splits as they are, overlaps included. A corpus without splits is split 70/10/20 by checksum."""
    if name not in RECIPES:
        raise ValueError(f"{name!r} is not a known corpus. The corpora are: {', '.join(CORPORA)}.")
    recipe = RECIPES[name]

    def find(file: str) -> Path:
        return fetch(f"{recipe.source}/{file}", folder)

    parts = [_labelled(layout(find), recipe.labels) for layout in recipe.parts]
    if recipe.test_only:
        return Corpus(recipe.lang, [], [], list(_distinct(parts[0]).values()) if recipe.distinct else parts[0])
    return Corpus(recipe.lang, *parts) if len(parts) > 1 else _split_by_checksum(recipe.lang, parts[0])


def load_corpus(name: str, folder: Folder = None) -> Corpus:
    """One corpus, from its own files alone. `load_benchmark` also drops the rows that other corpora test on."""
    return without_repeats({name: read_corpus(name, folder)})[name]


def load_benchmark(folder: Folder = None) -> dict[str, Corpus]:
    """The seen and unseen corpora. No text is trained on in one and held out in another."""
    corpora = {name: read_corpus(name, folder) for name in SEEN + UNSEEN}
    # The Hindi product sentences are part of the aspect corpus, which has a test split of its own.
    aspect_lines = fetch("hi-iitp-absa/term_polarity_test.csv", folder).read_text(encoding="utf-8-sig").split("\n")
    return without_repeats(corpora, also_tested=(line.split("#")[1] for line in aspect_lines if line))


def load_wider(folder: Folder = None, stars: bool = True) -> dict[str, Corpus]:
    """Star-rated reviews, English and five more languages. No train or dev row is in one of their test splits.

    The reviews can't be downloaded: without a folder that holds them, pass `stars=False`.
    """
    corpora = {name: read_corpus(name, folder) for name in WIDER_SEEN + WIDER_UNSEEN if stars or name not in STARS}
    tested = {fingerprint(text) for corpus in corpora.values() for text, _ in corpus.test}
    return {
        name: corpus._replace(train=without(corpus.train, tested), dev=without(corpus.dev, tested))
        for name, corpus in corpora.items()
    }


def load_for_training(folder: Folder = None) -> dict[str, Corpus]:
    """Both benchmarks, with no train row that either of them holds out."""
    wider = load_wider(folder)  # first, so that missing reviews stop the run before any download
    return without_repeats(load_benchmark(folder) | wider)


def without(rows: Rows, fingerprints: Container[str]) -> Rows:
    return [row for row in rows if fingerprint(row[0]) not in fingerprints]


def without_repeats(corpora: dict[str, Corpus], also_tested: Iterable[str] = ()) -> dict[str, Corpus]:
    """Test splits stay whole. Dev rows in any of them go, then train rows in any test or dev split."""
    held_out = set(map(fingerprint, also_tested))
    kept = dict(corpora)
    for later, earlier in (("test", "dev"), ("dev", "train")):
        held_out.update(fingerprint(text) for corpus in kept.values() for text, _ in getattr(corpus, later))
        for name, corpus in kept.items():
            rows = without(getattr(corpus, earlier), held_out)
            kept[name] = corpus._replace(dev=rows) if earlier == "dev" else corpus._replace(train=rows)
    return kept


def _labelled(pairs: Iterable[tuple[str, str]], labels: dict[str, str]) -> Rows:
    return [
        (text.strip(), ours) for text, theirs in pairs if text.strip() and (ours := labels.get(theirs.strip().lower()))
    ]


def _distinct(rows: Rows) -> dict[str, tuple[str, str]]:
    """By fingerprint. Of a text's repeats, the last is kept."""
    return {fingerprint(row[0]): row for row in rows}


def _split_by_checksum(lang: str, rows: Rows) -> Corpus:
    """A text's split depends on the text alone."""
    corpus = Corpus(lang, [], [], [])
    for key, row in _distinct(rows).items():
        getattr(corpus, _TENTHS[zlib.crc32(key.encode()) % len(_TENTHS)]).append(row)
    return corpus
