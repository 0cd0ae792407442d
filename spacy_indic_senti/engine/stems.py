"""Finds a listed stem under a word's suffixes. Opinions, own words and aspect terms all use it."""

from .morphology import Morphology, chain_room
from .senses import Match, Sense
from .spelling import is_vowel

SHORTEST_STEM = _HEAD = 3
SHORTEST_BARE_STEM = 5
# A stem this long is taken for the first half of a compound, whatever follows.
COMPOUND_STEM = 7
_LONGEST_STEM = 62


class StemTable:
    """Stems in one view of their spelling. It knows no grammar, so languages can share one."""

    def __init__(self, full: dict[str, Sense], is_english: bool) -> None:
        self.full = full
        self.is_english = is_english
        self.clipped: dict[str, Sense] = {}
        """Without a last vowel, which gives way to a suffix's. In English only `e` does."""
        self.lengths: dict[str, int] = {}
        """For the first letters of a stem, a bit for each length that one has. Most words fail here."""
        self._file_stems()

    def _file_stems(self) -> None:
        for form, sense in self.full.items():
            if not SHORTEST_STEM <= len(form) <= _LONGEST_STEM:
                continue
            bit = 1
            bit <<= len(form)
            if form[-1] == "e" if self.is_english else is_vowel(form[-1]):
                self.clipped.setdefault(form[:-1], sense)
                bit |= bit >> 1
            head = form[:_HEAD]
            lengths = self.lengths.get(head, 0)
            self.lengths[head] = lengths | bit


class Stems:
    """Listed forms as one language inflects them."""

    def __init__(self, wholes: dict[str, Sense], listed: StemTable, morphology: Morphology) -> None:
        self._wholes = wholes
        self._listed = listed
        self._bare_wholes: dict[str, Sense] = {}
        bare: dict[str, Sense] = {}
        citations = ("m", *morphology.citations)
        for form, sense in wholes.items():
            if form.endswith(citations):
                for stem in morphology.bare_stems(form, sense.tag):
                    if stem not in listed.full:
                        bare.setdefault(stem, sense)
                    if sense.tag == "VERB" and len(stem) >= SHORTEST_BARE_STEM:
                        self._bare_wholes.setdefault(stem, sense)
        self._bare = StemTable(bare, listed.is_english)

    def whole(self, form: str) -> Sense | None:
        """A form that stands alone, which a long verb's bare stem does too: बिगड़ गई."""
        sense = self._wholes.get(form)
        return sense if sense is not None else self._bare_wholes.get(form)

    def match(
        self, form: str, morphology: Morphology, shortest: int = SHORTEST_STEM, in_compounds: bool = True
    ) -> Match | None:
        """The longest stem that the rest of the form can follow as suffixes."""
        listed, bare, head = self._listed, self._bare, form[:_HEAD]
        lengths = listed.lengths.get(head, 0) | bare.lengths.get(head, 0)
        compound = None
        for cut in range(min(len(form) - 1, _LONGEST_STEM), shortest - 1, -1):
            if not lengths >> cut & 1:
                continue
            stem = form[:cut]
            for is_clipped in range(1 + is_vowel(form[cut])):
                sense = listed.clipped.get(stem) if is_clipped else listed.full.get(stem)
                if sense is None:
                    sense = bare.clipped.get(stem) if is_clipped else bare.full.get(stem)
                if sense is not None:
                    role = morphology.parse(form[cut - 1], form[cut:], sense.tag, chain_room(cut))
                    if role is not None:
                        return Match(sense, role)
                    if in_compounds and compound is None and cut >= COMPOUND_STEM:
                        compound = sense
        if compound is None:
            return None
        ending = morphology.ending_of(form)
        return Match(compound, "" if ending is None else ending.role)
