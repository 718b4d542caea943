"""Prints what Python answers, a JSON line for each case, for parity.js to ask again."""

import json
import random
import sys

import total10
from total10 import Deck, Rules, chinese_ten, game

HOUSES = [
    {"variant": "minus", "target": 12, "handSize": 7, "deck": "1-13:2"},
    {"variant": "plus", "groups": "same_suit", "deck": "1-5:4,6-9:2"},
    {"variant": "all", "target": 24, "handSize": 5, "groups": "any"},
    {"variant": "plus", "jokers": 4},
    {"variant": "all", "target": 31, "handSize": 6, "groups": "same_suit", "jokers": 2},
]
STANDARD = [
    {"variant": "plus"},
    {"variant": "minus"},
    {"variant": "all"},
    {"variant": "all", "wholeNumbers": True},
]
PYTHON_NAMES = {"handSize": "hand_size", "wholeNumbers": "whole_numbers"}


def rules_for(number):
    given = HOUSES[number // 20 % len(HOUSES)] if number % 20 == 19 else STANDARD[number % 4]
    named = {PYTHON_NAMES.get(name, name): value for name, value in given.items()}
    if "deck" in named:
        named["deck"] = Deck(named["deck"])
    return given, Rules(**named)


def names(cards):
    return [card.ascii for card in cards]


def hand_case(number, chance):
    given, rules = rules_for(number)
    supply = names(rules.deck or Deck.standard(2)) + ["joker"] * rules.jokers
    cards = chance.sample(supply, rules.hand_size + chance.randrange(13))
    hand, face_up = cards[: rules.hand_size], cards[rules.hand_size :]
    best = total10.solve(hand, rules)
    options = total10.suggest(hand, rules, face_up=face_up, players=4).options
    language = ("en", "he", "no")[number % 3]
    return {
        "ask": {"hand": hand, "faceUp": face_up, "rules": given, "language": language},
        "answer": [
            total10.is_win(hand, rules),
            total10.penalty(hand, rules),
            total10.distance(hand, rules),
            {card.ascii: left for card, left in total10.outs(hand, rules).items()},
            len(total10.partitions(hand, rules)),
            [[names(group.cards), group.expression.ascii] for group in best.groups],
            best.reason and best.reason.in_language(language),
            [
                [o.take and o.take.ascii, o.discard.ascii, o.score, o.forecast and o.forecast.win]
                for o in options
            ],
            [option.reason.in_language(language) for option in options[:1]],
        ],
    }


def round_case(number, chance):
    if number % 4 == 3:
        package, players = chinese_ten, chance.randint(2, 4)
        ask = {"game": "chineseTen", "rules": chance.choice(["pairs", "red"]), "options": {}}
        played = package.Round(players, ask["rules"], seed=number)
    else:
        package, players = game, chance.randint(2, 6)
        given, rules = rules_for(chance.randrange(100))
        snatching, fresh = chance.random() < 0.8, chance.random() < 0.3
        options = {"snatching": snatching, "freshCards": fresh, "maxTurns": 6}
        ask = {"game": "game", "rules": given, "options": options}
        played = package.Round(
            players, rules, seed=number, snatching=snatching, fresh_cards=fresh, max_turns=6
        )
    seated = chance.choices(package.bots.NAMES, k=players)
    bots = [
        package.bots.make(name, seat, samples=16 if name == "expert" else None)
        for seat, name in enumerate(seated)
    ]
    while not played.is_over:
        played.apply(bots[played.actor](played.view(played.actor), played.legal_moves()))
    return {"ask": {**ask, "bots": seated, "seed": number}, "answer": played.to_dict()}


chance = random.Random(1)
for case, count in zip((hand_case, round_case), sys.argv[1:], strict=True):
    for number in range(int(count)):
        print(json.dumps(case(number, chance)))
