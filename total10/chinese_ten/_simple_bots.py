"""The Chinese Ten bots that do not search."""

from collections.abc import Sequence

from total10._engine import bots
from total10.chinese_ten._advice import Count
from total10.chinese_ten._moves import Play, haul_of
from total10.chinese_ten._rules import card_points
from total10.chinese_ten._view import View


class ChineseTenBot(bots.Seeded):
    package = "total10.chinese_ten.bots"


class RandomBot(bots.RandomBot, ChineseTenBot):
    pass


class Greedy(ChineseTenBot):
    """The richest capture now, else a random card."""

    name = "greedy"

    def __call__(self, view: View, legal_moves: Sequence[Play]) -> Play:
        points = card_points(view.scoring, view.players)
        gains = {
            move: sum(
                points[card] for card in (move.card, *haul_of(move, view.table, view.scoring))
            )
            for move in legal_moves
            if move.capture is not None
        }
        if not gains:
            return self._random.choice(legal_moves)
        most = max(gains.values())
        return self._random.choice([move for move, gain in gains.items() if gain == most])


class Coach(ChineseTenBot):
    """Plays what `suggest` ranks first."""

    name = "coach"

    def __call__(self, view: View, legal_moves: Sequence[Play]) -> Play:
        count = Count(view)
        return max(legal_moves, key=lambda move: count.weigh(move)[1])
