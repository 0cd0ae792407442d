"""Scores a folder file by file, and knows on a second run which files are finished."""

import hashlib
import json
from functools import partial
from pathlib import Path

from ..formats import FORMAT
from ..tables.output import atomic_output, check_output, remove_drafts
from ..tables.reading import files_in, kind_of
from ..tables.writing import FORMATS
from .scorer import TextScorer
from .streaming import Progress, Tally, Task, score_table
from .workers import Workers

RECEIPT = ".{}.done"
_PACKAGE = Path(__file__).parent.parent


def score_folder(task: Task, workers: Workers, progress: Progress | None = None) -> Tally:
    """`task` names folders, and each file under its source gets one of the same name under its output."""
    parts = _plan(task)
    settings = _digest_of_settings(task, workers)
    total = Tally()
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
        remove_drafts([path for part in parts for path in (*_outputs(part), _receipt(part))])
    if orphans := _orphans(_outputs(task)[0], parts):
        total.remarks.append(f"Left {len(orphans):,} older output(s) whose input is gone, such as {orphans[0]}.")
    return total


def _orphans(folder: Path, parts: list[Task]) -> list[Path]:
    receipts = set(folder.absolute().rglob(RECEIPT.format("*"))) - set(map(_receipt, parts))
    return sorted(filter(Path.exists, (path.with_name(path.stem[1:]) for path in receipts)))


def _plan(task: Task) -> list[Task]:
    assert task.output is not None
    files = files_in(task.source)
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
    for part in parts:
        for path in _outputs(part):
            path.parent.mkdir(parents=True, exist_ok=True)
    return parts


def _output_name(name: Path, wanted: str | None) -> Path:
    kind = kind_of(name)
    if kind in FORMATS and wanted in (None, kind) and name.suffix.lower() != ".xlsm":
        return name
    plain = name.with_suffix("") if name.suffix.lower() == ".gz" else name
    return plain.with_suffix(f".{wanted or (kind if kind in FORMATS else 'csv')}")


def _digest_of_settings(task: Task, workers: Workers) -> str:
    """All but the input that decides the output. The bundled lists and weights count too: people correct them."""
    bundled = [path for path in sorted(_PACKAGE.rglob("*")) if path.suffix in (".tsv", ".txt", ".npz")]
    parts = (workers.packed.digest, task.reading, task.style, list(map(_digest, bundled)))
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _outputs(part: Task) -> list[Path]:
    return list(filter(None, (part.output, part.aspects)))


def _receipt(part: Task) -> Path:
    output = _outputs(part)[0]
    return output.with_name(RECEIPT.format(output.name))


def _score_part(settings: str, scorer: TextScorer, part: Task) -> Tally:
    source, receipt = _digest(part.source), _receipt(part)
    if source is None or not receipt.parent.is_dir():
        raise OSError(
            f"A worker can't see {part.source} or {receipt.parent}. All machines need both at the same paths."
        )

    def state() -> bytes:
        outputs = list(map(_digest, _outputs(part)))
        return json.dumps({"format": FORMAT, "settings": settings, "input": source, "outputs": outputs}).encode()

    if receipt.is_file() and receipt.read_bytes() == state():
        return Tally(skipped_files=1)
    tally = score_table(part, Workers(scorer))
    with atomic_output(receipt) as draft:
        draft.write_bytes(state())
    return tally
