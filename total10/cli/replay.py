"""Go through a saved round or match, and review the players' decisions.

Each round ends with the decisions that cost most, and what was better. They
are judged only by what the player saw. Under house rules and in Chinese Ten
the moves are played out on sampled deals, which takes a few seconds.

examples:
  total10 replay total10-game.json
  total10 replay total10-game.json --round 2 --seat 1
"""

import argparse
from typing import Any

from total10._base.messages import reasoned
from total10.cli._games import package
from total10.cli._language import tell
from total10.cli._options import UsageError, add_json, at_least
from total10.cli._output import print_json
from total10.cli._shapes import Json
from total10.cli._table import PRESENTERS, saves
from total10.cli._table.presenter import Presenter
from total10.cli._table.review import decisions_of, review_lines
from total10.cli._table.seats import recorded_seating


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
        self._coach = bots.make("coach", 0)
        self._pupils = pupils
        self._unasked = unasked

    def _coachs_move(self, step: Any) -> Any:
        """None where the coach agrees or is not asked."""
        before = step.before
        # A call, or a snatch out of order, answers no question that the coach could be put.
        if step.seat not in self._pupils or step.seat != before.actor or step.move is None:
            return None
        view = before.view(step.seat)
        advised = self._coach(view, before.legal_moves())
        return None if view._name(advised) == view._name(step.move) else advised

    def as_json(self, game: Any) -> Json:
        graded = {
            len(each.view.history): each
            for seat in self._pupils
            for each in decisions_of(game, seat, was_offered=seat not in self._unasked)
        }
        steps = []
        for step in game.replay():
            judged, advised = graded.get(len(step.before.history)), self._coachs_move(step)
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
        for step in game.replay():
            start, place = start or step.before, len(step.before.history)
            events[place : place + len(step.events)] = step.events
        end = words.showdown(game) if game.is_over else [tell("review.unfinished")]
        for seat in self._pupils:
            end += ["", *review_lines(words, game, seat, was_offered=seat not in self._unasked)]
        return [*words.deal(start or game), "", *words.story(game, events).values(), *end]
