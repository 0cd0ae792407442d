import pytest

from spacy_indic_senti.tables.labelled import read_labelled


@pytest.fixture
def labelled(tmp_path):
    def read(content, name="a.csv", **options):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return read_labelled(tmp_path / name, **options)

    return read


def test_spellings_of_a_label_are_one_label(labelled):
    rows = labelled("text,label\na,Positive \nb,pos\nc,POS\nd,Mixed  Feelings\n")
    assert rows.labels == ["positive", "positive", "positive", "mixed feelings"]


def test_unusable_rows_are_counted(labelled):
    rows = labelled("text,label,shop\nबढ़िया,pos,007\n,neg,1\nok,,2\ngood, but slow,neg,3\n", extra=["Shop"])
    assert rows[:4] == (["बढ़िया"], ["positive"], {"Shop": ["007"]}, 3)


@pytest.mark.parametrize(
    ("mapping", "labels"),
    [("0=neg, 1=Positive", ["negative", "positive"]), ("keep", ["0", "1"]), ("0=0,1=1", ["0", "1"])],
)
def test_numbers_take_a_stated_meaning(labelled, mapping, labels):
    assert labelled('{"text": "a", "label": 0}\n{"text": "b", "label": 1.0}\n', "a.jsonl", mapping=mapping)[1] == labels


@pytest.mark.parametrize(
    ("mapping", "message"),
    [(None, "row 2.*--labels"), ("0=neg", "row 3.*label 1"), ("neg", "Can't read"), ("0=neg,0.0=pos", "two meanings")],
)
def test_numbers_are_never_guessed(labelled, mapping, message):
    with pytest.raises(ValueError, match=message):
        labelled("text,label\na,0\nb,1\n", mapping=mapping)


@pytest.mark.parametrize(("name", "value"), [("stars", 1), ("label", 5)])
def test_ratings_get_an_example_for_five_stars(labelled, name, value):
    with pytest.raises(ValueError, match="1=negative,2=negative,3=neutral"):
        labelled(f"text,{name}\na,{value}\nb,2\n")


@pytest.mark.parametrize(
    "content",
    ["pos\tsemma\nneg\tmokka\n", "category,review,mood\nfilm,semma,pos\nfilm,mokka,neg\n", "semma,pos\nmokka,neg"],
)
def test_columns_are_found_by_what_they_hold(labelled, content):
    assert labelled(content, "a.txt")[:2] == (["semma", "mokka"], ["positive", "negative"])


def test_a_file_without_labels_says_so(labelled):
    with pytest.raises(ValueError, match="--label"):
        labelled("id,text\n1,a\n2,b\n")
