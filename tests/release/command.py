"""Running the command, and keeping of its answers what programs may rely on."""

import csv
import io
import json
import re
import runpy
import shlex
import sys
from typing import NamedTuple
from unittest.mock import patch

from .support import FIXTURES

# Words for people, and the coach's own opinion.
_FREE = {"reason", "error", "message", "score", "coach"}


class Outcome(NamedTuple):
    status: int
    out: str


def total10(arguments, typed=""):
    """As `python -m total10`, without the cost of a new process."""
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


def answer(line, typed, folder):
    """The exit status of a command line, and whatever it wrote for a program."""
    saved = folder / "saved.json"
    places = {"RECORDS": FIXTURES / "records", "SAVED": saved}
    arguments = [word.format(**places) for word in shlex.split(line)]
    status, out = total10(arguments, typed)
    data = None
    if "{SAVED}" in line:
        data = _opening(json.loads(saved.read_bytes()), "--fresh-cards" in line)
        saved.unlink()
    elif "csv" in line:
        data = [{key: _cell(text) for key, text in row.items()} for row in _rows(out)]
    elif "--json" in line or "--format json" in line:
        data = [json.loads(each) for each in out.splitlines()]
    return {"status": status, "data": settled(data)}


def replies(requests):
    """What one `total10 serve` answers to each of these lines."""
    status, out = total10(["serve", "--max-rounds", "3"], "\n".join([*requests, ""]))
    assert status == 0
    return [settled(json.loads(line)) for line in out.splitlines()]


def settled(data):
    """`data` with what may improve blanked out, though its keys stay."""
    if isinstance(data, float):
        return round(data, 9)
    if isinstance(data, list):
        return [settled(item) for item in data]
    if not isinstance(data, dict):
        return data
    if data and all(re.fullmatch(r"\d+|[A2-9][cdhs]", key) for key in data):
        return [list(pair) for pair in data.items()]  # counts, to which no key may be added
    free = set() if "type" in data else set(_FREE)  # an event's `reason` is no wording
    if "jsonrpc" in data:
        free.remove("error")  # it has a code
    if "take" in data:
        free |= {"target"} if data["take"] else {"target", "discard"}
    kept = {key: "free" if key in free else settled(item) for key, item in data.items()}
    if data.get("best"):
        kept["best"] = dict.fromkeys(data["best"], "free")
        kept["options"].sort(key=_by_move)
    return kept


def _by_move(option):
    return [str(option.get(key)) for key in ("take", "discard", "card", "capture")]


def _rows(text):
    return csv.DictReader(io.StringIO(text))


def _cell(text):
    return float(text) if re.fullmatch(r"-?\d+\.\d+", text) else text


def _opening(record, fresh_cards_given):
    """`play` may choose the house rule `fresh_cards` for a new game that does not mention it."""
    options = record["options"]
    if not fresh_cards_given:
        options.pop("fresh_cards", None)
    return {"options": options, "notes": record["notes"], "deal": record["rounds"][0]["deal"]}
