"""Words that are no topics, however common: the thing under review, names, and unknown words that are no nouns."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

import numpy as np

from .concepts import BLAMES, CAPITALISED, CONCEPT_SHIFT, NAMED, PRAISES, UNLISTED, UNSURE
from .mentions import Numbers, Tokens
from .things import SHORTEST_MISSPELT, Kind
from .words import spellings_of

# Of all texts.
GOODS_SHARE = 0.03
EVERYWHERE_SHARE = 0.05
BRAND_SHARE = 0.01
# Of a word's uses.
CAPITALISED_SHARE = 0.25
POINTED_AT_SHARE = 0.15
BRAND_CUE_SHARE = 0.05
JUDGED_SHARE = 0.5

FEWEST_USES = 3
BRAND_LIKENESS = 0.85
STRONG_LEAN = 0.6
"""Of the way from the share of negative texts in the whole sample to all negative."""


def barred_concepts(tokens: Tokens, signs: Numbers, names: Sequence[str]) -> set[int]:
    places = np.flatnonzero((tokens.kinds == Kind.NOUN) | (tokens.kinds == Kind.GOODS))
    codes, is_goods = tokens.codes[places], tokens.kinds[places] == Kind.GOODS
    before, after = tokens.kinds[places - 1], tokens.kinds[places + 1]

    def count(holds: Any) -> Any:
        return np.bincount(codes >> CONCEPT_SHIFT, holds, len(names))

    def is_usual(holds: Any, share: float, among: Any = None) -> Any:
        return count(holds) >= np.maximum(2, share * count(among))

    uses, usual = count(None), np.mean(signs < 0) if len(signs) else 0.0
    leans = count(signs[tokens.texts_of(places)] < 0) >= uses * (usual + STRONG_LEAN * (1 - usual))

    # `this lipstick`, `than Uber`, `Khalti app`
    is_cued = (before == Kind.POINTER) | (~is_goods & ((before == Kind.CUE) | (after == Kind.SUBJECT)))
    # A capital says nothing at the start of a clause, or among other capitals.
    is_telling = ~is_goods & (before != Kind.BREAK) & (tokens.codes[places - 1] & CAPITALISED == 0)
    has_capital = is_usual(is_telling & (codes & CAPITALISED > 0), CAPITALISED_SHARE, is_telling)
    barred = is_usual(is_cued, POINTED_AT_SHARE) | (2 * count(~is_goods & (codes & NAMED > 0)) > uses)
    barred |= has_capital & (~leans | is_usual(is_cued, BRAND_CUE_SHARE))
    barred |= count(is_goods) >= max(FEWEST_USES, GOODS_SHARE * len(signs))
    barred |= (uses == uses.max()) & (uses >= max(10, EVERYWHERE_SHARE * len(signs))) & ~leans
    brands = np.flatnonzero(barred & (uses >= BRAND_SHARE * len(signs))).tolist()

    # A word that no list knows, or that was matched by its sound, may be anything. An opinion or a denial
    # straight after it shows that it is a thing.
    is_verdict = (tokens.codes & (PRAISES | BLAMES) > 0) | (tokens.kinds == Kind.NEGATOR) | (tokens.units & 1 > 0)
    second = np.minimum(places + 2, len(is_verdict) - 1)
    is_judged = is_verdict[places + 1] | (is_verdict[second] & (after != Kind.BREAK))
    barred |= (uses > 0) & ~is_usual(is_judged | (codes & UNSURE == 0), JUDGED_SHARE)

    repeated = np.flatnonzero(uses > 1).tolist()
    return {*np.flatnonzero(barred).tolist(), *_misspellings(brands, repeated, names)}


def _misspellings(brands: list[int], others: list[int], names: Sequence[str]) -> list[int]:
    unlisted = [concept for concept in {*brands, *others} if names[concept].startswith(UNLISTED)]
    spellings = spellings_of([names[concept].removeprefix(UNLISTED) for concept in unlisted])
    keys = {concept: spelling.key for concept, spelling in zip(unlisted, spellings, strict=True)}
    taken = {keys[brand] for brand in brands if len(keys.get(brand, "")) >= 3}
    written = {names[concept]: concept for concept in unlisted}
    alike = (
        written[name]
        for brand in brands
        if brand in keys and len(names[brand]) > SHORTEST_MISSPELT
        for name in get_close_matches(names[brand], written, n=20, cutoff=BRAND_LIKENESS)
    )
    return [*(concept for concept, key in keys.items() if key in taken), *alike]
