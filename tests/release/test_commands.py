"""Scripts that run the command or talk to `serve` keep their flags, keys and exit statuses."""

import json
import re

import pytest

from .command import answer, replies, total10
from .support import cut_to, stored

COMMANDS, FLAGS = stored("commands.json"), stored("flags.json")
SERVE, METHODS = stored("serve.json"), stored("methods.json")


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command):
    status, out = total10([command, "--help"])
    assert status == 0
    listed = " ".join(re.findall(r"^  -.*?(?:  |$)", out, re.MULTILINE))
    assert set(FLAGS[command]) <= set(re.findall(r"--[a-z-]+", listed))


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_line_gives_the_same_status_and_data(line, tmp_path):
    then = COMMANDS[line]
    now = answer(line, then["typed"], tmp_path)
    assert (now["status"], cut_to(then["data"], now["data"])) == (then["status"], then["data"])


def test_serve_gives_the_same_replies():
    for (request, then), now in zip(SERVE.items(), replies(SERVE), strict=True):
        assert cut_to(then, now) == then, request


def test_serve_keeps_its_methods_and_the_order_of_their_parameters():
    asked = [{"jsonrpc": "2.0", "id": 1, "method": name} for name in ("methods", "version")]
    methods, version = (reply["result"] for reply in replies(map(json.dumps, asked)))
    assert {name: methods[name][: len(then)] for name, then in METHODS.items()} == METHODS
    assert re.match(r"\d+\.\d+", version)
