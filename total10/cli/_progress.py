"""A progress bar, where someone is watching."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from total10._base.extras import needs_extra
from total10.cli._output import complain


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Callable[[int, int], object] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    try:
        with needs_extra("play", "the progress bar"):
            from rich import console, progress
    except ModuleNotFoundError as error:
        complain(error)
        yield None
        return
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        unit,
        progress.TimeRemainingColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        # Drawing from a thread of its own would not be safe while workers are forked.
        auto_refresh=False,
    )
    task, drawn = bar.add_task("", total=total), time.monotonic()

    def advance(done: int, _: int) -> None:
        nonlocal drawn
        if time.monotonic() - drawn > 0.1 or done == total:
            bar.update(task, completed=done, refresh=True)
            drawn = time.monotonic()

    with bar:
        yield advance
