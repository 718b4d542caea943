"""What captures what, and what it scores. The referee, the coach and the search all ask here."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from reprlib import repr as brief

from total10._base.arguments import within
from total10._base.enums import Suit
from total10._base.errors import HandError, RulesError
from total10._core import CARDS, Card, Hand
from total10._engine.dealing import Cards, as_card, in_order

SCORINGS = ("pairs", "red")
MAX_PLAYERS = 4
TABLE_SIZE = 4
STOCK_SIZE = 24
"""As many as the hands hold together, since each card played turns one."""
JACK = 11


def partner_rank(rank: int) -> int:
    return rank if rank >= 10 else 10 - rank


PARTNERS = {
    card: tuple(c for c in CARDS if c.rank == partner_rank(card.rank) and c != card)
    for card in CARDS
}
"""The cards that each card can capture, in the order of their codes."""


def check_scoring(scoring: str) -> str:
    if not isinstance(scoring, str):
        raise TypeError(f'scoring is "pairs" or "red", not {type(scoring).__name__}')
    if scoring not in SCORINGS:
        raise RulesError(f'there is no scoring {brief(scoring)}; choose "pairs" or "red"')
    return scoring


def check_players(players: int) -> int:
    return within("players", players, 2, MAX_PLAYERS)


def check_one_deck(cards: Iterable[Card]) -> None:
    for card, copies in Counter(cards).items():
        if copies > 1:
            raise HandError(f"{card} appears {copies} times, but Chinese Ten has only one deck")


def goes_in_threes(card: Card, scoring: str) -> bool:
    """Whether `card` takes all three of its partners at once, when they are all on the table.

    Only an opening table can hold them, since a card that can capture must.
    """
    return scoring == "red" and partner_rank(card.rank) == card.rank


def hauls(card: Card, table: Hand, scoring: str) -> list[tuple[Card, ...]]:
    """Each choice of table cards that `card` has. A move names the first card of its choice."""
    matches = [other for other in PARTNERS[card] if other in table]
    if len(matches) == 3 and goes_in_threes(card, scoring):
        return [tuple(matches)]
    return [(other,) for other in matches]


def dealer_takes(table: Hand, scoring: str) -> bool:
    """Whether the opening table is four of a kind that nothing could ever capture."""
    first, *others = table
    return hauls(first, Hand(others), scoring) == [tuple(others)]


@cache
def card_points(scoring: str, players: int) -> dict[Card, int]:
    return {
        card: _pairs_points(card) if scoring == "pairs" else _red_points(card, players)
        for card in CARDS
    }


def _pairs_points(card: Card) -> int:
    # Half of a capture's 20 or 10; the 5 more for an ace is the ace's own.
    return 10 if card.rank >= 10 or card.rank == 1 else 5


def _red_points(card: Card, players: int) -> int:
    if card.suit in (Suit.DIAMONDS, Suit.HEARTS):
        return 20 if card.rank == 1 else 10 if card.rank >= 9 else card.rank
    if card.rank != 1:
        return 0
    if card.suit is Suit.SPADES:
        return 30 if players >= 3 else 0
    return 40 if players == 4 else 0


def captures(card: Card | str, table: Cards, *, scoring: str = "pairs") -> tuple[Card, ...]:
    """The table cards that `card` may capture, one of which it must, in the order of their codes.

    Three that go together under "red" are one choice, named by the lowest code.
    """
    card, cards = as_card(card), in_order(table)
    check_one_deck([card, *cards])
    return tuple(haul[0] for haul in hauls(card, Hand(cards), check_scoring(scoring)))


def score(cards: Cards, *, scoring: str = "pairs", players: int = 4) -> int:
    """The points in a pile of captured cards. Under "pairs" the pile must be whole captures."""
    pile = in_order(cards)
    points = card_points(check_scoring(scoring), check_players(players))
    check_one_deck(pile)
    if scoring == "pairs":
        ranks = Counter(card.rank for card in pile)
        for card in pile:
            partner = partner_rank(card.rank)
            if ranks[partner] % 2 if partner == card.rank else ranks[partner] < ranks[card.rank]:
                raise HandError(f'{card} has no partner in this pile, and "pairs" scores captures')
    return sum(points[card] for card in pile)
