"""The case for a swap, in words for a player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from total10._core import Card, Hand, Position, penalty

if TYPE_CHECKING:
    from total10._advice import Swap

MOST_CARDS_NAMED = 6


def swap_reason(swap: Swap, before: Position, turns: int) -> str:
    """What to do, and then what it gains."""
    after = before.after(swap.take, swap.discard)
    distance = after.distance()
    if distance == 0:
        return f"{_action(swap)}: that wins."
    if distance is None:
        return f"{_action(swap)}: no winning hand can be reached, so {_penalty(before, after)}."
    gains = [_progress(before, after), _wanted(after)]
    if turns:
        within = "this turn" if turns == 1 else f"within {turns} turns"
        gains.append(f"the chance to win {within} is {_percent(float(swap.score))}")
    return f"{_action(swap)}: {'; '.join(gains)}."


def _action(swap: Swap) -> str:
    if swap.take is None:
        return f"Take a face-down card, and if it helps most likely give up {swap.discard}"
    if swap.take == swap.discard:
        return f"Keep your hand, by taking {swap.take} and laying it back"
    return f"Take {swap.take} and lay {swap.discard}"


def _penalty(before: Position, after: Position) -> str:
    was, now = penalty(before.hand, before.rules), penalty(after.hand, after.rules)
    change = f"is {now}" if was == now else f"goes from {was} to {now}"
    return f"play for the lowest penalty, which {change}"


def _progress(before: Position, after: Position) -> str:
    was, now = before.distance(), after.distance()
    swaps = "1 swap" if now == 1 else f"{now} swaps"
    if was != now:
        return f"you are then {swaps} from winning, not {was}"
    if before.hand == after.hand:
        return f"you are {swaps} from winning"
    had, have = sum(before.outs().values()), sum(after.outs().values())
    outs = "1 out" if have == 1 else f"{have} outs"
    change = f"instead of {had}" if have != had else "as before"
    return f"you are still {swaps} from winning, with {outs} {change}"


def _percent(chance: float) -> str:
    """Rounding must not turn a near thing into a certain one."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    return "over 99.9%" if 0.999 < chance < 1 else f"{chance:.1%}"


def _wanted(after: Position) -> str:
    """The outs. Those that lie face up come first, then those of the likeliest winning hand."""
    outs, face_up = after.outs(), after.face_up
    target = after.target() or Hand()
    ranked = sorted(outs, key=lambda card: (card not in face_up, card not in target, -outs[card]))
    names = [_out(card, outs[card], face_up) for card in ranked[:MOST_CARDS_NAMED]]
    if len(ranked) > MOST_CARDS_NAMED:
        names.append(f"{len(ranked) - MOST_CARDS_NAMED} more")
    listed = names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"
    return f"look for {listed}"


def _out(card: Card, copies: int, face_up: Hand) -> str:
    return f"{card} ({'face up' if card in face_up else f'{copies} left'})"
