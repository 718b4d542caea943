"""total10.batch beside numpy.copyto of the same array, and how it scales.

Set TOTAL10_KERNEL to measure another kernel.
"""

import argparse
import time
from functools import partial

import numpy as np

from total10 import Rules, batch

RULES = {
    "plus": Rules("plus"),
    "minus": Rules("minus"),
    "all": Rules("all"),
    "all, whole numbers": Rules("all", whole_numbers=True),
}
TARGETS = {batch.is_win: 5, batch.penalty: 5, batch.distance: 10}


def best_seconds(calls, repeats):
    """The best time of each call, taking them in turns."""
    best = dict.fromkeys(calls, float("inf"))
    for _ in range(repeats):
        for name, call in calls.items():
            start = time.perf_counter()
            call()
            best[name] = min(best[name], time.perf_counter() - start)
    return best


def beside_a_copy(hands, repeats):
    calls = {"copy": partial(np.copyto, hands.copy(), hands)}
    calls |= {
        (call, name): partial(call, hands, rules, threads=1)
        for call in TARGETS
        for name, rules in RULES.items()
    }
    seconds = best_seconds(calls, repeats)
    copy = seconds.pop("copy")
    print(f"One thread; numpy.copyto takes {copy / len(hands) * 1e9:.2f} ns a hand.\n")
    print("| call | rules | ns a hand | times the copy | target |\n|---|---|---|---|---|")
    for (call, name), taken in seconds.items():
        target = 3 if (call, name) == (batch.is_win, "plus") else TARGETS[call]
        print(
            f"| {call.__name__} | {name} | {taken / len(hands) * 1e9:.2f} "
            f"| {taken / copy:.1f} | at most {target} |"
        )


def on_two_threads(hands, repeats):
    print("\n| call | rules | gain from a second thread | target |\n|---|---|---|---|")
    for call, name in [(batch.is_win, "plus"), *((call, "all") for call in TARGETS)]:
        calls = {threads: partial(call, hands, name, threads=threads) for threads in (1, 2)}
        seconds = best_seconds(calls, repeats)
        print(f"| {call.__name__} | {name} | {seconds[1] / seconds[2]:.2f} | at least 1.7 |")


def by_size(largest, repeats):
    hands = batch.deal(largest, seed=2)
    print("\nOne thread, under all; ns a hand.\n")
    print("| hands | is_win | penalty | distance |\n|---|---|---|---|")
    for size in (10**power for power in range(len(str(largest)))):
        calls = {call: partial(call, hands[:size], "all", threads=1) for call in TARGETS}
        cells = (f"{taken / size * 1e9:.2f}" for taken in best_seconds(calls, repeats).values())
        print(f"| {size:,} | {' | '.join(cells)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10**7)
    parser.add_argument("--largest", type=int, default=10**8, help="for the table by size")
    parser.add_argument("--repeats", type=int, default=9)
    options = parser.parse_args()
    hands = batch.deal(options.hands, seed=1)
    print(f"{len(hands):,} random hands on the {batch.kernel()} kernel, every row checked.")
    beside_a_copy(hands, options.repeats)
    on_two_threads(hands, options.repeats)
    by_size(options.largest, options.repeats)


if __name__ == "__main__":
    main()
