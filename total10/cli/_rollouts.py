"""Roll-outs for `total10 suggest`, whose table is given as cards."""

import argparse
import dataclasses
from typing import Any

from total10 import Card, Hand, HandError, Rules
from total10._core import Position, read_cards
from total10._engine.refereed import MAX_SAMPLES
from total10._engine.rollouts import USUAL_TRIALS
from total10.cli._language import in_form, percent, tell
from total10.cli._options import at_least
from total10.cli._progress import progress_bar
from total10.cli._words import wrapped
from total10.game import Phase, Round, View
from total10.game._moves import MIDDLE_SIZE


def add_rollout(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("roll-outs")
    group.add_argument(
        "--rollout", action="store_true", help="play each move to the end on sampled deals"
    )
    group.add_argument(
        "--trials",
        type=at_least(1),
        metavar="N",
        help=f"the deals, up to {MAX_SAMPLES} (default: {USUAL_TRIALS})",
    )
    group.add_argument("--seed", type=int, metavar="N", help="repeats a roll-out")


def rolled_out(package: Any, view: Any, args: argparse.Namespace) -> Any:
    trials = args.trials or USUAL_TRIALS
    with progress_bar(trials, tell("suggest.trials")) as progress:
        return package.rollout(view, trials=trials, seed=args.seed, progress=progress).options


def forecast_columns(forecasts: list[Any]) -> dict[str, list[str]]:
    digits = 1 if forecasts[0].margin is None else 2
    table = {
        tell("hands.win"): [percent(each.win, 0) for each in forecasts],
        tell("suggest.points"): [in_form("decimal", f"{f.points:+.{digits}f}") for f in forecasts],
    }
    if forecasts[0].margin is not None:
        table[tell("suggest.margin")] = [in_form("decimal", f"±{f.margin:.2f}") for f in forecasts]
    return table


def method_lines(args: argparse.Namespace) -> list[str]:
    return (
        wrapped(tell("suggest.rolled_out", trials=args.trials or USUAL_TRIALS))
        if args.rollout
        else []
    )


def view_of_table(
    hand: Hand, rules: Rules, table: dict[str, Any], offered: str | None, snatching: bool
) -> View:
    """Seat 0 is to act. A turn has been played for each card that lies face up, and the others hold
    the cards that are gone."""
    on_offer = [] if offered is None else [Card(offered)]
    held = [*hand, *on_offer]
    told = table["face_up"], table["face_down"], table["gone"], table["players"]
    position = Position(held, rules, *told, max(len(held), rules.hand_size))
    players = position.players_assumed
    in_question = [*on_offer] if on_offer else [None] * position.discards
    middle = (*in_question, *position.face_up, *[None] * position.face_down)
    if len(middle) != MIDDLE_SIZE:
        raise HandError(
            f"a roll-out needs all {MIDDLE_SIZE} cards of the middle, not {len(middle)}"
        )
    gone = list(table["gone"])
    if len(gone) > (players - 1) * rules.hand_size:
        raise HandError(f"{len(gone)} cards are gone, more than the other players can hold")
    options = {"snatching": snatching, "fresh_cards": table["fresh_cards"]}
    dealt = Round(players, position.rules, seed=0, auto_call=False, **options).view(0)
    phase = Phase.OFFER if on_offer else Phase.DISCARD if position.discards else Phase.TAKE
    return dataclasses.replace(
        dealt,
        hand=hand,
        middle=middle,
        open_slot=0 if phase is Phase.DISCARD else None,
        offered=on_offer[0] if on_offer else None,
        offered_slot=0 if on_offer else None,
        taken=max(hand) if phase is Phase.DISCARD else None,
        phase=phase,
        turn_seat=players - 1 if on_offer else 0,
        turns=len(position.face_up),
        known=(
            read_cards([], rules),
            *(read_cards(gone[seat :: players - 1], rules) for seat in range(players - 1)),
        ),
        history=(),
        snatchers=tuple(range(players - 1)) if on_offer else (),
    )
