"""Total 10 as a PettingZoo environment. The numbers of actions and observations never change."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from total10 import Rules, RulesError, Suit
from total10._base.arguments import within
from total10._core import standard_rules
from total10._engine.refereed import MAX_PLAYERS
from total10.envs._base import Bots, Game, RoundEnv, describe
from total10.envs._layout import Layout, as_array, count_cards
from total10.game import Move, Phase, Round, View
from total10.game._moves import DECK, MIDDLE_SIZE, PASS, REFRESH, SNATCH, TAKES, Discard
from total10.game._options import ROUND, RoundOptions
from total10.game.bots import make

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["MOVES", "encode", "env", "layout", "raw_env"]

MOVES: tuple[Move, ...] = (*TAKES, *map(Discard, DECK), SNATCH, PASS, REFRESH)
"""The move that each action stands for."""

_CODES = len(DECK)
_FACE_DOWN = _CODES
_PHASES = {Phase.TAKE: 0, Phase.DISCARD: 1, Phase.OFFER: 2, Phase.OVER: 3}
_MOST_TURNS = 127


@cache
def _layout(players: int) -> Layout:
    return Layout(
        hand=(_CODES, 3),
        middle=(MIDDLE_SIZE * (_CODES + 1), 1),
        face_up=(_CODES, 3),
        offered=(_CODES, 1),
        taken=(_CODES, 1),
        known=(players * _CODES, 3),
        phase=(len(_PHASES), 1),
        turn_seat=(players, 1),
        turns_left=(1, _MOST_TURNS),
    )


def layout(players: int = 3) -> dict[str, slice]:
    """Where each part of an observation lies."""
    return _layout(within("players", players, 2, MAX_PLAYERS)).slices()


def encode(view: View) -> NDArray[np.int8]:
    """The observation of a view. Seats are counted from its own, in the order of play."""
    standard_rules(view.rules, "an environment")
    parts, seat = _layout(view.players), view.seat or 0
    cells, at = parts.zeros(), parts.starts
    count_cards(cells, at["hand"], [view.hand], _CODES)
    row, face_up = at["middle"], at["face_up"]
    for slot, card in enumerate(view.middle):
        if card is not None:
            cells[row + card.code] = 1
            cells[face_up + card.code] += 1
        elif slot != view.open_slot:
            cells[row + _FACE_DOWN] = 1
        row += _CODES + 1
    if view.offered is not None:
        cells[at["offered"] + view.offered.code] = 1
    if view.taken is not None:
        cells[at["taken"] + view.taken.code] = 1
    count_cards(cells, at["known"], view.known[seat:] + view.known[:seat], _CODES)
    cells[at["phase"] + _PHASES[view.phase]] = 1
    cells[at["turn_seat"] + (view.turn_seat - seat) % view.players] = 1
    left = _MOST_TURNS if view.max_turns is None else view.max_turns - view.turns // view.players
    cells[at["turns_left"]] = min(left, _MOST_TURNS)
    return as_array(cells)


@cache
def _secret_layout(players: int) -> Layout:
    return Layout(
        hands=(players * _CODES, 3),
        middle=(MIDDLE_SIZE * _CODES, 1),
        actor=(players, 1),
        snatchers=(players, 1),
    )


def _encode_secrets(game: Round, cells: bytearray, at: dict[str, int]) -> None:
    count_cards(cells, at["hands"], (game.view(seat).hand for seat in range(game.players)), _CODES)
    open_slot = game.view(None).open_slot
    for slot, card in enumerate(game._middle):
        cells[at["middle"] + slot * _CODES + card.code] = slot != open_slot
    for seat in range(game.players):
        cells[at["actor"] + seat] = seat == game.actor
        cells[at["snatchers"] + seat] = seat in game.snatchers


def _draw(view: View) -> list[str]:
    shown = ["??" if card is None else str(card) for card in view.middle]
    if view.open_slot is not None:
        shown[view.open_slot] = "__"
    lines = [" ".join(shown[start : start + 4]) for start in range(0, MIDDLE_SIZE, 4)]
    lines = [f"{label:<8}{line}" for label, line in zip(["middle", "", ""], lines, strict=True)]
    suits = filter(None, (view.hand.of_suit(suit) for suit in Suit))
    lines.append("hand    " + " · ".join(" ".join(map(str, cards)) for cards in suits))
    if view.offered is not None:
        lines.append(f"offered {view.offered}")
    return lines


class raw_env(RoundEnv):
    """One round of Total 10 an episode. The options are those of `total10.game.Round`.

    `bots` maps seats to bots or their names; the other seats are the agents.
    """

    metadata = describe("total10_v1")

    _GAME = Game(Round, make, MOVES, _layout, encode, _draw, _secret_layout, _encode_secrets)

    @ROUND.spelled_out
    def __init__(
        self,
        players: int = 3,
        rules: Rules | str = "plus",
        *,
        bots: Bots | None = None,
        render_mode: str | None = None,
        **options: "Unpack[RoundOptions]",
    ) -> None:
        if options.get("auto_call", True) is not True:
            raise RulesError("no action is a call; leave auto_call on in an environment")
        rules = standard_rules(rules, "an environment")
        super().__init__({"players": players, "rules": rules, **options}, bots, render_mode)


# The referee checks every action, so PettingZoo's usual wrappers would only add time.
env = raw_env
