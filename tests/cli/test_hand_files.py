import json
import subprocess
import tracemalloc
from pathlib import Path

import pytest

from total10 import Hand

from .support import COMMAND, NEAR, WIN, environment

HANDS = [WIN, NEAR]
CLEAN = f"{WIN}\n{NEAR}\n"
SYMBOLS = "♥A234 ♠9A ♦73 ♣64\n♥A234 ♠92 ♦73 ♣64\n"
NUMBERED = [f"Card {number}" for number in range(1, 11)]


def cells(separator, hand):
    return separator.join(hand.split())


def table(separator, header, row):
    rows = [header, *(row(hand) for hand in HANDS)]
    return "".join(separator.join(each) + "\r\n" for each in rows)


SAVED = {
    "no final line end": CLEAN.strip(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-8 with a mark": f"# dealt on Friday\n{SYMBOLS}".encode("utf-8-sig"),
    "UTF-16": SYMBOLS.encode("utf-16"),
    "UTF-16 without a mark": SYMBOLS.encode("utf-16-le"),
    "UTF-16 big-endian": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": f"# Soirée\n{CLEAN}".replace("4h ", "4h\xa0· ").encode("cp1252"),
    "blank rows": f"\n \n{WIN}\n,,,\n;;;\n\t\n{NEAR}\n\n",
    "comments": f"# first\n{WIN}  # wins, with As\n  // second\n{NEAR} // not yet\n",
    "a code fence": f"```text\n{CLEAN}```\n",
    "a card a cell": "".join(cells(";", hand) + ";\n" for hand in HANDS),
    "quoted": "".join('"' + cells('","', hand) + '"\n' for hand in HANDS),
    "a header": f"Hand\n{CLEAN}",
    "a header over bare commas": f"hand\n{CLEAN.replace(' ', ',')}",
    "two files joined": f"\ufeffhand\n{WIN}\n\ufeffhand\n{NEAR}\n",
    "numbered columns": table(",", NUMBERED, str.split),
    "columns that look like clubs": table(",", [f"c{n}" for n in range(1, 11)], str.split),
    "columns in another language": table(";", [f"Karte {n}" for n in range(1, 11)], str.split),
    "other columns": table(
        "\t", ["id", *NUMBERED, "note"], lambda h: ["7", *h.split(), "as dealt"]
    ),
    "a hand's number": table(",", ["hand", "cards"], lambda hand: ["1", hand]),
    "one hand in two forms": table(",", [*NUMBERED, "hand"], lambda hand: [*hand.split(), hand]),
    "colour codes": f"\x1b[31m{CLEAN}\x1b[0m\x1a",
    "suits only after many lines": "# the hand\r\n" * 6000 + SYMBOLS,
    "a hand column": table(",", ["Player", "Hand", "Best"], lambda h: ["Red", f'"{h}"', "5c"]),
    "numbered rows": table(",", ["#", "hand"], lambda hand: ["#1", hand]),
    "numbered lines": f"1. {WIN}\n2. {NEAR}\n",
    "lines numbered with a sign": f"# Friday\n#1 {WIN}\n#2: {NEAR}\n",
    "a failed formula": table(",", ["id", "hand"], lambda hand: ["#N/A", hand]),
    "a hashtag": table(",", ["tag", "hand", "n"], lambda hand: ["#friday", hand]),
    "a path": table(";", ["id", "file", "hand"], lambda hand: ["", "//server/share", hand]),
    "a comment among rows": f"id,hand\n# late, as ever\n1,{WIN}\n// so, so\n2,{NEAR}\n",
    "a hand commented out": f"hand,n\n# {WIN},1\n{WIN},2\n{NEAR},3\n",
    "a cell of two lines": table(",", ["note", "hand"], lambda hand: ['"one\ntwo"', hand]),
    "a title": "sep=;\nFriday's deals\n\n" + table(";", ["n", "cards"], lambda hand: ["1", hand]),
    "a suit a column": "hearts,spades,diamonds,clubs\nA 2 3 4,9 A,73,6 4\nA234,9s 2s,7 3,64\n",
    "Markdown": f"| n | hand |\n|---|---|\n| 1 | {WIN} |\n| 2 | {NEAR} |\n",
}


def solved(total10, content, *options):
    Path("hands").write_bytes(content.encode() if isinstance(content, str) else content)
    return total10("solve", "--file", "hands", "--json", *options)


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_it_is_really_saved_gives_the_same_hands(total10, form):
    outcome = solved(total10, SAVED[form])
    assert (outcome.status, outcome.err) == (0, "")
    assert [Hand(each["hand"]) for each in outcome.json_lines] == [Hand(WIN), Hand(NEAR)]


def test_another_encoding_is_refused_until_it_is_named(total10):
    content = CLEAN.replace(" ", "、").encode("gbk")
    assert solved(total10, content).status == 2
    assert solved(total10, content, "--encoding", "gbk").out == solved(total10, CLEAN).out


def test_a_bad_line_is_reported_in_its_place_and_the_rest_are_solved(total10):
    lines = ["not a hand", WIN, "", "7d 3x", '"' + NEAR[3:], "7d " * 30_000, NEAR]
    outcome = solved(total10, "\n".join(lines))
    assert outcome.status == 2
    assert [each.get("line") for each in outcome.json_lines] == [1, None, 4, 5, 6, None]
    assert list(outcome.json_lines[2]) == ["line", "error"]
    assert [line.split(": ")[1] for line in outcome.err.splitlines()] == [
        f"line {number}" for number in (1, 4, 5, 6)
    ]


@pytest.mark.parametrize("first", ["7d 3x", "Ah,2h,3h,4h,9s,As,7d,3d,6c,zz", "hello"])
def test_a_bad_first_line_is_not_taken_for_a_header(total10, first):
    assert solved(total10, f"{first}\n{WIN}\n").json_lines[0]["line"] == 1


@pytest.mark.parametrize(
    "content",
    [f"{WIN}\n#N/A\n", f"{WIN}\n#N/A,{WIN}\n", "hand,id\n#REF!,7\n", "id,hand\n#N/A,#N/A\n"],
)
def test_a_failed_formula_in_place_of_a_hand_is_no_comment(total10, content):
    outcome = solved(total10, content)
    assert (outcome.status, outcome.json_lines[-1]["line"]) == (2, 2)


@pytest.mark.parametrize("content", ["", "id,hand\n"])
def test_a_file_without_hands_says_so(total10, content):
    outcome = solved(total10, content)
    assert (outcome.status, outcome.out) == (0, "")
    assert "no hands" in outcome.err


@pytest.mark.parametrize(
    ("header", "row", "columns"),
    [
        ("id,hand,Hand", f"1,{WIN},{NEAR}", "2 and 3"),
        ("hand (dealt);hand (final)", f"{WIN};{NEAR}", "1 and 2"),
        ("hand,hand.1", f"{WIN},{NEAR}", "1 and 2"),
        ("hand,cards", f"{WIN},{NEAR}", "1 and 2"),
        ("clubs,diamonds,hearts,spades,spades", "64,73,A234,9A,92", "4 and 5"),
        (",".join([*NUMBERED, "hand"]), f"{cells(',', WIN)},{NEAR}", "1 and 11"),
        (
            ",".join(f"{who}{n}" for who in ("red", "blue") for n in range(1, 11)),
            cells(",", f"{WIN} {NEAR}"),
            "1 and 11",
        ),
    ],
)
def test_a_second_hand_in_a_row_is_not_dropped(total10, header, row, columns):
    outcome = solved(total10, f"{header}\n{row}\n")
    assert (outcome.status, "is_win" in outcome.out) == (2, False)
    assert f"columns {columns} both" in outcome.err


def test_a_missing_suit_column_leaves_the_hand_short(total10):
    outcome = solved(total10, "hearts,spades,diamonds\nA 2 3 4,9 A,7 3\n")
    assert "8 were given" in outcome.err


def test_a_card_past_the_last_column_is_not_dropped(total10):
    outcome = solved(total10, table(",", ["id", *NUMBERED], lambda h: ["1", *h.split(), "5c"]))
    assert all("11" in each["error"] for each in outcome.json_lines)


def test_a_quote_never_closed_spoils_only_its_own_line(total10):
    outcome = solved(total10, f'note,hand\n"oops,{WIN}\nfine,{WIN}\nfine,{NEAR}\n')
    assert [each.get("line") for each in outcome.json_lines] == [2, None, None]


def test_a_workbook_is_told_apart_from_text(total10):
    assert "save it as CSV" in solved(total10, b"PK\x03\x04" + bytes(50)).refusal


def test_text_answers_from_standard_input_name_their_lines(total10):
    lines = total10("solve", "--file", "-", stdin=f"{WIN}\n\n{NEAR}").out.splitlines()
    assert [line for line in lines if line.startswith("line")] == ["line 1", "line 3"]


def test_an_endless_line_is_not_kept_in_memory(total10):
    solved(total10, CLEAN)
    Path("hands").write_bytes(b"7d " * 5_000_000 + b"\n" + WIN.encode())
    tracemalloc.start()
    try:
        outcome = total10("solve", "--file", "hands", "--json")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert outcome.json_lines[1]["is_win"]
    assert peak < 2_000_000


def start(**streams):
    line = [*COMMAND, "solve", "--file", "-", "--json"]
    return subprocess.Popen(line, env=environment(), stdout=subprocess.PIPE, **streams)


def test_each_hand_is_answered_before_the_next_is_sent():
    with start(stdin=subprocess.PIPE) as child:
        for hand, wins in (WIN, True), (NEAR, False):
            child.stdin.write(hand.encode() + b"\n")
            child.stdin.flush()
            assert json.loads(child.stdout.readline())["is_win"] is wins


def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    (tmp_path / "many").write_text(CLEAN * 5000)
    with open(tmp_path / "many") as many, start(stdin=many, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)
