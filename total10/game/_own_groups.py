"""A call where a suit may hold several groups, so that the caller's sums decide the groups."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from total10 import Expression, ExpressionError, Hand, Rules, Suit, check, explain, solve
from total10._base.messages import say
from total10._check import group_named_in
from total10._core import split_into_groups

Said = dict[Hand, Expression]


def explain_own_groups(
    hand: Hand, rules: Rules, sums: Sequence[tuple[Suit | None, str]]
) -> tuple[Expression, ...]:
    """Each sum, which may be tied to a suit, takes its cards, and the solver groups the rest."""
    choices = [_groups_for(text, suit, hand, rules) for suit, text in sums]
    stranded: list[Hand] = []

    @cache
    def share(rest: Hand, done: int) -> list[tuple[Hand, Expression | None]] | None:
        if done == len(choices):
            groups = split_into_groups(rest, rules)
            stranded.append(rest)
            return None if groups is None else [(group, explain(group, rules)) for group in groups]
        for group, said in choices[done].items():
            held = all(rest.count(card) >= group.count(card) for card in group)
            if held and (others := share(rest - group, done + 1)) is not None:
                return [(group, said), *others]
        return None

    shared = share(hand, 0)
    if shared is None and not stranded:
        raise ExpressionError(say("sum.cards_shared"))
    if shared is None:
        raise ExpressionError(say("sum.rest_no_groups", cards=stranded[0].ascii.split()))
    shared.sort(key=lambda pair: [(card.suit, card.rank) for card in pair[0]][:1])
    return tuple(said for _, said in shared if said)


def _groups_for(text: str, suit: Suit | None, hand: Hand, rules: Rules) -> Said:
    """The cards of the hand for which a sum is right. If there are none, its fault is raised."""
    named = group_named_in(text, rules)
    ranks = sorted([card.rank for card in named] if isinstance(named, Hand) else named)
    pools = [hand.of_suit(each) for each in Suit if suit in (None, each)]
    if rules.groups == "any" and suit is None:
        pools = [hand]
    candidates = {
        Hand(cards, max_copies=hand.max_copies): None
        for pool in pools
        for cards in combinations([card for card in pool if card.rank in ranks], len(ranks))
        if sorted(card.rank for card in cards) == ranks
    }
    if rules.groups == "one_per_suit":
        whole = [group.cards for group in solve(hand, rules).groups]
        candidates = {cards: None for cards in candidates if cards in whole}
    if not candidates:
        # The slip is told of the group that has most of the numbers.
        groups = [group.cards for group in solve(hand, rules).groups]
        groups = [cards for cards in groups if suit is None or cards.of_suit(suit)] or groups
        candidates = {max(groups, key=lambda cards: sum(c.rank in ranks for c in cards)): None}
    right: Said = {}
    faults = []
    for cards in candidates:
        try:
            right[cards] = check(text, cards, rules)
        except ExpressionError as fault:
            faults.append(fault)
    if not right:
        raise faults[0]
    return right
