"""Chinese Ten as a PettingZoo environment. The numbers of actions and observations never change."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from total10 import Card, Hand, Suit
from total10._core import CARDS
from total10.chinese_ten import Play, Round, View, captures
from total10.chinese_ten._options import STOCK_SIZE, check_players
from total10.chinese_ten.bots import make
from total10.envs._base import Bots, Game, RoundEnv, Shape, describe
from total10.envs._layout import Layout, as_array, count_cards

__all__ = ["MOVES", "encode", "env", "layout", "raw_env"]


def _rank_captured(card: Card) -> int:
    return captures(card, [other for other in CARDS if other != card])[0].rank


# The rank that a card captures is given, so an action only has to name the suit.
MOVES: tuple[Play, ...] = tuple(
    Play(card, None if suit is None else Card(_rank_captured(card), suit))
    for card in CARDS
    for suit in (*Suit, None)
)
"""The move that each action stands for."""

_CODES = len(CARDS)


@cache
def _layout(players: int) -> Layout:
    return Layout(
        hand=(_CODES, 1),
        table=(_CODES, 1),
        turned=(_CODES, 1),
        captured=(players * _CODES, 1),
        hand_sizes=(players, STOCK_SIZE // players),
        stock_size=(1, STOCK_SIZE),
    )


def layout(players: int = 4) -> dict[str, slice]:
    """Where each part of an observation lies."""
    return _layout(check_players(players)).slices()


def encode(view: View) -> NDArray[np.int8]:
    """The observation of a view. Seats are counted from its own, in the order of play."""
    parts, seat = _layout(view.players), view.seat or 0
    cells, at = parts.zeros(), parts.starts
    count_cards(cells, at["hand"], [view.hand], _CODES)
    count_cards(cells, at["table"], [view.table], _CODES)
    if view.turned is not None:
        cells[at["turned"] + view.turned.code] = 1
    count_cards(cells, at["captured"], view.captured[seat:] + view.captured[:seat], _CODES)
    sizes = view.hand_sizes[seat:] + view.hand_sizes[:seat]
    cells[at["hand_sizes"] : at["hand_sizes"] + view.players] = sizes
    cells[at["stock_size"]] = view.stock_size
    return as_array(cells)


@cache
def _secret_layout(players: int) -> Layout:
    return Layout(hands=(players * _CODES, 1), stock=(_CODES, STOCK_SIZE), actor=(players, 1))


def _encode_secrets(game: Round, cells: bytearray, at: dict[str, int]) -> None:
    count_cards(cells, at["hands"], (game.view(seat).hand for seat in range(game.players)), _CODES)
    stock = game._deal["stock"][STOCK_SIZE - game.view(None).stock_size :]
    for depth, card in enumerate(stock, 1):
        cells[at["stock"] + card.code] = depth
    if game.actor is not None:
        cells[at["actor"] + game.actor] = 1


def _draw(view: View) -> list[str]:
    def by_rank(cards: Hand) -> str:
        return " ".join(map(str, sorted(cards))) or "-"

    lines = [f"stock   {view.stock_size}", f"table   {by_rank(view.table)}"]
    lines.append(f"hand    {by_rank(view.hand)}")
    if view.turned is not None:
        lines.append(f"turned  {view.turned}")
    return lines


def _shape(options: Mapping[str, Any]) -> Shape:
    return Shape(MOVES, _layout(options["players"]), _secret_layout(options["players"]))


class raw_env(RoundEnv):
    """One round of Chinese Ten an episode. The options are those of `total10.chinese_ten.Round`.

    `bots` maps seats to bots or their names; the other seats are the agents.
    """

    metadata = describe("chinese_ten_v0")

    _GAME = Game(Round, make, _shape, encode, _draw, _encode_secrets)

    def __init__(
        self,
        players: int = 4,
        scoring: str = "pairs",
        *,
        first: int = 0,
        bots: Bots | None = None,
        render_mode: str | None = None,
    ) -> None:
        options = {"players": players, "scoring": scoring, "first": first}
        super().__init__(options, bots, render_mode)


env = raw_env
