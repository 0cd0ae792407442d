"""What `explain` and `report` ask of the scorer behind `score`."""

from ..scoring.scorer import EMPTY, EXTRA_CELLS, JSON, TOO_LONG, UNDECIDED, UNSUPPORTED, Cells, TextScorer

NOTES = {
    EMPTY: "empty",
    UNSUPPORTED: "in an unsupported language",
    TOO_LONG: "too long",
    JSON: "holding JSON",
    UNDECIDED: "left undecided by the model",
    EXTRA_CELLS: "with more cells than columns",
}


def has_own_labels(scorer: TextScorer) -> bool:
    return "label" in scorer.columns


def outcome_of(scorer: TextScorer, cells: Cells) -> tuple[str | None, str | None, str | None]:
    """A text's sentiment or the pipeline's own label, its language, and the note on why it has no answer."""
    named = dict(zip(scorer.columns, cells, strict=True))
    outcome = named["label" if has_own_labels(scorer) else "sentiment"]
    return outcome, named["language"], named["note"] or (UNDECIDED if outcome is None else None)
