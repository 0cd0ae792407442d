"""The Kannada paper's aspects and ID3 tree, on Kannada film comments, and on reviews beside their English versions."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import regex
from spacy.language import Language
from spacy.tokens import Doc, Span

import spacy_indic_senti
from spacy_indic_senti.engine.findings import NEGATED
from spacy_indic_senti.labels import NEUTRAL, as_sentiment
from spacy_indic_senti.papers.aspect_tree import SCALE, AspectTree, Feature, Review, Settings, sign_of
from spacy_indic_senti.pipeline.aspects import AspectExtractor
from spacy_indic_senti.pipeline.verdicts import findings_with_spans
from spacy_indic_senti.tables.reading import open_table
from spacy_indic_senti.tables.table import cell_text
from spacy_indic_senti.training.corpora import Rows

from .common import MEASURE_HEADER, Measures, argument_parser, confusion_table, folds, markdown_table, measure, run
from .data import Data

COLUMNS = ("text", "english", "label")
OWN_FOLDS = 5
FILMS = "kn-en-fire"
FEW_NOUNS = 10
AS_PUBLISHED = "ID3 as published"
# The paper's reviews are long and all of films. Few nouns recur ten times in short reviews of many products.
RELAXED = "ID3, nouns of two reviews or more"
METHODS = {
    AS_PUBLISHED: Settings(),
    RELAXED: Settings(least_reviews=1),
    "the same, on signs and grouped first": Settings(least_reviews=1, signs=True, group_first=True),
    "Not the paper's method: ID3 given the total score": Settings(signs=True, with_total=True),
}

_KANNADA, _LATIN = regex.compile(r"\p{Kannada}"), regex.compile(r"\p{Latin}")


class Pair(NamedTuple):
    text: str
    english: str
    label: str


class Version(NamedTuple):
    name: str
    lang: str
    train: Rows
    test: Rows


def in_kannada_script(rows: Rows) -> Rows:
    """The positive and negative rows with more Kannada letters than Latin ones."""
    sided = (row for row in rows if row[1] != NEUTRAL)
    return [(text, label) for text, label in sided if len(_KANNADA.findall(text)) > len(_LATIN.findall(text))]


def indicsentiment(data: Data) -> tuple[list[Pair], list[Pair]]:
    """It has no training split. Its validation split is near the paper's 100 reviews in size."""
    lines = data.file("indicsentiment/indic_sentiment_kn.jsonl").read_text(encoding="utf-8-sig").split("\n")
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
        [Feature(noun.norm_, groups.get(noun.i) or noun.norm_, scores[noun.i]) for noun in nouns], len(kept), total
    )


def reviews_of(nlp: Language, texts: Iterable[str]) -> list[Review]:
    aspects = nlp.get_pipe("indic_aspects")
    assert isinstance(aspects, AspectExtractor)
    return [review_of(doc, aspects.terms(doc)) for doc in nlp.pipe(texts)]


def tables(versions: Iterable[Version]) -> Iterator[str]:
    """Every method on each version of a set of reviews: the measures, the rules, and the confusion matrices."""
    results: dict[str, Measures] = {}
    printed: dict[str, AspectTree] = {}
    for version, lang, train, test in versions:
        nlp = spacy_indic_senti.load(lang=lang, model=False)
        learned, tested = (reviews_of(nlp, [text for text, _ in rows]) for rows in (train, test))
        gold = [label for _, label in test]
        trees = {name: AspectTree(learned, [label for _, label in train], how) for name, how in METHODS.items()}
        for name, tree in trees.items():
            results[f"{version}: {name}"] = measure(gold, list(map(tree.predict, tested)))
        results[f"{version}: sum of adjective scores"] = measure(gold, [sign_of(review.total) for review in tested])
        printed[f"{version}: {AS_PUBLISHED}"] = trees[AS_PUBLISHED]
        if len(trees[AS_PUBLISHED].selected) < FEW_NOUNS:
            printed[f"{version}: {RELAXED}"] = trees[RELAXED]
    yield markdown_table(["Method", *MEASURE_HEADER], [[name, *measures.cells()] for name, measures in results.items()])
    yield "The tree that is given the total score can decide by it alone, and needs no aspect."
    for title, tree in printed.items():
        yield f"### {title}"
        yield f"Nouns selected: {len(tree.selected)}. In brackets is how many training reviews a rule gets right."
        yield "\n".join(["```text", *map(str, tree.rules()), "```"])
    yield "### Confusion matrices"
    yield confusion_table(results)


def films(data: Data) -> Iterator[str]:
    corpus = data.corpus(FILMS)
    train, test = in_kannada_script(corpus.train + corpus.dev), in_kannada_script(corpus.test)
    yield "## Kannada film comments: aspects and an ID3 tree"
    yield (
        "The paper keeps to one domain, films. These are the positive and negative YouTube comments of FIRE 2021 that "
        f"are mostly in Kannada script. The trees learn from {len(train):,} and are tested on {len(test):,}."
    )
    yield from tables([Version("Films", "kn", train, test)])


def both_versions(train: list[Pair], test: list[Pair], lang: str) -> Iterator[str]:
    def rows(column: str) -> list[Rows]:
        return [[(getattr(pair, column), pair.label) for pair in pairs] for pairs in (train, test)]

    yield "## Reviews read directly and in English"
    yield (
        f"The trees learn from {len(train):,} reviews and are tested on {len(test):,}. Our copy of the paper has lost "
        "its figures, and says that direct analysis was the more accurate."
    )
    yield from tables([Version("Direct", lang, *rows("text")), Version("English", "en", *rows("english"))])


def build(data: Data, arguments: argparse.Namespace) -> Iterator[str]:
    if arguments.file:
        yield from both_versions(*own_file(arguments.file), arguments.lang)
    else:
        yield from films(data)
        yield from both_versions(*indicsentiment(data), arguments.lang)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--file", type=Path, help=f"your own reviews, with the columns {', '.join(COLUMNS)}")
    parser.add_argument("--lang", default="kn", help="the language of the text column")
    run(parser, build)
