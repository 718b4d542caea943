"""Jokers and `any_size`: the quick calls with two jokers, and the slowest inputs for each call."""

import argparse
import random
import time
from dataclasses import replace
from statistics import median

from house import FUNCTIONS, LEN, SEARCHES, Case, slowest_cases
from timing import best_of, digits, duration, loop, print_table

from total10 import Card, Deck, Hand, Rules, suggest

JOKER = Card("joker")
GROUPINGS = "each_suit", "one_per_suit", "same_suit", "any"
ANY_SIZE = {
    "solve, a card too many": "solve(one_more, rules, any_size=True).to_dict()",
    "partitions, a card too many": "partitions(one_more, rules, any_size=True)[-1]",
    "penalty, a card too many": "penalty(one_more, rules, any_size=True)",
    "outs, a card too many": "outs(one_more, rules, gone=gone, any_size=True)",
    "outs, no card": "outs((), rules, gone=gone, any_size=True)",
}


class WithJokers(Case):
    """Up to four jokers are in the pack, most of them in the hand."""

    @classmethod
    def drawn(cls, draw):
        case = super().drawn(draw)
        pack = list(case.pack)
        for _ in range(draw.choice([0, 1, 2, 4, 4])):
            pack.insert(draw.choice([0, 0, case.hand_size + 1, len(pack) // 2]), JOKER)
        return replace(case, pack=tuple(pack))

    def __str__(self):
        return f"{super().__str__()} with {self.pack.count(JOKER)} jokers"


def advice_times(rules, tables):
    """Each position is met once, so the caches hold only what the earlier ones left."""
    for hand, face_up in tables:
        start = time.thread_time()
        advice = suggest(hand, rules, face_up=face_up)
        str(advice.best)
        yield time.thread_time() - start


def quick_calls(count, repeats):
    draw, pack = random.Random(1), list(Deck.standard(2))
    dealt = [Hand(draw.sample([*pack, JOKER, JOKER], 10)) for _ in range(count)]
    both = [Hand([*draw.sample(pack, 8), JOKER, JOKER]) for _ in range(count)]
    tables = []
    for at in range(count // 10):
        cards, held = draw.sample(pack, 21), at % 3
        tables.append((cards[held:10] + [JOKER] * held, cards[10 : 10 + draw.randint(0, 11)]))
    for groups in GROUPINGS:
        for variant in "plus", "minus", "all":
            rules = Rules(variant, 2, groups=groups, jokers=2)
            advice = sorted(advice_times(rules, tables))
            names, call = FUNCTIONS | {"rules": rules}, "is_win(hand, rules)"
            loops = {"len": loop(LEN, dealt), "dealt": loop(call, dealt, **names)}
            best = best_of(loops | {"both": loop(call, both, **names)}, repeats)
            ratios = (f"{digits(best[name] / best['len'])}×" for name in ("dealt", "both"))
            yield f"`{groups}`", variant, *ratios, duration(median(advice)), duration(advice[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--repeats", type=int, default=10)
    parser.add_argument("--starts", type=int, default=100, help="random rules to climb from")
    parser.add_argument("--steps", type=int, default=30, help="steps of the climb for each call")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    # First, while this process has remembered nothing that its children could use.
    climb = options.starts, options.steps, options.seed
    slowest = list(slowest_cases(*climb, WithJokers, SEARCHES | ANY_SIZE))
    print_table(
        ["groups", "variant", "`is_win`, as dealt", "with both", "advice, median", "slowest"],
        quick_calls(options.hands, options.repeats),
    )
    print_table(["call", "slowest hand and rules", "time", "most memory"], slowest)


if __name__ == "__main__":
    main()
