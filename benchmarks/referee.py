"""Random play driven from Python, beside OpenSpiel's gin rummy driven the same way.

python benchmarks/referee.py [--decisions N] [--repeats N]      (needs open_spiel)
"""

import argparse
import random
import time
from functools import partial

import pyspiel
from timing import best_of, print_table

from total10 import chinese_ten, game


def ours(deal, decisions):
    """Plays whole rounds, their deals included, and returns the number of decisions."""
    choice, made, seed = random.Random(1).choice, 0, 0
    while made < decisions:
        table = deal(seed=(seed := seed + 1))
        while not table.is_over:
            table.apply(choice(table.legal_moves()))
            made += 1
    return made


def gin_rummy(decisions):
    """Chance is the deal and the stock: it takes time here as it does above, and is no decision."""
    rummy, choice, made = pyspiel.load_game("gin_rummy"), random.Random(1).choice, 0
    while made < decisions:
        state = rummy.new_initial_state()
        while not state.is_terminal():
            made += not state.is_chance_node()
            state.apply_action(choice(state.legal_actions()))
    return made


def seconds_each(play, decisions):
    start = time.thread_time()
    made = play(decisions)
    return (time.thread_time() - start) / made


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=30_000)
    parser.add_argument("--repeats", type=int, default=5)
    args = parser.parse_args()
    players = {"OpenSpiel gin_rummy": gin_rummy}
    for count in 2, 3, 4, 8:
        players[f"Total 10, {count} players"] = partial(ours, partial(game.Round, count))
    for count in 2, 4:
        players[f"Chinese Ten, {count} players"] = partial(ours, partial(chinese_ten.Round, count))
    measures = {name: partial(seconds_each, play, args.decisions) for name, play in players.items()}
    best = best_of(measures, args.repeats)
    rows = []
    for name, taken in best.items():
        ratio = best["OpenSpiel gin_rummy"] / taken
        rows.append([name, f"{1 / taken:,.0f}", f"{ratio:.1f}×"])
    print_table(["Random play", "Decisions a second", "Against gin_rummy"], rows)


if __name__ == "__main__":
    main()
