"""The Kannada paper's aspects and ID3 tree, on reviews in Kannada and on their English versions."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, Span

import spacy_indic_senti
from spacy_indic_senti.engine.findings import NEGATED
from spacy_indic_senti.labels import as_sentiment
from spacy_indic_senti.papers.aspect_tree import SCALE, AspectTree, Feature, Review, Settings, sign_of
from spacy_indic_senti.pipeline.aspects import AspectExtractor
from spacy_indic_senti.pipeline.verdicts import findings_with_spans
from spacy_indic_senti.tables.reading import open_table
from spacy_indic_senti.tables.table import cell_text
from spacy_indic_senti.training.corpora import Folder, fetch

from .common import MEASURE_HEADER, argument_parser, confusion_table, folds, markdown_table, measure, run

COLUMNS = ("text", "english", "label")
OWN_FOLDS = 5
AS_PUBLISHED = "ID3 as published"
# The paper's reviews are long and all of films. Few nouns recur ten times in short reviews of many products.
RELAXED = "ID3, nouns of two reviews or more"
METHODS = {
    AS_PUBLISHED: Settings(),
    RELAXED: Settings(least_reviews=1),
    "the same, on signs and grouped first": Settings(least_reviews=1, signs=True, group_first=True),
    "ID3 on signs, with the total score": Settings(signs=True, with_total=True),
}


class Pair(NamedTuple):
    text: str
    english: str
    label: str


def indicsentiment(folder: Folder) -> tuple[list[Pair], list[Pair]]:
    """It has no training split. Its validation split is near the paper's 100 reviews in size."""
    lines = fetch("indicsentiment/indic_sentiment_kn.jsonl", folder).read_text(encoding="utf-8-sig").split("\n")
    splits: dict[str, list[Pair]] = {"validation": [], "test": []}
    for record in map(json.loads, filter(None, lines)):
        if record["LABEL"]:
            pair = Pair(record["INDIC REVIEW"], record["ENGLISH REVIEW"], record["LABEL"].lower())
            splits[record["_split"]].append(pair)
    return splits["validation"], splits["test"]


def own_file(path: Path) -> tuple[list[Pair], list[Pair]]:
    """Rows that lack a cell are left out, and a seeded fifth of the rest is tested."""
    with open_table(path, names=COLUMNS, plain_lines=False) as table:
        names = [name.strip().lower() for name in table.columns]
        if not set(COLUMNS) <= set(names):
            raise ValueError(f"{path} needs the columns {', '.join(COLUMNS)}, and has {', '.join(table.columns)}.")
        rows = [[cell_text(row[names.index(name)]).strip() for name in COLUMNS] for _, row in table.numbered]
    pairs = {
        text: Pair(text, english, as_sentiment(label) or label.lower())
        for text, english, label in rows
        if text and english and label
    }
    counts = Counter(pair.label for pair in pairs.values())
    if len(counts) < 2 or min(counts.values()) < OWN_FOLDS:
        raise ValueError(f"{path} needs two labels or more, and {OWN_FOLDS} distinct reviews of each.")
    train, test = next(folds([(pair.text, pair.label) for pair in pairs.values()], OWN_FOLDS))
    return [pairs[text] for text, _ in train], [pairs[text] for text, _ in test]


def review_of(doc: Doc, terms: list[Span]) -> Review:
    """Each adjective scores the nearest noun of its sentence, or the feature that it implies itself."""
    adjectives = [(one, span) for one, span in findings_with_spans(doc) if one.tag == "ADJ" and one.valence]
    opinion_words = {token.i for _, span in adjectives for token in span}
    groups = {token.i: term.label_ for term in terms for token in term}
    kept = [token for token in doc if not (token.is_stop or token.is_punct or token.is_space)]
    nouns = [token for token in kept if token.i in groups or (token.pos_ == "NOUN" and token.i not in opinion_words)]
    scores = dict.fromkeys((noun.i for noun in nouns), 0)
    total = 0
    for finding, span in adjectives:
        score = round(SCALE * finding.valence) * (-1 if finding.flags & NEGATED else 1)
        total += score
        near = [token.i for token in doc[span.start].sent if token.i in scores]
        if near:
            scores[min(near, key=lambda place: abs(place - span.start))] += score
    return Review(
        [Feature(noun.norm_, groups.get(noun.i, noun.norm_), scores[noun.i]) for noun in nouns], len(kept), total
    )


def reviews_of(nlp: Language, texts: Iterable[str]) -> list[Review]:
    aspects = nlp.get_pipe("indic_aspects")
    assert isinstance(aspects, AspectExtractor)
    return [review_of(doc, aspects.terms(doc)) for doc in nlp.pipe(texts)]


def build(arguments: argparse.Namespace) -> Iterator[str]:
    train, test = own_file(arguments.file) if arguments.file else indicsentiment(arguments.data)
    gold = [pair.label for pair in test]
    results = {}
    printed: dict[str, AspectTree] = {}
    for version, lang, column in (("Direct", arguments.lang, "text"), ("English", "en", "english")):
        nlp = spacy_indic_senti.load(lang=lang, model=False)
        learned, tested = (reviews_of(nlp, [getattr(pair, column) for pair in pairs]) for pairs in (train, test))
        trees = {name: AspectTree(learned, [pair.label for pair in train], how) for name, how in METHODS.items()}
        for name, tree in trees.items():
            results[f"{version}: {name}"] = measure(gold, list(map(tree.predict, tested)))
        results[f"{version}: sum of adjective scores"] = measure(gold, [sign_of(review.total) for review in tested])
        printed |= {f"{version}: {name}": trees[name] for name in (AS_PUBLISHED, RELAXED)}
    yield "## Kannada reviews: aspects and an ID3 tree"
    yield (
        f"The trees learn from {len(train):,} reviews and are tested on {len(test):,}, each read directly and in "
        f"English. Our copy of the paper has lost its figures, and says "
        "that direct analysis was the more accurate."
    )
    yield markdown_table(["Method", *MEASURE_HEADER], [[name, *measures.cells()] for name, measures in results.items()])
    for title, tree in printed.items():
        yield f"### {title}"
        yield f"Nouns selected: {len(tree.selected)}. In brackets is how many training reviews a rule gets right."
        yield "\n".join(["```text", *map(str, tree.rules()), "```"])
    yield "### Confusion matrices"
    yield confusion_table(results)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--file", type=Path, help=f"your own reviews, with the columns {', '.join(COLUMNS)}")
    parser.add_argument("--lang", default="kn", help="the language of the text column")
    run(parser, build)
