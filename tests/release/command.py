"""Runs `python -m total10` without the cost of a new process."""

import io
import runpy
import sys
from typing import NamedTuple
from unittest.mock import patch


class Outcome(NamedTuple):
    status: int
    out: str


def total10(arguments, typed=""):
    stdin, stdout, stderr = (
        io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8") for text in (typed, "", "")
    )
    streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
    status = 0
    with patch.multiple(sys, argv=["total10", *map(str, arguments)], path=sys.path[:], **streams):
        try:
            runpy.run_module("total10", run_name="__main__")
        except SystemExit as stop:
            status = stop.code or 0
    stdout.seek(0)
    return Outcome(status, stdout.read())
