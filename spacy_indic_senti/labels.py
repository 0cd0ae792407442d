"""Our three labels, and the names that people give them."""

from collections.abc import Iterable, Sequence

NEGATIVE, NEUTRAL, POSITIVE = SENTIMENTS = ("negative", "neutral", "positive")

_NAMES = {
    **dict.fromkeys(("negative", "neg", "-ve"), NEGATIVE),
    **dict.fromkeys(("neutral", "neu", "neut", "ntl"), NEUTRAL),
    **dict.fromkeys(("positive", "pos", "+ve"), POSITIVE),
}


def as_sentiment(label: str) -> str | None:
    """Ours for `Positive ` or `POS`. Numbers get None, since corpora disagree on what they mean."""
    return _NAMES.get(label.strip().lower())


def sentiments_of(labels: Iterable[str]) -> dict[str, str] | None:
    """Each label's sentiment, if every one has its own and both positive and negative are there."""
    mapping = {label: as_sentiment(label) or "" for label in labels}
    found = set(mapping.values())
    return mapping if len(found) == len(mapping) and {NEGATIVE, POSITIVE} <= found <= set(SENTIMENTS) else None


def sentiment_columns(labels: Sequence[str]) -> dict[str, int]:
    """The place of each sentiment among labels that may hold others too. Empty without both positive and negative."""
    named = [label for label in labels if as_sentiment(label)]
    return {sentiment: labels.index(label) for label, sentiment in (sentiments_of(named) or {}).items()}
