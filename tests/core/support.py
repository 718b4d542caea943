"""Hands with known answers, and seeded tables to ask about."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from total10 import Card, Hand, Rules, Suit, distance, outs

WIN = "Ah 2h 3h 4h 9s As 7d 3d 6c 4c"
NEAR = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
VARIANTS = ("plus", "minus", "all")
DECK = [Card(rank, suit) for suit in Suit for rank in range(1, 10)]
EVERY_RULES = [
    Rules(variant, decks, whole_numbers)
    for variant, whole_numbers in [("plus", False), ("minus", False), ("all", False), ("all", True)]
    for decks in (1, 2, 3)
]


def rules_id(rules):
    return f"{rules.variant}{'-whole' * rules.whole_numbers}-{rules.decks}"


def every_copy(ranks, suit, decks):
    return Hand([f"{rank}{suit}" for rank in ranks] * decks)


@dataclass(frozen=True)
class Table:
    """What one seat knows on its turn."""

    hand: Hand
    rules: Rules
    face_up: Hand
    face_down: int
    gone: Hand

    def ask(self, call, **options):
        around = {"face_up": self.face_up, "face_down": self.face_down, "gone": self.gone}
        return call(self.hand, self.rules, **around, **options)

    @property
    def unseen(self):
        return Hand(DECK * self.rules.decks) - self.hand - self.face_up - self.gone

    @property
    def distance(self):
        """By the core, which test_distance.py holds to the reference."""
        return distance(self.hand, self.rules, gone=self.gone)

    def swaps(self):
        """Each face-up (take, discard), with those that lay the card back."""
        return {(take, laid) for take in self.face_up for laid in self.hand + take}

    def after(self, take, discard):
        return replace(
            self, hand=self.hand.swap(take, discard), face_up=self.face_up - take + discard
        )

    def holding(self, card):
        """With a face-up card in the hand, which then has eleven."""
        return replace(self, hand=self.hand + card, face_up=self.face_up - card)


def deal_table(rules, chance, *, within=10, face_up=None, unseen=None):
    """A hand at most `within` swaps from a win, but no win; all else is left to `chance`."""
    while True:
        deck = DECK * rules.decks
        chance.shuffle(deck)
        hand = Hand(deck[:10])
        while (away := distance(hand, rules)) > within:
            take = chance.choice(list(outs(hand, rules)))
            swapped = (hand.swap(take, laid) for laid in hand)
            hand = next(h for h in swapped if distance(h, rules) < away)
        if away:
            break
    rest = list((Counter(deck) - Counter(hand)).elements())
    chance.shuffle(rest)
    up = chance.randint(0, 12) if face_up is None else face_up
    if unseen is None:
        unseen = chance.choice([len(rest) - up, chance.randint(12 - up, len(rest) - up)])
    return Table(hand, rules, Hand(rest[:up]), min(12 - up, unseen), Hand(rest[up + unseen :]))


@cache
def tables(rules, count, **shape):
    chance = random.Random(f"{rules!r} {shape}")
    return tuple(deal_table(rules, chance, **shape) for _ in range(count))
