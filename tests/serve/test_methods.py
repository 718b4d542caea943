"""Each method gives what the library gives."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import total10
from tests.serve.client import COMMAND, Client, Refusal
from total10 import chinese_ten, game

HAND = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
GAMES = {"total10": game, "chinese-ten": chinese_ten}
DEAL = {
    "hands": [HAND, "Ac 2c 3c 5c 7c Ad 2d 4d 5d 6d"],
    "middle": "As 8c 9c 8d 9d 5h 6h 7h 8h 9h 3s 4s",
}


@pytest.mark.parametrize(
    ("method", "params", "result"),
    [
        ("is_win", {"hand": "7h 3h 6h 4h 9s As 7d 3d 6c 4c", "rules": "all"}, True),
        ("penalty", {"hand": HAND.split()}, 2),
        ("explain", {"cards": "8d 4d 5d", "rules": {"variant": "all"}}, "8 / 4 * 5"),
        ("explain", {"cards": "A158d", "rules": {"variant": "all", "whole_numbers": True}}, None),
        ("make", {"numbers": [3, 3, 8, 8]}, "8 / (3 - 8 / 3)"),
        ("make", {"numbers": [2, 1], "target": {"numerator": 1, "denominator": 2}}, "1 / 2"),
        ("make", {"numbers": "A 2 Q"}, "1 * 2 * 12"),
        ("make", {"numbers": ["3h", 8]}, "3 * 8"),
        ("make", {"numbers": {"3": 2, "8": 2}}, "8 / (3 - 8 / 3)"),
        ("arithmetic.nearest", {"numbers": [4, 5]}, {"expression": "4 * 5", "value": 20}),
        ("distance", {"hand": HAND, "gone": "As As 8s 8s"}, 2),
        ("distance", {"hand": HAND, "gone": {"As": 2, "8s": 2}}, 2),
        ("explain", {"cards": {"5d": 2}}, "5 + 5"),
        ("outs", {"hand": HAND, "gone": ["8s"]}, {"As": 2, "8s": 1}),
        ("best_discard", {"cards": HAND + " As"}, "2s"),
        ("suggest_snatch", {"hand": HAND, "card": "9d"}, None),
        (
            "win_chance",
            {"hand": HAND, "turns": 2},
            {"chance": 238 / 1891, "numerator": 238, "denominator": 1891},
        ),
    ],
)
def test_known_answers(call, method, params, result):
    assert call(method, **params) == result


@pytest.mark.parametrize(
    ("method", "params", "arguments"),
    [
        ("solve", [HAND], [HAND]),
        ("partitions", [HAND, "all"], [HAND, "--variant", "all"]),
        ("check", ["9+A", "9s As"], ["9+A", "9s As"]),
        ("check", ["9+2", "9s 2s"], ["9+2", "9s 2s"]),
        ("check", ["7d+3d"], ["7d+3d"]),
        ("check", ["7+3", [7, 3]], ["7+3", "7", "3"]),
        ("check", ["5+", {"5h": 2}], ["5+", "5h 5h"]),
        ("arithmetic.check", ["3*8", [3, 8]], ["3*8", "3 8", "--target", "24"]),
    ],
)
def test_an_answer_is_that_of_the_command(call, method, params, arguments):
    command = [*COMMAND, method.removeprefix("arithmetic."), *arguments, "--json"]
    run = subprocess.run(command, capture_output=True)
    assert call(method, *params) == json.loads(run.stdout)


def test_advice_takes_the_table_into_account(call):
    advice = call("suggest", hand=HAND, face_up="As 5c", players=4, turns=1)
    assert [advice["best"][key] for key in ("take", "discard", "score")] == ["As", "2s", 1]
    assert len(advice["options"]) == len(total10.suggest(HAND, face_up="As 5c", turns=1).options)
    assert call("suggest_snatch", hand=HAND, card="8s")["discard"] == "9s"
    best = call("chinese_ten.suggest", hand="Kh 2c", table="Ks 5d")["best"]
    assert (best["card"], best["capture"], best["points"]) == ("Kh", "Ks", 20)


@pytest.mark.parametrize("name", GAMES)
def test_a_round_goes_as_it_does_in_python_even_if_saved_and_loaded(call, name):
    twin = GAMES[name].Round(players=3, seed=7)
    status = call("round.start", game=name, players=3, seed=7)
    events = status["events"]
    while not status["is_over"]:
        number, seat = status["round"], status["actor"]
        assert call("round.view", number, seat) == twin.view(seat).to_dict()
        assert call("round.legal_moves", number) == [move.to_dict() for move in twin.legal_moves()]
        move = call("round.bot_move", number, "greedy", 1)
        twin.apply(GAMES[name].Move.from_dict(move))
        status = call("round.apply", number, move, seat)
        events += status["events"]
        if twin.turns == 2:
            status = call("round.load", call("round.save", number))
            call("round.close", number)
    assert (status["scores"], status["winner"]) == (list(twin.scores), twin.winner)
    assert events == [event.to_dict() for event in twin.history]
    assert call("round.save", status["round"]) == twin.to_dict()
    with pytest.raises(Refusal, match="over"):
        call("round.bot_move", status["round"])


def test_a_seed_repeats_the_bots_too_and_their_luck_runs_on(call):
    def slots():
        number = call("round.start", seed=3)["round"]
        return [call("round.bot_move", number, "random")["slot"] for _ in range(8)]

    assert slots() == slots()
    assert len(set(slots())) > 1


def test_a_real_time_game_reports_snatches_and_calls(call):
    number = call("round.start", deal=DEAL, auto_call=False, first=1, max_turns=None)["round"]
    assert call("round.view", number, 0)["max_turns"] is None
    taken = call("round.apply", number, {"type": "take", "slot": 0})
    assert "As" not in json.dumps(taken)
    call("round.apply", number, {"type": "discard", "card": "A♠"})
    assert call("round.call", number, 1)["correct"] is False
    assert call("round.snatch", number, 0)["events"][0]["type"] == "snatched"
    call("round.apply", number, {"type": "discard", "card": "2s"})
    assert "hands" not in call("round.status", number)
    with pytest.raises(Refusal) as slip:
        call("round.call", number, 0, ["9+2"])
    assert slip.value.type == "ExpressionError"
    status = call("round.call", number, 0, {"s": "A+9"})
    assert (status["correct"], status["winner"], status["scores"]) == (True, 0, [10, -14])
    assert [hand["penalty"] for hand in status["hands"]] == [0, 4]


@pytest.mark.parametrize(
    ("method", "params", "code", "kind"),
    [
        ("round.apply", {"move": {"type": "pass"}}, -32000, "IllegalMove"),
        ("round.apply", {"move": {"type": "take", "slot": 0}, "seat": 1}, -32000, "IllegalMove"),
        ("round.apply", {"move": {"type": "take"}}, -32602, None),
        ("round.bot_move", {"bot": "os:getcwd"}, -32000, "RulesError"),
        ("round.view", {"seat": -1}, -32000, "Total10Error"),
    ],
)
def test_a_refusal_leaves_the_round_as_it_was(call, method, params, code, kind):
    number = call("round.start", deal=DEAL)["round"]
    before = call("round.save", number)
    with pytest.raises(Refusal) as refusal:
        call(method, round=number, **params)
    assert (refusal.value.code, refusal.value.type) == (code, kind)
    assert call("round.save", number) == before


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({"self": 1}, "'self' is none of players"),
        ({"deal": {**DEAL, "seed": 1}}, "seed is given once"),
        ({"deal": {**DEAL, "first": 1}, "first": 0}, "first is given once"),
    ],
)
def test_a_misplaced_option_of_a_round_is_named(call, params, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        call("round.start", **params)
    assert refusal.value.code == -32602


def test_open_rounds_are_capped_and_a_closed_one_stays_closed():
    with Client("--max-rounds", "2") as call:
        first, second = call("round.start")["round"], call("round.start")["round"]
        record = call("round.save", first)
        for method, *params in ["round.start"], ["round.load", record]:
            with pytest.raises(Refusal, match="--max-rounds") as refusal:
                call(method, *params)
            assert refusal.value.code == -32002
        call("round.close", first)
        assert call("round.load", record)["round"] not in (first, second)
        with pytest.raises(Refusal, match="not open") as refusal:
            call("round.status", first)
        assert refusal.value.code == -32001


def test_the_manual_lists_every_method_with_its_parameters(call):
    manual = (Path(__file__).parents[2] / "docs" / "embedding.md").read_text(encoding="utf-8")
    for method, names in call("methods").items():
        assert f"| `{method}` | {', '.join(names)}" in manual


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_node_example_runs_outside_the_checkout(tmp_path):
    example = shutil.copytree(Path(__file__).parents[2] / "examples" / "node", tmp_path / "node")
    run = subprocess.run(
        ["node", "play.mjs", *COMMAND], cwd=example, capture_output=True, text=True, timeout=60
    )
    assert (run.returncode, run.stderr) == (0, "")
    solved, advised, refused, first_round, second_round = run.stdout.splitlines()
    assert solved == "penalty 2: 6 + 4, 7 + 3, 4 + 3 + 2 + 1"
    assert (advised, refused) == ("take As, lay 2s", "CardError")
    assert first_round.startswith("total10: scores ")
    assert second_round.startswith("chinese-ten: scores ")
