"""Word vectors for the neural models: word2vec trained on unlabelled text, or a fastText `.vec` file."""

import gzip
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.vectors import Vectors

from ..engine.docs import words_of
from ..engine.spelling import norm
from ..models.neural.embedding import without_spaces
from ..pipeline.default import blank


def train_vectors(
    texts: Iterable[str], width: int = 100, epochs: int = 10, min_count: int = 2, seed: int = 0, lang: str = "xx"
) -> Language:
    """A blank pipeline with skip-gram vectors of our norms. One thread, so that a seed repeats its result."""
    try:
        from gensim.models import Word2Vec
    except ImportError as error:
        raise ValueError('Training vectors needs gensim. In the repository, run: pip install ".[vectors]"') from error

    nlp = _blank(lang)
    sentences = [[word.norm for word in without_spaces(words_of(doc))] for doc in nlp.pipe(texts)]
    model = Word2Vec(vector_size=width, sg=1, min_count=min_count, seed=seed, workers=1)
    model.build_vocab(sentences)
    if not len(model.wv):
        raise ValueError(f"No word occurs {min_count} times in the text, so there is nothing to learn vectors from.")
    model.train(sentences, total_examples=len(sentences), epochs=epochs)
    return _with_vectors(_blank(lang), model.wv.index_to_key, model.wv.vectors)


def read_vectors(path: Path, limit: int = 0, lang: str = "xx") -> Language:
    """A blank pipeline with the first `limit` vectors of a `.vec` or `.vec.gz` file, or all of them with 0.

    spaCy's own reader pads a short file with zeros and keeps no norms, so it is not used.
    """
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", newline="\n") as file:
            return _with_vectors(_blank(lang), *_parse(path, file, limit))
    except (UnicodeDecodeError, EOFError, gzip.BadGzipFile) as error:
        raise ValueError(f"{path} is not a whole UTF-8 .vec file (a fastText .bin is not read): {error}") from error


def _parse(path: Path, file: IO[str], limit: int) -> tuple[list[str], NDArray[np.float32]]:
    header = file.readline().split()
    if len(header) != 2 or not all(cell.isdecimal() and int(cell) for cell in header):
        raise ValueError(f"{path} is not a .vec file: its first line must give the number of words and their width.")
    count, width = map(int, header)
    wanted = min(count, limit or count)
    words, rows = [], []
    for number, line in islice(((n, line) for n, line in enumerate(file, 2) if line.strip()), wanted):
        word, *cells = line.rstrip().split(" ")
        try:
            rows.append(np.asarray_chkfinite(cells, dtype=np.float32).reshape(width))
        except ValueError:
            raise ValueError(
                f"{path}, line {number}: expected a word and {width} numbers, with one space between."
            ) from None
        words.append(word)
    if len(words) < wanted:
        raise ValueError(f"{path} is cut short: its first line promises {count:,} words, and it has {len(words):,}.")
    return words, np.stack(rows)


def _blank(lang: str) -> Language:
    """spaCy lends vectors only to a pipeline of the same language."""
    return blank(None if lang == "xx" else lang)


def _with_vectors(nlp: Language, words: Sequence[str], table: NDArray[np.float32]) -> Language:
    """A norm that is not itself a word of the table gets the vector of its commonest spelling."""
    vectors = nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=table, name="indic_senti.vectors")
    for spellings in (words, map(norm, words)):
        for row, spelling in enumerate(spellings):
            if (key := nlp.vocab.strings.add(spelling)) not in vectors:
                vectors.add(key, row=row)
    return nlp
