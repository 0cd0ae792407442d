"""What the two lexicon tables share: pipelines that score by given entries, and entries learned from rows."""

from collections.abc import Iterable, Sequence
from typing import Any

from spacy.language import Language

from spacy_indic_senti.lexicon.entries import Entry
from spacy_indic_senti.lexicon.learning import learn
from spacy_indic_senti.pipeline.analyses import analyse
from spacy_indic_senti.pipeline.default import blank
from spacy_indic_senti.pipeline.lexicon import LexiconScorer
from spacy_indic_senti.training.corpora import Rows


def scoring_pipeline(lang: str, lexicons: Iterable[Sequence[Entry]] = (), **settings: Any) -> Language:
    """`indic_lexicon` with these settings. Where lexicons share a word, the later wins."""
    nlp = blank(lang)
    scorer = nlp.add_pipe("indic_lexicon", config=settings)
    assert isinstance(scorer, LexiconScorer)
    for entries in lexicons:
        scorer.add_entries(entries)
    return nlp


def learned_entries(rows: Rows, lang: str, top: int | None, neutral: bool = False) -> list[Entry]:
    """Scores are 1, -1 or 0, since the papers' lists give only a word's side."""
    texts = (analyse(text, lang) for text, _ in rows)
    learned = learn(texts, [label for _, label in rows], top=top, known=True, neutral=neutral)
    return [Entry(row.word, float((row.score > 0) - (row.score < 0)), is_own=True) for row in learned]
