"""The tagger against the Universal Dependencies treebanks.

python -m benchmarks.tagger [--data FOLDER] [--dev]
"""

import argparse
from itertools import chain
from typing import cast

from spacy.tokens import Doc

import spacy_indic_senti
from scripts.papers.common import markdown_table, percent
from spacy_indic_senti.lexicon.conllu import read_conllu
from spacy_indic_senti.pipeline.tagger import DictionaryTagger
from spacy_indic_senti.training.sources import FILES, Folder, fetch


def tagged(name: str, folder: Folder, learn_from: str | None = None) -> list[tuple[str, str, str]]:
    """Each word of a treebank with its tag and ours, on the treebank's tokens."""
    code = name.split("/")[1][:2].replace("qt", "te")
    nlp = spacy_indic_senti.load(lang=code, model=False, enable=["indic_tagger"])
    if learn_from:
        cast(DictionaryTagger, nlp.get_pipe("indic_tagger")).initialize(conllu=fetch(learn_from, folder))
    sentences = list(read_conllu(fetch(name, folder)))
    docs = nlp.pipe(Doc(nlp.vocab, [word for word, _ in sentence]) for sentence in sentences)
    return [(*gold, token.pos_) for gold, token in zip(chain(*sentences), chain(*docs), strict=True)]


def tagger_table(folder: Folder, is_dev: bool) -> str:
    rows = []
    for name in FILES:
        if name.endswith("-dev.conllu" if is_dev else "-test.conllu"):
            others = (name.replace("-test.", f"-{part}.").replace("-dev.", f"-{part}.") for part in ("train", "dev"))
            learn_from = next((other for other in others if other in FILES and other != name), None)
            runs = [tagged(name, folder), *([tagged(name, folder, learn_from)] if learn_from else [])]
            shares = [percent(sum(gold == ours for _, gold, ours in words) / len(words)) for words in runs]
            rows.append([name.split("/")[0].removeprefix("lex-ud-"), len(runs[0]), *shares, ""][:4])
    return markdown_table(["Treebank", "Words", "Our lists", "Initialised from its train or dev file"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", help="a folder with the public corpora; without it they are downloaded")
    parser.add_argument("--dev", action="store_true", help="use the dev splits, which are the ones to tune on")
    arguments = parser.parse_args()
    print(tagger_table(arguments.data, arguments.dev))
