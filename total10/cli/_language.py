"""The command's own sentences, in the language that `--language` names."""

import argparse
from typing import Any

from total10 import Message, Total10Error
from total10._base import messages

_language = "en"


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        type=_read_language,
        default="en",
        metavar="CODE",
        help="of the answers: en, he or no (default: en)",
    )


def _read_language(text: str) -> str:
    try:
        return messages.language_named(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def speak(language: str) -> None:
    global _language
    _language = language


def language() -> str:
    return _language


def tell(code: str, /, **params: object) -> str:
    """A sentence of the command's own."""
    return messages.worded(_language, code, params)


def told(text: object) -> str:
    """A sentence or an error of the library's. Other text stays as it is."""
    text = text.message if isinstance(text, Total10Error) else text
    return text.in_language(_language) if isinstance(text, Message) else str(text)


def translated(value: Any) -> Any:
    """Plain data with each of the library's sentences in it told."""
    if _language == "en":
        return value
    if isinstance(value, dict):
        return {key: translated(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return list(map(translated, value))
    return told(value) if isinstance(value, Message) else value


def percent(chance: Any, digits: int = 1) -> str:
    return messages.percent(chance, digits, _language)


def in_form(form: str, value: object) -> str:
    """A value on its own, as {value:form} has it in a sentence."""
    return messages.FORMS[form](value, _language)


def typed_word(answer: str) -> str:
    """The word that a typed one stands for, in this language or in English."""
    for language in _language, "en":
        for word, synonyms in messages.catalogue(language)["table"]["synonyms"].items():
            if word != "by" and answer in synonyms.split():
                return str(word)
    return answer
