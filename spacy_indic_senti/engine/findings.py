"""What the rules found in a text, and the answer that it adds up to."""

import math
from typing import Any

from ..labels import NEGATIVE, NEUTRAL, POSITIVE

NEUTRAL_THRESHOLD = 0.25

NEGATED = 1
INTENSIFIED = 2
SOFTENED = 4
OUTWEIGHED = 8
AFTER_CONTRAST = 16
SUPPOSED = 32
ASKED = 64
EXCLAIMED = 128
REPEATED = 256
OWN = 512
BARE_NEGATOR = 1024
NEGATIVE_FORM = 2048
WISHED = 4096
FORMER = 8192
DENIED = 16384

_REASONS = {
    OWN: "own word",
    NEGATED: "negated",
    INTENSIFIED: "intensified",
    SOFTENED: "softened",
    OUTWEIGHED: "outweighed by a contrast",
    AFTER_CONTRAST: "after a contrast",
    SUPPOSED: "in a condition",
    WISHED: "wished for",
    FORMER: "of the past",
    DENIED: "twice denied",
    ASKED: "in a question",
    EXCLAIMED: "exclaimed",
    REPEATED: "repeated",
}


class Finding:
    def __init__(
        self, start: int, end: int, score: float, valence: float, flags: int, tag: str, gloss: str, cues: Any = ()
    ) -> None:
        self.start = start
        self.end = end
        self.score = score
        self.valence = valence
        """The listed valence, before any rule."""
        self.flags = flags
        self.tag = tag
        self.gloss = gloss
        self.cues = cues
        """The word, and NEGATED, INTENSIFIED or SOFTENED, of each cue that changed the score."""

    def row(self) -> tuple[Any, ...]:
        """Plain values that a Doc can keep, in the constructor's order."""
        return self.start, self.end, self.score, self.valence, self.flags, self.tag, self.gloss, self.cues

    @property
    def reason(self) -> str:
        if self.flags & BARE_NEGATOR:
            return "negation with no opinion word"
        kind = "positive" if self.valence > 0 else "negative" if self.valence < 0 else "neutral"
        listed = f"{kind} {self.valence:+.1f}" + (f" ({self.gloss})" if self.gloss else "")
        return ", ".join([listed, *(reason for flag, reason in _REASONS.items() if self.flags & flag)])


def rounded(value: float, scale: float) -> float:
    """To the nearest 1 / scale, at a fraction of the cost of `round`."""
    return math.floor(value * scale + 0.5) / scale if value >= 0 else 0.0 - math.floor(0.5 - value * scale) / scale


def polarity_of(findings: list[Finding]) -> float:
    total = 0.0
    for finding in findings:
        total += finding.score
    return rounded(math.tanh(total), 1e6)


def sentiment_of(polarity: float, threshold: float) -> str:
    return POSITIVE if polarity > threshold else NEGATIVE if polarity < -threshold else NEUTRAL
