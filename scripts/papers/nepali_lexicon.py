"""The Nepali paper's table of lexicons: Algorithm 1 on balanced tweets, where a score of 0 is wrong."""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from spacy.language import Language

from spacy_indic_senti.cli.lexicon import dictionary_rows
from spacy_indic_senti.lexicon.entries import Entry
from spacy_indic_senti.lexicon.files import read_lexicon
from spacy_indic_senti.lexicon.projection import project, translations_in
from spacy_indic_senti.papers.methods import NEPALI_NGRAMS
from spacy_indic_senti.training.corpora import Rows

from .common import (
    MEASURE_HEADER,
    argument_parser,
    balanced,
    balanced_nepali,
    confusion_table,
    cross_validate,
    markdown_table,
    measure,
    run,
)
from .data import Data
from .lexicons import learned_entries, scoring_pipeline

SWN, SENTICNET, NRC, DOMAIN, BUNDLED = "SentiWordNet", "SenticNet", "NRC", "domain list", "bundled lists"
DOMAIN_LIST_SIZE = 579
# Lexicons in the order that Algorithm 1 tries them, and the paper's accuracy.
COMBINATIONS = {
    (SWN,): "19.00",
    (NRC,): "45.90",
    (SENTICNET,): "17.80",
    (DOMAIN,): "43.66",
    (SWN, NRC): "49.16",
    (SENTICNET, NRC): "48.83",
    (SWN, DOMAIN): "51.25",
    (SENTICNET, DOMAIN): "50.33",
    (NRC, DOMAIN): "66.83",
    (SWN, NRC, DOMAIN): "68.50",
    (SENTICNET, NRC, DOMAIN): "66.75",
    (BUNDLED,): "",
    (DOMAIN, BUNDLED): "",
}

Lexicons = dict[str, list[Entry]]


def load_lexicons(data: Data, arguments: argparse.Namespace) -> tuple[Lexicons, dict[str, str]]:
    """The lexicons at hand, and what each of the paper's is in this run."""
    dictionary = Path(arguments.dictionary or data.file("lex-nepdict/data.csv"))
    translations = translations_in(dictionary_rows(dictionary), str(dictionary))
    through = dictionary.name if arguments.dictionary else "NepDict, which stands in for a dictionary of 40,175 words"
    english = {
        SWN: arguments.sentiwordnet or data.file("lex-vader/vader_lexicon.txt"),
        SENTICNET: arguments.senticnet,
    }
    lexicons = {name: project(read_lexicon(path, lang="en"), translations) for name, path in english.items() if path}
    sources = {name: f"{Path(english[name]).name}, projected through {through}" for name in lexicons}
    if not arguments.sentiwordnet:
        sources[SWN] = f"Substitute: VADER, projected through {through}"
    for name, path in ((NRC, arguments.nrc), (DOMAIN, arguments.domain_list)):
        if path:
            lexicons[name], sources[name] = read_lexicon(path, lang="ne"), Path(path).name
    sources.setdefault(DOMAIN, f"Substitute: up to {DOMAIN_LIST_SIZE} entries learned from the other folds")
    return lexicons, sources


def label(nlp: Language, texts: Sequence[str]) -> list[str | None]:
    return [doc._.sentiment for doc in nlp.pipe(texts)]


def label_fold(names: Sequence[str], lexicons: Lexicons, train: Rows, texts: list[str]) -> list[str | None]:
    if DOMAIN in names and DOMAIN not in lexicons:
        lexicons = {**lexicons, DOMAIN: learned_entries(train, "ne", DOMAIN_LIST_SIZE)}
    chosen = [lexicons[name] for name in reversed(names) if name != BUNDLED]
    if BUNDLED not in names and not any(chosen):
        return [None] * len(texts)  # too few rows to learn a list from
    return label(scoring_pipeline("ne", chosen, method=NEPALI_NGRAMS, bundled=BUNDLED in names), texts)


def build(data: Data, arguments: argparse.Namespace) -> Iterator[str]:
    rows = balanced_nepali(data)
    lexicons, sources = load_lexicons(data, arguments)
    results, table = {}, []
    for names, published in COMBINATIONS.items():
        title = " + ".join(name + " (substitute)" * sources.get(name, "").startswith("Substitute") for name in names)
        if {*sources, BUNDLED}.issuperset(names):
            results[title] = cross_validate(rows, partial(label_fold, names, lexicons), data.folds)
            table.append([title, published, *results[title].cells()])
        else:
            table.append([title, published, "not run", *[""] * (len(MEASURE_HEADER) - 1)])
    rules = scoring_pipeline("ne", neutral_threshold=0.0)
    held_out = balanced(data.corpus("ne-quake").test)
    for title, tested in (("Our rules", rows), (f"Our rules, on {len(held_out)} tweets of the test split", held_out)):
        results[title] = measure([gold for _, gold in tested], label(rules, [text for text, _ in tested]))
        table.append([title, "", *results[title].cells()])
    yield "## Nepali tweets: lexicons"
    yield (
        f"Algorithm 1 on {len(rows):,} distinct NepQuake15 tweets, half positive and half negative. A score of 0 is "
        "wrong, and coverage is the share of tweets with another score. The paper used 1,200 tweets of its own, and "
        "its domain list was picked by people from the tweets that it was scored on. Our bundled lists were written "
        "with this corpus's train split in view, so only the last row is a held-out figure for them."
    )
    yield markdown_table(
        ["Lexicon", "In this run", "Entries"],
        [
            [name, sources.get(name, f"Not run: needs --{name.lower()}"), len(lexicons.get(name, ())) or ""]
            for name in (SWN, SENTICNET, NRC, DOMAIN)
        ],
    )
    yield markdown_table(["Lexicons", "Paper's accuracy", *MEASURE_HEADER], table)
    yield "### Confusion matrices"
    yield confusion_table(results)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--sentiwordnet", default="", help="English SentiWordNet 3.0; left empty, VADER stands in")
    parser.add_argument("--senticnet", default="", help="English SenticNet; left empty, its rows are not run")
    parser.add_argument("--nrc", default="", help="NRC table with Nepali words; left empty, its rows are not run")
    parser.add_argument("--dictionary", default="", help="Nepali-English dictionary; left empty, NepDict stands in")
    parser.add_argument("--domain-list", default="", help="list made from other tweets; left empty, one is learned")
    run(parser, build)
