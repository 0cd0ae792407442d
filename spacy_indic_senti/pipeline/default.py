"""Builds the default pipeline."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import Any

from spacy.language import Language
from spacy.util import dict_to_dot, dot_to_dict, load_model_from_config
from spacy.vocab import Vocab
from thinc.api import Config

from ..engine.reader import bundled_lexicon
from ..lang import ENGLISH, check_language
from . import aspects, subjectivity, verdicts
from .base import claim
from .language import claim_language
from .lexicon import LexiconScorer, Words
from .tokenizer import TOKENIZER

COMPONENTS = (
    "indic_language",
    "indic_sentences",
    "indic_tagger",
    "indic_lexicon",
    "indic_subjectivity",
    "indic_sentiment",
    "indic_aspects",
)
_WITH_EXTENSIONS = frozenset(COMPONENTS) - {"indic_sentences", "indic_tagger"}

Names = str | Iterable[str]


def blank(lang: str | None = None) -> Language:
    """An empty pipeline with our tokenizer."""
    return load_model_from_config(Config({"nlp": _nlp_config(lang), "components": {}}), auto_fill=True)


def _nlp_config(lang: str | None) -> dict[str, Any]:
    return {
        # spaCy has no class for some of our languages. `indic_language` fixes the language all the same.
        "lang": lang if lang is not None and find_spec(f"spacy.lang.{check_language(lang)}") else "xx",
        "tokenizer": {"@tokenizers": TOKENIZER},
        "pipeline": [],
    }


def build(
    lang: str | None,
    words: Words | None,
    model: bool,
    prefix: str,
    vocab: Vocab | bool,
    disable: Names,
    enable: Names,
    exclude: Names,
    overrides: dict[str, Any],
    meta: dict[str, Any],
) -> Language:
    names = [name for name in COMPONENTS if model or name != "indic_sentiment"]
    components: dict[str, dict[str, Any]] = {name: {"factory": name} for name in names}
    for name in _WITH_EXTENSIONS.intersection(names):
        components[name]["prefix"] = prefix
    components["indic_language"]["lang"] = lang
    config = Config({"nlp": {**_nlp_config(lang), "pipeline": names}, "components": components})
    config = config.merge(dot_to_dict(dict_to_dot(overrides, for_overrides=True)))
    nlp = load_model_from_config(config, vocab=vocab, disable=disable, enable=enable, exclude=exclude, auto_fill=True)
    # Every text needs English and the words that the languages share. Other tables wait for their language.
    bundled_lexicon().reader(lang or ENGLISH)
    nlp.meta.update(meta)
    if words is not None:
        if "indic_lexicon" not in nlp.pipe_names:
            raise ValueError("Own words are read by indic_lexicon, which is excluded or disabled here.")
        lexicon = nlp.get_pipe("indic_lexicon")
        assert isinstance(lexicon, LexiconScorer)
        lexicon.add_words(words)
    return nlp


def claim_all(prefix: str) -> None:
    claim([*verdicts.EXTENSIONS, *subjectivity.EXTENSIONS, *aspects.EXTENSIONS], prefix)
    claim_language(prefix)
