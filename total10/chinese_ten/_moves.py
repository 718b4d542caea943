"""The one move of Chinese Ten."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from total10._core import Card, Hand
from total10._engine.dealing import as_card
from total10._engine.values import Tagged
from total10.chinese_ten._rules import hauls


@dataclass(frozen=True)
class Move(Tagged):
    """Any move. `Move.from_dict` reads it, as in Total 10."""


@dataclass(frozen=True)
class Play(Move, tag="play"):
    """Play `card`, from the hand or just turned, and capture the table card `capture`, if any."""

    card: Card
    capture: Card | None = None

    if TYPE_CHECKING:

        def __init__(self, card: Card | str, capture: Card | str | None = None) -> None: ...

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", as_card(self.card))
        if self.capture is not None:
            object.__setattr__(self, "capture", as_card(self.capture))


_play = cache(Play)


def plays(cards: Iterable[Card], table: Hand, scoring: str) -> list[Play]:
    """Every legal way to play one of `cards`."""
    moves = []
    for card in cards:
        choices = hauls(card, table, scoring)
        moves += [_play(card, haul[0]) for haul in choices] if choices else [_play(card, None)]
    return moves


def haul_of(move: Play, table: Hand, scoring: str) -> tuple[Card, ...]:
    """The table cards that a legal move captures."""
    return next((haul for haul in hauls(move.card, table, scoring) if haul[0] == move.capture), ())
