"""Reads a user's own aspect terms and categories."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ..engine.spelling import norm
from ..engine.terms import KINDS, NEVER, PART, Term
from .files.rows import Row, read_text, table_source, text_source

Aspects = Mapping[str, str | Sequence[str]] | str | Path
"""`{category: [terms]}`, `{term: category}`, or the path of a table or JSON file."""

_COLUMNS = ("term", "category", "kind", "spellings")
_COLUMN_NAMES = {
    **{name: name for name in _COLUMNS},
    **dict.fromkeys(("terms", "word", "words", "keyword", "keywords", "aspect", "aspect term"), "term"),
    **dict.fromkeys(("categories", "aspect category", "topic"), "category"),
}
_HEADER_ROWS = 20
_TEXT_SUFFIXES = frozenset(("", ".tsv", ".csv", ".txt", ".tab"))


def read_aspects(aspects: Aspects) -> list[Term]:
    if isinstance(aspects, Mapping):
        return _from_mapping(aspects, "Own aspects")
    if not isinstance(aspects, str | Path):
        raise ValueError(f"Own aspects must be a dict of categories and their terms, or a path, not {aspects!r}.")
    path = Path(aspects)
    terms = _from_json(path) if path.suffix.lower() == ".json" else _from_table(path)
    if not terms:
        raise ValueError(f"{path} holds no aspect terms.")
    return terms


def _from_mapping(aspects: Mapping[str, str | Sequence[str]], name: str) -> list[Term]:
    terms = []
    for key, value in aspects.items():
        is_list = isinstance(value, list | tuple | set | frozenset)
        for text, category in [(text, key) for text in value] if is_list else [(key, value)]:
            if not (isinstance(text, str) and isinstance(category, str) and text.strip() and category.strip()):
                raise ValueError(
                    f"{name}: expected a category with a list of terms, or a term with its category, "
                    f"but found {key!r}: {value!r}."
                )
            terms.append((name, Term(text.strip(), category.strip())))
    return _without_conflicts(terms)


def _from_json(path: Path) -> list[Term]:
    try:
        content = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise ValueError(f"{path} is not JSON: {error}") from None
    return _from_mapping(content, str(path)) if isinstance(content, dict) else _from_table(path)


def _header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    for number, row in enumerate(rows[:_HEADER_ROWS]):
        names = [_COLUMN_NAMES.get(cell.lower().replace("_", " "), "") for cell in row.cells]
        if "term" in names and "category" in names:
            return names, rows[number + 1 :]
    return list(_COLUMNS), rows


def _from_table(path: Path) -> list[Term]:
    is_text = path.suffix.lower() in _TEXT_SUFFIXES
    source = text_source(path, read_text(path)) if is_text else table_source(path, None)
    names, rows = _header(source.rows())
    terms = []
    for line, cells in rows:
        if any(cells[len(names) :]):
            raise source.malformed(line, f"at most {len(names)} cells", " Quote a cell that holds the separator.")
        named = dict(zip(names, cells, strict=False))
        text, category, kind, cell = (named.get(column, "") for column in _COLUMNS)
        kind = kind.lower()
        if kind not in KINDS:
            raise source.malformed(line, f"a term, its category, and as its kind nothing or {', '.join(KINDS[1:])}")
        if not text or not (category or kind in (PART, NEVER)):
            raise source.malformed(line, "a term and its category, with a tab or comma between them")
        first, *others = [spelling for part in f"{text},{cell}".split(",") if (spelling := part.strip())] or [text]
        terms.append((f"{path}, line {line}", Term(first, category, kind, tuple(others))))
    return _without_conflicts(terms)


def _without_conflicts(placed: Iterable[tuple[str, Term]]) -> list[Term]:
    terms = []
    seen: dict[str, str] = {}
    for where, term in placed:
        first = seen.setdefault(norm(term.text), term.category)
        if first != term.category:
            raise ValueError(f"{where}: {term.text!r} has two categories, {first!r} and {term.category!r}. Keep one.")
        terms.append(term._replace(is_own=True))
    return terms
