"""Scores lists, pandas Series and Dask Series."""

import sys
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import pandas as pd
from spacy.language import Language

from .. import load
from ..tables.table import cell_text
from .packed import PackedScorer
from .saved import load_saved
from .scorer import ASPECT_COLUMNS, Cells, Extras, TextScorer, batched

Words = Mapping[str, float] | str | Path


def score_texts(
    texts: Any, nlp: Language | str | Path | None, lang: str | None, words: Words | None, model: bool, extras: Extras
) -> Any:
    if isinstance(texts, str | bytes | Mapping) or getattr(texts, "ndim", 1) != 1 or not isinstance(texts, Iterable):
        raise TypeError(
            f"score takes a list or a Series of texts, such as frame['text'], not a {type(texts).__name__}."
        )
    scorer = TextScorer(pipeline_for(nlp, lang, words, model), extras)
    dask_frames = sys.modules.get("dask.dataframe")
    if dask_frames and isinstance(texts, dask_frames.Series):
        import dask

        packed = PackedScorer(scorer.nlp, scorer.extras)
        shared = dask.delayed(packed, name=f"indic-senti-{packed.digest}", traverse=False)
        return texts.map_partitions(_score_partition, shared, meta=_score_series(texts._meta, scorer))
    return _score_series(texts if isinstance(texts, pd.Series) else pd.Series(list(texts), dtype=object), scorer)


def pipeline_for(nlp: Language | str | Path | None, lang: str | None, words: Words | None, model: bool) -> Language:
    if nlp is None:
        return _default(lang, model) if words is None else load(lang, words, model)
    if lang is not None or words is not None or not model:
        raise ValueError("lang, words and model build the default pipeline, so they can't be given with nlp.")
    return nlp if isinstance(nlp, Language) else load_saved(nlp)


@lru_cache(maxsize=4)
def _default(lang: str | None, model: bool) -> Language:
    return load(lang, model=model)


def _score_partition(texts: pd.Series, packed: PackedScorer) -> pd.DataFrame:
    return _score_series(texts, packed.unpack())


def _score_series(texts: pd.Series, scorer: TextScorer) -> pd.DataFrame:
    missing = scorer.unscored(None)
    rows: list[Cells] = []
    aspects: list[list[dict[str, Any]]] = [[] for _ in range(len(texts) if scorer.extras.aspects else 0)]
    cells = zip(texts, texts.isna(), strict=True)
    for batch, strings in batched(cells, lambda cell: "" if cell[1] else cell_text(cell[0])):
        scores, found = scorer(strings)
        for place, aspect in found:
            aspects[len(rows) + place].append(dict(zip(ASPECT_COLUMNS, aspect, strict=True)))
        rows += [missing if is_missing else row for (_, is_missing), row in zip(batch, scores, strict=True)]
    frame = pd.DataFrame(rows, columns=list(scorer.columns), dtype=object)
    # NaN marks what is missing in every column, so `frame.sentiment == "positive"` is a plain mask.
    strings_type = pd.StringDtype(na_value=float("nan"))
    types = {name: "float64" if kind is float else strings_type for name, kind in scorer.columns.items()}
    if scorer.extras.aspects:
        frame.insert(len(frame.columns) - 1, "aspects", pd.Series(aspects, dtype=object))
    return frame.astype(types).set_axis(texts.index)
