"""Sentiment for thirteen Indian languages and South Asian English: native script, romanised and mixed."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Span
    from spacy.vocab import Vocab

    from .report.highlighting import Highlight

__version__ = "0.2.0"


def load(
    lang: str | None = None,
    words: Mapping[str, float] | str | Path | None = None,
    model: bool = True,
    prefix: str = "",
    *,
    vocab: "Vocab | bool" = True,
    disable: str | Iterable[str] = (),
    enable: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    config: Mapping[str, Any] | None = None,
) -> "Language":
    """The default pipeline, which `spacy.load("spacy_indic_senti")` also returns.

    lang: Read every text as this language instead of detecting it.
    words: Own words and phrases with scores from -1 to 1, as a dict or a file.
    model: False leaves the trained model out, so that rules and lexicons alone decide.
    prefix: Put before our extension names, for when another library has taken one.
    The other arguments are those of `spacy.load`.
    """
    from .pipeline.default import build

    meta = {"name": "indic_senti", "version": __version__, "description": __doc__, "license": "MIT"}
    return build(lang, words, model, prefix, vocab, disable, enable, exclude, dict(config or {}), meta)


def score(
    texts: Any,
    nlp: "Language | str | Path | None" = None,
    *,
    lang: str | None = None,
    words: Mapping[str, float] | str | Path | None = None,
    model: bool = True,
    reasons: bool = False,
    aspects: bool = False,
) -> Any:
    """A data frame with a row for each text: sentiment, polarity, confidence, language and note.

    texts: A list or a pandas Series, which give a pandas frame, or a Dask Series, which gives a lazy Dask frame.
        The index is kept, and a missing text gets a row of missing values.
    nlp: A pipeline, or the folder or name of one, to use instead of the default.
    lang, words, model: As for `load`.
    reasons: Add a column with the deciding words.
    aspects: Add a column with a list of dicts: term, opinion, category, sentiment, polarity and negated.
    """
    from .scoring.frames import score_texts
    from .scoring.scorer import Extras

    return score_texts(texts, nlp, lang, words, model, Extras(reasons, aspects))


def topics(
    texts: Any,
    nlp: "Language | str | Path | None" = None,
    *,
    own: Mapping[str, str | Sequence[str]] | str | Path | None = None,
    lang: str | None = None,
    words: Mapping[str, float] | str | Path | None = None,
    model: bool = True,
) -> Any:
    """A data frame of what the texts speak of, worst complaint first: topic, texts, negative, positive and example.

    texts: A list, a Series or any other iterable of texts.
    own: More topics to count, as `{topic: [words]}` or a table with the columns topic and words.
    nlp, lang, words, model: As for `score`.
    """
    from .report.topics.frame import topics_frame
    from .scoring.frames import pipeline_for

    return topics_frame(texts, pipeline_for(nlp, lang, words, model), own)


def highlight(text: "Doc | Span", nlp: "Language | None" = None) -> "Highlight":
    """The text with its evidence marked. Print it in a terminal, or end a Jupyter cell with it.

    nlp: The Doc's pipeline. Needed only where a model other than `indic_sentiment` set `doc.cats`.
    """
    from .report import highlighting

    return highlighting.highlight(text, nlp)


def to_dict(doc: "Doc") -> dict[str, Any]:
    """The whole answer as plain JSON values. Spans become their text and character offsets."""
    from .pipeline.exporting import as_plain_values

    return as_plain_values(doc)


def register_extensions(prefix: str = "") -> None:
    """Make `doc._.sentiment` and the rest readable on stored Docs, without loading a pipeline."""
    from .pipeline.default import claim_all

    claim_all(prefix)
