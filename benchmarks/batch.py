"""total10.batch beside numpy.copyto of the same array, and how it scales.

Set TOTAL10_KERNEL to measure another kernel.
"""

import argparse
import time
from functools import partial

import numpy as np
from timing import RULES, at_least, at_most, best_of, best_seconds, digits, print_table

from total10 import batch

TARGETS = {batch.is_win: 5, batch.penalty: 5, batch.distance: 10}


def thread_seconds(call):
    """Leaves out the time that other programs had the core, which would favour the short copy."""
    start = time.thread_time()
    call()
    return time.thread_time() - start


def beside_a_copy(hands, repeats):
    calls = {"copy": partial(np.copyto, hands.copy(), hands)}
    calls |= {
        (call, name): partial(call, hands, rules, threads=1)
        for call in TARGETS
        for name, rules in RULES.items()
    }
    seconds = best_of({key: partial(thread_seconds, call) for key, call in calls.items()}, repeats)
    copy, rows = seconds.pop("copy"), []
    for (call, name), taken in seconds.items():
        target = 3 if (call, name) == (batch.is_win, "plus") else TARGETS[call]
        each, ratio = digits(taken / len(hands) * 1e9), taken / copy
        rows.append([f"`{call.__name__}`", name, each, f"{ratio:.1f}×", at_most(ratio, target)])
    print(f"On one thread, where `numpy.copyto` takes {copy / len(hands) * 1e9:.2f} ns a hand:\n")
    print_table(["call", "rules", "ns a hand", "beside the copy", "target"], rows)


def on_two_threads(hands, repeats):
    rows = []
    for call, name in [(batch.is_win, "plus"), *((call, "all") for call in TARGETS)]:
        calls = {threads: partial(call, hands, name, threads=threads) for threads in (1, 2)}
        seconds = best_seconds(calls, repeats)
        gain = seconds[1] / seconds[2]
        rows.append([f"`{call.__name__}`", name, f"{gain:.2f}×", at_least(gain, 1.7)])
    print_table(["call", "rules", "gain from a second thread", "target"], rows)


def by_size(largest, repeats):
    hands, rows = batch.deal(largest, seed=2), []
    for size in (10**power for power in range(len(str(largest)))):
        calls = {call: partial(call, hands[:size], "all", threads=1) for call in TARGETS}
        seconds = best_seconds(calls, repeats if size < 10**8 else min(repeats, 3))
        rows.append([f"{size:,}", *(digits(taken / size * 1e9) for taken in seconds.values())])
    print("Nanoseconds a hand by the size of the batch, on one thread under `all`:\n")
    print_table(["hands", *(f"`{call.__name__}`" for call in TARGETS)], rows)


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
