"""Roll-outs: their speed, whether their margins hold, and whether risks come true.

python benchmarks/rollouts.py      (needs open_spiel)
"""

import argparse
import time
from functools import partial
from itertools import islice
from statistics import median

import pyspiel
from positions import GAMES, decisions, played
from timing import digits, duration, print_table, seconds

from total10 import game

FIFTHS = 5
FEWEST = 200  # A fifth with fewer cards in it tells nothing.


def gin_rummy():
    """Random play-outs a second, within OpenSpiel's C++. Each step of a search makes a hundred."""
    rummy = pyspiel.load_game("gin_rummy")
    state = rummy.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    search = pyspiel.MCTSBot(
        rummy, pyspiel.RandomRolloutEvaluator(100, 1), 2, 3, 100, False, 1, False
    )
    start = time.process_time()
    steps = search.mcts_search(state).explore_count
    return 100 * steps / (time.process_time() - start)


def show_speed(cases):
    rows, peer = [], gin_rummy()
    for name, (package, rules) in GAMES.items():
        views, start = list(islice(decisions(package, rules), cases)), time.process_time()
        rollouts = [seconds(partial(package.rollout, view, seed=1)) for view in views]
        rate = 2000 * cases / (time.process_time() - start)
        rounds = [played(package, rules, seed) for seed in range(cases // 2)]
        reviews = [seconds(partial(package.review, each, 0)) for each in rounds]
        times = (f"{duration(median(each))}; {duration(max(each))}" for each in (rollouts, reviews))
        rows.append([name, *times, f"{rate:,.0f}", f"{digits(rate / peer)}×"])
    print(
        f"The median and the slowest of {cases} roll-outs and {cases // 2} reviews, on every core."
    )
    print("A trial is a deal with a play-out for each move that is left.")
    print(f"OpenSpiel makes {peer:,.0f} random play-outs of gin rummy a second on one core.\n")
    print_table(["Game", "`rollout`", "`review`", "Trials a second, a core", "Beside it"], rows)


def show_margins(cases, trials):
    rows = []
    for name, (package, rules) in GAMES.items():
        firsts, every = [], []
        for seed, view in enumerate(islice(decisions(package, rules), cases)):
            long = package.rollout(view, trials=20 * trials, seed=-1 - seed).options
            values = {option.move: option.forecast.points for option in long}
            covered = [
                abs(option.forecast.points - values[option.move]) <= option.forecast.margin
                for option in package.rollout(view, trials=trials, seed=seed).options
            ]
            firsts.append(covered[0])
            every += covered
        rows.append([name, f"{sum(firsts)} of {cases}", f"{sum(every)} of {len(every)}"])
    print(f"Margins that cover, from {trials} trials:\n")
    print_table(["Game", "Of the best move", "Of every move"], rows)


def was_taken(history, place):
    laid = history[place]
    for event in history[place + 1 :]:
        if isinstance(event, game.Took | game.Snatched) and event.slot == laid.slot:
            return event.seat != laid.seat
        if isinstance(event, game.TurnBegan) and event.seat == laid.seat:
            break
    return False


def risks(rules, rounds):
    for seed in range(rounds):
        table = played(game, rules, seed)
        history = tuple(table.history)
        for step in table.replay():
            if isinstance(step.move, game.Discard):
                options = game.suggest(step.before.view(step.seat)).options
                risk = next(option.risk for option in options if option.move == step.move)
                yield risk, was_taken(history, len(step.before.history))


def show_risks(rounds):
    tables = {f"`{variant}`": variant for variant in ("plus", "minus", "all")}
    tables |= {name: GAMES[name][1] for name in ("the boxed game", "Total 12")}
    rows = []
    for name, rules in tables.items():
        fifths = [[] for _ in range(FIFTHS)]
        for risk, taken in risks(rules, rounds):
            fifths[min(int(FIFTHS * risk), FIFTHS - 1)].append(taken - risk)
        gaps = (f"{100 * sum(f) / len(f):+.1f}" if len(f) >= FEWEST else "" for f in fifths)
        rows.append([name, *gaps])
    print(f"The share of cards that were taken less their mean risk, over {rounds:,} rounds:\n")
    print_table(["Rules", *(f"{20 * fifth}–{20 * fifth + 20}%" for fifth in range(FIFTHS))], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timed", type=int, default=10, help="roll-outs of each game")
    parser.add_argument("--cases", type=int, default=100, help="for the margins of each game")
    parser.add_argument("--trials", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=1500, help="for the risks of each rule set")
    args = parser.parse_args()
    show_speed(args.timed)
    show_margins(args.cases, args.trials)
    show_risks(args.rounds)


if __name__ == "__main__":
    main()
