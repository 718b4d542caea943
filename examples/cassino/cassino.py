"""Royal Cassino, without building. Play the computer, or --watch it play itself.

Play a card, and capture any table cards that add up to it, in as many sets as you can. An ace
counts 1, and J, Q and K count 11 to 13. Most cards score 3, most spades 1, 10♦ 2, and 2♠, each ace
and each sweep of the table 1.
"""

import argparse
import random

from total10 import Card, Hand, Suit, Total10Error
from total10.arithmetic import split, subsets

NAMES = "You", "The computer"
POINTS = {Card("10d"): 2, Card("2s"): 1, **{Card(1, suit): 1 for suit in Suit}}


def capture(card, table):
    """The most that a card can take. `split` takes 20, so a crowded table offers its lowest."""
    low = sorted(table, key=lambda each: each.rank)[:20]
    return Hand([each for subset in split(low, card.rank) for each in subset.items])


def choose(hand, table):
    card = max(hand, key=lambda card: (len(capture(card, table)), -card.rank))
    return card, capture(card, table)


def ask(hand, table):
    print(f"\nThe table: {table}\nYour hand: {hand}")
    while True:
        try:
            played = Hand(input("Play which card? (Enter for a hint) "))
            if not played:
                for card in hand:
                    for subset in subsets(table, card.rank):
                        print(f"  {card} takes {subset}")
                print(f"  I would play {choose(hand, table)[0]}.")
                continue
            if len(played) > 1 or (card := next(iter(played))) not in hand:
                raise Total10Error(f"play one of {hand}")
            if not capture(card, table):
                return card, Hand()
            taken = Hand(input("Capture which cards? (Enter for the most) ")) or capture(
                card, table
            )
            if any(each not in table for each in taken) or len(set(taken)) < len(taken):
                raise Total10Error(f"the table has only {table}")
            if capture(card, taken) != taken:
                raise Total10Error(f"{taken} do not split into sets of {card.rank}")
            return card, taken
        except Total10Error as error:
            print(error)


def points(pile, other):
    spades = [len(each.of_suit(Suit.SPADES)) for each in (pile, other)]
    cards = sum(POINTS.get(card, 0) for card in pile)
    return 3 * (len(pile) > len(other)) + (spades[0] > spades[1]) + cards


def play(seed, watch):
    stock = [Card.from_code(code) for code in range(52)]
    random.Random(seed).shuffle(stock)

    def deal():
        return Hand([stock.pop() for _ in range(4)])

    table, piles, sweeps, last = deal(), [Hand(), Hand()], [0, 0], 0
    while stock:
        hands = [deal(), deal()]
        for seat in [0, 1] * 4:
            card, taken = (choose if seat or watch else ask)(hands[seat], table)
            print(f"{NAMES[seat]} played {card}" + (f" and took {taken}." if taken else "."))
            hands[seat] -= card
            table = table - taken if taken else table + card
            if taken:
                piles[seat] += taken + card
                sweeps[seat] += not table
                last = seat
    piles[last] += table

    print()
    for seat, name in enumerate(NAMES):
        score = points(piles[seat], piles[1 - seat]) + sweeps[seat]
        print(f"{name}: {len(piles[seat])} cards, {score} points")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--watch", action="store_true")
    try:
        play(**vars(parser.parse_args()))
    except (EOFError, KeyboardInterrupt):
        print()
