"""What one seat knows of a round of Chinese Ten."""

from collections.abc import Sequence
from dataclasses import dataclass

from total10._base.errors import RecordError
from total10._base.messages import Message, say
from total10._core import CARDS, Card, Hand
from total10._engine.dealing import Cards, in_order
from total10._engine.values import SeatView
from total10.chinese_ten import _options
from total10.chinese_ten._events import Event
from total10.chinese_ten._moves import Play


@dataclass(frozen=True)
class View(SeatView):
    """All that `seat` may know, and nothing else."""

    seat: int | None
    """None for a spectator, who holds no cards."""
    hand: Hand
    table: Hand
    turned: Card | None
    """The stock card that waits for the actor to choose its capture."""
    stock_size: int
    captured: tuple[Hand, ...]
    """By seat."""
    hand_sizes: tuple[int, ...]
    scores: tuple[int, ...]
    actor: int | None
    turns: int
    """The number of turns finished, by all seats together."""
    players: int
    scoring: str
    first: int
    history: Sequence[Event]

    def _check(self, place: str) -> None:
        self._check_seats(place, ("captured", "hand_sizes", "scores"), ("seat", "actor", "first"))
        self._check_below(place, ("stock_size", "hand_sizes"), _options.STOCK_SIZE + 1)
        if self.scoring not in _options.SCORINGS:
            raise RecordError(f"{place}.scoring: it is none of {', '.join(_options.SCORINGS)}")

    @classmethod
    def from_cards(
        cls,
        hand: Cards,
        table: Cards,
        scoring: str = "pairs",
        *,
        players: int | None = None,
        captured: Cards = (),
    ) -> "View":
        """A position from a real table, for `suggest`: seat 0 is to play from `hand`.

        `players` defaults to the most that such a hand allows. `captured` are the cards that
        anyone is remembered to have captured; they are put in the last seat's pile, unscored.
        """
        from total10.chinese_ten._referee import view_from_cards  # It needs this class first.

        held, lying, piled = in_order(hand), in_order(table), in_order(captured)
        _options.check_one_deck([*held, *lying, *piled])
        seats = 0 if players is None else _options.check_players(players)
        return view_from_cards(held, lying, piled, _options.check_scoring(scoring), seats)

    @property
    def unseen(self) -> Hand:
        """The cards in the other hands and the stock."""
        seen = {self.turned, *self.hand, *self.table}.union(*self.captured)
        return Hand([card for card in CARDS if card not in seen])

    def _name(self, move: Play) -> Message:
        """A move in a few words."""
        if move.capture is None:
            return say("chinese.play", card=move.card.ascii)
        return say("chinese.play_on", card=move.card.ascii, capture=move.capture.ascii)

    def _repr_html_(self) -> str:
        from total10._words import html

        stock = f"{html.face_down()} × {self.stock_size}" if self.stock_size else html.faint("none")
        piles = {"table": html.cards(map(str, self.table)), "stock": stock}
        if self.turned is not None:
            piles["turned"] = html.card(str(self.turned), marked=True)
        captured = [html.cards(map(str, pile), html.SMALL) for pile in self.captured]
        return html.view(
            f"Chinese Ten, {self.scoring} scoring.",
            {**piles, "hand": html.cards(map(str, self.hand))},
            {"score": self.scores, "cards held": self.hand_sizes, "captured": captured},
            viewer=self.seat,
            actor=self.actor,
            task="play a card" if self.turned is None else f"choose what {self.turned} captures",
        )
