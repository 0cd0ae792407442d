"""The tags that a word may have in one language, and the rules that choose among them. See docs/tagger.md."""

from collections.abc import Iterable
from functools import cache

from spacy.parts_of_speech import IDS

from ..lang import FOLDER, read_list
from .index import listing_of
from .morphology import grammar_of
from .senses import ANY_TAG, Sense
from .spelling import norm, sound_of
from .stems import Stems, StemTable
from .words import Reading, Word

CLASSES = (
    *("edge", "guessed", "listed", "latin", "capital"),  # no list gives these
    *("bare", "participle", "infinitive", "converb", "finite"),
    *("be", "light", "vector", "modal"),
    *("genitive", "case", "agent", "relation", "oblique", "possessive"),
    *("title", "honorific", "head", "degree", "joiner"),
)
BITS = {label: 1 << place for place, label in enumerate((*filter(None, IDS), *CLASSES))}

SHORTEST_GUESSED_STEM = 2
SHORTEST_STEM = 4
_INFLECTING = frozenset({"NOUN", "PROPN", "PRON", "NUM", "ADJ"})

Labels = tuple[str, ...]
"""Tags, the likeliest first, with classes anywhere among them."""


def bits_of(labels: Iterable[str]) -> int:
    return sum({BITS[label] for label in labels})


class Test:
    """A neighbour passes if it has any of the plain labels, and none of those after a `!`."""

    def __init__(self, cell: str) -> None:
        labels = cell.split()
        self.wanted = bits_of([label for label in labels if label[0] != "!"])
        self.barred = bits_of([label[1:] for label in labels if label[0] == "!"])

    def passes(self, bits: int) -> bool:
        return not bits & self.barred and (not self.wanted or bits & self.wanted != 0)


class Rule:
    def __init__(self, word: str, tag: str, before2: str, before: str, after: str, after2: str) -> None:
        self.word, self.tag, self.bit = Test(word), tag, BITS[tag]
        self.before2, self.before, self.after, self.after2 = Test(before2), Test(before), Test(after), Test(after2)

    def serves(self, labels: int) -> bool:
        """Whether it can choose for a word with these labels, which must offer its tag."""
        return labels & self.bit != 0 and self.word.passes(labels)


class Options:
    """What is known of a word before its neighbours are read. Words with the same labels share one."""

    def __init__(self, labels: Labels, rules: list[Rule]) -> None:
        tags = [label for label in labels if label in IDS]
        self.tag = tags[0]
        self.classes = bits_of([label for label in labels if label not in IDS])
        self.bits = BITS[self.tag] | self.classes
        """How it looks to its neighbours, unless a rule gives it another tag."""
        self.is_space = self.tag == "SPACE"
        everything = bits_of(labels)
        self.rules = [rule for rule in rules if len(tags) > 1 and rule.serves(everything)]


def _rows(code: str, name: str) -> list[list[str]]:
    """A language needs none of these lists."""
    return read_list(code, name) if (FOLDER / code / f"{name}.tsv").exists() else []


def _with_first(tag: str, labels: Labels) -> Labels:
    return tuple(dict.fromkeys((tag, *labels)))


class TagLists:
    def __init__(self, code: str) -> None:
        self._listed = listing_of(code).exact
        self._morphology = grammar_of(code).sound
        self._rules = [Rule(*row[:-1]) for row in _rows(code, "tags_rules")]
        self._shared: dict[Labels, Options] = {}
        self._words: dict[str, Labels] = {}
        self._roots: dict[str, Labels] = {}
        self._suffixes: dict[str, Labels] = {}
        self._endings: dict[str, Labels] = {}
        inflecting: dict[str, Sense] = {}
        for text, cell in _rows(code, "tags"):
            form, labels = norm(text.strip("+-")), tuple(cell.split())
            if text[0] == "-":
                self._endings[sound_of(form)] = labels
            elif text[0] == "+":
                self._suffixes[sound_of(form)] = labels
            elif text[-1] == "+":
                self._roots[sound_of(form).rstrip("@Q")] = labels
            else:
                self._words[form] = labels
                if labels[0] in _INFLECTING and not form.isascii():
                    inflecting[sound_of(form)] = Sense(labels[0], form)
        self._unknown = self._endings.pop("", ("NOUN",))
        self._stems = Stems(inflecting, StemTable(inflecting, False), self._morphology)

    def options(self, labels: Labels) -> Options:
        options = self._shared.get(labels)
        if options is None:
            options = self._shared[labels] = Options(labels, self._rules)
        return options

    def labels_of(self, form: str) -> Labels:
        """Empty unless the tagger's own list has this very spelling."""
        return self._words.get(form, ())

    def native(self, form: str, sound: str, tag: str, is_matched: bool) -> Labels:
        """`tag` is the reader's: from a listed word if `is_matched`, or else from the ending."""
        labels, as_verb = self._words.get(form), self._as_verb(sound)
        if labels is not None:
            return tuple(dict.fromkeys((*labels, *as_verb, "listed")))
        sense = self._listed.get(form)
        if sense is not None and sense.tag and sense.tag != ANY_TAG:
            return _with_first(sense.tag, (*as_verb, *self._classes_of_ending(sound, sense.tag), "listed"))
        if as_verb:
            return as_verb
        stem = self._stem(sound) or ((tag,) if is_matched and tag and tag != ANY_TAG else ())
        ending = self._ending(sound)
        if stem and (not ending or stem[0] in ending):
            return (*[label for label in stem if label in IDS], *[label for label in ending if label not in IDS])
        guess = ending or (_with_first(tag, self._unknown) if tag and tag != ANY_TAG else self._unknown)
        return (*guess, "guessed")

    def latin(self, word: Word, reading: Reading) -> Labels:
        """An English word, or one that no list has."""
        shape = ("latin", "capital") if word.text[0].isupper() else ("latin",)
        labels = self._words.get(word.norm)
        if labels is not None:
            return (*labels, *shape)
        ending = self._ending(word.norm)
        if reading.lemma and reading.tag and reading.tag != ANY_TAG:
            stem = self._words.get(reading.lemma, (reading.tag,))
            if ending and word.norm not in self._listed:
                return (*(_with_first(stem[0], ending) if stem[0] in ending else ending), *shape)
            return (*stem, *shape)
        guess = reading.tag if reading.tag and reading.tag != ANY_TAG else "PROPN" if "capital" in shape else "NOUN"
        return _with_first(guess, ("NOUN", "guessed", *shape))

    def _as_verb(self, sound: str) -> Labels:
        """The longest root that one suffix, or the empty one, turns into this."""
        if self._roots:
            for cut in range(len(sound), 0, -1):
                root = self._roots.get(sound[:cut])
                if root is not None:
                    rest = sound[cut:]
                    suffix = self._suffixes.get(rest)
                    if suffix is None and rest[:1] in ("@", "Q"):
                        suffix = self._suffixes.get(rest[1:])
                    if suffix is not None:
                        return root + suffix
        return ()

    def _stem(self, sound: str) -> Labels:
        match = self._stems.match(sound, self._morphology, SHORTEST_STEM, False)
        return () if match is None else self._words[match.sense.lemma]

    def _ending(self, sound: str) -> Labels:
        for start in range(SHORTEST_GUESSED_STEM, len(sound)):
            labels = self._endings.get(sound[start:])
            if labels is not None:
                return labels
        return ()

    def _classes_of_ending(self, sound: str, tag: str) -> list[str]:
        ending = self._ending(sound)
        return [label for label in ending if label not in IDS] if tag in ending else []


@cache
def tag_lists_of(code: str) -> TagLists:
    """Read when the first word of that language is tagged."""
    return TagLists(code)
