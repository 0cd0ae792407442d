"""configs/transformer.cfg on a tiny model that the test makes, so that nothing is downloaded."""

import csv
from pathlib import Path

import pytest
import spacy
from spacy.cli.train import train
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_indic_senti.cli import app
from spacy_indic_senti.pipeline.default import blank
from spacy_indic_senti.training.transformer import eval_frequency

CONFIG = Path(__file__).parents[2] / "configs" / "transformer.cfg"
OPINIONS = {"positive": "राम्रो", "negative": "नराम्रो", "neutral": "आयो"}
ROWS = [(f"{thing} {word}", label) for thing in ("खाना", "फोन", "गीत", "सेवा") for label, word in OPINIONS.items()]
STEPS = 30


@pytest.mark.parametrize(("steps", "every"), [(1, 1), (30, 30), (100, 100), (150, 75), (600, 100), (0, 100)])
def test_a_run_of_any_length_is_evaluated_at_its_end(steps, every):
    assert eval_frequency(steps, at_most=100) == every


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    pytest.importorskip("spacy_transformers")
    import tokenizers
    import transformers

    folder = tmp_path_factory.mktemp("tiny")
    words = ["<pad>", "<unk>", *sorted({word for text, _ in ROWS for word in text.split()})]
    pieces = tokenizers.Tokenizer(tokenizers.models.WordLevel({word: i for i, word in enumerate(words)}, "<unk>"))
    pieces.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=pieces, pad_token="<pad>", unk_token="<unk>", model_max_length=256
    ).save_pretrained(folder)
    spacy.util.fix_random_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.XLMRobertaConfig(vocab_size=len(words), pad_token_id=0, **sizes)
    transformers.XLMRobertaModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module", params=[False, True], ids=["float32", "bfloat16"])
def trained(request, tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    docs = list(blank(None).pipe(text for text, _ in ROWS))
    for doc, (_, gold) in zip(docs, ROWS, strict=True):
        doc.cats = {label: float(label == gold) for label in OPINIONS}
    DocBin(docs=docs).to_disk(folder / "rows.spacy")
    overrides = {
        **dict.fromkeys(("paths.train", "paths.dev"), str(folder / "rows.spacy")),
        "components.transformer.model.name": str(tiny),
        "training.max_steps": STEPS,
        "training.before_update.bfloat16": request.param,
        "training.optimizer.learn_rate.initial_rate": 0.01,
        "training.optimizer.learn_rate.warmup_steps": 2,
    }
    train(CONFIG, folder, overrides=overrides)
    return folder / "model-best"


def test_a_short_run_keeps_the_trained_model_and_the_given_embeddings(tiny, trained):
    from transformers import AutoModel

    nlp = spacy.load(trained)
    assert nlp.meta["performance"]["cats_macro_f"] == 1
    before, after = AutoModel.from_pretrained(tiny), nlp.get_pipe("transformer").model.transformer
    assert before.get_input_embeddings().weight.equal(after.get_input_embeddings().weight)
    assert not before.encoder.layer[0].output.dense.weight.equal(after.encoder.layer[0].output.dense.weight)


def test_the_commands_take_the_result(trained, tmp_path):
    def run(*arguments):
        arguments = [*map(str, arguments), "--pipeline", str(trained)]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    source = tmp_path / "a.csv"
    source.write_text("\n".join(["text", *(text for text, _ in ROWS)]), encoding="utf-8")
    rows = list(csv.DictReader(run("score", source, "--reasons").splitlines()))
    assert [row["sentiment"] for row in rows] == [label for _, label in ROWS]
    assert "negative" in run("explain", "फोन नराम्रो")
    run("report", source, "-o", tmp_path / "a.html")
    assert "नराम्रो" in (tmp_path / "a.html").read_text(encoding="utf-8")
