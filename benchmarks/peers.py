"""total10 beside the evaluators that Python users pick for neighbouring games.

Their games differ from ours, so this compares what a call costs, not the same work. Each gets
ready input, in the form that is quickest for it. Needs benchmarks/requirements.txt.
"""

import argparse
import random
from fractions import Fraction
from functools import partial
from importlib.metadata import version
from itertools import combinations, combinations_with_replacement
from pathlib import Path

import eval7
import phevaluator
import pyspiel
from chart import draw_pairs
from envs import our_step, rlcard_step
from mahjong.shanten import Shanten
from phevaluator import _pheval
from timing import best_of, digits, duration, loop, print_table, random_hands

import total10
from total10 import arithmetic
from total10.envs import total10_v1
from total10.testing import reference

PACKAGES = "eval7", "phevaluator", "open_spiel", "mahjong", "rlcard"
LEN = "`len(hand)`"
EVAL7 = "`eval7.evaluate`"
PHEVALUATOR = "phevaluator's `evaluate_7cards`"
PHEVALUATOR_C = "phevaluator's private C entry"
DEADWOOD = "OpenSpiel's `min_deadwood`"
MELDS = "OpenSpiel's `best_meld_group`"
SHANTEN = "mahjong's shanten, ten tiles"
STEP, RLCARD = "a PettingZoo step", "RLCard's gin rummy `env.step`"
PARTITIONS, REFERENCE = "`partitions`, every one read", "`testing.reference`, caches cold"
WARM_REFERENCE = "`testing.reference`, caches warm"
PUZZLES, PLAIN = "`arithmetic.solve`, the 24 game", "a plain `Fraction` search"

# Ours and theirs.
PAIRS = [
    ("`is_win`", EVAL7),
    ("`penalty`", EVAL7),
    ("`is_win`", PHEVALUATOR),
    ("`penalty`", PHEVALUATOR),
    ("`is_win`", PHEVALUATOR_C),
    ("`penalty`", PHEVALUATOR_C),
    ("`penalty`", DEADWOOD),
    ("`solve`", MELDS),
    ("`distance`", SHANTEN),
    (STEP, RLCARD),
    (PARTITIONS, REFERENCE),
    (PARTITIONS, WARM_REFERENCE),
    (PUZZLES, PLAIN),
]


def evaluators(count):
    hands, sample = random_hands(count), random.Random(1).sample
    loops = {LEN: loop("len(hand)", hands)}
    for name in "is_win", "penalty", "solve", "distance":
        loops[f"`{name}`"] = loop("call(hand)", hands, call=getattr(total10, name))

    sevens = [tuple(sample(range(52), 7)) for _ in range(count)]
    deck = eval7.Deck().cards
    poker_hands = [[deck[card] for card in seven] for seven in sevens]
    loops[EVAL7] = loop("call(hand)", poker_hands, call=eval7.evaluate)
    loops[PHEVALUATOR] = loop("call(*hand)", sevens, call=phevaluator.evaluate_7cards)
    loops[PHEVALUATOR_C] = loop("call(*hand)", sevens, call=_pheval.evaluate_7cards)

    # These are far slower, so they get fewer hands.
    rummy = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    tens = [sample(range(52), 10) for _ in range(count // 5)]
    loops[DEADWOOD] = loop("call(hand)", tens, call=rummy.min_deadwood)
    loops[MELDS] = loop("call(hand)", tens, call=rummy.best_meld_group)
    tiles = [sample(list(range(34)) * 4, 10) for _ in range(count // 10)]
    counts = [[held.count(kind) for kind in range(34)] for held in tiles]
    loops[SHANTEN] = loop("call(hand)", counts, call=Shanten.calculate_shanten)
    return loops


def steps(count):
    return {STEP: partial(our_step, total10_v1.env(2), count), RLCARD: partial(rlcard_step, count)}


def partitions(count):
    hands = random_hands(count)
    read = """
        for partition in partitions(hand, "all"):
            partition.penalty, partition.leftover
            for group in partition.groups:
                group.suit, group.cards"""
    cold = "\n        reference.clear_caches()" + read
    theirs = {"partitions": reference.partitions, "reference": reference}
    return {
        PARTITIONS: loop(read, hands, partitions=total10.partitions),
        REFERENCE: loop(cold, hands, passes=1, **theirs),
        WARM_REFERENCE: loop(read, hands, passes=2, **theirs),
    }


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


def game_of_24(stride):
    """The plain search takes seconds, so the two take turns on one slice of the hands at a time."""
    hands = list(combinations_with_replacement(range(1, 14), 4))[::stride]
    mean = {PUZZLES: 0, PLAIN: 0}
    for start in range(0, len(hands), 50):
        some, ours, theirs = hands[start : start + 50], [], []
        fractions = [list(map(Fraction, hand)) for hand in some]
        line = "found.append(solve(hand, 24))"
        loops = {
            PUZZLES: loop(line, some, passes=1, solve=arithmetic.solve, found=ours),
            PLAIN: loop(line, fractions, passes=1, solve=plain_search, found=theirs),
        }
        for name, taken in best_of(loops, 2).items():
            mean[name] += taken * len(some) / len(hands)
        assert [expression is not None for expression in ours] == theirs
    return mean


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=40)
    parser.add_argument("--stride", type=int, default=1, help="take every Nth hand of the 24 game")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="draw the table, as SVG or PNG")
    options = parser.parse_args()
    best = best_of(evaluators(options.hands), options.repeats)
    slow = steps(options.hands // 5) | partitions(options.hands // 50)
    best |= best_of(slow, max(options.repeats // 10, 1))
    best |= game_of_24(options.stride)

    def pair(ours, theirs):
        return ours, duration(best[ours]), theirs, duration(best[theirs])

    rows = []
    for ours in "`is_win`", "`penalty`":
        ratio = best[ours] / best[LEN]
        rows.append([*pair(ours, LEN), f"{digits(ratio)}× the time"])
    for ours, theirs in PAIRS:
        ratio = best[theirs] / best[ours]
        rows.append([*pair(ours, theirs), f"{digits(ratio)}× faster"])
    print_table(["total10", "time", "beside", "time", "ratio"], rows)
    print("Measured with", ", ".join(f"{name} {version(name)}" for name in PACKAGES) + ".")
    if options.chart:
        # One row a peer, beside the slower of our calls.
        slower = {theirs: ours for ours, theirs in sorted(PAIRS, key=lambda row: best[row[0]])}
        pairs = [(ours, best[ours], theirs, best[theirs]) for theirs, ours in slower.items()]
        draw_pairs(sorted(pairs, key=lambda row: row[3]), options.chart)


if __name__ == "__main__":
    main()
