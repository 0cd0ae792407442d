import json

import pytest

from spacy_indic_senti.tables.columns import find_column, text_column
from spacy_indic_senti.tables.labelled import read_labelled
from spacy_indic_senti.tables.reading import open_table

GOOD, BAD = "phone bahut accha hai", "मुझे पसंद नहीं आया"
SCORES = "polarity,confidence,language,note"


@pytest.fixture
def save(tmp_path):
    def saved(content, name=None):
        path = tmp_path / (name or ("a.csv" if isinstance(content, str) else "a.json"))
        text = content.format(GOOD, BAD) if isinstance(content, str) and not name else content
        path.write_text(text if isinstance(text, str) else json.dumps(text), encoding="utf-8")
        return path

    return saved


def texts(path, name=None):
    with open_table(path, names=[name]) as table:
        place = text_column(table, name)
        return [row[place] for row in table.rows]


def page(*comments):
    snippets = [{"authorDisplayName": "a", "textDisplay": f"<b>{text}</b>", "textOriginal": text} for text in comments]
    return {"kind": "list", "items": [{"id": "x", "snippet": {"topLevelComment": {"snippet": s}}} for s in snippets]}


@pytest.mark.parametrize(
    "content",
    [
        "id,caption,likes,comments\n1,{0},5,12\n2,{1},7,3\n",
        'id,what they said,comments\n1,{0},1.2K\n2,{1},"1,200"\n',
        "Response,Comment\nYes,{0}\nNo,{1}\n",
        "Response,Why?\nYes,{0}\nNo,{1}\n",
        "post,body\nhttps://example.org/1,{0}\nhttps://example.org/2,{1}\n",
        "review,content\n2026-01-03T10:00:00Z,{0}\n2026-01-04T10:00:00Z,{1}\n",
        "feedback,review\npositive,{0}\nnegative,{1}\n",
        "comment,review\n,{0}\n,{1}\n",
        "authorDisplayName,textDisplay\nRavi Kumar Rao,{0}\nAsha K Nair,{1}\n",
        "textDisplay,textOriginal\na b c,{0}\nd e f,{1}\n",
        "userName,content,replyContent\na,{0},Thank you so much\nb,{1},We are very sorry\n",
        "Customer,,Feedback,\nName,City,Rating,Comment\nRavi,Pune,5,{0}\nAsha,Goa,1,{1}\n",
        "Customer,Customer,Feedback,Feedback\nName,City,Rating,Comment\nRavi,Pune,5,{0}\nAsha,Goa,1,{1}\n",
        "Customer,,Feedback,\nName,City,Rating,Why\nRavi,Pune,5,{0}\nAsha,Goa,1,{1}\n",
        "Customer,,Comment\nName,Age,\nRavi,31,{0}\nAsha,45,{1}\n",
        "id,text,stars\n1,{0},5\nid,text,stars\n2,{1},1\nTotal,,6\n",
        "text,stars\n{0},5\n\ufefftext,stars\n{1},1\nGrand Total:,6\n",
        {"product": "x", "reviews": [GOOD, BAD]},
        {"product": "x", "tags": ["a"], "comments": [GOOD, BAD]},
        {"data": {"reviews": [{"body": GOOD}, {"body": BAD}]}},
        [{"id": 1, "reviews": [{"id": 7, "body": GOOD}]}, {"id": 2, "reviews": [{"id": 8, "body": BAD}]}],
        [{"review": {"title": "x", "body": text, "helpful": True}} for text in (GOOD, BAD)],
        [{"text": text, "comments": ["a reply to it"]} for text in (GOOD, BAD)],
        [json.dumps({"text": text}) for text in (GOOD, BAD)],
        page(GOOD, BAD),
        [page(GOOD), page(BAD)],
    ],
)
def test_the_texts_are_found_by_what_the_columns_hold(save, content):
    assert texts(save(content)) == [GOOD, BAD]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("review,response\n{0},Thank you so much\n{1},We are very sorry\n", "'review' and 'response' could"),
        ("Feedback,Tell us more\nDelivery,{0}\nPrice,{1}\n", "'Feedback' and 'Tell us more' could"),
        ("address,why\n1 Main Road Pune,{0}\n2 Beach Road Goa,{1}\n", "'address' and 'why' could"),
        ("id,likes,comments\n1,5,12\n2,7,3\n", "Can't tell"),
        ([{"review": {"title": "x", "words": GOOD}}], "Inside them are 'review.title', 'review.words'"),
        ([{"id": 1, "text": [1, 2]}], "holds JSON"),
        ("id,text\n1,\"['good', 'bad']\"\n", "holds JSON"),
    ],
)
def test_a_doubt_stops_and_lists_the_columns(save, content, message):
    with pytest.raises(ValueError, match=message):
        texts(save(content))


@pytest.mark.parametrize("name", ["a.json", "export"])
@pytest.mark.parametrize("rows", [[GOOD, BAD], [{"text": GOOD}, {"text": BAD}]])
def test_json_that_was_encoded_twice_gives_its_rows(save, name, rows):
    assert texts(save(json.dumps(json.dumps(rows)), name)) == [GOOD, BAD]


@pytest.mark.parametrize(
    ("content", "path"),
    [
        (page(GOOD, BAD), "snippet.topLevelComment.snippet.textOriginal"),
        (page(GOOD, BAD), "items.snippet.topLevelComment.snippet.textOriginal"),
        ({"users": [{"a": "x"}], "posts": [{"a": GOOD}, {"a": BAD}]}, "posts.a"),
        ([{"text": "a post", "replies": [{"text": GOOD}, {"text": BAD}]}], "replies.text"),
        ([{"parts": [GOOD, "x"]}, {"parts": [BAD]}], "parts.0"),
        ('id,raw\n1,"{{""a"": ""{0}""}}"\n2,"{{""a"": ""{1}""}}"\n', "raw.a"),
    ],
)
def test_a_dotted_path_reaches_into_records(save, content, path):
    assert texts(save(content), path) == [GOOD, BAD]


def test_a_column_of_records_is_refused_even_by_name(save):
    with pytest.raises(ValueError, match=r"holds JSON.*review\.body"):
        texts(save([{"review": {"body": BAD}}]), "review")


def test_the_items_of_a_list_keep_the_fields_around_it(save):
    with open_table(save({"product": "x", "reviews": [GOOD, BAD]})) as table:
        assert (table.columns, list(table.rows)) == (["product", "reviews"], [["x", GOOD], ["x", BAD]])


def test_doubled_names_take_the_name_of_their_group(save):
    with open_table(save("Food,,Service,\nRating,Comment,Rating,Comment\n5,{0},1,{1}\n4,ok,2,ok\n")) as table:
        assert find_column(table, "Service Comment") == 3


def test_rows_that_only_look_like_totals_are_data(save):
    content = "brand,text\nTotal,{0}\ntotal waste,5\n"
    assert texts(save(content)) == [GOOD, "5"]


@pytest.mark.parametrize(
    "content",
    [
        f"text,gold,sentiment,{SCORES}\n{{0}},neg,positive,0.9,0.9,hi,\n",
        f"text,sentiment,indic_sentiment,{SCORES}\n{{0}},neg,positive,0.9,0.9,hi,\n",
        f"text,mood,sentiment,{SCORES}\n{{0}},neg,positive,0.9,,hi,\n",
        "text,gold,sentiment,polarity,confidence,language,label,note\n{0},neg,,,0.9,hi,billing,\n",
        "text,gold,sentiment,polarity,confidence,language,label,topics,note\n{0},neg,,,0.9,hi,billing,food,\n",
        "text,sentiment,polarity\n{0},neg,-0.83\n",
    ],
)
def test_our_own_answers_are_never_the_gold(save, content):
    assert read_labelled(save(content)).labels == ["negative"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"text,sentiment,{SCORES}\n{{0}},positive,0.9,0.9,hi,\n", "written by `score`"),
        ("text,gold,sentiment\n{0},neg,positive\n", "'gold' and 'sentiment' could"),
    ],
)
def test_doubtful_labels_are_refused(save, content, message):
    with pytest.raises(ValueError, match=message):
        read_labelled(save(content))


def test_stars_are_labels_once_they_have_a_meaning_and_can_be_skipped(save):
    rows = read_labelled(save("text,stars,shop\n{0},5,a\nok,3,a\n{1},1,a\n"), mapping="1=neg,3=skip,5=pos")
    assert (rows.texts, rows.labels, rows.skipped) == ([GOOD, BAD], ["positive", "negative"], 0)
    assert rows.remarks == [
        "Read the text from 'text'.",
        "Read the labels from 'stars'.",
        "Dropped 1 row(s) whose label --labels says to skip.",
    ]
