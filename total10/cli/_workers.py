"""Where a tournament runs: in this process or in several."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children

from total10.cli._options import UsageError

MAX_JOBS = 61  # Windows allows no more.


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
