"""Scores a folder file by file, and knows on a second run which files are finished."""

import hashlib
import json
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..tables.output import atomic_output, check_output, draft_name, remove_drafts
from ..tables.reading import files_in, kind_of, passed_over
from ..tables.writing import FORMATS
from .scorer import TextScorer
from .streaming import Progress, Tally, Task, score_table
from .workers import Workers

RECEIPT = ".{}.done"
_BUNDLED = (".tsv", ".txt", ".toml", ".json", ".npz")
_PACKAGE = Path(__file__).parent.parent


def score_folder(task: Task, workers: Workers, progress: Progress | None = None) -> Tally:
    """`task` names folders, and each file under its source gets one of the same name under its output."""
    files = files_in(task.source)
    parts = _plan(task, files)
    settings = _digest_of_settings(task, workers)
    total = Tally(remarks=passed_over(task.source, files))
    try:
        for number, tally in enumerate(workers.map(partial(_score_part, settings), parts, ahead=len(parts)), 1):
            total.add(tally)
            if progress:
                progress(number, len(parts))
    except BaseException:
        workers.abandon()
        raise
    finally:
        # A worker that was killed could not remove its own.
        remove_drafts([path for part in parts for output in _outputs(part) for path in (output, _receipt(output))])
    if orphans := _orphans(_outputs(task)[0], parts):
        total.remarks.append(f"Left {len(orphans):,} older output(s) whose input is gone, such as {orphans[0]}.")
    return total


def _orphans(folder: Path, parts: list[Task]) -> list[Path]:
    current = {_receipt(output) for part in parts for output in _outputs(part)}
    receipts = set(folder.absolute().rglob(RECEIPT.format("*"))) - current
    return sorted(filter(Path.exists, (path.with_name(path.stem[1:]) for path in receipts)))


def _plan(task: Task, files: list[Path]) -> list[Task]:
    assert task.output is not None
    for folder in filter(None, (task.output, task.aspects)):
        check_output(folder, [task.source])
        if folder.exists() and not folder.is_dir():
            raise ValueError(f"{folder} is a file. The scores of a folder's partitions go in a folder.")
    parts = []
    for file in files:
        name = _output_name(file.relative_to(task.source), task.style.format)
        aspects = task.aspects and task.aspects.absolute() / name
        parts.append(task._replace(source=file.absolute(), output=task.output.absolute() / name, aspects=aspects))
    if len({part.output for part in parts}) < len(parts):
        raise ValueError(
            f"Two files in {task.source} differ only in their format, and would get one output. Rename one."
        )
    outputs = [output for part in parts for output in _outputs(part)]
    for output in outputs:
        if output.exists() and not _receipt(output).is_file():
            raise _not_ours(output)
    for output in outputs:
        output.parent.mkdir(parents=True, exist_ok=True)
    return parts


def _output_name(name: Path, wanted: str | None) -> Path:
    kind = kind_of(name)
    if kind in FORMATS and wanted in (None, kind) and name.suffix.lower() != ".xlsm":
        return name
    plain = name.with_suffix("") if name.suffix.lower() == ".gz" else name
    return plain.with_suffix(f".{wanted or (kind if kind in FORMATS else 'csv')}")


def _digest_of_settings(task: Task, workers: Workers) -> str:
    """All but the input that decides the output. The bundled lists and weights count too: people correct them."""
    bundled = [path for path in sorted(_PACKAGE.rglob("*")) if path.suffix in _BUNDLED]
    parts = (workers.packed.digest, task.reading, task.style, list(map(_digest, bundled)))
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _outputs(part: Task) -> list[Path]:
    return list(filter(None, (part.output, part.aspects)))


def _receipt(output: Path) -> Path:
    return output.with_name(RECEIPT.format(output.name))


def _not_ours(output: Path) -> ValueError:
    return ValueError(
        f"{output} was not written by `score`, or has been changed since. Move it away, or choose another folder."
    )


def _is_finished(output: Path, state: dict[str, str]) -> bool:
    """Whether the output came from this input and these settings. One that is not as we left it is an error."""
    if not output.exists():
        return False
    with suppress(OSError, ValueError, KeyError, TypeError):
        receipt = json.loads(_receipt(output).read_bytes())
        if _digest(output) in receipt["outputs"]:
            return state.items() <= receipt.items()
    raise _not_ours(output)


def _score_part(settings: str, scorer: TextScorer, part: Task) -> Tally:
    source, outputs = _digest(part.source), _outputs(part)
    if source is None or not outputs[0].parent.is_dir():
        raise OSError(
            f"A worker can't see {part.source} or {outputs[0].parent}. All machines need both at the same paths."
        )
    state = {"settings": settings, "input": source}
    finished = [_is_finished(output, state) for output in outputs]
    if all(finished):
        return Tally(skipped_files=1)
    # Each waits under its own name, which gives its format, in a folder that score_folder removes.
    drafts = [draft_name(output) / output.name for output in outputs]
    for draft in drafts:
        draft.parent.mkdir()
    tally = score_table(part._replace(output=drafts[0], aspects=part.aspects and drafts[1]), Workers(scorer))
    # In this order, a worker killed at any point leaves no output without its receipt.
    for draft, output in zip(drafts, outputs, strict=True):
        output.unlink(missing_ok=True)
        with atomic_output(_receipt(output)) as receipt:
            receipt.write_text(json.dumps({**state, "outputs": [_digest(draft)]}), encoding="ascii")
        draft.replace(output)
        draft.parent.rmdir()
    return tally
