"""A conversation with a real `total10 serve`."""

import json
import os
import subprocess
import sys
from itertools import count

COMMAND = [sys.executable, "-m", "total10"]


class Refusal(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code, self.type = error["code"], error.get("data", {}).get("type")


class Client:
    """It waits for each reply with its input still open, so each must have been flushed."""

    def __init__(self, *options, **environment):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        env = {**os.environ, "PYTHONUNBUFFERED": "", **environment}
        self.server = subprocess.Popen([*COMMAND, "serve", *options], env=env, **pipes)
        self.ids = count(1)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        assert self.server.communicate(timeout=30) == (b"", b"")
        assert self.server.returncode == 0

    def write(self, message):
        line = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.server.stdin.write(line + b"\n")
        self.server.stdin.flush()

    def ask(self, message):
        self.write(message)
        return json.loads(self.server.stdout.readline())

    def __call__(self, method, /, *args, **params):
        sent = request(method, list(args) or params, id=next(self.ids))
        reply = self.ask(sent)
        assert (reply.pop("jsonrpc"), reply.pop("id")) == ("2.0", sent["id"])
        ((outcome, content),) = reply.items()
        if outcome == "error":
            raise Refusal(content)
        return reply["result"]


def request(method, params=(), **members):
    return {"jsonrpc": "2.0", "method": method, "params": params, **members}
