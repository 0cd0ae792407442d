"""The Telugu paper's two phases on news sentences, with a learned lexicon as its future work proposes."""

import argparse
from collections.abc import Iterator, Sequence

from spacy.language import Language
from spacy.tokens import Doc

from spacy_indic_senti.engine.docs import words_of
from spacy_indic_senti.labels import NEUTRAL
from spacy_indic_senti.lexicon.entries import Entry
from spacy_indic_senti.lexicon.files import read_lexicon
from spacy_indic_senti.lexicon.table import combined
from spacy_indic_senti.papers.methods import TELUGU_KEYWORDS, TELUGU_NEUTRAL_LIST, neutral_words
from spacy_indic_senti.training.corpora import Rows

from .common import MEASURE_HEADER, Measures, argument_parser, confusion_table, markdown_table, measure, percent, run
from .data import Data
from .lexicons import learned_entries, scoring_pipeline

SUBJECTIVE, OBJECTIVE = "subjective", "objective"
PAPERS_METHOD = "SentiWordNet (the paper's method)"
PHASES = {
    "Phase 1: subjective or objective": "74",
    "Phase 2 on the subjective sentences that phase 1 keeps": "81",
    # Right in both phases, by the paper's confusion matrices: (275 + 202 + 427) / 1400.
    "End to end: three labels": "64.6",
}

Answers = list[tuple[bool, str]]
"""Whether each sentence is subjective, and its sentiment."""


def as_one_sentence(nlp: Language, text: str) -> Doc:
    """A row is one sentence, as in the paper, whatever dots it holds."""
    words = words_of(nlp.make_doc(text))
    return Doc(nlp.vocab, words=[word.text for word in words if not word.ends_sentence])


def two_phases(texts: Sequence[str], entries: list[Entry], first: bool = True, bundled: bool = False) -> Answers:
    nlp = scoring_pipeline("te", [entries], method=TELUGU_KEYWORDS, bundled=bundled)
    if first:
        phase = nlp.add_pipe("indic_subjectivity", config={"method": TELUGU_NEUTRAL_LIST, "filter": True})
        phase.initialize(words=dict.fromkeys(neutral_words(entries), 0.0))  # type: ignore[attr-defined]
    docs = nlp.pipe(as_one_sentence(nlp, text) for text in texts)
    return [(not first or doc._.is_subjective, doc._.sentiment or NEUTRAL) for doc in docs]


def our_rules(texts: Sequence[str]) -> Answers:
    nlp = scoring_pipeline("te")
    nlp.add_pipe("indic_subjectivity", config={"filter": True})
    return [(doc._.is_subjective, doc._.sentiment or NEUTRAL) for doc in nlp.pipe(texts)]


def measure_phases(rows: Rows, answers: Answers) -> list[Measures]:
    """The measures of PHASES. In the second, a sentence with no keyword is wrong."""
    gold = [label for _, label in rows]
    kept = [
        (label, answer) for label, (passes, answer) in zip(gold, answers, strict=True) if passes and label != NEUTRAL
    ]
    if not kept:
        raise ValueError("The neutral list leaves no subjective sentence for the second phase.")
    return [
        measure(
            [OBJECTIVE if label == NEUTRAL else SUBJECTIVE for label in gold],
            [SUBJECTIVE if passes else OBJECTIVE for passes, _ in answers],
        ),
        measure(*zip(*kept, strict=True)),
        measure(gold, [answer for _, answer in answers]),
    ]


def build(data: Data, arguments: argparse.Namespace) -> Iterator[str]:
    corpus = data.corpus("te-news")
    texts = [text for text, _ in corpus.test]
    published = read_lexicon(arguments.sentiwordnet or data.file("lex-telugu-swn"))
    learned = learned_entries(corpus.train, "te", top=None, neutral=True)
    answers = {
        PAPERS_METHOD: two_phases(texts, published),
        "SentiWordNet, without phase 1": two_phases(texts, published, first=False),
        "Learned lexicon": two_phases(texts, learned),
        "SentiWordNet + learned lexicon": two_phases(texts, combined(published, learned)),
        "Bundled lists, with SentiWordNet's neutral list": two_phases(
            texts, [entry for entry in published if not entry.valence], bundled=True
        ),
        "Our rules and subjectivity filter": our_rules(texts),
    }
    results = {name: measure_phases(corpus.test, given) for name, given in answers.items()}
    neutral_share = sum(label == NEUTRAL for _, label in corpus.test) / len(texts)
    yield "## Telugu news: two phases"
    yield (
        f"The {len(texts):,} test sentences of ACTSA, of which {percent(neutral_share)}% are neutral. The paper used "
        f"1,400 news sentences of its own, of which 23.7% are. The learned lexicon has {len(learned):,} entries from "
        f"the {len(corpus.train):,} train sentences, and wins where it is combined. Our bundled lists were written "
        "with that train split in view. In phase 2, coverage is the share of sentences that get a side; the rest "
        "count as wrong there, and as neutral end to end."
    )
    for place, (title, figure) in enumerate(PHASES.items()):
        phase = {name: measures[place] for name, measures in results.items()}
        yield f"### {title}"
        yield markdown_table(
            ["Lexicon", "Sentences", "Paper's accuracy", *MEASURE_HEADER],
            [[name, m.confusion.total(), figure * (name == PAPERS_METHOD), *m.cells()] for name, m in phase.items()],
        )
        yield confusion_table(phase)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--sentiwordnet", default="", help="a four-file folder; left empty, the public copy")
    run(parser, build)
