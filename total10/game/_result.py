"""How a round of Total 10 ended."""

from dataclasses import dataclass
from typing import Any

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

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON. Each of `hands` has its cards as `hand`, and its best partition."""
        hands = zip(self.hands, self.partitions, strict=True)
        return {
            "reason": self.reason,
            "winner": self.winner,
            "scores": list(self.scores),
            "hands": [{"hand": [c.ascii for c in hand], **best.to_dict()} for hand, best in hands],
            "sums": [each.ascii for each in self.sums],
        }
