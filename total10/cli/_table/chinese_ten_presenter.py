"""Chinese Ten at the table: the board, the story, the questions and the hints."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from total10 import Card, CardError, Hand
from total10._core import CARDS
from total10._text.cards import read_codes
from total10.chinese_ten import Event, Play, Played, Round, Swept, View, captures, suggest
from total10.cli._options import UsageError
from total10.cli._table.presenter import Ask, Presenter, Story, grid, pick_card, side_by_side
from total10.cli._words import columns, counted, listed, spaced

_ACROSS = 5
_HAND_WIDTH = 40
_JOINING_WORDS = re.compile(r"\b(?:takes?|captures?|on|onto|x)\b|[>:]")

_HELP = """\
Play a card from your hand; then the top card of the stock is turned for you.
A to 9 captures a table card that brings it to 10, and 10, J, Q and K capture
their own rank. A card that can capture must; any other stays on the table.

Pairs: a capture of 10s or picture cards scores 20, any other 10, or 15 with an
ace. Red: red 2 to 8 score their value, red 9 to K 10, a red ace 20; A♠ scores
30 with three or four players, and A♣ 40 with four.

  3h      play the 3 of hearts         3h 7s   and capture the 7 of spades
  3       a rank will do, if you have only one card of it
"""


class ChineseTenPresenter(Presenter):
    def help(self, game: Round) -> str:
        return _HELP

    def title(self, game: Round) -> str:
        return f"Chinese Ten · {game.scoring}"

    def story(self, game: Round, events: Sequence[Event]) -> Story:
        told: Story = {}
        start = 0
        for place, event in enumerate(events):
            match event:
                case Swept(seat, cards, points):
                    told[place] = f"{self.names[seat]} dealt and took {spaced(cards)} (+{points})."
                case Played(seat, card, captured, points, from_stock):
                    gain = f", took {spaced(captured)} (+{points})" if captured else ""
                    if from_stock:
                        told[start] = f"{told[start][:-1]}; turned {card}{gain}."
                    else:
                        start, told[place] = place, f"{self.names[seat]} played {card}{gain}."
        return told

    def board(self, game: Round, seat: int | None) -> list[str]:
        view = game.view(seat)
        cells = [f"{card!s:>3}" for card in sorted(view.table)]
        cells += ["   "] * (-len(cells) % _ACROSS if cells else _ACROSS)
        table = [f"The table · stock {view.stock_size}", *grid(cells, _ACROSS)]
        if seat is not None:
            table = side_by_side(table, [self.hand_title(seat), "", *_hand_lines(view)])
        points = [f"{name} {own}" for name, own in zip(self.names, view.scores, strict=True)]
        return [*table, "", f"{self.names[game.dealer]} dealt. So far: {', '.join(points)}"]

    def cards(self, hand: Hand) -> str:
        return spaced(sorted(hand)) or "-"

    def deal(self, game: Round) -> list[str]:
        hands = [(name, self.cards(game.view(at).hand)) for at, name in enumerate(self.names)]
        table = self.cards(game.view(0).table)
        return [*columns([*hands, ("Table", table)], "<<"), f"{self.names[game.dealer]} dealt."]

    def showdown(self, game: Round) -> list[str]:
        view = game.view(0)
        rows = [
            (name, counted(len(pile), "card"), counted(points, "point"))
            for name, pile, points in zip(self.names, view.captured, game.scores, strict=True)
        ]
        left = [f"{self.cards(view.table)} stayed on the table."] if view.table else []
        return [*left, "", *columns(rows, "<>>")]

    def unasked(self, game: Round, offers: str) -> None:
        """Every move is the player's own: the referee turns the stock."""

    def play(self, game: Round, ask: Ask) -> None:
        assert game.actor is not None
        view, moves = game.view(game.actor), game.legal_moves()

        def capture_with(card: Card, answer: str) -> None:
            targets = captures(card, view.table)
            if not targets:
                raise UsageError(f"{card} can capture nothing; type it alone to lay it down.")
            capture = pick_card(answer, targets, f"among those that {card} can capture")
            # Any of three cards that are captured together names their one move.
            choices = [move for move in moves if move.card == card]
            game.apply(choices[0] if len(choices) == 1 else Play(card, capture))

        def ask_capture(opening: str, card: Card) -> None:
            targets = (move.capture.ascii for move in moves if move.card == card and move.capture)
            question = f"{opening}{card} can capture {listed(targets, 'or')}. Which?"
            ask(question, partial(capture_with, card))

        def obey(answer: str) -> None:
            first, second = _two_cards(answer.removeprefix("play "))
            card = pick_card(first, view.hand, "in your hand")
            choices = [move for move in moves if move.card == card]
            if second:
                capture_with(card, second)
            elif len(choices) == 1:
                game.apply(choices[0])
            else:
                ask_capture("", card)

        if view.turned is None:
            ask(f"Play which card? (typed like {min(view.hand).ascii})", obey)
        else:
            ask_capture("The turned ", view.turned)

    def describe(self, move: Play, view: View) -> str:
        if move.capture is None:
            return f"play {move.card}"
        return f"play {move.card} on {move.capture}"

    def hint(self, view: View) -> str:
        return suggest(view).options[0].reason


def _hand_lines(view: View) -> list[str]:
    """The cards that capture, by rank and with what they could take; then the others."""
    rows, idle = [], []
    for _, same_rank in groupby(sorted(view.hand), key=lambda card: card.rank):
        cards = list(same_rank)
        if targets := captures(cards[0], view.table):
            is_one_move = len(captures(cards[0], view.table, scoring=view.scoring)) == 1
            rows.append((spaced(cards), f"takes {listed(targets, 'and' if is_one_move else 'or')}"))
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
