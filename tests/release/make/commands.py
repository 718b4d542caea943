import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from ..command import answer, replies, total10
from ..support import FIXTURES, NAMES
from . import write

NEAR, WIN = NAMES["NEAR"], NAMES["WIN"]
COMMANDS = "solve partitions suggest check make odds play simulate replay serve"
HANDS = f"name,hand\nnear,{NEAR}\nshort,7d 3d\nwin,{WIN}\n"
PLAY = "play --pace 0 --save {SAVED} --seed 5"
HOUSE_RULES = "--variant all --whole-numbers --no-snatching --fresh-cards --max-turns 6"

# A command line, with its standard input where it reads any.
LINES = [
    *("--version", "--help", "help solve", "juggle", "solve --colour red", "solve 7d 3x"),
    f"solve {NEAR}",
    f"solve '{WIN}' --json",
    f"solve {NEAR} --json --variant all --whole-numbers --decks 2 --players 4",
    f"solve {NEAR} --decks 1 --players 8",
    ("solve --file - --encoding utf-8 --json", HANDS),
    "solve --file {RECORDS}/missing.txt",
    f"partitions {NEAR} --top 3 --json --variant minus --whole-numbers --decks 1 --players 2",
    ("partitions --file - --encoding utf-8 --top 1 --json", f"{WIN}\n"),
    f"suggest {NEAR} --face-up As --face-down 2 --gone 8s --players 3 --decks 2 --all --json",
    f"suggest {NEAR} --turns 2 --variant all --whole-numbers --game total10 --json",
    f"suggest {NEAR} --face-up '5c 6s' --top 2",
    ("suggest --file - --encoding utf-8 --json", f"{WIN}\n"),
    "suggest 3h 9c Kd --game chinese-ten --table '7h 7s Ad' --scoring red --gone '2c 8c' --json",
    "check 8:4x5 '8d 4d 5d' --variant all --whole-numbers --decks 2 --players 3 --json",
    *("check 7+3 7d 3d", "check 7+2 7d 2d", "check 7+2 7d 2d --json", "check 7+ 7d 3d --json"),
    "make 3,3,8,8 --json",
    "make 1 1 5 8 --target 10 --whole-numbers --json",
    "make 1 2 3 --target 1/2 --operations +/ --use-some --all --json",
    *("make 1 1 1 1", "make 1001 2"),
    *("odds --json", "odds --variant all --whole-numbers --decks 1 --players 2 --json"),
    (PLAY, "quit\n"),
    (f"{PLAY} {HOUSE_RULES} --players 4 --humans 2 --names Red Blue --rounds 2 --first 2", ""),
    (f"{PLAY} --level hard --offers never --own-calls --to-points --max-rounds 9", "quit\n"),
    (f"{PLAY} --game chinese-ten --scoring red --level easy", "quit\n"),
    (f"{PLAY} --game total10 --level normal --offers always --max-turns none", "quit\n"),
    "play --resume {RECORDS}/missing.json",
    "simulate outs greedy --players 3 --deals 3 --seed 1",
    f"simulate outs greedy --deals 3 --seed 1 {HOUSE_RULES} --jobs 2 --json",
    "simulate outs greedy --players 3 --deals 3 --seed 2 --csv",
    "simulate outs greedy --deals 1 --seed 3 --matches --to-points 10 --max-rounds 2 --format csv",
    "simulate greedy random --game chinese-ten --scoring red --deals 2 --seed 4 --matches "
    "--rounds 1 --format json",
    *("simulate outs random --deals 1 --format table", "simulate outs nobody"),
    "replay {RECORDS}/round-called-during-a-swap.json --json",
    "replay {RECORDS}/match-out-of-rounds.json --round 2 --no-coach --json",
    "replay {RECORDS}/play-chinese-ten.json --seat 1 --json",
    *("replay {RECORDS}/play-mid-turn.json", "replay {RECORDS}/chinese-round-swept.json"),
    "replay {RECORDS}/../calls.json",
    "serve --max-rounds 1",
]

TABLE = {"face_up": ["5c"], "face_down": 2, "gone": "8s"}
RULES = {"variant": "minus", "decks": 2, "whole_numbers": True}
DEAL = {
    "hands": [NEAR, "Ac 5c 8c 9c 2d 5d 9d 6h 7h 3s", "2c 3c 7c 9c 4d 6d 8d 5h 7h 3s"],
    "middle": "5c As 2d 8s 7s 6s 5s 4s 9h 8h Ad 2h",
}
OPTIONS = {"snatching": False, "fresh_cards": True, "max_turns": None, "first": 1}
# Each is asked by name, and by position if it keeps nothing.
QUESTIONS = [
    *((name, {"hand": NEAR, "rules": RULES}) for name in ("is_win", "penalty", "solve")),
    ("partitions", {"hand": "Ah 2h 3h 5h 9s 2s 7d 3d 6c 5c", "rules": "plus"}),
    ("explain", {"cards": ["8d", "4d", "5d"], "rules": "all"}),
    ("check", {"text": "9 + 4 - 3", "cards": "9d 4d 3d", "rules": "minus"}),
    (
        "make",
        {"numbers": [1, 2, 7], "target": {"numerator": 1, "denominator": 2}, "operations": "/"}
        | {"whole_numbers": False, "use_all": False},
    ),
    ("distance", {"hand": NEAR, "rules": "plus", "gone": "As As 8s 8s"}),
    ("outs", {"hand": NEAR, "rules": "plus", "gone": "As"}),
    ("suggest", {"hand": NEAR, "rules": "plus", **TABLE, "face_up": [], "players": 3, "turns": 1}),
    ("best_discard", {"cards": f"{WIN} 9d", "rules": "plus", **TABLE, "players": 3}),
    ("suggest_snatch", {"hand": NEAR, "card": "As", "rules": "plus", **TABLE, "players": 3}),
    ("win_chance", {"hand": NEAR, "rules": "plus", "turns": 2, **TABLE}),
    (
        "chinese_ten.suggest",
        {"hand": "3h Kd", "table": "7h Ad", "scoring": "red", "players": 2, "captured": "2c 8c"},
    ),
]
SITTING = [
    ("round.start", {"game": "total10", "seed": 1, "deal": DEAL, "auto_call": False}),
    ("round.legal_moves", {"round": 1}),
    ("round.apply", {"round": 1, "move": {"type": "take", "slot": 1}, "seat": 1}),
    ("round.apply", {"round": 1, "move": {"type": "take", "slot": 1}, "seat": 0}),
    ("round.bot_move", {"round": 1, "bot": "greedy", "seed": 1, "samples": None}),
    ("round.apply", [1, {"type": "discard", "card": "2s"}]),
    ("round.apply", [1, {"type": "pass"}]),
    ("round.view", {"round": 1, "seat": 2}),
    ("round.apply", [1, {"type": "snatch"}]),
    ("round.apply", [1, {"type": "discard", "card": "9c"}]),
    *(("round.snatch", {"round": 1, "seat": seat}) for seat in range(3)),
    ("round.call", {"round": 1, "seat": 0, "sums": ["4+6", "3+7", "1+2+3+4", "1+9"]}),
    ("round.status", {"round": 1}),
    ("round.save", {"round": 1}),
    ("round.close", {"round": 1}),
    ("round.status", [1]),
    ("round.start", {"seed": 2, "players": 2, "rules": "all", **OPTIONS}),
    ("round.bot_move", [2, "random"]),
    ("round.call", [2, 0]),
    ("round.save", [2]),
    ("round.start", ["chinese-ten", 3]),
    ("round.legal_moves", [3]),
    ("round.bot_move", [3, "expert", 1, 5]),
    ("round.view", [3, 0]),
    ("round.load", {"record": "round-given-deal"}),
    ("round.start", {}),
    ("check", ["7 - 3", "7d 3d"]),
    ("juggle", {}),
    ("solve", {}),
    ("solve", {"hand": NEAR, "colour": "red"}),
    ("solve", {"hand": "7x"}),
    ("solve", {"hand": "7d 3d"}),
    ("solve", {"hand": NEAR, "rules": "times"}),
    ("round.apply", [3, {"type": "play", "card": "Kc", "capture": "2c"}]),
]


def make():
    entries = {}
    with TemporaryDirectory() as scratch:
        for case in LINES:
            line, typed = (case, "") if isinstance(case, str) else case
            entries[line] = {"typed": typed, **answer(line, typed, Path(scratch))}
    write("commands.json", entries)

    flags = {command: _flags(command) for command in COMMANDS.split()}
    for command, known in flags.items():
        used = " ".join(line for line in entries if line.startswith(command)).split()
        assert set(known) - set(used) <= {"--scheduler"}, (command, set(known) - set(used))
    write("flags.json", flags)

    requests = list(_requests())
    write("serve.json", dict(zip(requests, replies(requests), strict=True)))
    methods = replies(['{"jsonrpc": "2.0", "id": 1, "method": "methods"}'])[0]["result"]
    assert methods.keys() - {name for name, _ in QUESTIONS + SITTING} == {"version", "methods"}
    write("methods.json", methods)


def _flags(command):
    return re.findall(r"^  (--[a-z-]+)", total10([command, "--help"]).out, re.MULTILINE)


def _requests():
    by_position = [(method, list(params.values())) for method, params in QUESTIONS]
    for number, (method, params) in enumerate(QUESTIONS + by_position + SITTING):
        if method == "round.load":
            path = FIXTURES / "records" / f"{params['record']}.json"
            params = {"record": json.loads(path.read_bytes())}
        yield json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params})
    yield "not JSON"
    yield '{"id": 1}'
    yield json.dumps([{"jsonrpc": "2.0", "id": "a", "method": "penalty", "params": [NEAR]}])
