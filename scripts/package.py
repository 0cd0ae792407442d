"""Makes a pip package of the best pipeline, with no network."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import regex
import srsly
from packaging.version import Version
from spacy.cli.package import package as write_package_folder

import spacy_indic_senti

from .command import run

# `spacy package --build` would download setuptools into an isolated environment. spaCy has installed it already.
_BUILD = "from setuptools import build_meta; build_meta.build_sdist('dist')"


def checked_version(version: str) -> str:
    """`spacy project` turns 1.10 into 1.1 before any step sees it, so neither can be trusted."""
    if regex.fullmatch(r"\d+\.\d*[1-9]", version):
        raise ValueError(
            f"The version {version} may have lost a 0, since spacy project reads {version}0 as a number. "
            f"Give three parts ({version}.0 or {version}0.0), or start with v (v{version} or v{version}0)."
        )
    return str(Version(version))


def package(results: Path, output: Path, name: str = "sentiment", version: str = "0.1.0") -> None:
    """Package the pipeline that RESULTS, written by scripts.evaluate, names as the best."""
    if not regex.fullmatch("[a-z][a-z0-9]*(_[a-z0-9]+)*", name):
        raise ValueError(f"The package name {name!r} must be lower-case letters and digits, joined by underscores.")
    version = checked_version(version)
    found: Any = srsly.read_json(results)
    pipeline = Path(found["pipeline"])
    meta: Any = srsly.read_json(pipeline / "meta.json")
    meta.update(
        name=name.removeprefix(f"{meta['lang']}_"),  # spaCy puts the language in front
        version=version,
        description=f"A text classifier trained on {found['data']}.",
        # Named here because spaCy can miss a plugin that is installed in editable mode.
        requirements=[f"spacy_indic_senti>={spacy_indic_senti.__version__}"],
    )
    module = f"{meta['lang']}_{meta['name']}"
    folder = output / f"{module}-{meta['version']}"
    if folder.exists():
        shutil.rmtree(folder)  # spaCy would keep the README of the earlier model
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as staging:
        srsly.write_json(Path(staging) / "meta.json", meta)
        write_package_folder(pipeline, output, meta_path=Path(staging) / "meta.json", create_sdist=False)
    built = subprocess.run(
        [sys.executable, "-c", _BUILD], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if built.returncode:
        raise OSError(f"setuptools could not build {folder}:\n{built.stderr}")
    print(f"Packaged {found['best']}, trained on {found['data']}.")
    print(f'Install it with: pip install {folder / "dist" / folder.name}.tar.gz\nLoad it with: spacy.load("{module}")')


if __name__ == "__main__":
    run(package)
