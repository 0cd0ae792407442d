"""Turns texts into the cells that we add to a table."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from spacy.language import Language
from spacy.tokens import Doc

from ..engine.analysis import Analysis
from ..labels import sentiments_of
from ..lang import UNKNOWN
from ..pipeline.answers import Answer, analyses_of, answer_of, answer_texts, answers_of
from ..pipeline.reasons import reasons_of
from ..tables.contents import is_json
from ..tables.table import without_surrogates

EMPTY, TOO_LONG, UNSUPPORTED, UNDECIDED, EXTRA_CELLS = "empty", "too_long", "unsupported", "undecided", "extra_cells"
JSON = "json"
ASPECT_COLUMNS = {"term": str, "opinion": str, "category": str, "sentiment": str, "polarity": float, "negated": bool}

BATCH_ROWS = 2_000
BATCH_CHARACTERS = 300_000
MOST_REASONS = 5
LEAST_REASON_SHARE = 0.15
"""Of the strongest reason. A model gives nearly every word some score, and most decide nothing."""

_DOUBTFUL_STARTS = frozenset("[{").union(filter(str.isspace, map(chr, range(0x3001))))

Cells = tuple[Any, ...]
Item = TypeVar("Item")

# A memory zone belongs to the whole vocabulary, so two threads can't each be in one.
_ONE_AT_A_TIME = threading.Lock()


class Extras(NamedTuple):
    reasons: bool = False
    aspects: bool = False
    topics: Callable[[Sequence[Analysis]], Sequence[str | None]] | None = None
    """Gives each text's cell for a column of topics. It travels to workers, and its repr tells it from others."""


class Scores(NamedTuple):
    cells: list[Cells]
    """For each text, a value for each of the scorer's columns. The note comes last."""
    aspects: list[tuple[int, Cells]]
    """A text's place in the batch, and a value for each of ASPECT_COLUMNS."""


class TextScorer:
    def __init__(self, nlp: Language, extras: Extras | None = None) -> None:
        self.nlp = nlp
        self.extras = extras or Extras()
        # Only a Doc shows whether and with which labels somebody else's components answer.
        with _ONE_AT_A_TIME, nlp.memory_zone():
            probe = nlp("very good")
            labels, sentiment = list(probe.cats), answers_of([probe], nlp)[0].sentiment
        if sentiment is None and not labels:
            raise ValueError(
                "The pipeline gives no sentiment: it needs indic_lexicon, or a component that sets doc.cats."
            )
        if self.extras.aspects and not any(
            nlp.get_pipe_meta(name).factory == "indic_aspects" for name in nlp.pipe_names
        ):
            raise ValueError("--aspects needs an indic_aspects component, and the pipeline has none.")
        self._has_label = bool(labels) and sentiments_of(labels) is None
        self.columns: dict[str, type] = {
            "sentiment": str,
            "polarity": float,
            "confidence": float,
            "language": str,
            **({"label": str} if self._has_label else {}),
            **({"reasons": str} if self.extras.reasons else {}),
            **({"topics": str} if self.extras.topics else {}),
            "note": str,
        }

    def unscored(self, note: str | None) -> Cells:
        return (*[None] * (len(self.columns) - 1), note)

    def __call__(self, texts: Sequence[str]) -> Scores:
        notes = self.unreadable(texts)
        if not notes:
            return self._score(texts)
        places = [place for place in range(len(texts)) if place not in notes]
        cells, aspects = self._score([texts[place] for place in places])
        for place, note in notes.items():
            cells.insert(place, self.unscored(note))
        return Scores(cells, [(places[number], found) for number, found in aspects])

    def unreadable(self, texts: Sequence[str]) -> dict[int, str]:
        """The note for each text that no pipeline should see, in order of place."""
        limit = self.nlp.max_length
        return {
            place: TOO_LONG if len(text) > limit else JSON if text.strip() else EMPTY
            for place, text in enumerate(texts)
            if not text or len(text) > limit or (text[0] in _DOUBTFUL_STARTS and (text.isspace() or is_json(text)))
        }

    def _score(self, texts: Sequence[str]) -> Scores:
        with _ONE_AT_A_TIME:
            answers, extras, aspects = self._read(_encodable(list(texts)))
        if not answers:
            return Scores([], [])
        languages, sentiments, polarities, confidences, labels = zip(*answers, strict=True)
        notes = [
            None if sentiment or label is not None else UNSUPPORTED if language == UNKNOWN else UNDECIDED
            for language, sentiment, label in zip(languages, sentiments, labels, strict=True)
        ]
        columns: list[Sequence[Any]] = [sentiments, polarities, confidences, languages]
        if self._has_label:
            columns.append(labels)
        columns += [[None if note else cell for note, cell in zip(notes, cells, strict=True)] for cells in extras]
        return Scores(list(zip(*columns, notes, strict=True)), aspects)

    def _read(self, texts: list[str]) -> tuple[list[Answer], list[Sequence[str | None]], list[tuple[int, Cells]]]:
        """The answers, the extra columns and the aspects."""
        if not texts:
            return [], [], []
        if not any(self.extras):
            return answer_texts(self.nlp, texts), [], []
        topics = []
        if self.extras.topics:
            analyses = analyses_of(self.nlp, texts)
            topics.append(self.extras.topics(analyses))
            if not (self.extras.reasons or self.extras.aspects):
                return list(map(answer_of, analyses)), topics, []
        with self.nlp.memory_zone():
            docs = list(self.nlp.pipe(texts))
            reasons = [[_reasons(doc, self.nlp) for doc in docs]] if self.extras.reasons else []
            aspects = list(_aspects(docs)) if self.extras.aspects else []
            return answers_of(docs, self.nlp), [*reasons, *topics], aspects


def _encodable(texts: list[str]) -> list[str]:
    try:
        "".join(texts).encode("utf-16")
    except UnicodeEncodeError:
        return list(map(without_surrogates, texts))
    return texts


def _reasons(doc: Doc, nlp: Language) -> str | None:
    items = [item for item in reasons_of(doc, nlp) if len(item.span) and round(item.score, 2)]
    items.sort(key=lambda item: -abs(item.score))
    items = [item for item in items if abs(item.score) >= LEAST_REASON_SHARE * abs(items[0].score)]
    return (
        "; ".join(
            f"{item.span.text} ({'negated, ' if item.negated else ''}{item.score:+.2f})"
            for item in items[:MOST_REASONS]
        )
        or None
    )


def _aspects(docs: Sequence[Doc]) -> Iterator[tuple[int, Cells]]:
    from ..pipeline.aspects import get_aspects

    for number, doc in enumerate(docs):
        for item in get_aspects(doc) or ():
            opinion = None if item.opinion is None else item.opinion.text
            yield number, (item.term.text, opinion, item.category, item.sentiment, item.polarity, item.negated)


def batched(items: Iterable[Item], text_of: Callable[[Item], str]) -> Iterator[tuple[list[Item], list[str]]]:
    """Batches of items with their texts, bounded in characters too so that long texts don't add up."""
    batch: list[Item] = []
    texts: list[str] = []
    size = 0
    for item in items:
        text = text_of(item)
        batch.append(item)
        texts.append(text)
        size += len(text)
        if size >= BATCH_CHARACTERS or len(batch) == BATCH_ROWS:
            yield batch, texts
            batch, texts, size = [], [], 0
    if batch:
        yield batch, texts
