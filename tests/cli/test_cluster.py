"""A Dask cluster on this machine, when it has no workers, stops, or has seen the work before."""

import subprocess
import sys
import time

import pytest

from total10 import game
from total10.cli import _cluster

from .support import COMMAND, environment

LOCAL = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
CALLS = []


def counting(view, legal_moves):
    CALLS.append(view)
    return legal_moves[0]


def test_a_second_tournament_is_played_and_not_remembered(distributed):
    with (
        distributed.LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOCAL) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        held = []  # Dask remembers a result while a future for it lives.

        class Holding:
            def submit(self, *work):
                held.append(client.submit(*work))
                return held[-1]

        counts = []
        for _ in range(2):
            bots = [f"{__name__}:counting"] * 2
            game.simulate(bots, deals=2, seed=1, max_turns=1, executor=Holding())
            counts.append(len(CALLS))
    assert counts[1] == 2 * counts[0] > 0


def test_a_scheduler_without_workers_is_reported(distributed, total10, monkeypatch):
    monkeypatch.setattr(_cluster, "_WORKER_SECONDS", 1.5)
    with distributed.LocalCluster(n_workers=0, **LOCAL) as cluster:
        outcome = total10("simulate", "--deals", 2, "--scheduler", cluster.scheduler_address)
    assert outcome.status == 2
    assert "has no workers; waiting" in outcome.err
    assert "no worker came" in outcome.err


@pytest.mark.usefixtures("distributed")
@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_a_scheduler_that_stops_ends_the_command_with_one_line(tmp_path, ending):
    info = tmp_path / "scheduler.json"
    options = ["--host", "127.0.0.1", "--port", "0", "--no-dashboard", "--scheduler-file", info]
    options += ["--dashboard-address", "127.0.0.1:0"]
    start = [sys.executable, "-m", "distributed.cli.dask_scheduler", *options]
    with subprocess.Popen(start, stderr=subprocess.DEVNULL) as scheduler:
        try:
            while scheduler.poll() is None and not (info.exists() and info.read_text()[-1:] == "}"):
                time.sleep(0.1)
            address = info.read_text().partition('"address": "')[2].partition('"')[0]
            line = [*COMMAND, "simulate", "--deals", "2", "--scheduler", address]
            command = subprocess.Popen(line, env=environment(), stderr=subprocess.PIPE, text=True)
            assert "no workers" in command.stderr.readline()
        finally:
            getattr(scheduler, ending)()
    _, errors = command.communicate(timeout=90)
    assert errors == f"total10: the Dask scheduler at {address} has stopped answering\n"
    assert command.returncode == 2
