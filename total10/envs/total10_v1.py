"""Total 10 as a PettingZoo environment. The numbers of actions and observations never change."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from total10 import Rules, RulesError
from total10._base.arguments import within
from total10._core import CARD_OF_CODE, as_rules
from total10._engine.refereed import MAX_PLAYERS
from total10.envs._base import Bots, Game, RoundEnv, Shape, describe
from total10.envs._layout import Layout, as_array, count_cards
from total10.game import Move, Phase, Round, View
from total10.game._moves import DECK, MIDDLE_SIZE, PASS, REFRESH, SNATCH, TAKES, Discard
from total10.game._options import ROUND, RoundOptions
from total10.game.bots import make

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["MOVES", "encode", "env", "layout", "moves", "raw_env"]

MOVES: tuple[Move, ...] = (*TAKES, *map(Discard, DECK), SNATCH, PASS, REFRESH)
"""The move that each action stands for. `moves` has them for any deck."""

_PHASES = {Phase.TAKE: 0, Phase.DISCARD: 1, Phase.OFFER: 2, Phase.OVER: 3}
_MOST_TURNS = 127


class _Supply(NamedTuple):
    codes: int
    """The cells in a row of cards: 36 for A to 9, and otherwise one for every card."""
    copies: int


@cache
def _supply(rules: Rules) -> _Supply:
    deck = Counter(rules.deck or ())
    is_low = not rules.jokers and all(card.code < len(DECK) for card in deck)
    return _Supply(len(DECK if is_low else CARD_OF_CODE), max(3, rules.jokers, *deck.values()))


def moves(rules: Rules | str = "plus") -> tuple[Move, ...]:
    """`MOVES`; and for a supply with jokers or cards over 9, then the discards of 10♣ to 🃏."""
    return (*MOVES, *map(Discard, CARD_OF_CODE[len(DECK) : _supply(as_rules(rules)).codes]))


@cache
def _layout(players: int, supply: _Supply) -> Layout:
    codes, copies = supply
    return Layout(
        hand=(codes, copies),
        middle=(MIDDLE_SIZE * (codes + 1), 1),
        face_up=(codes, copies),
        offered=(codes, 1),
        taken=(codes, 1),
        known=(players * codes, copies),
        phase=(len(_PHASES), 1),
        turn_seat=(players, 1),
        turns_left=(1, _MOST_TURNS),
    )


def layout(players: int = 3, rules: Rules | str = "plus") -> dict[str, slice]:
    """Where each part of an observation lies."""
    return _layout(within("players", players, 2, MAX_PLAYERS), _supply(as_rules(rules))).slices()


def encode(view: View) -> NDArray[np.int8]:
    """The observation of a view. Seats are counted from its own, in the order of play."""
    supply = _supply(view.rules)
    parts, seat, codes = _layout(view.players, supply), view.seat or 0, supply.codes
    cells, at = parts.zeros(), parts.starts
    count_cards(cells, at["hand"], [view.hand], codes)
    row, face_up = at["middle"], at["face_up"]
    for slot, card in enumerate(view.middle):
        if card is not None:
            cells[row + card.code] = 1
            cells[face_up + card.code] += 1
        elif slot != view.open_slot:
            cells[row + codes] = 1
        row += codes + 1
    if view.offered is not None:
        cells[at["offered"] + view.offered.code] = 1
    if view.taken is not None:
        cells[at["taken"] + view.taken.code] = 1
    count_cards(cells, at["known"], view.known[seat:] + view.known[:seat], codes)
    cells[at["phase"] + _PHASES[view.phase]] = 1
    cells[at["turn_seat"] + (view.turn_seat - seat) % view.players] = 1
    left = _MOST_TURNS if view.max_turns is None else view.max_turns - view.turns // view.players
    cells[at["turns_left"]] = min(left, _MOST_TURNS)
    return as_array(cells)


@cache
def _secret_layout(players: int, supply: _Supply) -> Layout:
    return Layout(
        hands=(players * supply.codes, supply.copies),
        middle=(MIDDLE_SIZE * supply.codes, 1),
        actor=(players, 1),
        snatchers=(players, 1),
    )


def _encode_secrets(game: Round, cells: bytearray, at: dict[str, int]) -> None:
    codes = _supply(game.rules).codes
    count_cards(cells, at["hands"], (game.view(seat).hand for seat in range(game.players)), codes)
    open_slot = game.view(None).open_slot
    for slot, card in enumerate(game._middle):
        cells[at["middle"] + slot * codes + card.code] = slot != open_slot
    for seat in range(game.players):
        cells[at["actor"] + seat] = seat == game.actor
        cells[at["snatchers"] + seat] = seat in game.snatchers


def _draw(view: View) -> list[str]:
    shown = ["??" if card is None else str(card) for card in view.middle]
    if view.open_slot is not None:
        shown[view.open_slot] = "__"
    lines = [" ".join(shown[start : start + 4]) for start in range(0, MIDDLE_SIZE, 4)]
    lines = [f"{label:<8}{line}" for label, line in zip(["middle", "", ""], lines, strict=True)]
    suits = (cards for _, cards in groupby(view.hand, lambda card: card.is_joker or card.suit))
    lines.append("hand    " + " · ".join(" ".join(map(str, cards)) for cards in suits))
    if view.offered is not None:
        lines.append(f"offered {view.offered}")
    return lines


def _shape(options: Mapping[str, Any]) -> Shape:
    table = options["players"], _supply(options["rules"])
    return Shape(moves(options["rules"]), _layout(*table), _secret_layout(*table))


class raw_env(RoundEnv):
    """One round of Total 10 an episode. The options are those of `total10.game.Round`.

    `bots` maps seats to bots or their names; the other seats are the agents.
    """

    metadata = describe("total10_v1")

    _GAME = Game(Round, make, _shape, encode, _draw, _encode_secrets)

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
        super().__init__({"players": players, "rules": rules, **options}, bots, render_mode)


# The referee checks every action, so PettingZoo's usual wrappers would only add time.
env = raw_env
