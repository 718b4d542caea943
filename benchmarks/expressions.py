"""The expression search: the slowest `explain`, the slowest puzzles, and the 24 game."""

import argparse
import random
import time
from fractions import Fraction
from functools import partial
from itertools import combinations, combinations_with_replacement

from total10 import Card, Hand, Rules, Suit, arithmetic, explain

RULES = {
    "plus": Rules("plus"),
    "minus": Rules("minus"),
    "all": Rules("all"),
    "all, whole numbers": Rules("all", whole_numbers=True),
}


def seconds(call, repeats=1):
    best = float("inf")
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        best = min(best, time.perf_counter() - start)
    return best


def slowest(calls):
    """The slowest call and its time. The suspects run again, so that a hiccup does not count."""
    suspects = sorted(calls, key=seconds)[-20:]
    return max(((seconds(call, 3), call) for call in suspects), key=lambda pair: pair[0])


def plain_search(numbers, target):
    """Joins two numbers in every way and goes on with the rest, up to the first solution."""
    if len(numbers) == 1:
        return numbers[0] == target
    for i, j in combinations(range(len(numbers)), 2):
        a, b = numbers[i], numbers[j]
        rest = [number for at, number in enumerate(numbers) if at not in (i, j)]
        results = [a + b, a - b, b - a, a * b]
        results += [top / bottom for top, bottom in ((a, b), (b, a)) if bottom]
        if any(plain_search([*rest, result], target) for result in results):
            return True
    return False


def explaining(stride):
    holdings = [
        Hand([Card(rank, Suit.HEARTS) for rank in ranks])
        for size in range(1, 11)
        for ranks in combinations_with_replacement(range(1, 10), size)
        if max(map(ranks.count, ranks)) <= 3
    ][::stride]
    print(f"slowest explain of {len(holdings):,} holdings (target: under 1,000 us)")
    for name, rules in RULES.items():
        taken, call = slowest([partial(explain, cards, rules) for cards in holdings])
        print(f"  {name:<20}{taken * 1e6:6.0f} us  {call.args[0].ascii}")


def puzzles(stride):
    draw = random.Random(1)
    # Most solutions come with a target of 0, and with a 0 or a 1 among different numbers.
    samples = [(list(range(6)), 0), (list(range(6)), -1), ([0, 1, 2, 3, 4, 6], 0)]
    for _ in range(60 // stride):
        highest = draw.choice([10, 100, 1000])
        samples.append((draw.sample(range(highest + 1), 6), draw.randint(-highest, highest)))
    print(f"slowest of {len(samples)} puzzles of six numbers, which may be left out")
    for search in arithmetic.solve, arithmetic.solutions:
        taken, call = slowest([partial(search, *sample, use_all=False) for sample in samples])
        print(f"  {search.__name__:<20}{taken * 1e3:6.0f} ms  {call.args[0]} to {call.args[1]}")


def game_of_24(stride):
    hands = list(combinations_with_replacement(range(1, 14), 4))[::stride]
    ours = plain = solved = 0
    for start in range(0, len(hands), 50):
        some = hands[start : start + 50]
        fractions = [list(map(Fraction, hand)) for hand in some]
        began = time.thread_time()
        found = [arithmetic.solve(hand, 24) for hand in some]
        between = time.thread_time()
        expected = [plain_search(hand, 24) for hand in fractions]
        ours, plain = ours + between - began, plain + time.thread_time() - between
        assert [expression is not None for expression in found] == expected
        solved += sum(expected)
    print(f"the 24 game: {solved:,} of {len(hands):,} hands solved")
    print(f"  {'arithmetic.solve':<20}{ours / len(hands) * 1e6:6.1f} us a hand")
    print(f"  {'plain Fractions':<20}{plain / len(hands) * 1e6:6.0f} us a hand")
    print(f"  {plain / ours:.0f} times faster (target: 200)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stride", type=int, default=1, metavar="N", help="take every Nth input")
    stride = parser.parse_args().stride
    for benchmark in explaining, puzzles, game_of_24:
        benchmark(stride)


if __name__ == "__main__":
    main()
