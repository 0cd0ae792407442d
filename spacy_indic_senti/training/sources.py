"""The public files that training and measuring use: where each comes from, its terms, and a checked copy of it."""

import csv
import hashlib
import io
import os
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urldefrag

Folder = str | Path | None

CACHE_VARIABLE = "INDIC_SENTI_CACHE"
TIMEOUT_SECONDS = 60


class Source(NamedTuple):
    name: str
    restricted: bool  # non-commercial, research only or GPL: nothing drawn from it may ship
    terms: str
    credit: str


class PublicFile(NamedTuple):
    name: str  # SOURCE/FILE, which is also its path in a local folder
    md5: str
    address: str  # pinned to a commit; a fragment names the member of a zip archive; "" if it is published nowhere


def _listing(name: str) -> list[list[str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


SOURCES = {name: Source(name, flag == "yes", terms, credit) for name, flag, terms, credit in _listing("sources.tsv")}
FILES = {row[0]: PublicFile(*row) for row in _listing("files.tsv")}


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or Path.home() / ".cache" / "spacy_indic_senti").expanduser()


def files_of(source: str) -> list[str]:
    return [name for name in FILES if name.startswith(source + "/")]


def fetch(name: str, folder: Folder = None) -> Path:
    """The path of a file (`lex-vader/vader_lexicon.txt`) or of a whole source (`lex-vader`), with every md5 checked.

    With a folder, nothing is downloaded. With None or "", files with an address are downloaded once into the cache.
    """
    names = [name] if name in FILES else files_of(name)
    if not names:
        raise ValueError(f"{name!r} is not a known public file or source. The sources are: {', '.join(SOURCES)}.")
    root = Path(folder).expanduser() if folder else cache_folder()
    for file in map(FILES.__getitem__, names):
        path = root / file.name
        if not file.address:
            remedy = "It is a cleaned sample with no public address: name a data folder that holds it."
            if not path.is_file():
                raise FileNotFoundError(f"{path} is missing. {remedy}")
            _check(path.read_bytes(), file, str(path), remedy)
        elif path.is_file():
            remedy = f"Get it again from {file.address}" if folder else "Delete it to download it again."
            _check(path.read_bytes(), file, str(path), remedy)
        elif folder:
            raise FileNotFoundError(f"{path} is missing. Get it from {file.address} or name no folder to download it.")
        else:
            _download(file, path)
    return root / name


def _check(content: bytes, file: PublicFile, what: str, remedy: str) -> None:
    found = hashlib.md5(content, usedforsecurity=False).hexdigest()
    if found != file.md5:
        raise ValueError(f"{what} was altered: its md5 is {found}, not {file.md5}. {remedy}")


def _download(file: PublicFile, path: Path) -> None:
    import requests

    address, member = urldefrag(file.address)
    try:
        response = requests.get(address, timeout=TIMEOUT_SECONDS)
        response.raise_for_status()
        content = zipfile.ZipFile(io.BytesIO(response.content)).read(member) if member else response.content
    except (requests.RequestException, zipfile.BadZipFile, KeyError) as error:
        raise OSError(f"Could not download {file.name} from {address}: {error}") from error
    _check(content, file, f"The download of {file.name}", "It was not kept.")
    path.parent.mkdir(parents=True, exist_ok=True)
    # An interrupted run must not leave half a file under the real name.
    with tempfile.TemporaryDirectory(dir=path.parent) as staging:
        staged = Path(staging) / path.name
        staged.write_bytes(content)
        staged.replace(path)
