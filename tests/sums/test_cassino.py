import re
import subprocess
import sys
from pathlib import Path

from total10 import Card, Hand

EXAMPLE = Path(__file__).parents[2] / "examples" / "cassino" / "cassino.py"


def run(*args, typed=""):
    command = [sys.executable, "-X", "utf8", EXAMPLE, "--seed", "3", *args]
    return subprocess.check_output(command, input=typed, encoding="utf-8")


def test_a_game_shares_out_the_deck_in_captures_that_add_up():
    out = run("--watch")
    assert out.count(" played ") == 48
    assert sum(map(int, re.findall(r"(\d+) cards", out))) == 52
    captures = re.findall(r"played (\S+) and took (.*)\.", out)
    assert len(captures) > 10
    for played, taken in captures:
        assert sum(card.rank for card in Hand(taken)) % Card(played).rank == 0


def test_a_child_gets_hints_and_is_asked_again_after_a_slip():
    hint = run(typed="\n")
    card, taken = re.search(r"(\S+) takes (.*):", hint).groups()
    table = re.search(r"The table: (.*)", hint)[1]
    out = run(typed=f"zz\n{taken}\n{card}\n{table}\n{card}\n{taken}\n")
    for said in "is no card", "play one of", "do not split", f"played {card} and took {taken}.":
        assert said in out
