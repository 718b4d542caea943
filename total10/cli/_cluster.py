"""A tournament on a Dask cluster, which may have no workers yet, or stop halfway."""

from __future__ import annotations

import importlib
import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

from total10._base.extras import needs_extra
from total10.cli._options import UsageError
from total10.cli._output import complain

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 120
_POLL_SECONDS = 1


@contextmanager
def connected(address: str, modules: Sequence[str]) -> Iterator[Any]:
    """An executor. Those of the bots' `modules` that are files of the current folder are sent."""
    with needs_extra("dask", "--scheduler"):
        distributed = importlib.import_module("distributed")
    with _without_dask_logs():
        try:
            client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"no Dask scheduler answers at {address}: {error}") from None
        try:
            cluster = _Cluster(distributed, client, address)
            for module in modules:
                if module.isidentifier() and os.path.isfile(f"{module}.py"):
                    cluster.ask(client.upload_file, f"{module}.py")
            yield cluster
        finally:
            with suppress(Exception):
                client.close(timeout=_POLL_SECONDS)


@contextmanager
def _without_dask_logs() -> Iterator[None]:
    """Dask logs a traceback for each connection that is lost."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        yield
    finally:
        logging.disable(before)


class _Cluster:
    """As much of an Executor as a tournament uses. Dask's own would wait for ever."""

    def __init__(self, distributed: Any, client: Any, address: str) -> None:
        self._distributed, self._client, self._address = distributed, client, address
        self._had_workers = time.monotonic()
        self._said_so = False

    def submit(self, work: Callable[..., object], *arguments: object) -> _Task:
        return _Task(self, self.ask(self._client.submit, work, *arguments, pure=False))

    def ask(self, call: Callable[..., Any], *arguments: object, **options: object) -> Any:
        try:
            return call(*arguments, **options)
        except self._distributed.KilledWorker:
            raise UsageError(
                "Dask workers died of this tournament; run it here to see why"
            ) from None
        except (Exception, CancelledError) as error:
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise self._stopped() from None

    def wait_for(self, future: Any) -> Any:
        while not future.done():
            with suppress(Exception, CancelledError):
                self._distributed.wait(future, timeout=_POLL_SECONDS)
            if not future.done():
                self._check()
        if isinstance(fault := self.ask(future.exception), ImportError):
            raise UsageError(f"the Dask workers cannot load the tournament: {fault}")
        return self.ask(future.result)

    def _check(self) -> None:
        client = self._client
        if client.status != "running":
            raise self._stopped()
        if self.ask(client.sync, client.scheduler.ncores, callback_timeout=_CONNECT_SECONDS):
            self._had_workers, self._said_so = time.monotonic(), False
        elif time.monotonic() - self._had_workers > _WORKER_SECONDS:
            raise UsageError(f"no worker came to {self._address} in {_WORKER_SECONDS} seconds")
        elif not self._said_so:
            complain(f"the scheduler has no workers; waiting for: dask worker {self._address}")
            self._said_so = True

    def _stopped(self) -> UsageError:
        return UsageError(f"the Dask scheduler at {self._address} has stopped answering")


class _Task:
    def __init__(self, cluster: _Cluster, future: Any) -> None:
        self._cluster, self._future = cluster, future

    def result(self) -> Any:
        return self._cluster.wait_for(self._future)

    def cancel(self) -> None:
        """Closing the client does that for all at once."""
