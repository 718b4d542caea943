"""An application's own data in a record. What could not be read back whole is never written."""

import copy
import json
from typing import Any

from total10._base.arguments import brief
from total10._base.errors import RecordError
from total10._engine.codec import member

DEEPEST = 400
"""Python's own copying and pickling give up not far below."""


def written(notes: object) -> dict[str, Any]:
    """The member that a record gets for these notes, if any."""
    if not isinstance(notes, dict | None) and notes not in ([], ()):
        raise RecordError(f"notes: they must be a dict, not {type(notes).__name__}")
    level: list[Any] = [notes]
    for _ in range(DEEPEST):
        items = (item for each in level if each for item in _items(each))
        # By identity, so that notes which hold themselves twice do not double at each level.
        level = list({id(x): x for x in items if isinstance(x, dict | list | tuple)}.values())
        if not level:
            return {"notes": _plain(notes)} if notes else {}
    raise RecordError(f"notes: they are nested over {DEEPEST} deep, or hold themselves")


def read(body: object, place: str) -> dict[str, Any]:
    notes: dict[str, Any] = _plain(member(body, "notes", dict | None, place) or {})
    return notes


def copied(notes: dict[str, Any]) -> dict[str, Any]:
    try:
        return copy.deepcopy(notes) if notes else {}
    except RecursionError:
        return read({"notes": notes}, "")


def _items(container: Any) -> Any:
    return container.values() if isinstance(container, dict) else container


def _without_collisions(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for key, value in pairs:
        if key in kept:
            raise ValueError(f"JSON's keys are text, so two of them would be {brief(key)}")
        kept[key] = value
    return kept


def _plain(notes: object) -> Any:
    """A copy of the notes as they will come back from a file."""
    try:
        return json.loads(json.dumps(notes, allow_nan=False), object_pairs_hook=_without_collisions)
    except (TypeError, ValueError, RecursionError) as error:
        raise RecordError(f"notes: only plain JSON data can be kept ({error})") from None
