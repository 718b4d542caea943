"""The numbers of a puzzle as people type them: "3 3 8 8", "3,3,8,8", "A 2 Q", "7h 3h"."""

import re
from collections.abc import Mapping
from itertools import islice

from total10._base.errors import CardError, ExpressionError
from total10._base.messages import say
from total10._text.cards import read_codes
from total10._text.counts import copies_in
from total10._text.letters import (
    JOKER_CODE,
    LONGEST_TEXT,
    RANKS,
    fold,
    is_ornate,
    is_too_long,
    quoted,
)

_ENCLOSED = re.compile(r"\s*[(\[{]([^()\[\]{}]*)[)\]}]\s*")


def read_numbers(typed: str) -> list[int]:
    """A card stands for its rank."""
    if is_too_long(typed):
        raise ExpressionError(say("cards.too_long", size=LONGEST_TEXT // 1024))
    try:
        return _each_word(typed)
    except ExpressionError:
        if (ranks := _ranks(typed)) is None:
            raise
        return ranks


def bare_ranks(cards: object, most: int) -> list[int] | None:
    """The ranks in text or a list that names 1 to `most` of them and no suit; otherwise None."""
    if isinstance(cards, list | tuple | Mapping):
        items = list(islice(copies_in(cards), most + 1))
        if not all(type(item) is str or (type(item) is int and 0 <= item < 100) for item in items):
            return None
        cards = " ".join(map(str, items))
    if not isinstance(cards, str) or is_too_long(cards):
        return None
    try:
        ranks = _each_word(cards, with_suits=False)
    except ExpressionError:
        return None
    return ranks if 1 <= len(ranks) <= most else None


def _each_word(typed: str, *, with_suits: bool = True) -> list[int]:
    text = "".join(char if is_ornate(char) else fold(char) for char in typed)
    if enclosed := _ENCLOSED.fullmatch(text):
        text = enclosed[1]
    if grouped := re.search(r"\b1,000\b", text):
        raise _two_ways(grouped[0], "1000", "1 0")
    rows = [row.strip(",") for row in re.findall(r"[^\s;、]+", text)]
    for row in rows:
        # Where something else parts the numbers, a comma may be a decimal one.
        if len(rows) > 1 and re.fullmatch(r"\d+,\d+", row):
            readings = {"decimal": row.replace(",", "."), "numbers": row.replace(",", " ")}
            raise ExpressionError(say("sum.decimal_comma", text=quoted(row), **readings))
    words = [word.strip("'\"") for row in rows for word in row.split(",") if word]
    return [number for word in words for number in _word(word, with_suits)]


def _word(word: str, with_suits: bool) -> list[int]:
    if re.fullmatch(r"0[0-9]{1,19}", word):
        raise _two_ways(word, str(int(word)), " ".join(word))
    if re.fullmatch(r"[0-9]{1,20}", word):
        return [int(word)]
    if word in RANKS:
        return [RANKS[word]]
    ranks = _ranks(word) if with_suits and re.fullmatch(r"[\w♠-♧❤🂡-🃞]+", word) else None
    if ranks is None:
        raise ExpressionError(say("sum.no_number", text=quoted(word)))
    return ranks


def _ranks(text: str) -> list[int] | None:
    try:
        codes = read_codes(text)
    except CardError:
        return None
    if JOKER_CODE in codes:
        raise ExpressionError(say("sum.joker_number"))
    return [code // 4 + 1 for code in codes] or None


def _two_ways(word: str, joined: str, apart: str) -> ExpressionError:
    return ExpressionError(
        say("sum.joined_or_apart", text=quoted(word), joined=joined, apart=apart)
    )
