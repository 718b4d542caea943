"""The slowest inputs found for subsets, splits, steps and exercises, in processor time.

Each row runs in a process of its own, whose peak memory includes the interpreter's.
"""

import argparse
import itertools
import random
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context

from timing import duration, print_table

from total10 import Deck, Expression, Rules, RulesError, exercises
from total10.arithmetic import split, subsets

KINDS = "groups", "sum", "swap"


def unequal(numbers):
    """Items that are all told apart, which gives the most subsets."""
    return {"items": list(enumerate(numbers)), "value": lambda item: item[1]}


def added(count, tries):
    draw = random.Random(1)
    yield from (([1000] * count, 1000 * count - less) for less in (0, 1000, 30_000))
    yield from (([1] * count, target) for target in (1, count // 2, count))
    for _ in range(tries):
        largest = draw.choice([2, 13, 1000])
        numbers = [draw.randint(0, largest) for _ in range(count)]
        yield numbers, sum(draw.sample(numbers, draw.randint(1, count)))


def with_signs(tries):
    draw = random.Random(1)
    yield [0, 1, 2, 3, 4, 6], 0, "+-*/", None
    yield [0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4], 0, "+-*/", range(5)
    yield list(range(1, 14)), 10, "+-*/", None
    for _ in range(tries):
        ranks = draw.sample(range(1, 14), draw.choice([1, 2, 3, 13]))
        yield draw.choices(ranks, k=13), draw.choice([1, 10, 59, 83, 97]), "+-*/", None
        yield draw.choices(range(draw.choice([4, 1001])), k=13), draw.randint(0, 9), "+-", None


def house_rules(tries):
    yield from map(Rules, ("plus", "minus", "all"))
    yield Rules("all", groups="any", hand_size=13)
    for variant in "plus", "minus", "all":
        yield from (Rules(variant, jokers=2), Rules(variant, groups="any", hand_size=13, jokers=4))
    draw = random.Random(1)
    for _ in range(tries):
        with suppress(RulesError):
            yield Rules(
                draw.choice(["plus", "minus", "all"]),
                target=draw.choice([1, 10, 24, 59, 97]),
                hand_size=draw.choice([4, 7, 10, 13]),
                groups=draw.choice(["each_suit", "one_per_suit", "same_suit", "any"]),
                deck=Deck(draw.choice(["A-K:1", "1-9:2", "1-3:8", "A-K:8"])),
            )


def cases(name, tries):
    """Each as a description, a call and its arguments."""
    if name == "`subsets` under +, the first 1,000":
        for numbers, target in added(60, tries):
            call = lambda **given: list(itertools.islice(subsets(**given), 1000))  # noqa: E731
            yield (
                f"{target} from 60 up to {max(numbers)}",
                call,
                unequal(numbers) | {"target": target},
            )
    if name == "`split` under +":
        for numbers, target in added(20, tries):
            yield (
                f"{target} from 20 up to {max(numbers)}",
                split,
                unequal(numbers) | {"target": target},
            )
    if name.endswith("other signs"):
        call = split if "split" in name else lambda **given: list(subsets(**given))
        for numbers, target, signs, sizes in with_signs(tries):
            given = unequal(numbers) | {"target": target, "operations": signs, "sizes": sizes}
            yield f"{target} from {' '.join(map(str, sorted(numbers)))} by `{signs}`", call, given
    if name == "`Expression.steps`":
        yield "16 numbers", lambda: Expression("1" + "/997" * 15).steps, {}
    if name.startswith("`exercises"):
        for rules, level in itertools.product(house_rules(tries), (1, 2, 3)):
            given = {"level": level, "rules": rules, "seed": 1}
            told = f"level {level}, {rules.variant}, {rules.hand_size} cards to {rules.target}, "
            told += f"`{rules.groups}`" + f", {rules.jokers} jokers" * bool(rules.jokers)
            if "worksheet" in name:
                yield told, exercises.worksheet, given
            for kind in KINDS if "make" in name else ():
                yield f"{kind}, {told}", exercises.make, given | {"kind": kind, "count": 500}
    if name == "`Exercise.check`":
        for kind in KINDS:
            (exercise,) = exercises.make(kind, 3, "all", seed=1)
            for piece in "7+3,", "7d ", "((1+1)=2":
                yield f"4 KB of `{piece}`", exercise.check, {"answer": piece * (4000 // len(piece))}


def row(name, tries):
    times = []
    for told, call, given in cases(name, tries):
        start = time.process_time()
        with suppress(ValueError):  # A refusal has to be quick too.
            call(**given)
        times.append((time.process_time() - start, told))
    worst, told = max(times)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return name, len(times), duration(worst), f"{peak:.0f} MB", told


ROWS = [
    "`subsets` under +, the first 1,000",
    "`split` under +",
    "`subsets`, all of them, other signs",
    "`split`, other signs",
    "`Expression.steps`",
    "`exercises.make`, 500 or a refusal",
    "`exercises.worksheet`",
    "`Exercise.check`",
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=40, help="random inputs for each row")
    tries, rows = parser.parse_args().tries, []
    for name in ROWS:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            rows.append(process.submit(row, name, tries).result())
    print_table(["call", "inputs", "slowest", "peak memory", "the slowest input"], rows)


if __name__ == "__main__":
    main()
