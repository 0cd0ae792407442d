"""`indic_classifier`: Naive Bayes, a decision tree, an SVM or logistic regression, for any set of labels."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self

import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch

from .. import formats
from ..engine.engine import shared_engine
from ..engine.words import Word
from ..models.classical.settings import Settings
from ..models.classical.tweets import Tweet
from .analyses import analysis_of, settle_language
from .base import Scorer, pipeline_language
from .cats import SCORER, gold_label, quoted, require_known
from .saving import SavedAsFile, saved_language

if TYPE_CHECKING:
    from ..models.classical.model import ClassicalModel

LIKES, RETWEETS = REACTIONS = ("likes", "retweets")
"""Keys of `doc.user_data` that the tweet features read."""


@Language.factory(
    "indic_classifier",
    assigns=["doc.cats"],
    default_config={
        "algorithm": "svm",
        "params": {},
        "word_ngrams": [1, 2],
        "char_ngrams": [1, 5],
        "key_ngrams": None,
        "max_word_features": 200_000,
        "max_char_features": 200_000,
        "weighting": "log_tfidf",
        "word_weight": 1.0,
        "clean": False,
        "tweet_features": False,
        "tomek_links": False,
        "balance": 0.0,
        "calibrate": True,
        "seed": 0,
        "overwrite": False,
        "scorer": {"@scorers": SCORER},
    },
    default_score_weights={
        "cats_score": 1.0,
        "cats_acc": 0.0,
        "cats_weighted_f": 0.0,
        "cats_macro_f": None,
        "cats_f_per_type": None,
    },
)
def make_classifier(
    nlp: Language,
    name: str,
    algorithm: str,
    params: dict[str, Any],
    word_ngrams: Sequence[int] | None,
    char_ngrams: Sequence[int] | None,
    key_ngrams: Sequence[int] | None,
    max_word_features: int | None,
    max_char_features: int | None,
    weighting: str,
    word_weight: float,
    clean: bool,
    tweet_features: bool,
    tomek_links: bool,
    balance: float,
    calibrate: bool,
    seed: int,
    overwrite: bool,
    scorer: Scorer | None,
) -> "Classifier":
    settings = Settings(
        algorithm=algorithm,
        params=params,
        word_ngrams=word_ngrams,
        char_ngrams=char_ngrams,
        key_ngrams=key_ngrams,
        max_word_features=max_word_features,
        max_char_features=max_char_features,
        weighting=weighting,
        word_weight=word_weight,
        clean=clean,
        tweet_features=tweet_features,
        tomek_links=tomek_links,
        balance=balance,
        calibrate=calibrate,
        seed=seed,
    )
    return Classifier(nlp, name, settings, overwrite, scorer)


class Classifier(SavedAsFile, Pipe):
    """Learns everything in `initialize`; `nlp.update` leaves it as it is."""

    file_name = "model.msgpack"

    def __init__(self, nlp: Language, name: str, settings: Settings, overwrite: bool, scorer: Scorer | None) -> None:
        self.name = name
        self.scorer = scorer
        self.pipeline_language = pipeline_language(nlp)
        self.settings = settings
        self.overwrite = overwrite
        self.trained: ClassicalModel | None = None

    @property
    def labels(self) -> tuple[str, ...]:
        return self.trained.labels if self.trained else ()

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        labels: Sequence[str] | None = None,
        slang: Sequence[str] | None = None,
    ) -> None:
        """Train on the examples that have text and a label.

        labels: The labels to expect, so that a misspelt one is an error and not another class.
        slang: The words that the tweet features count as slang.
        """
        from ..models.classical.model import ClassicalModel

        examples = [example for example in (get_examples() if get_examples else ()) if example.text.strip()]
        labelled = [(example, gold) for example in examples if (gold := gold_label(example.reference))]
        gold_labels = [gold for _, gold in labelled]
        _check_labels(set(gold_labels), labels)
        for example, _ in labelled:
            _pass_on_reactions(example)
        tweets = self._tweets([example.predicted for example, _ in labelled], self.settings.tweet_features)
        self.trained = ClassicalModel.train(tweets, gold_labels, self.settings, slang)

    def predict(self, docs: Sequence[Doc]) -> list[dict[str, float]]:
        if self.trained is None:
            raise ValueError(f"{self.name} is not trained. Run `spacy train`, or call nlp.initialize(get_examples).")
        if not docs:
            return []
        shares = self.trained.probabilities(self._tweets(docs, self._reads_reactions))
        return [dict(zip(self.labels, row, strict=True)) for row in shares.tolist()]

    def annotate(self, docs: Sequence[Doc]) -> None:
        free = [doc for doc in docs if self.overwrite or doc.cats.keys().isdisjoint(self.labels)]
        for doc, cats in zip(free, self.predict(free), strict=True):
            doc.cats.update(cats)

    def __call__(self, doc: Doc) -> Doc:
        self.annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                self.annotate(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)  # type: ignore[call-arg, arg-type]
            else:
                yield from docs

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        examples = list(examples)
        if self._reads_reactions:
            # `spacy evaluate` always takes the stock reader, so those texts were scored without their likes.
            stale = [example.predicted for example in examples if _pass_on_reactions(example)]
            for doc, cats in zip(stale, self.predict(stale), strict=True):
                doc.cats.update(cats)
        return super().score(examples, **settings)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        model = self.trained.get_state() if self.trained else None
        return srsly.msgpack_dumps(
            {"format": formats.CLASSIFIER, "language": self.pipeline_language or "", "model": model}
        )

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        from ..models.classical.model import ClassicalModel

        state = srsly.msgpack_loads(data)
        formats.check_format(state["format"], formats.CLASSIFIER, f"The saved component {self.name}")
        self.pipeline_language = saved_language(state.get("language"), self.pipeline_language)
        self.trained = ClassicalModel.from_state(state["model"]) if state["model"] else None
        return self

    @property
    def _reads_reactions(self) -> bool:
        return self.trained is not None and self.trained.columns.tweets is not None

    def _tweets(self, docs: Sequence[Doc], with_details: bool) -> list[Tweet]:
        return [self._with_details(doc) if with_details else Tweet(_words(doc)) for doc in docs]

    def _with_details(self, doc: Doc) -> Tweet:
        analysis = analysis_of(doc)
        settle_language(analysis, self.pipeline_language)
        return Tweet(_words(doc), doc.text, analysis.language, _reaction(doc, LIKES), _reaction(doc, RETWEETS))


def _words(doc: Doc) -> list[Word]:
    """Our tokenizer's tokens, whichever made the Doc."""
    engine = shared_engine()
    analysis = engine.analyse(doc.text)
    return analysis.words if analysis.is_as_tokenized else list(map(engine.word, engine.splitter(doc.text)[0]))


def _check_labels(found: set[str], expected: Sequence[str] | None) -> None:
    if not found:
        raise ValueError("indic_classifier got no examples to train on. Each needs a text and a label in `cats`.")
    if expected is not None:
        require_known(found, expected, "the labels given to indic_classifier")
    if len(found) == 1:
        raise ValueError(f"The examples hold only one class, {quoted(found)}. indic_classifier needs at least two.")
    if unused := set(expected or ()) - found:
        raise ValueError(f"No example has the label {quoted(unused)}, so indic_classifier cannot learn it.")


def _pass_on_reactions(example: Example) -> bool:
    """Copy the likes and retweets that only the reference has, and say whether there were any."""
    given, received = example.reference.user_data, example.predicted.user_data
    lost = {key: given[key] for key in REACTIONS if key in given and key not in received}
    received.update(lost)
    return bool(lost)


def _reaction(doc: Doc, key: str) -> float:
    value = doc.user_data.get(key)
    try:
        count = math.nan if value is None or value == "" else float(value)
    except (TypeError, ValueError):
        count = math.inf
    if count < 0 or count == math.inf:
        raise ValueError(f"user_data[{key!r}] must be a count, but {doc.text[:60]!r} has {value!r}.")
    return count
