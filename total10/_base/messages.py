"""Sentences that know their facts, and so can be said again in another language.

The library, the command and the page share one catalogue for each language.
It has a section for each kind of message, and "move.not_held" is an entry of "move". An
entry is a whole sentence, or a choice between entries: {"by": parameter, ...}, whose other keys
are values of that parameter, the plural forms "one" and "two", or "other". In a sentence,
{name} is a parameter and {name:form} is one in a form of `FORMS`. In a language that runs
from right to left, "form.math" keeps cards and sums running from left to right.
"""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, SupportsFloat

Template = tuple[str, list[tuple[str, Callable[[Any, str], str] | None, str]]]

_FOLDER = os.path.join(os.path.dirname(__file__), "catalogues")
_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
_ALSO_CALLED = {"nb": "no", "nn": "no", "iw": "he"}
_PLURALS = {1: "one", 2: "two"}


class Message(str):
    """An English sentence, with the `code` and the `params` that it was made from."""

    code: str
    params: Mapping[str, Any]
    """Plain data, with cards and sums in ASCII. A list of sentences has the `code` and the
    `params` of each."""

    def __new__(cls, code: str, params: Mapping[str, Any], text: str | None = None) -> Message:
        message = super().__new__(cls, worded("en", code, params) if text is None else text)
        message.code, message.params = code, params
        return message

    def in_language(self, language: str) -> str:
        """The same in another language, such as "he"."""
        try:
            return worded(language_named(language), self.code, self.params)
        except KeyError:  # It was stored by a release that had other sentences.
            return str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.code, self.params, str(self))


def say(code: str, /, **params: object) -> Message:
    return Message(code, params)


def from_core(code: bytes, params: bytes) -> Message:
    """The sentence for a t10_message."""
    return Message(code.decode(), json.loads(params.decode()))


def facts(message: Message) -> dict[str, Any]:
    """A message as plain data, and as it stands among the parameters of another."""
    return {"code": message.code, "params": message.params}


def reasoned(reason: str | None, key: str = "reason") -> dict[str, Any]:
    """A message as JSON has it: its text, and beside that the `facts` to say it again."""
    if reason is not None and not isinstance(reason, Message):
        reason = say("form.text", text=reason)
    return {key: reason, "facts": None if reason is None else facts(reason)}


@cache
def languages() -> list[str]:
    return sorted(name.removesuffix(".json") for name in os.listdir(_FOLDER))


def percent(exact: SupportsFloat, digits: int = 1, language: str = "en") -> str:
    """Only what is certain shows as 100%, and only what is impossible as 0%."""
    chance, least = float(exact), 0.01 / 10**digits
    code, share = "percent", min(max(chance, least), 1 - least)
    if chance in (0, 1):
        share, digits = chance, 0
    elif share != chance:
        code = "under_percent" if chance < least else "over_percent"
    number = FORMS["decimal"](f"{100 * share:.{digits}f}", language)
    return worded(language, f"form.{code}", {"number": number})


def language_named(name: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f'a language is text such as "en", not {type(name).__name__}')
    language = name.strip().lower().replace("_", "-").partition("-")[0]
    language = _ALSO_CALLED.get(language, language)
    if language not in languages():
        raise ValueError(f"there is no language {name[:20]!r}; use {', '.join(languages())}")
    return language


@cache
def catalogue(language: str) -> Any:
    with open(os.path.join(_FOLDER, f"{language}.json"), encoding="utf-8") as file:
        return json.load(file)


def worded(language: str, code: str, params: Mapping[str, Any]) -> str:
    section, _, name = code.partition(".")
    entry = catalogue(language)[section][name]
    while type(entry) is not str:
        value = params[entry["by"]]
        if type(value) in (list, tuple):
            value = len(value)
        entry = entry.get(str(value).lower()) or entry.get(_PLURALS.get(value)) or entry["other"]
    text, pieces = _template(entry)
    for name, form, rest in pieces:
        text += (form(params[name], language) if form else str(params[name])) + rest
    return text


@cache
def _template(sentence: str) -> Template:
    """The text before the first parameter; and each parameter, its form and the text after it."""
    text, *others = sentence.split("{")
    pieces = []
    for piece in others:
        placeholder, _, rest = piece.partition("}")
        name, _, form = placeholder.partition(":")
        pieces.append((name, FORMS[form] if form else None, rest))
    return text, pieces


def _form(name: str, language: str) -> str:
    text: str = catalogue(language)["form"][name]
    return text


def _math(text: str, language: str) -> str:
    return text if language == "en" else _form("math", language).replace("{text}", text)


def _signed(text: str) -> str:
    return text.replace("-", "−").replace("*", "×").replace("/", "÷")


def _cards(names: Sequence[str], language: str) -> str:
    shown = ["🃏" if name == "joker" else name[:-1] + _SYMBOLS[name[-1]] for name in names]
    return _math(" ".join(shown), language)


def _each_card(names: Sequence[str], language: str) -> list[str]:
    return [_cards([name], language) for name in names]


def _listed(items: Sequence[object], word: str, language: str) -> str:
    *most, last = map(str, items)
    return (
        worded(language, f"form.{word}", {"most": ", ".join(most), "last": last}) if most else last
    )


def _who(people: Sequence[str | int], language: str) -> str:
    """Each is a name, or a seat that has none."""
    named = [
        each if isinstance(each, str) else worded(language, "names.seat", {"number": each + 1})
        for each in people
    ]
    return _listed(named, "and", language)


def _said(messages: Sequence[Mapping[str, Any]], language: str) -> list[str]:
    return [worded(language, each["code"], each["params"]) for each in messages]


FORMS: dict[str, Callable[[Any, str], str]] = {
    "card": lambda name, language: _cards([name], language),
    "cards": _cards,
    "any_card": lambda names, language: _listed(_each_card(names, language), "or", language),
    "every_card": lambda names, language: _listed(_each_card(names, language), "and", language),
    "any": lambda items, language: _listed(items, "or", language),
    "every": lambda items, language: _listed(items, "and", language),
    "seat": lambda seat, _: str(seat + 1),
    "who": _who,
    "number": lambda count, language: f"{count:,}".replace(",", _form("thousands", language)),
    "decimal": lambda text, language: text.replace(".", _form("decimal_point", language)),
    "suit": lambda letter, _: _SYMBOLS[letter],
    "suit_name": lambda letter, language: worded(language, "form.suit", {"suit": letter}),
    "sum": lambda text, language: _math(_signed(text), language),
    "percent": lambda chance, language: percent(chance, 0, language),
    "fine_percent": lambda chance, language: percent(chance, 1, language),
    "sentences": lambda messages, language: " ".join(_said(messages, language)),
    "clauses": lambda messages, language: "; ".join(_said(messages, language)),
}
