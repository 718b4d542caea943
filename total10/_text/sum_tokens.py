"""A sum as people say or type it, cut into steps, and each step into the tokens of a plain sum.

A token is a sign, a bracket, "=" or a number: "7", "0.5", or "7d" for a card with its suit.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from total10._base.errors import CardError, ExpressionError
from total10._base.messages import Message, say
from total10._text.cards import read_codes
from total10._text.letters import RANKS, SIGNS, SUITS, quoted

Tokens = list[str]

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


def unreadable(message: Message) -> ExpressionError:
    error = ExpressionError(message)
    error.unreadable = True
    return error


def is_number(token: str) -> bool:
    return token[:1].isdigit()


def _ends_operand(token: str) -> bool:
    return is_number(token) or token in (")", "]", "}")


def cut_steps(text: str) -> list[Tokens]:
    """`text` is folded, and has no markup."""
    if "**" in text or "^" in text:
        raise unreadable(say("sum.no_powers"))
    steps: list[Tokens] = [[]]
    pause = ""
    for token in _tokens(text):
        step = steps[-1]
        if token in (";", "&", "\n"):
            pause += token
            continue
        if step and _ends_operand(step[-1]) and token not in ("=", ")", "]", "}"):
            # A step is over once it has its total. Before that, "and" adds and a line may go on.
            has_total = "=" in step
            starts_operand = is_number(token) or token in ("(", "[", "{")
            if "&" in pause and ";" not in pause and not has_total and starts_operand:
                step.append("+")
            elif ";" in pause or (pause and (has_total or is_number(token))):
                steps.append([])
            elif is_number(token) and is_number(step[-1]):
                if not has_total:
                    raise unreadable(say("sum.sign_missing"))
                steps.append([])
        steps[-1].append(token)
        pause = ""
    return steps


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
        raise unreadable(say("sum.unknown_word", text=quoted(word)))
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
