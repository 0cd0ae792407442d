"""`indic-senti evaluate`: scores a pipeline against a labelled file."""

from pathlib import Path
from typing import Annotated, Any

import typer

from . import options
from .app import app

MOST_MISTAKES = 500
_BATCH = 1000


@app.command()
def evaluate(
    source: Annotated[Path, typer.Argument(metavar="FILE", help="A table with a text and a label column.")],
    mistakes: Annotated[
        Path | None,
        typer.Option(
            "--mistakes", "-o", metavar="FILE", help=f"Write the {MOST_MISTAKES} most confident mistakes here."
        ),
    ] = None,
    text: options.Text = None,
    label: options.Label = None,
    labels: options.Labels = None,
    words: options.Words = None,
    lang: options.Lang = None,
    rules_only: options.RulesOnly = False,
    pipeline: options.Pipeline = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
) -> None:
    """Print precision, recall and F1 for each label, and a confusion matrix."""
    from spacy.util import minibatch
    from wasabi import table

    from ..labels import NEGATIVE, POSITIVE, as_sentiment, sentiments_of
    from ..pipeline.answers import answer_texts
    from ..scoring.scorer import TextScorer
    from ..tables.labelled import fold_label, read_labelled
    from ..tables.output import check_output
    from ..tables.table import Table
    from ..tables.writing import Style, open_writer
    from ..training.evaluation import NO_ANSWER, Scores, check_known, guesses

    if mistakes:
        check_output(mistakes, [source, words, pipeline])
    rows = read_labelled(source, text=text, label=label, mapping=labels, sheet=sheet, encoding=encoding)
    for remark in rows.remarks:
        print(remark)
    nlp = options.load_pipeline(pipeline, words, lang, rules_only)
    TextScorer(nlp)  # refuses a pipeline that gives no answers
    classifiers = (pipe for name, pipe in nlp.pipeline if "doc.cats" in nlp.get_pipe_meta(name).assigns)
    known = [name for pipe in classifiers for name in getattr(pipe, "labels", ())]
    check_known(rows.labels, [] if sentiments_of(known) else list(map(fold_label, known)))
    answers = [answer for texts in minibatch(rows.texts, _BATCH) for answer in answer_texts(nlp, texts)]
    scores = Scores(rows.labels, [as_sentiment(guess) or fold_label(guess) for guess in guesses(answers, rows.labels)])

    print(f"{len(answers):,} rows; skipped {rows.skipped:,} with no text, no label or too many cells.")
    if set(rows.labels) == {NEGATIVE, POSITIVE}:
        print("No row is labelled neutral, so the sign of the polarity is the answer.")
    if unanswered := scores.guessed.count(NO_ANSWER):
        print(f"{unanswered:,} row(s) got no answer, and count as missed.")
    print(scores.summary())
    for header, *body in (scores.by_label(), scores.confusion()):
        print(table(body, header=header, divider=True, aligns="r"), end="")
    if mistakes:
        wrong: list[list[Any]] = [
            [content, gold, guess, answer.confidence, answer.polarity]
            for content, gold, guess, answer in zip(rows.texts, *scores, answers, strict=True)
            if gold != guess
        ]
        wrong.sort(key=lambda row: -(row[3] or abs(row[4] or 0)))
        added: dict[str, type] = {"answer": str, "confidence": float, "polarity": float}
        with open_writer(mistakes, Table(str(source), ["text", "label"], iter(())), added, Style(), [source]) as write:
            write(wrong[:MOST_MISTAKES])
        print(f"\nWrote {min(len(wrong), MOST_MISTAKES):,} of {len(wrong):,} mistakes to {mistakes}.")
