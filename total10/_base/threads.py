"""Sharing the rows of a batch among threads."""

import os
import threading
from collections.abc import Callable

# A piece takes a few milliseconds: long beside starting a thread, short for Ctrl-C to wait.
LOOKED_UP = 1 << 17, 1 << 21
_PIECES_PER_THREAD = 4
_MAX_THREADS = 256


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def for_each_piece(
    work: Callable[[slice], None],
    rows: int,
    threads: int | None,
    sizes: tuple[int, int] = LOOKED_UP,
) -> None:
    """Call `work` on slices that cover `rows`, and raise the error of the first that fails.

    `sizes` are the fewest and the most rows in a slice. The threads live for this call alone, so
    there is no pool for a `fork` to leave broken.
    """
    smallest, largest = sizes
    if rows < 2 * smallest:
        if rows:
            work(slice(0, rows))
        return
    threads = min(threads or usable_cores(), rows // smallest, _MAX_THREADS)
    size = min(max(-(-rows // (threads * _PIECES_PER_THREAD)), smallest), largest)
    starts = iter(range(0, rows, size))
    lock = threading.Lock()
    stop = threading.Event()
    errors: dict[int, Exception] = {}

    # Pieces are taken in order and always finished, so none before a failed one is skipped.
    def take_pieces() -> None:
        while not stop.is_set():
            with lock:
                start = next(starts, None)
            if start is None:
                return
            try:
                work(slice(start, start + size))
            except Exception as error:
                errors[start] = error
                stop.set()

    workers = []
    try:
        for _ in range(threads - 1):
            worker = threading.Thread(target=take_pieces, name="total10.batch")
            try:
                worker.start()
            except RuntimeError:  # The system has no more threads to give; fewer will do.
                break
            workers.append(worker)
        take_pieces()
    finally:
        stop.set()
        for worker in workers:
            worker.join()
    if errors:
        raise errors[min(errors)]
