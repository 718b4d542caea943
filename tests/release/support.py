"""Reading the fixtures, and seeing today's objects as a program of the release saw them."""

import gzip
import hashlib
import json
from collections.abc import Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

import total10
from total10 import arithmetic, chinese_ten, game
from total10.testing import reference

FIXTURES = Path(__file__).parent / "fixtures"
RELEASES = sorted(folder.name for folder in FIXTURES.glob("*.*.*"))

NAMES = {name: getattr(total10, name) for name in total10.__all__} | {
    "arithmetic": arithmetic,
    "chinese_ten": chinese_ten,
    "game": game,
    "reference": reference,
    "NEAR": "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c",
    "TWELVE": total10.Rules(target=12, hand_size=7, deck=total10.Deck("A-K:1")),
    # What `Rules.boxed()` was in 0.2.0.
    "OLD_BOX": total10.Rules(
        groups="same_suit", deck=total10.Deck("1-2:5,3-4:4,5:3,6-9:2,10c:1,10s:1")
    ),
    "WIN": "Ah 2h 3h 4h 9s As 7d 3d 6c 4c",
}

_ROUND = "players options actor is_over winner winners scores turns history notes"
_MATCH = "players options totals is_over winners played notes"
# The released attributes, less those that are worded or ranked anew each time they are read.
ATTRIBUTES = {
    total10.Rules: "variant decks whole_numbers",
    total10.Forecast: "win points",
    total10.Group: "suit cards expression",
    total10.Partition: "groups leftover penalty is_win",
    total10.Expression: "ascii value numbers",
    total10.Odds: "rules deals wins winning_hands chance penalty distance",
    total10.Swap: "take discard score distance outs",
    total10.Advice: "best options",
    reference.Group: "suit cards",
    reference.Partition: "groups leftover penalty is_win",
    game.Take: "type slot",
    game.Discard: "type card",
    game.Snatch: "type",
    game.Pass: "type",
    game.Refresh: "type",
    game.TurnBegan: "type seat",
    game.Refreshed: "type seat",
    game.Took: "type seat slot card face_up",
    game.Laid: "type seat slot card",
    game.Passed: "type seat card",
    game.Snatched: "type seat slot card",
    game.FalseCall: "type seat hand",
    game.Called: "type seat hand sums",
    game.Ended: "type reason winner scores",
    game.View: "seat hand middle open_slot offered offered_slot taken phase actor turn_seat turns "
    "known scores rules players snatching fresh_cards max_turns first history face_up "
    "face_down_slots face_down gone",
    game.Result: "reason winner scores hands rules sums partitions",
    game.Round: f"{_ROUND} rules phase snatchers result",
    game.Match: f"{_MATCH} rules",
    game.Step: "before seat move events",
    game.Option: "move forecast swap",
    game.Advice: "best options",
    game.Decision: "move best loss grade reason view",
    game.Review: "seat decisions loss",
    game.Standing: "name wins win_share win_low win_high mean_score score_low score_high",
    game.Report: "game options matches seed deals games decided rounds locked locked_share "
    "mean_turns standings",
    game.BotError: "args bot seat seed",
    total10.Total10Error: "args",
    chinese_ten.Play: "type card capture",
    chinese_ten.Swept: "type seat cards points",
    chinese_ten.TurnBegan: "type seat",
    chinese_ten.Turned: "type seat card",
    chinese_ten.Played: "type seat card captured points from_stock",
    chinese_ten.Ended: "type winners scores",
    chinese_ten.View: "seat hand table turned stock_size captured hand_sizes scores actor turns "
    "players scoring first history unseen",
    chinese_ten.Round: f"{_ROUND} scoring dealer",
    chinese_ten.Match: f"{_MATCH} scoring dealer_draw",
    chinese_ten.Option: "card capture move points risk score reason",
    chinese_ten.Advice: "best options",
}
HOUSE_RULES = "variant decks whole_numbers target hand_size groups deck"
OPTIONS = {
    *("players", "first", "rules", "snatching", "fresh_cards", "max_turns", "auto_call"),
    *("scoring", "rounds", "to_points", "max_rounds"),
}


def read(release, name):
    content = (FIXTURES / release / name).read_bytes()
    return json.loads(gzip.decompress(content) if name.endswith(".gz") else content)


def stored(name, part=None):
    """The entries of all releases, by release and key."""
    files = {release: read(release, name) for release in RELEASES}
    return {
        (release, key): entry
        for release, entries in files.items()
        for key, entry in (entries[part] if part else entries).items()
    }


def each(entries):
    """Runs a test for each `release` and `key`, with its `entry`."""
    cases = [pytest.param(*at, entry, id=" ".join(at)) for at, entry in entries.items()]
    return pytest.mark.parametrize(("release", "key", "entry"), cases)


def evaluate(source, **more):
    """Fixtures say how a thing was made in the Python that made it."""
    return eval(source, NAMES | more)


def locate(path):
    """What "module:dotted.name" names."""
    module, _, name = path.partition(":")
    return reduce(getattr, name.split("."), import_module(module))


def plain(value, without=()):
    """`value` as JSON data that no added attribute or option can change."""
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, float):
        return round(value, 9)
    if isinstance(value, total10.Card):
        return value.ascii
    if isinstance(value, total10.Hand):
        return f"[{value.ascii}]"
    if isinstance(value, total10.Deck):
        return [card.ascii for card in value]
    if isinstance(value, total10.Rules) and not value.is_standard:
        return {name: plain(getattr(value, name)) for name in HOUSE_RULES.split()}
    if isinstance(value, Fraction):
        return str(value)
    for kind in type(value).__mro__:
        if kind in ATTRIBUTES:
            names = [name for name in ATTRIBUTES[kind].split() if name not in without]
            return {name: _attribute(value, name) for name in names}
    if isinstance(value, Mapping):
        return [[plain(key), plain(item)] for key, item in value.items()]
    assert isinstance(value, Sequence), f"the release had no {type(value)}"
    return [plain(item) for item in value]


def _attribute(value, name):
    found = getattr(value, name)
    if name == "options" and isinstance(found, Mapping):
        return {key: _option(found[key]) for key in sorted(found.keys() & OPTIONS)}
    if name == "history":
        return digest(plain(found))
    return plain(found)


def _option(value):
    if isinstance(value, Mapping):  # a report holds its rules as data
        return {key: value[key] for key in ATTRIBUTES[total10.Rules].split()}
    return plain(value)


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]
