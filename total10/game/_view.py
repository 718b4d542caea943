"""What one seat knows of a round of Total 10."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from total10._base.errors import HandError, RecordError
from total10._base.messages import Message, say
from total10._core import Card, Hand, Rules, read_cards, seen_cards
from total10._engine.values import SeatView
from total10.game._events import Event
from total10.game._moves import MIDDLE_SIZE, Discard, Move, Pass, Refresh, Take


class Phase(str, Enum):
    """What the actor has to decide."""

    TAKE = "take"
    DISCARD = "discard"
    OFFER = "offer"
    OVER = "over"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class View(SeatView):
    """All that `seat` may know, and nothing else."""

    seat: int | None
    """None for a spectator, who holds no cards."""
    hand: Hand
    """With one card too many before a discard."""
    middle: tuple[Card | None, ...]
    """By slot. None is a face-down card, or the open slot."""
    open_slot: int | None
    """The slot that waits for a discard."""
    offered: Card | None
    """The card that may be snatched. It lies in the middle, at `offered_slot`."""
    offered_slot: int | None
    taken: Card | None
    """The card that this seat has just taken or snatched, until it discards."""
    phase: Phase
    actor: int | None
    turn_seat: int
    """Whose turn it is. A discard by any other seat follows a snatch."""
    turns: int
    """The number of turns finished, by all seats together."""
    known: tuple[Hand, ...]
    """By seat, the cards that everyone knows it holds: taken face up or shown, and not laid."""
    scores: tuple[int, ...]
    rules: Rules
    players: int
    snatching: bool
    fresh_cards: bool
    max_turns: int | None
    first: int
    history: Sequence[Event]
    snatchers: tuple[int, ...] = ()
    """The seats that may still snatch the offered card, in seat order."""

    def _check(self, place: str) -> None:
        self._check_seats(place, ("known", "scores"), ("seat", "actor", "turn_seat", "first"))
        self._check_length(place, "middle", MIDDLE_SIZE)
        self._check_below(place, ("open_slot", "offered_slot"), MIDDLE_SIZE)
        self._check_below(place, ("snatchers",), self.players)
        try:
            hand, *known = (seen_cards(cards, self.rules) for cards in (self.hand, *self.known))
        except HandError as error:
            raise RecordError(f"{place}: {error}") from None
        vars(self).update(hand=hand, known=tuple(known))  # They now have the game's max_copies.

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The open middle cards, `offered` among them, in slot order."""
        return tuple([card for card in self.middle if card is not None])

    @property
    def face_down_slots(self) -> tuple[int, ...]:
        slots = enumerate(self.middle)
        return tuple([slot for slot, card in slots if card is None and slot != self.open_slot])

    @property
    def face_down(self) -> int:
        """The number of closed middle cards."""
        return len(self.face_down_slots)

    @property
    def gone(self) -> Hand:
        """The cards known to be in other hands, as the advice calls take them."""
        others = (hand for seat, hand in enumerate(self.known) if seat != self.seat)
        return read_cards([card for hand in others for card in hand], self.rules)

    def _name(self, move: Move) -> Message:
        """A move in a few words. Moves that come to the same have the same."""
        match move:
            case Take(slot):
                code, card = "move_name.take", self.middle[slot]
            case Discard(laid):
                code, card = "move_name.lay", laid
            case Refresh():
                return say("move_name.refresh")
            case Pass():
                code, card = "move_name.pass", self.offered
            case _:
                code, card = "move_name.snatch", self.offered
        return say(code, card=card.ascii) if card else say("move_name.draw")

    def _repr_html_(self) -> str:
        from total10._words import html

        middle = [None if card is None else str(card) for card in self.middle]
        piles = {
            "middle": html.middle(middle, self.open_slot, self.offered_slot),
            "hand": html.cards(map(str, self.hand), marked=str(self.taken)),
        }
        known = [html.cards(map(str, cards), html.SMALL) for cards in self.known]
        tasks = {Phase.TAKE: "take a card", Phase.OFFER: f"snatch {self.offered} or pass"}
        return html.view(
            f"Total {self.rules.target}, {self.rules.variant}.",
            piles,
            {"score": self.scores, "known to hold": known},
            viewer=self.seat,
            actor=self.actor,
            task=tasks.get(self.phase, "lay a card"),
        )
