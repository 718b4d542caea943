"""total10.batch beside numpy.copyto of the same array, and how it scales.

Set TOTAL10_KERNEL to measure another kernel.
"""

import argparse
import time
from functools import partial

import numpy as np
from timing import RULES, best_of, best_seconds, digits, duration, loop, print_table

from total10 import Hand, batch, partitions, suggest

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


def beside_one_hand_calls(hands, repeats):
    rows = []
    for call, statement, many, few in (
        (batch.partitions, "list(partitions(hand, rules))", 10**6, 5000),
        (batch.suggest, "suggest(hand, rules).best", 2000, 500),
    ):
        ready = [Hand.from_codes(codes) for codes in hands[:few].tolist()]
        for name, rules in list(RULES.items())[:3]:
            work = partial(call, hands[:many], rules, threads=1)
            one = loop(statement, ready, rules=rules, partitions=partitions, suggest=suggest)
            times = best_of({"all": partial(thread_seconds, work), "one": one}, repeats // 3 + 1)
            each, alone = times["all"] / len(hands[:many]), times["one"]
            cells = duration(each), f"`{statement}`", duration(alone), f"{alone / each:.1f}×"
            rows.append([f"`{call.__name__}`", name, *cells])
    print("On one thread, beside a loop over ready hands that keeps no result:\n")
    print_table(["call", "rules", "a hand", "beside", "a hand", "speed"], rows)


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
    beside_one_hand_calls(hands, options.repeats)
    by_size(options.largest, options.repeats)


if __name__ == "__main__":
    main()
