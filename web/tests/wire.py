"""Python's side of wire.spec.ts: `values` and `names` print JSON, and `read` takes values back."""

import json
import random
import sys

import total10
from total10 import Deck, Rules, arithmetic, chinese_ten, exercises, game

PACKAGES = {"": total10, "game": game, "chineseTen": chinese_ten}
HAND = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
RULES = [
    Rules(),
    Rules("all", whole_numbers=True),
    Rules("minus", target=23, hand_size=5, groups="same_suit", deck=Deck("A-K:2")),
    Rules.boxed(),
]


def played(package, match):
    """What a match shows on its way, with calls both right and false."""
    bot, chance = package.bots.make("coach", 1), random.Random(1)
    now = match.round
    if package is game and not now.is_over:
        now.call(0)
    while not now.is_over:
        view, moves = now.view(now.actor), now.legal_moves()
        yield from (("Move", move, None) for move in moves)
        if chance.random() < 0.3:
            yield "View", view, None
            yield "State", match.state(now.actor, history=False), None
            yield "Advice", package.suggest(view), view.to_dict()
        now.apply(game.Refresh() if game.Refresh() in moves else bot(view, moves))
    yield from (("Event", event, None) for event in now.events(0))
    yield from (("View", now.view(None), None), ("Round", now, None), ("Match", match, None))


def values():
    """Each has its package, its class, its JSON, and perhaps what JavaScript can make it from."""
    for rules in RULES:
        yield "", "Rules", rules, None
        match = game.Match(3, rules, seed=2, max_turns=12, fresh_cards=True)
        yield from (("game", *each) for each in played(game, match))
    yield from (("game", "Move", move, None) for move in (game.Snatch("Ac"), game.Refresh()))
    yield "game", "Event", game.Refreshed(1), None
    yield "chineseTen", "Event", chinese_ten.Swept(1, tuple(total10.Hand("5c 5d 5h 5s")), 10), None
    for scoring in "pairs", "red":
        match = chinese_ten.Match(3, scoring, seed=2)
        yield from (("chineseTen", *each) for each in played(chinese_ten, match))
    yield "", "Partition", total10.solve(HAND), HAND
    yield "", "Advice", total10.suggest(HAND, face_up="As 5c", players=4), HAND


def hosted(package, **options):
    """A match of stand-ins with a take-back: each step's states, and what its events say."""
    match, names = package.Match(3, seed=6, rounds=1, **options), ["Ann", None]
    now, steps = match.round, []
    while not now.is_over:
        place = len(now.history)
        states = [match.state(seat, history=False).to_dict() for seat in (0, 1, 2, None)]
        move = now.play_for(now.actor, "coach")
        said = [event.say(names) for event in now.events(0, start=place)]
        told = [each.in_language(language) for each in said for language in ("en", "he", "no")]
        steps.append([states, move.to_dict(), told])
    match.rewind(20)
    return [steps, match.to_dict()]


def rolled_out(package, rules):
    """A sample, a roll-out and a review of a round that has gone some way."""
    now = package.Round(2, rules, seed=3)
    for _ in range(5):
        now.play_for(now.actor, "greedy")
    view = now.view(now.actor)
    decisions = package.review(now, 0).decisions
    return [
        view.sample(4).view(1 - view.seat).to_dict(),
        package.rollout(view, trials=40, seed=5).to_dict(),
        [[each.grade, each.loss, each.reason, each.forecast.to_dict()] for each in decisions],
        package.bots.make("expert", 6, samples=30)(view, now.legal_moves()).to_dict(),
    ]


def read(package, kind, data):
    """Total 10's advice and a partition stand on a position, which their JSON does not have."""
    kind = getattr(PACKAGES[package], kind)
    if kind is Rules:
        return Rules(**data).to_dict()
    return kind.from_dict(data).to_dict() if hasattr(kind, "from_dict") else data


def names():
    """Those of each package, and of the values that have fields or methods in both hosts."""
    owners = {**PACKAGES, "arithmetic": arithmetic, "exercises": exercises}
    found = {path: list(owner.__all__) for path, owner in owners.items()}
    found[""] += ["arithmetic", "chinese_ten", "exercises", "game"]
    members = {"Swap": total10.suggest(HAND).best, "Partition": total10.solve(HAND)}
    members |= {"Odds": total10.odds(), "Rules": Rules(), "Advice": total10.suggest(HAND)}
    for path, package in ("game", game), ("chineseTen", chinese_ten):
        now = package.Round(seed=1)
        view = now.view(now.actor)
        made = {"Round": now, "Match": package.Match(), "View": view, "State": now.state(0)}
        made["Option"] = package.suggest(view).best
        members |= {f"{path}.{name}": value for name, value in made.items()}
        found[f"{path}.bots"] = list(package.bots.__all__)
    for path, value in members.items():
        found[path] = [name for name in dir(value) if hasattr(value, name)]
    return {path: [name for name in each if name[0] != "_"] for path, each in found.items()}


if sys.argv[1] == "values":
    answer = [[package, kind, value.to_dict(), source] for package, kind, value, source in values()]
elif sys.argv[1] == "hosted":
    answer = {"game": hosted(game, auto_call=False), "chineseTen": hosted(chinese_ten)}
elif sys.argv[1] == "rollouts":
    answer = {"game": rolled_out(game, Rules.boxed()), "chineseTen": rolled_out(chinese_ten, "red")}
elif sys.argv[1] == "names":
    answer = names()
else:
    with open(sys.argv[2], encoding="utf-8") as file:
        answer = [read(*each) for each in json.load(file)]
print(json.dumps(answer))
