"""`indic-senti train`: adapts the model to a labelled file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from . import options
from .app import app


@app.command()
def train(
    source: Annotated[Path, typer.Argument(metavar="FILE", help="A table with a text and a label column.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="Where to save the pipeline.")],
    text: options.Text = None,
    label: options.Label = None,
    labels: options.Labels = None,
    words: options.Words = None,
    lang: options.Lang = None,
    pipeline: options.Pipeline = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the pipeline in FOLDER. Other files stay.")
    ] = False,
) -> None:
    """Adapt the model to your labelled texts, with any label names, and save it as a pipeline."""
    from tqdm import tqdm

    from ..tables.labelled import read_labelled
    from ..tables.output import atomic_output, check_output
    from ..training.adapt import Adapter, check_labels
    from ..training.evaluation import Scores

    check_output(output, [source, words])
    _others_to_keep(output, overwrite)
    rows = read_labelled(source, text=text, label=label, mapping=labels, sheet=sheet, encoding=encoding)
    for remark in rows.remarks:
        print(remark)
    print(f"Read {len(rows.texts):,} labelled rows; skipped {rows.skipped:,} with no text, no label or too many cells.")
    check_labels(rows.texts, rows.labels)
    nlp = options.load_pipeline(pipeline, words, lang)
    with tqdm(total=Adapter.ROUNDS, desc="Training", unit=" fits", file=sys.stderr, disable=None) as bar:
        adapter = Adapter(nlp, rows.texts, rows.labels)
        has_moved = adapter.fit(bar.update)
    gold = adapter.gold
    before, after = (Scores(gold, guessed).summary() for guessed in (adapter.before, adapter.after))
    if not adapter.is_comparable:
        before = f"(always the commonest label, as yours are new) {_majority(gold)}"
    nlp.meta["name"] = "indic_senti_adapted"
    with atomic_output(output, inputs=[source, words], folder=True, keep=_others_to_keep(output, overwrite)) as draft:
        nlp.to_disk(draft)
    print(f"On {len(gold):,} rows, each held out in turn:\n  before: {before}\n  after:  {after}")
    outcome = (
        "Trained again on all rows" if has_moved else "No change beat the model by more than chance. Kept it as it is"
    )
    print(f"{outcome} and saved to {output}. Use it with --pipeline or spacy.load.")


def _majority(gold: list[str]) -> str:
    from ..training.evaluation import Scores

    return Scores(gold, [max(sorted(set(gold)), key=gold.count)] * len(gold)).summary()


def _others_to_keep(output: Path, overwrite: bool) -> list[str]:
    """What the folder holds besides a pipeline. One that may not be written to is an error."""
    from ..scoring.saved import others_in

    if not output.exists() or (output.is_dir() and not any(output.iterdir())):
        return []
    others = others_in(output)
    if not overwrite:
        raise ValueError(f"{output} holds a pipeline already. Choose another name, or replace it with --overwrite.")
    return others
