"""A pipeline that a user saved: loading it with a clear error, and telling its files from the user's own."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy
import spacy
import srsly
from spacy.language import Language
from spacy.util import is_package, load_config, load_meta, load_model_from_config

CONFIG, META = "config.cfg", "meta.json"


def load_saved(pipeline: str | Path) -> Language:
    """From a folder, or from an installed package."""
    folder = Path(pipeline)
    if (folder / CONFIG).is_file() or (folder / META).is_file():
        try:
            return spacy.load(folder)
        except Exception as error:  # a damaged file fails in whatever way its parser does
            raise ValueError(_describe_damage(folder, error)) from error
    if is_package(str(pipeline)):
        try:
            return spacy.load(str(pipeline))
        except (AttributeError, TypeError, ImportError) as error:
            raise ValueError(f"{pipeline} is a package, but does not load as a spaCy pipeline ({error}).") from None
    raise ValueError(f"{pipeline} is neither a saved pipeline's folder, with a {CONFIG}, nor an installed pipeline.")


def _describe_damage(folder: Path, error: Exception) -> str:
    lines = [line.strip() for line in str(error).splitlines() if line.strip()]
    cause = " ".join(lines)[:300].rstrip(".")
    if isinstance(error, ValueError) and f"{folder}{os.sep}" in cause and not cause.startswith("[E"):
        return " ".join(lines)
    culprit = folder
    for path, read in _readings(folder):
        try:
            read()
        except Exception:
            culprit = path
            break
    files = list(culprit.iterdir()) if culprit.is_dir() else []
    culprit = files[0] if len(files) == 1 else culprit
    if not culprit.exists():
        return f"Can't load the pipeline: {culprit} is missing."
    return f"Can't load the pipeline's {culprit} ({type(error).__name__}: {cause})."


def _readings(folder: Path) -> Iterator[tuple[Path, Callable[[], object]]]:
    """The steps of loading, one at a time, since spaCy's own errors seldom name a file."""
    built: list[Any] = []
    yield folder / META, partial(load_meta, folder / META)
    yield folder / CONFIG, lambda: built.append(load_model_from_config(load_config(folder / CONFIG)))
    (nlp,) = built
    loaders = {"vocab": nlp.vocab.from_disk}
    for name, part in [("tokenizer", nlp.tokenizer), *nlp.components]:
        if hasattr(part, "from_disk"):
            loaders[name] = partial(part.from_disk, exclude=["vocab"])
    for name, load in loaders.items():
        for path in sorted((folder / name).glob("*")):
            if parse := _PARSERS.get(path.name) or _PARSERS.get(path.suffix):
                yield path, partial(parse, path)
        yield folder / name, partial(load, folder / name)


def _read_arrays(path: Path) -> None:
    with numpy.load(path) as arrays:
        dict(arrays)


_PARSERS: dict[str, Callable[[Path], object]] = {
    **dict.fromkeys((".json", "cfg", "vectors.cfg"), srsly.read_json),
    **dict.fromkeys(("lookups.bin", "key2row", "model"), srsly.read_msgpack),
    "vectors": numpy.load,
    ".npz": _read_arrays,
}


def others_in(folder: Path) -> list[str]:
    """The names of what a saved pipeline's folder holds besides the pipeline."""
    try:
        components = load_config(folder / CONFIG)["nlp"]["pipeline"]
        srsly.read_json(folder / META)
    except Exception:
        raise ValueError(f"{folder} exists and is not a saved pipeline. Choose another name.") from None
    return sorted({path.name for path in folder.iterdir()} - {CONFIG, META, "tokenizer", "vocab", *components})
