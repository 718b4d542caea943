"""Sums as people give them: "8:4x5", "9♦+4♦−3♦", "seven plus three is ten", "8/4=2, 2*5=10".

This only spells them plainly. The core reads the steps, and gives every verdict.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from total10._base.errors import CardError, ExpressionError
from total10._base.messages import Message, say
from total10._text.cards import read_codes
from total10._text.letters import (
    DASHES,
    JOKER,
    LONGEST_TEXT,
    RANKS,
    SIGNS,
    SUITS,
    fold,
    is_ornate,
    is_too_long,
    quoted,
)
from total10._text.markup import without_markup

_PHRASES = {
    "+": "add, added to",
    "-": "take away, takeaway, subtract, less",
    "*": "multiplied by, multiplied with, multiply by, times by, timesed by, lots of, groups of",
    "/": "divided by, divide by, shared by",
    "(": "open bracket, open brackets, open parenthesis",
    ")": "close bracket, close brackets, close parenthesis",
    "=": "is, are, equals, equal, is equal to, equal to, makes, make, gives, gives you, gives me, "
    "leaves, which is, which makes, which equals, which gives, that is, thats, that makes, to get, "
    "to make, you get, comes to",
    ";": "then, so, next, finally, first",
    "&": "and",
    "": "the answer is, my answer is, the sum is, my sum is, answer, i think, i got, it is, its",
}
_SPOKEN = {phrase: mark for mark, phrases in _PHRASES.items() for phrase in phrases.split(", ")}
_MEANINGS = {
    **SIGNS,
    **_SPOKEN,
    **{mark: mark for mark in "()[]{}=;&\n"},
    **dict.fromkeys(["==", "=>", "->", "→", "⇒", "🟰"], "="),
    **dict.fromkeys(",、،", ";"),
}


def _pattern(name: str) -> str:
    if name in _SPOKEN:
        colon = "" if _SPOKEN[name] in tuple("+-*/()") else "(?: *:)?"
        return "(?<![a-z])" + name.replace(" ", r"\s+") + "(?![a-z])" + colon
    return {"x": "(?<!si)x", ",": r"(?<!\b0),|,(?!\d)"}.get(name, re.escape(name))


_MARK = re.compile("(" + "|".join(map(_pattern, sorted(_MEANINGS, key=len, reverse=True))) + ")")
_DASH = re.compile(rf"^[ \t]*[{DASHES}][ \t]+", re.MULTILINE)
# As a group prints it, "9 + 1 (🃏 = 1)"; or before its number, "9 + joker as 1".
JOKER_REMARK = re.compile(
    rf"\((?:(?:{JOKER.pattern}) *= *\d+[, ]*)+\)|(?:\b(?:a|the) )?(?:{JOKER.pattern}) +as\b"
)
_SUIT_LABEL = re.compile(rf"\A\s*({'|'.join(SUITS)})\s*(:|(?=[(\[{{]))")

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {
    **RANKS,
    **{word: number for number, word in enumerate(f"{_UNITS} {_TEENS}".split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
}
_DIGIT_WORDS = "|".join(_UNITS.split()[1:10])
_TWO_WORDS = re.compile(rf"\b({_TENS.replace(' ', '|')})[ -]?({_DIGIT_WORDS})\b")
_SMALL = "|".join([r"\d\d", *f"{_UNITS} {_TEENS} {_TENS}".split()])
_HUNDREDS = re.compile(rf"\b(?:(a|{_DIGIT_WORDS}) )?hundred(?:(?: and)? ({_SMALL})\b)?")


def _unreadable(message: Message) -> ExpressionError:
    error = ExpressionError(message)
    error.unreadable = True
    return error


def spelled_plainly(text: str) -> str:
    if is_too_long(text):
        raise _unreadable(say("sum.too_long", most=LONGEST_TEXT, size=LONGEST_TEXT // 1024))
    for char in filter(is_ornate, text):
        raise _unreadable(say("sum.ornate_number", text=repr(char)))
    text = without_markup("\n".join("".join(map(fold, text)).splitlines()))
    text = JOKER_REMARK.sub(" ", text)
    if JOKER.search(text):
        raise _unreadable(say("sum.joker_as_number"))
    if "**" in text or "^" in text:
        raise _unreadable(say("sum.no_powers"))
    # A space is kept only between numbers, and after a dash that may be a list's bullet.
    parts = (" ".join(_tokens(part)) for part in _DASH.split(text))
    return "- ".join(re.sub(r"(?<!\w) | (?!\w)", "", part) for part in parts)


def _tokens(text: str) -> Iterator[str]:
    text = _TWO_WORDS.sub(lambda both: str(_WORDS[both[1]] + _WORDS[both[2]]), text)
    text = _HUNDREDS.sub(_hundreds, _SUIT_LABEL.sub("", text))
    for at, piece in enumerate(_MARK.split(text)):
        if at % 2:
            name = piece if piece in _MEANINGS else " ".join(piece.rstrip(":").split())
            yield from _MEANINGS[name]
        elif piece := piece.strip():
            whole = _number(piece)
            yield from [whole] if whole else map(_word, piece.split())


def _hundreds(found: re.Match[str]) -> str:
    rest = found[2] or "0"
    return str(100 * _WORDS[found[1] or "a"] + (int(rest) if rest.isdigit() else _WORDS[rest]))


def _word(word: str) -> str:
    number = _number(word)
    if number is None:
        raise _unreadable(say("sum.unknown_word", text=quoted(word)))
    return number


def _number(piece: str) -> str | None:
    if re.fullmatch(r"(0|[1-9][0-9]*)([.,][0-9]{1,4})?", piece):
        return piece.replace(",", ".")
    if piece in _WORDS:
        return str(_WORDS[piece])
    if re.fullmatch(r"\w+|\w+ of \w+|\W? *\w* *\W?", piece):
        with suppress(CardError):
            codes = read_codes(piece)
            if len(codes) == 1:
                return f"{codes[0] // 4 + 1}{'cdhs'[codes[0] % 4]}"
    return None
