"""`indic_lexicon`: sentiment from word lists and rules."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from .. import formats
from ..engine.analysis import Analysis
from ..engine.findings import NEUTRAL_THRESHOLD
from ..engine.reader import Lexicon, bundled_lexicon
from ..lexicon.entries import Entry
from ..lexicon.files import Words, read_words
from ..lexicon.table import combined, one_per_word
from ..papers.methods import METHODS, PaperMethod
from .base import EnginePipe, Scorer, claim
from .saving import SavedAsJson
from .scoring import SCORER
from .verdicts import ASSIGNS, EXTENSIONS, write_rules

RULES_METHOD = "rules"


@Language.factory(
    "indic_lexicon",
    assigns=ASSIGNS,
    default_config={
        "method": RULES_METHOD,
        "bundled": True,
        "neutral_threshold": None,
        "prefix": "",
        "scorer": {"@scorers": SCORER},
    },
    default_score_weights={"sentiment_acc": None, "sentiment_macro_f": 0.0, "sentiment_f_per_type": None},
)
def make_lexicon(
    nlp: Language,
    name: str,
    method: str,
    bundled: bool,
    neutral_threshold: float | None,
    prefix: str,
    scorer: Scorer | None,
) -> "LexiconScorer":
    """method: Our rules, or a paper's way of scoring.
    bundled: False scores by the loaded lexicons alone, which only the papers' methods can.
    neutral_threshold: None takes the method's own, which is 0 for the papers'.
    """
    return LexiconScorer(nlp, name, neutral_threshold, prefix, scorer, method, bundled)


class LexiconScorer(SavedAsJson, EnginePipe):
    format = formats.LEXICON_STATE
    gives_answer = True

    def __init__(
        self,
        nlp: Language,
        name: str,
        neutral_threshold: float | None,
        prefix: str,
        scorer: Scorer | None,
        method: str = RULES_METHOD,
        bundled: bool = True,
    ) -> None:
        self.join(nlp, name, scorer)
        if method != RULES_METHOD and method not in METHODS:
            raise ValueError(
                f"There is no lexicon method {method!r}. Choose from {', '.join([RULES_METHOD, *METHODS])}."
            )
        if method == RULES_METHOD and not bundled:
            raise ValueError(f"The rules need the bundled lists. bundled = false is for {' and '.join(METHODS)}.")
        if neutral_threshold is None:
            neutral_threshold = NEUTRAL_THRESHOLD if method == RULES_METHOD else 0.0
        if not 0 <= neutral_threshold < 1:
            raise ValueError(f"neutral_threshold must be at least 0 and below 1, not {neutral_threshold}.")
        self.method = method
        self.bundled = bundled
        self.neutral_threshold = neutral_threshold
        self._use([])
        claim(EXTENSIONS, prefix)

    def _use(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.lexicon = Lexicon(one_per_word(entries)) if entries else bundled_lexicon()
        self._paper = None if self.method == RULES_METHOD else PaperMethod(self.method, entries, self.bundled)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        words: dict[str, float] | str | Path | list[dict[str, float] | str | Path] | None = None,
    ) -> None:
        if words is not None:
            self.add_words(words)

    def add_words(self, words: Words | Sequence[Words]) -> None:
        """Add words and phrases with scores from -1 to 1: a dict, a file, or a list of those. The latest wins."""
        self.add_entries(read_words(words, self.pipeline_language))

    def add_entries(self, entries: Iterable[Entry]) -> None:
        """As `add_words`, for what `read_lexicon` or `project` gives."""
        self._use(combined(self.entries, [entry._replace(is_own=True) for entry in entries]))

    def analyse(self, analysis: Analysis) -> None:
        if self._paper is None:
            analysis.apply(self.lexicon, self.neutral_threshold)
        elif self.bundled or self.entries:
            analysis.set_findings(self._paper.find(analysis), self.neutral_threshold)
        else:
            raise ValueError(f"{self.name} has bundled = false and no lexicon. Give it `words` when you initialize it.")

    def write(self, doc: Doc, analysis: Analysis) -> None:
        write_rules(analysis)

    def get_state(self) -> dict[str, Any]:
        return {"words": [entry._asdict() for entry in self.entries]}

    def set_state(self, state: dict[str, Any]) -> None:
        self._use([Entry(**{**entry, "spellings": tuple(entry["spellings"])}) for entry in state["words"]])
