"""Total 10 rounds at every table size, variant and house rule, each audited when it ends.

python benchmarks/soak.py [--rounds N] [--jobs N]
"""

import argparse
import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from total10 import Rules, is_win, penalty
from total10.game import Round, bots

VARIANTS = ["plus", "minus", "all", Rules("all", whole_numbers=True)]
REPLAY_EVERY = 25


def play(seed):
    choices = random.Random(seed)
    game = Round(
        players=2 + seed % 7,
        rules=VARIANTS[seed % 4],
        snatching=choices.random() < 0.8,
        fresh_cards=choices.random() < 0.3,
        first=choices.randrange(2),
        seed=seed,
    )
    names = choices.choices(["random", "greedy", "distance", "outs", "coach"], k=game.players)
    seated = [bots.make(name, choices.getrandbits(64)) for name in names]
    false_calls = [0] * game.players
    while (seat := game.actor) is not None:
        view = game.view(seat)
        if view.open_slot is None and choices.random() < 0.001:
            assert not game.call(seat)
            false_calls[seat] += 1
        game.apply(seated[seat](game.view(seat), game.legal_moves()))
    audit(game, false_calls)
    if seed % REPLAY_EVERY == 0:
        assert Round.from_dict(game.to_dict()).view(0) == game.view(0)
    return game.result.reason


def audit(game, false_calls):
    cards = Counter(game.view(0).face_up)
    for seat, hand in enumerate(game.result.hands):
        cards.update(hand)
        assert len(hand) == 10
        assert seat != game.winner or is_win(hand, game.rules)
        points = 10 if seat == game.winner else -penalty(hand, game.rules)
        assert game.scores[seat] == points - 10 * false_calls[seat]
    assert max(cards.values()) <= game.rules.decks
    assert game.turns <= 30 * game.players


def checked(seed):
    try:
        return play(seed)
    except Exception as error:
        raise RuntimeError(f"a fault in the round with seed {seed}") from error


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=100_000)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    start = time.perf_counter()
    with ProcessPoolExecutor(args.jobs) as executor:
        endings = Counter(executor.map(checked, range(args.rounds), chunksize=50))
    print(f"{endings.total():,} rounds without a fault in {time.perf_counter() - start:.0f} s")
    for reason, count in endings.most_common():
        print(f"  ended by {reason:10} {count:8,}")


if __name__ == "__main__":
    main()
