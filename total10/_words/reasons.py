"""The case for a swap, in words for a player."""

from collections.abc import Sequence
from typing import NamedTuple

from total10._base.messages import percent

MOST_CARDS_NAMED = 6
FRESH_CARDS = "Ask for fresh cards, and take one of them."


class Standing(NamedTuple):
    """A hand before or after the swap."""

    distance: int | None
    penalty: int
    outs: int


class Out(NamedTuple):
    card: str
    copies: int
    face_up: bool


def swap_reason(
    action: str,
    same_hand: bool,
    before: Standing,
    after: Standing,
    wanted: Sequence[Out],
    turns: int,
    chance: float,
) -> str:
    """What to do, and then what it gains."""
    if after.distance == 0:
        return f"{action}: that wins."
    if after.distance is None:
        was, now = before.penalty, after.penalty
        change = f"is {now}" if was == now else f"goes from {was} to {now}"
        aim = f"play for the lowest penalty, which {change}"
        return f"{action}: no winning hand can be reached, so {aim}."
    gains = [_progress(before, after, same_hand), _wanted(wanted)]
    if turns:
        within = "this turn" if turns == 1 else f"within {turns} turns"
        gains.append(f"the chance to win {within} is {percent(chance)}")
    return f"{action}: {'; '.join(gains)}."


def action_words(take: str | None, discard: str, only_lays: bool, on_offer: bool) -> str:
    if only_lays:
        return f"Lay {discard}"
    if on_offer:
        return f"Let {take} lie" if take == discard else f"Snatch {take} and lay {discard}"
    if take is None:
        return f"Take a face-down card, and if it helps most likely give up {discard}"
    if take == discard:
        return f"Keep your hand, by taking {take} and laying it back"
    return f"Take {take} and lay {discard}"


def _progress(before: Standing, after: Standing, same_hand: bool) -> str:
    swaps = "1 swap" if after.distance == 1 else f"{after.distance} swaps"
    if before.distance != after.distance:
        return f"you are then {swaps} from winning, not {before.distance}"
    if same_hand:
        return f"you are {swaps} from winning"
    outs = "1 out" if after.outs == 1 else f"{after.outs} outs"
    change = f"instead of {before.outs}" if after.outs != before.outs else "as before"
    return f"you are still {swaps} from winning, with {outs} {change}"


def _wanted(outs: Sequence[Out]) -> str:
    names = [
        f"{out.card} ({'face up' if out.face_up else f'{out.copies} left'})"
        for out in outs[:MOST_CARDS_NAMED]
    ]
    if len(outs) > MOST_CARDS_NAMED:
        names.append(f"{len(outs) - MOST_CARDS_NAMED} more")
    listed = names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"
    return f"look for {listed}"
