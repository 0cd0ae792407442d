"""spaCy's four serialization methods."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile

import srsly

from ..formats import check_format
from ..lang import LANGUAGES


@contextmanager
def naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise ValueError(f"Can't load {path}: it lacks {error}.") from error
    except (ValueError, TypeError, AttributeError, IndexError, EOFError, BadZipFile, zlib.error) as error:
        raise ValueError(f"Can't load {path}: {str(error).rstrip('.')}.") from error


def saved_language(saved: str | None, present: str | None) -> str | None:
    """A component of format 1 has none saved, and takes that of the pipeline that loads it."""
    return present if saved is None else saved if saved in LANGUAGES else None


class SavedAsFile:
    """On disk, a component is a folder that holds its bytes in one file."""

    file_name: str

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        raise NotImplementedError

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        raise NotImplementedError

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / self.file_name).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        with naming_damage(Path(path) / self.file_name):
            return self.from_bytes((Path(path) / self.file_name).read_bytes())


class SavedAsJson(SavedAsFile):
    """For a component whose state is a dict of plain values."""

    file_name = "state.json"
    format: int
    name: str
    pipeline_language: str | None

    def get_state(self) -> dict[str, Any]:
        raise NotImplementedError

    def set_state(self, state: dict[str, Any]) -> None:
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.json_dumps(
            {"format": self.format, "language": self.pipeline_language or "", **self.get_state()}
        ).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        state = srsly.json_loads(data)
        check_format(state["format"], self.format, f"The saved component {self.name}")
        self.pipeline_language = saved_language(state.get("language"), self.pipeline_language)
        self.set_state(state)
        return self
