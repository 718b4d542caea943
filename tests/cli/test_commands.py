import os
import subprocess
import sys

import pytest

from total10 import Message, Rules, __version__, win_chance

from .support import COMMAND, NEAR, WIN, environment

COMMANDS = ["solve", "partitions", "suggest", "check", "make", "odds"]
COMMANDS += ["play", "simulate", "replay", "serve"]


def test_solve_gives_a_line_a_suit_with_its_sum(total10):
    *suits, verdict = total10("solve", WIN).out.splitlines()
    assert [line[0] for line in suits] == ["♣", "♦", "♥", "♠"]
    for line, ranks in zip(suits, ["46", "37", "1234", "19"], strict=True):
        assert line.endswith(" = 10")
        assert sorted(line.split("  ")[-1].removesuffix(" = 10").split(" + ")) == list(ranks)
    assert "wins" in verdict


def test_a_hand_that_does_not_win_is_still_a_success(total10):
    outcome = total10("solve", NEAR)
    assert outcome.status == 0
    assert "penalty 2" in outcome.out
    assert "11, not 10" in outcome.out


def test_solve_json_has_the_documented_shape(total10):
    answer = total10("solve", NEAR, "--json").json
    assert list(answer) == ["hand", "is_win", "penalty", "groups", "leftover", "reason", "facts"]
    assert Message(**answer["facts"]) == answer["reason"]
    assert answer["hand"] == ["4c", "6c", "3d", "7d", "Ah", "2h", "3h", "4h", "2s", "9s"]
    assert (answer["is_win"], answer["penalty"], answer["leftover"]) == (False, 2, ["2s", "9s"])
    assert [group["suit"] for group in answer["groups"]] == ["c", "d", "h"]
    assert answer["groups"][0]["cards"] == ["4c", "6c"]
    assert [eval(group["expression"]) for group in answer["groups"]] == [10, 10, 10]


def test_a_hand_may_be_one_argument_or_ten_with_options_between(total10):
    cards = ["9d", "4d", "3d", "2c", "8c", "6s", "4s", "Ah", "2h", "7h"]
    whole = total10("solve", " ".join(cards), "--variant", "minus", "--json").json
    assert whole["is_win"]
    assert total10("solve", *cards[:4], "--variant=MINUS", *cards[4:], "--json").json == whole


def test_partitions_lists_each_once_and_top_cuts_the_list(total10):
    hand = "7h 3h 6h 4h 9s As 7d 3d 6c 4c"
    listed = total10("partitions", hand, "--json").json["partitions"]
    assert len({str(each["groups"]) for each in listed}) == len(listed) == 24
    lines = total10("partitions", hand, "--top", 3).out.splitlines()
    assert (len(lines), lines[-1]) == (5, "The best 3 of 24 partitions.")


def test_suggest_shows_outs_with_copies_left_and_the_chance_by_turn(total10):
    text = total10("suggest", NEAR, "--turns", 2).out
    assert "A♠(2) 8♠(2)" in text
    assert "6.5%" in text  # 2/31
    assert "12.6%" in text  # 238/1891
    best = total10("suggest", NEAR, "--json").json["best"]
    assert (best["take"], best["distance"], best["outs"]) == (None, 1, {"As": 2, "8s": 2})
    assert best["chances"][:2] == [2 / 31, 238 / 1891]


def test_suggest_takes_a_face_up_win(total10):
    outcome = total10("suggest", NEAR, "--face-up", "5c", "--face-up", "As")
    assert outcome.out.startswith("Take A♠ and lay 2♠")
    assert "♣46 ♦37 ♥A234 ♠A9" in outcome.out
    assert max(map(len, outcome.out.splitlines())) < 80


def rows_of(outcome):
    return [line.split("  ")[0] for line in outcome.out.split("\n\n")[1].splitlines()[1:]]


def test_suggest_lists_different_moves_with_their_chances_and_one_pass(total10):
    line = "suggest", "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c", "--face-up", "As 9d 9c"
    outcome = total10(*line)
    takes = [row.partition(" for ")[0] for row in rows_of(outcome)]
    assert sorted(takes) == ["9♣", "9♦", "A♠", "face down", "keep your hand"]
    win = total10(*line, "--json").json["best"]["forecast"]["win"]
    assert f"{win:.0%}" in outcome.out.split("\n\n")[1].splitlines()[1]
    assert rows_of(total10(*line, "--all")).count("keep your hand") == 1


def test_suggest_says_which_of_eleven_cards_to_lay(total10):
    assert total10("suggest", NEAR, "As").out.startswith("Lay 2♠. All your cards are in groups")
    assert total10("suggest", NEAR, "As", "--json").json["best"]["discard"] == "2s"
    assert "--turns needs a hand of 10" in total10("suggest", NEAR, "As", "--turns", 1).err


def test_suggest_says_whether_to_snatch_an_offered_card(total10):
    snatch = total10("suggest", NEAR, "--offered", "A♠")
    assert snatch.out.startswith("Snatch A♠ and lay 2♠.")
    assert "let it lie" in rows_of(snatch)
    assert total10("suggest", NEAR, "--offered", "9c").out.startswith("Let 9♣ lie.")
    assert "no card" in total10("suggest", NEAR, "--offered", "zz").err


def test_suggest_passes_on_all_it_is_told_of_the_table(total10):
    table = ["--face-up", "5c 6d", "--face-down", 3, "--gone", "8s", "--players", 7]
    best = total10("suggest", NEAR, *table, "--turns", 2, "--json", "--top", 1).json["best"]
    rules = Rules(decks=3)
    exact = win_chance(NEAR, rules, turns=2, face_up="5c 6d", face_down=3, gone="8s")
    assert best["score"] == best["chances"][1] == float(exact)
    assert best["outs"] == {"As": 3, "8s": 2}


@pytest.mark.parametrize(
    "line",
    [
        [NEAR, "--face-up", "As", "5c"],
        [*NEAR.split(), "--face-up", "As", "--face-up", "5c"],
        ["--face-up", "As 5c", NEAR],
        ["--face-up", "As 5c", *NEAR.split()],
        ["--face-up", "As", "5c", NEAR],
    ],
)
def test_the_cards_of_an_option_may_be_one_argument_or_several(total10, line):
    assert total10("suggest", *line) == total10("suggest", NEAR, "--face-up", "As 5c")


def test_table_cards_without_quotes_do_not_join_the_hand(total10):
    advice = total10("suggest", "3h", "--game", "chinese-ten", "--table", "7h", "7s", "--json").json
    assert advice["hand"] == ["3h"]
    assert {option["capture"] for option in advice["options"]} == {"7h", "7s"}


def test_suggest_has_no_swap_for_a_hand_that_wins(total10):
    assert "wins" in total10("suggest", WIN).out
    assert total10("suggest", WIN, "--json").json["best"] is None


def test_suggest_for_chinese_ten_tells_two_captures_apart(total10):
    line = ["suggest", "3h Kd", "--game", "chinese-ten", "--table", "7h 7s Qc", "--scoring", "red"]
    answer = total10(*line, "--json").json
    plays = {(each["card"], each["capture"], each["points"]) for each in answer["options"]}
    assert plays == {("3h", "7h", 10), ("3h", "7s", 3), ("Kd", None, 0)}
    assert answer["best"]["capture"] == "7h"
    assert "7♥" in total10(*line).out.splitlines()[0]


def test_check_exits_with_1_for_a_wrong_sum(total10):
    right = total10("check", "8:4x5", "8d", "4d", "5d", "--variant", "all")
    assert (right.status, right.out) == (0, "Right: 8 ÷ 4 × 5 = 10\n")
    wrong = total10("check", "9+2", "9s 2s", "--json")
    assert (wrong.status, wrong.json["ok"]) == (1, False)
    assert "11" in wrong.json["error"]
    assert total10("check", "8:4x5", "8d 4d 5d").status == 1


def test_make_plays_the_24_game_unless_told_otherwise(total10):
    assert total10("make", 3, 3, 8, 8).out == "8 ÷ (3 − 8 ÷ 3) = 24\n"
    assert total10("make", 9, 4, "--target", 5, "--operations", "-+").out == "9 − 4 = 5\n"
    none = total10("make", "3, 3, 8, 8", "--whole-numbers")
    assert (none.status, none.out.split("\n")[0]) == (0, "24 cannot be made from 3, 3, 8 and 8.")
    assert total10("make", 1, 2, "--target", "1/2", "--json").json["expression"] == "1 / 2"
    some = total10("make", 2, 5, 8, "--target", 10, "--use-some", "--all", "--json").json
    assert {frozenset(text.split()) for text in some["solutions"]} == {
        frozenset("2*5"),
        frozenset("2+8"),
    }


def test_odds_counts_every_deal(total10):
    counts = total10("odds", "--players", 2, "--json").json
    assert (counts["deals"], counts["wins"], counts["decks"]) == (254_186_856, 1792, 1)
    assert sum(counts["penalty"].values()) == sum(counts["distance"].values()) == 254_186_856
    text = total10("odds").out
    assert f"1 in {round(536_211_932_256 / 3_363_960):,}" in text
    assert "█" in text
    assert max(map(len, text.splitlines())) < 80


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (["solv"], "solv"),
        (["solve"], "10 cards"),
        (["solve", WIN.replace("3d", "3x")], "3x"),
        (["solve", WIN, "5c"], "11"),
        (["solve", WIN, "--variant", "times"], "times"),
        (["solve", WIN, "--decks", 4], "4"),
        (["solve", WIN, "--decks", 10**30], "deck"),
        (["solve", WIN, "--decks", 1, "--players", 5], "deck"),
        (["solve", WIN, "--file", "-"], "not both"),
        (["solve", "--file", "missing.txt"], "missing.txt"),
        (["solve", "--file", "."], "."),
        (["solve", "--file", "-", "--encoding", "klingon"], "klingon"),
        (["solve", "7d " * 2000], "4"),
        (["solve", WIN, "--\x1b[2J"], "\\x1b"),
        (["suggest", NEAR, "--face-up", "4c 4c", "--decks", 2], "4♣"),
        (["suggest", NEAR, "--face-down", 13], "12"),
        (["suggest", NEAR, "--turns", 4], "--turns"),
        (["suggest", NEAR, "--table", "7h"], "--game chinese-ten"),
        (["suggest", "3h", "--game", "chinese-ten"], "--table"),
        (["suggest", "3h", "--game", "chinese-ten", "--table", "7h", "--turns", 1], "Total 10"),
        (["suggest", "--gone", "5c", "5d", "--face-up", "As", NEAR], "hand first"),
        (["suggest", "--gone", "4h", "5h", *NEAR.split()], "hand first"),
        (["solve", __file__], "--file"),
        (["suggest", "--face-up", "As"], "10 cards"),
        (["--json", "solve", WIN], "command goes first"),
        (["check", "7+3", "7d 3x"], "3x"),
        (["check", 7, "+", 3, "7d", "3d"], "in quotes"),
        (["make", "1.5", 2], "1.5"),
        (["make", "1,000", 2], "two ways"),
        (["make", 1001, 2], "1001"),
        (["make", 1, 2, "--target", "1/0"], "1/0"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(total10, line, cause):
    assert cause in total10(*line).refusal


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(total10, command):
    assert f"  {command} " in total10().out
    outcome = total10(command, "--help")
    assert outcome.status == 0
    assert outcome.out.startswith(f"usage: total10 {command}")
    assert total10("help", command.title()) == outcome


@pytest.mark.parametrize(
    "line",
    [
        ["suggest", NEAR.replace("h", "♥"), "--face-up", "A♠"],
        ["check", "2 × 5", "2♦ 5♦", "--variant", "all"],
        ["make", "3", "8", "--operations", "×÷"],
    ],
)
def test_symbols_are_read_where_the_locale_is_ascii(total10, line):
    outcome = total10(*(word.encode().decode("ascii", "surrogateescape") for word in line))
    assert outcome.status == 0
    assert outcome == total10(*line)


def test_version(total10):
    assert total10("--version").out == f"total10 {__version__}\n"


@pytest.mark.parametrize("encoding", ["ascii", "cp850"])
def test_a_narrow_console_gets_letters_for_suits(encoding):
    hand = "2c 5c 8s 4s 5s 9h 4h 3h 7d 3d"
    done = subprocess.run(
        [*COMMAND, "solve", hand, "--variant", "all"],
        env=environment(PYTHONIOENCODING=encoding),
        capture_output=True,
        check=True,
    )
    text = done.stdout.decode(encoding)
    assert "3h 4h 9h" in text
    assert " - 3" in text
    assert not set(text) & set("?\\")


def test_a_pipe_gets_suits_and_hebrew_as_utf8():
    # Windows has no such locale, and would use its code page.
    unstated = environment(PYTHONIOENCODING="", LC_ALL="C.UTF-8")
    printed = subprocess.check_output([*COMMAND, "solve", NEAR, "--language", "he"], env=unstated)
    assert {"♥", "ק"} <= set(printed.decode("utf-8"))


def test_the_solver_commands_need_the_standard_library_alone(tmp_path):
    script = f"""
import sys
before = set(sys.modules)
from total10.cli import main
for line in ["solve", {WIN!r}], ["suggest", {NEAR!r}], ["make", "4 6"], ["odds"]:
    assert main(line) == 0
loaded = {{name.partition(".")[0] for name in set(sys.modules) - before}}
print(*[name for name in loaded - sys.stdlib_module_names if "cython" not in name], file=sys.stderr)
"""
    done = subprocess.run([sys.executable, "-c", script], env=environment(), capture_output=True)
    assert done.stderr.split() == [b"total10"]


def test_play_without_rich_says_how_to_install_it():
    script = "import sys; sys.modules['rich'] = None; import total10.cli as c; sys.exit(c.main())"
    done = subprocess.run(
        [sys.executable, "-c", script, "play"], env=environment(), capture_output=True, text=True
    )
    assert done.returncode == 2
    assert 'pip install "total10[play]"' in done.stderr


@pytest.mark.parametrize("line", [["solve", WIN], ["worksheet"], ["play", "--save", "left.json"]])
def test_a_pipe_that_nobody_reads_ends_a_command_quietly(line, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    streams = {"stdin": subprocess.DEVNULL, "stdout": writing, "stderr": subprocess.PIPE}
    done = subprocess.run([*COMMAND, *line], cwd=tmp_path, env=environment(), **streams)
    os.close(writing)
    assert (done.stderr, done.returncode) == (b"", 0)
