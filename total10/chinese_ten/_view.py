"""What one seat knows of a round of Chinese Ten."""

from collections.abc import Sequence
from dataclasses import dataclass

from total10._base.errors import HandError, RecordError
from total10._core import CARDS, Card, Hand
from total10._engine.dealing import Cards, in_order
from total10._engine.values import SeatView
from total10.chinese_ten import _options
from total10.chinese_ten._events import Event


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
        held, open_cards, piled = in_order(hand), in_order(table), in_order(captured)
        _options.check_one_deck([*held, *open_cards, *piled])
        if not held:
            raise HandError("the hand is empty; give the cards that are left to play")
        if players is None:
            players = max(2, min(_options.MAX_PLAYERS, _options.STOCK_SIZE // len(held)))
        players = _options.check_players(players)
        if len(held) * players > _options.STOCK_SIZE:
            most = _options.STOCK_SIZE // players
            raise HandError(f"{players} players hold at most {most} cards each, not {len(held)}")
        # The seats that have played once more than this one hold a card less, and turned one.
        room = len(CARDS) - 2 * players * len(held)
        ahead = max(0, -(-(len(open_cards) + len(piled) - room) // 2))
        if ahead >= players:
            raise HandError(
                f"with {len(held)} cards in the hand and {players} players, at most "
                f"{room + 2 * (players - 1)} can be on the table or captured, "
                f"not {len(open_cards) + len(piled)}"
            )
        sizes = (len(held),) * (players - ahead) + (len(held) - 1,) * ahead
        return cls(
            seat=0,
            hand=Hand(held),
            table=Hand(open_cards),
            turned=None,
            stock_size=sum(sizes),
            captured=(Hand(()),) * (players - 1) + (Hand(piled),),
            hand_sizes=sizes,
            scores=(0,) * players,
            actor=0,
            turns=_options.STOCK_SIZE - sum(sizes),
            players=players,
            scoring=_options.check_scoring(scoring),
            first=-ahead % players,
            history=(),
        )

    @property
    def unseen(self) -> Hand:
        """The cards in the other hands and the stock."""
        seen = {self.turned, *self.hand, *self.table}.union(*self.captured)
        return Hand([card for card in CARDS if card not in seen])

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
