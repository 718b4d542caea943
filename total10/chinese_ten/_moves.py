"""The one move of Chinese Ten."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from total10._core import Card
from total10._engine.dealing import as_card
from total10._engine.values import Tagged


@dataclass(frozen=True)
class Move(Tagged):
    """Any move. `Move.from_dict` reads it, as in Total 10."""


@dataclass(frozen=True)
class Play(Move, tag="play"):
    """Play `card`, from the hand or just turned, and capture the table card `capture`, if any."""

    card: Card
    capture: Card | None = None

    if TYPE_CHECKING:

        def __init__(self, card: Card | str, capture: Card | str | None = None) -> None: ...

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", as_card(self.card))
        if self.capture is not None:
            object.__setattr__(self, "capture", as_card(self.capture))
