"""Total 10's coach and expert, each against a table of one yardstick, with the seats rotated."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor

from timing import duration, print_table

from total10.game import Round, bots, simulate

SEED = 7_700_000_001  # Training deals from other seeds.
BOTS = "coach", "expert"

# Players, yardstick and rounds.
TABLES = [
    (4, "outs", 48_000),
    (4, "greedy", 12_000),
    (4, "distance", 12_000),
    *((players, "outs", 12_000) for players in (2, 3, 6, 8)),
]


def row(variant, table, name, scale, executor):
    players, yardstick, rounds = table
    line_up = [name] + [yardstick] * (players - 1)
    deals = max(2, round(rounds * scale / players))
    report = simulate(line_up, variant, deals=deals, seed=SEED, executor=executor)
    bot = report.standings[0]
    return [
        f"{players}, `{yardstick}`",
        f"`{name}`",
        f"{report.rounds:,}",
        f"{bot.win_share:.1%} ± {50 * (bot.win_high - bot.win_low):.1f}",
        f"{bot.wins / report.rounds:.1%}",
        f"{report.locked_share:.1%}",
        f"{bot.mean_score:+.2f} ± {(bot.score_high - bot.score_low) / 2:.2f}",
    ]


def expert_move_times(rounds):
    times = []
    for seed in range(rounds):
        game = Round(players=2 + seed % 7, rules=("plus", "minus", "all")[seed % 3], seed=seed)
        expert = bots.make("expert", seed)
        while not game.is_over:
            view, moves = game.view(game.actor), game.legal_moves()
            start = time.thread_time()
            move = expert(view, moves)
            times.append(time.thread_time() - start)
            game.apply(move)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=["plus", "minus", "all"])
    parser.add_argument("--scale", type=float, default=1, help="the factor on the rounds played")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as executor:
        for variant in args.variants:
            print(f"Under `{variant}`:\n")
            header = ["Table", "Bot", "Rounds", "Of decided, won", "Of all, won", "Locked", "Score"]
            cells = [(table, name) for table in TABLES for name in BOTS]
            print_table(header, (row(variant, *cell, args.scale, executor) for cell in cells))
    times = expert_move_times(42)
    print(
        f"The expert takes {duration(sum(times) / len(times))} a move, and {duration(max(times))} "
        f"at most, over {len(times):,} moves at 2 to 8 players."
    )


if __name__ == "__main__":
    main()
