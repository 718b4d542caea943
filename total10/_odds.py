"""Exact counts over every deal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from total10._base.messages import FORMS, percent, worded
from total10._core import Rules, as_rules, count_odds, distance, is_win, read_cards

if TYPE_CHECKING:
    from fractions import Fraction

    from total10._core import Cards, RulesLike

_LONGEST_BAR = 36


class Odds:
    """How the cards of a hand fall. A deal tells the copies of a card apart; a hand does not.

    It prints as tables, and draws itself in a notebook.
    """

    __slots__ = ("_distance", "_penalty", "_rules", "_winning_hands", "_wins")

    def __init__(self, rules: RulesLike = "plus") -> None:
        decks, self._winning_hands, self._wins, self._penalty, self._distance = count_odds(rules)
        given = as_rules(rules)
        if given.is_standard and given.deck is not None:
            decks = given.deck.count("Ac")
        self._rules = given.replace(deck=None, decks=decks) if decks else given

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

    def rate(self, hand: Cards) -> Fraction:
        """The share of deals that are further from a win than `hand`; those as near count half."""
        from fractions import Fraction

        # `is_win` refuses a short hand without offering `any_size`, which this call lacks.
        cards = read_cards(hand, self._rules)
        own = 0 if is_win(cards, self._rules) else distance(cards, self._rules)
        assert own is not None
        return Fraction(2 * sum(self._distance[own + 1 :]) + self._distance[own], 2 * self.deals)

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        return {
            **self._rules.to_dict(),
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

    def __str__(self) -> str:
        return "\n".join(lines_of(self, "en"))

    def _repr_html_(self) -> str:
        from total10._words import charts, html

        heading, dealt = _headings(self, "en")
        tables = [
            html.table([[*row, charts.bar(share)] for row, share in rows], titles)
            for titles, rows in _tables(self, "en")
        ]
        return f"<div>{html.caption(f'{heading}.', note=dealt)}{''.join(tables)}</div>"


def odds(rules: RulesLike = "plus") -> Odds:
    """Count every deal, from two decks unless the rules state or need others.

    Rules that would take more than some seconds get a RulesError at once.
    """
    return Odds(rules)


def _spread(deals: list[int]) -> dict[int, int]:
    return {value: count for value, count in enumerate(deals) if count}


def lines_of(counts: Odds, language: str) -> list[str]:
    from total10._words.columns import columns

    lines = list(_headings(counts, language))
    for (title, *others), rows in _tables(counts, language):
        bars = [(*row, "█" * round(_LONGEST_BAR * share)) for row, share in rows]
        lines += ["", *columns([(f"{title:>8}", *others), *bars], ">>><")]
    return lines


def _headings(counts: Odds, language: str) -> tuple[str, str]:
    from total10._words.rules import rules_name

    rules = counts.rules
    target = "" if rules.target == 10 else f" (Total {rules.target})"
    supply = (
        worded(language, "count.decks", {"count": rules.decks})
        if rules.deck is None
        else worded(language, "odds.own_deck", {"cards": len(rules.deck)})
    )
    variant = rules_name(rules, language) + target
    table = {"variant": variant, "decks": supply, "deals": counts.deals}
    wins = {"one_in": round(1 / counts.chance), "wins": counts.wins, "hands": counts.winning_hands}
    return worded(language, "odds.heading", table), worded(language, "odds.dealt_a_win", wins)


def _tables(
    counts: Odds, language: str
) -> Iterator[tuple[list[str], list[tuple[tuple[str, str, str], float]]]]:
    """The titles of each, and its rows with their bars as shares of the longest."""
    total = counts.deals
    for title, spread in ("hands.penalty", counts.penalty), ("hands.distance", counts.distance):
        mean = f"{sum(value * deals for value, deals in spread.items()) / total:.2f}"
        codes = title, "odds.deals", "odds.share", "odds.mean"
        rows = [
            (
                (str(value), FORMS["number"](deals, language), percent(deals / total, 1, language)),
                deals / max(spread.values()),
            )
            for value, deals in spread.items()
        ]
        yield [worded(language, code, {"mean": mean}) for code in codes], rows
