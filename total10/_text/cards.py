"""Cards as people type them: "7d", "♦7", "7 of diamonds", "♥ A+2+3+4", "A234h", "🃇".

Text is cut into ranks and suits, and those are gathered into runs: one suit with the ranks
written before it or after it. Text that could be read in two ways is refused.
"""

from contextlib import suppress

from total10._base.errors import CardError
from total10._base.messages import say
from total10._text.card_doubts import Doubts
from total10._text.card_tokens import Run, Text, Token
from total10._text.letters import DASHES, JOKER_CODE, LONGEST_TEXT, is_too_long


def read_codes(typed: str) -> list[int]:
    """The codes of the cards in `typed`, in the order typed."""
    if is_too_long(typed):
        raise CardError(say("cards.too_long", size=LONGEST_TEXT // 1024))
    text = Text(typed)
    markers = text.list_markers()
    try:
        return _read(text, markers)
    except CardError:
        # The numbers of "7: hearts, 3: spades" only looked like those of a list.
        with suppress(CardError):
            if markers:
                return _read(text, [])
        raise


def _read(text: Text, markers: list[range]) -> list[int]:
    counts = text.counts()
    runs = _Runs(text, text.tokens([*markers, *counts])).gather()
    Doubts(text, runs).refuse(markers, counts)
    placed = [(r.start, 4 * (r.value - 1) + suit.value) for suit, ranks in runs for r in ranks]
    return [code for _, code in sorted([*placed, *((at, JOKER_CODE) for at in text.jokers)])]


class _Runs:
    def __init__(self, text: Text, tokens: list[Token]) -> None:
        self.text = text
        self.tokens = tokens
        self.words: dict[int, list[Token]] = {}
        for token in tokens:
            self.words.setdefault(token.word, []).append(token)

    def gather(self) -> list[Run]:
        """Each suit with its ranks. A run that starts with a rank ends with its suit."""
        tokens = self.tokens
        runs: list[Run] = []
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
                    raise self.text.error(first.start, first.end, "cards.no_rank")
                runs.append((first, tokens[at + 1 : end]))
                at = end
            elif end == len(tokens) or self._opens_whole_word(tokens[end]):
                raise self.text.error(first.start, first.end, "cards.no_suit")
            else:
                runs.append((tokens[end], tokens[at:end]))
                at = end + 1
        return runs

    def _opens_whole_word(self, token: Token) -> bool:
        """Whether a word such as "7d" or "♦73" starts here, which needs no neighbour."""
        word = self.words[token.word]
        return word[0] is token and word[-1].is_suit != token.is_suit

    def _is_void(self, at: int) -> bool:
        """Whether this suit is listed as empty: "♣ -"."""
        text = self.text.text
        end = self.tokens[at + 1].start if at + 1 < len(self.tokens) else len(text)
        return any(char in DASHES for char in text[self.tokens[at].end : end].lstrip(DASHES))
