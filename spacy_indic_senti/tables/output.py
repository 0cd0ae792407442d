"""Output that appears whole or not at all, and never replaces an input."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

Inputs = Iterable[str | Path | None]


def check_output(path: str | Path, inputs: Inputs = ()) -> None:
    """Refuse, before any work, a path that can't be written or that is an input under any name."""
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise ValueError(f"Can't write {path}: there is no folder {Path(path).parent}.")
    for source in filter(None, inputs):
        if str(source) == "-":
            if target.is_file() and os.path.samestat(os.fstat(0), target.stat()):
                raise ValueError(f"{path} is also standard input. Choose another name for the output.")
        elif os.path.exists(source):
            real = Path(os.path.realpath(source))
            if target.exists() and any(target.samefile(held) for held in (real, *real.parents)):
                raise ValueError(
                    f"Writing {path} would replace the input {source}. Choose another name for the output."
                )
            if any(real.samefile(folder) for folder in target.parents):
                raise ValueError(f"{path} is inside the input folder {source}. Choose a place outside it.")


@contextmanager
def atomic_output(
    path: str | Path, *, inputs: Inputs = (), folder: bool = False, keep: Sequence[str] = ()
) -> Iterator[Path]:
    """Yields a path to write to, which takes the place of `path` once the block has ended without an error.

    With `folder` it is an empty folder, and replaces an existing one but for the entries named in `keep`.
    """
    check_output(path, inputs)
    if os.path.exists(path) and os.path.isdir(path) != folder:
        raise ValueError(
            f"{path} is a {'file' if folder else 'folder'}. Name a {'folder' if folder else 'file'} to write."
        )
    if os.path.exists(path) and not folder and not os.path.isfile(path):
        # A pipe or /dev/null can't be replaced, only written to.
        yield Path(path)
        return
    target = Path(os.path.realpath(path))
    draft = draft_name(target)
    try:
        draft.mkdir() if folder else draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        _replace_folder(draft, target, keep) if folder else _replace_file(draft, target)
    except OSError as error:
        if error.errno in (None, errno.EPIPE) or error.filename not in (None, str(draft)):
            raise
        raise OSError(f"Can't write {path}: {error.strerror}.") from None
    finally:
        if folder:
            shutil.rmtree(draft, ignore_errors=True)
        elif draft.exists():
            draft.unlink()


def draft_name(target: Path) -> Path:
    return target.with_name(f"{_draft_stem(target)}.{os.urandom(4).hex()}.part")


def _draft_stem(target: Path) -> str:
    """Hidden, and short enough to take a suffix."""
    return "." + target.name[:50]


def remove_drafts(targets: Sequence[Path]) -> None:
    """Clear what killed processes left on their way to these files."""
    stems = {target.with_name(_draft_stem(target)) for target in targets}
    for folder in {target.parent for target in targets}:
        for draft in folder.glob(".*.????????.part"):
            if draft.with_suffix("").with_suffix("") in stems:
                shutil.rmtree(draft, ignore_errors=True) if draft.is_dir() else draft.unlink(missing_ok=True)


def _replace_file(draft: Path, target: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(target)


def _replace_folder(draft: Path, target: Path, keep: Sequence[str]) -> None:
    if clashes := [name for name in keep if os.path.lexists(draft / name)]:
        raise ValueError(f"Writing {target} would replace your {clashes[0]} in it. Move that, or choose another name.")
    old = draft.with_suffix(".old")
    try:
        if target.exists():
            target.rename(old)
        draft.rename(target)
    finally:
        if old.exists() and not target.exists():
            old.rename(target)
        elif old.exists():
            # If a move fails, the old folder stays, and so nothing of the user's is lost.
            for name in keep:
                (old / name).rename(target / name)
            shutil.rmtree(old, ignore_errors=True)
