"""The slowest inputs of the expression search: every holding for `explain`, and hard puzzles."""

import argparse
import random
from fractions import Fraction
from functools import partial
from itertools import combinations_with_replacement, product
from timeit import timeit

from timing import RULES, duration, print_table, slowest

from total10 import Card, Hand, Suit, arithmetic, explain


def explaining(stride):
    holdings = [
        Hand([Card(rank, Suit.HEARTS) for rank in ranks])
        for size in range(1, 11)
        for ranks in combinations_with_replacement(range(1, 10), size)
        if max(map(ranks.count, ranks)) <= 3
    ][::stride]
    for name, rules in RULES.items():
        taken, cards = slowest(partial(explain, rules=rules), holdings)
        among = f"{len(holdings):,} holdings, {name}"
        yield "`explain`", among, cards, duration(taken)


def leaving_out(search, puzzle):
    return search(*puzzle, use_all=False)


def puzzles(stride):
    draw = random.Random(1)
    # Most solutions come with a target of 0, and with a 0 or a 1 among different numbers.
    samples = [(list(range(6)), 0), (list(range(6)), -1), ([0, 1, 2, 3, 4, 6], 0)]
    for _ in range(60 // stride):
        highest = draw.choice([10, 100, 1000])
        samples.append((draw.sample(range(highest + 1), 6), draw.randint(-highest, highest)))
    among = f"{len(samples)} puzzles of six numbers, `use_all=False`"
    for search in arithmetic.solve, arithmetic.solutions:
        taken, (numbers, target) = slowest(partial(leaving_out, search), samples)
        puzzle = f"{target} from {' '.join(map(str, numbers))}"
        yield f"`arithmetic.{search.__name__}`", among, puzzle, duration(taken)


def long_puzzles(stride):
    # A negative target doubles the values to search, and one out of reach ends no search early.
    sets = [[2, 3, 5, 7, 11, 13, 17, 19], list(range(8)), list(range(993, 1001))]
    targets = [Fraction(-1, 10**17 + 3), Fraction(-7, 99991), 10**12 + 39]
    samples = list(product(sets, targets))[::stride]
    among = f"{len(samples)} puzzles of eight numbers, `use_all=False`"
    for search in arithmetic.solve, arithmetic.nearest:
        times = [(timeit(partial(leaving_out, search, each), number=1), each) for each in samples]
        taken, (numbers, target) = max(times)
        puzzle = f"{target} from {' '.join(map(str, numbers))}"
        yield f"`arithmetic.{search.__name__}`", among, puzzle, duration(taken)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stride", type=int, default=1, metavar="N", help="take every Nth input")
    stride = parser.parse_args().stride
    header = ["call", "among", "slowest input", "time"]
    print_table(header, [*explaining(stride), *puzzles(stride), *long_puzzles(stride)])


if __name__ == "__main__":
    main()
