"""What a cell or a column holds: texts, labels, numbers or JSON."""

import re
from collections.abc import Callable, Sequence

from ..labels import as_sentiment
from .table import is_number

LEAST_WORDS = 3
"""In a cell that reads as a remark, and not as a name or a choice from a list."""

# Python's way of printing a list or dict counts too, since pandas writes that into CSV cells.
is_json = re.compile(
    r"""\s*(?: \{\s* (?:["'][^"']*["']\s*: .*)? \}
             | \[\s* (?:["'{\[] .* ["'}\]]\s* | [\d\s.,-]*) \] )\s*""",
    re.VERBOSE | re.DOTALL,
).fullmatch

_FLAGS = frozenset(("yes", "no", "y", "n", "true", "false", "maybe", "हाँ", "हां", "नहीं"))
_BLANKS = frozenset(("", "-", "na", "n/a", "nan", "none", "null", "#n/a"))
_is_code = re.compile(
    r"""[-+₹$(]?\d[\d\s.,:/%)+-]* (?:[kmb]|[ap]m|stars?|likes?|comments?|repl(?:y|ies)|reviews?|out\ of\ \d+)?
      | \d{4}-\d\d-\d\dt[\d:.+z-]+
      | (?:https?://|www\.)\S+ | \S+@\S+\.\w+
      | (?=[a-z_-]*\d)[a-z\d_:-]{8,}""",
    re.VERBOSE,
).fullmatch


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.lower() not in _BLANKS]


def mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    """Whether at least half of the filled cells pass."""
    cells = filled(cells)
    return bool(cells) and 2 * sum(bool(test(cell)) for cell in cells) >= len(cells)


def _is_text(cell: str) -> bool:
    folded = cell.lower()
    return not (folded in _FLAGS or as_sentiment(cell) or is_number(cell) or _is_code(folded) or is_json(cell))


def holds_text(cells: Sequence[str]) -> bool:
    """False for counts, dates, ids, links, labels, JSON and yes or no, unless there are remarks among them."""
    texts = [cell for cell in filled(cells) if _is_text(cell)]
    return mostly(cells, _is_text) or (sum(map(is_remark, texts)) > 1 and not mostly(cells, is_json))


def is_remark(cell: str) -> bool:
    return sum(any(map(str.isalpha, word)) for word in cell.split()) >= LEAST_WORDS and not is_json(cell)


def holds_remarks(cells: Sequence[str]) -> bool:
    """Whether people wrote the cells freely: most have several words, and most differ."""
    return mostly(cells, is_remark) and 2 * len(set(filled(cells))) > len(filled(cells))


def holds_labels(cells: Sequence[str]) -> bool:
    """False for remarks, JSON and measures such as 0.83."""
    measures = {cell for cell in cells if is_number(cell) and not (2 * float(cell)).is_integer()}
    return not (measures or holds_remarks(cells) or mostly(cells, is_json))
