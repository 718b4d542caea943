import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "make_twenty" / "make_twenty.py"


def run(*args, typed=""):
    command = [sys.executable, "-X", "utf8", EXAMPLE, "--seed", "3", *args]
    return subprocess.check_output(command, input=typed, encoding="utf-8")


def test_the_winner_of_make_twenty_has_seven_cards_in_sums_that_make_it():
    out = run("--watch")
    winner = re.search(r"^(.*) made it!", out, re.MULTILINE)[1]
    line = re.search(rf"^{winner}: (.*) \(\+10\)", out, re.MULTILINE)[1]
    sums = [group.partition(": ")[2] for group in line.split(" · ")]
    assert {eval(text) for text in sums} == {20}
    assert len(re.findall(r"\d+", " ".join(sums))) == 7


def test_a_child_gets_hints_and_is_asked_again_after_a_slip():
    out = run(typed="13\n\n1\nzz\n")
    assert "type a place from 1 to 12" in out
    assert "Take a face-down card." in out
    assert "is no card" in out
