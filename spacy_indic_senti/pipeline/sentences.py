"""`indic_sentences`: sentence boundaries at dandas, pipes, full stops and line breaks."""

from typing import Any

import numpy as np
from spacy.attrs import SENT_START
from spacy.language import Language
from spacy.tokens import Doc

from ..engine.analysis import Analysis
from ..engine.docs import sentence_flags
from .base import EnginePipe, Scorer

_COLUMN: Any = [int(SENT_START)]


@Language.factory(
    "indic_sentences",
    assigns=["token.is_sent_start", "doc.sents"],
    default_config={"overwrite": False, "scorer": {"@scorers": "spacy.senter_scorer.v1"}},
    default_score_weights={"sents_f": None, "sents_p": None, "sents_r": None},
)
def make_sentences(nlp: Language, name: str, overwrite: bool, scorer: Scorer | None) -> "Sentences":
    return Sentences(nlp, name, overwrite, scorer)


class Sentences(EnginePipe):
    decides = needs_language = False

    def __init__(self, nlp: Language, name: str, overwrite: bool, scorer: Scorer | None) -> None:
        self.join(nlp, name, scorer)
        self.overwrite = overwrite

    def write(self, doc: Doc, analysis: Analysis) -> None:
        if not len(doc):
            return
        flags: Any = np.array(sentence_flags(doc, analysis), dtype=np.int64).view(np.uint64)
        if not self.overwrite and doc.has_annotation(_COLUMN[0]):
            present = doc.to_array(_COLUMN[0])
            flags = np.where(present == 0, flags, present)
        doc.from_array(_COLUMN, flags)
