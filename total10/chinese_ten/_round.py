"""The referee of Chinese Ten. docs/rules.md has the rules and the rulings.

A turn plays a card from the hand and then the top card of the stock. The second needs a move
only when it has a choice of captures.
"""

from collections.abc import Iterable
from typing import Any, ClassVar

from total10._base.arguments import within
from total10._base.errors import HandError, IllegalMove
from total10._core import CARDS, Card, Hand, Random, generator
from total10._engine.dealing import Cards, in_order, one_each
from total10._engine.history import History
from total10._engine.match import leaders
from total10._engine.round import BaseRound
from total10.chinese_ten import _events as events
from total10.chinese_ten import _rules
from total10.chinese_ten._events import Event
from total10.chinese_ten._moves import Play, plays
from total10.chinese_ten._rules import STOCK_SIZE, TABLE_SIZE, hauls
from total10.chinese_ten._view import View


def check_options(players: int, scoring: str, first: int) -> dict[str, Any]:
    players = _rules.check_players(players)
    return {
        "players": players,
        "scoring": _rules.check_scoring(scoring),
        "first": within("first", first, 0, players - 1),
    }


class Round(BaseRound[Play, Event, View]):
    """One round of Chinese Ten, from the deal to the scores."""

    _GAME = "chinese-ten"
    _EVENT = Event
    _DEAL: ClassVar = {
        "hands": tuple[Hand, ...],
        "table": tuple[Card, ...],
        "stock": tuple[Card, ...],
    }

    def __init__(
        self, players: int = 4, scoring: str = "pairs", *, first: int = 0, seed: int | None = None
    ) -> None:
        options = check_options(players, scoring, first)
        random = generator(seed)
        cards = list(CARDS)
        random.shuffle(cards)
        size = STOCK_SIZE // options["players"]
        hands = [cards[start : start + size] for start in range(0, STOCK_SIZE, size)]
        self._begin(options, hands, cards[STOCK_SIZE:-STOCK_SIZE], cards[-STOCK_SIZE:], random)

    @classmethod
    def from_deal(
        cls,
        hands: Iterable[Cards],
        table: Cards,
        stock: Cards,
        scoring: str = "pairs",
        *,
        first: int = 0,
        seed: int | None = 0,
    ) -> "Round":
        """A round with the given cards, all 52 of them. `stock[0]` is turned first.

        Nothing is left to chance, so `seed` is only noted in the record.
        """
        dealt = [in_order(hand) for hand in one_each(hands, _rules.MAX_PLAYERS)]
        options = check_options(len(dealt), scoring, first)
        table, stock = in_order(table), in_order(stock)
        piles = [
            (f"seat {seat}", hand, STOCK_SIZE // len(dealt)) for seat, hand in enumerate(dealt)
        ]
        piles += [("the table", table, TABLE_SIZE), ("the stock", stock, STOCK_SIZE)]
        for name, cards, size in piles:
            if len(cards) != size:
                raise HandError(f"{name} has {len(cards)} cards, but is dealt {size}")
        _rules.check_one_deck(card for _, cards, _ in piles for card in cards)
        game = cls.__new__(cls)
        game._begin(options, dealt, table, stock, generator(seed))
        return game

    def _begin(
        self,
        options: dict[str, Any],
        hands: list[list[Card]],
        table: list[Card],
        stock: list[Card],
        random: Random,
    ) -> None:
        self._hands = [Hand(hand) for hand in hands]
        self._table = Hand(table)
        self._stock = tuple(stock)  # turn n turns card n
        deal = {"hands": tuple(self._hands), "table": tuple(table), "stock": self._stock}
        self._open(options, deal, random)
        self._scoring: str = options["scoring"]
        self._points = _rules.card_points(self._scoring, self._players)
        self._captured = [Hand(())] * self._players
        self._turned: Card | None = None
        if _rules.dealer_takes(self._table, self._scoring):
            cards, self._table = tuple(self._table), Hand(())
            self._history.append(events.Swept(self.dealer, cards, self._bank(self.dealer, cards)))
        self._history.append(events.TurnBegan(options["first"]))

    @property
    def scoring(self) -> str:
        return self._scoring

    @property
    def dealer(self) -> int:
        """The seat before the one that plays first."""
        return int(self._options["first"] - 1) % self._players

    def legal_moves(self) -> list[Play]:
        if self._actor is None:
            return []
        cards = self._hands[self._actor] if self._turned is None else [self._turned]
        return plays(cards, self._table, self._scoring)

    def apply(self, move: Play) -> None:
        if not isinstance(move, Play):
            raise TypeError(f"a move is a Play, not {move!r:.60}")
        seat = self._actor
        if seat is None:
            raise IllegalMove("the round is over")
        haul = self._check(seat, move)
        if self._turned is None:
            self._hands[seat] -= move.card
            self._land(seat, move.card, haul, from_stock=False)
            self._turn_stock(seat)
        else:
            self._finish_turn(seat, haul)

    def view(self, seat: int) -> View:
        seat = self._seat(seat)
        return View(
            seat=seat,
            hand=self._hands[seat],
            table=self._table,
            turned=self._turned,
            stock_size=STOCK_SIZE - self._turns - (self._turned is not None),
            captured=tuple(self._captured),
            hand_sizes=tuple(map(len, self._hands)),
            scores=self._scores,
            actor=self._actor,
            turns=self._turns,
            players=self._players,
            scoring=self._scoring,
            first=self._options["first"],
            history=History(self._history),
        )

    def copy(self) -> "Round":
        twin = super().copy()
        twin._hands, twin._captured = self._hands.copy(), self._captured.copy()
        return twin

    def _check(self, seat: int, move: Play) -> tuple[Card, ...]:
        """The table cards that `move` captures, if it is legal."""
        card, capture = move.card, move.capture
        if self._turned not in (None, card):
            raise IllegalMove(f"seat {seat} must first choose what the turned {self._turned} takes")
        if self._turned is None and card not in self._hands[seat]:
            raise IllegalMove(f"seat {seat} does not hold {card}")
        choices = {haul[0]: haul for haul in hauls(card, self._table, self._scoring)}
        if capture in choices:
            return choices[capture]
        if not choices:
            if capture is None:
                return ()
            raise IllegalMove(f"{card} cannot capture {capture}, or anything else on the table")
        named = " or ".join(map(str, choices))
        if capture is None:
            raise IllegalMove(f"{card} can capture, so it must: name {named}")
        if any(capture in haul for haul in choices.values()):
            raise IllegalMove(f"{card} captures all three at once, in the move that names {named}")
        raise IllegalMove(f"{card} cannot capture {capture}; it captures {named}")

    def _land(self, seat: int, card: Card, haul: tuple[Card, ...], *, from_stock: bool) -> None:
        points = 0
        if haul:
            self._table -= haul
            points = self._bank(seat, (card, *haul))
        else:
            self._table += card
        self._history.append(events.Played(seat, card, haul, points, from_stock))

    def _bank(self, seat: int, cards: tuple[Card, ...]) -> int:
        points = sum(self._points[card] for card in cards)
        self._captured[seat] += cards
        self._score({seat: points})
        return points

    def _turn_stock(self, seat: int) -> None:
        self._turned = card = self._stock[self._turns]
        self._history.append(events.Turned(seat, card))
        choices = hauls(card, self._table, self._scoring)
        if len(choices) < 2:
            self._finish_turn(seat, choices[0] if choices else ())

    def _finish_turn(self, seat: int, haul: tuple[Card, ...]) -> None:
        self._land(seat, self._stock[self._turns], haul, from_stock=True)
        self._turned = None
        self._turns += 1
        if self._turns < STOCK_SIZE:
            self._actor = (seat + 1) % self._players
            self._history.append(events.TurnBegan(self._actor))
        else:
            self._actor, self._winners = None, leaders(self._scores)
            self._history.append(events.Ended(self._winners, self._scores))

    def _redo(self, event: Event) -> Play:
        if not isinstance(event, events.Played):
            raise self._unprompted(event)
        move = Play(event.card, event.captured[0] if event.captured else None)
        self.apply(move)
        return move
