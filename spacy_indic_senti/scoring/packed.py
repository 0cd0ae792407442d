"""A pipeline packed for another process or machine, which unpacks it once."""

import hashlib
import threading
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.language import Language

from .. import __version__
from .scorer import Extras, TextScorer

_UNPACKING = threading.Lock()


class PackedScorer:
    """What `to_disk` writes, so own words and weights travel and workers need no copy of the folder."""

    def __init__(self, nlp: Language, extras: Extras) -> None:
        self.extras = extras
        self.version = __version__
        self.max_length = nlp.max_length
        with TemporaryDirectory() as folder:
            nlp.to_disk(folder)
            paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
            self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        digest = hashlib.sha256(repr((extras, self.version, self.max_length)).encode())
        for name, data in self.files.items():
            # The string store grows with use, and changes no answer.
            if name != "vocab/strings.json":
                digest.update(f"{name} {len(data)}\n".encode() + data)
        self.digest = digest.hexdigest()

    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PackedScorer) and other.digest == self.digest

    def unpack(self) -> TextScorer:
        with _UNPACKING:
            return _unpack(self)


@lru_cache(maxsize=2)
def _unpack(packed: PackedScorer) -> TextScorer:
    if packed.version != __version__:
        raise ValueError(
            f"A worker has spacy_indic_senti {__version__}, not {packed.version}. Install the same on all."
        )
    with TemporaryDirectory() as folder:
        for name, data in packed.files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        nlp = spacy.load(Path(folder))
    nlp.max_length = packed.max_length
    return TextScorer(nlp, packed.extras)
