"""What a card can capture, and what a pile scores."""

from total10._core import Card
from total10._engine.dealing import Cards, as_card, in_order
from total10.chinese_ten._options import check_one_deck, check_players, check_scoring
from total10.chinese_ten._referee import choices, pile_points


def captures(card: Card | str, table: Cards, *, scoring: str = "pairs") -> tuple[Card, ...]:
    """The table cards that `card` may capture, one of which it must, in the order of their codes.

    Three that go together under "red" are one choice, named by the lowest code.
    """
    card, cards = as_card(card), in_order(table)
    check_one_deck([card, *cards])
    return choices(card, cards, check_scoring(scoring))


def score(cards: Cards, *, scoring: str = "pairs", players: int = 4) -> int:
    """The points in a pile of captured cards. Under "pairs" the pile must be whole captures."""
    pile = in_order(cards)
    check_one_deck(pile)
    return pile_points(pile, check_scoring(scoring), check_players(players))
