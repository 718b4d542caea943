"""The bots that others are measured against. They remember nothing and break ties at random."""

from collections.abc import Iterable, Sequence

from total10 import Card, Hand, Rules, distance, is_win, outs, penalty
from total10._engine import bots
from total10.game._moves import DISCARDS, PASS, REFRESH, SNATCH, TAKES, Move
from total10.game._view import Phase, View

FACE_UP_WEIGHT = 4

# The card taken, or None if it is in the hand already; and the card laid.
Swap = tuple[Card | None, Card]


class Total10Bot(bots.Seeded):
    package = "total10.game.bots"


class RandomBot(bots.RandomBot, Total10Bot):
    pass


class Greedy(Total10Bot):
    """Lowers its penalty as far as one swap can."""

    name = "greedy"

    def __call__(self, view: View, legal_moves: Sequence[Move]) -> Move:
        if view.phase is Phase.OFFER:
            return SNATCH if self._wants_offer(view) else PASS
        if view.phase is Phase.DISCARD:
            barred = None if view.seat == view.turn_seat else view.taken
            _, swaps = self._cheapest(view, [None], barred)
            return DISCARDS[self._choose(view, swaps)[1]]
        cost, swaps = self._cheapest(view, dict.fromkeys(view.face_up), None)
        if cost >= self._cost(view.hand, view.rules):
            if slots := view.face_down_slots:
                return TAKES[self._random.choice(slots)]
            if REFRESH in legal_moves:
                return REFRESH
        # Laying the same card back is always among the swaps, so the cheapest costs nothing.
        return TAKES[view.middle.index(self._choose(view, swaps)[0])]

    @staticmethod
    def _cost(hand: Hand, rules: Rules) -> int:
        # Three groups can leave a penalty of 0 too, and a win must come before that.
        return penalty(hand, rules) or -is_win(hand, rules)

    def _cheapest(
        self, view: View, takes: Iterable[Card | None], barred: Card | None
    ) -> tuple[int, list[Swap]]:
        """The lowest cost after any of `takes` and a discard, and every swap that gives it."""
        cost_of, rules = self._cost, view.rules
        lowest, swaps = len(view.hand) + 1, []
        for take in takes:
            eleven = view.hand if take is None else view.hand + take
            for card in dict.fromkeys(eleven):
                if card == barred:
                    continue
                cost = cost_of(eleven - card, rules)
                if cost < lowest:
                    lowest, swaps = cost, [(take, card)]
                elif cost == lowest:
                    swaps.append((take, card))
        return lowest, swaps

    def _choose(self, view: View, swaps: list[Swap]) -> Swap:
        return self._random.choice(swaps)

    def _wants_offer(self, view: View) -> bool:
        cost, _ = self._cheapest(view, [view.offered], view.offered)
        return cost < self._cost(view.hand, view.rules)


class Distance(Greedy):
    """Greedy, with distance for penalty."""

    name = "distance"

    @staticmethod
    def _cost(hand: Hand, rules: Rules) -> int:
        swaps = distance(hand, rules)
        assert swaps is not None  # whole decks always hold a winning hand
        return swaps


class Outs(Distance):
    """Distance, with ties broken by the number of outs. It also snatches just to gain outs."""

    name = "outs"

    def _choose(self, view: View, swaps: list[Swap]) -> Swap:
        if len(swaps) == 1:
            return swaps[0]
        counts = _outs_after(view, swaps)
        most = max(counts)
        return self._random.choice([s for s, n in zip(swaps, counts, strict=True) if n == most])

    def _wants_offer(self, view: View) -> bool:
        cost, swaps = self._cheapest(view, [view.offered], view.offered)
        now = self._cost(view.hand, view.rules)
        if cost != now:
            return cost < now
        return max(_outs_after(view, swaps)) > _count_outs(view.hand, view.rules, view.face_up)


def _outs_after(view: View, swaps: list[Swap]) -> list[int]:
    face_up, counts = view.face_up, []
    for take, card in swaps:
        hand, middle = view.hand, [*face_up, card]
        if take is not None:
            hand += take
            middle.remove(take)
        counts.append(_count_outs(hand - card, view.rules, middle))
    return counts


def _count_outs(hand: Hand, rules: Rules, face_up: Sequence[Card]) -> int:
    copies = outs(hand, rules)
    return sum(copies.values()) + (FACE_UP_WEIGHT - 1) * sum(map(copies.__contains__, face_up))
