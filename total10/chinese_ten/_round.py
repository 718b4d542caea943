"""A round of Chinese Ten as users hold it: dealing it and replaying it."""

from collections.abc import Iterable
from typing import ClassVar

from total10._base.errors import HandError
from total10._core import Card, Hand, generator
from total10._engine.dealing import Cards, in_order, one_each
from total10._engine.round import BaseRound
from total10.chinese_ten import bots
from total10.chinese_ten._events import Event
from total10.chinese_ten._options import (
    MAX_PLAYERS,
    STOCK_SIZE,
    TABLE_SIZE,
    check_one_deck,
    check_options,
)
from total10.chinese_ten._referee import Referee
from total10.chinese_ten._view import View


class Round(Referee, BaseRound[Event]):
    """One round of Chinese Ten, from the deal to the scores."""

    _GAME = "chinese-ten"
    _EVENT = Event
    _BOTS: ClassVar = bots
    _OPTIONS = "players", "scoring", "first"
    _DEAL: ClassVar = {
        "hands": tuple[Hand, ...],
        "table": tuple[Card, ...],
        "stock": tuple[Card, ...],
    }

    def __init__(
        self, players: int = 4, scoring: str = "pairs", *, first: int = 0, seed: int | None = None
    ) -> None:
        self.notes = {}
        self._begin(check_options(players, scoring, first), generator(seed).state)

    @classmethod
    def from_deal(
        cls,
        hands: Iterable[Cards],
        table: Cards,
        stock: Cards,
        scoring: str = "pairs",
        *,
        first: int = 0,
        seed: int | None = 0,
    ) -> "Round":
        """A round with the given cards, all 52 of them. `stock[0]` is turned first.

        Nothing is left to chance, so `seed` is only noted in the record.
        """
        dealt = [in_order(hand) for hand in one_each(hands, MAX_PLAYERS)]
        options = check_options(len(dealt), scoring, first)
        table, stock = in_order(table), in_order(stock)
        piles = [
            (f"seat {seat}", hand, STOCK_SIZE // len(dealt)) for seat, hand in enumerate(dealt, 1)
        ]
        piles += [("the table", table, TABLE_SIZE), ("the stock", stock, STOCK_SIZE)]
        for name, cards, size in piles:
            if len(cards) != size:
                raise HandError(f"{name} has {len(cards)} cards, but is dealt {size}")
        deck = [card for _, cards, _ in piles for card in cards]
        check_one_deck(deck)
        game = cls.__new__(cls)
        game.notes = {}
        game._begin(options, generator(seed).state, deck)
        return game

    @property
    def scoring(self) -> str:
        return str(self._options["scoring"])

    @property
    def dealer(self) -> int:
        """The seat before the one that plays first."""
        return int(self._options["first"] - 1) % self.players


View._ROUND = Round
