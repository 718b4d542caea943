"""Somebody else's solver, and the ways in which it might have been broken.

It shares nothing with total10. A hand is a list of (rank, suit letter) pairs.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from math import prod

SUITS = "cdhs"


def as_pairs(hand):
    return [(card.rank, card.ascii[-1]) for card in hand]


def text(rank, suit):
    return f"{rank}{suit}"


def of_suit(hand, suit):
    return tuple(sorted(rank for rank, letter in hand if letter == suit))


def parts(ranks):
    return [part for size in range(1, len(ranks) + 1) for part in combinations(ranks, size)]


def without(ranks, part):
    return tuple(sorted((Counter(ranks) - Counter(part)).elements()))


def exactly(a, b):
    return [a // b if a % b == 0 else Fraction(a, b)] if b else []


def evenly(a, b):
    return [a // b] if b and a % b == 0 else []


def rounding_down(a, b):
    return [a // b] if b else []


def never(a, b):
    return []


@cache
def values(ranks, divide):
    if len(ranks) == 1:
        return set(ranks)
    return {
        value
        for left in set(parts(ranks)[:-1])
        for a in values(left, divide)
        for b in values(without(ranks, left), divide)
        for value in (a + b, a - b, a * b, *divide(a, b))
    }


@cache
def reaches_ten(ranks, divide):
    # Listing every value of a long suit would take minutes; it nearly always shrinks to a group.
    if len(ranks) > 4 and any(
        reaches_ten(tuple(sorted((value, *without(ranks, (a, b))))), divide)
        for a, b in combinations(ranks, 2)
        for value in (b - a, a + b, a * b)
        if 0 < value < 10
    ):
        return True
    return 10 in values(ranks, divide)


@cache
def flat_ten(ranks):
    """Whether some sum without brackets makes 10."""

    def go(total, term, left):
        if not left:
            return total + term == 10
        return any(
            go(*state, without(left, [rank]))
            for rank in set(left)
            for state in [
                (total + term, rank),
                (total + term, -rank),
                (total, term * rank),
                (total, Fraction(term, rank)),
            ]
        )

    return any(go(0, rank, without(ranks, [rank])) for rank in set(ranks))


@cache
def chained_ten(ranks):
    """Whether joining one card at a time to a running result makes 10."""
    for first, *rest in set(permutations(ranks)):
        results = {first}
        for b in rest:
            results = {
                value
                for a in results
                for value in (a + b, a - b, b - a, a * b, *exactly(a, b), *exactly(b, a))
            }
        if 10 in results:
            return True
    return False


class Engine:
    def __init__(self, rules):
        self.variant, self.decks = rules.variant.value, rules.decks
        self.divide = evenly if rules.whole_numbers else exactly
        self.makes_ten = cache(self.makes_ten)
        self.kept = cache(self.kept)

    def makes_ten(self, ranks):
        if self.variant == "plus" or not ranks:
            return sum(ranks) == 10
        if self.variant == "minus":
            return any(sum(ranks) - 2 * sum(part) == 10 for part in [(), *parts(ranks)])
        return reaches_ten(ranks, self.divide)

    def is_group(self, cards):
        suits = {suit for _, suit in cards}
        return len(suits) == 1 and self.makes_ten(of_suit(cards, *suits))

    def groups(self, ranks):
        return [part for part in dict.fromkeys(parts(ranks)) if self.makes_ten(part)]

    def best(self, ranks):
        return next(filter(self.makes_ten, reversed(parts(ranks))), ())

    def solve(self, hand):
        return [[text(rank, suit) for rank in self.best(of_suit(hand, suit))] for suit in SUITS]

    def penalty(self, hand):
        return len(hand) - sum(map(len, self.solve(hand)))

    def is_win(self, hand):
        return all(self.makes_ten(of_suit(hand, suit)) for suit in SUITS)

    def partitions(self, hand):
        return prod(1 + len(self.groups(of_suit(hand, suit))) for suit in SUITS)

    def copies(self, hand):
        return self.decks or max(2, *Counter(hand).values())

    def kept(self, ranks, size, copies):
        """The most of `ranks` that a group of `size` cards can keep."""
        for count in range(size, -1, -1):
            for part in combinations(ranks, count):
                for more in combinations_with_replacement(range(1, 10), size - count):
                    group = tuple(sorted(part + more))
                    if max(map(group.count, group)) <= copies and self.makes_ten(group):
                        return count
        raise AssertionError("there are groups of every size from two to four")

    def distance(self, hand, copies=None):
        copies = copies or self.copies(hand)
        holdings = [of_suit(hand, suit) for suit in SUITS]
        kept = [{size: self.kept(ranks, size, copies) for size in (2, 3, 4)} for ranks in holdings]
        return 10 - max(sum(map(dict.get, kept, shape)) for shape in SHAPES)

    def left(self, hand, card):
        return self.copies(hand) - hand.count(card)

    def outs(self, hand):
        # An out is a card that the nearest win keeps, were it an eleventh card.
        copies, now = self.copies(hand), self.distance(hand)
        return {
            text(*card): self.left(hand, card)
            for card in product(range(1, 10), SUITS)
            if self.left(hand, card) and self.distance([*hand, card], copies) < now
        }


SHAPES = [shape for shape in product((2, 3, 4), repeat=4) if sum(shape) == 10]


class WinsOnPenaltyZero(Engine):
    def is_win(self, hand):
        return self.penalty(hand) == 0


class WinsWithACardLeftOver(Engine):
    def is_win(self, hand):
        return all(self.solve(hand))


class CountsTwoGroupsInASuit(Engine):
    def best(self, ranks):
        first = super().best(ranks)
        return first + super().best(without(ranks, first))


class TakesAnyMultipleOfTen(Engine):
    def makes_ten(self, ranks):
        return bool(ranks) and sum(ranks) % 10 == 0


class IsGreedyFromTheTop(Engine):
    def best(self, ranks):
        return max(self.groups(ranks), key=lambda group: group[::-1], default=())


class IsGreedyFromTheBottom(Engine):
    def best(self, ranks):
        return min(self.groups(ranks), default=())


class TakesTheSmallestGroup(Engine):
    def best(self, ranks):
        return min(self.groups(ranks), key=len, default=())


class StopsAtFourCards(Engine):
    def makes_ten(self, ranks):
        return len(ranks) <= 4 and super().makes_ten(ranks)


class KeepsCardsInASet(Engine):
    def is_win(self, hand):
        return super().is_win(set(hand))


class KnowsOnlyTwoCopies(Engine):
    def makes_ten(self, ranks):
        return all(ranks.count(rank) < 3 for rank in ranks) and super().makes_ten(ranks)


class IgnoresSuits(Engine):
    def is_group(self, cards):
        return self.makes_ten(tuple(sorted(rank for rank, _ in cards)))


class TellsEqualCardsApart(Engine):
    def groups(self, ranks):
        return list(filter(self.makes_ten, parts(ranks)))


class SubtractsUnderPlus(Engine):
    def __init__(self, rules):
        super().__init__(rules.replace(variant="minus"))


class SubtractsOnlyOneCard(Engine):
    def makes_ten(self, ranks):
        return any(sum(ranks) - 2 * rank == 10 for rank in (0, *ranks))


class ForbidsFractions(Engine):
    def __init__(self, rules):
        super().__init__(rules.replace(whole_numbers=True))


class AllowsFractions(Engine):
    def __init__(self, rules):
        super().__init__(rules.replace(whole_numbers=False))


class RoundsDivisionsDown(Engine):
    def makes_ten(self, ranks):
        return bool(ranks) and reaches_ten(ranks, rounding_down)


class NeverDivides(Engine):
    def makes_ten(self, ranks):
        return bool(ranks) and reaches_ten(ranks, never)


class KnowsNoBrackets(Engine):
    def makes_ten(self, ranks):
        return super().makes_ten(ranks) and (len(ranks) > 4 or flat_ten(ranks))


class KeepsOneRunningResult(Engine):
    def makes_ten(self, ranks):
        return super().makes_ten(ranks) and (len(ranks) > 4 or chained_ten(ranks))


class TakesPenaltyForDistance(Engine):
    def distance(self, hand):
        return self.penalty(hand)


class WaitsForCardsThatDoNotExist(Engine):
    def copies(self, hand):
        return 4


class ForgetsTheCopiesInHand(Engine):
    def left(self, hand, card):
        return self.copies(hand)


class FailsOnAMissingSuit(Engine):
    def is_win(self, hand):
        by_suit = {suit: of_suit(hand, suit) for _, suit in hand}
        return all([self.makes_ten(by_suit[suit]) for suit in SUITS])  # noqa: C419
