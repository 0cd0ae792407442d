"""Parts of speech from the lists, from endings, and from what a user's treebank taught."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from .words import LATIN, Reading, Word

_ENDING_LENGTHS = (5, 4, 3, 2)
_LEAST_ENDING_COUNT = 3


class TagDictionary:
    """The commonest tag of each word and ending of some tagged text."""

    def __init__(self, words: dict[str, str] | None = None, endings: dict[str, str] | None = None) -> None:
        self.words = words or {}
        self.endings = endings or {}

    @classmethod
    def learn(cls, tagged: Iterable[tuple[str, str]]) -> "TagDictionary":
        by_word: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for (text, tag), count in Counter(tagged).items():
            by_word[Word(text).norm][tag] += count
        words = {word: tags.most_common(1)[0][0] for word, tags in by_word.items()}
        by_ending: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for word, tag in words.items():
            for length in _ENDING_LENGTHS:
                if len(word) > length:
                    by_ending[word[-length:]][tag] += 1
        common = {ending: tags for ending, tags in by_ending.items() if tags.total() >= _LEAST_ENDING_COUNT}
        return cls(words, {ending: tags.most_common(1)[0][0] for ending, tags in common.items()})

    def tags(self, words: list[Word], readings: list[Reading]) -> list[str]:
        tags = []
        for i in range(len(words)):
            word, tag = words[i], readings[i].tag
            if self.words:
                tag = self.words.get(word.norm) or tag or self._by_ending(word.norm)
            tags.append(tag or _guess(word))
        return tags

    def _by_ending(self, word: str) -> str:
        return next((self.endings[word[-length:]] for length in _ENDING_LENGTHS if word[-length:] in self.endings), "")


def _guess(word: Word) -> str:
    return "PROPN" if word.kind == LATIN and word.text[0].isupper() else "NOUN"
