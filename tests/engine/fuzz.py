"""Fuzzes the splitter, and what reads its words. Needs atheris, and the uncompiled engine for coverage."""

import sys

import atheris

with atheris.instrument_imports(include=["spacy_indic_senti"]):
    from spacy_indic_senti.engine.engine import Engine
    from spacy_indic_senti.engine.splitter import splitter_for
    from spacy_indic_senti.pipeline.analyses import settle_language

ENGINE = Engine(splitter_for("xx"), limit=5000)


def check(data):
    text = data.decode("utf-8", "replace")
    tokens, spaces = ENGINE.splitter(text)
    assert all(tokens)
    assert "".join(token + " " * space for token, space in zip(tokens, spaces, strict=True)) == text
    analysis = ENGINE.analyse(text)
    assert all(text.startswith(word.text, at) for word, at in zip(analysis.words, analysis.offsets(), strict=True))
    assert not analysis.is_as_tokenized or [word.text for word in analysis.words] == list(tokens)
    settle_language(analysis, None)
    analysis.aspects()


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
