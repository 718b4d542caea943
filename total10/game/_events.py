"""What can happen in a round of Total 10."""

from dataclasses import dataclass

from total10._base.messages import Message
from total10._core import Card, Hand
from total10._engine.names import Names
from total10._engine.values import Tagged


@dataclass(frozen=True)
class Event(Tagged):
    """Any event. `Event.from_dict` reads each kind."""

    def say(self, names: Names | None = None) -> Message:
        """What happened, in a sentence. `names` are by seat; seats without one count from 1."""
        from total10.game._referee import say_event  # It needs these classes first.

        return say_event(self, names)


@dataclass(frozen=True)
class TurnBegan(Event, tag="turn_began"):
    seat: int


@dataclass(frozen=True)
class Refreshed(Event, tag="refreshed"):
    """The middle was shuffled with the cards that stayed out, and twelve lie face down."""

    seat: int


@dataclass(frozen=True)
class Took(Event, tag="took"):
    """`card` is None for a face-down take, except in the taker's own `Round.events`."""

    seat: int
    slot: int
    card: Card | None
    face_up: bool


@dataclass(frozen=True)
class Laid(Event, tag="laid"):
    seat: int
    slot: int
    card: Card


@dataclass(frozen=True)
class Passed(Event, tag="passed"):
    """`seat` could have snatched `card`, and let it lie."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Snatched(Event, tag="snatched"):
    seat: int
    slot: int
    card: Card


@dataclass(frozen=True)
class FalseCall(Event, tag="false_call"):
    """`seat` called and showed a hand that does not win."""

    seat: int
    hand: Hand


@dataclass(frozen=True)
class Called(Event, tag="called"):
    """`seat` showed a winning hand. `sums` has each group's sum in ASCII, in the groups' order."""

    seat: int
    hand: Hand
    sums: tuple[str, ...]


@dataclass(frozen=True)
class Ended(Event, tag="ended"):
    """The last event. `reason` is "call", "locked" or "max_turns"."""

    reason: str
    winner: int | None
    scores: tuple[int, ...]
