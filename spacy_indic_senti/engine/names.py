"""Names of people, parties, religions, castes and the like, which must sway neither the language nor a model."""

from collections.abc import Container, Iterable

from ..lang import ENGLISH, read_list, spellings
from .index import borrowable, listing_of
from .spelling import loose_of, norm, sound_of
from .words import Word

# A name this long is still recognised with a short suffix on it, unless that makes a word that we list.
SHORTEST_INFLECTED = 6
LONGEST_SUFFIX = 4


class Names:
    def __init__(self, languages: Iterable[str], groups: Container[str] | None = None) -> None:
        rows = [row for code in languages for row in read_list(code, "names") if groups is None or row[1] in groups]
        self._exact = {norm(form) for name, _, cell in rows for form in spellings(name, cell)}
        looses = [loose_of(name, sound_of(name)) for name in self._exact]
        self._stems = {loose for loose in looses if len(loose) >= SHORTEST_INFLECTED}
        self._heads = {stem[:SHORTEST_INFLECTED] for stem in self._stems}

    def holds(self, word: Word) -> bool:
        if word.norm in self._exact:
            return True
        if word.loose[:SHORTEST_INFLECTED] in self._heads:
            for cut in range(LONGEST_SUFFIX + 1):
                if word.loose[: len(word.loose) - cut] in self._stems:
                    return word.norm not in borrowable() and word.norm not in listing_of(ENGLISH).exact
        return False
