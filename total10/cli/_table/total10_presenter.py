"""Total 10 at the table: the questions, the answers and the hints."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from functools import partial

from total10 import (
    Card,
    ExpressionError,
    Group,
    Hand,
    Suit,
    Total10Error,
    Variant,
    check,
    is_win,
    outs,
    solve,
)
from total10._base.messages import facts, say
from total10.cli._options import UsageError
from total10.cli._table import total10_board
from total10.cli._table.presenter import Ask, Presenter, Story, pick_card, without_verb
from total10.cli._words import WIDTH, by_suit, columns, rules_name, spaced
from total10.game import (
    Discard,
    Event,
    Move,
    Pass,
    Phase,
    Refresh,
    Round,
    Snatch,
    Take,
    View,
    suggest,
)

_GOALS = {
    "each_suit": "Make four groups, one in each suit, that use all {size} of your cards. A group "
    "is cards of one suit",
    "same_suit": "Put all {size} of your cards in groups. A group is cards of one suit",
    "any": "Put all {size} of your cards in groups. A group is cards of any suits",
}
_MOVES = """\
On your turn, take a middle card and lay one face up in its place.
  7       take the card in place 7     5c      take or lay the 5 of clubs
  down    take a face-down card        back    lay the card you just took
  fresh   twelve fresh cards, a house rule, once all are face up
  call    call your win, with --own-calls; a false call costs 10 points

When someone else lays a card you can use, you may snatch it out of turn.
  y       snatch it, then lay another  Enter   let it lie
"""


class Total10Presenter(Presenter):
    def help(self, game: Round) -> str:
        rules = game.rules
        has_pictures = any(card.rank > 10 for card in rules.deck or ())
        pictures = ", and J, Q and K are 11 to 13" if has_pictures else ""
        goal = (
            f"{_GOALS[rules.groups].format(size=rules.hand_size)} that make exactly "
            f"{rules.target}; an ace is 1{pictures}. The first to do so scores 10, and the others "
            "lose a point for each card outside their groups."
        )
        return f"{textwrap.fill(goal, WIDTH)}\n\n{_MOVES}"

    def title(self, game: Round) -> str:
        return f"Total {game.rules.target} · {rules_name(game.rules)}"

    def points(self, points: int) -> str:
        return f"{points:+}" if points else "0"

    def story(self, game: Round, events: Sequence[Event]) -> Story:
        return total10_board.story(events, self.names, game.rules)

    def preface(self, game: Round) -> list[str]:
        rule = "House rule: a middle all face up may be dealt anew (or use --no-fresh-cards)."
        lines = [rule] if game.options["fresh_cards"] else []
        if not total10_board.cards_stay_out(game.rules, game.players) and not game.rules.deck:
            lines.append("No card stays out, so rounds often lock; --extra-deck keeps them moving.")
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
        return None if offers == "helpful" and _could_help(game.view(game.actor)) else Pass()

    def play(self, game: Round, ask: Ask) -> None:
        seat = game.actor
        assert seat is not None
        view = game.view(seat)

        def obey(answer: str) -> None:
            if answer.rstrip("!").replace(" ", "") in (
                "call",
                "total10",
                f"total{view.rules.target}",
            ):
                _call(game, seat, ask)
            else:
                game.apply(_read_move(answer, view, game.legal_moves()))

        def call_if_so(answer: str) -> None:
            if _yes(answer):
                _call(game, seat, ask)

        ask(_question(view, game.legal_moves()), obey)
        calls_for_self = seat not in game.options["auto_call"]
        if calls_for_self and view.phase is Phase.DISCARD and not game.is_over:
            ask(f"Call Total {view.rules.target}? (y, or Enter to play on)", call_if_so)

    def describe(self, move: Move, view: View) -> str:
        match move:
            case Take(slot):
                return f"take {view.middle[slot] or 'a face-down card'}"
            case Discard(card):
                return f"lay {card}"
            case Snatch():
                return f"snatch {view.offered}"
            case Pass():
                return f"let {view.offered} lie"
        return "ask for fresh cards"

    def hint(self, view: View) -> str:
        if view.taken is None and is_win(view.hand, view.rules):
            return "Your hand wins already, so call!"
        return suggest(view).options[0].reason

    def cards(self, hand: Hand) -> str:
        return by_suit(hand)


def _could_help(view: View) -> bool:
    """Whether the offered card brings a win closer, makes one more group, or is advised."""
    card, hand = view.offered, view.hand
    assert card is not None
    if card in outs(hand, view.rules, gone=view.gone):
        return True
    if any(option.move == Snatch() for option in suggest(view).options[:1]):
        return True
    groups = len(solve(hand, view.rules).groups)
    swaps = (hand.swap(take=card, discard=other) for other in hand)
    return any(len(solve(swapped, view.rules).groups) > groups for swapped in swaps)


def _question(view: View, legal: Sequence[Move]) -> str:
    if view.phase is Phase.OFFER:
        return f"Snatch {view.offered}? (y, or Enter to let it lie)"
    if view.phase is Phase.TAKE:
        return f"Take which card? (1-12{', or fresh' if Refresh() in legal else ''})"
    assert view.taken is not None
    example = next((card for card in view.hand if card != view.taken), view.taken).ascii
    if view.seat == view.turn_seat:
        return f"You took {view.taken}. Lay which card? (typed like {example}, or back)"
    return f"You snatched {view.taken}. Lay which other card? (typed like {example})"


def _read_move(answer: str, view: View, legal: Sequence[Move]) -> Move:
    if view.phase is Phase.OFFER:
        return Snatch() if answer in ("s", "snatch") or _yes(answer) else Pass()
    answer = without_verb(answer, ("take", "lay", "discard"))
    if view.phase is Phase.DISCARD:
        assert view.taken is not None
        card = (
            view.taken if answer in ("back", "b") else pick_card(answer, view.hand, "in your hand")
        )
        if Discard(card) not in legal:
            raise UsageError(f"You snatched {card}, so you must lay a different card.")
        return Discard(card)
    if answer in ("fresh", "refresh"):
        if Refresh() not in legal:
            raise UsageError("Fresh cards need that house rule and a middle that is all face up.")
        return Refresh()
    return Take(_read_slot(answer, view))


def _read_slot(answer: str, view: View) -> int:
    if answer in ("down", "d", "face down"):
        if not view.face_down_slots:
            raise UsageError("No card is face down any more.")
        return view.face_down_slots[0]
    if answer.isdecimal() and 1 <= int(answer) <= len(view.middle):
        return int(answer) - 1
    try:
        card = Card(answer)
    except Total10Error:
        raise UsageError("Type a place from 1 to 12, a face-up card such as 7d, or help.") from None
    if card not in view.face_up:
        raise UsageError(f"{card} is not face up in the middle.")
    return view.middle.index(card)


def _yes(answer: str) -> bool:
    if answer in ("y", "yes", "call"):
        return True
    if answer in ("", "n", "no", "p", "pass"):
        return False
    raise UsageError("Type y for yes, or press Enter for no.")


def _call(game: Round, seat: int, ask: Ask) -> None:
    if seat in game.options["auto_call"]:
        raise UsageError("Not yet. A winning hand is called for you, unless you use --own-calls.")
    view = game.view(seat)
    if view.taken is not None:
        raise UsageError("Lay a card first, then call.")
    sums: dict[Suit, str] = {}
    said: list[str] = []

    def hear(group: Group, answer: str) -> None:
        try:
            check(answer, group.cards, view.rules)
        except ExpressionError as error:
            if error.unreadable:
                raise UsageError(say("sum.unreadable", fault=[facts(error.message)])) from None
            raise
        sums[group.suit] = answer
        said.append(answer)

    if view.rules.variant is Variant.ALL and is_win(view.hand, view.rules):
        for group in solve(view.hand, view.rules).groups:
            ask(f"How do {spaced(group.cards)} make {view.rules.target}?", partial(hear, group))
    game.call(seat, sums if view.rules.groups == "each_suit" else said)
