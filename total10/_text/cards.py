"""Cards as people type them: "7d", "♦7", "7 of diamonds", "♥ A+2+3+4", "A234h", "🃇".

Text is cut into ranks and suits, and those are gathered into runs: one suit with the ranks
written before it or after it. Text that could be read in two ways is refused.
"""

from __future__ import annotations

import unicodedata

from total10._base.errors import CardError

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {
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
_SUITS = {name: suit for suit, names in enumerate(_SUIT_NAMES) for name in names.split()}
_FILLERS = {"of", "and", "the", "hand", "card", "cards"}
_LONGEST_NAME = max(map(len, _SUITS))

_DASHES = "-‐‑‒–—―−"
_SEPARATORS = ",;:.·•∙⋅・、。،|/\\&_*×÷()[]{}「」【】'\"`‘’‚“”„«»" + _DASHES

# Unicode's playing cards: a row of 16 for each suit, with a knight between jack and queen.
_PICTURE_ROWS = {0x1F0D: 0, 0x1F0C: 1, 0x1F0B: 2, 0x1F0A: 3}
_PICTURE_RANKS = {**{rank: rank for rank in range(1, 12)}, 13: 12, 14: 13}

_HOW = "write a rank (A, 2 to 10, J, Q, K) and a suit (c, d, h, s), as in 7d"


class _Token:
    """A rank or a suit. Tokens with no separator between them share a word."""

    __slots__ = ("end", "is_suit", "start", "value", "word")

    def __init__(self, is_suit: bool, value: int, start: int, end: int, word: int) -> None:
        self.is_suit = is_suit
        self.value = value
        self.start = start
        self.end = end
        self.word = word


_Run = tuple[_Token, list[_Token]]


def read_codes(text: str) -> list[int]:
    """The codes of the cards in `text`, in the order typed."""
    reader = _Reader(text)
    runs = reader.runs()
    reader.refuse_doubtful(runs)
    return [4 * (rank.value - 1) + suit.value for suit, ranks in runs for rank in ranks]


def _fold(char: str) -> str:
    """The plain lower-case spelling of a character; nothing for one that is invisible."""
    if char.isascii():
        return char.lower()
    if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f" or char == "\u20e3":
        return ""
    if char.isdecimal():
        return str(int(char))
    return unicodedata.normalize("NFKC", char).lower()


def _separates(char: str) -> bool:
    return char.isspace() or char in _SEPARATORS


class _Reader:
    def __init__(self, typed: str) -> None:
        folded = [_fold(char) for char in typed]
        self.typed = typed
        self.text = "".join(folded)
        # Where each character of `text` stands in `typed`, so that errors quote what was typed.
        self.origin = [place for place, chars in enumerate(folded) for _ in chars]
        self.tokens = self._scan()
        self.words: dict[int, list[_Token]] = {}
        for token in self.tokens:
            self.words.setdefault(token.word, []).append(token)

    def _scan(self) -> list[_Token]:
        text = self.text
        tokens: list[_Token] = []
        at = word = 0
        while at < len(text):
            char, end = text[at], at + 1
            row, column = divmod(ord(char), 16)
            if char in _DASHES and text[end : end + 1].isdigit() and not text[:at][-1:].strip():
                raise self._error(at, end + 1, f"is no card; {_HOW}")
            if _separates(char):
                word += 1
            elif char == "=" and tokens:
                end = self._skip_total(at)
                word += 1
            elif row in _PICTURE_ROWS and column in _PICTURE_RANKS:
                tokens.append(_Token(False, _PICTURE_RANKS[column], at, end, word + 1))
                tokens.append(_Token(True, _PICTURE_ROWS[row], at, end, word + 1))
                word += 2
            elif char != "+":
                name = self._name_at(at)
                end = at + len(name)
                if name in _SUITS:
                    tokens.append(_Token(True, _SUITS[name], at, end, word))
                elif name in _RANKS:
                    tokens.append(_Token(False, _RANKS[name], at, end, word))
            at = end
        return tokens

    def _skip_total(self, at: int) -> int:
        """Past the "= 10" that closes a sum, which is no card."""
        rest = self.text[at + 1 :].lstrip()
        if not rest.startswith("10") or not _separates(rest[2:3] or " "):
            raise self._error(at, at + 1, 'is no card; only "= 10" may follow a sum')
        return len(self.text) - len(rest) + 2

    def _name_at(self, at: int) -> str:
        """The longest name of a rank or a suit, or filler word, that starts here."""
        text = self.text
        number = text[at : at + 2]
        alone = not (text[at - 1 : at].isdigit() or text[at + 2 : at + 3].isdigit())
        if number in ("11", "12", "13") and alone:
            picture = "JQK"[int(number) - 11]
            advice = f"write {picture} for the picture card, or A{number[1]} for two cards"
            raise self._error(at, at + 2, f"can be read in two ways; {advice}")
        for size in range(_LONGEST_NAME, 0, -1):
            name = text[at : at + size]
            if name in _RANKS or name in _SUITS or name in _FILLERS:
                # "sevens" is a plural, not the seven of spades.
                after = text[at + size : at + size + 3]
                if len(name) > 2 and name in _RANKS and after.startswith("s") and after != "spa":
                    break
                return name
        raise self._error(at, at + 1, f"is no card; {_HOW}")

    def runs(self) -> list[_Run]:
        """Each suit with its ranks. A run that starts with a rank ends with its suit."""
        tokens = self.tokens
        runs: list[_Run] = []
        at = 0
        while at < len(tokens):
            first = tokens[at]
            end = at + 1
            while end < len(tokens) and not tokens[end].is_suit:
                if first.is_suit and self._opens_whole_word(tokens[end]):
                    break
                end += 1
            if first.is_suit:
                if end == at + 1 and not self._is_void(at):
                    raise self._error(first.start, first.end, f"lacks a rank; {_HOW}")
                runs.append((first, tokens[at + 1 : end]))
                at = end
            elif end == len(tokens) or self._opens_whole_word(tokens[end]):
                raise self._error(first.start, first.end, f"lacks a suit; {_HOW}")
            else:
                runs.append((tokens[end], tokens[at:end]))
                at = end + 1
        return runs

    def _opens_whole_word(self, token: _Token) -> bool:
        """Whether a word such as "7d" or "♦73" starts here, which needs no neighbour."""
        word = self.words[token.word]
        return word[0] is token and word[-1].is_suit != token.is_suit

    def _is_void(self, at: int) -> bool:
        """Whether this suit is listed as empty: "♣ -"."""
        end = self.tokens[at + 1].start if at + 1 < len(self.tokens) else len(self.text)
        return any(char in _DASHES for char in self.text[self.tokens[at].end : end].lstrip(_DASHES))

    def refuse_doubtful(self, runs: list[_Run]) -> None:
        """A rank on its own takes its neighbour's suit only in text that goes suit by suit.

        Elsewhere, as in "Ah 2h 7 3d", its suit was more likely forgotten.
        """
        named = [suit.value for suit, _ in runs]
        card_by_card = any(len(ranks) == 1 and named.count(suit.value) > 1 for suit, ranks in runs)
        borrowers: list[_Token] = []
        for suit, ranks in runs:
            if len({rank.word for rank in ranks}) < 2:
                continue
            self._refuse_count(suit, ranks)
            nearest = ranks[0] if suit.start < ranks[0].start else ranks[-1]
            loose = [rank for rank in ranks if rank.word != nearest.word]
            if card_by_card:
                raise self._error(loose[0].start, loose[0].end, f"lacks a suit; {_HOW}")
            if nearest.word == suit.word:
                borrowers += loose
        if len(borrowers) == 1:
            raise self._error(borrowers[0].start, borrowers[0].end, f"lacks a suit; {_HOW}")

    def _refuse_count(self, suit: _Token, ranks: list[_Token]) -> None:
        """In "a 7 of hearts" and "two 7 of hearts" the first word may count the cards."""
        first = ranks[0]
        if (
            len(ranks) == 2
            and self.text[first.start : first.end] in ("a", "one", "two", "three")
            and self.text[first.end : ranks[1].start].isspace()
            and "of" in self.text[ranks[1].end : suit.start]
        ):
            advice = "name each card, with commas between"
            raise self._error(first.start, suit.end, f"can be read in two ways; {advice}")

    def _error(self, start: int, end: int, complaint: str) -> CardError:
        """Quote, as it was typed, the whole word around the fault."""
        for _ in range(12):
            if start > 0 and not _separates(self.text[start - 1]):
                start -= 1
            if end < len(self.text) and not _separates(self.text[end]):
                end += 1
        piece = self.typed[self.origin[start] : self.origin[end - 1] + 1]
        return CardError(f"{piece!r} {complaint}")
