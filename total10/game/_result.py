"""How a round of Total 10 ended."""

from dataclasses import dataclass

from total10._core import Expression, Hand, Partition, Rules, solve


@dataclass(frozen=True)
class Result:
    """How a round ended, with every hand on the table."""

    reason: str
    """One of "call", "locked" and "max_turns"."""
    winner: int | None
    scores: tuple[int, ...]
    hands: tuple[Hand, ...]
    rules: Rules
    sums: tuple[Expression, ...]
    """The winner's sum for each group in suit order, their own where they gave them."""

    @property
    def partitions(self) -> tuple[Partition, ...]:
        """By seat, the best partition of the hand: its groups, their sums and the leftover."""
        return tuple(solve(hand, self.rules) for hand in self.hands)
