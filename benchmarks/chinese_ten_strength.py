"""Chinese Ten's coach and expert against a table of greedy bots, over whole matches."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev

from timing import print_table

from total10.chinese_ten import simulate

SEED = 30_000  # The bots were tuned on seeds below 100.


def play_deal(players, scoring, seed):
    """For each bot on the same deal, from every seat: its share of the wins, and its mean lead."""
    results = []
    for name in "coach", "expert":
        line_up = [name] + ["greedy"] * (players - 1)
        bot, *others = simulate(line_up, scoring, deals=1, matches=True, seed=seed).standings
        lead = bot.mean_score - fmean(other.mean_score for other in others)
        results += [100 * bot.win_share, lead]
    return results


def mean(values, unit=""):
    return f"{fmean(values):.1f}{unit} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def by_seat(scoring, deals=4000):
    rows = []
    for players in 2, 3, 4:
        report = simulate(["coach"] * players, scoring, deals=deals, seed=SEED)
        shares = [f"{seat.win_share:.0%}" for seat in report.by_seat]
        rows.append([players, *shares, *[""] * (4 - players)])
    print(f"Single rounds won at a table of `coach`, by seat, over {deals:,} deals:\n")
    print_table(["Players", "First", "Second", "Third", "Fourth"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1200)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--scoring", default="pairs")
    args = parser.parse_args()
    rows, seeds = [], range(SEED, SEED + args.deals)
    with ProcessPoolExecutor(args.jobs) as executor:
        for players in 2, 3, 4:
            deals = executor.map(partial(play_deal, players, args.scoring), seeds, chunksize=10)
            coach_wins, coach_leads, wins, leads = zip(*deals, strict=True)
            gains = [lead - coach for lead, coach in zip(leads, coach_leads, strict=True)]
            shares = mean(coach_wins, "%"), mean(wins, "%")
            points = map(mean, (coach_leads, leads, gains))
            rows.append([players, f"{args.deals * players:,}", *shares, *points])
    header = [
        "`coach` wins",
        "`expert` wins",
        "`coach` leads by",
        "`expert` leads by",
        "Difference",
    ]
    print_table(["Players", "Matches", *header], rows)
    by_seat(args.scoring)


if __name__ == "__main__":
    main()
