"""total10.batch beside numpy.copyto of the same array, and how it scales.

Set TOTAL10_KERNEL to measure another kernel.
"""

import argparse
import time
from functools import partial

import numpy as np
from timing import RULES, best_of, best_seconds, digits, print_table

from total10 import batch

CALLS = batch.is_win, batch.penalty, batch.distance


def thread_seconds(call):
    """Leaves out the time that other programs had the core, which would favour the short copy."""
    start = time.thread_time()
    call()
    return time.thread_time() - start


def beside_a_copy(hands, repeats):
    calls = {"copy": partial(np.copyto, hands.copy(), hands)}
    calls |= {
        (call, name): partial(call, hands, rules, threads=1)
        for call in CALLS
        for name, rules in RULES.items()
    }
    seconds = best_of({key: partial(thread_seconds, call) for key, call in calls.items()}, repeats)
    copy, rows = seconds.pop("copy"), []
    for (call, name), taken in seconds.items():
        each, ratio = digits(taken / len(hands) * 1e9), taken / copy
        rows.append([f"`{call.__name__}`", name, each, f"{ratio:.1f}×"])
    print(f"On one thread, where `numpy.copyto` takes {copy / len(hands) * 1e9:.2f} ns a hand:\n")
    print_table(["call", "rules", "ns a hand", "beside the copy"], rows)


def on_two_threads(hands, repeats):
    rows = []
    for call, name in [(batch.is_win, "plus"), *((call, "all") for call in CALLS)]:
        calls = {threads: partial(call, hands, name, threads=threads) for threads in (1, 2)}
        seconds = best_seconds(calls, repeats)
        gain = seconds[1] / seconds[2]
        rows.append([f"`{call.__name__}`", name, f"{gain:.2f}×"])
    print_table(["call", "rules", "gain from a second thread"], rows)


def by_size(largest, repeats):
    hands, rows = batch.deal(largest, seed=2), []
    for size in (10**power for power in range(len(str(largest)))):
        calls = {call: partial(call, hands[:size], "all", threads=1) for call in CALLS}
        seconds = best_seconds(calls, repeats if size < 10**8 else min(repeats, 3))
        rows.append([f"{size:,}", *(digits(taken / size * 1e9) for taken in seconds.values())])
    print("Nanoseconds a hand by the size of the batch, on one thread under `all`:\n")
    print_table(["hands", *(f"`{call.__name__}`" for call in CALLS)], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10**7)
    parser.add_argument("--largest", type=int, default=10**8, help="for the table by size")
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()
    hands = batch.deal(options.hands, seed=1)
    print(f"{len(hands):,} random hands on the {batch.kernel()} kernel, every row checked.\n")
    beside_a_copy(hands, options.repeats)
    on_two_threads(hands, options.repeats)
    by_size(options.largest, options.repeats)


if __name__ == "__main__":
    main()
