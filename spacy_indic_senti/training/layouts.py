"""How the makers of each public corpus laid out their files. Each reader yields (text, the makers' label)."""

import csv
import io
import json
import re
from collections.abc import Callable, Container, Iterator
from contextlib import closing
from pathlib import Path

Pairs = Iterator[tuple[str, str]]
Find = Callable[[str], Path]  # from a file's name within its source to its checked copy
Layout = Callable[[Find], Pairs]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def columns(name: str, text: int, label: int, width: int | None = None) -> Layout:
    """A CSV or TSV file. `width` drops the records whose quoting is broken."""

    def pairs(find: Find) -> Pairs:
        content = io.StringIO(_read(find(name)))
        # In these TSV files a quotation mark is only a character of the text.
        rows = (
            csv.reader(content, "excel-tab", quoting=csv.QUOTE_NONE) if name.endswith(".tsv") else csv.reader(content)
        )
        for row in rows:
            if len(row) > max(text, label) and width in (None, len(row)):
                yield row[text], row[label]

    return pairs


def label_first(name: str, separator: str | None) -> Layout:
    def pairs(find: Find) -> Pairs:
        for line in _read(find(name)).split("\n"):
            match line.split(separator, 1):
                case [label, text]:
                    yield text, label

    return pairs


def side_by_side(texts: str, labels: str) -> Layout:
    return lambda find: zip(_read(find(texts)).split("\n"), _read(find(labels)).split("\n"), strict=False)


def file_per_label(labels: dict[str, str], separator: str) -> Layout:
    """`labels` maps each file to the label of all its texts; `separator` is a pattern."""
    return lambda find: (
        (text, label) for name, label in labels.items() for text in re.split(separator, _read(find(name)))
    )


def records(names: list[str], text: str, label: str, **wanted: str) -> Layout:
    """Files of JSON lines. `wanted` keeps only the records whose fields have these values."""

    def pairs(find: Find) -> Pairs:
        for name in names:
            for record in map(json.loads, filter(None, _read(find(name)).split("\n"))):
                if record[text] and record[label] and wanted.items() <= record.items():
                    yield record[text], record[label]

    return pairs


def sheet(name: str, text: int, label: int) -> Layout:
    """The first sheet of an Excel file."""

    def pairs(find: Find) -> Pairs:
        from openpyxl import load_workbook

        with closing(load_workbook(find(name), read_only=True)) as workbook:
            for row in workbook.worksheets[0].values:
                yield str(row[text] or ""), str(row[label] or "")

    return pairs


def fifths(layout: Layout, labels: Container[str], first: bool) -> Layout:
    """Of the rows with one of these labels, the first of every five, or else the other four."""

    def pairs(find: Find) -> Pairs:
        rows = (row for row in layout(find) if row[1] in labels)
        return (row for number, row in enumerate(rows) if (number % 5 == 0) == first)

    return pairs


def _tweets(content: str) -> Iterator[tuple[str, list[str]]]:
    """SentiMix has a `meta` line with the id and label, then a token a line."""
    for block in re.split(r"\n\s*\n", content.strip()):
        first, *tokens = block.split("\n")
        kind, *fields = first.split("\t")
        if kind == "meta":
            yield " ".join(token.partition("\t")[0] for token in tokens), fields


def sentimix(name: str) -> Layout:
    return lambda find: ((text, fields[1]) for text, fields in _tweets(_read(find(name))))


def sentimix_test(find: Find) -> Pairs:
    """Its labels are in a file of their own, and its UTF-8 was once misread as Windows-1252."""
    labels = dict(row for row in csv.reader(io.StringIO(_read(find("Ty.txt")))) if row)
    misread = {ord(char): byte for byte in range(0x80, 0xA0) for char in bytes([byte]).decode("cp1252", "ignore")}
    for text, fields in _tweets(_read(find("Test.txt"))):
        yield text.translate(misread).encode("latin-1", "ignore").decode("utf-8", "ignore"), labels[fields[0].strip()]
