"""`subsets`, `worksheet` and `make --steps`."""

import subprocess
from pathlib import Path

from tests.cli.support import COMMAND, environment
from total10 import Rules, exercises


def test_subsets_and_their_split(total10):
    table = "Ah 2c 3d 4s 7h", "--target", 7
    assert total10("subsets", *table).out == "7♥: 7\n3♦ 4♠: 4 + 3\nA♥ 2♣ 4♠: 4 + 2 + 1\n"
    assert total10("subsets", *table, "--split").out == "A♥ 2♣ 4♠: 4 + 2 + 1\n7♥: 7\n"
    assert total10("subsets", *table, "--sizes", "2-3", "--limit", 1, "--json").json == {
        "subsets": [{"items": ["3d", "4s"], "expression": "4 + 3"}],
        "has_more": True,
    }
    assert total10("subsets", "Kh 5c", "--target", 15, "--value", "k=10").out == "K♥ 5♣: 10 + 5\n"
    assert total10("subsets", "1 2").out == "None of them make 10.\n"


def test_subsets_refuses_in_one_line(total10):
    assert "limit is 20" in total10("subsets", "1 " * 21, "--split").refusal
    assert "such as J=8" in total10("subsets", "1", "--value", "K").refusal
    assert "such as 3 or 2-4" in total10("subsets", "1", "--sizes", "4-2").refusal


def test_make_shows_its_steps(total10):
    assert total10("make", "4 5 8", "--target", 10, "--steps").out.splitlines() == [
        "8 ÷ 4 × 5 = 10",
        "  8 ÷ 4 = 2",
        "  2 × 5 = 10",
    ]


def test_a_worksheet_goes_to_a_file_whole_or_not_at_all(total10):
    asked = "worksheet", "--level", 2, "--seed", 7, "--target", 12, "--language", "no"
    assert total10(*asked, "--output", "sheet.html").status == 0
    page = exercises.worksheet(2, Rules(target=12), seed=7, language="no")
    assert "level must be" in total10("worksheet", "--level", 4, "--output", "sheet.html").refusal
    assert Path("sheet.html").read_text(encoding="utf-8") == page
    assert "nowhere" in total10("worksheet", "--output", "nowhere/sheet.html").refusal


def test_a_worksheet_is_utf8_on_any_console():
    command = [*COMMAND, "worksheet", "--seed", "7", "--language", "he"]
    printed = subprocess.check_output(command, env=environment() | {"PYTHONIOENCODING": "cp850"})
    assert printed.decode() == exercises.worksheet(1, seed=7, language="he")
