"""What can happen in a round of Chinese Ten. All of it happens face up."""

from dataclasses import dataclass

from total10._base.messages import Message
from total10._core import Card
from total10._engine.names import Names
from total10._engine.values import Tagged


@dataclass(frozen=True)
class Event(Tagged):
    """Any event. `Event.from_dict` reads each kind."""

    def say(self, names: Names | None = None) -> Message:
        """What happened, in a sentence. `names` are by seat; seats without one count from 1."""
        from total10.chinese_ten._referee import say_event  # It needs these classes first.

        return say_event(self, names)


@dataclass(frozen=True)
class Swept(Event, tag="swept"):
    """Under "red", the dealer took an opening table of four 5s, 10s, Js, Qs or Ks."""

    seat: int
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True)
class TurnBegan(Event, tag="turn_began"):
    seat: int


@dataclass(frozen=True)
class Turned(Event, tag="turned"):
    """The top card of the stock was turned. A Played tells what became of it."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Played(Event, tag="played"):
    """`card` captured the table cards `captured`, or stayed on the table if there are none."""

    seat: int
    card: Card
    captured: tuple[Card, ...]
    points: int
    from_stock: bool


@dataclass(frozen=True)
class Ended(Event, tag="ended"):
    """The last event."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
