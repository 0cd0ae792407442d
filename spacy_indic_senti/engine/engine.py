"""The engine owns the word types, and cuts each text into them."""

from functools import cache
from typing import Any

from ..lang import ENGLISH, LENDERS
from .analysis import Analysis
from .aspects import bundled_finder
from .names import Names
from .reader import bundled_lexicon
from .scraped import MARKUP, read_chunk
from .scripts import UNJOINED_OF_SCRIPT
from .spelling import is_native, script_of
from .splitter import Splitter, splitter_for
from .words import Word

CACHE_LIMIT = 320_000
MOST_KEPT = 0.85
LIVES = 3
# A longer run without a space seldom comes twice, and would let a few texts fill the memory.
LONGEST_CACHED = 64


@cache
def _names() -> Names:
    return Names((*LENDERS, ENGLISH))


def _is_plain(chunk: str) -> bool:
    """One word, with nothing to cut off or to mend."""
    if chunk.isascii():
        return chunk.isalpha() and (chunk.islower() or chunk.istitle() or chunk.isupper())
    return is_native(chunk) and not UNJOINED_OF_SCRIPT[script_of(chunk[0])]


def _first(found: Any) -> Word:
    return found if isinstance(found, Word) else found[0][0]


class Engine:
    """Threads may share one. Its caches only ever gain values that any thread would work out alike."""

    def __init__(self, splitter: Splitter, limit: int = CACHE_LIMIT) -> None:
        self.splitter = splitter
        self.limit = limit
        self._names = _names()
        self._lists = bundled_lexicon()
        self._finder = bundled_finder()
        self.forget()

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, (self.splitter, self.limit)

    def __len__(self) -> int:
        return len(self._words) + len(self._chunks)

    def forget(self) -> None:
        """Start the caches again."""
        self._words: dict[str, Word] = {}
        self._chunks: dict[str, Any] = {}
        """For a run of characters without a space: its one Word, or its Words and whether they are its tokens."""

    def word(self, text: str) -> Word:
        word = self._words.get(text)
        if word is None:
            word = self._new_word(text, None)
            if len(text) <= LONGEST_CACHED:
                self._make_room()
                self._words[text] = word
        else:
            word.lives = LIVES
        return word

    def _new_word(self, text: str, meant: str | None) -> Word:
        word = Word(text, meant)
        word.is_name = self._names.holds(word)
        return word

    def _make_room(self) -> None:
        """When the caches are full, keep the words that have come again of late."""
        if len(self._words) < self.limit and len(self._chunks) < self.limit:
            return
        words, chunks = self._words.copy(), self._chunks.copy()
        while max(len(words), len(chunks)) > MOST_KEPT * self.limit:
            chunks = {chunk: found for chunk, found in chunks.items() if _first(found).lives > 0}
            words = {text: word for text, word in words.items() if word.lives > 0}
            for word in {*words.values(), *[_first(found) for found in chunks.values()]}:
                word.lives -= 1
        self._words, self._chunks = words, chunks

    def analyse(self, text: str) -> Analysis:
        """A text cut into words. The rest is worked out when it is asked for."""
        analysis = Analysis(text, [], self._lists, self._finder)
        start = 0
        if "<" in text or "&" in text:
            for markup in MARKUP.finditer(text):
                self._cut(analysis, start, markup.start())
                analysis.words.append(Word(markup[0], "\n" if markup.lastindex else " "))
                analysis.is_as_tokenized = False
                start = markup.end() + text.startswith(" ", markup.end())
        self._cut(analysis, start, len(text))
        return analysis

    def _cut(self, analysis: Analysis, start: int, stop: int) -> None:
        text = analysis.text
        while start < stop:
            end, is_blank = start + 1, text[start].isspace()
            while end < stop and text[end].isspace() == is_blank:
                end += 1
            chunk = text[start:end]
            found = self._chunks.get(chunk)
            if found is None:
                found = self.word(chunk) if is_blank else self._read_chunk(chunk)
            else:
                _first(found).lives = LIVES
            if isinstance(found, Word):
                analysis.words.append(found)
            else:
                analysis.words.extend(found[0])
                analysis.is_as_tokenized = analysis.is_as_tokenized and found[1]
            start = end + 1 if end < stop and text[end] == " " else end

    def _read_chunk(self, chunk: str) -> Any:
        found: Any
        if _is_plain(chunk):
            found = self.word(chunk)
        else:
            tokens = self.splitter.cut(chunk)
            pieces = read_chunk(chunk, tokens, self.splitter)
            if pieces is not None:
                found = tuple([self._new_word(text, meant) for text, meant in pieces]), False
            else:
                found = self.word(chunk) if len(tokens) == 1 else (tuple([self.word(token) for token in tokens]), True)
        if len(chunk) <= LONGEST_CACHED:
            self._make_room()
            self._chunks[chunk] = found
        return found


@cache
def shared_engine() -> Engine:
    """For the Docs that our tokenizer didn't make, and for code that has no pipeline at hand."""
    return Engine(splitter_for("xx"))
