"""JSON-RPC 2.0 as its specification has it, and the limits."""

import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import total10
from tests.serve.client import COMMAND, Client, Refusal, request

HAND = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
MEGABYTE = 2**20
MIXED = {"whole": 1, "numerator": 1, "denominator": 2}
TWICE = b'{"rules":"all","rules":"plus"}'


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


BAD_LINES = {
    "not JSON": (b"solve Ah", -32700, None),
    "cut short": (b'{"jsonrpc": "2.0", "id": 1,', -32700, None),
    "not UTF-8": (b'"\xff"', -32700, None),
    "NaN": (b'{"jsonrpc":"2.0","id":NaN,"method":"version"}', -32700, None),
    "infinity": (b'{"jsonrpc":"2.0","id":1e999,"method":"version"}', -32700, None),
    "no object": (b"7", -32600, None),
    "empty batch": (b"[]", -32600, None),
    "no version": ({"id": 5, "method": "version"}, -32600, 5),
    "no method": ({"jsonrpc": "2.0", "method": 1}, -32600, None),
    "bad id": (request("version", id=[1]), -32600, None),
    "bad params": (request("solve", HAND, id="a"), -32600, "a"),
    "deep": (request("solve", nested(64), id=5), -32600, 5),
    "very deep": (b"[" * 400_000 + b"]" * 400_000, -32600, None),
    "long": (b" " * (3 * MEGABYTE) + b"7", -32600, None),
    "unknown method": (request("__init__", id=5), -32601, 5),
    "missing parameter": (request("solve", id=5), -32602, 5),
    "unknown parameter": (request("solve", {"hand": HAND, "varient": "all"}, id=5), -32602, 5),
    "too many parameters": (request("solve", [HAND, "all", 3], id=5), -32602, 5),
    "codes for cards": (request("solve", [list(range(10))], id=5), -32602, 5),
    "object for cards": (request("explain", [{"7d": "yes", "3d": 1}], id=5), -32602, 5),
    "unknown rule": (request("solve", [HAND, {"deck": 1}], id=5), -32602, 5),
    "unknown null rule": (request("solve", [HAND, {"traget": None}], id=5), -32602, 5),
    "mixed number": (request("make", [[3, 2], MIXED], id=5), -32602, 5),
    "a key twice": (b'{"jsonrpc":"2.0","id":5,"method":"odds","params":%b}' % TWICE, -32600, None),
    "no card": (request("solve", ["3x"], id=5), -32000, 5),
}


@pytest.mark.parametrize("name", BAD_LINES)
def test_a_bad_request_gets_an_error_and_the_next_is_served(call, name):
    message, code, reply_id = BAD_LINES[name]
    reply = call.ask(message)
    assert (reply["id"], reply["error"]["code"]) == (reply_id, code)
    assert "result" not in reply
    assert call("penalty", HAND) == 2


@pytest.mark.parametrize("ending", [b"", b"\r"])
def test_a_request_takes_up_to_a_megabyte(call, ending):
    line = json.dumps(request("version", id=1)).encode()
    assert call.ask(line.ljust(MEGABYTE) + ending)["result"] == total10.__version__
    assert "1 MB" in call.ask(line.ljust(MEGABYTE + 1) + ending)["error"]["message"]


def test_notifications_and_blank_lines_get_no_reply(call):
    for silent in request("version"), request("nothing"), [request("solve")], b"", b" \r":
        call.write(silent)
    assert call.ask(request("is_win", [HAND], id=None)) == {
        "jsonrpc": "2.0",
        "id": None,
        "result": False,
    }


def test_a_batch_is_answered_on_one_line(call):
    first, second = call.ask([request("penalty", [HAND], id="x"), request("version"), 1])
    assert (first["id"], first["result"], second["error"]["code"]) == ("x", 2, -32600)


def test_a_whole_float_is_a_whole_number_and_null_is_left_out(call):
    assert call("win_chance", hand=HAND, turns=1.0, gone=None)["denominator"] == 31


def test_the_pipe_is_utf_8_whatever_the_console_is():
    line = json.dumps(request("explain", ["7♦ 3♦"], id="♥"), ensure_ascii=False)
    with Client(PYTHONIOENCODING="cp850") as client:
        reply = client.ask(line.encode("utf-8-sig"))
    assert (reply["id"], reply["result"]) == ("♥", "7 + 3")


def test_the_last_line_needs_no_line_end():
    line = json.dumps(request("penalty", [HAND], id=1))
    run = subprocess.run([*COMMAND, "serve"], input=line, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, '{"jsonrpc":"2.0","id":1,"result":2}\n')


def test_a_client_that_stops_reading_ends_the_server_quietly():
    client = Client()
    with client.server as server:
        server.stdout.close()
        client.write(request("version", id=1))
        assert (server.wait(30), server.stderr.read()) == (0, b"")


values = st.recursive(
    st.sampled_from([None, True, 0, 1, 3, -1, 2.5, 2**70, "", "all", "7d", "\ud800", HAND]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["type", "decks", "variant", "hands", "h"]), inner)
    ),
    max_leaves=4,
)


@settings(max_examples=500)
@given(st.data())
def test_no_parameters_cause_an_internal_error(call, data):
    method, names = data.draw(st.sampled_from(sorted(call("methods").items())))
    game = data.draw(st.sampled_from(["total10", "chinese-ten"]))
    number = call("round.start", game=game, seed=1)["round"]
    sound = {"hand": HAND, "cards": "7d 3d", "card": "As", "round": number, "seat": 0, "turns": 1}
    sound |= {"text": "7+3", "numbers": [4, 6], "table": "5s", "game": game}
    params = {name: sound[name] for name in names if name in sound}
    if method == "round.start":
        names += ["players", "rules", "scoring", "max_turns", "auto_call", "first"]
    params |= data.draw(st.dictionaries(st.sampled_from([*names, "self"]), values, max_size=2))
    if method == "round.close":
        params["round"] = 0
    code = None
    try:
        result = call(method, **params)
    except Refusal as refusal:
        code = refusal.code
    else:
        if method == "round.start":
            call("round.close", result["round"])
    call("round.close", number)
    assert code in (None, -32602, -32000, -32001)
