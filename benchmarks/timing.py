"""What the benchmarks share: inputs, interleaved timing and Markdown tables.

A benchmark prints Markdown, which refresh.py copies to the page of its results.
"""

import random
import sys
import time
import timeit
from functools import partial

from total10 import Hand, Rules

RULES = {
    "plus": Rules("plus"),
    "minus": Rules("minus"),
    "all": Rules("all"),
    "all, whole numbers": Rules("all", whole_numbers=True),
}

# A long loop is interrupted more often than a short one, so loops count the thread's own time.
# Windows counts that too coarsely.
LOOP_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time


def deals(count, size=10, decks=2):
    """Lists of card codes from shuffled decks, the same in every run."""
    sample, pack = random.Random(1).sample, list(range(36)) * decks
    return [sample(pack, size) for _ in range(count)]


def random_hands(count):
    return [Hand.from_codes(codes) for codes in deals(count)]


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def best_of(measures, repeats):
    """The least result of each measure, by name.

    They take turns, so that a busy moment of the machine falls on all alike.
    """
    best = dict.fromkeys(measures, float("inf"))
    for _ in range(repeats):
        for name, measure in measures.items():
            best[name] = min(best[name], measure())
    return best


def best_seconds(calls, repeats):
    """The best time of each call, by name, taking them in turns."""
    return best_of({name: partial(seconds, call) for name, call in calls.items()}, repeats)


def loop(statement, inputs, each="hand", passes=3, **names):
    """A measure of `for <each> in inputs: <statement>`, in seconds for one input.

    Each loop is compiled apart, so that the interpreter specialises it for its own call, and
    `names` are its local variables. The cost of the loop itself is not taken off. The best of
    several `passes` counts, or the loop that follows a slow one would pay for a cold cache.
    """
    names["inputs"] = inputs
    setup = "; ".join(f"{name} = names[{name!r}]" for name in names)
    timer = timeit.Timer(f"for {each} in inputs: {statement}", setup, LOOP_CLOCK, {"names": names})
    return lambda: min(timer.repeat(passes, 1)) / len(inputs)


def slowest(call, inputs):
    """The time of the slowest `call(input)`, and that input.

    The suspects run again, so that a hiccup of the machine does not count.
    """
    suspects = sorted(inputs, key=lambda given: seconds(partial(call, given)))[-20:]
    times = best_seconds({at: partial(call, given) for at, given in enumerate(suspects)}, 3)
    worst = max(times, key=times.get)
    return times[worst], suspects[worst]


def duration(taken):
    """Seconds as three digits and a unit: "14.2 ns"."""
    for unit in "s", "ms", "µs":
        if taken >= 1:
            return f"{digits(taken)} {unit}"
        taken *= 1000
    return f"{digits(taken)} ns"


def digits(number):
    return f"{number:,.{0 if number >= 100 else 1 if number >= 10 else 2}f}"


def print_table(header, rows):
    print(f"| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |")
    print()
