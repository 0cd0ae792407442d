import csv
import gzip
import io
import json
from datetime import date, datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_indic_senti.tables.columns import text_column
from spacy_indic_senti.tables.reading import open_table
from spacy_indic_senti.tables.table import Overfull

ROWS = [["007", "படம் அருமை"], ["008", "bekaar, bilkul"], ["009", "ठीक है"]]
CLEAN = 'id,text\n007,படம் அருமை\n008,"bekaar, bilkul"\n009,ठीक है\n'
TABS = "id\ttext\n007\tபடம் அருமை\n008\tbekaar, bilkul\n009\tठीक है\n"
RECORDS = [{"id": number, "text": text} for number, text in ROWS]
JSON_LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)


@pytest.fixture
def save(tmp_path):
    def saved(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return saved


def read(path, **options):
    with open_table(path, **options) as table:
        return table.columns, list(table.rows)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    book.save(path)
    return path


SAME_TABLE = {
    "plain.csv": CLEAN,
    "mark.csv": "\ufeff" + CLEAN,
    "windows.CSV": CLEAN.replace("\n", "\r\n"),
    "mac.csv": CLEAN.replace("\n", "\r"),
    "title.csv": "Reviews\n\n" + CLEAN,
    "padded-title.csv": "Store survey,\n,\n" + CLEAN,
    "comments.csv": "# Exported on Monday, 9 am\n" + CLEAN,
    "blanks.csv": CLEAN.replace("008", "\n  \n008") + ",\n,\n\n",
    "trailing.csv": CLEAN.replace("\n", ",\n"),
    "spaces.csv": 'id, text\n007, படம் அருமை\n008, "bekaar, bilkul"\n009, ठीक है\n',
    "semicolons.csv": TABS.replace("\t", ";"),
    "pipes.csv": TABS.replace("\t", "|"),
    "hint.csv": "sep=;\n" + TABS.replace("\t", ";"),
    "tabs.tsv": TABS,
    "tabs.txt": TABS,
    "commas.tsv": CLEAN,
    "export": CLEAN,
    "packed.csv.gz": gzip.compress(CLEAN.encode()),
    "lines.jsonl": JSON_LINES + "\n",
    "lines.json": JSON_LINES,
    "lines.jsonl.gz": gzip.compress(JSON_LINES.encode()),
    "list.json": "\ufeff" + json.dumps(RECORDS, indent=2),
    "wrapped.json": json.dumps({"count": 3, "reviews": RECORDS}),
    "columns.json": json.dumps({key: dict(enumerate(row[key] for row in RECORDS)) for key in RECORDS[0]}),
}


@pytest.mark.parametrize("name", SAME_TABLE)
def test_one_table_however_it_is_saved(save, name):
    assert read(save(name, SAME_TABLE[name])) == (["id", "text"], ROWS)


def test_a_quoted_cell_stays_whole_after_a_byte_order_mark(save):
    path = save("a.csv", '\ufefftext,label\n"अच्छा, बहुत\nअच्छा",pos\n')
    assert read(path) == (["text", "label"], [["अच्छा, बहुत\nअच्छा", "pos"]])


@pytest.mark.parametrize("separator", ["\t", ","])
@pytest.mark.parametrize(
    "texts", [['"semma', "ok", "mokka"], ['"vera level" padam', "ok"], ['"a', 'he said "no" twice', '5" screen']]
)
def test_unbalanced_quotes_swallow_no_rows(save, separator, texts):
    content = "".join(f"{text}{separator}x\n" for text in ["text", *texts])
    assert read(save("a.csv", content))[1] == [[text, "x"] for text in texts]


def test_two_stray_quotes_in_a_tsv_do_not_pair_up(save):
    path = save("a.tsv", 'text\tlabel\n"semma\tpos\nok\tneu\nmokka"\tneg\n"two\nlines"\tpos\n')
    assert [row[0] for row in read(path)[1]] == ['"semma', "ok", 'mokka"', "two\nlines"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text(' ,;|\t"\n\raक', min_size=1, max_size=8), min_size=1, max_size=6), st.sampled_from(",;\t"))
def test_what_the_csv_module_writes_comes_back(tmp_path_factory, texts, separator):
    rows = [[str(number), text, text] for number, text in enumerate(texts)]
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows([["id", "text", "note"], *rows])
    path = tmp_path_factory.getbasetemp() / "written.csv"
    path.write_bytes(content.getvalue().encode())
    assert read(path)[1] == rows


def test_rows_with_missing_or_extra_cells_are_kept(save):
    _, rows = read(save("a.csv", "id,text\n1\n2,good, but slow\n3,fine,,\n,\n5,ok\n"))
    assert rows == [["1", ""], ["2", "good, but slow"], ["3", "fine"], ["", ""], ["5", "ok"]]
    assert [isinstance(row, Overfull) for row in rows] == [False, True, False, False, False]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "accha, sach\n\nbura; hai\n"),
        ("a.csv", "Text\naccha, sach\n\nbura; hai\n\n"),
        ("a.csv", '"accha, sach"\n\nbura; hai'),
    ],
)
def test_one_column_keeps_its_blank_lines_and_separators(save, name, content):
    assert read(save(name, content))[1] == [["accha, sach"], [""], ["bura; hai"]]


@pytest.mark.parametrize("content", ["padam nalla iruku\tpos\nromba mokka\tneg\n", "good one\t1\nbad one\t0\n"])
def test_a_first_row_of_data_is_not_a_header(save, content):
    with open_table(save("a.tsv", content)) as table:
        assert (table.has_header, text_column(table), len(list(table.rows))) == (False, 0, 2)


@pytest.mark.parametrize(
    ("header", "place"),
    [("id,Text ", 1), ("review_id,reviewText", 1), ("Customer Feedback,date", 0), ("comments,text", 1), (",text", 1)],
)
def test_the_header_makes_the_text_column_plain(save, header, place):
    with open_table(save("a.csv", f"{header}\nok,fine\n")) as table:
        assert text_column(table) == place


@pytest.mark.parametrize(
    ("header", "name", "message"),
    [
        ("id,राय", None, "--text.*'id', 'राय'"),
        ("review,comment", None, "--text"),
        ("text,text", "text", "2 columns.*1 or 2"),
        ("id,text", "body", "no column 'body'"),
    ],
)
def test_a_doubtful_text_column_is_not_guessed(save, header, name, message):
    with open_table(save("a.csv", f"{header}\nok,fine\n")) as table, pytest.raises(ValueError, match=message):
        text_column(table, name)


@pytest.mark.parametrize(
    ("saved_as", "stated"),
    [
        ("utf-16", None),
        ("utf-16-le", None),
        ("utf-8", "cp1252"),
        ("utf-8", "latin-1"),
        ("utf-8", "utf-16"),
        ("utf-8", "x"),
    ],
)
def test_a_wrong_encoding_is_named(save, saved_as, stated):
    with pytest.raises(ValueError, match="--encoding"):
        read(save("a.csv", CLEAN.encode(saved_as)), encoding=stated)


def test_a_stated_encoding_is_used(save):
    assert read(save("a.txt", TABS.encode("utf-16")), encoding="utf-16")[1] == ROWS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"text\n" + b"fine\n" * 20_000 + b"caf\xe9\n", "--encoding"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": \n', "line 3"),
        ("a.jsonl", '{"text": "a",}\n{"text": "b"}\n', "line 1"),
        ("a.json", "[" * 100_000, "nested"),
        ("a.csv.gz", gzip.compress(CLEAN.encode())[:-12], "damaged"),
        ("a.xlsx", CLEAN, "workbook"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "Save it as"),
        ("a.parquet", CLEAN, "Parquet"),
    ],
    ids=range(8),
)
def test_a_damaged_file_gets_a_message(save, name, content, message):
    with pytest.raises(ValueError, match=message):
        read(save(name, content))


def test_a_workbook_keeps_types_and_finds_its_table(tmp_path):
    rows = [[7, "அருமை", date(2026, 1, 2), "=1+1"], [8.5, None, datetime(2026, 1, 2, 3, 4), True]]
    grid = [["Survey"], [], ["id", "Text", "when", "other"], rows[0], [], rows[1]]
    path = workbook(tmp_path / "a.xlsx", Notes=[["Read me"]], Data=[[None, *row] for row in grid])
    assert read(path) == (grid[2], rows)
    assert read(path, sheet="notes")[1] == [["Read me"]]
    with pytest.raises(ValueError, match="'Notes', 'Data'"):
        read(path, sheet="May")


def test_a_parquet_folder_is_one_table(tmp_path):
    parts = {"shop=007/part.2": {"text": ["a"]}, "shop=007/part.10": {"text": ["b"], "stars": [5]}}
    (tmp_path / "shop=007").mkdir()
    (tmp_path / "_SUCCESS").touch()
    for name, columns in parts.items():
        pq.write_table(pa.table(columns), tmp_path / f"{name}.parquet")
    assert read(tmp_path) == (["text", "stars", "shop"], [["a", None, "007"], ["b", 5, "007"]])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "semma\nmokka\nok ok\nnice, post\nbekaar\n"),
        ("a.csv", "semma\nmokka\nok ok\ntext\nbekaar\n"),
        ("a.csv", "क्रम,प्रकार,राय\n" + "a,text,accha hai\n" * 5),
        ("a.csv", "1,comment,accha hai\n" * 4 + "2,comment,bura hai\n"),
        ("a.csv", "".join(f"r{number},phone {'accha ' * number}\n" for number in range(1, 6))),
    ],
)
def test_a_value_that_looks_like_a_column_name_costs_no_rows(save, name, content):
    assert len(read(save(name, content))[1]) == 5


@pytest.mark.parametrize("text", ["a\tb\nc", "a\tb\nc\td", "a\nb\tc"])
@pytest.mark.parametrize("other", ["pos", "7", "phone"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_quoted_tsv_cell_may_hold_a_tab_and_a_line_break(save, text, other, order):
    content = io.StringIO()
    rows = [["text", "other"][::order], [text, other][::order], ["ok", other][::order]]
    csv.writer(content, delimiter="\t").writerows(rows)
    assert read(save("a.tsv", content.getvalue()))[1] == rows[1:]


def test_a_merged_cell_gives_its_value_to_each_row(tmp_path):
    rows = [["Survey"], ["product", "text"], ["phone", "a"], [None, "b"], [None, "c"], [None, "d"]]
    book = openpyxl.load_workbook(workbook(tmp_path / "a.xlsx", Data=[[None, *row] for row in rows]))
    book.active.merge_cells("B1:C1")
    book.active.merge_cells("B3:B5")
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == (rows[1], [["phone", "a"], ["phone", "b"], ["phone", "c"], [None, "d"]])
