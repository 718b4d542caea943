"""Suits and variants."""

from enum import Enum, IntEnum


class Suit(IntEnum):
    """The four suits, in the order in which hands list them."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def symbol(self) -> str:
        """♣, ♦, ♥ or ♠."""
        return "♣♦♥♠"[self]

    @property
    def letter(self) -> str:
        """c, d, h or s."""
        return "cdhs"[self]

    def __repr__(self) -> str:
        return f"Suit.{self.name}"

    def __str__(self) -> str:
        return self.symbol

    def __format__(self, spec: str) -> str:
        return format(self.value if spec[-1:].isalpha() and spec[-1] != "s" else self.symbol, spec)


class Variant(str, Enum):
    """What a group may use. Each member equals its name as a string."""

    PLUS = "plus"
    MINUS = "minus"
    ALL = "all"

    def __repr__(self) -> str:
        return f"Variant.{self.name}"

    def __str__(self) -> str:
        return self.value
