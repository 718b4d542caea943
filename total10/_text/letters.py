"""What the readers share: plain spellings, the names of ranks, suits and signs, and limits."""

import re
import unicodedata

LONGEST_TEXT = 4096

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANKS = {
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)},
    **{str(rank): rank for rank in range(1, 11)},
    "a": 1,
    "one": 1,
    "deuce": 2,
    "t": 10,
    "🔟": 10,
    "j": 11,
    "q": 12,
    "k": 13,
}
_SUIT_NAMES = (
    "c club clubs ♣ ♧",
    "d diamond diamonds ♦ ♢ ◆ ◇",
    "h heart hearts ♥ ♡ ❤",
    "s spade spades ♠ ♤",
)
SUITS = {name: suit for suit, names in enumerate(_SUIT_NAMES) for name in names.split()}

JOKER_CODE = 52
JOKER = re.compile(r"joker(?!s)|[🃏🃟🂿]")
"""In folded text. A plural is no card, as its count could be taken for a rank."""

_SYMBOLS = {
    "+": "+ ➕ plus",
    "-": "- − ‐ ‑ ‒ – — ➖ minus",
    "*": "* × x х · • ∙ ⋅ ∗ ✕ ✖ ⨯ ⨉ ╳ times",
    "/": "/ ÷ : ∶ ∕ ⁄ ➗ over",
}
SIGNS = {name: sign for sign, names in _SYMBOLS.items() for name in names.split()}

DASHES = "-‐‑‒–—―−"
QUOTES = "'\"`‘’‚“”„«»"
KEYCAP = "\u20e3"


def fold(char: str) -> str:
    """The plain lower-case spelling of a character; nothing for one that is invisible."""
    if char.isascii():
        return char.lower()
    if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f" or char == KEYCAP:
        return ""
    if char.isdecimal():
        return str(int(char))
    return unicodedata.normalize("NFKC", char).lower()


def is_ornate(char: str) -> bool:
    """Whether this is a number such as ², ½ or ①. Folding would turn 3² into 32."""
    return unicodedata.category(char) == "No"


def is_too_long(text: str) -> bool:
    return len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT


def quoted(piece: str, most: int = 20) -> str:
    """For a message: short, and with no control characters."""
    return repr(piece if len(piece) <= most else piece[:most] + "...")
