"""The phonetic key and language detection, against public data.

python -m benchmarks.text [--data FOLDER] [--dev]
"""

import argparse
import csv
from collections import Counter

from spacy_indic_senti.text.words import new_words

import spacy_indic_senti
from scripts.papers.common import markdown_table, percent
from spacy_indic_senti.pipeline.answers import answer_texts
from spacy_indic_senti.training.corpora import Folder, load_benchmark
from spacy_indic_senti.training.sources import FILES, fetch


def word_pairs(name: str, folder: Folder) -> list[tuple[str, str]]:
    """(native, romanised) spellings of single words."""
    with fetch(name, folder).open(encoding="utf-8", newline="") as file:
        if name.endswith(".csv"):
            return [(native, roman) for roman, native in csv.reader(file)]
        rows = [line.split("\t")[:2] for line in file]
    return [(first, second) if second.isascii() else (second, first) for first, second in rows]


def key_table(folder: Folder, is_dev: bool) -> str:
    parts = ("valid.", ".dev.") if is_dev else ("test.",)
    rows = []
    for name in FILES:
        if name.startswith(("lex-aksharantar", "lex-dakshina")) and any(part in name for part in parts):
            natives, romans = (new_words(side) for side in zip(*word_pairs(name, folder), strict=True))
            row = [name.removeprefix("lex-"), len(natives)]
            for view in ("loose", "key"):
                same = sum(getattr(a, view) == getattr(b, view) for a, b in zip(natives, romans, strict=True))
                sharing = Counter({word.norm: getattr(word, view) for word in natives}.values())
                colliding = sum(count for count in sharing.values() if count > 1)
                row += [percent(same / len(natives)), percent(colliding / sharing.total())]
            rows.append(row)
    return markdown_table(["Pairs", "Rows", "Loose: match", "Loose: collide", "Key: match", "Key: collide"], rows)


def language_table(folder: Folder, is_dev: bool) -> str:
    nlp = spacy_indic_senti.load(model=False)
    rows, shares = [], []
    for name, corpus in load_benchmark(folder).items():
        texts = [text for text, _ in (corpus.dev if is_dev else corpus.test)]
        if texts:
            found = Counter(answer.language for answer in answer_texts(nlp, texts))
            shares.append(found[corpus.lang] / len(texts))
            rows.append([name, *(percent(found[code] / len(texts)) for code in (corpus.lang, "en", "und"))])
    return markdown_table(
        ["Corpus", "Its language", "en", "und"], [*rows, ["Mean", percent(sum(shares) / len(shares)), "", ""]]
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", help="a folder with the public corpora; without it they are downloaded")
    parser.add_argument("--dev", action="store_true", help="use the dev splits, which are the ones to tune on")
    arguments = parser.parse_args()
    for table in (key_table, language_table):
        print(table(arguments.data, arguments.dev), end="\n\n", flush=True)
