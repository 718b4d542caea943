"""Total 10 at the table: the questions, the answers and the hints."""

import textwrap
from collections.abc import Sequence
from functools import partial

from total10 import (
    Card,
    ExpressionError,
    Group,
    Hand,
    Rules,
    Total10Error,
    Variant,
    check,
    is_win,
    solve,
)
from total10._base.messages import facts, say
from total10._text.letters import fold
from total10._words.columns import columns
from total10._words.rules import rules_name
from total10.cli._language import language, tell, told, typed_word
from total10.cli._options import UsageError
from total10.cli._table import total10_board
from total10.cli._table.presenter import Ask, Presenter, Story, pick_card, without_verb
from total10.cli._words import WIDTH, by_suit, flowed, names_of
from total10.game import (
    Discard,
    Event,
    FalseCall,
    Laid,
    Move,
    Pass,
    Phase,
    Refresh,
    Refreshed,
    Round,
    Snatch,
    Snatched,
    Take,
    Took,
    View,
    is_worth_asking,
    suggest,
)

_NO = "", "n", "p", "pass"


class Total10Presenter(Presenter):
    def help(self, game: Round) -> str:
        rules = game.rules
        boxed = (rules.groups, rules.deck) == (Rules.boxed().groups, Rules.boxed().deck)
        cards = "pictures" if any(card.rank > 10 for card in rules.deck or ()) else "numbers"
        goal = tell(
            "total10.goal",
            groups=rules.groups,
            size=rules.hand_size,
            target=rules.target,
            values=tell("total10.values", cards="boxed" if boxed else cards),
            scoring=tell("total10.scoring"),
        )
        if rules.jokers:
            goal += f" {tell('total10.jokers')}"
        return f"{textwrap.fill(goal, WIDTH)}\n\n{tell('total10.moves')}"

    def title(self, game: Round) -> str:
        return f"Total {game.rules.target} · {rules_name(game.rules, language())}"

    def points(self, points: int) -> str:
        return f"{points:+}" if points else "0"

    def story(self, game: Round, events: Sequence[Event]) -> Story:
        """A line for each swap, once its card is laid. A false call comes with its fault."""
        lines: Story = {}
        start = 0
        for place, event in enumerate(events):
            match event:
                case Took() | Snatched():
                    start = place
                case Laid():
                    indent = "  " if isinstance(events[start], Snatched) else ""
                    lines[start] = indent + self.said(events[start], event)
                case Refreshed():
                    lines[place] = self.said(event)
                case FalseCall(_, hand):
                    lines[place] = f"{self.said(event)} ({told(solve(hand, game.rules).reason)})"
        return lines

    def preface(self, game: Round) -> list[str]:
        lines = [tell("total10.fresh_rule")] if game.options["fresh_cards"] else []
        if not total10_board.cards_stay_out(game.rules, game.players) and not game.rules.deck:
            lines.append(tell("total10.often_locks"))
        return lines

    def board(self, game: Round, seat: int | None) -> list[str]:
        owner = None if seat is None else self.hand_title(seat)
        # Whoever calls for themselves also does their own sums.
        with_sums = seat in game.options["auto_call"]
        return total10_board.board(game.view(seat), owner, with_sums=with_sums)

    def deal(self, game: Round) -> list[str]:
        hands = [(name, by_suit(game.view(seat).hand)) for seat, name in enumerate(self.names)]
        return columns(hands, "<<")

    def showdown(self, game: Round) -> list[str]:
        return total10_board.showdown(game, self.names)

    def unasked(self, game: Round, offers: str) -> Move | None:
        if game.phase is not Phase.OFFER or offers == "always":
            return None
        assert game.actor is not None
        return None if offers == "helpful" and is_worth_asking(game.view(game.actor)) else Pass()

    def claimant(self, game: Round, people: int, ask: Ask) -> int | None:
        card = game.view(None).offered
        if card is None:
            return game.actor
        seats = [seat for seat in game.snatchers if seat < people]
        meant = {"".join(map(fold, self.names[seat])): seat for seat in seats}
        meant |= {str(seat + 1): seat for seat in seats}
        if len(seats) == 1:
            meant |= dict.fromkeys(("y", "s", "snatch"), seats[0])
        claims: list[int] = []

        def obey(answer: str) -> None:
            if answer in meant:
                claims.append(meant[answer])
            elif answer in _NO:
                for seat in seats:
                    game.apply(Pass(), seat=seat)
            else:
                numbers = [seat + 1 for seat in seats]
                raise UsageError(tell("total10.type_claim", numbers=numbers))

        listed = flowed([f"{seat + 1} {self.names[seat]}" for seat in seats], "   ")
        question = tell("total10.ask_claim", card=card.ascii)
        ask("\n".join([tell("total10.may_claim"), *listed, question]), obey)
        return claims[0] if claims else None

    def play(self, game: Round, seat: int, ask: Ask) -> None:
        view, legal = game.view(seat), game.legal_moves(seat=seat)

        def obey(answer: str) -> None:
            if answer.rstrip("!").replace(" ", "") in (
                "call",
                "total10",
                f"total{view.rules.target}",
            ):
                _call(game, seat, ask)
            else:
                game.apply(_read_move(answer, view, legal), seat=seat)

        def call_if_so(answer: str) -> None:
            if _yes(answer):
                _call(game, seat, ask)

        ask(_question(view, legal), obey)
        calls_for_self = seat not in game.options["auto_call"]
        if calls_for_self and view.phase is Phase.DISCARD and not game.is_over:
            ask(tell("total10.ask_call", target=view.rules.target), call_if_so)

    def hint(self, view: View) -> str:
        if view.taken is None and is_win(view.hand, view.rules):
            return tell("total10.call_now")
        return suggest(view).options[0].reason

    def cards(self, hand: Hand) -> str:
        return by_suit(hand)


def _question(view: View, legal: Sequence[Move]) -> str:
    if view.offered is not None:
        return tell("total10.ask_snatch", card=view.offered.ascii)
    if view.taken is None:
        return tell("total10.ask_take", fresh=Refresh() in legal)
    example = next((card for card in view.hand if card != view.taken), view.taken).ascii
    snatched = view.seat != view.turn_seat
    return tell("total10.ask_lay", snatched=snatched, card=view.taken.ascii, example=example)


def _read_move(answer: str, view: View, legal: Sequence[Move]) -> Move:
    if view.phase is Phase.OFFER:
        return Snatch() if answer in ("s", "snatch") or _yes(answer) else Pass()
    answer = typed_word(without_verb(answer, ("take", "lay", "discard")))
    if view.phase is Phase.DISCARD:
        assert view.taken is not None
        card = view.taken if answer == "back" else pick_card(answer, view.hand)
        if Discard(card) not in legal:
            raise UsageError(tell("total10.lay_another", card=card.ascii))
        return Discard(card)
    if answer == "fresh":
        if Refresh() not in legal:
            raise UsageError(tell("total10.no_fresh"))
        return Refresh()
    return Take(_read_slot(answer, view))


def _read_slot(answer: str, view: View) -> int:
    if answer in ("down", "face down"):
        if not view.face_down_slots:
            raise UsageError(tell("total10.none_down"))
        return view.face_down_slots[0]
    if answer.isdecimal() and 1 <= int(answer) <= len(view.middle):
        return int(answer) - 1
    try:
        card = Card(answer)
    except Total10Error:
        raise UsageError(tell("total10.type_place")) from None
    if card not in view.face_up:
        raise UsageError(tell("total10.not_up", card=card.ascii))
    return view.middle.index(card)


def _yes(answer: str) -> bool:
    if answer in ("y", "call"):
        return True
    if answer in _NO:
        return False
    raise UsageError(tell("total10.type_yes"))


def _call(game: Round, seat: int, ask: Ask) -> None:
    if seat in game.options["auto_call"]:
        raise UsageError(tell("total10.called_for_you"))
    view = game.view(seat)
    if view.taken is not None:
        raise UsageError(tell("total10.lay_first"))
    said: list[str] = []

    def hear(group: Group, answer: str) -> None:
        try:
            check(answer, group.cards, view.rules)
        except ExpressionError as error:
            if error.unreadable:
                raise UsageError(say("sum.unreadable", fault=[facts(error.message)])) from None
            raise
        said.append(answer)

    if view.rules.variant is Variant.ALL and is_win(view.hand, view.rules):
        for group in solve(view.hand, view.rules).groups:
            question = tell(
                "total10.ask_sum", cards=names_of(group.cards), target=view.rules.target
            )
            ask(question, partial(hear, group))
    game.call(seat, said)
