import pickle

import total10
from total10 import chinese_ten, envs, game

from ..scripts import after, bot_play, course, episode, word_for
from ..support import evaluate, plain
from . import news, write
from .players import GIVEN, chinese_deal, words
from .records import NOTES

ERRORS = [name for name in total10.__all__ if name.endswith("Error") or name == "IllegalMove"]
FRACTION_WIN = "'Ac Ac 5c 8c 9s As 7d 3d 6h 4h'"
TWO_IN_A_SUIT = "'7h 3h 6h 4h 9s As 8s 2s 5d 5d'"
MID_CHAIN = f"after(game.Round.from_deal({GIVEN}, auto_call=False, seed=9), 't0 d5c C2 S1 d9d')"
WON = f"after(game.Round.from_deal({GIVEN}, 'all', seed=9), 't1 d2s')"
SWEPT = f"chinese_ten.Round.from_deal({chinese_deal('Kc Kd Kh Ks')}, 'red')"
REPORT = "game.simulate(['outs', 'greedy'], 'all', deals=2, seed=1)"

# Each equals what the same source gives in any later release.
VALUES = [
    *("Card('Qh')", "Card('10c')", "Suit.SPADES", "Variant.MINUS", "game.Phase.OFFER"),
    *("Hand()", "Hand(WIN)", "Hand('5h 5h 5h 10c Ks')"),
    *("Rules()", "Rules('minus', 1)", "Rules('all', 3, True)", "Rules.for_players(7, 'all')"),
    *("solve(NEAR)", "solve(WIN)", f"solve({FRACTION_WIN}, 'all')", "partitions(NEAR)[3]"),
    f"solve({FRACTION_WIN}, Rules('all', whole_numbers=True))",
    f"solve({FRACTION_WIN}, 'all').groups[0]",
    *("explain('8d 4d 5d', 'all')", "check('3 + 7', '7d 3d')", "Expression('1000 / (3 - 10)')"),
    *("arithmetic.solve([3, 3, 8, 8])", "odds(Rules('minus', 1))", "outs(NEAR)"),
    *("reference.solve(NEAR)", "reference.solve(NEAR).groups[0]"),
    *("game.Take(11)", "game.Discard('7d')", "game.Snatch()", "game.Pass()", "game.Refresh()"),
    *("game.TurnBegan(2)", "game.Refreshed(1)", "game.Laid(1, 4, Card('As'))"),
    *("game.Took(0, 3, None, False)", "game.Took(1, 4, Card('9c'), True)"),
    *("game.Passed(2, Card('As'))", "game.Snatched(3, 4, Card('As'))"),
    "game.FalseCall(1, Hand(NEAR))",
    "game.Called(0, Hand(WIN), ('6 + 4', '7 + 3', '4 + 3 + 2 + 1', '9 + 1'))",
    *("game.Ended('call', 0, (10, -3))", "game.Ended('locked', None, (-2, -3))"),
    *("chinese_ten.Play('3h')", "chinese_ten.Play('3h', '7s')", "chinese_ten.TurnBegan(1)"),
    "chinese_ten.Swept(3, tuple(Hand('Kc Kd Kh Ks')), 20)",
    "chinese_ten.Turned(1, Card('Ad'))",
    "chinese_ten.Played(1, Card('Ad'), (Card('9s'),), 15, True)",
    "chinese_ten.Ended((0, 1), (180, 180))",
    *("TWELVE", "OLD_BOX", "Rules('all', 1, True, groups='any')", "Deck('A-9:2,10c:1')"),
    *("Hand('Ah Ah Ah Ah Ah', max_copies=5)", "solve('Qc 5d 7d Ah Jh 3s 8s', TWELVE)"),
    *(f"solve({TWO_IN_A_SUIT}, OLD_BOX)", f"solve({TWO_IN_A_SUIT}, OLD_BOX).groups[1]"),
    "partitions(NEAR, Rules('minus', groups='any'))[1500]",
    *("explain('Kc Ac', TWELVE.replace(variant='all'))", "Forecast(0.25, -1.5)"),
]
# A later release may give these more to say, or rank them otherwise.
SNAPSHOTS = [
    *(f"{name}('what was wrong')" for name in ERRORS),
    "game.BotError('it raised', 'mine', 2, 2**63)",
    "suggest(NEAR, face_up='As 5c', gone='8s', players=4)",
    "suggest(NEAR, Rules('all', 3), face_up='9c', face_down=2, turns=1)",
    "suggest(WIN)",
    "suggest(NEAR, 'minus', face_up='5c', face_down=1, turns=2).best",
    "suggest(NEAR, face_up='5c 6c', face_down=3, gone='As 8s 8s').best",
    "suggest_snatch(NEAR, 'As', players=3)",
    *(f"{MID_CHAIN}.view(2)", "after(game.Round(2, seed=7), 't5').view(0)", f"{WON}.view(1)"),
    *(f"{MID_CHAIN}.history", f"{WON}.result", f"list({WON}.replay())[1]"),
    *(REPORT, f"{REPORT}.standings[0]"),
    "chinese_ten.simulate(['greedy', 'random'], 'red', deals=1, matches=True, rounds=1, seed=1)",
    f"{SWEPT}.view(0)",
    f"next(after({SWEPT}, word_for({SWEPT}.legal_moves()[0])).replay())",
    "chinese_ten.View.from_cards('3h 9c Kd', '7h 7s Ad', 'red', captured='2c 8c')",
    "chinese_ten.suggest(chinese_ten.View.from_cards('3h 9c Kd', '7h 7s Ad'))",
    "chinese_ten.suggest(chinese_ten.View.from_cards('3h 9c Kd', '7h 7s Ad')).options[-1]",
    *("Rules.boxed()", f"solve({TWO_IN_A_SUIT}, Rules.boxed())", "solve(NEAR).reason"),
    "suggest(NEAR, Rules.boxed(), face_up='As 10c', face_down=2, players=3)",
    "after(game.Round(3, Rules.boxed(), seed=7), 't5').view(0)",
    "after(game.Round(2, TWELVE, seed=7), 't5').view(0)",
    *(f"game.suggest({MID_CHAIN}.view(2))", f"game.review({WON}, 0)"),
    "game.simulate(['outs', 'greedy'], Rules.boxed(), deals=2, seed=1)",
]
# With the number of words played before pickling.
GAMES = {
    "game.Round(3, 'all', seed=1)": 0,
    "game.Round(2, fresh_cards=True, seed=4)": 21,
    MID_CHAIN: 0,
    WON: 0,
    "game.Match(2, 'all', rounds=3, max_turns=4, first=1, seed=2)": 30,
    "game.Round(3, Rules.boxed(), seed=1)": 9,
    "game.Match(2, TWELVE, rounds=2, max_turns=4, seed=2)": 12,
    "chinese_ten.Round(3, 'red', seed=3)": 7,
    "chinese_ten.Match(2, rounds=2, seed=4)": 33,
}
ENVIRONMENTS = [
    "envs.total10_v1.env(3, 'minus', max_turns=5, bots={2: 'greedy'}, render_mode='ansi')",
    "envs.chinese_ten_v0.env(2, 'red', bots={1: chinese_ten.bots.make('random', 1)})",
]
FREE_TO_IMPROVE = {"game.coach", "game.expert", "chinese_ten.coach", "chinese_ten.expert"}


def make():
    entries = {
        "values": {source: _value(source) for source in VALUES},
        "snapshots": {source: _value(source) for source in SNAPSHOTS},
        "games": {source: _game(source, moves) for source, moves in GAMES.items()},
        "bots": dict(_bots()),
        "environments": {source: _environment(source) for source in ENVIRONMENTS},
    }
    name = "pickles.json.gz"
    write(name, {part: news(found, name, part) for part, found in entries.items()})


def _pickles(value, protocols=(0, 2, 4, 5)):
    return [pickle.dumps(value, protocol).decode("latin-1") for protocol in protocols]


def _value(source):
    value = evaluate(source, after=after, word_for=word_for)
    entry = {"pickles": _pickles(value), "state": plain(value), "class": _class_of(value)}
    if hasattr(value, "from_dict"):
        entry["dict"] = value.to_dict()
    swaps = value.options if isinstance(value, total10.Advice) else [value]
    if isinstance(value, total10.Advice | total10.Swap):
        entry["chances"] = [plain(swap.chance(2)) for swap in swaps]
    return entry


def _class_of(value):
    kind = type(pickle.loads(pickle.dumps(value)))
    return f"{kind.__module__}:{kind.__name__}"


def _game(source, moves):
    played = evaluate(source, after=after)
    played.notes.update(NOTES)
    script = list(words(played.copy(), 3))
    after(played, " ".join(script[:moves]))
    rest = " ".join(script[moves:])
    entry = {"pickles": _pickles(played), "state": plain(played), "rest": rest}
    return entry | {"course": course(played, rest)}


def _bots():
    for short, package in {"game": game, "chinese_ten": chinese_ten}.items():
        source = f"{short}.Round(2, seed=5)"
        for name in package.bots.NAMES:
            for used in False, True:
                effort = {"samples": 3} if name == "expert" and used else {}
                bot = package.bots.make(name, 6, **effort)
                if used:
                    bot_play(package.Round(2, seed=7), [bot, bot], 9)
                entry = {"pickles": _pickles(bot), "round": source, "script": None}
                if f"{short}.{name}" not in FREE_TO_IMPROVE:
                    entry["script"] = bot_play(evaluate(source), [bot, bot], 12)
                yield f"{short} {name}, {'used' if used else 'fresh'}", entry


def _environment(source):
    env = evaluate(source, envs=envs)
    env.reset(seed=1)
    for _ in range(5):
        env.step(int(env.last()[0]["action_mask"].argmax()))
    entry = {"pickles": _pickles(env, [2, 4]), "rest": episode(env)}
    env.reset()
    return entry | {"next": episode(env)}
