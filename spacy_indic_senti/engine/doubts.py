"""Terms with several senses, such as `charge`, which take a category only where the text supports it."""

from functools import cache
from typing import NamedTuple

from ..lang import FOLDER
from .spelling import norm


class Support(NamedTuple):
    """The category holds in a text with a term of one of `categories`, or with one of `words`, or if both are empty."""

    category: str
    categories: frozenset[str]
    words: frozenset[str]


@cache
def doubtful_terms() -> dict[str, list[Support]]:
    """By headword, in the order to try them."""
    supports: dict[str, list[Support]] = {}
    for line in (FOLDER / "senses.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        terms, category, categories, words = (line + "\t\t").split("\t")[:4]
        support = Support(category, frozenset(_listed(categories)), frozenset(map(norm, _listed(words))))
        for term in _listed(terms):
            supports.setdefault(term, []).append(support)
    return supports


def _listed(cell: str) -> list[str]:
    return cell.split(",") if cell else []


def supported(supports: list[Support], categories: set[str | None], words: set[str]) -> str | None:
    for category, by_categories, by_words in supports:
        if by_categories & categories or by_words & words or not (by_categories or by_words):
            return category
    return None
