"""The options of a round and of a match of Total 10."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Annotated, Any, TypedDict

from total10._base.arguments import switch, within
from total10._core import Rules, rules_for_table
from total10._engine.options import Option, Options
from total10._engine.refereed import MAX_PLAYERS


def _switch(name: str, value: object, players: int) -> bool:
    return switch(name, value)


def _count(name: str, value: object, players: int) -> int:
    return within(name, value, 1)


def _limit(name: str, value: object, players: int) -> int | None:
    return None if value is None else within(name, value, 1)


def _seat(name: str, value: object, players: int) -> int:
    return within(name, value, 0, players - 1)


def _seats(name: str, value: object, players: int) -> tuple[int, ...]:
    if isinstance(value, bool):
        return tuple(range(players if value else 0))
    if not isinstance(value, Iterable) or isinstance(value, str):
        raise TypeError(f"{name} is True, False or some seats, not {type(value).__name__}")
    # An endless iterable must not hang the referee.
    seats = islice(value, MAX_PLAYERS**2)
    return tuple(sorted({_seat(f"a seat of {name}", seat, players) for seat in seats}))


class RoundOptions(TypedDict, total=False):
    snatching: Annotated[bool, Option(True, _switch)]
    fresh_cards: Annotated[bool, Option(False, _switch)]
    max_turns: Annotated[int | None, Option(30, _limit)]
    auto_call: Annotated[bool | Iterable[int], Option(True, _seats)]
    first: Annotated[int, Option(0, _seat)]


class MatchOptions(RoundOptions, total=False):
    rounds: Annotated[int, Option(5, _count)]
    to_points: Annotated[int | None, Option(None, _limit)]
    max_rounds: Annotated[int, Option(100, _count)]


ROUND, MATCH = Options(RoundOptions), Options(MatchOptions)


def settle(
    kind: Options, players: int, rules: Rules | str, given: Mapping[str, Any]
) -> dict[str, Any]:
    """All that a round or a match is made with, checked, but for its seed."""
    players = within("players", players, 2, MAX_PLAYERS)
    rules = rules_for_table(rules, players)
    return {"players": players, "rules": rules, **kind.checked(given, players)}
