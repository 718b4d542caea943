"""The median and the slowest input of each call on a hand, found by climbing from random deals.

is_win, penalty, solve and distance without `gone` are left out: they do the same for every hand.
"""

import argparse
import random
import re
from dataclasses import dataclass, replace
from functools import partial
from statistics import median

from timing import RULES, best_of, duration, loop, print_table, seconds, slowest

import total10
from total10 import Card, Hand, Rules

TABLE = "rules, face_up=face_up, gone=gone"
WIN_CHANCE = f"win_chance(hand, {TABLE}, turns=3)"
CALLS = {
    "partitions": "partitions(hand, rules)",
    "distance(gone=…)": "distance(hand, rules, gone=gone)",
    "outs": "outs(hand, rules, gone=gone)",
    "best_discard": f"best_discard(cards, {TABLE})",
    "suggest_snatch": f"suggest_snatch(hand, card, {TABLE})",
    "suggest": f"suggest(hand, {TABLE}).best",
    "suggest(turns=3)": f"suggest(hand, {TABLE}, turns=3).best",
}
FUNCTIONS = {name: getattr(total10, name) for name in total10.__all__}


@dataclass(frozen=True)
class Position:
    """The pack holds the hand, one card more, the face-up cards, and at its end those gone."""

    rules: Rules
    pack: tuple
    face_up: int
    gone: int

    @classmethod
    def dealt(cls, draw, rules):
        """A deal within three swaps of a win, since `win_chance` answers others at once."""
        rules = rules.replace(decks=draw.randint(1, 3))
        pack = list(range(36)) * rules.decks
        while True:
            draw.shuffle(pack)
            if 1 <= total10.distance(Hand.from_codes(pack[:10]), rules) <= 3:
                return cls(rules, tuple(pack), draw.randint(0, 11), draw.choice([0, 0, 4, 12]))

    def in_one_suit(self):
        """With as many clubs in the hand as the decks hold, which no fair deal comes near."""
        return replace(self, pack=tuple(sorted(self.pack, key=lambda code: code % 4 != 0)))

    def neighbour(self, draw):
        if draw.random() < 0.2:
            return replace(self, face_up=draw.randint(0, 11), gone=draw.randint(0, 14))
        pack = list(self.pack)
        i, j = draw.randrange(-self.gone, 11 + self.face_up), draw.randrange(len(pack))
        pack[i], pack[j] = pack[j], pack[i]
        return replace(self, pack=tuple(pack))

    def arguments(self):
        return {
            "hand": Hand.from_codes(self.pack[:10]),
            "cards": Hand.from_codes(self.pack[:11]),
            "card": Card.from_code(self.pack[10]),
            "face_up": Hand.from_codes(self.pack[11 : 11 + self.face_up]),
            "gone": Hand.from_codes(self.pack[len(self.pack) - self.gone :]),
            "rules": self.rules,
        }

    def described(self, statement):
        """The arguments that `statement` uses, as words."""
        arguments = self.arguments()
        rules, words = arguments.pop("rules"), re.findall(r"\w+", statement)
        variant = next(name for name in RULES if RULES[name] == rules.replace(decks=None))
        used = [f"`{name}` {value}" for name, value in arguments.items() if value and name in words]
        return "; ".join([f"{variant}, decks={rules.decks}", *used])


def cost(statement, position):
    """Seconds a call. A quick one is repeated, to be long enough for the clock."""
    names = FUNCTIONS | position.arguments()
    once = loop(statement, [None], "_", passes=1, **names)()
    if once > 1e-3:
        return once
    return loop(statement, range(1 + int(50e-6 / once)), "_", passes=2, **names)()


def search(statement, variants, deals, steps):
    """The median time over random deals, and the slowest position near the slowest of them."""
    draw, measure = random.Random(1), partial(cost, statement)
    starts = [Position.dealt(draw, draw.choice(variants)) for _ in range(deals)]
    times = {position: measure(position) for position in starts}
    usual, peaks = median(times.values()), []
    times |= {odd: measure(odd) for odd in map(Position.in_one_suit, starts[:20])}
    for peak in sorted(times, key=times.get)[-3:]:
        for done in range(steps):
            if done % 10 == 0:  # The machine's speed drifts.
                height = measure(peak)
            step = peak.neighbour(draw)
            # A gain must show twice, or one hiccup of the machine would end the climb.
            if measure(step) > height and (again := measure(step)) > height:
                peak, height = step, again
        peaks.append(peak)
    heights = best_of({peak: partial(measure, peak) for peak in peaks}, 3)
    worst = max(heights, key=heights.get)
    return usual, heights[worst], worst.described(statement)


def win_chances(deals, steps):
    for name, rules in RULES.items():
        usual, worst, position = search(WIN_CHANCE, [rules], deals, steps)
        yield f"`win_chance(turns=3)`, {name}", duration(usual), duration(worst), position


def other_calls(deals, steps):
    for name, statement in CALLS.items():
        usual, worst, position = search(statement, list(RULES.values()), deals, steps)
        yield f"`{name}`", duration(usual), duration(worst), position


def without_a_position():
    every = [rules.replace(decks=decks) for rules in RULES.values() for decks in (1, 2, 3)]
    worst, rules = slowest(total10.odds, every)
    usual = median(seconds(partial(total10.odds, rules)) for rules in every)
    yield "`odds`", duration(usual), duration(worst), f"`{rules!r}`"

    # A card, and then as much padding as the limit on text allows.
    texts = [
        "seven of diamonds" + pad * (4000 // len(pad.encode()))
        for pad in (" ", "()", "\u200b", "，")
    ]
    worst, text = slowest(Hand, texts)
    yield "`Hand(text)`", "", duration(worst), f"one card and 4 KB of `{text[-2:]!a}`"

    sums = ["9+1" + " " * 4000, "(" * 50 + "9+1" + ")" * 50]
    worst, text = slowest(partial(total10.check, cards="9s As"), sums)
    yield "`check`", "", duration(worst), "50 brackets" if "(" in text else "9+1 and 4 KB of spaces"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--steps", type=int, default=100, help="of each of three climbs")
    options = parser.parse_args()
    size = options.deals, options.steps
    rows = [*other_calls(*size), *win_chances(*size), *without_a_position()]
    print_table(["call", "median", "slowest found", "its input"], rows)


if __name__ == "__main__":
    main()
