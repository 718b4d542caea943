"""Which card to take, lay or snatch, and the exact chance of winning soon."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from total10._base.errors import HandError
from total10._base.messages import Message, facts, reasoned, say
from total10._core import Card, Hand, Position, as_rules, checked_turns, whole_hand

if TYPE_CHECKING:
    from fractions import Fraction

    from total10._core import CardLike, Cards, PositionArguments, RulesLike, SwapFields


class Forecast:
    """What to expect from the round after a move. It is immutable.

    The network's is for a table of experts, and a roll-out's for the quick players of its trials.
    """

    __module__ = "total10"
    __slots__ = ("_figures",)

    def __init__(self, win: float, points: float, margin: float | None = None) -> None:
        self._figures = win, points, margin

    @property
    def win(self) -> float:
        """The chance to win this round, 0 to 1."""
        return self._figures[0]

    @property
    def points(self) -> float:
        """The score to expect from this round."""
        return self._figures[1]

    @property
    def margin(self) -> float | None:
        """Half the 95% interval of `points`, for a roll-out; None from the network."""
        return self._figures[2]

    def to_dict(self) -> dict[str, float | None]:
        """Plain data for JSON."""
        return {"win": self.win, "points": self.points, "margin": self.margin}

    def __reduce__(self) -> tuple[type[Forecast], tuple[float, float, float | None]]:
        return Forecast, self._figures

    def __eq__(self, other: object) -> bool:
        return self._figures == other._figures if isinstance(other, Forecast) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._figures)

    def __repr__(self) -> str:
        margin = "" if self.margin is None else f", margin={self.margin!r}"
        return f"Forecast(win={self.win!r}, points={self.points!r}{margin})"


class Swap:
    """One way to play a turn, with the evidence for it. Swaps are immutable."""

    __module__ = "total10"
    __slots__ = (
        "_discard",
        "_forecast",
        "_on_offer",
        "_position",
        "_risk",
        "_score",
        "_take",
        "_turns",
    )

    def __init__(
        self, position: Position, fields: SwapFields, turns: int = 0, on_offer: bool = False
    ) -> None:
        self._position = position
        self._take, self._discard, self._score, self._forecast, self._risk = fields
        self._on_offer = on_offer
        self._turns = turns

    @property
    def take(self) -> Card | None:
        """A face-up card; None for a face-down one, and where only the discard is left to make."""
        return self._take

    @property
    def discard(self) -> Card:
        """The card to lay; for a face-down take, the held card that `target` can best spare."""
        return self._discard

    @property
    def score(self) -> float | Fraction:
        """What the options are ranked by; higher is better. With `turns`, the exact chance."""
        return self.chance(self._turns) if self._turns else self._score

    @property
    def forecast(self) -> Forecast | None:
        """The chance to win and the points to expect after this swap.

        Under house rules it is None, unless the swap is of a roll-out.
        """
        return None if self._forecast is None else Forecast(*self._forecast)

    @property
    def risk(self) -> float:
        """The chance that another seat takes `discard` before this seat's next turn."""
        return self._risk

    @property
    def distance(self) -> int | None:
        """The distance after the swap; for a face-down take, the distance now."""
        return self._position.distance(self._take, self._discard)

    @property
    def outs(self) -> Mapping[Card, int]:
        """The outs after the swap, with their copies left; for a face-down take, those now."""
        return self._position.outs(self._take, self._discard)

    @property
    def target(self) -> Hand | None:
        """The plan: of the winning hands then nearest, the likeliest to come, if any.

        It needs the card just laid only if every hand as near does.
        """
        return self._position.target(self._take, self._discard)

    @property
    def reason(self) -> Message:
        """The case for this swap, in sentences for a child."""
        case = self._position.reason(self._take, self._discard, self._on_offer)
        if not self._turns or (self._take is not None and self.distance == 0):
            return case
        chance = say("advice.chance", turns=self._turns, chance=self._score)
        return say(case.code, parts=[*case.params["parts"], facts(chance)])

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, with cards as ASCII text."""
        target, forecast = self.target, self.forecast
        return {
            "take": None if self._take is None else self._take.ascii,
            "discard": self._discard.ascii,
            "distance": self.distance,
            "score": float(self.score),
            **reasoned(self.reason),
            "outs": {card.ascii: copies for card, copies in self.outs.items()},
            "target": None if target is None else [card.ascii for card in target],
            "forecast": None if forecast is None else forecast.to_dict(),
            "risk": self._risk,
        }

    def chance(self, turns: int) -> Fraction:
        """The exact chance of winning within `turns` turns, of which this swap is the first."""
        return _fraction(*self._position.chance(checked_turns(turns, 0), self._take, self._discard))

    def __getstate__(self) -> tuple[PositionArguments, SwapFields, int, bool]:
        fields = self._take, self._discard, self._score, self._forecast, self._risk
        return self._position.arguments(), fields, self._turns, self._on_offer

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        position = Position(*state[0])
        Swap.__init__(self, position, _completed(position, [state[1]])[0], *state[2:])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Swap):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(self.__getstate__())

    def __str__(self) -> str:
        return self.reason

    def __repr__(self) -> str:
        return f"Swap(take={self.take!r}, discard={self.discard!r}, distance={self.distance})"


class Advice:
    """The swaps of a turn, ranked. Advice is immutable."""

    __module__ = "total10"
    __slots__ = ("_first", "_on_offer", "_position", "_rest", "_turns")

    def __init__(
        self,
        position: Position,
        first: list[SwapFields],
        turns: int,
        on_offer: bool = False,
        rest: Callable[[], list[SwapFields]] | None = None,
    ) -> None:
        """With `rest`, `first` is just the best swap, and that ranks them all when it is needed."""
        self._on_offer = on_offer
        self._position = position
        self._first, self._rest = first, rest
        self._turns = turns

    @property
    def _ranked(self) -> list[SwapFields]:
        if (rest := self._rest) is not None:
            self._first, self._rest = rest(), None
        return self._first

    @property
    def best(self) -> Swap | None:
        """The first of the options; None if the hand wins already."""
        return self._swap(self._first[0]) if self._first else None

    @property
    def options(self) -> tuple[Swap, ...]:
        """Every distinct swap, best first. One that lays back the card it takes is a pass."""
        return tuple(map(self._swap, self._ranked))

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON: the `hand`, and each swap's `to_dict()` in `best` and `options`."""
        options = [swap.to_dict() for swap in self.options]
        hand = [card.ascii for card in self._position.hand]
        return {"hand": hand, "best": options[0] if options else None, "options": options}

    def _swap(self, fields: SwapFields) -> Swap:
        return Swap(self._position, fields, self._turns, self._on_offer)

    def __getstate__(self) -> tuple[PositionArguments, tuple[SwapFields, ...], int, bool]:
        return self._position.arguments(), tuple(self._ranked), self._turns, self._on_offer

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        position = Position(*state[0])
        Advice.__init__(self, position, _completed(position, state[1]), *state[2:])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Advice):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(self.__getstate__())

    def __str__(self) -> str:
        return self.best.reason if self.best else "This hand wins as it is."

    def __repr__(self) -> str:
        if not self._ranked:
            return "<Advice: the hand wins already>"
        return f"<Advice: {self.best!r} and {len(self._ranked) - 1} more>"

    def _repr_html_(self) -> str:
        from total10._words import html

        if not self._ranked:
            return html.caption(
                f"Total {self._position.rules.target}!", note="This hand wins as it is."
            )
        unnamed = html.faint("taken") if self._position.discards else html.face_down(html.SMALL)
        rows = [
            (
                html.small(str(swap.take)) if swap.take else unnamed,
                html.small(str(swap.discard)),
                html.faint("no win") if swap.distance is None else swap.distance,
                html.copies({str(card): count for card, count in swap.outs.items()}),
                html.text(swap.reason),
            )
            for swap in self.options[: html.MOST_ROWS]
        ]
        return html.ranking(rows, ("take", "lay", "distance", "outs", "why"), len(self._ranked))


def _completed(position: Position, stored: Sequence[tuple[Any, ...]]) -> list[SwapFields]:
    """Swaps that were pickled before there were forecasts, or risks, get today's."""
    if all(len(fields) == 5 for fields in stored):
        return list(stored)
    today = {fields[:2]: fields for fields in position.options()}
    drawn = next((fields for fields in today.values() if fields[0] is None), ())
    whole: list[Any] = [(*old, *today.get(old[:2], drawn)[len(old) :]) for old in stored]
    return whole


def suggest(
    hand: Cards,
    rules: RulesLike = "plus",
    *,
    face_up: Cards = (),
    face_down: int | None = None,
    gone: Cards = (),
    players: int | None = None,
    turns: int | None = None,
    snatching: bool = True,
    fresh_cards: bool = False,
) -> Advice:
    """Rank the swaps of a turn by the points to expect from a real round against other players.

    `face_up` are the open middle cards and `face_down` the number of closed ones, by default
    the rest of the twelve. `gone` are cards known to be out of reach. With `turns` (1 to 3),
    swaps are ranked by the exact chance of `win_chance` instead. `snatching` and `fresh_cards`
    are the options of the round.
    """
    position = Position(hand, rules, face_up, face_down, gone, players)
    horizon = 0 if turns is None else checked_turns(turns, 1)
    if not position.face_down and not position.face_up:
        raise HandError("the middle is empty, so there is no card to take")
    if horizon:
        return Advice(position, position.options(None, horizon, snatching, fresh_cards), horizon)
    best = position.options(None, 0, snatching, fresh_cards, True)
    return Advice(position, best, 0, rest=lambda: position.options(None, 0, snatching, fresh_cards))


def _with_a_card_more(
    cards: Cards,
    rules: RulesLike,
    face_up: Cards,
    face_down: int | None,
    gone: Cards,
    players: int | None,
) -> Position:
    return Position(cards, rules, face_up, face_down, gone, players, as_rules(rules).hand_size + 1)


def rank_discards(
    cards: Cards,
    rules: RulesLike = "plus",
    *,
    face_up: Cards = (),
    face_down: int | None = None,
    gone: Cards = (),
    players: int | None = None,
    snatching: bool = True,
    fresh_cards: bool = False,
) -> Advice:
    """Rank the discards of eleven cards. The card just taken is not among `face_up`."""
    position = _with_a_card_more(cards, rules, face_up, face_down, gone, players)
    return Advice(position, position.options(None, 0, snatching, fresh_cards), 0)


def best_discard(
    cards: Cards,
    rules: RulesLike = "plus",
    *,
    face_up: Cards = (),
    face_down: int | None = None,
    gone: Cards = (),
    players: int | None = None,
) -> Card:
    """The card to lay out of eleven: the best of `rank_discards`."""
    return _with_a_card_more(cards, rules, face_up, face_down, gone, players).options()[0][1]


def rank_snatches(
    hand: Cards,
    card: CardLike,
    rules: RulesLike = "plus",
    *,
    face_up: Cards = (),
    face_down: int | None = None,
    gone: Cards = (),
    players: int | None = None,
    fresh_cards: bool = False,
) -> Advice:
    """Rank the swaps for a card just laid, which is not among `face_up`.

    The one that lays the card back is to let it lie.
    """
    offered = Card(card)
    # The position checks the copies by the rules, which may allow more than the hand does.
    cards = [*whole_hand(hand, as_rules(rules)), offered]
    position = _with_a_card_more(cards, rules, face_up, face_down, gone, players).lay(offered)
    return Advice(position, position.options(offered, 0, True, fresh_cards), 0, on_offer=True)


def suggest_snatch(
    hand: Cards,
    card: CardLike,
    rules: RulesLike = "plus",
    *,
    face_up: Cards = (),
    face_down: int | None = None,
    gone: Cards = (),
    players: int | None = None,
) -> Swap | None:
    """The best of `rank_snatches`; None to let the card lie."""
    best = rank_snatches(
        hand, card, rules, face_up=face_up, face_down=face_down, gone=gone, players=players
    ).best
    return None if best is None or best.take == best.discard else best


def win_chance(
    hand: Cards,
    rules: RulesLike = "plus",
    *,
    turns: int,
    face_up: Cards = (),
    face_down: int | None = None,
    gone: Cards = (),
) -> Fraction:
    """The exact chance of a winning hand within 0 to 3 turns.

    It is for best play when nobody else touches the middle. A face-down card is any unseen
    copy, each equally likely, and a card that is laid can be taken again.
    """
    position = Position(hand, rules, face_up, face_down, gone, None)
    return _fraction(*position.chance(checked_turns(turns, 0)))


def _fraction(ways: int, all_ways: int) -> Fraction:
    from fractions import Fraction

    return Fraction(ways, all_ways)
