"""Chinese Ten at the table: the board, the questions and the hints."""

import re
import textwrap
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from total10 import Card, CardError, Hand
from total10._core import CARDS
from total10._text.cards import read_codes
from total10._words.columns import columns
from total10.chinese_ten import Event, Play, Played, Round, Swept, Turned, View, captures, suggest
from total10.cli._language import tell
from total10.cli._options import UsageError
from total10.cli._table.presenter import Ask, Presenter, Story, grid, pick_card, side_by_side
from total10.cli._words import names_of, spaced

_ACROSS = 5
_HAND_WIDTH = 40
_JOINING_WORDS = re.compile(r"\b(?:takes?|captures?|on|onto|x)\b|[>:]")


class ChineseTenPresenter(Presenter):
    def help(self, game: Round) -> str:
        return tell("chinese.help")

    def title(self, game: Round) -> str:
        return tell("chinese.title", scoring=game.scoring)

    def story(self, game: Round, events: Sequence[Event]) -> Story:
        """A line for each turn. That a turned card stays is plain from the table."""
        lines: Story = {}
        start = 0
        for place, event in enumerate(events):
            match event:
                case Swept() | Played(from_stock=False):
                    start, lines[place] = place, self.said(event)
                case Turned() | Played(captured=[_, *_]):
                    lines[start] += " " + self.said(event)
        return lines

    def board(self, game: Round, seat: int | None) -> list[str]:
        view = game.view(seat)
        cells = [f"{card!s:>3}" for card in sorted(view.table)]
        cells += ["   "] * (-len(cells) % _ACROSS if cells else _ACROSS)
        table = [tell("chinese.board", stock=view.stock_size), *grid(cells, _ACROSS)]
        if seat is not None:
            table = side_by_side(table, [self.hand_title(seat), "", *_hand_lines(view)])
        points = [f"{name} {own}" for name, own in zip(self.names, view.scores, strict=True)]
        so_far = tell("chinese.so_far", points=", ".join(points))
        return [*table, "", f"{self._dealer(game)} {so_far}"]

    def _dealer(self, game: Round) -> str:
        return tell("chinese.dealer", name=self.names[game.dealer])

    def cards(self, hand: Hand) -> str:
        return spaced(sorted(hand)) or "-"

    def deal(self, game: Round) -> list[str]:
        hands = [(name, self.cards(game.view(at).hand)) for at, name in enumerate(self.names)]
        table = self.cards(game.view(0).table)
        return [*columns([*hands, (tell("chinese.table"), table)], "<<"), self._dealer(game)]

    def showdown(self, game: Round) -> list[str]:
        view = game.view(0)
        rows = [
            (name, tell("count.cards", count=len(pile)), tell("count.points", count=points))
            for name, pile, points in zip(self.names, view.captured, game.scores, strict=True)
        ]
        left = [tell("chinese.stayed", cards=names_of(sorted(view.table)))] if view.table else []
        return [*left, "", *columns(rows, "<>>")]

    def unasked(self, game: Round, offers: str) -> None:
        """Every move is the player's own: the referee turns the stock."""

    def play(self, game: Round, seat: int, ask: Ask) -> None:
        view, moves = game.view(seat), game.legal_moves()

        def capture_with(card: Card, answer: str) -> None:
            targets = captures(card, view.table)
            if not targets:
                raise UsageError(tell("chinese.no_capture", card=card.ascii))
            capture = pick_card(answer, targets, card)
            # Any of three cards that are captured together names their one move.
            choices = [move for move in moves if move.card == card]
            game.apply(choices[0] if len(choices) == 1 else Play(card, capture))

        def ask_capture(card: Card) -> None:
            targets = [move.capture.ascii for move in moves if move.card == card and move.capture]
            question = tell(
                "chinese.ask_capture", turned=card == view.turned, card=card.ascii, cards=targets
            )
            ask(question, partial(capture_with, card))

        def obey(answer: str) -> None:
            first, second = _two_cards(answer.removeprefix("play "))
            card = pick_card(first, view.hand)
            choices = [move for move in moves if move.card == card]
            if second:
                capture_with(card, second)
            elif len(choices) == 1:
                game.apply(choices[0])
            else:
                ask_capture(card)

        if view.turned is None:
            ask(tell("chinese.ask_play", example=min(view.hand).ascii), obey)
        else:
            ask_capture(view.turned)

    def bare_ranks(self, game: Round, seat: int) -> set[str]:
        return {card.ascii[:-1].lower() for card in game.view(seat).hand}

    def hint(self, view: View) -> str:
        return suggest(view).options[0].reason


def _hand_lines(view: View) -> list[str]:
    """The cards that capture, by rank and with what they could take; then the others."""
    rows, idle = [], []
    for _, same_rank in groupby(sorted(view.hand), key=lambda card: card.rank):
        cards = list(same_rank)
        if targets := captures(cards[0], view.table):
            is_one_move = len(captures(cards[0], view.table, scoring=view.scoring)) == 1
            rows.append(
                (spaced(cards), tell("chinese.takes", all=is_one_move, cards=names_of(targets)))
            )
        else:
            idle += cards
    return [*columns(rows, "<<"), *textwrap.wrap(spaced(idle), _HAND_WIDTH)]


def _two_cards(answer: str) -> tuple[str, str]:
    """The card to play, and the one to capture if the answer names it."""
    try:
        cards = [CARDS[code].ascii for code in read_codes(_JOINING_WORDS.sub(" ", answer))]
    except CardError:
        cards = []
    return (cards[0], cards[1]) if len(cards) == 2 else (answer, "")
