"""What a user's solver is asked: how each answer is read, what is right, and why."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Number
from typing import Any

from total10._base.errors import HandError
from total10._core import (
    Card,
    Group,
    Hand,
    Partition,
    Rules,
    distance,
    explain,
    is_win,
    outs,
    partitions,
    penalty,
    read_cards,
    solve,
)


@dataclass(frozen=True)
class Question:
    right: Callable[[Hand, Rules], Any]
    why: Callable[[Hand, Rules], str]
    # Whether an answer is as good as the right one. An answer that cannot be read raises
    # TypeError or ValueError.
    agrees: Callable[[Any, Hand, Rules], bool] | None = None
    # Points at the fault in a long answer.
    remark: Callable[[Any, Hand, Rules], str] | None = None

    def accepts(self, answer: object, hand: Hand, rules: Rules) -> bool:
        if self.agrees:
            return self.agrees(answer, hand, rules)
        return bool(answer == self.right(hand, rules))


# ---- Answers that come in several forms ----


def _is_group(cards: Hand, rules: Rules) -> bool:
    return explain(cards, rules) is not None


def _count(hand: Hand, rules: Rules) -> int:
    return len(partitions(hand, rules))


def _count_agrees(answer: Any, hand: Hand, rules: Rules) -> bool:
    return bool((answer if isinstance(answer, Number) else len(answer)) == _count(hand, rules))


def _outs(hand: Hand, rules: Rules) -> dict[str, int]:
    return {card.ascii: copies for card, copies in outs(hand, rules).items()}


def _wrong_outs(answer: Any, hand: Hand, rules: Rules) -> set[Card]:
    """The cards that are missing, too many or miscounted."""
    right = outs(hand, rules)
    if isinstance(answer, Mapping):
        given = {Card(card): copies for card, copies in answer.items()}
        return {card for card in {*given, *right} if given.get(card, 0) != right.get(card, 0)}
    return set(Hand(answer) if isinstance(answer, str) else map(Card, answer)) ^ set(right)


def _outs_agree(answer: Any, hand: Hand, rules: Rules) -> bool:
    return not _wrong_outs(answer, hand, rules)


def _outs_remark(answer: Any, hand: Hand, rules: Rules) -> str:
    return f", which is wrong about {Hand(_wrong_outs(answer, hand, rules)).ascii}"


def _best_groups(hand: Hand, rules: Rules) -> list[str]:
    return [group.cards.ascii for group in solve(hand, rules).groups]


def _split_agrees(answer: Any, hand: Hand, rules: Rules) -> bool:
    """Any partition with the lowest penalty will do."""
    listed = getattr(answer, "groups", answer)
    groups = [read_cards(getattr(group, "cards", group), rules) for group in listed]
    given = Counter(group for group in groups if group)
    best = penalty(hand, rules)
    if rules.groups != "each_suit" or rules.jokers:
        try:
            return Partition(hand, list(given.elements()), rules).penalty == best
        except HandError:
            return False
    return any(
        Counter(group.cards for group in partition.groups) == given
        for partition in partitions(hand, rules)
        if partition.penalty == best
    )


# ---- Why ----


def _listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _why_group(cards: Hand, rules: Rules) -> str:
    suits = {card.suit for card in cards if not card.is_joker}
    if not suits:
        return "a group needs one real card"
    if rules.groups != "any" and len(suits) > 1:
        return "the cards of a group are all of one suit"
    if expression := explain(cards, rules):
        return f"{expression} = {expression.value}"
    return "no sum that these rules allow makes a group of them, using each card once"


def _described(partition: Partition) -> str:
    return f"{partition} ({partition.reason or 'a win'})"


def _why_split(hand: Hand, rules: Rules) -> str:
    return f"a best partition is {_described(solve(hand, rules))}"


def _why_count(hand: Hand, rules: Rules) -> str:
    if rules.groups != "each_suit" or rules.jokers:
        limit = "" if rules.groups in ("same_suit", "any") else ", at most one a suit,"
        return (
            f"any groups that share no card{limit} are a partition, and so is none; "
            "equal cards are not "
            f"told apart, nor two orders of the same groups. The first is {solve(hand, rules)}"
        )
    groups: dict[Hand, Group] = {
        group.cards: group for partition in partitions(hand, rules) for group in partition.groups
    }
    by_suit = [
        [_listed(cards) for cards, group in groups.items() if group.suit == suit]
        for suit in sorted({group.suit for group in groups.values()})
    ]
    if not by_suit:
        return "the hand holds no group, and leaving every card over is one partition"
    ways = " × ".join(str(len(found) + 1) for found in by_suit)
    listed = "; ".join(
        ", ".join(found[:4]) + (f" and {len(found) - 4} more" if len(found) > 4 else "")
        for found in by_suit
    )
    return (
        f"each suit gives one of its groups or none, and equal cards are not told apart: {ways}. "
        f"The groups are {listed}"
    )


_NO_WIN = "two decks are assumed, and they hold no winning hand"


def _settled(hand: Hand, rules: Rules) -> Rules:
    """The rules with the decks that `distance` assumes, so that a swap does not change them."""
    if rules.decks or rules.deck:
        return rules
    return rules.replace(decks=max([2, *(hand.count(card) for card in hand if not card.is_joker)]))


def _lowering_discard(take: Card, hand: Hand, rules: Rules) -> Card:
    return min(hand, key=lambda card: distance(hand.swap(take, card), rules) or 0)


def _with_decks(rules: Rules) -> str:
    if rules.deck:
        return "with this deck"
    return "with one deck" if rules.decks == 1 else f"with {rules.decks} decks"


def _why_distance(hand: Hand, rules: Rules) -> str:
    if distance(hand, rules) is None:
        return _NO_WIN
    rules = _settled(hand, rules)
    swaps = []
    while take := next(iter(outs(hand, rules)), None):
        discard = _lowering_discard(take, hand, rules)
        swaps.append(f"{take} for {discard}")
        hand = hand.swap(take, discard)
    if not swaps:
        return _why_split(hand, rules)
    return (
        f"{_with_decks(rules)}, a shortest way to win takes {', '.join(swaps)}, "
        f"to hold {solve(hand, rules)}"
    )


def _why_outs(hand: Hand, rules: Rules) -> str:
    if distance(hand, rules) is None:
        return _NO_WIN
    rules = _settled(hand, rules)
    swaps = [f"{take} for {_lowering_discard(take, hand, rules)}" for take in outs(hand, rules)]
    if not swaps:
        return "the hand wins already, so no card brings it nearer"
    return (
        f"{_with_decks(rules)}, the distance is {distance(hand, rules)}, and only these cards "
        f"lower it and have a copy outside the hand: {', '.join(swaps)}"
    )


# Each builds on those before it, so the first that fails is nearest to the cause.
QUESTIONS = {
    "is_group": Question(_is_group, _why_group),
    "is_win": Question(is_win, _why_split),
    "penalty": Question(penalty, _why_split),
    "solve": Question(_best_groups, _why_split, _split_agrees),
    "partitions": Question(_count, _why_count, _count_agrees),
    "distance": Question(distance, _why_distance),
    "outs": Question(_outs, _why_outs, _outs_agree, _outs_remark),
}
