"""Running the core's roll-outs, of either game, on several threads."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager

from total10._base.arguments import brief, within
from total10._core import generator
from total10._engine.refereed import MAX_SAMPLES, Rollout

Progress = Callable[[int, int], object]

USUAL_TRIALS = 2000

# No batch of trials could keep more busy.
MOST_THREADS = 64


def every_core() -> int:
    return min(os.cpu_count() or 1, MOST_THREADS)


@contextmanager
def workers(threads: int) -> Iterator[Executor]:
    """The calling thread only waits for them, and so is free for Ctrl-C."""
    pool = ThreadPoolExecutor(threads)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def run(
    begin: Callable[[int, int], Rollout],
    trials: int,
    seed: int | None,
    threads: int | None,
    progress: Progress | None,
) -> Rollout:
    """`begin` takes the trials and the seed."""
    trials = within("trials", trials, 1, MAX_SAMPLES)
    parts = every_core() if threads is None else min(within("threads", threads, 1), MOST_THREADS)
    if progress is not None and not callable(progress):
        raise TypeError(f"progress is a function of (done, total), not {brief(progress)}")
    rollout, done = begin(trials, generator(seed).state), 0
    with workers(parts) as pool:
        try:
            while batch := rollout.next_batch():
                list(pool.map(rollout.play, range(parts), [parts] * parts))
                done += batch
                if progress is not None:
                    progress(done, trials)
        finally:
            rollout.stop()
    return rollout
