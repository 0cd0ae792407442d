"""Runs the manual's commands, a page at a time and in order, among small files with the names that it uses."""

import gzip
import json
import re
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest
import spacy
from spacy.cli import app as spacy_app
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_indic_senti.cli import app

ROOT = Path(__file__).parents[1]
COMMAND = re.compile(
    r'^(?:echo "(.*)" \| )?(?:python -m )?(indic-senti|spacy(?= assemble| train| evaluate)) (.*)', re.M
)
# These need a cluster or the workflow's products. .ci/workflow, .ci/transformer and the Dask tests run their like.
RUN_ELSEWHERE = re.compile("--scheduler|xx_sentiment|training/transformer|corpus/train")
COMMANDS = {
    page.name: [
        found
        for block in re.findall(r"^```sh\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
        for found in COMMAND.findall(block.replace("\\\n", " "))
        if not RUN_ELSEWHERE.search(found[2])
    ]
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}
COMMENT = {"snippet": {"topLevelComment": {"snippet": {"textOriginal": "semma padam"}}}}
FILES = {
    "words.tsv": "word\tscore\nझक्कास\t0.8\n",
    "domain.tsv": "word\tscore\nराहत\t0.5\n",
    "projected.tsv": "word\tscore\nराम्रो\t0.5\n",
    "dictionary.csv": "english,nepali\ngood,राम्रो\n",
    "SentiWordNet_3.0.0.txt": "a\t00000001\t0.75\t0\tgood#1\tpleasing\n",
    "two_raters.csv": "text,rater1,rater2\na,positive,positive\nb,negative,positive\nc,negative,negative\n",
    "youtube_page.json": json.dumps({"items": [COMMENT, COMMENT]}),
}


@pytest.fixture
def readers_files(tmp_path, monkeypatch):
    for folder in ("examples", "configs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(ROOT / "assets" / "papers" / "lex-telugu-swn", tmp_path / "Telugu_SentiWordNet")
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    Path("comments").mkdir()
    for name in ("labelled.csv", "comments/may.csv"):
        shutil.copy("examples/reviews.csv", name)
    shutil.copy("examples/app_reviews.csv", ".")
    Path("comments.csv.gz").write_bytes(gzip.compress(Path("labelled.csv").read_bytes()))
    reviews = pd.read_csv("labelled.csv")
    reviews.rename(columns={"text": "What did you think?"}).to_excel("survey.xlsx", sheet_name="May", index=False)
    docs = list(spacy.blank("hi").pipe(reviews["text"]))
    for doc, label in zip(docs, reviews["label"], strict=True):
        doc.cats = {name: float(name == label) for name in set(reviews["label"])}
    for name in ("train", "dev", "test"):
        DocBin(docs=docs).to_disk(f"{name}.spacy")


@pytest.mark.usefixtures("readers_files")
@pytest.mark.parametrize("page", [page for page, commands in COMMANDS.items() if commands])
def test_commands(page):
    for piped, program, line in COMMANDS[page]:
        arguments = shlex.split(line.replace("--jobs 8", "--jobs 2"), comments=True)
        result = CliRunner().invoke(spacy_app if program == "spacy" else app, arguments, piped, catch_exceptions=False)
        assert result.exit_code == 0, (line, result.output)
        assert Path(arguments[arguments.index("-o") + 1]).exists() if "-o" in arguments else result.output
