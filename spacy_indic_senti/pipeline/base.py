"""What our components share: the way from a Doc to its Analysis, and extension names."""

from collections.abc import Callable, Iterable
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc, Span, Token

from ..engine.analysis import Analysis
from ..lang import LANGUAGES
from .analyses import analysis_of, settle_language

Scorer = Callable[..., dict[str, Any]]
Extension = tuple[type[Doc] | type[Span] | type[Token], str, Callable[[Any], Any]]


def pipeline_language(nlp: Language) -> str | None:
    return nlp.lang if nlp.lang in LANGUAGES else None


class EngineUser:
    """A component works on a text's Analysis in `analyse`, and `write` puts the result on the Doc.

    `score` needs no Docs, so it calls `analyse` alone.
    """

    decides = True
    """False for a component whose work changes nothing in the Analysis."""
    gives_answer = False
    needs_language = True

    def join(self, nlp: Language, name: str, scorer: Scorer | None) -> None:
        self.name = name
        self.scorer = scorer
        self.pipeline_language = pipeline_language(nlp)
        """It is saved with the component, which so answers alike in whatever pipeline it is sourced into."""

    def read(self, doc: Doc) -> Analysis:
        analysis = analysis_of(doc)
        settle_language(analysis, self.pipeline_language)
        return analysis

    def analyse(self, analysis: Analysis) -> None:
        pass

    def write(self, doc: Doc, analysis: Analysis) -> None:
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        analysis = analysis_of(doc)
        if self.needs_language and not analysis.is_language_given:
            settle_language(analysis, self.pipeline_language)
        self.analyse(analysis)
        self.write(doc, analysis)
        return doc


class EnginePipe(EngineUser, Pipe):
    pass


def claim(extensions: Iterable[Extension], prefix: str, setter: Callable[[Any, Any], None] | None = None) -> None:
    """Register our extensions, or none of them if another library holds one of the names."""
    wanted = [(owner, prefix + name, getter) for owner, name, getter in extensions]
    for owner, name, getter in wanted:
        if owner.has_extension(name) and owner.get_extension(name)[2] is not getter:
            raise ValueError(
                f"Another library already owns the extension {owner.__name__}._.{name}. Rename ours with the "
                f'`prefix` setting: nlp.add_pipe(..., config={{"prefix": "indic_"}}) or '
                f'spacy_indic_senti.load(prefix="indic_") gives doc._.indic_{name.removeprefix(prefix)}.'
            )
    for owner, name, getter in wanted:
        owner.set_extension(name, getter=getter, setter=setter, force=True)
