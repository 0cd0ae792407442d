"""All that is known of one text. Components, `score` and training each fill in or read the part that they need."""

from array import array
from bisect import bisect_right
from typing import Any

from ..lang import UNKNOWN
from .findings import NEUTRAL_THRESHOLD, Finding, polarity_of, sentiment_of
from .reader import Lexicon
from .rules import find
from .shares import Shares, verdict_from
from .words import FOREIGN, PICTURE, Reading, Word, sentence_starts


class Analysis:
    def __init__(self, text: str, words: list[Word], lists: Lexicon, finder: Any) -> None:
        self.text = text
        self.words = words
        self.record: Any = None
        """What a Doc keeps of this, as it was when last written."""
        self.is_as_tokenized = True
        """Whether the words are the tokenizer's tokens. Reading scraped text can cut it otherwise."""
        self._lists = lists
        self._sentences: list[int] | None = None
        self._offsets: Any = None
        self.finder = finder
        self.start_again()

    def start_again(self) -> None:
        self.language = ""
        self.is_language_given = False
        """Whether `indic_language` or the user has said which it is."""
        self.assumed: str | None = ""
        """Otherwise, the fixed language that detection last went by."""
        self.is_covered = True
        """False for a text that we mostly cannot read. It gets no answer, from the rules or from any model."""
        self.threshold = NEUTRAL_THRESHOLD
        self.clues: Any = ()
        """What makes it subjective."""
        self.muted: tuple[tuple[int, int], ...] = ()
        """The sentences that the subjectivity filter leaves out."""
        self.shares: Shares | None = None
        self.polarity: float | None = None
        self.sentiment: str | None = None
        self.confidence: float | None = None
        self.cats: dict[str, float] | None = None
        self.label: str | None = None
        """The likeliest of `cats`. Both are set only where the pipeline has labels other than sentiments."""
        self._readings: list[Reading] | None = None
        self._findings: list[Finding] | None = None
        self._has_lexicon_run = False

    def set_language(self, language: str) -> None:
        if language != self.language:
            self.language, self._readings = language, None
            if not self._has_lexicon_run:
                self._findings = None

    def read(self) -> list[Reading]:
        if self._readings is None:
            self._readings = self._lists.read(self.words, self.language)
        return self._readings

    def find(self) -> list[Finding]:
        """What the lexicon found, or what the bundled lists find where it has not run."""
        if self._findings is None:
            self.apply(self._lists, NEUTRAL_THRESHOLD)
            self._has_lexicon_run = False
        return self._findings  # type: ignore[return-value]

    @property
    def readings(self) -> list[Reading]:
        return self.read()

    @property
    def findings(self) -> list[Finding]:
        return self.find()

    def apply(self, lexicon: Lexicon, threshold: float) -> None:
        readings = lexicon.read(self.words, self.language) if lexicon.own else self.read()
        self.set_findings(find(self.words, readings, len(lexicon.own) > 0), threshold)

    def set_findings(self, findings: list[Finding], threshold: float) -> None:
        """Whether the text is covered is decided here, for the rules and every model."""
        if not self.is_unread():
            self.restore(findings, threshold, True)
        else:
            # One word that we know says little of a sentence that we don't, which may well negate it.
            findings = [one for one in findings if self.words[one.start].kind == PICTURE]
            self.restore(findings, threshold, any([one.score for one in findings]))  # noqa: C419

    def restore(self, findings: list[Finding], threshold: float, is_covered: bool) -> None:
        """Also gives the rules' answer."""
        self.is_covered, self._has_lexicon_run = is_covered, True
        if self.muted:
            edges = [edge for sentence in self.muted for edge in sentence]
            findings = [finding for finding in findings if bisect_right(edges, finding.start) % 2 == 0]
        self._findings = findings if self.is_covered else []
        self.threshold, self.shares = threshold, None
        self.polarity = self.sentiment = self.confidence = self.cats = self.label = None
        if self.is_covered:
            polarity = polarity_of(findings)
            self.polarity, self.sentiment = polarity, sentiment_of(polarity, threshold)

    def set_shares(self, shares: Shares) -> None:
        """The model's answer takes the place of the rules'."""
        self.shares = shares
        self.polarity, self.sentiment, self.confidence = verdict_from(shares.score, shares.feeling)

    def is_unread(self) -> bool:
        """Whether the text has words, in a language that is none of ours."""
        if self.language == UNKNOWN:
            for word in self.words:
                if word.kind <= FOREIGN or word.is_lost:
                    return True
        return False

    def sentences(self) -> list[int]:
        """The first word of each."""
        if self._sentences is None:
            self._sentences = sentence_starts(self.words)
        return self._sentences

    def offsets(self) -> Any:
        """Where each word starts in the text, as an array. A word takes the one space that follows it."""
        if self._offsets is not None:
            return self._offsets
        offsets, text, place = [], self.text, 0
        for word in self.words:
            offsets.append(place)
            place += len(word.text)
            if place < len(text) and text[place] == " ":
                place += 1
        self._offsets = array("I", offsets)
        return self._offsets

    def aspects(self) -> list[Any]:
        """Rows of `engine.aspects.Found`."""
        return self.finder.find(self)
