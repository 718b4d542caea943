"""Who sits where. It is kept in the notes of the record, so that a game resumes as it was."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from total10 import RecordError
from total10._engine.values import Value
from total10._words.columns import width
from total10.cli._language import tell
from total10.cli._options import UsageError

LEVELS = {"beginner": "beginner", "easy": "greedy", "normal": "coach", "hard": "expert"}
OFFERS = ("helpful", "always", "never")
NOTE = "table"
ALONE = "You"

_BOT_NAMES = ("Fox", "Owl", "Bear", "Hare", "Lynx", "Wolf", "Crow", "Elk")
_WIDEST_NAME = 12


@dataclass(frozen=True)
class Seating(Value):
    names: tuple[str, ...]
    people: int
    """They have the first seats, and bots the others."""
    level: str
    offers: str
    """Which cards a person is asked to snatch."""
    seed: int
    """The bots'."""


def clean_name(name: str) -> str:
    """A name as it can be shown: printable, and narrow enough for the score sheet."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    name = "".join(char if char.isprintable() else "?" for char in name[: 2 * _WIDEST_NAME])
    while width(name) > _WIDEST_NAME:
        name = name[:-1]
    return name


def shown_name(name: str) -> str:
    """A record keeps the names that the table gave out in English."""
    word, _, number = name.partition(" ")
    if word == "Player" and number.isdecimal():
        return tell("names.player", number=number)
    return tell("names.given", name=name) if name in (ALONE, *_BOT_NAMES) else name


def seat_names(given: Sequence[str], people: int, players: int) -> tuple[str, ...]:
    if people > players:
        raise UsageError(f"{people} people do not fit at a table of {players}; raise --players")
    if len(given) > people:
        raise UsageError(f"there are {len(given)} names, but --humans is {people}")
    names = [clean_name(name) for name in given]
    names += [f"Player {seat + 1}" if people > 1 else ALONE for seat in range(len(names), people)]
    if len(set(names)) < people:
        raise UsageError(f"the names must differ within their first {_WIDEST_NAME} characters")
    return (*names, *(name for name in _BOT_NAMES if name not in names))[:players]


def recorded_seating(record: Any) -> Seating | None:
    """None for a record that another program wrote."""
    note = record.notes.get(NOTE)
    if not isinstance(note, dict) or "names" not in note:
        return None
    seating = Seating._read(note, f"notes.{NOTE}")
    if (
        len(seating.names) != record.players
        or not 0 <= seating.people <= record.players
        or seating.level not in LEVELS
        or seating.offers not in OFFERS
    ):
        raise RecordError(f"notes.{NOTE}: this seating does not fit the game")
    return replace(seating, names=tuple(map(clean_name, seating.names)))
