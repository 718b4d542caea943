"""House rules: the quick calls on the boxed game, and the slowest rules and hands for each call."""

import argparse
import os
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

from timing import best_of, digits, duration, loop, print_table

import total10
from total10 import Card, Deck, Hand, Rules, Suit, Total10Error, game
from total10.testing import reference

LEN = "len(hand)"
QUICK = ["is_win(hand, rules)", "penalty(hand, rules)", "distance(hand, rules)"]
LISTING = "list(partitions(hand, rules))"
READING = """
        for partition in partitions(hand, rules):
            partition.penalty, partition.leftover
            for group in partition.groups:
                group.suit, group.cards"""
FUNCTIONS = {name: getattr(total10, name) for name in total10.__all__}

TABLE = "rules, face_up=face_up, gone=gone"
SEARCHES = {
    "Rules": "rules",
    "penalty": "penalty(hand, rules)",
    "solve, with its sums": "solve(hand, rules).to_dict()",
    "partitions, the last one": "partitions(hand, rules)[-1]",
    "outs": "outs(hand, rules, gone=gone)",
    "suggest, with a reason": f"[swap.reason for swap in suggest(hand, {TABLE}).options[:1]]",
    "win_chance(turns=3)": f"win_chance(hand, {TABLE}, turns=3)",
    "suggest(turns=3)": f"suggest(hand, {TABLE}, turns=3)",
    "a round of two coaches": "game.simulate(['coach'] * 2, rules, deals=1, seed=1, max_turns=2)",
}


def quick_calls(count, repeats):
    rules, sample = Rules.boxed(), random.Random(1).sample
    hands = [Hand(sample(list(rules.deck), 10), max_copies=5) for _ in range(count)]
    names, few = FUNCTIONS | {"rules": rules}, hands[: count // 20 + 1]
    theirs = {"partitions": reference.partitions, "reference": reference, "rules": rules}
    loops = {line: loop(line, hands, **names) for line in (LEN, *QUICK)}
    for line in LISTING, READING:
        loops[line] = loop(line, few, **names)
    loops["warm"] = loop(READING, few, passes=2, **theirs)
    loops["cold"] = loop("\n        reference.clear_caches()" + READING, few, passes=1, **theirs)
    best = best_of(loops, repeats)

    print(f"{count:,} random hands of the boxed game, best of {repeats}.\n")
    rows = [
        (
            f"`{line}`",
            best[line],
            f"`{LEN}`",
            best[LEN],
            f"{digits(best[line] / best[LEN])}× the time",
        )
        for line in QUICK
    ]
    for name, line in (f"`{LISTING}`", LISTING), ("`partitions`, every one read", READING):
        for caches in "cold", "warm":
            ratio = f"{digits(best[caches] / best[line])}× faster"
            rows.append((name, best[line], f"the reference, caches {caches}", best[caches], ratio))
    print_table(
        ["call", "time", "beside", "time", "ratio"],
        [
            (call, duration(ours), peer, duration(its), ratio)
            for call, ours, peer, its, ratio in rows
        ],
    )


@dataclass(frozen=True)
class Case:
    """The pack holds the hand, the face-up cards, and at its end those gone."""

    variant: str
    whole_numbers: bool
    target: int
    hand_size: int
    groups: str
    pack: tuple
    face_up: int
    gone: int

    @classmethod
    def drawn(cls, draw):
        """Cards that are few or alike make the fewest targets, so they are searched the longest."""
        variant = draw.choice(["all", "all", "all", "minus", "plus"])
        ranks = draw.sample(range(1, 14), draw.choice([2, 3, 5, 9, 13, 13, 13]))
        copies = draw.choice([1, 2, 8, 8])
        pack = [Card(rank, suit) for rank in ranks for suit in Suit] * copies
        draw.shuffle(pack)
        pack.sort(
            key=draw.choice(
                [lambda card: card.rank, lambda card: card.suit, lambda card: 0, lambda card: 0]
            )
        )
        return cls(
            variant,
            variant == "all" and draw.random() < 0.5,
            draw.choice([draw.randint(1, 100), 83, 89, 97]),
            draw.choice([13, 13, 13, draw.randint(4, 12)]),
            draw.choice(["any", "same_suit", "each_suit"]),
            tuple(pack),
            draw.randint(0, 11),
            draw.choice([0, 0, 12]),
        )

    def neighbour(self, draw):
        if draw.random() < 0.3:
            name = draw.choice(["target", "hand_size", "groups", "face_up", "gone"])
            return replace(self, **{name: getattr(self.drawn(draw), name)})
        pack = list(self.pack)
        i = draw.randrange(min(len(pack), self.hand_size + self.face_up))
        j = draw.randrange(len(pack))
        pack[i], pack[j] = pack[j], pack[i]
        return replace(self, pack=tuple(pack))

    def names(self):
        copies = Counter(self.pack)
        house = {"target": self.target, "hand_size": self.hand_size, "groups": self.groups}
        house["jokers"] = copies.pop(Card("joker"), 0)
        deck = Deck(copies)
        rest = self.pack[self.hand_size :]
        return FUNCTIONS | {
            "game": game,
            "rules": Rules(self.variant, None, self.whole_numbers, deck=deck, **house),
            "hand": self.pack[: self.hand_size],
            "one_more": self.pack[: self.hand_size + 1],
            "face_up": rest[: self.face_up],
            "gone": rest[12:][: self.gone],
        }

    def cost(self, statement):
        """Seconds and the most bytes of a process that knows nothing yet, making the rules too."""
        child = os.fork()
        if not child:
            with suppress(Total10Error):
                eval(statement, self.names())
            os._exit(0)
        _, status, usage = os.wait4(child, 0)
        if status:
            raise RuntimeError(f"{statement} failed for {self}")
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024

    def __str__(self):
        hand = Hand(self.pack[: self.hand_size], max_copies=8)
        sums = self.variant + ", whole numbers" * self.whole_numbers
        return f"{hand}; {sums}, {self.target}, {self.groups}, {len(self.pack)} cards"


def slowest_cases(starts, steps, seed, kind=Case, searches=SEARCHES):
    draw = random.Random(seed)
    cases = [kind.drawn(draw) for _ in range(starts)]
    for name, statement in searches.items():
        costs = {case: case.cost(statement) for case in cases}
        for _ in range(steps):
            case = draw.choice(sorted(costs, key=costs.get)[-3:]).neighbour(draw)
            costs[case] = case.cost(statement)
        worst = max(costs, key=costs.get)
        taken = min(worst.cost(statement)[0] for _ in range(3))
        memory = max(size for _, size in costs.values())
        yield name, worst, duration(taken), f"{memory / 1e6:.0f} MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--repeats", type=int, default=10)
    parser.add_argument("--starts", type=int, default=150, help="random rules to climb from")
    parser.add_argument("--steps", type=int, default=40, help="steps of the climb for each call")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    # First, while this process has remembered nothing that its children could use.
    slowest = list(slowest_cases(options.starts, options.steps, options.seed))
    quick_calls(options.hands, options.repeats)
    print_table(["call", "slowest hand and rules", "time", "most memory"], slowest)


if __name__ == "__main__":
    main()
