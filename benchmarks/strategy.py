"""The figures behind the manual's advice on strategy, from rounds between coaches."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import linear_regression

from timing import print_table

from total10 import Card, Suit
from total10.game import Pass, Round, bots, simulate

SEED = 1_000_000
PLAYERS = 4


class NeverSnatches:
    """The coach, except that it lets every card lie."""

    def __init__(self):
        self.coach = bots.make("coach", 0)

    def __call__(self, view, legal_moves):
        return Pass() if Pass() in legal_moves else self.coach(view, legal_moves)


def play(variant, seed):
    """The ranks dealt to each seat, and the winner."""
    game, coach = Round(players=PLAYERS, rules=variant, seed=seed), bots.make("coach", seed)
    dealt = [Counter(card.rank for card in game.view(seat).hand) for seat in range(PLAYERS)]
    while not game.is_over:
        game.apply(coach(game.view(game.actor), game.legal_moves()))
    return dealt, game.winner


def cards_and_seats(rounds, executor):
    ranks, card_rows, seat_rows = range(1, 10), [], []
    for variant in "plus", "minus", "all":
        seeds = range(SEED, SEED + rounds)
        played = executor.map(partial(play, variant), seeds, chunksize=50)
        decided = [(dealt, winner) for dealt, winner in played if winner is not None]
        hands = [hand for dealt, _ in decided for hand in dealt]
        won = [100 * (seat == winner) for _, winner in decided for seat in range(PLAYERS)]
        slopes = [linear_regression([hand[rank] for hand in hands], won).slope for rank in ranks]
        card_rows.append([f"`{variant}`", *(f"{slope:+.1f}" for slope in slopes)])
        wins = Counter(winner for _, winner in decided)
        shares = [f"{wins[seat] / len(decided):.1%}" for seat in range(PLAYERS)]
        seat_rows.append([f"`{variant}`", f"{len(decided):,}", *shares])
    print("Points of win share that each dealt card of a rank adds:\n")
    names = [Card(rank, Suit.CLUBS).ascii[0] for rank in ranks]
    print_table(["Variant", *names], card_rows)
    print("Share of the decided rounds won, by seat:\n")
    print_table(["Variant", "Decided", "First", "Second", "Third", "Fourth"], seat_rows)


def snatching(rounds, executor):
    rows = []
    for variant in "plus", "minus", "all":
        line_up = [NeverSnatches()] + ["coach"] * (PLAYERS - 1)
        report = simulate(line_up, variant, deals=rounds // PLAYERS, seed=SEED, executor=executor)
        bot, other, *_ = report.standings
        scores = f"{bot.mean_score:+.1f}", f"{other.mean_score:+.1f}"
        rows.append([f"`{variant}`", f"{bot.win_share:.1%}", *scores])
    print(f"A coach that never snatches, among three that do ({rounds:,} rounds):\n")
    print_table(["Variant", "Of decided, won", "Its score", "The next seat's"], rows)


def locks(rounds, executor):
    tables, rows = (2, 3, 4, 6, 8), []
    for name, variant, fresh_cards in [
        ("greedy", "plus", False),
        ("coach", "plus", False),
        ("coach", "plus", True),
        ("coach", "minus", False),
        ("coach", "all", False),
    ]:
        options = {"seed": SEED, "executor": executor, "fresh_cards": fresh_cards}
        reports = [simulate([name] * n, variant, deals=rounds // n, **options) for n in tables]
        label = f"`{name}`, `{variant}`" + ", `fresh_cards`" * fresh_cards
        rows.append([label, *(f"{report.locked_share:.0%}" for report in reports)])
    print(f"Rounds that end with no winner, by players ({rounds:,} rounds each):\n")
    print_table(["Table", *map(str, tables)], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6000)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as executor:
        cards_and_seats(args.rounds, executor)
        snatching(args.rounds // 3, executor)
        locks(args.rounds // 10, executor)


if __name__ == "__main__":
    main()
