"""Where a tournament runs: in this process, in several, or on a Dask cluster."""

from __future__ import annotations

import importlib
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children

from total10._base.extras import needs_extra
from total10.cli._options import UsageError

MAX_JOBS = 61  # Windows allows no more.
_CONNECT_SECONDS = 10


@contextmanager
def processes(jobs: int) -> Iterator[Executor | None]:
    if jobs > MAX_JOBS:
        raise UsageError(f"--jobs may be at most {MAX_JOBS}; for more, use --scheduler")
    if jobs == 1:
        yield None
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    others = set(active_children())
    try:
        yield pool
    except BrokenExecutor:
        raise UsageError("a worker process died; run without --jobs to see why") from None
    except KeyboardInterrupt:
        # A bot that never returns would otherwise hold up the exit.
        for worker in set(active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr


@contextmanager
def cluster(address: str, modules: Sequence[str]) -> Iterator[Executor]:
    """Those of the bots' `modules` that are files of the current folder go to the workers."""
    with needs_extra("dask", "--scheduler"):
        distributed = importlib.import_module("distributed")

    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise UsageError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        for module in modules:
            if module.isidentifier() and os.path.isfile(f"{module}.py"):
                client.upload_file(f"{module}.py")
        yield client.get_executor(pure=False)
