"""The bot that plays each move out over many deals of the cards it cannot see."""

from collections.abc import Iterable, Sequence
from functools import cache

from total10._core import CARDS, Card
from total10._engine.bots import Sampling
from total10.chinese_ten import _rules
from total10.chinese_ten._events import Played
from total10.chinese_ten._moves import Play, haul_of
from total10.chinese_ten._search import Search
from total10.chinese_ten._simple_bots import ChineseTenBot
from total10.chinese_ten._view import View

# How likely a seat is to hold a card, out of _LIKELY. Each time that it let a richer capture go
# by, the cards that would have made it become less likely; never impossible, as it may be waiting.
_LIKELY = 256
_DOUBT = 6


class Expert(Sampling, ChineseTenBot):
    """Picks the move with the best lead over `samples` deals that fit what it has seen."""

    SAMPLES = 2000

    def __call__(self, view: View, legal_moves: Sequence[Play]) -> Play:
        moves = _distinct(view, legal_moves)
        if len(moves) == 1:
            return moves[0]
        seats = [(view.seat + step) % view.players for step in range(view.players)]
        likelihoods = _likelihoods(view)
        leads = _search(view.scoring, view.players).leads(
            hand=_mask(view.hand),
            table=_mask(view.table),
            unseen=_mask(view.unseen),
            hand_sizes=[view.hand_sizes[seat] for seat in seats],
            likelihoods=[likelihoods[seat] for seat in seats],
            moves=[
                (move.card.code, _mask(haul_of(move, view.table, view.scoring))) for move in moves
            ],
            samples=self._samples,
            seed=self._random.next(),
        )
        return moves[leads.index(max(leads))]


def _distinct(view: View, moves: Sequence[Play]) -> list[Play]:
    """One of each set of moves that differ only in suits that score alike."""
    points = _rules.card_points(view.scoring, view.players)
    kinds = {
        (move.card.rank, points[move.card], move.capture and points[move.capture]): move
        for move in moves
    }
    return list(kinds.values())


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << card.code for card in cards)


@cache
def _search(scoring: str, players: int) -> Search:
    points = _rules.card_points(scoring, players)
    return Search(
        partners=[_mask(_rules.PARTNERS[card]) for card in CARDS],
        points=[points[card] for card in CARDS],
        in_threes=_mask(card for card in CARDS if _rules.goes_in_threes(card, scoring)),
    )


def _likelihoods(view: View) -> list[list[int]]:
    """By seat and card code. The table is followed back from now to the deal."""
    points = _rules.card_points(view.scoring, view.players)
    likelihoods = [[_LIKELY] * len(CARDS) for _ in range(view.players)]
    table = set(view.table)
    for event in reversed(tuple(view.history)):
        if not isinstance(event, Played):
            continue
        table.discard(event.card)
        table.update(event.captured)
        if event.from_stock or event.seat == view.seat:
            continue
        richer = {
            card.code
            for target in table
            for card in _rules.PARTNERS[target]
            if points[card] + points[target] > event.points
        }
        row = likelihoods[event.seat]
        for code in richer:
            row[code] = max(1, row[code] // _DOUBT)
    return likelihoods
