"""Gold labels in `doc.cats`, and the scores of the components that set it."""

from collections.abc import Collection, Iterable, Sequence
from statistics import fmean
from typing import Any

from spacy.scorer import Scorer as SpacyScorer
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..labels import as_sentiment, sentiments_of
from .base import Scorer

SCORER = "spacy_indic_senti.classifier_scorer.v1"
_NO_ANSWER = ""


def gold_label(reference: Doc) -> str | None:
    """The label with the highest value, or None for a text that has no label above 0."""
    values = {label: value for label, value in reference.cats.items() if value}
    highest = max(values.values(), default=0)
    best = [label for label, value in values.items() if value == highest > 0]
    if len(best) > 1:
        raise ValueError(
            f"indic_classifier takes one label a text, but {reference.text[:60]!r} has {quoted(best)} alike."
        )
    return best[0] if best else None


def require_known(found: Iterable[str], known: Collection[str], whose: str) -> None:
    if unknown := set(found).difference(known):
        raise ValueError(f"Unknown label {quoted(unknown)} in the examples: {whose} are {quoted(known)}.")


def quoted(labels: Iterable[str]) -> str:
    return ", ".join(map(repr, sorted(labels)))


def _respelt(cats: dict[str, float], labels: Collection[str]) -> dict[str, float]:
    """Gold values under the model's own names, so that `POS` is its `positive`."""
    known = {as_sentiment(label) or label.casefold(): label for label in labels}
    return {
        name if name in labels else known.get(as_sentiment(name) or name.casefold(), name): value
        for name, value in cats.items()
    }


def score_over_gold(examples: Iterable[Example], labels: Collection[str]) -> dict[str, Any]:
    """The scores of spaCy's textcat, averaged over the labels that the gold has. Unlabelled texts don't count."""
    pairs = [(one, _respelt(one.reference.cats, labels)) for one in examples if any(one.reference.cats.values())]
    if not pairs:
        return dict.fromkeys(("cats_score", "cats_macro_f", "cats_f_per_type"))
    gold = sorted({max(cats, key=cats.__getitem__) for _, cats in pairs})
    # Between positive and negative the sign decides. Otherwise an answer that the gold lacks is a wrong one.
    is_polar = len(gold) == 2 and sentiments_of(gold) is not None
    choices = [_NO_ANSWER, *(gold if is_polar else dict.fromkeys([*labels, *gold]))]
    renamed = []
    for example, cats in pairs:
        predicted, reference = Doc(example.predicted.vocab), Doc(example.predicted.vocab)
        predicted.cats, reference.cats = {_NO_ANSWER: 0.0, **example.predicted.cats}, cats
        renamed.append(Example(predicted, reference))
    scores = SpacyScorer.score_cats(renamed, "cats", labels=choices, multi_label=False)
    for table in ("cats_f_per_type", "cats_auc_per_type"):
        scores[table] = {label: scores[table][label] for label in gold}
    for measure in "prf":
        scores[f"cats_macro_{measure}"] = fmean(row[measure] for row in scores["cats_f_per_type"].values())
    scores["cats_macro_auc"] = fmean(area or 0.0 for area in scores["cats_auc_per_type"].values())
    return {**scores, "cats_score": scores["cats_macro_f"]}


def score_cats(examples: Iterable[Example], *, labels: Sequence[str], **_: Any) -> dict[str, Any]:
    """With accuracy, and F1 weighted by class size."""
    examples = list(examples)
    gold = [name for one in examples if (best := gold_label(one.reference)) for name in _respelt({best: 1}, labels)]
    require_known(gold, labels, "the labels that indic_classifier was trained on")
    scores = score_over_gold(examples, labels)
    scores["cats_acc"] = scores.get("cats_micro_r")
    scores["cats_weighted_f"] = fmean(scores["cats_f_per_type"][label]["f"] for label in gold) if gold else None
    return scores


@registry.scorers(SCORER)
def make_classifier_scorer() -> Scorer:
    return score_cats
