"""Text cut into ranks and suits, without its list numbers and its counts of cards."""

import re
from typing import NamedTuple

from total10._base.errors import CardError
from total10._base.messages import say
from total10._text.letters import DASHES, JOKER, QUOTES, RANKS, SUITS, fold, quoted

_FILLERS = {"of", "and", "the", "hand", "card", "cards"}
_LONGEST_NAME = max(map(len, SUITS))
_SEPARATORS = ",;:.·•∙⋅・、。،|/\\&_*×÷()[]{}「」【】" + QUOTES + DASHES

# Unicode's playing cards: a row of 16 for each suit, with a knight between jack and queen.
_PICTURE_ROWS = {0x1F0D: 0, 0x1F0C: 1, 0x1F0B: 2, 0x1F0A: 3}
_PICTURE_RANKS = {**{rank: rank for rank in range(1, 12)}, 13: 12, 14: 13}

# The styles of "1. ", "1) ", "(1) ", "card 1: " and "#1 ": what goes before the number, and after.
_MARKERS = [
    ("", r"[.:]\s"),
    ("", r"\.?\)"),
    (r"[(\[]", r"[)\]](?!\s*[(\[])"),
    (r"(?:card|hand) *#?", r"[.:)]"),
    (r"(?:card |hand )?#", r"[.:)\s]"),
]
_HEADING = re.compile(r"(?:[\s*•\"'-]|(?:the )?(?:hand|cards):)*")
# "2 cards" or "a card", set off from what goes before.
_COUNT = re.compile(r"(?:^|[^\w\s+]|\n)[^\S\n]*\b(\d\d?|[a-z]+)[ -]*cards?\b")
_JOINED_JOKER = re.compile(rf"(?:[-+−×*÷/] *)?(?:\ba )?(?:{JOKER.pattern})")
_TOTAL = re.compile(r"=\s*([1-9]\d|100)(?!\w)")


class Token(NamedTuple):
    """A rank or a suit. Tokens with no separator between them share a word."""

    is_suit: bool
    value: int
    start: int
    end: int
    word: int


Run = tuple[Token, list[Token]]
"""One suit, with the ranks written before it or after it."""


def _separates(char: str) -> bool:
    return char.isspace() or char in _SEPARATORS


class Text:
    def __init__(self, typed: str) -> None:
        folded = [fold(char) for char in typed]
        self.typed = typed
        self.text = "".join(folded)
        # Jokers have no rank or suit to lend, so the rest is read as if they were not there.
        self.jokers = [found.start() for found in JOKER.finditer(self.text)]
        if self.jokers:
            self.text = _JOINED_JOKER.sub(lambda found: " " * len(found[0]), self.text)
        # Where each character of `text` stands in `typed`, so that errors quote what was typed.
        self.origin = [place for place, chars in enumerate(folded) for _ in chars]

    def error(self, start: int, end: int, code: str, **params: object) -> CardError:
        """Quote, as it was typed, the whole word around the fault."""
        for _ in range(12):
            if start > 0 and not _separates(self.text[start - 1]):
                start -= 1
            if end < len(self.text) and not _separates(self.text[end]):
                end += 1
        piece = self.typed[self.origin[start] : self.origin[end - 1] + 1]
        return CardError(say(code, text=quoted(piece, 40), **params))

    def list_markers(self) -> list[range]:
        """Where the numbers of a list stand. A list starts at the start, and keeps one style."""
        heading = _HEADING.match(self.text)
        start = heading.end() if heading else 0
        for before, after in _MARKERS:
            style = re.compile(rf"(?<![^\s,;|\"']){before}(\d{{1,6}}){after}(?=\s*\S)")
            if first := style.match(self.text, start):
                break
        else:
            return []
        markers, last = [range(*first.span())], int(first[1])
        for found in style.finditer(self.text, first.end()):
            # Markdown numbers a list whose every line says "1.".
            starts_line = not self.text[: found.start()].rpartition("\n")[2].strip()
            if int(found[1]) == last + 1 or (starts_line and int(found[1]) == last == 1):
                markers.append(range(*found.span()))
                last = int(found[1])
        return markers

    def counts(self) -> dict[range, int]:
        """Where remarks such as "2 cards" stand, and the number that each gives."""
        found = _COUNT.finditer(self.text) if "card" in self.text else ()
        return {
            range(each.start(1), each.end()): int(each[1]) if each[1].isdigit() else RANKS[each[1]]
            for each in found
            if each[1].isdigit() or each[1] in RANKS
        }

    def tokens(self, skipped: list[range]) -> list[Token]:
        text, ends = self.text, {span.start: span.stop for span in skipped}
        tokens: list[Token] = []
        at = word = 0
        while at < len(text):
            char, end = text[at], at + 1
            row, column = divmod(ord(char), 16)
            if char in DASHES and text[end : end + 1].isdigit() and not text[:at][-1:].strip():
                raise self.error(at, end + 1, "cards.no_card")
            if at in ends or _separates(char):
                end = ends.get(at, end)
                word += 1
            elif char == "=" and tokens:
                end = self._skip_total(at)
                word += 1
            elif row in _PICTURE_ROWS and column in _PICTURE_RANKS:
                tokens.append(Token(False, _PICTURE_RANKS[column], at, end, word + 1))
                tokens.append(Token(True, _PICTURE_ROWS[row], at, end, word + 1))
                word += 2
            elif char != "+":
                name = self._name_at(at)
                end = at + len(name)
                if name in SUITS:
                    tokens.append(Token(True, SUITS[name], at, end, word))
                elif name in RANKS:
                    tokens.append(Token(False, RANKS[name], at, end, word))
            at = end
        return tokens

    def _skip_total(self, at: int) -> int:
        """Past the "= 10" that closes a sum, which is no card."""
        total = _TOTAL.match(self.text, at)
        if not total or not _separates(self.text[total.end() : total.end() + 1] or " "):
            raise self.error(at, at + 1, "cards.no_total")
        return total.end()

    def _name_at(self, at: int) -> str:
        """The longest name of a rank or a suit, or filler word, that starts here."""
        text = self.text
        number = text[at : at + 2]
        alone = not (text[at - 1 : at].isdigit() or text[at + 2 : at + 3].isdigit())
        if number in ("11", "12", "13") and alone:
            picture = "JQK"[int(number) - 11]
            raise self.error(at, at + 2, "cards.picture_or_two", picture=picture, rank=number[1])
        for size in range(_LONGEST_NAME, 0, -1):
            name = text[at : at + size]
            if name in RANKS or name in SUITS or name in _FILLERS:
                # "sevens" is a plural, not the seven of spades.
                after = text[at + size : at + size + 3]
                if len(name) > 2 and name in RANKS and after.startswith("s") and after != "spa":
                    break
                return name
        raise self.error(at, at + 1, "cards.no_card")
