"""What the expert gains on the coach under house rules, where it rolls its moves out."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev

from positions import GAMES, SEED
from timing import duration, print_table

from total10.game import Round, bots

TABLES = ("the boxed game", 2), ("Total 12", 2)


def play(rules, players, name, seed):
    """The score of one seat, and the time of each of its moves."""
    table, seat, times = Round(players, rules, seed=SEED + seed), seed % players, []
    own, coach = bots.make(name, seed), bots.make("coach", seed)
    while not table.is_over:
        is_own, start = table.actor == seat, time.process_time()
        table.play_for(table.actor, own if is_own else coach)
        times += [time.process_time() - start] * is_own
    return table.scores[seat], times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    args, rows = parser.parse_args(), []
    for name, players in TABLES:
        rounds = partial(play, GAMES[name][1], players)
        with ProcessPoolExecutor() as pool:
            coach, expert = (
                list(pool.map(partial(rounds, bot), range(args.rounds), chunksize=10))
                for bot in ("coach", "expert")
            )
        gains = [own - base for (own, _), (base, _) in zip(expert, coach, strict=True)]
        times = sorted(each for _, moves in expert for each in moves)
        gain = f"{fmean(gains):+.2f} ± {1.96 * stdev(gains) / args.rounds**0.5:.2f}"
        slow = times[len(times) * 99 // 100]
        rows.append(
            [name, players, f"{args.rounds:,}", gain, duration(fmean(times)), duration(slow)]
        )
    print_table(["Rules", "Players", "Deals", "Gain a round", "A move", "99 in 100 within"], rows)


if __name__ == "__main__":
    main()
