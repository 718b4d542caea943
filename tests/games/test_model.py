"""The core's referees beside the plain model, over random rounds under every option.

TOTAL10_ROUNDS=100000 plays that many of each game.
"""

import os
import random
from collections import Counter

import pytest

from total10 import IllegalMove, Rules, chinese_ten, game, is_win

from . import model

ROUNDS = int(os.environ.get("TOTAL10_ROUNDS", 600))
LONGEST = 600  # moves, for a round with no limit


def both(table, plain, seat, move):
    """Makes a move or a call (None) in both, or sees both refuse it."""
    try:
        plain.call(seat) if move is None else plain.apply(move.to_dict(), seat)
    except model.Refused:
        with pytest.raises(IllegalMove):
            table.call(seat) if move is None else table.apply(move, seat=seat)
    else:
        table.call(seat) if move is None else table.apply(move, seat=seat)
    assert (table.actor, table.turns, list(table.scores)) == (
        plain.actor,
        plain.turns,
        plain.scores,
    )


def compare_seat(table, plain, seat):
    assert table.view(seat, history=False).to_dict().items() >= plain.view(seat).items()
    moves = table.legal_moves(seat=seat)
    assert [move.to_dict() for move in moves] == plain.moves(plain.actor if seat is None else seat)


def compare_record(table, plain):
    record = table.to_dict()
    events = [{key: each[key] for key in each if key != "sums"} for each in record["events"]]
    assert events == plain.events
    assert int(record["generator"]["now"], 16) == plain.state
    for seat in None, *plain.seats:
        compare_seat(table, plain, seat)


def total10_options(chance):
    players = chance.randint(2, 8)
    variant = chance.choice(["plus", "minus", "all"])
    some_seats = [seat for seat in range(players) if chance.random() < 0.5]
    return {
        "players": players,
        "rules": Rules.for_players(players, variant, whole_numbers=chance.random() < 0.3),
        "snatching": chance.random() < 0.7,
        "fresh_cards": chance.random() < 0.4,
        "max_turns": chance.choice([1, 2, 3, 5, 8, 30, None]),
        "auto_call": chance.choice([range(players), (), some_seats]),
        "first": chance.randrange(players),
    }


def test_total10_equals_the_model():
    every_move = [*map(game.Take, range(-1, 13)), *map(game.Discard, model.NAMES[:40])]
    every_move += [game.Pass(), game.Snatch(), game.Refresh()] * 10
    seen = Counter()
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        options = total10_options(chance) | {"seed": chance.getrandbits(64)}
        table, plain = game.Round(**options), model.Total10(**options)
        # Random moves alone would never win, and never lock.
        bot = game.bots.make(chance.choice(["random", "greedy", "distance", "outs"]), seed)
        for _ in range(LONGEST):
            if table.is_over:
                break
            luck, anyone = chance.random(), chance.randrange(table.players)
            hand = plain.hands[anyone]
            if luck < 0.005 or (luck < 0.3 and len(hand) == 10 and is_win(hand, table.rules)):
                both(table, plain, anyone, None)
            elif luck < 0.05:
                both(table, plain, anyone, chance.choice(every_move))
                compare_seat(table, plain, anyone)
            else:
                seat = chance.choice(table.snatchers or [table.actor])
                both(table, plain, seat, bot(table.view(seat), table.legal_moves(seat=seat)))
        compare_record(table, plain)
        seen.update({event.get("reason", event["type"]) for event in plain.events})
        seen["caught mid-swap"] += [e["type"] for e in plain.events[-3:-1]] == ["called", "laid"]
    rare = "call", "locked", "max_turns", "refreshed", "false_call", "snatched", "caught mid-swap"
    assert all(seen[name] for name in rare), seen


def test_chinese_ten_equals_the_model():
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        players, scoring = chance.randint(2, 4), chance.choice(["pairs", "red"])
        options = {"first": chance.randrange(players), "seed": chance.getrandbits(64)}
        table = chinese_ten.Round(players, scoring, **options)
        plain = model.ChineseTen(players, scoring, **options)
        while not table.is_over:
            if chance.random() < 0.1:
                seat = chance.randrange(players)
                card = chance.choice([*plain.hands[seat], plain.turned or "As"])
                both(
                    table, plain, seat, chinese_ten.Play(card, chance.choice([*plain.table, None]))
                )
                compare_seat(table, plain, seat)
            else:
                both(table, plain, table.actor, chance.choice(table.legal_moves()))
        compare_record(table, plain)
