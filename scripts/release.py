"""Rebuilds the bundled weights from our own sentences and the public corpora."""

from collections import defaultdict
from enum import StrEnum
from pathlib import Path

import spacy_indic_senti
from spacy_indic_senti.engine.engine import shared_engine
from spacy_indic_senti.lang import UNKNOWN
from spacy_indic_senti.models import language, weights
from spacy_indic_senti.tables.output import atomic_output
from spacy_indic_senti.training.adapt import model_of
from spacy_indic_senti.training.corpora import (
    SEEN,
    STARS,
    WIDER_SEEN,
    fingerprint,
    load_for_training,
    source_of,
    without,
)
from spacy_indic_senti.training.language import fit_language_model
from spacy_indic_senti.training.release import Recipe, Trainer, read_sentences, read_table, romanised, sample

from .command import run

SENTENCES = Path("assets/sentences")
FRAMES = Path("assets/frames.tsv")
OTHER_LANGUAGES = Path("assets/other-languages.tsv")
BEHAVIOUR = Path("tests/behaviour")
RESEARCH = Path("training/research")
ROMANISED_TEXTS = 6000
NOISY = ("hi-en-umsab",)
"""Their labels hardly agree with their texts, so only the language detector learns from them."""


class Terms(StrEnum):
    OPEN = "open"
    RESEARCH = "research"


def _behaviour_prints() -> set[str]:
    lines = (line for path in BEHAVIOUR.glob("*/*.tsv") for line in path.read_text(encoding="utf-8").splitlines())
    return {fingerprint(cell) for line in lines for cell in line.split("\t")}


def release(data: str = "", terms: Terms = Terms.OPEN) -> None:
    """`open` rewrites the package's weights, from corpora whose terms don't restrict use.

    `research` adds the restricted and unseen corpora, and saves a pipeline apart from the package.
    Both need a `data` folder that holds the star-rated reviews, which can't be downloaded.
    """
    benchmark = load_for_training(data)
    corpora = {
        name: corpus
        for name, corpus in benchmark.items()
        if corpus.train and (terms is Terms.RESEARCH or (name in SEEN + WIDER_SEEN and not source_of(name).restricted))
    }
    held_out = _behaviour_prints().union(
        fingerprint(text) for corpus in benchmark.values() for text, _ in corpus.dev + corpus.test
    )
    own = {code: without(rows, held_out) for code, rows in read_sentences(SENTENCES).items()}
    public = {name: without(corpus.train, held_out) for name, corpus in corpora.items()}
    print(f"Training on {sum(map(len, own.values())):,} of our own sentences and on {', '.join(corpora)}.", flush=True)

    if terms is Terms.OPEN:
        by_language = defaultdict(list, {code: list(rows) for code, rows in own.items()})
        for name, rows in public.items():
            if name not in STARS:  # reviews mix languages
                by_language[corpora[name].lang] += rows
        texts = {
            code: [text for text, _ in rows + romanised(sample(rows, ROMANISED_TEXTS))]
            for code, rows in by_language.items()
        }
        texts[UNKNOWN] = [text for _, text in read_table(OTHER_LANGUAGES)]
        with atomic_output(language.BUNDLED) as draft, draft.open("wb") as file:
            fit_language_model(texts, file)
        language.bundled_detector.cache_clear()
        shared_engine().forget()
        print("Fitted the language model.", flush=True)

    frames = [cell for row in read_table(FRAMES) for cell in row if cell.strip() and fingerprint(cell) not in held_out]
    fitted = Trainer(own, frames, {name: rows for name, rows in public.items() if name not in NOISY}).fit(Recipe())
    if terms is Terms.OPEN:
        with atomic_output(weights.BUNDLED) as draft, draft.open("wb") as file:
            weights.save_weights(file, fitted)
    else:
        nlp = spacy_indic_senti.load()
        model_of(nlp).set_weights(fitted)
        nlp.meta.update(name="indic_senti_research", license="For research only: trained on non-commercial corpora")
        RESEARCH.parent.mkdir(exist_ok=True)
        nlp.to_disk(RESEARCH)


if __name__ == "__main__":
    run(release)
