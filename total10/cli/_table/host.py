"""Runs a match of either game between people and bots."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import Any

from total10 import Total10Error
from total10._text.letters import fold, is_ornate
from total10.cli._language import tell, told, typed_word
from total10.cli._output import harmless
from total10.cli._table.presenter import Presenter
from total10.cli._table.review import review_lines
from total10.cli._table.saves import Saver
from total10.cli._table.screen import Leave, Screen
from total10.cli._table.seats import LEVELS, Seating
from total10.cli._words import flowed

_NOTICE_LINES = 5
_FAREWELL_LINES = 3
_STORY_LINES = 8


class Host:
    def __init__(
        self,
        match: Any,
        bots: Any,
        seating: Seating,
        words: Presenter,
        screen: Screen,
        saver: Saver,
        pace: float,
    ) -> None:
        self._match = match
        self._bots = bots
        self._seating = seating
        self._words = words
        self._screen = screen
        self._saver = saver
        self._pace = pace
        # To ask only those whom a card helps would tell the others so.
        self._asks_together = seating.people > 1 and seating.offers == "helpful"
        self._offers = "always" if self._asks_together else seating.offers
        self._at_keyboard = 0 if seating.people == 1 else None
        self._told: list[str] = []
        self._reviews: list[str] = []

    def run(self) -> None:
        """Returns when the match is over. Leave ends it sooner."""
        while True:
            while not self._match.round.is_over:
                self._step()
            is_last = self._match.is_over
            self._show_result(tell("table.enter_ends" if is_last else "table.enter_deals"))
            if is_last:
                return
            self._match.next_round()
            self._told = []
            if self._seating.people > 1:
                self._at_keyboard = None

    def last_page(self) -> list[str]:
        """What stays in the terminal after the match."""
        lines = self._result()
        return self._screen.wrap(lines if self._fits(lines) else self._words.sheet(self._match))

    def _fits(self, lines: list[str]) -> bool:
        room = self._screen.height - _FAREWELL_LINES
        return not self._screen.redraws or len(self._screen.wrap(lines)) <= room

    def _show_result(self, prompt: str) -> None:
        """The result and each person's review; on pages of their own, if one does not hold all."""
        game, was_offered = self._match.round, self._seating.offers != "never"
        self._reviews = []
        reviews = [
            review_lines(self._words, game, seat, was_offered=was_offered)
            for seat in range(self._seating.people)
        ]
        together = [line for review in reviews for line in ("", *review)]
        if self._fits([*self._result(), *together]):
            self._reviews = together
            pages = [] if self._match.is_over else [self._result()]
        else:
            pages = [self._result(), *reviews]
        for page in pages:
            self._page(page, prompt if page is pages[-1] else tell("table.enter_reviews"))

    def _result(self) -> list[str]:
        """The end of the round, with its last move, and the score sheet."""
        match, words = self._match, self._words
        last_move = self._story()[-1:]
        return [
            words.heading(match),
            *last_move,
            *words.showdown(match.round),
            *self._reviews,
            "",
            *words.sheet(match),
        ]

    def _step(self) -> None:
        game = self._match.round
        if game.actor >= self._seating.people:
            seed = self._match.bot_seed(self._seating.seed)
            game.play_for(game.actor, self._bots.make(LEVELS[self._seating.level], seed))
        elif (move := self._words.unasked(game, self._offers)) is not None:
            game.apply(move)
        else:
            seat = game.actor
            if self._asks_together:
                seat = self._words.claimant(game, self._seating.people, partial(self._ask, None))
            if seat is not None:
                self._play_in_person(seat)
            return
        story = self._story()
        is_news = self._screen.redraws and story != self._told and not game.is_over
        if is_news:
            if self._pace:
                self._saver.keep()
            self._draw(0 if self._seating.people == 1 else None)
        # A person who is asked next needs no pause to read it.
        is_asked = game.actor is not None and game.actor < self._seating.people
        is_asked = is_asked and self._words.unasked(game, self._offers) is None
        self._screen.pause(self._pace if is_news and not is_asked else 0)

    def _play_in_person(self, seat: int) -> None:
        if seat != self._at_keyboard:
            self._put_hand_away()
            self._saver.keep()
            self._draw(None)
            self._pause_for(tell("table.pass_keyboard", name=self._words.names[seat]))
            self._at_keyboard = seat
        self._words.play(self._match.round, seat, partial(self._ask, seat))

    def _put_hand_away(self) -> None:
        self._screen.hide()
        self._at_keyboard = None

    def _ask(self, seat: int | None, question: str, obey: Callable[[str], object]) -> None:
        """For None, the question is to everyone. Any lines before its last go above the prompt."""
        if seat is None:
            self._put_hand_away()
        *lead, question = question.splitlines()
        notice, ranks = "", () if seat is None else self._words.bare_ranks(self._match.round, seat)
        while True:
            self._saver.keep()
            self._draw(seat, notice, lead)
            notice, answer = "", self._read(question, ranks)
            if answer == "hint":
                notice = self._hint(seat)
            elif answer in ("help", "log", "score"):
                self._page(self._lines_for(answer), tell("table.enter_returns"))
            else:
                try:
                    obey(answer)
                    return
                except Total10Error as error:
                    notice = harmless(error)

    def _lines_for(self, command: str) -> list[str]:
        if command == "help":
            return f"{self._words.help(self._match.round)}\n\n{tell('table.help')}".splitlines()
        if command == "log":
            return self._story() or [tell("table.nothing_yet")]
        return self._words.sheet(self._match)

    def _hint(self, seat: int | None) -> str:
        game = self._match.round
        if seat is None:
            return tell("table.no_open_hint")
        if not game.legal_moves(seat=seat):
            return tell("table.no_hint")
        return tell("table.hinted", reason=told(self._words.hint(game.view(seat))))

    def _read(self, question: str, ranks: Container[str] = ()) -> str:
        """`ranks` are not short for anything: Q is the queen, and not "quit"."""
        typed = self._screen.read(question)
        # ⑤ on its own is a place, but the 3² of a sum is not 32.
        kept = len(typed.strip()) > 1
        answer = "".join(char if kept and is_ornate(char) else fold(char) for char in typed)
        answer = " ".join(answer.split())
        answer = answer if answer in ranks else typed_word(answer)
        if answer == "quit":
            raise Leave
        return answer

    def _pause_for(self, prompt: str) -> None:
        if self._seating.people:
            self._read(prompt)
        else:
            self._screen.pause(5 * self._pace)

    def _story(self) -> list[str]:
        game, words = self._match.round, self._words
        preface = words.preface(game) if len(self._match.played) == 1 else []
        return [*preface, *words.story(game, game.history).values()]

    def _draw(self, seat: int | None, notice: str = "", lead: Sequence[str] = ()) -> None:
        """The table as `seat` sees it, or as everyone does."""
        match, words, screen = self._match, self._words, self._screen
        scores = zip(words.names, match.totals, strict=True)
        totals = flowed([f"{name} {words.points(total)}" for name, total in scores], "   ")
        board = words.board(match.round, seat)
        top = screen.wrap([words.heading(match), *totals, "", *board, ""])
        notes = screen.wrap([notice or tell("table.commands")])[:_NOTICE_LINES]
        bottom = ["", *self._warning(), *notes, *screen.wrap(lead)]
        story = self._story()
        # The prompt takes a line, and Enter another.
        room = max(1, screen.height - len(top) - len(bottom) - 2)
        if screen.redraws:
            news = screen.wrap(story[-room:])[-room:]
            news += [""] * (min(room, _STORY_LINES) - len(news))
        else:
            news = screen.wrap(
                [line for at, line in enumerate(story) if [line] != self._told[at : at + 1]]
            )
        screen.draw([*top, *news, *bottom])
        self._told = story

    def _warning(self) -> list[str]:
        return self._screen.wrap([f"! {self._saver.warning}"] if self._saver.warning else [])

    def _page(self, lines: Sequence[str], last_prompt: str) -> None:
        self._saver.keep()
        lines = [*self._warning(), *self._screen.wrap(lines)]
        room = max(1, self._screen.height - 2)
        for start in range(0, len(lines), room):
            page = lines[start : start + room]
            self._screen.draw(page if len(page) == room else [*page, ""])
            self._pause_for(
                last_prompt if start + room >= len(lines) else tell("table.enter_shows_more")
            )
