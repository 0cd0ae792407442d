"""Parts of speech: each word's possible tags are looked up, and its neighbours choose among them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from ..lang import ENGLISH, READABLE
from .scripts import LANGUAGES_OF_SCRIPT
from .spelling import norm, script_of, sound_of
from .tagging import BITS, Labels, Options, TagLists, tag_lists_of
from .words import LATIN, NATIVE, Reading, Word

_EDGE = BITS["edge"]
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

    def by_ending(self, word: str) -> str:
        for length in _ENDING_LENGTHS:
            if tag := self.endings.get(word[-length:]):
                return tag
        return ""


class Tagger:
    def __init__(self, learned: TagDictionary) -> None:
        self.learned = learned
        self._has_learned = len(learned.words) > 0

    def __reduce__(self) -> tuple[Any, ...]:
        return Tagger, (self.learned,)

    def tags(self, words: list[Word], readings: list[Reading], language: str) -> list[str]:
        """From left to right, so a rule sees the chosen tags before a word and the likeliest ones after it."""
        row = []
        for i in range(len(words)):
            reading = readings[i]
            options = reading.options
            # Every tagger shares what is kept on a reading, so only what the lists alone say may go there.
            if self._has_learned:
                options = self._options(words[i], reading, language)
            elif options is None:
                options = reading.options = self._options(words[i], reading, language)
            row.append(options)
        tags = []
        before = before2 = _EDGE
        for i in range(len(row)):
            options = row[i]
            tag, bits = options.tag, options.bits
            if len(options.rules) > 0:
                after, after2 = _ahead(row, i, 1), _ahead(row, i, 2)
                for rule in options.rules:
                    is_near = rule.before.passes(before) and rule.after.passes(after)
                    if is_near and rule.before2.passes(before2) and rule.after2.passes(after2):
                        tag, bits = rule.tag, rule.bit | options.classes
                        break
            tags.append(tag)
            if not options.is_space:
                before2, before = before, bits
        return tags

    def _options(self, word: Word, reading: Reading, language: str) -> Options:
        lists = _lists_for(word.script, language)
        if word.kind == NATIVE:
            labels = lists.native(word.norm, word.sound, reading.tag, len(reading.lemma) > 0)
        elif word.kind != LATIN:
            lists = tag_lists_of(ENGLISH)
            labels = (reading.tag, "edge") if word.ends_sentence else lists.labels_of(word.norm) or (reading.tag,)
        elif lists.labels_of(word.norm) and reading.side <= 0:
            labels = lists.labels_of(word.norm)
        elif reading.lemma.isascii():
            lists = tag_lists_of(ENGLISH)
            labels = lists.latin(word, reading)
        else:
            lists = _lists_for(script_of(reading.lemma[0]), language)
            labels = _romanised(lists, reading)
        tag = self.learned.words.get(word.norm) or ("guessed" in labels and self.learned.by_ending(word.norm))
        if tag:
            labels = (tag, *[label for label in labels if label.islower()])
        return lists.options(labels)


def _lists_for(script: int, language: str) -> TagLists:
    languages = LANGUAGES_OF_SCRIPT[script] or READABLE
    return tag_lists_of(language if language in languages else languages[0] if script else ENGLISH)


def _romanised(lists: TagLists, reading: Reading) -> Labels:
    """It is tagged as its headword is."""
    form = norm(reading.lemma.strip("-"))
    return lists.native(form, sound_of(form), reading.tag, True)


def _ahead(row: list[Options], place: int, steps: int) -> int:
    for i in range(place + 1, len(row)):
        if not row[i].is_space:
            steps -= 1
            if steps == 0:
                return row[i].bits
    return _EDGE


def plain_tags(words: list[Word], readings: list[Reading]) -> list[str]:
    """From the sentiment lists alone. A trained model counts these, so that the tagger's lists never move an answer."""
    return [readings[i].tag or _guess(words[i]) for i in range(len(words))]


def _guess(word: Word) -> str:
    return "PROPN" if word.kind == LATIN and word.text[0].isupper() else "NOUN"
