"""The getters behind `polarity`, `sentiment`, `evidence` and `magnitude`. They read only the Doc."""

from bisect import bisect_left
from operator import itemgetter
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from ..engine.analysis import Analysis
from ..engine.findings import INTENSIFIED, NEGATED, SOFTENED, Finding, polarity_of, sentiment_of
from ..engine.shares import Shares, unpacked, verdict_from
from . import store
from .base import Extension
from .store import CATS, MODEL, RULES

LEARNED = "learned from labelled text"
BASELINE = "the model's baseline"

_START = itemgetter(0)
_LONGEST_FINDING = 64
_CUE_NAMES = {NEGATED: "negator", INTENSIFIED: "intensifier", SOFTENED: "softener"}


class Verdict(NamedTuple):
    polarity: float | None = None
    sentiment: str | None = None
    confidence: float | None = None


class Cue(NamedTuple):
    span: Span
    role: str
    """`negator`, `intensifier` or `softener`."""


class Evidence(NamedTuple):
    span: Span
    score: float
    reason: str
    feeling: float = 0.0
    """The model's pull away from neutral. Rules leave it at 0."""
    negated: bool = False
    cues: tuple[Cue, ...] = ()


def write_rules(analysis: Analysis) -> None:
    """An earlier answer of the model was for other findings, and goes."""
    rows = tuple([finding.row() for finding in analysis.find()])
    store.put(analysis.record, RULES, (rows, analysis.threshold, analysis.is_covered))
    analysis.record.pop(MODEL, None)


def write_model(analysis: Analysis, shares: Shares) -> None:
    packed, cut = shares.packed.tobytes(), shares.finding_row(0) * shares.packed.itemsize
    sums = shares.score, shares.feeling, shares.base_score, shares.base_feeling
    store.put(analysis.record, MODEL, (*sums, packed[:cut], packed[cut:], shares.is_averaged))


def has_own_cats(doc: Doc) -> bool:
    """Whether `doc.cats` is as `indic_sentiment` left it."""
    written = store.get(doc, CATS)
    return written is not None and tuple(written.value) == tuple(doc.cats.values())


def _findings_in(part: store.Part, piece: Doc | Span | Token) -> list[Finding]:
    """A phrase belongs to the piece that holds its first token."""
    start, end = part.stored_range(piece)
    rows = part.value[0]
    return [Finding(*row) for row in rows[bisect_left(rows, start, key=_START) : bisect_left(rows, end, key=_START)]]


def findings_with_spans(doc: Doc) -> list[tuple[Finding, Span]]:
    rules = store.get(doc, RULES)
    return [(one, rules.span(one.start, one.end)) for one in _findings_in(rules, doc)] if rules else []


def _rule_evidence(part: store.Part, finding: Finding) -> Evidence:
    cues = tuple(Cue(part.span(token, token + 1), _CUE_NAMES[flag]) for token, flag in finding.cues)
    span = part.span(finding.start, finding.end)
    return Evidence(span, finding.score, finding.reason, 0.0, bool(finding.flags & NEGATED), cues)


def _shares_of(model: store.Part, rules: store.Part, piece: Doc | Span) -> Shares | None:
    """The rows of the piece's words and findings, added up, or None if the model reads nothing in it."""
    start, end = model.stored_range(piece)
    first, last = (bisect_left(rules.value[0], edge, key=_START) for edge in rules.stored_range(piece))
    _, _, base_score, base_feeling, words, findings, *rest = model.value
    shares = unpacked(words, findings, start, end, first, last, rest[0] if rest else True)  # format 1 doesn't say
    shares.base_score, shares.base_feeling = base_score, base_feeling
    return shares if shares.add_up(0, shares.word_count, 0, shares.finding_count) else None


def _model_evidence(model: store.Part, rules: store.Part, piece: Doc | Span) -> list[Evidence]:
    """A finding takes in the shares of its words; every other word speaks for itself."""
    shares = _shares_of(model, rules, piece)
    if shares is None:
        return []

    def share(row: int, factor: float) -> tuple[float, float]:
        score, feeling, weight = shares.packed[row : row + 3]
        return score * weight * factor, feeling * weight * factor

    first, end = model.stored_range(piece)
    words = {place: share(shares.word_row(place - first), shares.word_factor) for place in range(first, end)}
    items = []
    for number, finding in enumerate(_findings_in(rules, piece)):
        covered = [words.pop(place) for place in range(finding.start, finding.end) if place in words]
        covered.append(share(shares.finding_row(number), shares.finding_factor))
        score, feeling = sum(part[0] for part in covered), sum(part[1] for part in covered)
        items.append(_rule_evidence(rules, finding)._replace(score=score, feeling=feeling))
    for place, (score, feeling) in words.items():
        if score or feeling:
            items.append(Evidence(model.span(place, place + 1), score, LEARNED, feeling))
    items.sort(key=lambda item: item.span.start)
    return [*items, Evidence(piece[0:0], shares.base_score, BASELINE, shares.base_feeling)]


def verdict_of(piece: Doc | Span) -> Verdict:
    model = store.get(piece.doc, MODEL)
    if model is not None and len(piece) == len(piece.doc):
        return Verdict(*verdict_from(*model.value[:2]))
    rules = store.get(piece.doc, RULES)
    if model is not None and rules is not None and (shares := _shares_of(model, rules, piece)):
        return Verdict(*verdict_from(shares.score, shares.feeling))
    if rules is None or not rules.value[2]:
        return Verdict()
    polarity = polarity_of(_findings_in(rules, piece))
    return Verdict(polarity, sentiment_of(polarity, rules.value[1]))


def get_polarity(piece: Doc | Span) -> float | None:
    return verdict_of(piece).polarity


def get_sentiment(piece: Doc | Span) -> str | None:
    return verdict_of(piece).sentiment


def get_confidence(piece: Doc | Span) -> float | None:
    return verdict_of(piece).confidence


def get_token_polarity(token: Token) -> float | None:
    """The polarity of the opinion that the token is part of."""
    rules = store.get(token.doc, RULES)
    if rules is None or not rules.value[2]:
        return None
    start, end = rules.stored_range(token)
    rows = rules.value[0]
    near = rows[
        bisect_left(rows, start - _LONGEST_FINDING, key=_START) : bisect_left(rows, max(end, start + 1), key=_START)
    ]
    return polarity_of([Finding(*row) for row in near if row[1] > start])


def get_evidence(piece: Doc | Span) -> list[Evidence] | None:
    rules, model = store.get(piece.doc, RULES), store.get(piece.doc, MODEL)
    if rules is not None and model is not None:
        return _model_evidence(model, rules, piece)
    return None if rules is None else [_rule_evidence(rules, finding) for finding in _findings_in(rules, piece)]


def get_magnitude(piece: Doc | Span) -> float | None:
    rules = store.get(piece.doc, RULES)
    if rules is None or not rules.value[2]:
        return None
    return round(sum((abs(finding.score) for finding in _findings_in(rules, piece)), 0.0), 6)


EXTENSIONS: list[Extension] = [
    (Token, "polarity", get_token_polarity),
    *((owner, "polarity", get_polarity) for owner in (Doc, Span)),
    *((owner, "sentiment", get_sentiment) for owner in (Doc, Span)),
    *((owner, "confidence", get_confidence) for owner in (Doc, Span)),
    *((owner, "evidence", get_evidence) for owner in (Doc, Span)),
    *((owner, "magnitude", get_magnitude) for owner in (Doc, Span)),
]
ASSIGNS = [f"{owner.__name__.lower()}._.{name}" for owner, name, _ in EXTENSIONS]
