"""What the expert gains on the coach under house rules, where it rolls its moves out."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from statistics import fmean, stdev

from positions import GAMES, SEED
from timing import duration, print_table

from total10.game import Round, bots

TABLES = ("the boxed game", 2), ("Total 12", 2)
ENDINGS = 12


def as_coaches(table, move, seat, seeds):
    """The seat's mean score after `move`, if everyone plays on as the coach."""
    scores = []
    for seed in seeds:
        game = table.copy()
        game.apply(move)
        game._play_out([bots.make("coach", seed)] * game.players)
        scores.append(game.scores[seat])
    return fmean(scores)


def play(rules, players, seed):
    """What the expert scored, what its moves were worth beside the coach's, and their times."""
    table, seat = Round(players, rules, seed=SEED + seed), seed % players
    expert, coach = bots.make("expert", seed), bots.make("coach", seed)
    gain, times = 0, []
    while not table.is_over:
        view, moves = table.view(table.actor), table.legal_moves()
        move = usual = coach(view, moves)
        if view.seat == seat:
            start = time.process_time()
            move = expert(view, moves)
            times.append(time.process_time() - start)
        if view._name(move) != view._name(usual):
            ours, theirs = (as_coaches(table, each, seat, range(ENDINGS)) for each in (move, usual))
            gain += ours - theirs
        table.apply(move)
    return table.scores[seat], gain, times


def coachs_score(rules, players, seed):
    table = Round(players, rules, seed=SEED + seed)
    table._play_out([bots.make("coach", seed)] * players)
    return table.scores[seed % players]


def mean(values):
    return f"{fmean(values):+.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400)
    seeds, rows = range(parser.parse_args().rounds), []
    for name, players in TABLES:
        table = GAMES[name][1], players
        with ProcessPoolExecutor() as pool:
            scores, gains, moves = zip(*pool.map(partial(play, *table), seeds), strict=True)
        leads = [own - coachs_score(*table, seed) for seed, own in enumerate(scores)]
        times = sorted(chain(*moves))
        speed = map(duration, (fmean(times), times[len(times) * 99 // 100]))
        rows.append([name, players, len(seeds), mean(leads), mean(gains), *speed])
    titles = "Gain, by scores", "Gain, by moves", "A move", "99 in 100 within"
    print_table(["Rules", "Players", "Deals", *titles], rows)


if __name__ == "__main__":
    main()
