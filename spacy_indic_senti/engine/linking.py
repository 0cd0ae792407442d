"""Decides which terms each opinion is about, by word order within a clause."""

import re

from .analysis import Analysis
from .endings import may_be_noun
from .findings import BARE_NEGATOR, NEGATED, Finding
from .mentions import WHOLES, Mention, end_alike
from .spotter import ADPOSITION, AND, CLAUSE, COMMA, DOUBTFUL, END, LIGHT, NOUN, OPINION, OTHER, TERM, UNKNOWN, Spot
from .terms import VAGUE

REACH = 12
REACH_TO_NOUN = 5
REACH_FORWARD = 4
LONGEST_LIST = 12
LONGEST_JOINT = 5
LEANING = 0.2
FIRM = 0.5
MOST_NOUNS, MOST_NOUNS_BEFORE_PREDICATE = 2, 3

_BARRIERS = END + CLAUSE + COMMA
_NOUNS = TERM + NOUN + UNKNOWN
_BEFORE_ITEM = TERM + LIGHT + COMMA + AND
_NOUN_LETTERS = frozenset(_NOUNS)
_ATTRIBUTIVE_TAGS = frozenset({"ADJ", "X"})
_JOINT = f"(?P<joint>[{LIGHT}{ADPOSITION}]?[{COMMA}{AND}]{{0,2}}{LIGHT}{{0,2}})"
_next_item = re.compile(f"{_JOINT}(?P<noun>[{_NOUNS}])").match
_earlier_item = re.compile(f"(?P<noun>[{_NOUNS}]){_JOINT}$").search
_opens_clause = re.compile(f"(?<![^{_BARRIERS}{AND}]){DOUBTFUL}{LIGHT}*$").search
_follows_term = re.compile(f"{TERM}{ADPOSITION}[{OTHER}{LIGHT}]{{1,2}}$").search
_is_oblique = re.compile(f"{ADPOSITION}[^{LIGHT}{ADPOSITION}]").match
_noun_phrases = re.compile(f"[{_NOUNS}]+").findall
_clauses = re.compile(f"[{_BARRIERS}]").split
_has_own_opinion = re.compile(f"[^{_BARRIERS}{AND}{OPINION}]{{0,{REACH_TO_NOUN}}}{OPINION}").match


class Linker:
    """One text. After `link`, each mention holds the numbers of its findings."""

    def __init__(self, analysis: Analysis, spots: list[Spot], mentions: list[Mention]) -> None:
        self.analysis = analysis
        self.words = analysis.words
        self.spots = spots
        self.mentions = mentions
        self.findings = analysis.find()
        self.at: dict[int, Mention] = {}
        self.opinions: list[tuple[int, Mention | None]] = []
        self.asides: list[tuple[int, Mention | None]] = []
        """Findings too slight to steer the reading: a bare negator, a leaning word, a term with a valence."""
        self.shape = self._lay_out()

    def _lay_out(self) -> str:
        letters = [spot.letter for spot in self.spots]
        for mention in self.mentions:
            for place in range(mention.start, mention.end):
                self.at[place] = mention
                letters[place] = OTHER if mention.is_implicit else TERM
        for number in range(len(self.findings)):
            finding, inner = self.findings[number], None
            for place in range(finding.start, finding.end):
                inner = inner or self.at.get(place)
            is_term = inner is not None and not inner.is_implicit
            is_term = is_term and inner.start <= finding.start and finding.end <= inner.end  # type: ignore[union-attr]
            is_slight = (is_term or abs(finding.valence) <= LEANING) and not finding.flags & NEGATED
            if finding.flags & BARE_NEGATOR or is_slight:
                self.asides.append((number, inner))
            else:
                self.opinions.append((number, inner))
                for place in range(finding.start, finding.end):
                    letters[place] = OPINION
        return "".join(letters)

    def link(self) -> None:
        previous: list[Mention] = []
        previous_end = 0
        for number, inner in self.opinions:
            finding = self.findings[number]
            if previous and (finding.start - previous_end > REACH or END in self.shape[previous_end : finding.start]):
                previous = []
            targets = self._targets(finding, previous, inner)
            if inner and not (inner.is_implicit and inner.category in [one.category for one in targets]):
                inner.opinions.append(number)
                if not inner.is_implicit:
                    targets = [one for one in targets if one is not inner]
            for target in targets:
                target.is_taken = True
                if target.is_clear or len(targets) > 1 or target.opinions or self._is_plain(target, finding):
                    target.opinions.append(number)
            previous = [inner] if inner and not inner.is_implicit else targets or previous
            previous_end = finding.end
        if self.asides and self.mentions:
            self._link_asides()

    def _link_asides(self) -> None:
        for number, inner in self.asides:
            target = inner or self._beside(self.findings[number])
            if inner and inner.start == self.findings[number].start and not inner.is_implicit:
                # `speed` leans to praise, but says nothing of itself.
                target = inner if inner.is_clear and abs(self.findings[number].valence) > LEANING else None
            if target and not target.opinions and (inner or target.is_clear):
                target.opinions.append(number)

    def _is_plain(self, target: Mention, finding: Finding) -> bool:
        """Whether word order can be trusted. Among many nouns, a guess that no list backs is usually wrong."""
        shape = self.shape
        start, end = min(target.start, finding.start), max(target.end, finding.end)
        is_firm = finding.flags & NEGATED or abs(finding.valence) >= FIRM
        is_next = not shape[min(target.end, finding.end) : max(target.start, finding.start)].strip(LIGHT)
        is_oblique = finding.tag == "ADJ" and _is_oblique(shape, target.end, finding.start)
        if is_firm and is_next and target.start < finding.start and finding.tag != "NOUN":
            most = MOST_NOUNS_BEFORE_PREDICATE
        else:
            most = MOST_NOUNS if is_next or (is_firm and target.category and not is_oblique) else 1
        before, after = _clauses(shape[max(0, start - REACH) : start])[-1], _clauses(shape[end : end + REACH])[0]
        return len(_noun_phrases(before + shape[start:end] + after)) <= most

    def _targets(self, finding: Finding, previous: list[Mention], inner: Mention | None) -> list[Mention]:
        before, end = self._before(finding.start), finding.end
        if inner and not inner.is_implicit:
            return self._with_list(before, -1) if before is not None else []
        after = self._after(end) if before is None or self.shape[end : end + 1] in _NOUN_LETTERS else None
        if after is not None and self._prefers_after(finding, before, after, previous):
            targets = self._with_list(after, 1)
            # `कैमरा अच्छी तस्वीरें लेता है` praises the camera too.
            subject = None if before is None else self.at.get(before)
            is_subject = subject and (subject.category not in WHOLES or not targets[0].category)
            return [*targets, subject] if subject and is_subject else targets
        if before is not None or (before := self._opening_word(finding.start)) is not None:
            return self._with_list(before, -1)
        # `अच्छा है पर महंगा` faults the price, and no longer the thing itself.
        if inner and previous and CLAUSE in self.shape[previous[0].end : finding.start]:
            return []
        return previous or self._earlier(finding.start)

    def _prefers_after(self, finding: Finding, before: int | None, after: int, previous: list[Mention]) -> bool:
        shape = self.shape
        is_spoken_for = _has_own_opinion(shape, self._end_of(after)) is not None
        is_attribute = finding.tag in _ATTRIBUTIVE_TAGS and after == finding.end
        if before is not None:
            return is_attribute and not is_spoken_for and (shape[after] == TERM or shape[before] != TERM)
        if previous and is_spoken_for:
            return is_attribute and shape[finding.start - 1] in _BARRIERS
        return is_attribute or shape[after] == TERM or not previous

    def _end_of(self, place: int) -> int:
        return self.at[place].end if place in self.at else place + 1

    def _before(self, start: int) -> int | None:
        """The nearest free term of the clause. Failing that a known noun, and then an unknown word."""
        shape, best = self.shape, None
        for place in range(start - 1, start - 1 - REACH if start > REACH else -1, -1):
            letter = shape[place : place + 1]
            if letter in _NOUNS:
                mention = self.at.get(place)
                if mention and mention.is_taken:
                    break
                if mention and (mention.is_clear or self._is_subject(mention)):
                    return place
                is_near = letter == TERM or start - place <= REACH_TO_NOUN
                if is_near and (best is None or _NOUNS.index(letter) < _NOUNS.index(shape[best])):
                    best = place
            elif letter in _BARRIERS or letter == OPINION or (letter == AND and best is not None):
                break
        return best

    def _is_subject(self, mention: Mention) -> bool:
        """It may stand further off: कैमरा इस फोन में अच्छा है, `the battery of this phone is bad`."""
        if self.shape[mention.end] == ADPOSITION:
            return False
        return mention.category is not None and not _follows_term(self.shape, max(0, mention.start - 4), mention.start)

    def _after(self, end: int) -> int | None:
        shape, best = self.shape, None
        for place in range(end, min(end + REACH_FORWARD, len(shape))):
            letter = shape[place : place + 1]
            if letter == TERM:
                return place if best is None or best == place - 1 else best
            if letter in _BARRIERS or letter in (OPINION, AND):
                break
            if best is None and (letter == NOUN or (letter == UNKNOWN and place == end)):
                best = place
        return best

    def _opening_word(self, start: int) -> int | None:
        """A word that stands alone before the opinion is its subject, if its tag was only a guess."""
        opening = _opens_clause(self.shape, max(0, start - REACH_TO_NOUN), start)
        return opening.start() if opening and may_be_noun(self.analysis, opening.start()) else None

    def _earlier(self, start: int) -> list[Mention]:
        """A term in an earlier clause: `camera: good`, `wifi है पर बेकार`."""
        place = self.shape.rfind(TERM, max(0, start - REACH), start)
        if place < 0 or END in self.shape[place:start] or self.at[place].is_taken:
            return []
        return self._with_list(place, -1)

    def _beside(self, finding: Finding) -> Mention | None:
        shape, first = self.shape, max(0, finding.start - REACH_TO_NOUN)
        before = shape[first : finding.start].rstrip(LIGHT)
        if before.endswith(TERM):
            return self.at[first + len(before) - 1]
        return self.at[finding.end] if shape[finding.end : finding.end + 1] == TERM else None

    def _mention(self, place: int) -> Mention:
        if place not in self.at:
            self.at[place] = Mention(place, place + 1, None, VAGUE)
            self.mentions.append(self.at[place])
        return self.at[place]

    def _with_list(self, place: int, step: int) -> list[Mention]:
        """A mention, and those listed with it: `कैमरा, बैटरी और डिस्प्ले`, `கதையும் இசையும்`."""
        shape, listed, has_and = self.shape, [self._mention(place)], False
        while len(listed) < LONGEST_LIST:
            last = listed[-1]
            if step > 0:
                item = _next_item(shape, last.end)
            elif last.start and shape[last.start - 1] in _BEFORE_ITEM:
                item = _earlier_item(shape, max(0, last.start - LONGEST_JOINT - 1), last.start)
            else:
                break
            if item is None:
                break
            other, gap = item.start("noun"), item["joint"]
            has_and = has_and or AND in gap
            if not self._is_listed_with(last, other, gap, has_and):
                break
            if step > 0 and _has_own_opinion(shape, self._end_of(other)):
                break
            listed.append(self._mention(other))
        return listed

    def _is_listed_with(self, last: Mention, place: int, gap: str, has_and: bool) -> bool:
        other = self.at.get(place)
        if other and other.is_taken:
            return False
        if AND in gap or (has_and and COMMA in gap):
            return True
        if other is None or not other.category or not last.category or ADPOSITION in gap:
            return False
        if self.spots[other.end - 1].is_inflected:
            return end_alike(self.words[other.end - 1], self.words[last.end - 1]) or COMMA in gap
        return other.category not in WHOLES and last.category not in WHOLES
