"""A batch takes no truth value for a card, and gives way to Ctrl-C."""

import signal
import sys
import threading
import traceback
from collections import deque

import numpy as np
import pytest

from total10 import Rules, batch

HAND = [1, 2, 6, 10, 14, 35, 7, 25, 9, 20]
CALLS = [batch.is_win, batch.penalty, batch.distance, batch.partitions, batch.suggest]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("truth", [True, False, np.True_])
@pytest.mark.parametrize("kind", [list, tuple, deque])
def test_a_truth_value_among_codes_is_no_card(call, truth, kind):
    with pytest.raises(TypeError, match=r"row 1: .*bool"):
        call(kind([HAND, kind([truth, *HAND[1:]])]))


@pytest.mark.parametrize(
    "table", [{"face_up": [[True, 3], []]}, {"gone": [[3], [False]]}, {"face_down": [True, 3]}]
)
def test_nor_is_it_part_of_a_table(table):
    with pytest.raises(TypeError, match="bool"):
        batch.suggest([HAND, HAND], **table)


@pytest.mark.skipif(sys.platform == "win32", reason="there is no setitimer")
@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("name", ["penalty", "distance", "partitions", "suggest"])
def test_ctrl_c_ends_a_search_with_rows_left_undone(name, threads, monkeypatch):
    """The search itself must give up, and not Python once the search has returned."""
    inner = {"partitions": "count_partitions", "suggest": "suggest"}.get(name, "evaluate")
    rules = Rules("all", groups="any", hand_size=13)
    hands = batch.deal(100 if name == "partitions" else 100_000, rules, seed=1)
    search, first, ends = getattr(batch._batch, inner), threading.Lock(), []

    def watched(*arguments):
        if first.acquire(blocking=False):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.001)
        try:
            return search(*arguments)
        except (KeyboardInterrupt, InterruptedError) as error:
            ends.append(traceback.extract_tb(error.__traceback__)[-1].filename)
            raise

    monkeypatch.setattr(batch._batch, inner, watched)
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            getattr(batch, name)(hands, rules, threads=threads)
    finally:
        signal.signal(signal.SIGVTALRM, before)
    for thread in threading.enumerate():
        if thread.name.startswith("total10.batch"):
            thread.join()
    assert any(end.endswith("_batch.pyx") for end in ends)
