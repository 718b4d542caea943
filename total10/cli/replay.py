"""Go through a saved round or match, and review the players' decisions.

Each round ends with the decisions that cost most, and what was better. They
are judged only by what the player saw. Under house rules and in Chinese Ten
nothing is graded, and the coach speaks up where it would have done otherwise.

examples:
  total10 replay total10-game.json
  total10 replay total10-game.json --round 2 --seat 1
"""

import argparse
from collections.abc import Iterator
from typing import Any

from total10._base.messages import reasoned
from total10.cli._games import package
from total10.cli._language import tell
from total10.cli._options import UsageError, add_json, at_least
from total10.cli._output import print_json
from total10.cli._shapes import Json
from total10.cli._table import PRESENTERS, saves
from total10.cli._table.presenter import Presenter
from total10.cli._table.review import is_graded, review_lines
from total10.cli._table.seats import recorded_seating
from total10.game import review


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record of either game")
    parser.add_argument("--round", type=at_least(1), metavar="N", help="show this round alone")
    whom = parser.add_mutually_exclusive_group()
    whom.add_argument(
        "--seat",
        type=at_least(1),
        metavar="N",
        help="coach this seat alone, from 1 (default: the people, or everyone)",
    )
    whom.add_argument("--no-coach", action="store_true", help="show the moves alone")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    name, record = saves.load(args.file)
    is_match = isinstance(record, package(name).Match)
    rounds = dict(enumerate(record.played if is_match else [record], 1))
    for option, most in ("round", len(rounds)), ("seat", record.players):
        if (getattr(args, option) or 1) > most:
            raise UsageError(f"--{option} must be at most {most} for this record")
    if args.round:
        rounds = {args.round: rounds[args.round]}

    seating = recorded_seating(record)
    numbered = [tell("names.seat", number=seat + 1) for seat in range(record.players)]
    names = seating.names if seating else numbered
    pupils = (
        range(args.seat - 1, args.seat)
        if args.seat
        else range((seating and seating.people) or record.players)
    )
    unasked = range(seating.people if seating and seating.offers == "never" else 0)
    words = PRESENTERS[name](names)
    teller = _Teller(words, package(name).bots, range(0) if args.no_coach else pupils, unasked)
    if args.json:
        played = [{"round": number, **teller.as_json(game)} for number, game in rounds.items()]
        print_json({"game": name, "names": list(names), "rounds": played})
        return 0
    for number, game in rounds.items():
        heading = tell("review.round", title=words.title(game), number=number)
        print(heading, *teller.as_lines(game), "", sep="\n")
    if is_match:
        print(*words.sheet(record), sep="\n")
    else:
        scores = zip(words.names, record.scores, strict=True)
        each = ", ".join(f"{who} {words.points(own)}" for who, own in scores)
        print(tell("review.scores", scores=each))
    return 0


class _Teller:
    def __init__(self, words: Presenter, bots: Any, pupils: range, unasked: range) -> None:
        self.words = words
        self._bots = bots
        self._pupils = pupils
        self._unasked = unasked

    def _steps(self, game: Any, pupils: range) -> Iterator[tuple[Any, Any]]:
        """Each step with the coach's move, or with None where it agrees or is not asked."""
        coach = self._bots.make("coach", 0)
        for step in game.replay():
            before, advised = step.before, None
            # A call, or a snatch out of order, answers no question that the coach could be put.
            if step.seat in pupils and step.seat == before.actor and step.move is not None:
                view = before.view(step.seat)
                advised = coach(view, before.legal_moves())
                if self.words.describe(advised, view) == self.words.describe(step.move, view):
                    advised = None
            yield step, advised

    def as_json(self, game: Any) -> Json:
        reviews = [review(game, seat) for seat in (self._pupils if is_graded(game) else ())]
        graded = {len(each.view.history): each for one in reviews for each in one.decisions}
        steps = []
        for step, advised in self._steps(game, self._pupils):
            judged = graded.get(len(step.before.history))
            steps.append(
                {
                    "seat": step.seat,
                    "move": step.move and step.move.to_dict(),
                    "coach": advised and advised.to_dict(),
                    "events": [event.to_dict() for event in step.events],
                    "better": judged.best.to_dict() if judged and judged.loss else None,
                    **{key: getattr(judged, key, None) for key in ("grade", "loss")},
                    **reasoned(judged.reason if judged else None),
                }
            )
        return {"steps": steps, "is_over": game.is_over, "scores": list(game.scores)}

    def as_lines(self, game: Any) -> list[str]:
        words, start, events = self.words, None, list(game.history)
        remarks = {}
        for step, advised in self._steps(game, range(0) if is_graded(game) else self._pupils):
            start, place = start or step.before, len(step.before.history)
            events[place : place + len(step.events)] = step.events
            if advised is not None:
                view = step.before.view(step.seat)
                remarks[place] = " " * 6 + tell(
                    "review.remark",
                    name=words.names[step.seat],
                    move=words.describe(advised, view),
                    hand=words.cards(view.hand),
                )
        # The sort is stable, so a remark follows the sentence that tells of its move.
        told = sorted(
            [*words.story(game, events).items(), *remarks.items()], key=lambda item: item[0]
        )
        end = words.showdown(game) if game.is_over else [tell("review.unfinished")]
        for seat in self._pupils if is_graded(game) else ():
            end += ["", *review_lines(words, game, seat, was_offered=seat not in self._unasked)]
        return [*words.deal(start or game), "", *(line for _, line in told), *end]
