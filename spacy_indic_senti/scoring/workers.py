"""Where the work runs: this process, several on this machine, or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cached_property
from typing import Any, TypeVar

from .packed import PackedScorer
from .scorer import TextScorer

Item = TypeVar("Item")
Result = TypeVar("Result")
Work = Callable[[TextScorer, Item], Result]

CONNECT_SECONDS = 10
TASKS_A_WORKER = 3


class Workers:
    """Calls `work(scorer, item)` for each item. This base class does so in the calling process."""

    def __init__(self, scorer: TextScorer) -> None:
        self.scorer = scorer

    @cached_property
    def packed(self) -> PackedScorer:
        return PackedScorer(self.scorer.nlp, self.scorer.extras)

    def map(self, work: Work[Item, Result], items: Iterable[Item], ahead: int | None = None) -> Iterator[Result]:
        """Results in order. At most `ahead` items are under way, by default a few for each worker."""
        return (work(self.scorer, item) for item in items)

    def abandon(self) -> None:
        """Stop what is under way, where waiting for it would take long."""


class _Remote(Workers):
    ahead: int

    def submit(self, work: Work[Item, Result], item: Item) -> Any:
        raise NotImplementedError

    def map(self, work: Work[Item, Result], items: Iterable[Item], ahead: int | None = None) -> Iterator[Result]:
        futures: deque[Any] = deque()
        for item in items:
            futures.append(self.submit(work, item))
            if len(futures) >= (ahead or self.ahead):
                yield futures.popleft().result()
        while futures:
            yield futures.popleft().result()


_scorer: TextScorer
"""A worker process's own."""


def _start_process(source: TextScorer | PackedScorer) -> None:
    global _scorer
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _scorer = source.unpack() if isinstance(source, PackedScorer) else source


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _work_in_process(work: Work[Item, Result], item: Item) -> Result:
    return work(_scorer, item)


class _Processes(_Remote):
    def __init__(self, scorer: TextScorer, jobs: int, forks: bool) -> None:
        super().__init__(scorer)
        self.ahead = TASKS_A_WORKER * jobs
        self._others = set(multiprocessing.active_children())
        context = multiprocessing.get_context("fork" if forks else "spawn")
        self.pool = ProcessPoolExecutor(jobs, context, _start_process, (scorer if forks else self.packed,))

    def submit(self, work: Work[Item, Result], item: Item) -> Any:
        return self.pool.submit(_work_in_process, work, item)

    def abandon(self) -> None:
        for child in set(multiprocessing.active_children()) - self._others:
            child.kill()
        self.pool.shutdown(cancel_futures=True)


@contextmanager
def processes(scorer: TextScorer, jobs: int, may_fork: bool = False) -> Iterator[Workers]:
    """Forking saves loading the pipeline again, but can hang one that has started threads, as torch does."""
    if jobs == 1:
        yield Workers(scorer)
        return
    workers = _Processes(scorer, jobs, forks=may_fork and sys.platform == "linux")
    try:
        # The first task starts the processes, which must come before the readers' threads and open files.
        workers.pool.submit(int).result()
        yield workers
    except BrokenProcessPool:
        raise OSError("A worker process died, perhaps for lack of memory. Try fewer --jobs.") from None
    finally:
        workers.pool.shutdown(cancel_futures=True)


def _work_on_cluster(packed: PackedScorer, call: Callable[[TextScorer], Result]) -> Result:
    return call(packed.unpack())


class _Cluster(_Remote):
    def __init__(self, scorer: TextScorer, client: Any) -> None:
        super().__init__(scorer)
        self.ahead = TASKS_A_WORKER * max(len(client.nthreads()), 1)
        self._client = client
        # As a task's result rather than scattered data, it outlives any worker that holds it.
        self._shared = client.submit(lambda packed: packed, self.packed, pure=False)

    def submit(self, work: Work[Item, Result], item: Item) -> Any:
        # In a closure, since Dask would search the item's lists and tuples for tasks.
        return self._client.submit(_work_on_cluster, self._shared, lambda scorer: work(scorer, item), pure=False)


@contextmanager
def cluster(scorer: TextScorer, address: str, tell: Callable[[str], None]) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise ValueError('--scheduler needs Dask. In the repository, run: pip install ".[dask]"') from None
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError:
        raise OSError(f"No Dask scheduler answered at {address} within {CONNECT_SECONDS} seconds.") from None
    with client, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        if not client.nthreads():
            tell(f"Waiting for a worker to join {address}.")
            client.wait_for_workers(1)
        try:
            yield _Cluster(scorer, client)
        except distributed.KilledWorker:
            raise OSError("Several workers died on the same task, perhaps for lack of memory.") from None
        except ModuleNotFoundError as error:
            raise OSError(f"A worker lacks a package ({error}). Install the same ones on every machine.") from None
        except distributed.CancelledError:
            raise OSError(f"Lost the scheduler at {address}. Finished partitions are kept for the next run.") from None
