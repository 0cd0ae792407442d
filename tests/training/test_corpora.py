import hashlib
import json
import re
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest
from openpyxl import Workbook

from spacy_indic_senti.training import corpora, layouts
from spacy_indic_senti.training.catalogue import RECIPES
from spacy_indic_senti.training.corpora import (
    STARS,
    Corpus,
    fetch,
    fingerprint,
    load_corpus,
    source_of,
    without_repeats,
)
from spacy_indic_senti.training.sources import CACHE_VARIABLE, FILES, SOURCES, PublicFile

CONTENT = "अच्छा".encode()
NAME = "sample/words.txt"


@pytest.fixture
def listed(monkeypatch):
    def add(name, content, address="nowhere"):
        monkeypatch.setitem(FILES, name, PublicFile(name, hashlib.md5(content).hexdigest(), address))

    return add


@pytest.fixture
def placed(listed, tmp_path):
    def place(name, text):
        listed(name, text.encode())
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())

    return place


@pytest.fixture
def address(tmp_path, monkeypatch):
    """Serves tmp_path on the loopback interface."""
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_every_file_is_pinned_and_credited():
    for name, md5, address in FILES.values():
        assert re.fullmatch(r"[0-9a-f]{32}", md5)
        source = name.split("/")[0]
        pinned = r"https://raw\.githubusercontent\.com/[^/]+/[^/]+/[0-9a-f]{40}/\S+"
        assert re.fullmatch("" if source in STARS else pinned, address)
        assert all(SOURCES[source][2:])
    assert {name for name in RECIPES if source_of(name).restricted} == {
        "mr-tweets",
        "mr-movies",
        "mr-en-mesent",
        "ur-en-sharf",
    }


def test_local_file_is_checked(placed, tmp_path):
    placed(NAME, "अच्छा")
    assert fetch(NAME, tmp_path).read_bytes() == CONTENT
    assert fetch("sample", str(tmp_path)) == tmp_path / "sample"
    (tmp_path / NAME).write_bytes(b"other")
    with pytest.raises(ValueError, match=r"words\.txt was altered"):
        fetch("sample", tmp_path)
    (tmp_path / NAME).unlink()
    with pytest.raises(FileNotFoundError, match=r"words\.txt is missing"):
        fetch(NAME, tmp_path)


def test_unknown_names_list_the_known(tmp_path):
    with pytest.raises(ValueError, match="lex-vader"):
        fetch("vader", tmp_path)
    with pytest.raises(ValueError, match="ne-quake"):
        load_corpus("quake", tmp_path)


def test_download_is_cached_and_checked_again(listed, address, tmp_path):
    (tmp_path / "upstream").write_bytes(CONTENT)
    listed(NAME, CONTENT, f"{address}/upstream")
    path = fetch(NAME, "")
    (tmp_path / "upstream").unlink()
    assert fetch(NAME) == path == tmp_path / "cache" / NAME
    assert path.read_bytes() == CONTENT
    path.write_bytes(b"other")
    with pytest.raises(ValueError, match="Delete it"):
        fetch(NAME)


def test_download_from_an_archive(listed, address, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("inner/words.txt", CONTENT)
    listed(NAME, CONTENT, f"{address}/all.zip#inner/words.txt")
    assert fetch(NAME).read_bytes() == CONTENT


def test_failed_download_names_the_file_and_keeps_nothing(listed, address, tmp_path):
    listed(NAME, CONTENT, f"{address}/upstream")
    with pytest.raises(OSError, match=f"Could not download {NAME}"):
        fetch(NAME)
    (tmp_path / "upstream").write_bytes(b"other")
    with pytest.raises(ValueError, match=f"{NAME} was altered"):
        fetch(NAME)
    assert not (tmp_path / "cache").exists()


def test_fingerprint():
    assert fingerprint("Semma  PADAM!! 🔥") == fingerprint("semma padam") == "semmapadam"
    assert fingerprint("काम") != fingerprint("कम")
    assert fingerprint("🔥") != fingerprint("😡")


def test_published_splits_lose_their_repeats(placed, tmp_path):
    source = "dravidiancodemix-fire2020/tamil_"
    train = 'text\tcategory\r\n "semma\tPositive \r\n Mokka!\tNegative \r\n\r\n hi\tnot-Tamil \r\nok\tunknown_state\r\n'
    placed(source + "train.tsv", train)
    placed(source + "dev.tsv", "text\tcategory\n ok\tunknown_state \n")
    placed(source + "test_answer.tsv", "id\ttext\tcategory\n1\tmokka\tMixed_feelings\n")
    train_rows = [('"semma', "positive"), ("hi", "other_language")]
    assert load_corpus("ta-en-fire2020", tmp_path) == ("ta", train_rows, [("ok", "neutral")], [("mokka", "mixed")])


def test_checksum_split_keeps_each_text_once(placed, tmp_path):
    placed("hi-tweets-nacre13/hindi_neg.txt", "\ufeff" + "".join(f"बुरा {n}\r\nबुरा {n}!\r\n" for n in range(500)))
    placed("hi-tweets-nacre13/hindi_pos.txt", "".join(f"अच्छा {n}\n" for n in range(500)))
    corpus = load_corpus("hi-tweets-nacre13", tmp_path)
    assert sum(map(len, corpus[1:])) == 1000
    assert list(map(len, corpus[1:])) == pytest.approx([700, 100, 200], abs=40)


def test_text_tested_in_one_corpus_is_trained_on_in_none():
    a, b, c = (("a", "positive"), ("b", "positive"), ("c", "positive"))
    kept = without_repeats({"one": Corpus("hi", [a, b, c], [a], []), "two": Corpus("hi", [], [b], [a])})
    assert kept == {"one": Corpus("hi", [c], [], []), "two": Corpus("hi", [], [b], [a])}


def test_sentimix_test_file_is_repaired(tmp_path):
    files = {
        "Ty.txt": "Uid,Sentiment\n7,positive\n",
        "Test.txt": f"meta\t7\nwah\tHin\n{'😂'.encode().decode('cp1252')}\tO\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert list(layouts.sentimix_test(tmp_path.joinpath)) == [("wah 😂", "positive")]


def test_a_file_with_no_address_is_never_downloaded(listed, tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    for folder in (None, tmp_path):
        with pytest.raises(FileNotFoundError, match=r"reviews\.csv is missing.*no public address"):
            fetch(STARS[0], folder)
    listed(NAME, CONTENT, "")
    (tmp_path / NAME).parent.mkdir()
    (tmp_path / NAME).write_bytes(b"other")
    with pytest.raises(ValueError, match="was altered"):
        fetch(NAME, tmp_path)


def test_unseen_reviews_count_once_and_three_stars_not_at_all(placed, tmp_path):
    placed("stars-in-gov-umang/reviews.csv", 'text,stars\nGood,4\n"too\nslow",2\nso so,3\ngood!,5\n')
    test = [("good!", "positive"), ("too\nslow", "negative")]
    assert load_corpus("stars-in-gov-umang", tmp_path) == ("en", [], [], test)


def test_every_fifth_labelled_record_is_for_dev(tmp_path):
    labels = ["mixed", None, *["positive"] * 6]
    lines = (json.dumps({"text": str(number), "label": label}) for number, label in enumerate(labels))
    (tmp_path / "rows.jsonl").write_text("\n".join(lines))
    records = layouts.records(["rows.jsonl"], "text", "label")
    dev, train = (layouts.fifths(records, ["positive"], first)(tmp_path.joinpath) for first in (True, False))
    assert [text for text, _ in dev] == ["2", "7"]
    assert [text for text, _ in train] == ["3", "4", "5", "6"]


def test_sheet_cells_become_text(tmp_path):
    workbook = Workbook()
    for row in ([1, "اچھا", "pos"], [2, 100, "neu"], [3, None, "neg"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "rows.xlsx")
    assert list(layouts.sheet("rows.xlsx", 1, 2)(tmp_path.joinpath)) == [("اچھا", "pos"), ("100", "neu"), ("", "neg")]


def test_training_rows_are_tested_in_neither_benchmark(monkeypatch):
    rows = old, new, free = ("old", "positive"), ("new", "positive"), ("free", "positive")
    monkeypatch.setattr(corpora, "load_benchmark", lambda _: {"te-news": Corpus("te", [new, free], [], [old])})
    monkeypatch.setattr(corpora, "read_corpus", lambda *_: Corpus("en", list(rows), [], [new]))
    assert corpora.load_wider()["ur-forums"].train == [old, free]
    assert set(corpora.load_wider()) - set(corpora.load_wider(stars=False)) == set(STARS)
    assert {tuple(corpus.train) for corpus in corpora.load_for_training().values()} == {(free,)}
