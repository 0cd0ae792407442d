"""Between an Analysis and spaCy's tokens."""

from array import array
from bisect import bisect_left
from typing import Any

from spacy.parts_of_speech import IDS
from spacy.strings import get_string_id
from spacy.tokens import Doc

from .analysis import Analysis
from .engine import shared_engine
from .words import LINK, Word

_TAG_IDS = {tag: int(number) for tag, number in IDS.items()}


def make_doc(vocab: Any, analysis: Analysis, splitter: Any) -> Doc:
    if not analysis.is_as_tokenized:
        return Doc(vocab, *splitter(analysis.text))
    # spaCy finds a word by its hash in a fraction of the time that its text takes.
    tokens: list[Any] = []
    spaces = []
    text, place = analysis.text, 0
    for word in analysis.words:
        if word.orth:
            tokens.append(word.orth)
        else:
            tokens.append(word.text)
            word.orth = get_string_id(word.text)
        place += len(word.text)
        has_space = place < len(text) and text[place] == " "
        spaces.append(has_space)
        place += has_space
    try:
        return Doc(vocab, tokens, spaces)
    except KeyError:  # a memory zone has dropped one of them, or another thread has yet to add it
        return Doc(vocab, [word.text for word in analysis.words], spaces)


def words_of(doc: Any) -> list[Word]:
    """One for each token, which is what the neural models read."""
    engine = shared_engine()
    return [engine.word(token.text) for token in doc]


def _words_of_tokens(doc: Any, analysis: Analysis) -> list[int]:
    """For each token of another tokenizer, the first word that it holds a part of. Opening marks don't count."""
    offsets, words = analysis.offsets() + array("I", [len(analysis.text)]), analysis.words
    places, place = [], 0
    for token in doc:
        start, end = token.idx, token.idx + len(token)
        while offsets[place + 1] <= start:
            place += 1
        chosen = place
        while offsets[chosen + 1] < end and words[chosen].kind > LINK:
            chosen += 1
        places.append(chosen)
    return places


def _start_alike(tokens: list[Any], analysis: Analysis) -> bool:
    """The Doc's tokens may have been merged or split since the tokenizer made it."""
    offsets = analysis.offsets()
    if len(tokens) != len(offsets):
        return False
    for i in range(len(tokens)):  # noqa: SIM110 - a generator would not compile to a plain loop
        if tokens[i].idx != offsets[i]:
            return False
    return True


def write_tags(doc: Any, analysis: Analysis, tags: list[str], overwrite: bool) -> None:
    tokens = list(doc)
    if not _start_alike(tokens, analysis):
        tags = [tags[place] for place in _words_of_tokens(doc, analysis)]
    for i in range(len(tokens)):
        if overwrite or not tokens[i].pos:
            tokens[i].pos = _TAG_IDS[tags[i]]


def sentence_flags(doc: Any, analysis: Analysis) -> list[int]:
    """1 for each token that opens a sentence, and -1 for the others. One that opens inside a token takes the next."""
    flags = [-1] * len(doc)
    starts = analysis.sentences()
    if len(starts) > 1 and not _start_alike(list(doc), analysis):
        offsets, tokens = analysis.offsets(), [token.idx for token in doc]
        starts = [bisect_left(tokens, offsets[start]) for start in starts]
    for start in starts:
        if start < len(flags):
            flags[start] = 1
    return flags
