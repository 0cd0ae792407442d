import openpyxl
import pytest

import spacy_indic_senti
from spacy_indic_senti.lang import FOLDER
from spacy_indic_senti.lexicon.entries import bundled_entries
from spacy_indic_senti.lexicon.files import read_lexicon, read_words

OWN = {"झक्कास": 0.8, "hang hota": -0.5}
EMOTIONS = "anger\tanticipation\tdisgust\tfear\tjoy\tnegative\tpositive\tsadness\tsurprise\ttrust"
NRC_WIDE = (
    f"English Word\t{EMOTIONS}\tHindi\tNepali\n"
    "kind\t0\t0\t0\t0\t1\t0\t1\t0\t0\t0\tदयालु\tअसल\n"
    "cruel\t1\t0\t0\t0\t0\t1\t0\t0\t0\t0\tक्रूर\tNO TRANSLATION\n"
    "sort\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\tदयालु\tकिसिम\n"
)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="words.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def scores(path, **settings):
    return {entry.lemma: entry.valence for entry in read_lexicon(path, **settings)}


@pytest.mark.parametrize(
    "content",
    [
        "झक्कास\t0.8\nhang hota\t-0.5",
        "\ufeffWord,Score\r\nझक्कास,0.8\r\n,\r\n\r\nhang hota,-0.5\r\n",
        "झक्कास;0,8\nhang hota;-0,5\n",
        'sep=,\n"झक्कास","0,8"\n"hang hota","-0,5"\n',
        "My words, version 2\n\nphrase,sentiment score\nझक्कास, +.8\nhang  hota, −0.5\n",
        "Words for the shop\nझक्कास\t0.8\t\n# phones, 1\n#todo\nhang hota\t-0.5\tsays who\n",
        ',note,score,word\n0,"two\nlines",0.8,झक्कास\n1,5" screen,-0.5,hang hota\n',
        "1|झक्कास|0.8\n2|hang hota|-0.5\n",
        "शब्द\tअंक\nझक्कास\t0.8\nझक्कास\t0.80\nhang hota\t-0.5\n",
        "word,label,score\nझक्कास,positive,0.8\nhang hota,negative,-0.5\n",
        "word,score\nझक्कास,0.8\n\ufeffword,score\nhang hota,-0.5\nTotal,0.3\n",
        "झक्कास\t0.8\nhang hota\t-0.5\nTotal\t2\nTotal words: 2\n",
        '{"झक्कास": 0.8, "hang hota": -0.5}',
        '[{"word": "झक्कास", "score": 0.8}, {"word": "hang hota", "score": -0.5}]',
    ],
)
def test_a_table_as_people_save_it_gives_the_same_words(saved, content):
    assert scores(saved(content)) == OWN


def test_a_workbook_with_a_title_and_a_sheet_of_notes(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Lexicon"], [], ["Term", "Strength"], *OWN.items()):
        book.active.append(row)
    book.create_sheet("Notes", 0).append(["Exported on Monday"])
    book.save(tmp_path / "words.xlsx")
    assert scores(tmp_path / "words.xlsx") == OWN


def test_labels_hashtags_and_numbers(saved):
    content = "good value,Positive\n#fail,neg\n420,negative\npositive,neutral\n"
    assert scores(saved(content)) == {"good value": 1, "#fail": -1, "420": -1, "positive": 0}


def test_our_own_columns():
    assert read_lexicon(FOLDER / "hi" / "opinions.tsv") == [e._replace(is_own=True) for e in bundled_entries("hi")]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("a 1 0.5 0.0 उम्दा,बहुत_खूब\na 2 0.25 0.5 उम्दा\nn 3 0.0 0.0 मेज़\n", {"उम्दा": 0.125, "बहुत खूब": 0.5}),
        ("POS_TAG ID POS NEG LIST_OF_WORDS\nn 7 0.0 0.75 झंझट\n", {"झंझट": -0.75}),
        # (0.75 / 1 - 0.75 / 2) / (1 / 1 + 1 / 2)
        (
            "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n"
            'a\t01\t0.75\t0\tneat#1 top_notch#1\t"a, b\na\t02\t0\t0.75\tneat#2\tc\n\t\t\t\t#\t\n',
            {"neat": 0.25, "top notch": 0.75},
        ),
        ("yay\t2.0\t0.5\t[2, 2]\nyay\t3.0\t0.5\t[3, 3]\n:[\t-1.0\t0.0\t[-1, -1]\n", {"yay": 0.625, ":[": -0.25}),
        (
            "CONCEPT\tPOLARITY\tINTENSITY\nwarm_tea\tpositive\t0.4\nrot\tnegative\t-0.9\n",
            {"warm tea": 0.4, "rot": -0.9},
        ),
        (
            "senticnet = {}\n#senticnet['concept_name'] = ['polarity_label', 'polarity_value']\n"
            "senticnet['wet_sock'] = ['0', '0', '0', '0', '#a', '#b', 'negative', '-0.7', 'x', 'y']\n",
            {"wet sock": -0.7},
        ),
        (
            "Terms of use\nrot\tfear\t1\nrot\tnegative\t1\nrot\tpositive\t0\ndesk\tpositive\t0\nhug\tpositive\t1\n",
            {"rot": -1, "hug": 1},
        ),
        ("English (en),Nepali (ne),Positive,Negative,Anger\nkind,असल,1,0,0\nrot,कुहिनु,0,1,0\n", {"असल": 1, "कुहिनु": -1}),
    ],
)
def test_published_formats_are_recognised(saved, content, expected):
    assert scores(saved(content)) == expected


def test_the_language_chooses_among_nrc_translations(saved):
    path = saved(NRC_WIDE)
    assert scores(path, lang="hi") == {"दयालु": 1, "क्रूर": -1}
    assert scores(path, lang="en") == {"kind": 1, "cruel": -1}
    assert [entry.lemma for entry in spacy_indic_senti.load("ne", path).get_pipe("indic_lexicon").entries] == ["असल"]
    with pytest.raises(ValueError, match=r"hi, ne\. Choose one with --lang"):
        read_lexicon(path)


def test_four_files(saved, tmp_path):
    for name, content in {"POS": "a\tమంచి\t\n", "NEG": "n\tచెడ్డ_పని\n", "NEU": "u\tబల్ల\n", "AMBI": "a\tవింత\n"}.items():
        saved(content, f"TE_{name}.txt")
    saved(b"\x93not UTF-8\x94", "README.txt")
    entries = {(entry.lemma, entry.valence, entry.tag) for entry in read_lexicon(tmp_path)}
    assert entries == {("మంచి", 1, "ADJ"), ("చెడ్డ పని", -1, "NOUN"), ("బల్ల", 0, "X")}
    assert scores(tmp_path / "TE_NEG.txt") == {"చెడ్డ పని": -1}


def test_a_stated_format_wins(saved):
    assert scores(saved("yay\t2\n"), format="vader") == {"yay": 0.5}
    with pytest.raises(ValueError, match="Choose from table"):
        read_lexicon(saved("yay\t1\n"), format="afinn")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("good\t1\nfine\t0.5\nbad -1\n", "line 3: expected a word or phrase, a tab"),
        ("bad -1\ngood\t1\nfine\t0.5\n", "line 1: expected"),
        ("bad\tterible\ngood\t1\n", "line 1: expected"),
        ("bad\ngood\t1\n", "line 1: expected"),
        ("word,score\n\nbad,\ngood,1\n", "line 3: expected"),
        ("good\tnan\n", "line 1: expected"),
        ("good,0,5\nbad,-0,5\n", "line 1: .* decimal comma"),
        ("good\t3\n", "line 1: the score of 'good' must be from -1 to 1, not 3"),
        ("ख़राब\t-1\nfine\t1\nखराब\t-0.5\n", "lines 1 and 3: 'खराब' has two different scores, -1 and -0.5"),
        ('{"good": 1, "good": 0.5}', "two different scores"),
        ('{"good": true}', "but 'good' has True"),
        ('{"good": 1,\n}', "line 2: expected one JSON object"),
        ("a 1 0.5 0.0 उम्दा\na 2 0.5 खूब\n", "line 2: expected Hindi SentiWordNet's"),
        ("yay\t2.0\t0.5\t[2, 2]\nboo -2\n", "line 2: expected VADER's"),
        ("senticnet['a'] = ['positive', '0.5']\nprint('run')\n", "line 2: expected senticnet"),
        ("good\t1".encode("utf-16"), "is not UTF-8"),
    ],
)
def test_faults_name_the_file_and_the_cause(saved, content, message):
    with pytest.raises(ValueError, match=rf"words\.txt.*{message}"):
        read_lexicon(saved(content))


def test_a_wrong_path_or_folder_is_named(tmp_path):
    with pytest.raises(OSError, match=r"missing\.tsv"):
        read_lexicon(tmp_path / "missing.tsv")
    with pytest.raises(ValueError, match=f"{tmp_path.name} is a folder"):
        read_lexicon(tmp_path)


def test_the_later_lexicon_wins_whatever_the_spelling_or_tag(saved):
    first = saved("word,score,tag\nTime-pass,0.5,ADJ\ntime pass,0.2,NOUN\nmast,1,ADJ\n")
    assert {e.lemma: e.valence for e in read_words([first, {"time pass": -0.5}])} == {"mast": 1, "time pass": -0.5}


def test_total_is_a_word_where_it_has_a_score_of_its_own(saved):
    assert scores(saved("mast,0.5\nfaltu,-0.75\ntotal,0\n")) == {"mast": 0.5, "faltu": -0.75, "total": 0}


def test_a_stray_quote_does_not_unquote_the_lines_after_it(saved):
    assert scores(saved('"mast,0.5\nok,0.1\n"so, so",-0.2\n')) == {'"mast': 0.5, "ok": 0.1, "so, so": -0.2}
