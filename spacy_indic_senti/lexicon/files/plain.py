"""A user's own list: a table of words and scores as people save it, or a JSON object."""

import json
import re
from math import isclose
from typing import Any, NamedTuple

from ...tables.asides import is_total
from ..entries import ANY_TAG, Entry
from ..tagsets import as_tag
from .rows import SAMPLE, Listed, Row, Source, as_number, as_score, checked

EXPECTED = "a word or phrase, a tab (or comma or semicolon) and a score from -1 to 1"

# Earlier names win, where a header has several.
_WORD_NAMES = (
    *("word", "lemma", "phrase", "term", "keyword", "token", "expression", "entry", "concept", "text"),
    *("शब्द", "শব্দ", "పదం", "ಪದ", "சொல்", "വാക്ക്"),
)
_SCORE_NAMES = (
    *("score", "valence", "weight", "value", "intensity", "polarity", "sentiment", "rating", "label"),
    *("अंक", "स्कोर", "স্কোর", "స్కోరు", "ಅಂಕ", "மதிப்பெண்", "സ്കോർ"),
)
_EXTRA_NAMES = {
    **dict.fromkeys(("tag", "pos", "part of speech"), "tag"),
    **{name: name for name in ("negated", "gloss", "spellings")},
}


class Layout(NamedTuple):
    word: int
    score: int
    header: list[str]
    """Empty where there is none."""
    first: int
    """The place of the first row of entries."""


def _named(cells: list[str], names: tuple[str, ...], but: int | None = None) -> int | None:
    """The column whose header holds one of the names, as `Words` and `sentiment_score (-1 to 1)` do."""
    words = [{word.removesuffix("s") for word in re.split(r"[\s_/().:-]+", cell.lower())} for cell in cells]
    return next((place for name in names for place, own in enumerate(words) if name in own and place != but), None)


def _is_header(cells: list[str]) -> bool:
    if sum(map(bool, cells)) < 2 or any(as_number(cell) is not None for cell in cells):
        return False
    word = _named(cells, _WORD_NAMES)
    score = _named(cells, _SCORE_NAMES, but=word)
    if word is not None and score is not None:
        return True
    return (word is not None or score is not None) and all(as_score(cell) is None for cell in cells)


def _fits(cell: str) -> bool:
    score = as_score(cell)
    return score is not None and -1 <= score <= 1


def is_entry(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1 and any(map(_fits, cells)) and not _is_header(cells)


def _is_title(cells: list[str]) -> bool:
    """Several words with no score. A lone word, or one with a space before its score, is a faulty entry."""
    words = " ".join(cells).split()
    return sum(map(bool, cells)) == 1 and len(words) > 1 and not _fits(words[-1])


def header_of(rows: list[Row]) -> int | None:
    first = next((place for place, row in enumerate(rows[:SAMPLE]) if is_entry(row.cells)), SAMPLE)
    return max((place for place, row in enumerate(rows[:first]) if _is_header(row.cells)), default=None)


def has_score_column(rows: list[Row]) -> bool:
    header = header_of(rows)
    return header is not None and _named(rows[header].cells, _SCORE_NAMES) is not None


def _layout(rows: list[Row]) -> Layout:
    place = header_of(rows)
    header = [] if place is None else rows[place].cells
    first = next((i for i, row in enumerate(rows) if not _is_title(row.cells)), 0) if place is None else place + 1
    sample = [row.cells for row in rows[first : first + SAMPLE]]
    width = max([2, len(header), *map(len, sample)])
    columns = [[cells[i] for cells in sample if i < len(cells) and cells[i]] for i in range(width)]
    word = _named(header, _WORD_NAMES)
    score = _named(header, _SCORE_NAMES, but=word)
    if score is None:
        others = [i for i in range(width) if i != word]
        score = max(others, key=lambda i: (sum(map(_fits, columns[i])), i == 1))
    if word is None:
        others = [i for i in range(width) if i != score]
        word = next((i for i in others if any(as_number(cell) is None for cell in columns[i])), others[0])
    return Layout(word, score, header, first)


def read_table(source: Source) -> list[Listed]:
    """Columns named `tag`, `negated`, `gloss` and `spellings` are read as in our own lists. Others are passed over."""
    # `#fail` before a score is a hashtag, and without one a comment.
    rows = [
        row for row in source.rows() if not row.cells[0].startswith("#") or is_entry(row.cells) or _is_header(row.cells)
    ]
    layout = _layout(rows)
    extras = {_EXTRA_NAMES[name.lower()]: i for i, name in enumerate(layout.header) if name.lower() in _EXTRA_NAMES}
    listed: list[Listed] = []
    for row in rows[layout.first :]:
        is_header = layout.header and [cell.lstrip("\ufeff") for cell in row.cells] == layout.header
        if not is_header and not _is_total(row, layout, listed):
            listed.append(Listed(row.line, _entry(source, row, layout, extras)))
    return listed


def _is_total(row: Row, layout: Layout, above: list[Listed]) -> bool:
    """`total` is a word too, so it is an entry where it has a score of its own."""
    if not is_total(row.cells):
        return False
    cell = dict(enumerate(row.cells)).get(layout.score, "")
    if not _fits(cell) or not any(row.cells[layout.word : layout.word + 1]) or not is_total([row.cells[layout.word]]):
        return True
    return len(above) > 1 and isclose(as_score(cell) or 0, sum(entry.valence for _, entry in above), abs_tol=0.005)


def _entry(source: Source, row: Row, layout: Layout, extras: dict[str, int]) -> Entry:
    cells = dict(enumerate(row.cells))
    word, cell, after = cells.get(layout.word, ""), cells.get(layout.score, ""), cells.get(layout.score + 1, "")
    where = f"{source.name}, line {row.line}"
    score = as_score(cell)
    if score is None or not word:
        raise source.malformed(row.line, EXPECTED)
    is_unnamed = not any(layout.header[layout.score + 1 :]) or any(row.cells[len(layout.header) :])
    if (
        is_unnamed
        and cell.lstrip("+-").isdecimal()
        and after.isdecimal()
        and f"{cell},{after}" in source.line(row.line)
    ):
        raise source.malformed(row.line, EXPECTED, " A decimal comma needs quotes where commas separate the cells.")
    named = {name: cells.get(place, "") for name, place in extras.items()}
    tag = as_tag(named.get("tag") or ANY_TAG) or ANY_TAG
    negated = as_score(named.get("negated", ""))
    if negated is None and named.get("negated"):
        raise source.malformed(row.line, "a score from -1 to 1, or nothing, in the column `negated`")
    spellings = tuple(filter(None, map(str.strip, named.get("spellings", "").split(","))))
    negated = None if negated is None else checked(negated, word, where)
    return Entry(
        " ".join(word.split()), checked(score, word, where), tag, negated, named.get("gloss", ""), spellings, True
    )


def read_json(name: str, text: str) -> list[Listed]:
    expected = 'one JSON object of words and scores, such as {"time waste": -0.8}'
    try:
        # As pairs, so that a word given twice is seen twice.
        pairs: Any = json.loads(text, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise ValueError(f"{name}, line {error.lineno}: expected {expected} ({error.msg}).") from None
    if not isinstance(pairs, tuple):
        raise ValueError(f"{name}: expected {expected}.")
    listed = []
    for word, value in pairs:
        score = as_score(str(value).strip())
        if score is None or not word.strip():
            raise ValueError(f"{name}: expected {expected}, but {word!r} has {str(value)[:60]}.")
        listed.append(Listed(None, Entry(word.strip(), checked(score, word, name), is_own=True)))
    return listed
