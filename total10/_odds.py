"""Exact counts over every deal."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from total10._core import Rules, as_rules, count_odds

if TYPE_CHECKING:
    from fractions import Fraction

    from total10._core import RulesLike


class Odds:
    """How ten cards fall. A deal tells the copies of a card apart; a hand does not."""

    __slots__ = ("_distance", "_penalty", "_rules", "_winning_hands", "_wins")

    def __init__(self, rules: RulesLike = "plus") -> None:
        decks, self._winning_hands, self._wins, self._penalty, self._distance = count_odds(rules)
        self._rules = as_rules(rules).replace(decks=decks)

    @property
    def rules(self) -> Rules:
        """The rules, with their decks stated."""
        return self._rules

    @property
    def deals(self) -> int:
        """The number of deals."""
        return sum(self._penalty)

    @property
    def wins(self) -> int:
        """The deals that win."""
        return self._wins

    @property
    def winning_hands(self) -> int:
        """The different hands that win."""
        return self._winning_hands

    @property
    def chance(self) -> Fraction:
        """The chance of being dealt a win."""
        from fractions import Fraction

        return Fraction(self.wins, self.deals)

    @property
    def penalty(self) -> Mapping[int, int]:
        """The deals with each penalty that occurs."""
        return _spread(self._penalty)

    @property
    def distance(self) -> Mapping[int, int]:
        """The deals with each distance that occurs."""
        return _spread(self._distance)

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        return {
            "variant": self._rules.variant.value,
            "decks": self._rules.decks,
            "whole_numbers": self._rules.whole_numbers,
            "deals": self.deals,
            "wins": self.wins,
            "winning_hands": self.winning_hands,
            "chance": float(self.chance),
            "penalty": self.penalty,
            "distance": self.distance,
        }

    def __eq__(self, other: object) -> bool:
        return self._rules == other._rules if isinstance(other, Odds) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._rules)

    def __reduce__(self) -> tuple[type[Odds], tuple[Rules]]:
        return Odds, (self._rules,)

    def __repr__(self) -> str:
        return f"Odds({self._rules!r})"


def odds(rules: RulesLike = "plus") -> Odds:
    """Count every deal of ten cards, from two decks unless the rules state them."""
    return Odds(rules)


def _spread(deals: list[int]) -> dict[int, int]:
    return {value: count for value, count in enumerate(deals) if count}
