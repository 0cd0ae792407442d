import sys

import pytest
import spacy
from spacy.tokens import Doc

import spacy_indic_senti
from spacy_indic_senti import highlight
from spacy_indic_senti.pipeline.verdicts import Evidence
from spacy_indic_senti.report.marks import one_line, pieces_of


def marked(pieces):
    return {piece.text: piece.mark.kind for piece in pieces if piece.mark}


@pytest.mark.parametrize("model", [False, True])
def test_opinions_negators_and_intensifiers_are_marked(model):
    text = "कैमरा बहुत शानदार है लेकिन battery achhi nahi"
    pieces = highlight(spacy_indic_senti.load(model=model)(text)).pieces
    expected = {"बहुत": "intensifier", "शानदार": "positive", "achhi": "negative", "nahi": "negator"}
    assert expected.items() <= marked(pieces).items()
    assert "है" not in marked(pieces)
    assert "".join(piece.text for piece in pieces) == text


def test_marks_read_without_colour(rules):
    shown = highlight(rules("khana bahut accha nahi"))
    assert "[bahut: intensifier] [accha: -0." in shown.text()
    assert shown.text().endswith(" negated] [nahi: negator]")
    assert ">negator</bdi>" in shown._repr_html_()


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_only_on_a_terminal_that_wants_it(rules, monkeypatch, terminal, no_color, coloured):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    assert ("\x1b[" in str(highlight(rules("bekaar")))) == coloured


def test_markup_and_control_characters_stay_text(rules):
    shown = highlight(rules("<b>bekaar</b> \x1b[2J\x9b\u202e\r\nക്\u200d"))
    assert "<b>" not in shown.html()
    assert shown.text().endswith("\\x1b[2J\\x9b\\u202e\nക്\u200d")


def test_the_direction_marks_round_pasted_urdu_are_not_shown(rules):
    assert "".join(piece.text for piece in highlight(rules("\u202bکھانا خراب ہے\u202c")).pieces) == "کھانا خراب ہے"


@pytest.mark.parametrize(
    ("words", "whole"),
    [
        (["अच्", "छ", "ा"], "च्छा"),
        (["ಚೆನ್", "ನ", "ಾಗಿ"], "ನ್ನಾ"),
        (["ஸ்", "ர", "ீ"], "ஸ்ரீ"),
        (["కి", "ష", "్టం"], "ష్టం"),
        (["a", "👌", "🏽"], "👌🏽"),
    ],
)
def test_a_mark_takes_in_the_whole_letter_whatever_the_tokens(rules, words, whole):
    doc = Doc(rules.vocab, words, [False] * 3)
    pieces = pieces_of(doc, [Evidence(doc[1:2], 0.5, "listed")])
    assert marked(pieces) == {whole: "positive"}
    assert "".join(piece.text for piece in pieces) == doc.text


def test_a_sentence_is_highlighted_alone(rules):
    second = list(rules("फोन बढ़िया है। बैटरी खराब है।").sents)[1]
    pieces = highlight(second).pieces
    assert "".join(piece.text for piece in pieces) == "बैटरी खराब है।"
    assert marked(pieces) == {"खराब": "negative"}


def test_an_excerpt_holds_the_strongest_reason(rules):
    doc = rules("कल " * 500 + "बकवास " + "आज " * 500)
    pieces = pieces_of(doc, doc._.evidence, most=100)
    assert marked(pieces) == {"बकवास": "negative"}
    assert set("".join(piece.text for piece in pieces).split()) == {"…", "कल", "बकवास", "आज"}
    assert sum(len(piece.text) for piece in pieces) <= 104
    assert one_line("अच्छा अच्छा", 9) == "अच्छा अ…"


def test_another_model_is_explained_through_its_pipeline(classifier):
    nlp = classifier("POS", "NEG")
    assert marked(highlight(nlp("the omega"), nlp).pieces) == {"omega": "negative"}
    with pytest.raises(ValueError, match=r"highlight\(doc, nlp\)"):
        highlight(nlp("the omega"))


def test_empty_unscored_and_wrong_input(rules):
    assert highlight(rules("")).text() == ""
    with pytest.raises(ValueError, match="Nothing has scored"):
        highlight(spacy.blank("xx")("accha"))
    with pytest.raises(TypeError, match="Doc or a Span"):
        highlight("accha")
