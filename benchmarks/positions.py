"""Decisions from played rounds, for the benchmarks of roll-outs."""

import random
from itertools import count

from total10 import Rules, chinese_ten, game

SEED = 9_900_000_000  # Training deals from other seeds.
PLAYERS = 4
GAMES = {
    "the standard game": (game, "plus"),
    "the boxed game": (game, Rules.boxed()),
    "Total 12": (game, Rules(target=12)),
    "Chinese Ten": (chinese_ten, "pairs"),
}


def played(package, rules, seed, bot="coach"):
    table, player = package.Round(PLAYERS, rules, seed=SEED + seed), package.bots.make(bot, seed)
    while not table.is_over:
        table.play_for(table.actor, player)
    return table


def is_decision(package, view):
    if package is game and view.phase is game.Phase.OFFER:
        return game.is_worth_asking(view)
    options = package.suggest(view).options
    is_won = package is game and options[0].swap and options[0].swap.distance == 0
    return len(options) > 1 and not is_won


def decisions(package, rules, bot="coach"):
    """Without end, one from each round, so that no two share their luck."""
    for seed in count():
        steps = played(package, rules, seed, bot).replay()
        views = [step.before.view(step.seat) for step in steps if step.move is not None]
        random.Random(seed).shuffle(views)
        if view := next((view for view in views if is_decision(package, view)), None):
            yield view
