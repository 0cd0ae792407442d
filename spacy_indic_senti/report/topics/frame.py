"""Topics as a data frame."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd
from spacy.language import Language

from ...scoring.scorer import TextScorer
from ..ledger import open_ledger
from .own import OwnTopics
from .survey import COLUMNS, topic_rows


def topics_frame(texts: Any, nlp: Language, own: OwnTopics | None) -> pd.DataFrame:
    if isinstance(texts, str | bytes | Mapping) or getattr(texts, "ndim", 1) != 1 or not isinstance(texts, Iterable):
        raise TypeError(f"topics takes a list or a Series of texts, not a {type(texts).__name__}.")
    with open_ledger() as ledger:
        ledger.read(([None if text is pd.NA or text is pd.NaT else text] for text in texts), 0, nlp.max_length)
        rows = topic_rows(ledger, TextScorer(nlp), own)
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)
