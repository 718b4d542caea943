import subprocess
import sys

from total10 import chinese_ten, game

from ..scripts import after, course, round_of
from ..support import FIXTURES, evaluate, plain
from . import EARLIER, FOLDER, write
from .players import DEALT_A_WIN, GIVEN, chinese_deal, ended, script_until, words

RECORDS = FOLDER / "records"
NOTES = {"names": ["Zoë", "נועה", "\x1b[2J"], "table": {"open": True, "stake": 0.5, "by": None}}


def over(played):
    return played.is_over


def told(kind, count=1):
    return lambda played: [event.type for event in round_of(played).history].count(kind) >= count


def offer_in_a_chain(played):
    kinds = [event.type for event in round_of(played).history[-3:]]
    return kinds == ["snatched", "laid", "passed"] and round_of(played).snatchers


def in_round(number, stop):
    return lambda match: len(match.played) == number and stop(match)


def between_rounds(match):
    return match.round.is_over


def choosing_a_capture(played):
    return round_of(played).view(0).turned is not None


def a_suit_twice(table):
    groups = table.result.partitions[table.winner].groups if table.winners else ()
    return len({group.suit for group in groups}) < len(groups)


def with_own_sums(table):
    table.call(0, ["4+6", "(3)+7", "1+2+3+4", "1+9"])


def with_notes(played):
    played.notes.update(NOTES)


# name: how it is dealt; when it is saved, or a script; what else is done to it
CASES = {
    "round-just-dealt": ("game.Round(seed=1)", ""),
    "round-eleven-cards": ("game.Round(2, seed=7)", "t5", with_notes),
    "round-on-offer": ("game.Round(8, 'all', first=7, max_turns=2, seed=2)", told("passed", 2)),
    "round-just-snatched": ("game.Round(4, 'minus', seed=1)", told("snatched")),
    "round-mid-chain": ("game.Round(6, Rules('all', 2), seed=3)", offer_in_a_chain),
    "round-won": ("game.Round(3, Rules('all', whole_numbers=True), seed=4)", ended("call")),
    "round-locked": ("game.Round(2, snatching=False, seed=2)", ended("locked")),
    "round-out-of-turns": ("game.Round(5, max_turns=1, first=3, seed=5)", ended("max_turns")),
    "round-without-limit": ("game.Round(2, 'minus', max_turns=None, seed=6)", told("laid", 4)),
    "round-fresh-cards": (
        "game.Round(2, snatching=False, fresh_cards=True, max_turns=20, seed=2)",
        told("refreshed"),
    ),
    "round-false-calls": (
        "game.Round(3, 'all', auto_call=False, seed=8)",
        "C1 t0 C2 C1",
    ),
    "round-given-deal": (f"game.Round.from_deal({GIVEN}, seed=9)", "t0 d5c S1 d9d p"),
    "round-dealt-a-win": (f"game.Round.from_deal({DEALT_A_WIN}, first=1, seed=9)", ""),
    "round-win-not-yet-called": (
        f"game.Round.from_deal({GIVEN}, auto_call=[1, 2], seed=9)",
        "t1 d2s",
    ),
    "round-called-during-a-swap": (
        f"game.Round.from_deal({GIVEN}, auto_call=False, seed=9)",
        "t1 d2s S2",
        with_own_sums,
    ),
    "match-just-dealt": ("game.Match(2, 'all', seed=10)", ""),
    "match-between-rounds": (
        "game.Match(3, 'minus', rounds=2, snatching=False, first=2, seed=11)",
        between_rounds,
        with_notes,
    ),
    "match-mid-snatch": (
        "game.Match(4, 'all', rounds=3, max_turns=2, auto_call=[0], seed=12)",
        in_round(2, told("snatched")),
    ),
    "match-to-points": ("game.Match(2, 'all', to_points=15, fresh_cards=True, seed=13)", over),
    "match-out-of-rounds": (
        "game.Match(2, to_points=30, max_rounds=3, max_turns=1, seed=14)",
        over,
    ),
    "round-boxed-mid-turn": ("game.Round(4, Rules.boxed(), seed=15)", told("snatched", 2)),
    "round-boxed-won-with-a-suit-twice": ("game.Round(3, Rules.boxed(), seed=16)", a_suit_twice),
    "round-twelve": ("game.Round(2, TWELVE, fresh_cards=True, seed=17)", told("laid", 5)),
    "round-any-groups": (
        "game.Round(3, Rules(target=20, hand_size=5, groups='any'), auto_call=False, seed=18)",
        ended("call"),
    ),
    "match-boxed": ("game.Match(2, Rules.boxed(), rounds=2, seed=19)", in_round(2, told("laid"))),
    "chinese-round-just-dealt": ("chinese_ten.Round(seed=1)", "", with_notes),
    "chinese-round-turned-card": ("chinese_ten.Round(3, first=2, seed=2)", choosing_a_capture),
    "chinese-round-red": ("chinese_ten.Round(2, 'red', seed=3)", over),
    "chinese-round-swept": (
        f"chinese_ten.Round.from_deal({chinese_deal('Kc Kd Kh Ks')}, 'red', first=1)",
        told("played", 4),
    ),
    "chinese-round-three-fives": (
        f"chinese_ten.Round.from_deal({chinese_deal('5c 5d 5h 9s')}, 'red', seed=5)",
        over,
    ),
    "chinese-match-just-dealt": ("chinese_ten.Match(3, 'red', seed=4)", "", with_notes),
    "chinese-match-second-round": (
        "chinese_ten.Match(rounds=2, first=3, seed=5)",
        in_round(2, told("played", 5)),
    ),
    "chinese-match-over": ("chinese_ten.Match(2, rounds=1, seed=6)", over),
}

# name: the flags of `total10 play`, and what is typed
SITTINGS = {
    "play-mid-turn": ("--seed 1 --rounds 2", "1\nback\nn\nn\nn\nquit\n"),
    "play-two-people": (
        "--seed 2 --names Zoë Blue --players 3 --variant all --own-calls --offers always "
        "--level hard --fresh-cards --to-points 10 --max-rounds 2",
        "\n3\nquit\n",
    ),
    "play-bots-alone": ("--seed 3 --humans 0 --players 2 --variant all --rounds 1", "\n" * 9),
    "play-boxed": ("--seed 5 --boxed --rounds 1", "1\nquit\n"),
    "play-beginner": ("--seed 6 --level beginner --players 6 --extra-deck --rounds 1", "quit\n"),
    "play-chinese-ten": (
        "--seed 4 --game chinese-ten --scoring red --level easy --rounds 1",
        "quit\n",
    ),
}


def make():
    RECORDS.mkdir()
    entries = {}
    for name, (source, moment, *extras) in CASES.items():
        played = evaluate(source)
        after(played, moment if isinstance(moment, str) else script_until(played, moment))
        for extra in extras:
            extra(played)
        played.save(RECORDS / f"{name}.json")
        entries[name] = _entry(source.partition("(")[0].removesuffix(".from_deal"), played)
    for name, (flags, typed) in SITTINGS.items():
        path = RECORDS / f"{name}.json"
        command = [sys.executable, "-m", "total10", "play", "--pace", "0", "--save", path]
        subprocess.run(
            command + flags.split(), input=typed.encode(), capture_output=True, check=True
        )
        package = chinese_ten if "chinese-ten" in flags else game
        kind = f"{package.__name__.removeprefix('total10.')}.Match"
        entries[name] = _entry(kind, package.Match.load(path))
    for path in list(RECORDS.iterdir()):
        twins = [FIXTURES / release / "records" / path.name for release in EARLIER]
        if any(twin.exists() and twin.read_bytes() == path.read_bytes() for twin in twins):
            path.unlink()
            del entries[path.stem]
    write("records.json.gz", entries)


def _entry(kind, played):
    state = plain(played)
    rest = " ".join(words(played.copy(), 2))
    return {"class": kind, "state": state, "rest": rest, "course": course(played, rest)}
