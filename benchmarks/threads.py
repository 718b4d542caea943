"""One-hand calls on two threads. They gain only where Python has no GIL, or the call lets it go."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from timing import best_seconds, print_table, random_hands

import total10

# With the passes over 2,000 hands.
CALLS = dict.fromkeys(["is_win", "penalty", "solve", "distance"], 2000)
CALLS |= {"partitions": 200, "suggest": 1}


def work(call, passes):
    """Each thread makes its own hands: counting the references to a shared one would be slow."""
    hands = random_hands(2000)
    for _ in range(passes):
        for hand in hands:
            call(hand)


def twice(threads, job):
    with ThreadPoolExecutor(threads) as pool:
        for done in [pool.submit(job) for _ in range(2)]:
            done.result()


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    rows = []
    for name, passes in CALLS.items():
        job = partial(work, getattr(total10, name), passes)
        one, two = best_seconds({n: partial(twice, n, job) for n in (1, 2)}, 3).values()
        rows.append([f"`{name}`", f"{one / two:.2f}×"])
    has_gil = getattr(sys, "_is_gil_enabled", lambda: True)()
    print(f"Python {sys.version.split()[0]}, {'with' if has_gil else 'without'} the GIL:\n")
    print_table(["call", "gain from a second thread"], rows)


if __name__ == "__main__":
    main()
