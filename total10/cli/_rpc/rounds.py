"""The methods for a round or a match of either game. A match is played through those of a round."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from total10 import IllegalMove, RecordError, RulesError
from total10._base.arguments import brief, within
from total10._base.messages import reasoned, say
from total10.cli._games import package
from total10.cli._rpc.tables import Table, Tables, check_names, stated
from total10.cli._shapes import Json, advice_json
from total10.game import Round, rollout, suggest


def functions(tables: Tables) -> dict[str, Callable[..., object]]:
    return {
        "round.start": partial(_start_round, tables),
        "round.load": tables.load,
        "round.copy": lambda round: tables.open(round.game, round.record.copy, round.seed),
        "round.status": lambda round: round.status(),
        "round.view": _asking("view"),
        "round.state": _asking("state"),
        "round.events": _asking("events"),
        "round.legal_moves": _asking("legal_moves"),
        "round.apply": _apply,
        "round.bot_move": _bot_move,
        "round.play_for": _play_for,
        "round.rewind": _rewind,
        "round.snatch": _acting("snatch", "snatching"),
        "round.call": _acting("call", "calls", "correct"),
        "round.save": lambda round: round.round,
        "round.close": tables.close,
        "round.suggest": _advising(suggest, _view_of_seat),
        "round.rollout": _advising(rollout, _view_of_seat),
        "round.review": lambda round, seat: package(round.game).review(round.round, seat),
        "view.suggest": _advising(suggest, _view_as_given),
        "view.rollout": _advising(rollout, _view_as_given),
        "view.sample": partial(_sample, tables),
        "match.start": partial(_start_match, tables),
        "match.load": tables.load,
        "match.state": _like("state", _match_state, seat=None),
        "match.rewind": lambda round, place: _rewind(_of_a_match(round), place),
        "match.next_round": _next_round,
        "match.save": _save_match,
        "match.close": lambda round: tables.close(_of_a_match(round)),
        "event.say": _say,
        "simulate": _simulate,
    }


def _like(name: str, function: Any, **defaults: object) -> Callable[..., object]:
    """Lends `function` the parameters of the Round's method, with `round` for `self`."""
    own, *others = inspect.signature(getattr(Round, name)).parameters.values()
    lent = [own.replace(name="round"), *others]
    function.__signature__ = inspect.Signature(
        [p.replace(kind=p.KEYWORD_ONLY, default=defaults.get(p.name, p.default)) for p in lent]
    )
    return function  # type: ignore[no-any-return]


def _asking(name: str) -> Callable[..., object]:
    return _like(name, lambda round, **given: getattr(round.round, name)(**given), seat=None)


def _acting(name: str, feature: str, outcome: str | None = None) -> Callable[..., object]:
    def act(round: Table, **given: object) -> Json:
        since = len(round.round.history)
        answer = getattr(_total10(round, feature), name)(**given)
        return round.status(since) | ({outcome: answer} if outcome else {})

    return _like(name, act)


def _total10(table: Table, feature: str) -> Any:
    if table.game != "total10":
        raise IllegalMove(f"Chinese Ten has no {feature}")
    return table.round


def _of_a_match(table: Table) -> Table:
    if not table.is_match:
        raise IllegalMove(f"round {table.number} is of no match; match.start opens one")
    return table


def _start_round(
    tables: Tables,
    /,
    game: str = "total10",
    seed: int | None = None,
    deal: Json | None = None,
    **options: Any,
) -> Json:
    kind = package(game).Round
    if not isinstance(deal, dict | None):
        raise TypeError(f"deal is an object with the hands and other cards, not {brief(deal)}")
    make = kind if deal is None else kind.from_deal
    check_names({**(deal or {}), **options}, make)
    options = stated(options)
    for name in deal or ():
        if name == "seed" or name in options:
            raise TypeError(f"{name} is given once, beside the deal and not in it")
    return tables.open(game, lambda: make(**(deal or {}), **options, seed=seed), seed)


def _start_match(
    tables: Tables, /, game: str = "total10", seed: int | None = None, **options: Any
) -> Json:
    kind = package(game).Match
    check_names(options, kind)
    return tables.open(game, lambda: kind(**stated(options), seed=seed), seed)


def _apply(round: Table, move: Json, seat: int | None = None) -> Json:
    try:
        read = package(round.game).Move.from_dict(move)
    except RecordError as error:
        raise TypeError(str(error)) from None
    since = len(round.round.history)
    round.round.apply(read, seat=seat)
    return round.status(since)


def _bot_move(
    round: Table,
    bot: str = "coach",
    seed: int | None = None,
    samples: int | None = None,
    seat: int | None = None,
) -> object:
    played = round.in_play
    seat = played.actor if seat is None else within("seat", seat, 0, played.players - 1)
    if not (moves := played.legal_moves(seat=seat)):
        raise IllegalMove(say("move.out_of_turn", seat=seat, actor=played.actor))
    return round.bot(seat, bot, seed, samples)(played.view(seat), moves)


def _play_for(
    round: Table, seat: int, bot: str = "coach", seed: int | None = None, samples: int | None = None
) -> Json:
    played, since = round.round, len(round.round.history)
    seat = within("seat", seat, 0, played.players - 1)
    move = played.play_for(seat, round.bot(seat, bot, seed, samples))
    return round.status(since) | {"move": move}


def _rewind(round: Table, place: int) -> Json:
    round.record.rewind(place)
    return round.status(0)


def _match_state(round: Table, **given: object) -> object:
    return _of_a_match(round).record.state(**given)


def _say(event: Json, names: list[str | None] | None = None, game: str = "total10") -> Json:
    return reasoned(package(game).Event.from_dict(event).say(names), "text")


def _advising(
    call: Callable[..., object], look: Callable[..., tuple[str, Any]]
) -> Callable[..., object]:
    """Either game's `call`, on the view that `look` finds. It has the parameters of both."""
    finding = inspect.signature(look).parameters
    _, *options = inspect.signature(call).parameters.values()

    def advise(**given: object) -> Json:
        game, view = look(**{name: given.pop(name) for name in finding})
        return advice_json(view.hand, getattr(package(game), call.__name__)(view, **given).options)

    lent = [*finding.values(), *(each for each in options if each.name != "progress")]
    advise.__signature__ = inspect.Signature(lent)  # type: ignore[attr-defined]
    return advise


def _view_of_seat(round: Table, seat: int | None = None) -> tuple[str, Any]:
    return round.game, round.in_play.view(round.round.actor if seat is None else seat)


def _view_as_given(view: Json, game: str = "total10") -> tuple[str, Any]:
    return game, package(game).View.from_dict(view)


def _sample(tables: Tables, /, view: Json, game: str = "total10", seed: int | None = None) -> Json:
    return tables.open(game, partial(package(game).View.from_dict(view).sample, seed), seed)


def _next_round(round: Table) -> Json:
    _of_a_match(round).record.next_round()
    return round.status(0)


def _save_match(round: Table, notes: Json | None = None) -> object:
    match = _of_a_match(round).record.copy()
    match.notes = match.notes if notes is None else notes
    return match


def _simulate(
    bots: list[str],
    game: str = "total10",
    deals: int = 250,
    matches: bool = False,
    seed: int | None = None,
    **options: Any,
) -> object:
    games = package(game)
    if not isinstance(bots, list):
        raise TypeError(f"bots are an array with a name for each seat, not {brief(bots)}")
    for bot in bots:
        # "module:name" would let a client run any code.
        if bot not in games.bots.NAMES:
            raise RulesError(
                f"there is no bot {brief(bot)}; choose from {', '.join(games.bots.NAMES)}"
            )
    check_names(options, games.Match if matches else games.Round)
    return games.simulate(bots, deals=deals, matches=matches, seed=seed, **stated(options))
