"""How often a word and its romanisation meet in the loose spelling and the key, and how often two words collide.

python -m benchmarks.text [--data FOLDER] [--dev] [--rows N]
"""

import csv
from collections import Counter
from typing import NamedTuple

from scripts.papers.common import markdown_table, percent
from spacy_indic_senti.engine.spelling import key_of, loose_of, norm, sound_of
from spacy_indic_senti.training.sources import FILES, Folder, fetch

from .corpora import argument_parser, sample


class Spelling(NamedTuple):
    norm: str
    loose: str
    key: str


def spelling(text: str) -> Spelling:
    word = norm(text)
    loose = loose_of(word, sound_of(word))
    return Spelling(word, loose, key_of(loose))


def word_pairs(name: str, folder: Folder) -> list[tuple[str, str]]:
    """(native, romanised) spellings of single words."""
    with fetch(name, folder).open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file) if name.endswith(".csv") else (line.rstrip("\n").split("\t") for line in file)
        # The files differ in which comes first.
        return [(second, first) if first.isascii() else (first, second) for first, second, *_ in rows]


def rates(pairs: list[tuple[str, str]]) -> list[str]:
    natives, romans = ([spelling(word) for word in side] for side in zip(*pairs, strict=True))
    cells = []
    for view in ("loose", "key"):
        same = sum(getattr(a, view) == getattr(b, view) for a, b in zip(natives, romans, strict=True))
        sharing = Counter({word.norm: getattr(word, view) for word in natives}.values())
        colliding = sum(count for count in sharing.values() if count > 1)
        cells += [percent(same / len(natives)), percent(colliding / sharing.total())]
    return cells


def key_table(folder: Folder, is_dev: bool, most_rows: int | None) -> str:
    parts = ("valid.", ".dev.") if is_dev else ("test.",)
    rows = []
    for name in FILES:
        if name.startswith(("lex-aksharantar", "lex-dakshina")) and any(part in name for part in parts):
            pairs = sample(word_pairs(name, folder), most_rows)
            rows.append([name.removeprefix("lex-"), len(pairs), *rates(pairs)])
    return markdown_table(["Pairs", "Rows", "Loose: match", "Loose: collide", "Key: match", "Key: collide"], rows)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--dev", action="store_true", help="use the dev splits, which are the ones to tune on")
    arguments = parser.parse_args()
    print(key_table(arguments.data, arguments.dev, arguments.rows))
