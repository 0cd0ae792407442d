"""Stems, suffix chains and endings of one language, in one view of its spelling."""

from functools import cache

from ..lang import ENGLISH, read_list, spellings
from .roles import CITATION, NEGATOR
from .senses import ANY_TAG
from .spelling import is_vowel, loose_of, norm, sound_of

LONGEST_CHAIN = 3


class Affix:
    def __init__(self, tags: frozenset[str], role: str) -> None:
        self.tags = tags
        self.role = role

    def fits(self, tag: str) -> bool:
        return not self.tags or tag in self.tags or tag == ANY_TAG


class Ending:
    def __init__(self, tag: str, role: str) -> None:
        self.tag = tag
        self.role = role


class Morphology:
    def __init__(self) -> None:
        self.suffixes: dict[str, list[Affix]] = {}
        self.prefixes: dict[str, Affix] = {}
        self.citations: dict[str, Affix] = {}
        self.endings: dict[str, Ending] = {}
        self._longest_ending = 0

    def add_affix(self, form: str, affix: Affix, is_prefix: bool) -> None:
        if is_prefix:
            self.prefixes[form] = affix
        elif affix.role == CITATION:
            self.citations[form] = affix
        else:
            known = self.suffixes.setdefault(form, [])
            known.append(affix)
            known.sort(key=lambda other: other.role)  # the plain reading of an ambiguous suffix comes first

    def add_ending(self, form: str, ending: Ending) -> None:
        if form not in self.endings or not ending.role:
            self.endings[form] = ending
        self._longest_ending = max(self._longest_ending, len(form))

    def bare_stems(self, form: str, tag: str) -> list[str]:
        """What is left of a listed form when its dictionary ending comes off, or its last `m` turns to `n`."""
        stems = []
        for ending, affix in self.citations.items():
            if form.endswith(ending) and affix.fits(tag):
                stems.append(form[: -len(ending)])
        if len(form) > 4 and form[-1] == "m":
            stems.append(form[:-1] + "n")
        return stems

    def ending_of(self, form: str) -> Ending | None:
        for start in range(max(2, len(form) - self._longest_ending), len(form)):
            ending = self.endings.get(form[start:])
            if ending is not None:
                return ending
        return None

    def parse(self, last: str, rest: str, tag: str, room: int) -> str | None:
        """The role of `rest` as up to `room` suffixes after the sound `last`: empty if plain, None if no chain."""
        has_glide = len(rest) > 1 and is_vowel(rest[1]) and (rest[0] == last or (rest[0] in "yv" and is_vowel(last)))
        role = self._role_of_one(rest, tag)
        if role is None and has_glide:
            role = self._role_of_one(rest[1:], tag)
        if role is None and room > 1:
            role = self._role_of_chain(rest, tag, room)
            if role is None and has_glide:
                role = self._role_of_chain(rest[1:], tag, room)
        return role

    def _role_of_one(self, suffix: str, tag: str) -> str | None:
        affixes = self.suffixes.get(suffix)
        if affixes is not None:
            for affix in affixes:
                if affix.fits(tag):
                    return affix.role
        return None

    def _role_of_chain(self, rest: str, tag: str, room: int) -> str | None:
        suffixes = self.suffixes
        for cut in range(len(rest) - 1, 0, -1):
            head = rest[:cut]
            affixes = suffixes.get(head)
            if affixes is None and cut > 1 and is_vowel(rest[cut]):
                affixes = suffixes.get(head + "u") or suffixes.get(head + "i") or suffixes.get(head + "a")
            if affixes is None:
                continue
            for affix in affixes:
                if affix.fits(tag):
                    later = self.parse(rest[cut - 1], rest[cut:], ANY_TAG, room - 1)
                    if later is not None:
                        return NEGATOR if affix.role == NEGATOR else later
        return None


def chain_room(stem_length: int) -> int:
    """Short stems take fewer suffixes, or chains of one-letter suffixes would explain any word."""
    return 1 if stem_length < 4 else 2 if stem_length < 6 else LONGEST_CHAIN


class Grammar:
    """`sound` reads native script and English; `loose` reads romanised and misspelt words."""

    def __init__(self, code: str) -> None:
        self.is_english = code == ENGLISH
        self.sound = Morphology()
        self.loose = Morphology()
        for affix, tags, role, cell in read_list(code, "affixes"):
            listed = Affix(frozenset(filter(None, tags.split(","))), role)
            for morphology, form in self._forms(spellings(affix, cell)):
                morphology.add_affix(form, listed, not affix.startswith("-"))
        for ending, tag, role, cell in read_list(code, "endings"):
            for morphology, form in self._forms(spellings(ending, cell)):
                morphology.add_ending(form, Ending(tag, role))

    def _forms(self, typed: list[str]) -> list[tuple[Morphology, str]]:
        forms = []
        for text in typed:
            form = norm(text.strip("-"))
            sound = sound_of(form)
            loose = loose_of(form, sound)
            if sound and (self.is_english or not form.isascii()):
                forms.append((self.sound, sound))
            if loose:
                forms.append((self.loose, loose))
            if form.isascii() and form != loose:
                forms.append((self.loose, form))  # as typed, for the suffixes of English words
        return forms


grammar_of = cache(Grammar)
