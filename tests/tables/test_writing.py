import csv
import errno
import io
import json
import os
from datetime import UTC, date, datetime
from decimal import Decimal

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_indic_senti.tables.delimited_writer import RowJoiner
from spacy_indic_senti.tables.output import atomic_output
from spacy_indic_senti.tables.reading import open_table
from spacy_indic_senti.tables.table import Table
from spacy_indic_senti.tables.writing import Style, open_writer

FORMULAS = ["=1+1", " =A1", '+HYPERLINK("x")', "-2+3", "@SUM(A1)", "-A1", "+cmd|' /C calc'!A0", "\t=1"]
HARMLESS = ["-5", "-1e+5", "+91 98765-43210", "@ravi semma padam (2nd time)", "- accha hai", "-", "+ve", "007"]


def write(path, columns, rows, **style):
    table = Table("test", columns, iter(()), is_typed=True)
    with open_writer(path, table, {}, Style(**style)) as put:
        put(rows)
    return table.remarks


def copy(source, target):
    with open_table(source) as table, open_writer(target, table, {}, Style()) as put:
        put(list(table.rows))
    return target


def read(path):
    with open_table(path) as table:
        return table.columns, list(table.rows)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "csv.gz", "json", "jsonl", "xlsx", "parquet"])
def test_text_comes_back_from_every_format(tmp_path, suffix):
    cells = ["007", ' படம், "அருமை" ', "a\nb", "a\rb", "a\tb", "nul\0 bell\a", "<r>&</r>", "NA", "https://example.org"]
    cells += ["_x000D_", "a_x005F_b", "_x0041_"]
    rows = [[cell, "x"] for cell in cells]
    write(tmp_path / f"a.{suffix}", ["text", "other"], rows)
    assert read(tmp_path / f"a.{suffix}") == (["text", "other"], rows)


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "xlsx", "parquet"])
def test_a_lone_surrogate_is_written_as_its_escape(tmp_path, suffix):
    write(tmp_path / f"a.{suffix}", ["text"], [["semma \ud83d"]])
    assert read(tmp_path / f"a.{suffix}")[1] == [["semma \ud83d" if suffix == "jsonl" else "semma \\ud83d"]]


@pytest.mark.parametrize("guards", [True, False])
def test_csv_opens_in_excel_and_runs_nothing(tmp_path, guards):
    remarks = write(tmp_path / "a.csv", ["text"], [[cell] for cell in FORMULAS + HARMLESS], guard_formulas=guards)
    with (tmp_path / "a.csv").open(encoding="utf-8", newline="") as file:
        cells = [row[0] for row in csv.reader(file)]
    assert cells == ["\ufefftext", *("'" * guards + cell for cell in FORMULAS), *HARMLESS]
    assert len(remarks) == guards


def test_excel_gets_no_formula_and_changes_no_value(tmp_path):
    row = ["=1+1", 2**60, 1.5, True, date(2026, 1, 2), datetime(2026, 1, 2, tzinfo=UTC), Decimal("1.25"), {"a": 1}]
    write(tmp_path / "a.xlsx", list("abcdefgh"), [row])
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]
    assert cells[0].data_type == "s"
    expected = ["=1+1", str(2**60), 1.5, True, datetime(2026, 1, 2), "2026-01-02T00:00:00+00:00", 1.25, '{"a": 1}']
    assert [cell.value for cell in cells] == expected


def test_a_text_too_long_for_an_excel_cell_continues_to_the_right(tmp_path):
    text = "😍 अच्छा" * 9_000
    assert write(tmp_path / "a.xlsx", ["text", "id"], [[text, 1]])
    first, number, *rest = read(tmp_path / "a.xlsx")[1][0]
    assert (first + "".join(rest), number) == (text, 1)


def test_json_keeps_types_and_absent_keys(tmp_path):
    records = [{"id": 2**70, "text": "a", "tags": [1, {"b": None}]}, {"id": "007", "text": None, "late": 1.0}]
    (tmp_path / "a.json").write_text(json.dumps(records), encoding="utf-8")
    lines = copy(tmp_path / "a.json", tmp_path / "b.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines == [json.dumps(record) for record in records]


def test_parquet_keeps_its_types(tmp_path):
    table = pa.table(
        {
            "small": pa.array([1, None], pa.int8()),
            "when": pa.array([1, None], pa.timestamp("ns", "Asia/Kolkata")),
            "price": [Decimal("1.10"), None],
            "nested": [{"a": [1]}, None],
            "kind": pa.array(["x", "y"]).dictionary_encode(),
            "ordered": pa.DictionaryArray.from_arrays(pa.array([2, 0], pa.int32()), ["z", "m", "a"], ordered=True),
            "clock": pa.array([1, 86_399_999_999_999], pa.time64("ns")),
            "far": pa.array([4_000_000, None], pa.date32()),
            "far inside": pa.array([[4_000_000], None], pa.list_(pa.date32())),
        }
    )
    pq.write_table(table, tmp_path / "a.parquet")
    assert pq.read_table(copy(tmp_path / "a.parquet", tmp_path / "b.parquet")).equals(table)
    assert "00:00:00.000000001,12921-08-18" in copy(tmp_path / "a.parquet", tmp_path / "b.csv").read_text("utf-8")


def test_a_parquet_column_gets_the_type_that_fits_all_its_cells(tmp_path):
    rows = [[None, 1, 1, date(2026, 1, 2), 1, True], [2, 0.5, "n/a", None, 2**60, False]]
    write(tmp_path / "a.parquet", list("abcdef"), rows)
    assert read(tmp_path / "a.parquet")[1] == [[None, 1.0, "1", date(2026, 1, 2), 1, True], rows[1]]


@pytest.mark.parametrize(("suffix", "columns"), [("csv", ["", "text", "a", "a"]), ("jsonl", ["", "text", "a", "a_4"])])
def test_doubled_and_empty_names_lose_no_column(tmp_path, suffix, columns):
    write(tmp_path / f"a.{suffix}", ["", "text", "a", "a"], [list("wxyz")])
    assert read(tmp_path / f"a.{suffix}") == (columns, [list("wxyz")])


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_failed_write_leaves_the_old_file(tmp_path, error):
    path = tmp_path / "a.csv"
    path.write_bytes(b"old")
    with pytest.raises(type(error)), atomic_output(path) as draft:
        draft.write_bytes(b"half")
        raise error
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_the_input_is_never_the_output(tmp_path, link):
    source = tmp_path / "a.csv"
    source.write_bytes(b"text\n")
    link(source, tmp_path / "b.csv")
    with pytest.raises(ValueError, match="replace the input"), atomic_output(tmp_path / "b.csv", inputs=[source]):
        pass


def test_a_folder_is_replaced_whole_unless_it_holds_the_input(tmp_path):
    folder = tmp_path / "out"
    for name in ("old", "new"):
        with atomic_output(folder, folder=True) as draft:
            (draft / name).touch()
    assert sorted(tmp_path.rglob("*")) == [folder, folder / "new"]
    with pytest.raises(ValueError, match="input"), atomic_output(folder, inputs=[folder / "new"], folder=True):
        pass


CELLS = st.one_of(st.text(' ,\t"\n\raक', max_size=4), st.none(), st.integers(), st.floats(allow_nan=False))


@given(st.integers(1, 3).flatmap(lambda n: st.lists(st.lists(CELLS, min_size=n, max_size=n))), st.sampled_from(",\t"))
def test_the_csv_module_reads_back_what_we_join(rows, separator):
    text = RowJoiner(separator, guard_formulas=False)(rows)
    expected = [["" if cell is None else str(cell) for cell in row] for row in rows]
    assert list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)) == expected
