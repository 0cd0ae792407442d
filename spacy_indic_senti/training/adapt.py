"""Adapts the sentiment model to a user's labelled texts, under their own label names, and never makes it worse."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language

from ..engine import opinions
from ..engine.model import answer
from ..labels import NEUTRAL, SENTIMENTS, sentiment_columns
from ..models.calibration import fit_sharpness
from ..models.design import Design
from ..models.weights import Weights, rounded, same_labels
from ..pipeline.answers import Answer, analyses_of, answer_of
from ..pipeline.sentiment import SentimentModel
from .corpora import fingerprint
from .evaluation import guesses, macro_f1
from .fitting import NEVER, Features, Floats, balanced, fit_table

FOLDS = 5
MOST_LABELS = 20
STEPS = 30
PENALTIES = (10.0, 2.0, 0.4)
"""From the shortest move to the longest."""
# With fewer neutral rows than these, the labels say too little of what is no opinion.
LEAST_NEUTRAL_ROWS, LEAST_NEUTRAL_SHARE = 25, 0.15
# A move must right more texts than it wrongs, by this many standard deviations of chance.
LEAST_GAIN = 1.65
_STEP = 2**-9
_MAPPING_PENALTY = 2.0


def check_labels(texts: Sequence[str], labels: Sequence[str]) -> None:
    counts = Counter(dict.fromkeys(labels, 0))
    counts.update(dict(zip(map(fingerprint, texts), labels, strict=True)).values())
    if len(counts) < 2:
        raise ValueError(f"Training needs at least two labels, but every row is {labels[0]!r}.")
    if len(counts) > MOST_LABELS:
        raise ValueError(
            f"There are {len(counts)} different labels, and the limit is {MOST_LABELS}. Is --label the right column?"
        )
    counts.pop(NEUTRAL, None)  # the model knows that one already
    label, count = min(counts.items(), key=lambda item: (item[1], item[0]))
    if count < FOLDS:
        raise ValueError(
            f"The label {label!r} has {count} different text{'s' * (count != 1)}, too few to split: "
            f'each needs at least {FOLDS}. Correct it, or drop its rows with --labels "{label}=skip".'
        )


def folds_of(texts: Sequence[str], labels: Sequence[str]) -> NDArray[np.intp]:
    """Each label's texts are dealt round the folds, in checksum order. Repeats of a text share a fold."""
    prints = list(map(fingerprint, texts))
    label_of = dict(zip(prints, labels, strict=True))
    ordered = sorted(label_of, key=lambda text: (label_of[text], crc32(text.encode(errors="replace")), text))
    folds = {text: place % FOLDS for place, text in enumerate(ordered)}
    return np.array([folds[text] for text in prints])


def model_of(nlp: Language) -> SentimentModel:
    for _, component in nlp.pipeline:
        if isinstance(component, SentimentModel):
            return component
    raise ValueError("This pipeline has no indic_sentiment component to train.")


class Adapter:
    """Fits a correction to the model, and finds by cross-validation how far to move, if at all."""

    ROUNDS = FOLDS * len(PENALTIES) + 1

    def __init__(self, nlp: Language, texts: Sequence[str], labels: Sequence[str]) -> None:
        self.model = model_of(nlp)
        self.gold = list(labels)
        self._start = self.model.weights
        names = set(labels)
        self._are_sentiments = bool(sentiment_columns(sorted(names)))
        start = sentiment_columns(self._start.labels)
        keeps_neutral = self._are_sentiments and NEUTRAL in start
        self.labels = tuple(sorted(names | {NEUTRAL} if keeps_neutral else names))
        self.is_comparable = names <= set(self._start.labels) or (names <= set(SENTIMENTS) and bool(start))
        """Whether the model could give these labels before."""
        neutrals = self.gold.count(NEUTRAL)
        self._guards_facts = keeps_neutral and neutrals < max(LEAST_NEUTRAL_ROWS, LEAST_NEUTRAL_SHARE * len(labels))
        self._classes = np.searchsorted(self.labels, self.gold)
        self._folds = folds_of(texts, labels)
        self._analyses = analyses_of(nlp, texts)
        design = Design(self._analyses, self._start)
        self._logits = design.logits(self._start.table)
        self._features = Features.of(design, np.ones((len(texts), 1)))
        self._at_start = self._views(list(map(answer_of, self._analyses)))
        self.before = self._at_start[0]
        self.after = self.before
        """Each text's answer from a model that was fitted without it."""

    def fit(self, on_step: Callable[[], Any]) -> bool:
        """Put the best weights into the pipeline. False if those that it has are as good as any."""
        best: tuple[float, Floats] | None = None
        standing = self._at_start
        for penalty in PENALTIES:
            answers, logits = self._cross_validated(penalty, on_step)
            views = self._views(answers)
            changes = [
                macro_f1(self.gold, new) - macro_f1(self.gold, old) for new, old in zip(views, standing, strict=True)
            ]
            is_better = min(changes) >= 0 < max(changes) and any(map(self._gains, views, self._at_start))
            if is_better or (best is None and not self.is_comparable):
                best, standing, self.after = (penalty, logits), views, views[0]
        if best is not None:
            weights = self._fitted(np.arange(len(self.gold)), best[0])
            # The sentiment model's scale also says what counts as an opinion, so it stays.
            factor = 1.0 if self._are_sentiments else fit_sharpness(best[1], self._classes)
            self.model.set_weights(weights._replace(table=rounded(factor * weights.table, _STEP)))
        on_step()
        return best is not None

    def _views(self, answers: Sequence[Answer]) -> tuple[list[str], list[str]]:
        """As `evaluate` counts them, which may be by sign, and as the user will see them."""
        return guesses(answers, self.gold), [one.label or one.sentiment or "" for one in answers]

    def _gains(self, guessed: Sequence[str], before: Sequence[str]) -> bool:
        if not self.is_comparable:
            return True
        gold = np.array(self.gold)
        changes = ((gold == guessed).astype(float) - (gold == before)) * balanced(self._classes)
        return bool(changes.sum() > LEAST_GAIN * np.sqrt(changes @ changes))

    def _cross_validated(self, penalty: float, on_step: Callable[[], Any]) -> tuple[list[Answer], Floats]:
        answers = [Answer("")] * len(self.gold)
        logits = np.zeros((len(self.gold), len(self.labels)))
        columns = sentiment_columns(self.labels)
        for fold in range(FOLDS):
            held = np.flatnonzero(self._folds == fold)
            weights = self._fitted(np.flatnonzero(self._folds != fold), penalty)
            logits[held] = self._features.rows(held).times(np.pad(weights.table, ((0, 1), (0, 0))))
            tally = weights.tally() if len(columns) == len(self.labels) else None
            for row in held.tolist():
                if tally is None:
                    answers[row] = Answer("", label=self.labels[logits[row].argmax()])
                else:
                    answer(self._analyses[row], tally, weights.is_averaged, NEUTRAL in columns)
                    answers[row] = answer_of(self._analyses[row])
            on_step()
        return answers, logits

    def _fitted(self, rows: NDArray[np.intp], penalty: float) -> Weights:
        start, offset = self._start, np.zeros(len(self.labels))
        penalties = np.full((len(start.table) + 1, 1), penalty)
        penalties[start.baseline_row] = np.inf  # the last column stands in for it
        if self._guards_facts:
            # Without neutral rows to say otherwise, any topic or mood of the file would be learned as an opinion.
            rows = rows[self._classes[rows] != self.labels.index(NEUTRAL)]
            offset[self.labels.index(NEUTRAL)] = NEVER
            if not start.is_averaged:
                penalties[opinions.TOPICS : opinions.RULES] = np.inf
            penalties[self._plain_rows] = np.inf
        truths, weights = np.eye(len(self.labels))[self._classes[rows]], balanced(self._classes[rows])
        mapping, bias = self._mapping(rows, truths, weights)
        offset = self._logits[rows] @ mapping + bias + offset
        correction = fit_table(self._features.rows(rows), truths, weights, penalties, offset, steps=STEPS)
        table = start.table @ mapping + correction[:-1]
        # How often the file praises or blames says nothing of a text, so sentiments keep their balance.
        bias = bias + correction[-1]
        columns = sentiment_columns(self.labels)
        polar = [column for name, column in columns.items() if name != NEUTRAL or self._guards_facts]
        if polar:
            bias[polar] = bias[[column for name, column in columns.items() if name != NEUTRAL]].mean()
        table[start.baseline_row] += bias
        return start._replace(labels=self.labels, table=table.astype(np.float32))

    @cached_property
    def _plain_rows(self) -> list[int]:
        """The features of the words that our lists hold as no opinion, such as `yesterday` and `is`."""
        words = {reading: word for one in self._analyses for word, reading in zip(one.words, one.read(), strict=True)}
        plain = [(word, one) for one, word in words.items() if one.lemma and one.entry is None and not one.role]
        features = self._start.features()
        return sorted({row for pair in plain for rows, _ in features.of_word(*pair) for row in rows})

    def _mapping(self, rows: NDArray[np.intp], truths: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """How the model's labels give the user's, so that `happy` and `angry` start from all that it knows."""
        mapping = same_labels(self._start.labels, self.labels)
        if self._are_sentiments or self.is_comparable:
            return mapping, np.zeros(len(self.labels))
        inputs = np.column_stack([self._logits[rows], np.ones(len(rows))])
        penalties = np.full((inputs.shape[1], 1), _MAPPING_PENALTY)
        found = fit_table(Features.plain(inputs), truths, weights, penalties, inputs[:, :-1] @ mapping)
        return mapping + found[:-1], found[-1]
