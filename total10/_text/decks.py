"""A deck as people give it: the copies of each rank or card, as a mapping or as "A-9:2, 10c:1"."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from total10._base.errors import CardError, RulesError
from total10._base.messages import say
from total10._text.cards import read_codes
from total10._text.letters import JOKER_CODE, LONGEST_TEXT, RANKS, fold, is_too_long, quoted

_SUITS, _RANKS = 4, 13
_ENTRY = re.compile(r"[\s,;]*([^\s,;:=]+)\s*[:=]\s*([0-9]{1,9})(?![^\s,;])[\s,;]*")


def read_deck(given: object, most: int) -> bytes:
    """The copies of each card, by code."""
    if not isinstance(given, str | Mapping):
        raise TypeError(
            f"a deck is a mapping such as {{1: 5, '10c': 1}}, or text, not {type(given).__name__}"
        )
    entries = _entries(given) if isinstance(given, str) else iter(given.items())
    named: dict[range, int] = {}
    for name, copies in islice(entries, _RANKS * (_SUITS + 1) + 1):
        codes, text = _codes(name), quoted(str(name))
        if isinstance(copies, bool) or not hasattr(copies, "__index__"):
            raise TypeError(f"the copies of {text} are a whole number, not {type(copies).__name__}")
        if not 0 <= copies <= most:
            raise RulesError(say("deck.copies", text=text, most=most))
        if codes in named:
            raise RulesError(say("deck.named_twice", text=text))
        named[codes] = copies
    deck = bytearray(_RANKS * _SUITS)
    for codes in sorted(named, key=len, reverse=True):
        for code in codes:
            deck[code] = named[codes]
    return bytes(deck)


def _entries(typed: str) -> Iterator[tuple[str, int]]:
    if is_too_long(typed):
        raise RulesError(say("deck.too_long", size=LONGEST_TEXT // 1024))
    text = re.sub("['\"{}]", "", "".join(map(fold, typed))).strip()
    while text:
        entry = _ENTRY.match(text)
        if not entry:
            raise RulesError(say("deck.no_entry", text=quoted(re.split("[,;]", text)[0] or text)))
        for name in _spelled_out(entry[1]):
            yield name, int(entry[2])
        text = text[entry.end() :]


def _spelled_out(name: str) -> Iterable[str]:
    """A run of ranks such as "A-K", rank by rank."""
    first, _, last = (_rank(part) for part in name.partition("-"))
    return map(str, range(first, last + 1)) if first and last and first <= last else [name]


def _rank(name: str) -> int | None:
    word = name.strip().lower()
    return int(word) if word in ("11", "12", "13") else RANKS.get(word)


def _one_card(code: int) -> range:
    if code == JOKER_CODE:
        raise RulesError(say("deck.joker"))
    return range(code, code + 1)


def _codes(name: Any) -> range:
    """The cards that a rank or a card stands for."""
    if hasattr(name, "code"):
        return _one_card(name.code)
    if isinstance(name, str):
        rank = _rank(name)
    elif hasattr(name, "__index__") and not isinstance(name, bool):
        rank = min(max(name.__index__(), 0), _RANKS + 1)
    else:
        raise TypeError(f"a deck names ranks and cards, not {type(name).__name__}")
    if rank is None:
        try:
            (code,) = read_codes(name)
        except (CardError, ValueError):
            raise RulesError(say("deck.no_name", text=quoted(name))) from None
        return _one_card(code)
    if not 1 <= rank <= _RANKS:
        raise RulesError(say("deck.no_rank"))
    return range(_SUITS * (rank - 1), _SUITS * rank)
