"""From what a caller names for a seat to the bot that sits there.

An entry is a built-in name, "module:name", a class or a bot.
"""

import contextlib
import copy
import importlib
import pickle
from collections.abc import Callable
from typing import Any

from total10._base.arguments import brief
from total10._base.errors import RulesError
from total10._engine.bots import Bot, BuiltIn

Make = Callable[[str, int], Bot]


def locate(path: str) -> Any:
    """What "module:name" names; the name may be dotted."""
    module, _, name = path.partition(":")
    found = importlib.import_module(module)
    for part in name.split("."):
        found = getattr(found, part)
    return found


def bot_name(entry: str | Bot) -> str:
    if isinstance(entry, str):
        return entry
    return str(getattr(entry, "name", None) or getattr(entry, "__name__", type(entry).__name__))


def check_bot(entry: str | Bot, make: Make) -> None:
    """Refuses what is no bot, before anything is dealt."""
    if not isinstance(entry, str):
        if not callable(entry):
            raise TypeError(f"a bot is a name or a callable, not {type(entry).__name__}")
    elif ":" not in entry:
        make(entry, 0)
    else:
        try:
            found = locate(entry)
        except Exception as error:
            raise RulesError(f"the bot {brief(entry)} cannot be loaded: {error}") from error
        if not callable(found):
            raise RulesError(f"{brief(entry)} is no bot: it cannot be called")


def _find(entry: str | Bot, make: Make) -> Any:
    if isinstance(entry, str):
        entry = locate(entry) if ":" in entry else make(entry, 0)
    return entry() if isinstance(entry, type) else entry


def for_tournament(entry: str | Bot, make: Make, seed: int) -> Any:
    """A bot for one game, which no other game has touched."""
    if isinstance(entry, str) and ":" not in entry:
        return make(entry, seed)
    bot = _find(entry, make)
    if hasattr(bot, "reseeded"):
        return bot.reseeded(seed)
    # One that holds a lock or a pipe cannot be copied, and plays as it is.
    with contextlib.suppress(TypeError, copy.Error, pickle.PicklingError):
        return copy.deepcopy(bot)
    return bot


def for_episode(entry: str | Bot, make: Make, draw_seed: Callable[[], int]) -> Any:
    """A built-in bot is seeded anew. The caller's own plays as itself, since it may be learning."""
    bot = _find(entry, make)
    return bot.reseeded(draw_seed()) if isinstance(bot, BuiltIn) else bot
