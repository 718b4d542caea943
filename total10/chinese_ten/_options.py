"""The options of Chinese Ten, and saying what is wrong with given ones."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from total10._base.arguments import brief, within
from total10._base.errors import HandError, RulesError
from total10._base.messages import say
from total10._core import Card

SCORINGS = ("pairs", "red")
MAX_PLAYERS = 4
TABLE_SIZE = 4
STOCK_SIZE = 24
"""As many as the hands hold together, since each card played turns one."""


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
        if card.is_joker:
            raise HandError(say("capture.joker"))
        if copies > 1:
            raise HandError(f"{card} appears {copies} times, but Chinese Ten has only one deck")


def check_options(players: int, scoring: str, first: int) -> dict[str, Any]:
    players = check_players(players)
    return {
        "players": players,
        "scoring": check_scoring(scoring),
        "first": within("first", first, 0, players - 1),
    }
