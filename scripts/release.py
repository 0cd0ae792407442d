"""Rebuilds the bundled weights from our own sentences and the public corpora."""

from enum import StrEnum
from pathlib import Path

import spacy_indic_senti
from spacy_indic_senti.engine.engine import shared_engine
from spacy_indic_senti.lang import UNKNOWN
from spacy_indic_senti.models import language, weights
from spacy_indic_senti.tables.output import atomic_output
from spacy_indic_senti.training.adapt import model_of
from spacy_indic_senti.training.corpora import SEEN, fingerprint, load_benchmark, source_of
from spacy_indic_senti.training.language import fit_language_model
from spacy_indic_senti.training.release import Recipe, Trainer, read_sentences, read_table, romanised, sample

from .command import run

SENTENCES = Path("assets/sentences")
FRAMES = Path("assets/frames.tsv")
OTHER_LANGUAGES = Path("assets/other-languages.tsv")
BEHAVIOUR = Path("tests/behaviour")
RESEARCH = Path("training/research")
ROMANISED_TEXTS = 6000


class Terms(StrEnum):
    OPEN = "open"
    RESEARCH = "research"


def _behaviour_prints() -> set[str]:
    lines = (line for path in BEHAVIOUR.glob("*/*.tsv") for line in path.read_text(encoding="utf-8").splitlines())
    return {fingerprint(cell) for line in lines for cell in line.split("\t")}


def release(data: str = "", terms: Terms = Terms.OPEN) -> None:
    """`open` rewrites the package's weights, from corpora whose terms don't restrict use.

    `research` adds the restricted and unseen corpora, and saves a pipeline apart from the package.
    """
    benchmark = load_benchmark(data)
    corpora = {
        name: corpus
        for name, corpus in benchmark.items()
        if corpus.train and (terms is Terms.RESEARCH or (name in SEEN and not source_of(name).restricted))
    }
    held_out = _behaviour_prints().union(
        fingerprint(text) for corpus in benchmark.values() for text, _ in corpus.dev + corpus.test
    )
    own = {
        code: [row for row in rows if fingerprint(row[0]) not in held_out]
        for code, rows in read_sentences(SENTENCES).items()
    }
    print(f"Training on {sum(map(len, own.values())):,} of our own sentences and on {', '.join(corpora)}.", flush=True)

    if terms is Terms.OPEN:
        texts = {code: [text for text, _ in rows] for code, rows in own.items()}
        for corpus in corpora.values():
            texts[corpus.lang] += [text for text, _ in corpus.train]
        for code, rows in own.items():
            public = [row for corpus in corpora.values() if corpus.lang == code for row in corpus.train]
            texts[code] += [text for text, _ in romanised(sample(rows + public, ROMANISED_TEXTS))]
        texts[UNKNOWN] = [text for _, text in read_table(OTHER_LANGUAGES)]
        with atomic_output(language.BUNDLED) as draft, draft.open("wb") as file:
            fit_language_model(texts, file)
        language.bundled_detector.cache_clear()
        shared_engine().forget()
        print("Fitted the language model.", flush=True)

    frames = [cell for row in read_table(FRAMES) for cell in row if cell.strip()]
    fitted = Trainer(own, frames, {name: corpus.train for name, corpus in corpora.items()}).fit(Recipe())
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
