"""The pipeline that a user's options choose."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..lang import check_language

if TYPE_CHECKING:
    from spacy.language import Language


class PipelineChoice(NamedTuple):
    pipeline: str | Path | None = None
    """A saved pipeline's folder or an installed one's name. None is our default."""
    words: str | Path | None = None
    lang: str | None = None
    rules_only: bool = False

    def load(self) -> "Language":
        lang = None if self.lang is None else check_language(self.lang.strip().lower())
        if self.pipeline is None:
            from .. import load

            return load(lang=lang, words=self.words, model=not self.rules_only)
        from .saved import load_saved

        nlp = load_saved(self.pipeline)
        if self.rules_only:
            self._keep_rules(nlp)
        if lang is not None:
            self._fix_language(nlp, lang)
        if self.words is not None:
            self._add_words(nlp, self.words)
        return nlp

    def _keep_rules(self, nlp: "Language") -> None:
        if not _made_by(nlp, "indic_lexicon"):
            raise ValueError(f"--rules-only needs an indic_lexicon component, and {self.pipeline} has none.")
        for name in _setting_cats(nlp):
            nlp.disable_pipe(name)

    def _fix_language(self, nlp: "Language", lang: str) -> None:
        if not _made_by(nlp, "indic_language"):
            nlp.add_pipe("indic_language", first=True)
        for name in _made_by(nlp, "indic_language"):
            nlp.get_pipe(name).lang = lang  # type: ignore[attr-defined]
            nlp.get_pipe_config(name)["lang"] = lang

    def _add_words(self, nlp: "Language", words: str | Path) -> None:
        lexicons = _made_by(nlp, "indic_lexicon")
        if not lexicons:
            raise ValueError(f"--words needs an indic_lexicon component, and {self.pipeline} has none.")
        if others := set(_setting_cats(nlp)) - set(_made_by(nlp, "indic_sentiment")):
            raise ValueError(
                f"--words would change nothing: the answers of {self.pipeline} come from its {min(others)} component, "
                "which reads no word list. Add --rules-only, or train it on texts that hold your words."
            )
        for name in lexicons:
            nlp.get_pipe(name).add_words(words)  # type: ignore[attr-defined]


def _made_by(nlp: "Language", factory: str) -> list[str]:
    return [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory == factory]


def _setting_cats(nlp: "Language") -> list[str]:
    return [name for name in nlp.pipe_names if "doc.cats" in nlp.get_pipe_meta(name).assigns]
