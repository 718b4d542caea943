"""Make 20: a classroom game on total10's referee, with other rules.

Everyone holds seven cards from ace to king. Put them all in groups that add up to 20, in any
suits. Run it to play against the computer, or with --watch to see it play itself.
"""

import argparse

from total10 import Card, Deck, Rules, Total10Error, solve
from total10.game import Discard, Round, Take, bots, suggest

RULES = Rules(target=20, hand_size=7, groups="any", deck=Deck("A-K:1"))
NAMES = "You", "The computer"


def show(view):
    middle = (f"{slot + 1}:{card or '?'}" for slot, card in enumerate(view.middle))
    print("\nThe middle:", *middle)
    print("Your hand: ", solve(view.hand, RULES))


def ask(game, question, move_for):
    """Asks until the answer is a legal move. An empty one gets a hint."""
    while True:
        answer = input(f"{question} (Enter for a hint) ").strip()
        if not answer:
            print(suggest(game.view(0)).best.reason)
            continue
        try:
            return game.apply(move_for(answer))
        except Total10Error as error:
            print(error)


def take(answer):
    if not answer.isdecimal() or not 1 <= int(answer) <= 12:
        raise Total10Error("type a place from 1 to 12")
    return Take(int(answer) - 1)


def play(seed, watch):
    game = Round(2, RULES, seed=seed, snatching=False)
    computer = bots.make("coach", seed)
    while not game.is_over:
        seat, view = game.actor, game.view(game.actor)
        if seat == 1 or watch:
            game.apply(move := computer(view, game.legal_moves()))
            if isinstance(move, Discard):
                print(f"{NAMES[seat]} laid {move.card}.")
        elif view.taken is None:
            show(view)
            ask(game, "Take from which place?", take)
        else:
            ask(game, f"You took {view.taken}. Lay which card?", lambda text: Discard(Card(text)))

    print("\nNobody won." if game.winner is None else f"\n{NAMES[game.winner]} made it!")
    for seat, name in enumerate(NAMES):
        print(f"{name}: {solve(game.view(seat).hand, RULES)} ({game.scores[seat]:+})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--watch", action="store_true")
    try:
        play(**vars(parser.parse_args()))
    except (EOFError, KeyboardInterrupt):
        print()
