"""Words and tags from CoNLL-U files."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from spacy.parts_of_speech import IDS

_COLUMNS = 10
_MOST_OTHER_TAGS = 0.1


def read_conllu(path: str | Path) -> Iterator[list[tuple[str, str]]]:
    """Each sentence as (word, UPOS) pairs. A multi-word token is given as its words.

    Published treebanks hold the odd tag of their own, such as NST. Those words are left out, like untagged ones.
    """
    tags: Counter[str] = Counter()
    sentence: list[tuple[str, str]] = []
    with open(path, encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if not line.strip():
                if sentence:
                    yield sentence
                sentence = []
            elif not line.startswith("#"):
                cells = line.rstrip("\n").split("\t")
                if len(cells) != _COLUMNS:
                    raise ValueError(
                        f"{path}, line {number}: CoNLL-U has {_COLUMNS} tab-separated columns, not {len(cells)}."
                    )
                if cells[0].isdigit() and cells[3] != "_":
                    tags[cells[3]] += 1
                    if cells[3] in IDS:
                        sentence.append((cells[1], "CCONJ" if cells[3] == "CONJ" else cells[3]))  # its name in UD 1
    others = Counter({tag: count for tag, count in tags.items() if tag not in IDS})
    if others.total() > _MOST_OTHER_TAGS * tags.total():
        raise ValueError(f"The fourth column of {path} must hold UPOS tags, and not {others.most_common(1)[0][0]!r}.")
    if sentence:
        yield sentence
