"""How many points a decision the default advice loses to a long roll-out."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from statistics import fmean, stdev

from positions import decisions
from timing import print_table

from total10 import game


def by_experts(sample, option, seat, seed):
    table = sample.copy()
    table.apply(option.move)
    if table.phase is game.Phase.DISCARD and option.swap.take is not None:
        table.apply(game.Discard(option.swap.discard))
    table._play_out([game.bots.make("expert", seed) for _ in range(table.players)])
    return table.scores[seat]


def losses(trials, deals, case):
    """By the quick players and by experts; None if the roll-out agrees with the advice."""
    seed, view = case
    advised = game.suggest(view).best
    rolled = game.rollout(view, trials=trials, seed=seed, threads=1).best
    if rolled.move == advised.move:
        return None
    again = game.rollout(view, trials=trials // 4, seed=-1 - seed, threads=1).options
    values = {option.move: option.forecast.points for option in again}
    gaps = []
    for deal in range(deals):
        sample = view.sample(seed * deals + deal)
        ours, theirs = (by_experts(sample, each, view.seat, deal) for each in (advised, rolled))
        gaps.append(theirs - ours)
    return values[rolled.move] - values[advised.move], fmean(gaps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--trials", type=int, default=2000, help="to choose a move")
    parser.add_argument("--deals", type=int, default=20, help="that experts play after each move")
    args = parser.parse_args()
    cases = enumerate(islice(decisions(game, "plus", "expert"), args.positions))
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(partial(losses, args.trials, args.deals), cases, chunksize=20))
    print(f"{args.positions:,} positions, and {args.trials:,} trials to choose a move in each.")
    print(f"The roll-out chose as the advice does in {found.count(None):,}.\n")
    rows = []
    for place, players in enumerate(["the quick players", "experts"]):
        each = [pair[place] if pair else 0 for pair in found]
        rows.append([players, f"{fmean(each):+.3f} ± {1.96 * stdev(each) / len(each) ** 0.5:.3f}"])
    print_table(["Played on by", "The advice loses"], rows)


if __name__ == "__main__":
    main()
