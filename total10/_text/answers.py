"""Answers to exercises as people give them. This only spells them plainly, and the core judges."""

import re
from contextlib import suppress

from total10._base.errors import CardError, ExpressionError
from total10._base.messages import languages, say, worded
from total10._text.cards import read_codes
from total10._text.letters import JOKER_CODE, LONGEST_TEXT, SIGNS, is_too_long
from total10._text.sums import JOKER_REMARK, spelled_plainly

# The dot between the groups of a printed Partition is also a sign, so what follows it tells which.
_BETWEEN_GROUPS = re.compile(r"[,;|\n，；、]| · (?=[♣♦♥♠]|left over|\w+[♣♦♥♠](?: \w+[♣♦♥♠]| 🃏)*:)")
_AND = re.compile(r"\band\b|&", re.IGNORECASE)
_CARDS_BEFORE_SUM = re.compile(r"\s*\w+[♣♦♥♠]( \w+[♣♦♥♠]| 🃏)*: (?=\(*\d+( |$))")
_SIGNS = {sign for sign in SIGNS if not sign.isalpha()} - {":"}
_SWAP_WORDS = {"swap", "for", "with", "give", "discard", "then", "the", "i", "->", "→", "/"}


def _within_limit(text: str) -> str:
    if is_too_long(text):
        raise CardError(say("cards.too_long", size=LONGEST_TEXT // 1024))
    return text


def plain_cards(text: str) -> str:
    return " ".join(
        "joker" if code == JOKER_CODE else "A23456789TJQK"[code // 4] + "cdhs"[code % 4]
        for code in read_codes(text)
    )


def plain_sum(text: str) -> str:
    """A sum, or its cards. With a sign in it, it has to be right as it stands."""
    with suppress(CardError):
        if _SIGNS.isdisjoint(text):
            return plain_cards(text)
    return spelled_plainly(text)


def plain_group(text: str) -> str:
    """The same, but what has no sign and cannot be read was more likely meant as cards."""
    try:
        return plain_sum(text)
    except ExpressionError:
        if _SIGNS.isdisjoint(text):
            plain_cards(text)
        raise


def plain_groups(text: str) -> str:
    text = JOKER_REMARK.sub(" ", _within_limit(text))
    pieces = [each.strip() for piece in _BETWEEN_GROUPS.split(text) for each in _sums_in(piece)]
    named = [piece for piece in pieces if piece and not piece.startswith("left over")]
    return ";".join(plain_group(_without_sum(piece)) for piece in named)


def _sums_in(piece: str) -> list[str]:
    """In "7 and 3" the word adds, but in "7+3 and 6+4" it stands between two sums."""
    parts = [part for part in _AND.split(piece) if part.strip()]
    return [piece] if any(map(_SIGNS.isdisjoint, parts)) else parts


def _without_sum(piece: str) -> str:
    """Where suits may mix, a Group prints as "7♦ 3♣: 7 + 3", whose sum does not tell its cards."""
    cards = _CARDS_BEFORE_SUM.match(piece)
    return cards[0].rstrip(": ") if cards and cards[1] else piece


def plain_swap(text: str) -> str:
    """Two cards, with or without the words that the answer sheet has around them."""
    sentences = (
        worded(each, "advice.take", {"take": "Ac", "discard": "Ac"}) for each in languages()
    )
    known = _SWAP_WORDS.union(*(re.findall(r"[^\W\d]{2,}", each.lower()) for each in sentences))
    words = re.findall(r"->|[→/]|[^\s,.:;→/>-]+", _within_limit(text))
    return plain_cards(" ".join(word for word in words if word.lower() not in known))
