"""`indic_sentiment`: the trained model, which refines what the lexicon found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any, Self

import numpy as np
from spacy.language import Language
from spacy.pipeline import Pipe, TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry
from thinc.api import Model, Optimizer

from ..engine.analysis import Analysis
from ..engine.model import answer
from ..engine.shares import probabilities
from ..engine.tally import Tally
from ..labels import NEUTRAL, SENTIMENTS, sentiment_columns
from ..models.architecture import ARCHITECTURE
from ..models.functions import softmax
from ..models.weights import BUNDLED, Weights, empty_weights, load_weights, same_labels, save_weights
from . import store
from .base import EngineUser, Scorer, claim
from .cats import score_over_gold
from .saving import SavedAsFile, saved_language
from .scoring import score_sentiment
from .store import CATS, MODEL, RULES
from .verdicts import ASSIGNS, EXTENSIONS, has_own_cats, write_model, write_rules

SCORER = "spacy_indic_senti.model_scorer.v1"


@Language.factory(
    "indic_sentiment",
    assigns=["doc.cats", *ASSIGNS],
    default_config={
        "model": {"@architectures": ARCHITECTURE},
        "pretrained": True,
        "overwrite": False,
        "prefix": "",
        "scorer": {"@scorers": SCORER},
    },
    default_score_weights={"cats_score": 1.0, "cats_macro_f": None, "cats_f_per_type": None, "sentiment_acc": None},
)
def make_sentiment(
    nlp: Language, name: str, model: Model, pretrained: bool, overwrite: bool, prefix: str, scorer: Scorer | None
) -> "SentimentModel":
    return SentimentModel(nlp, name, model, pretrained, overwrite, prefix, scorer)


class SentimentModel(SavedAsFile, EngineUser, TrainablePipe):
    file_name = "weights.npz"
    gives_answer = True
    # A text costs too little for batches to save anything.
    pipe = Pipe.pipe

    def __init__(
        self,
        nlp: Language,
        name: str,
        model: Model,
        pretrained: bool,
        overwrite: bool,
        prefix: str,
        scorer: Scorer | None,
    ) -> None:
        self.join(nlp, name, scorer)
        self.vocab, self.model = nlp.vocab, model
        self.cfg: dict[str, Any] = {}
        self.overwrite = overwrite
        claim(EXTENSIONS, prefix)
        self.set_weights(load_weights(BUNDLED)[0] if pretrained else empty_weights(SENTIMENTS))

    def __getstate__(self) -> dict[str, Any]:
        """Worker processes make their own tally."""
        return {
            **self.__dict__,
            "_tally": None,
            "vocab": self.vocab,
            "model": self.model,
            "name": self.name,
            "cfg": self.cfg,
            "scorer": self.scorer,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).__new__, (type(self),), self.__getstate__()

    @property
    def labels(self) -> tuple[str, ...]:
        return self._weights.labels

    @property
    def weights(self) -> Weights:
        return self._weights._replace(table=np.asarray(self.model.get_param("W")))

    def set_weights(self, weights: Weights) -> None:
        self.model.set_param("W", weights.table)  # type: ignore[arg-type]
        self.model.attrs["weights"] = self._weights = weights
        self._tally: Tally | None = None
        self._columns = sentiment_columns(weights.labels)
        self._has_other_labels = len(self._columns) < len(weights.labels)
        self._sentiments = [SENTIMENTS.index(name) for name in self._columns]

    @contextmanager
    def use_params(self, params: dict[Any, Any]) -> Iterator[None]:
        with self.model.use_params(params):
            self._tally = None
            yield
        self._tally = None

    def analyse(self, analysis: Analysis) -> None:
        weights = self._weights
        if self._columns:
            if self._tally is None:
                self._tally = self.weights.tally()
            answer(analysis, self._tally, weights.gate is not None, NEUTRAL in self._columns)
        if self._has_other_labels:
            self._label(analysis)

    def _label(self, analysis: Analysis) -> None:
        from ..models.design import logits_of  # needs scipy, which our three labels don't

        logits = logits_of(analysis, self.weights)
        if logits is not None:
            analysis.cats = dict(zip(self.labels, softmax(logits.astype(float)).tolist(), strict=True))
            analysis.label = self.labels[logits.argmax()]

    def write(self, doc: Doc, analysis: Analysis) -> None:
        record, shares, labels = analysis.record, analysis.shares, self._weights.labels
        if RULES not in record or record[RULES][0][1] != record[store.WORDS][1]:
            write_rules(analysis)
        if shares is None:
            record.pop(MODEL, None)
        else:
            write_model(analysis, shares)
        # Those of an earlier run of ours go stale with its answer.
        if self.overwrite or not doc.cats or has_own_cats(doc):
            if analysis.cats is not None:
                values = list(analysis.cats.values())
            elif shares is None:
                values = [1 / len(labels)] * len(labels)
            else:
                three = probabilities(shares.score, shares.feeling)
                values = [three[place] for place in self._sentiments]
            doc.cats = dict(zip(labels, values, strict=True))
            store.put(record, CATS, tuple(values))

    def predict(self, docs: Iterable[Doc]) -> list[Analysis]:
        analyses = list(map(self.read, docs))
        for analysis in analyses:
            self.analyse(analysis)
        return analyses

    def set_annotations(self, docs: Iterable[Doc], scores: list[Analysis]) -> None:
        for doc, analysis in zip(docs, scores, strict=True):
            self.write(doc, analysis)

    def add_label(self, label: str) -> int:
        """A new label starts with no weights. Gives 0 if the model has it already, as spaCy's components do."""
        if not isinstance(label, str) or not label:
            raise ValueError(f"A label must be text and not empty, but this is {label!r}.")
        if label in self.labels:
            return 0
        weights = self.weights
        self.set_weights(weights._replace(labels=(*self.labels, label), table=np.pad(weights.table, ((0, 0), (0, 1)))))
        return 1

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
    ) -> None:
        """Take the examples' labels. One that names a sentiment starts from the weights that it has now."""
        found = labels or sorted({label for example in get_examples() for label in example.reference.cats})
        if not found or set(found) == set(self.labels):
            return
        if len(found) < 2:
            raise ValueError(f"Training needs at least two labels, but the only one is {found[0]!r}.")
        weights = self.weights
        self.set_weights(Weights(tuple(found), weights.table @ same_labels(self.labels, found), weights.gate))

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | bool | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        labelled = [example for example in examples if example.reference.cats]
        if labelled:
            logits, backprop = self.model.begin_update([self.read(example.predicted) for example in labelled])
            loss, d_logits = self.get_loss(labelled, logits)
            backprop(d_logits)
            losses[self.name] += loss
            if sgd is not None and not isinstance(sgd, bool):
                self.finish_update(sgd)
        return losses

    def get_loss(self, examples: Iterable[Example], scores: Any) -> tuple[float, Any]:
        cats = [example.reference.cats for example in examples]
        if unknown := {label for gold in cats for label in gold}.difference(self.labels):
            raise ValueError(f"Unknown label {min(unknown)!r}: the model has {', '.join(self.labels)}.")
        truths = np.array([[gold.get(label, 0.0) for label in self.labels] for gold in cats], dtype=np.float32)
        shares = softmax(scores)
        return float(-(truths * np.log(shares + 1e-9)).sum() / len(cats)), (shares - truths) / len(cats)

    def finish_update(self, sgd: Optimizer) -> None:
        self.model.finish_update(sgd)
        self.set_weights(self.weights)

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return self.scorer(examples, **{**settings, "labels": self.labels}) if self.scorer else {}

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        file = BytesIO()
        save_weights(file, self.weights, self.pipeline_language or "")
        return file.getvalue()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        weights, language = load_weights(BytesIO(data))
        self.set_weights(weights)
        self.pipeline_language = saved_language(language, self.pipeline_language)
        return self


def score_model(examples: Iterable[Example], labels: Sequence[str] = SENTIMENTS, **_: Any) -> dict[str, Any]:
    """spaCy's figures for `cats`, over the labels that the gold has, whatever their letter case."""
    examples = list(examples)
    return {**score_over_gold(examples, labels), **score_sentiment(examples)}


@registry.scorers(SCORER)
def make_model_scorer() -> Scorer:
    return score_model
