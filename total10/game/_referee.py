"""The referee of Total 10. docs/rules.md has the rules and the rulings.

A turn goes TAKE, DISCARD, and then an OFFER to each seat that may snatch. A snatch leads back
to DISCARD, and so to new offers: that is a chain. The turn ends when an offer finds no taker.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from total10 import Card, Expression, Hand, IllegalMove, Rules, is_win, penalty
from total10._core import Random
from total10._engine.round import BaseRound
from total10.game import _events as events
from total10.game import _setup
from total10.game._calls import Result, Sums, as_texts, explain_win, refuse_typos
from total10.game._events import Event
from total10.game._moves import (
    DISCARDS,
    MIDDLE_SIZE,
    PASS,
    REFRESH,
    SNATCH,
    TAKES,
    Discard,
    Move,
    Pass,
    Refresh,
    Snatch,
    Take,
)
from total10.game._view import Phase, View

RefereeT = TypeVar("RefereeT", bound="Referee")

WIN_POINTS = 10
FALSE_CALL_COST = 10
IDLE_CIRCUITS = 2

TAKE, DISCARD, OFFER, OVER = Phase

# These events have a few thousand values in all, and finding one is quicker than making it.
_turn_began, _took, _laid = cache(events.TurnBegan), cache(events.Took), cache(events.Laid)
_passed, _snatched = cache(events.Passed), cache(events.Snatched)


class Referee(BaseRound[Move, Event, View]):
    """The state of a round, and every change to it."""

    def _begin(
        self, options: dict[str, Any], hands: list[Hand], middle: list[Card], random: Random
    ) -> None:
        self._open(options, {"hands": tuple(hands), "middle": tuple(middle)}, random)
        self._rules: Rules = options["rules"]
        self._hands = hands
        self._known = [Hand(())] * self._players
        self._lay_out(middle)
        self._phase = TAKE
        self._turn_seat: int = options["first"]
        self._slot = 0  # where this turn is played
        self._taken = middle[0]  # the card last taken or snatched
        self._waiting: tuple[int, ...] = ()  # yet to answer the offer, the actor first
        self._chain: set[tuple[int, Card]] = set()  # who laid what in this turn
        self._still_since = 0  # the first turn after the last one that changed a hand
        self._result: Result | None = None
        for seat in range(self._turn_seat, self._turn_seat + self._players):
            if self._wins_unasked(seat % self._players):
                self.call(seat % self._players)
                return
        self._history.append(_turn_began(self._turn_seat))

    def legal_moves(self) -> list[Move]:
        if self._phase is OFFER:
            return [PASS, SNATCH]
        if self._phase is DISCARD:
            return [DISCARDS[card] for card in self._discards()]
        if self._phase is TAKE:
            return [*TAKES, REFRESH] if self._may_refresh() else [*TAKES]
        return []

    def apply(self, move: Move) -> None:
        phase, seat = self._phase, self._actor
        if not isinstance(move, Move):
            raise TypeError(f"a move is a Take, Discard, Snatch, Pass or Refresh, not {move!r:.60}")
        if seat is None:
            raise IllegalMove("the round is over")
        if phase is DISCARD and isinstance(move, Discard):
            self._discard(seat, move.card)
        elif phase is OFFER and isinstance(move, Pass):
            self._pass(seat)
        elif phase is OFFER and isinstance(move, Snatch):
            self._snatch(seat)
        elif phase is TAKE and isinstance(move, Take):
            self._take(seat, move.slot)
        elif phase is TAKE and isinstance(move, Refresh):
            self._refresh(seat)
        else:
            due = {TAKE: "take a card", DISCARD: "discard", OFFER: "snatch or pass"}[phase]
            raise IllegalMove(f"seat {seat} must {due} now, so {move} is not allowed")

    def snatch(self, seat: int) -> None:
        """Gives the offered card to `seat`, who touched it first. Their Discard follows."""
        seat = self._seat(seat, IllegalMove)
        if self._phase is not OFFER:
            raise IllegalMove("no card is on offer; only a card just laid can be snatched")
        card = self._middle[self._slot]
        if seat == self._turn_seat:
            raise IllegalMove(f"seat {seat} may not snatch during their own turn")
        if (seat, card) in self._chain:
            raise IllegalMove(f"seat {seat} laid a {card} in this chain, and may not snatch one")
        if seat not in self._waiting:
            raise IllegalMove(f"seat {seat} has already let {card} pass")
        self._snatch(seat)

    def call(self, seat: int, sums: Sums | None = None) -> bool:
        """`seat` calls "Total 10!". True ends the round; False costs them 10 points.

        `sums` are the caller's own, in any order or by suit. One that cannot be read, or is
        wrong for a winning hand, raises ExpressionError and costs nothing.
        """
        seat = self._seat(seat, IllegalMove)
        if self._phase is OVER:
            raise IllegalMove("the round is over")
        if self._phase is DISCARD and seat == self._actor:
            raise IllegalMove(f"seat {seat} holds eleven cards; discard first, then call")
        hand, texts = self._hands[seat], as_texts(sums)
        if not is_win(hand, self._rules):
            refuse_typos(texts)
            self._history.append(events.FalseCall(seat, hand))
            self._known[seat] = hand
            self._score({seat: -FALSE_CALL_COST})
            return False
        said = explain_win(hand, self._rules, texts)
        self._history.append(events.Called(seat, hand, tuple(each.ascii for each in said)))
        self._known[seat] = hand
        if self._phase is DISCARD:
            self._finish_swap()
        self._end("call", seat, said)
        return True

    def copy(self: RefereeT) -> RefereeT:
        twin = super().copy()
        twin._hands, twin._known = self._hands.copy(), self._known.copy()
        twin._middle, twin._shown = self._middle.copy(), self._shown.copy()
        twin._chain = self._chain.copy()
        return twin

    # The moves. Each checks first and changes after, so that a refusal changes nothing.

    def _may_refresh(self) -> bool:
        # Fresh cards lie face down, so nobody can ask twice in a turn.
        return self._options["fresh_cards"] and not self._face_down

    def _refresh(self, seat: int) -> None:
        if not self._may_refresh():
            raise IllegalMove(
                "fresh cards need the house rule fresh_cards and a middle all face up"
            )
        cards = _setup.not_held(self._hands, self._rules)
        self._random.shuffle(cards)
        self._lay_out(cards[:MIDDLE_SIZE])
        self._secrets[len(self._history)] = {"middle": tuple(self._middle)}
        self._history.append(events.Refreshed(seat))

    def _lay_out(self, middle: list[Card]) -> None:
        self._middle = middle
        self._shown: list[Card | None] = [None] * MIDDLE_SIZE
        self._face_down = MIDDLE_SIZE

    def _take(self, seat: int, slot: int) -> None:
        if not 0 <= slot < MIDDLE_SIZE:
            raise IllegalMove(f"there is no slot {slot}; the middle has 0 to {MIDDLE_SIZE - 1}")
        shown = self._shown[slot]
        if shown is None:
            self._face_down -= 1
            self._secrets[len(self._history)] = {"card": self._middle[slot]}
        self._history.append(_took(seat, slot, shown, shown is not None))
        self._slot = slot
        self._pick_up(seat)

    def _snatch(self, seat: int) -> None:
        self._history.append(_snatched(seat, self._slot, self._middle[self._slot]))
        self._waiting = ()
        self._pick_up(seat)

    def _pick_up(self, seat: int) -> None:
        self._taken = card = self._middle[self._slot]
        self._hands[seat] += card
        if self._shown[self._slot] is not None:
            self._known[seat] += card
            self._shown[self._slot] = None
        self._phase, self._actor = DISCARD, seat

    def _discards(self) -> Iterable[Card]:
        assert self._actor is not None
        cards = dict.fromkeys(self._hands[self._actor])
        if self._actor != self._turn_seat:
            del cards[self._taken]
        return cards

    def _discard(self, seat: int, card: Card) -> None:
        if card not in self._hands[seat]:
            raise IllegalMove(f"seat {seat} does not hold {card}")
        if seat != self._turn_seat and card == self._taken:
            raise IllegalMove(f"seat {seat} snatched {card}, and must lay a different card")
        self._lay(seat, card)
        if self._wins_unasked(seat):
            self.call(seat)
            return
        seats = self._may_snatch(card)
        if seats:
            self._random.shuffle(seats)
            self._waiting = tuple(seats)
            self._secrets[len(self._history) - 1] = {"offers": self._waiting}
            self._phase, self._actor = OFFER, seats[0]
        else:
            self._end_turn(seat if card != self._taken else None)

    def _lay(self, seat: int, card: Card) -> None:
        self._hands[seat] -= card
        if card in self._known[seat]:
            self._known[seat] -= card
        if card != self._taken:
            self._still_since = self._turns + 1
        self._middle[self._slot] = self._shown[self._slot] = card
        self._chain.add((seat, card))
        self._history.append(_laid(seat, self._slot, card))
        self._phase = OFFER

    def _may_snatch(self, card: Card) -> list[int]:
        """This rests on public facts alone, so being asked tells nothing about a hand."""
        if not self._options["snatching"]:
            return []
        turn_seat, chain = self._turn_seat, self._chain
        return [s for s in range(self._players) if s != turn_seat and (s, card) not in chain]

    def _pass(self, seat: int) -> None:
        self._history.append(_passed(seat, self._middle[self._slot]))
        self._waiting = self._waiting[1:]
        if self._waiting:
            self._actor = self._waiting[0]
        else:
            self._end_turn(None)

    # The end of a turn and of the round.

    def _wins_unasked(self, seat: int) -> bool:
        return seat in self._options["auto_call"] and is_win(self._hands[seat], self._rules)

    def _end_turn(self, swapper: int | None) -> None:
        """`swapper` changed their hand in this very move, and has had no moment to call."""
        reason = self._reason_to_stop(self._turns + 1)
        if reason and swapper is not None and is_win(self._hands[swapper], self._rules):
            self.call(swapper)
            return
        self._turns += 1
        if reason:
            self._end(reason, None, ())
            return
        self._chain.clear()
        self._actor = self._turn_seat = (self._turn_seat + 1) % self._players
        self._phase = TAKE
        self._history.append(_turn_began(self._turn_seat))

    def _reason_to_stop(self, turns: int) -> str | None:
        max_turns = self._options["max_turns"]
        if max_turns is None:
            return None
        still = turns - self._still_since >= IDLE_CIRCUITS * self._players
        if still and not self._face_down and not self._options["fresh_cards"]:
            return "locked"
        return "max_turns" if turns >= max_turns * self._players else None

    def _finish_swap(self) -> None:
        """A call caught the actor with eleven cards: they lay the one that costs them least."""
        assert self._actor is not None
        hand = self._hands[self._actor]
        # The order decides between equals, and records depend on it.
        self._lay(self._actor, min(self._discards(), key=lambda c: penalty(hand - c, self._rules)))

    def _end(self, reason: str, winner: int | None, sums: tuple[Expression, ...]) -> None:
        points = {seat: -penalty(hand, self._rules) for seat, hand in enumerate(self._hands)}
        if winner is not None:
            points[winner] = WIN_POINTS
            self._winners = (winner,)
            # The turn that a call cuts short counts, if a card was taken in it.
            self._turns += self._phase is not TAKE
        self._score(points)
        self._phase, self._actor, self._waiting = OVER, None, ()
        self._result = Result(reason, winner, self._scores, tuple(self._hands), self._rules, sums)
        self._history.append(events.Ended(reason, winner, self._scores))
