"""The coach's advice: the points that a play wins now, and what the table then promises."""

from dataclasses import dataclass
from math import comb

from total10._base.messages import percent
from total10._core import Card, Hand
from total10._engine.values import Value
from total10.chinese_ten._moves import Play, haul_of, plays
from total10.chinese_ten._rules import PARTNERS, card_points
from total10.chinese_ten._view import View

# Tuned on tournaments: the worth of a capture that is left for a later turn, and of one that is
# set up by laying a card whose partner was in the same hand all along.
_LATER = 0.7
_SET_UP = 0.35


@dataclass(frozen=True)
class Option(Value):
    """One legal play, weighed."""

    card: Card
    capture: Card | None
    points: int
    """What it captures now."""
    risk: float
    """For a card that stays, the chance that another player could capture it before you."""
    score: float
    """What the options are ranked by; higher is better."""
    reason: str

    @property
    def move(self) -> Play:
        return Play(self.card, self.capture)


@dataclass(frozen=True)
class Advice(Value):
    options: tuple[Option, ...]
    """Every legal play, best first."""

    @property
    def best(self) -> Option | None:
        """None if there is nothing left to play."""
        return self.options[0] if self.options else None

    def _repr_html_(self) -> str:
        from total10._words import html

        if not self.options:
            return html.caption("Nothing is left to play.")
        rows = [
            (
                html.small(str(option.card)),
                html.cards([] if option.capture is None else [str(option.capture)], html.SMALL),
                option.points,
                html.text(option.reason),
            )
            for option in self.options[: html.MOST_ROWS]
        ]
        return html.ranking(rows, ("play", "capture", "points", "why"), len(self.options))


def suggest(view: View) -> Advice:
    """Ranks the plays of the view's seat, as if it were to act."""
    if not isinstance(view, View):
        raise TypeError(
            f"suggest takes a Chinese Ten view, not {type(view).__name__}; "
            "View.from_cards(hand, table) makes one"
        )
    count = Count(view)
    cards = view.hand if count.turned is None else [count.turned]
    options = [count.option(move) for move in plays(cards, view.table, view.scoring)]
    return Advice(tuple(sorted(options, key=lambda option: -option.score)))


class Count:
    """What counting the cards tells one seat about its next play."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.turned = view.turned if view.actor == view.seat else None
        self.points = card_points(view.scoring, view.players)
        self.unseen = view.unseen
        # Before this seat plays again, each other that has cards plays one and turns one.
        sizes = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat and size]
        self.reach = sum(sizes) + len(sizes)

    def unseen_partners(self, card: Card) -> list[Card]:
        return [other for other in PARTNERS[card] if other in self.unseen]

    def chances(self, card: Card) -> tuple[float, float]:
        """That the stock captures a table card for this seat; and else that another seat could."""
        partners, unseen = len(self.unseen_partners(card)), len(self.unseen)
        if not partners:
            return 0.0, 0.0
        own = 0.0
        if self.turned is None:
            own, unseen = partners / unseen, unseen - 1
        reach = min(self.reach, unseen)
        safe = comb(max(0, unseen - partners), reach) / comb(unseen, reach)
        return own, (1 - own) * (1 - safe)

    def promise(self, card: Card, hand: Hand) -> float:
        """What a table card is worth to this seat, against the mean of the others."""
        points, unseen = self.points, self.unseen_partners(card)
        own, risk = self.chances(card)
        worth = 0.0
        if unseen:
            pair = points[card] + sum(points[other] for other in unseen) / len(unseen)
            worth = pair * (own - risk / (self.view.players - 1))
        held = [points[other] for other in PARTNERS[card] if other in hand]
        if held:
            later = (1 - own - risk) * (points[card] + max(held))
            worth += later * (_LATER if card in self.view.table else _SET_UP)
        return worth

    def weigh(self, move: Play) -> tuple[int, float]:
        """The points that `move` captures, and its score."""
        view = self.view
        haul = haul_of(move, view.table, view.scoring)
        hand = view.hand - move.card if self.turned is None else view.hand
        table = view.table - haul if haul else view.table + move.card
        points = sum(self.points[card] for card in (move.card, *haul)) if haul else 0
        return points, points + sum(self.promise(card, hand) for card in table)

    def option(self, move: Play) -> Option:
        points, score = self.weigh(move)
        risk = self.chances(move.card)[1] if move.capture is None else 0.0
        reason = self._why_lay(move.card, risk) if move.capture is None else self._why(move, points)
        return Option(move.card, move.capture, points, risk, score, reason)

    def _why(self, move: Play, points: int) -> str:
        haul = haul_of(move, self.view.table, self.view.scoring)
        gain = f"Capture {' '.join(map(str, haul))} with {move.card} for {points} points"
        if not self.unseen_partners(haul[0]):
            return f"{gain}; nobody else can take {'it' if len(haul) == 1 else 'them'}."
        return f"{gain}; left there, {_danger(self.chances(haul[0])[1])}."

    def _why_lay(self, card: Card, risk: float) -> str:
        held = [other for other in PARTNERS[card] if other in self.view.hand]
        back = f", and your {max(held, key=self.points.__getitem__)} can take it" if held else ""
        if not self.unseen_partners(card):
            return f"Lay {card}: no unseen card captures it{back}."
        return f"Lay {card}: {_danger(risk)}{back}."


def _danger(risk: float) -> str:
    return f"the chance that another player could capture it next is {percent(risk, 0)}"
