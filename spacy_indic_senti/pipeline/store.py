"""How components keep plain values on a Doc.

Each part is stored with the offsets of the words that it speaks of. Those are the engine's own, so a part points at
the right text whichever tokenizer made the Doc, and after tokens are merged or split.
"""

from bisect import bisect_left, bisect_right
from typing import Any

from spacy.tokens import Doc, Span, Token

from .. import formats

KEY = "indic_senti"
WORDS = "tokens"
"""(the number of words, their offsets as bytes)"""

LANGUAGE = "language"
RULES = "rules"
"""(rows of findings, neutral threshold, whether the text is covered)"""
MODEL = "model"
"""(score, feeling, baseline score, baseline feeling, word rows, finding rows, is averaged): see `engine.shares`"""
CATS = "cats"
"""The values of `doc.cats` as we wrote them."""
SUBJECTIVITY = "subjectivity"
"""(clues, threshold, the first and last-plus-one word of each sentence that the filter mutes)"""
ASPECTS = "aspects"
"""(rows of `engine.aspects.Found`, neutral threshold)"""

Record = dict[str, Any]


def text_length(doc: Doc) -> int:
    if not len(doc):
        return 0
    last = doc[-1]
    return last.idx + len(last) + len(last.whitespace_)


def record_of(doc: Doc) -> Record | None:
    record = doc.user_data.get(KEY)
    if record is None:
        return None
    formats.check_format(record["format"], formats.DOC, "This Doc's sentiment")
    # `Span.as_doc` copies user data that speaks of the longer text.
    return record if record["length"] == text_length(doc) else None


def new_record(doc: Doc, earlier: Record | None, length: int, words: tuple[int, bytes]) -> Record:
    """Always a copy, which tells anyone who holds the earlier one that it is out of date."""
    record = doc.user_data[KEY] = {**(earlier or {}), "format": formats.DOC, "length": length, WORDS: words}
    return record


def put(record: Record, name: str, value: Any) -> None:
    """`value` holds only tuples, strings, numbers and bytes, for msgpack. Tuples may come back as lists."""
    record[name] = (record[WORDS], value)


def get(doc: Doc, name: str) -> "Part | None":
    record = record_of(doc)
    if record is None or name not in record:
        return None
    words, value = record[name]
    return Part(doc, words, value, record["length"])


class Part:
    """A stored value, and the way between its word numbers and the Doc's tokens."""

    def __init__(self, doc: Doc, words: tuple[int, bytes], value: Any, length: int) -> None:
        self.doc = doc
        self.value = value
        self.offsets = memoryview(words[1]).cast("I")
        self._length = length

    def offset(self, word: int) -> int:
        return self.offsets[word] if word < len(self.offsets) else self._length

    def _token_offset(self, token: int) -> int:
        return self.doc[token].idx if token < len(self.doc) else self._length

    def span(self, start: int, end: int) -> Span:
        """The tokens that hold these words."""
        first, last, tokens = self.offset(start), self.offset(end), range(len(self.doc))
        if self._token_offset(start) != first or self._token_offset(end) != last or end > len(tokens):
            start = bisect_right(tokens, first, key=self._token_offset) - 1
            end = bisect_left(tokens, last, key=self._token_offset)
        return self.doc[start:end]

    def stored_range(self, piece: Doc | Span | Token) -> tuple[int, int]:
        """The words that start inside the piece."""
        if isinstance(piece, Doc):
            return 0, len(self.offsets)
        start, end = (piece.i, piece.i + 1) if isinstance(piece, Token) else (piece.start, piece.end)
        return bisect_left(self.offsets, self._token_offset(start)), bisect_left(self.offsets, self._token_offset(end))
