"""Random play driven from Python, beside OpenSpiel's gin rummy driven the same way.

python benchmarks/referee.py [--decisions N] [--repeats N]      (needs open_spiel)
"""

import argparse
import random
import time
from functools import partial

import pyspiel

from total10 import chinese_ten, game

TARGET = 5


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


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=50_000)
    parser.add_argument("--repeats", type=int, default=5)
    args = parser.parse_args()
    players = {"OpenSpiel gin_rummy": gin_rummy}
    for count in 2, 3, 4, 8:
        players[f"Total 10, {count} players"] = partial(ours, partial(game.Round, count))
    for count in 2, 4:
        players[f"Chinese Ten, {count} players"] = partial(ours, partial(chinese_ten.Round, count))
    best = dict.fromkeys(players, 0.0)
    for _ in range(args.repeats):
        for name, play in players.items():
            start = time.thread_time()
            made = play(args.decisions)
            best[name] = max(best[name], made / (time.thread_time() - start))
    for name, rate in best.items():
        target = f"  (target {TARGET}x)" if name.startswith("Total 10") else ""
        ratio = rate / best["OpenSpiel gin_rummy"]
        print(f"{name:24} {rate:10,.0f} decisions/s {ratio:6.1f}x{target}")


if __name__ == "__main__":
    main()
