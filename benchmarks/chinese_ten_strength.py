"""Chinese Ten's coach and expert against a table of greedy bots, over whole matches.

python benchmarks/chinese_ten_strength.py [--deals N] [--jobs N] [--scoring pairs|red]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor

from total10.chinese_ten import simulate

SEED = 20_000  # the bots were tuned on seeds below 100


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--scoring", default="pairs")
    args = parser.parse_args()
    print("| Players | Bot | Matches | Won (95%) | Points a match (95%) | A greedy bot's points |")
    print("|---|---|---|---|---|---|")
    with ProcessPoolExecutor(args.jobs) as executor:
        for players in 2, 3, 4:
            for name in "coach", "expert":
                line_up = [name] + ["greedy"] * (players - 1)
                report = simulate(
                    line_up,
                    args.scoring,
                    deals=args.deals,
                    matches=True,
                    seed=SEED,
                    executor=executor,
                )
                bot, *others = report.standings
                print(
                    f"| {players} | `{name}` | {report.games:,} "
                    f"| {bot.win_share:.1%} ({bot.win_low:.1%} to {bot.win_high:.1%}) "
                    f"| {bot.mean_score:.1f} ({bot.score_low:.1f} to {bot.score_high:.1f}) "
                    f"| {sum(other.mean_score for other in others) / len(others):.1f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
