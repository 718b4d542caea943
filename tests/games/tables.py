"""Fixed deals, and ways to play them."""

import random

from total10 import Card, Hand, chinese_ten
from total10.game import Discard, Pass, Phase, Round, Take

# The worked example of the rules: seat 0 lacks only A♠, and the others have penalties 3 and 5.
HANDS = [
    "Ah 2h 3h 4h 7d 3d 6c 4c 9s 2s",
    "As 5c 9h Ah 2d 3d 5d 9s 8s 7s",
    "8c 2c Ad 4d 5d 9h 8h 7h 6s 6s",
]
MIDDLE = "5c 9c 9c 8c 7c 7c 9d 9d 8d 8d 6h As"
ACE_SLOT = 11
WINNER = "Ah 2h 3h 4h 7d 3d 6c 4c 9s As"

DECK = [Card.from_code(code) for code in range(52)]


def cards(text):
    return tuple(Card(name) for name in text.split())


def example(**options):
    return Round.from_deal(HANDS, MIDDLE, **{"seed": 1} | options)


def all_pass(game):
    while game.phase is Phase.OFFER:
        game.apply(Pass())


def swap(game, slot, discard=None):
    """Takes a card and lays `discard`, or else the same card."""
    game.apply(Take(slot))
    game.apply(Discard(discard or game.view(game.actor).taken))


def idle_turn(game, slot=0):
    swap(game, slot)
    all_pass(game)


def play(game, bot, moves=None):
    """Lets one bot play every seat, to the end or for a number of moves."""
    while not game.is_over and moves != 0:
        game.apply(bot(game.view(game.actor), game.legal_moves()))
        moves = moves and moves - 1
    return game


def play_match(match, bot):
    play(match.round, bot)
    while not match.is_over:
        play(match.next_round(), bot)
    return match


def fishing(hands, table, stock="", scoring="pairs", first=0):
    """A Chinese Ten deal with these cards in place; the rest of the deck fills it up."""
    piles = [list(cards(text)) for text in [*hands, table, stock]]
    rest = [card for card in DECK if all(card not in pile for pile in piles)]
    random.Random(0).shuffle(rest)
    for pile, size in zip(piles, [24 // len(hands)] * len(hands) + [4, 24], strict=True):
        pile += [rest.pop() for _ in range(size - len(pile))]
    hands = [Hand(pile) for pile in piles[:-2]]
    return chinese_ten.Round.from_deal(hands, *piles[-2:], scoring=scoring, first=first)


def splitmix64(state):
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        bits = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        yield bits ^ bits >> 31
