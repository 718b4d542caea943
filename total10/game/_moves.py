"""The moves of Total 10."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from total10._base.arguments import integer
from total10._base.errors import IllegalMove
from total10._core import CARDS, Card
from total10._engine.dealing import as_card
from total10._engine.values import Tagged

MIDDLE_SIZE = 12
DECK = CARDS[:36]


@dataclass(frozen=True)
class Move(Tagged):
    """Any move. `Move.from_dict` reads each kind."""


@dataclass(frozen=True)
class Take(Move, tag="take"):
    """Take the middle card in `slot`, 0 to 11, face up or face down."""

    slot: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "slot", integer("slot", self.slot, IllegalMove))


@dataclass(frozen=True)
class Discard(Move, tag="discard"):
    """Lay `card` face up in the open slot."""

    card: Card

    if TYPE_CHECKING:

        def __init__(self, card: Card | str) -> None: ...

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", as_card(self.card))


@dataclass(frozen=True, repr=False)
class Answer(Move):
    """To an offer. With a `card`, it is too late once that card is no longer on offer."""

    card: Card | None = None

    if TYPE_CHECKING:

        def __init__(self, card: Card | str | None = None) -> None: ...

    def __post_init__(self) -> None:
        if self.card is not None:
            object.__setattr__(self, "card", as_card(self.card))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({'' if self.card is None else f'card={self.card!r}'})"

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type} if self.card is None else super().to_dict()


@dataclass(frozen=True, init=False, repr=False)
class Snatch(Answer, tag="snatch"):
    """Grab the card just laid; with `card`, only if it is still that one. A Discard follows."""


@dataclass(frozen=True, init=False, repr=False)
class Pass(Answer, tag="pass"):
    """Let the card just laid lie; with `card`, only if it is still that one."""


@dataclass(frozen=True)
class Refresh(Move, tag="refresh"):
    """Ask for twelve fresh cards, under the house rule `fresh_cards`."""


# Moves are immutable, so the referee and the bots hand out the same ones again and again.
TAKES = tuple(Take(slot) for slot in range(MIDDLE_SIZE))
SNATCH, PASS, REFRESH = Snatch(), Pass(), Refresh()
