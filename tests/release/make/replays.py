from itertools import product

from total10 import chinese_ten, envs

from ..scripts import bot_play, course, do, episode, round_of, word_for
from ..support import evaluate, plain
from . import news, write
from .players import GIVEN, chinese_deal, ended, script_until, words

GAMES = [
    *(
        f"game.Round({players}, {variant!r}, max_turns={24 // players}, seed={seed})"
        for seed, (players, variant) in enumerate(product(range(2, 9), ["plus", "minus", "all"]))
    ),
    "game.Round(seed=-1)",
    "game.Round(2, seed=2**64 + 4)",
    "game.Round(2, snatching=False, seed=4)",
    "game.Round(3, snatching=False, first=2, seed=31)",
    "game.Round(2, Rules('all', 1, True), max_turns=None, seed=32)",
    "game.Round(7, Rules('minus', 3), first=5, max_turns=4, seed=33)",
    "game.Round(2, fresh_cards=True, seed=4)",
    "game.Round(3, fresh_cards=True, snatching=False, seed=35)",
    "game.Round(6, fresh_cards=True, snatching=False, max_turns=8, seed=36)",
    "game.Round(7, fresh_cards=True, snatching=False, max_turns=8, seed=37)",
    *(f"game.Round(3, 'all', auto_call=False, seed={seed})" for seed in range(40, 46)),
    "game.Round(4, 'minus', auto_call=[0, 2], seed=46)",
    "game.Round(2, 'all', auto_call=False, snatching=False, max_turns=6, seed=47)",
    f"game.Round.from_deal({GIVEN}, 'all', seed=48)",
    "game.Match(3, 'all', rounds=3, first=1, seed=50)",
    "game.Match(2, 'minus', to_points=15, seed=51)",
    "game.Match(4, to_points=30, max_rounds=5, max_turns=1, auto_call=False, seed=52)",
    *(
        f"chinese_ten.Round({players}, {scoring!r}, first={seed % players}, seed={seed})"
        for seed, (players, scoring, _) in enumerate(product([2, 3, 4], ["pairs", "red"], "ab"))
    ),
    *(
        f"chinese_ten.Round.from_deal({chinese_deal(table)}, {scoring!r})"
        for table in ("Qc Qd Qh Qs", "10c 10d 10s As")
        for scoring in ("pairs", "red")
    ),
    "chinese_ten.Match(seed=20)",
    "chinese_ten.Match(3, 'red', rounds=2, seed=21)",
    "chinese_ten.Match(2, rounds=2, first=1, seed=22)",
    "game.Round(4, OLD_BOX, seed=60)",
    "game.Round(2, OLD_BOX, fresh_cards=True, snatching=False, seed=61)",
    "game.Round(2, TWELVE, auto_call=False, max_turns=10, seed=62)",
    "game.Round(5, Rules('minus', target=7, hand_size=6, groups='any'), seed=63)",
    "game.Match(3, Rules(groups='same_suit'), rounds=2, seed=64)",
]
# The last moment of a round, at which a winning hand is called though auto_call is off.
LAST_SWAP = (
    f"game.Round.from_deal({GIVEN}, snatching=False, max_turns=1, auto_call=False, first=1, "
    "seed=0)",
    "t0 d5c t0 d5c t1 d2s",
)


def called_during_a_swap(table):
    return [event.type for event in table.history[-3:]] == ["called", "laid", "ended"]


def refreshed_twice(table):
    return sum(event.type == "refreshed" for event in table.history) == 2


# Moments that ordinary play seldom reaches.
RARE = {
    "game.Round(2, seed=62)": ended("locked"),
    "game.Round(3, seed=171)": ended("locked"),
    "game.Round(4, snatching=False, first=3, seed=192)": ended("locked"),
    "game.Round(3, auto_call=False, seed=171)": ended("locked"),
    "game.Round(4, 'all', auto_call=False, seed=144)": called_during_a_swap,
    "game.Round(2, 'minus', auto_call=False, seed=75)": called_during_a_swap,
    "game.Round(7, 'all', auto_call=False, seed=96)": called_during_a_swap,
    "game.Round(4, fresh_cards=True, seed=347)": refreshed_twice,
    "game.Round(8, fresh_cards=True, snatching=False, seed=68)": refreshed_twice,
}

BOT_TABLES = [
    (
        "game",
        ["random", "greedy", "distance", "outs", "beginner"],
        [
            "2, fresh_cards=True, max_turns=25",
            "3",
            "4, 'minus', max_turns=8",
            "5, Rules('all', whole_numbers=True), snatching=False",
            "8, 'all', max_turns=3",
        ],
    ),
    ("game", ["beginner", "greedy", "distance", "outs"], ["3, OLD_BOX", "2, TWELVE"]),
    ("chinese_ten", ["random", "greedy", "expert", "beginner"], ["2", "3, 'red'", "4", "4, 'red'"]),
]
TOURNAMENTS = [
    "game.simulate(['outs', 'greedy', 'random'], deals=4, seed=1)",
    "game.simulate(['distance', 'outs'], 'all', deals=20, seed=2, fresh_cards=True, first=1)",
    "game.simulate(['greedy'] * 4, 'minus', deals=1, seed=3, snatching=False, max_turns=5)",
    "game.simulate([game.bots.make('outs', 9), 'greedy'], 'minus', deals=3, seed=4)",
    "game.simulate(['greedy', lambda view, legal: legal[0]], 'all', deals=3, seed=5)",
    "game.simulate(['outs', 'distance'], 'all', deals=3, matches=True, to_points=15, seed=6)",
    "game.simulate(['outs'] * 4, deals=8, seed=10)",
    "game.simulate(['outs', 'distance', 'greedy'] * 2, 'minus', deals=5, seed=11)",
    "game.simulate(['outs', 'distance', 'greedy'], deals=8, seed=12, fresh_cards=True)",
    "chinese_ten.simulate(['greedy', 'random', 'random', 'greedy'], deals=18, seed=7)",
    "chinese_ten.simulate(['greedy', 'random'], 'red', deals=3, matches=True, rounds=2, seed=8)",
]
ENVIRONMENTS = [
    "envs.total10_v1.env(max_turns=4)",
    "envs.total10_v1.env(2, fresh_cards=True, snatching=False, first=1)",
    "envs.total10_v1.env(4, 'all', bots={1: 'outs', 'player_3': 'greedy'})",
    "envs.chinese_ten_v0.env()",
    "envs.chinese_ten_v0.env(3, 'red', first=2, bots={0: 'greedy'})",
]


def make():
    scripts = [LAST_SWAP]
    scripts += [(source, script_until(evaluate(source), stop)) for source, stop in RARE.items()]
    for seed, source in enumerate(GAMES):
        habits = {"false_calls": 0.03} if "auto_call" in source or seed % 5 == 0 else {}
        scripts.append((source, " ".join(words(evaluate(source), seed, **habits))))
    files = {
        "replays.json": {source: _replay(source, script) for source, script in scripts},
        "bots.json": dict(_bot_games()),
        "coach.json": dict(_coach_games()),
        "tournaments.json": {source: plain(evaluate(source)) for source in TOURNAMENTS},
        "episodes.json": {source: _episodes(source) for source in ENVIRONMENTS},
    }
    for name, entries in files.items():
        write(name, news(entries, name))


def _replay(source, script):
    played = evaluate(source)
    deal = round_of(played).to_dict()["deal"]
    shown = [" ".join(pile) for pile in [*deal.pop("hands"), *deal.values()]]
    return {"deal": shown, "script": script, "course": course(played, script)}


def _bot_games():
    for package, names, tables in BOT_TABLES:
        for seed, (name, table) in enumerate(product(names, tables)):
            if name == "expert":  # It is free to improve, and is listed for the others' seeds.
                continue
            entry = {
                "bot": f"{package}.bots.make({name!r}, 100 + seat)",
                "round": f"{package}.Round({table}, seed={seed})",
            }
            played = evaluate(entry["round"])
            bots = [evaluate(entry["bot"], seat=seat) for seat in range(played.players)]
            yield f"{name} in {entry['round']}", entry | {"script": bot_play(played, bots, 200)}


def _coach_games():
    """Each decision as the move made, and then any others that only rounding puts behind it."""
    coach = chinese_ten.bots.make("coach")
    for seed, (players, scoring) in enumerate(product([2, 3, 4], ["pairs", "red"])):
        source = f"chinese_ten.Round({players}, {scoring!r}, seed={seed})"
        table, decisions = evaluate(source), []
        while not table.is_over:
            view = table.view(table.actor)
            made, options = coach(view, table.legal_moves()), chinese_ten.suggest(view).options
            equals = [each.move for each in options if each.score > options[0].score - 1e-9]
            decisions.append("|".join(map(word_for, dict.fromkeys([made, *equals]))))
            do(table, word_for(made))
        yield source, " ".join(decisions)


def _episodes(source):
    env = evaluate(source, envs=envs)
    return [env.reset(seed=seed) or episode(env) for seed in (1, None)]
