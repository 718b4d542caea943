"""Refusing cards that could be read in two ways.

A rank needs no suit of its own, so any stray number could pass for a card: that of a list, the end
of a range, a count or a total. A rank is believed only if it is written as its neighbours are.
"""

import re
from itertools import pairwise

from total10._text.card_tokens import Run, Text, Token
from total10._text.letters import DASHES, KEYCAP, QUOTES, is_ornate

_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys("×·•∙⋅", "*")
    | dict.fromkeys("[{「【", "(")
    | dict.fromkeys("]}」】", ")")
    | dict.fromkeys(QUOTES + ",、،&_", " ")
    | {"÷": "/"}
)
_SIGN = re.compile(r"[\s)]*[-+*/:][\s(]*|\)?\(")
_LOPSIDED = re.compile(r" +\*|[*.:)] +")
_USUAL_TOTAL = 10


class Doubts:
    def __init__(self, text: Text, runs: list[Run]) -> None:
        self.error = text.error
        self.typed = text
        self.text = text.text.translate(_PLAIN_SIGNS)
        self.text = re.sub(r"\b(and|the)\b", "   ", self.text)
        self.runs = runs
        self.cards = [(rank, suit) for suit, ranks in runs for rank in ranks]

    def refuse(self, markers: list[range], counts: dict[range, int]) -> None:
        self._lost_suits()
        self._markers(markers)
        self._counts(counts)
        self._bare_list_numbers()
        self._ranges()
        for suit, ranks in self.runs:
            self._counted_suit(suit, ranks)
            if len(ranks) > 1:
                self._counted_card(suit, ranks)
                self._ornaments(ranks)
                self._brackets(suit, ranks)
                self._gaps(ranks)

    def _name(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def _gap(self, one: Token, other: Token) -> str:
        return self.text[one.end : other.start]

    def _stray(self, rank: Token) -> Exception:
        return self.error(rank.start, rank.end, "cards.card_or_remark")

    def _lost_suits(self) -> None:
        """A rank on its own takes its neighbour's suit only in text that goes suit by suit.

        Elsewhere, as in "Ah 2h 7 3d", its suit was more likely forgotten.
        """
        named = [suit.value for suit, _ in self.runs]
        card_by_card = any(
            len(ranks) == 1 and named.count(suit.value) > 1 for suit, ranks in self.runs
        )
        borrowers: list[Token] = []
        for suit, ranks in self.runs:
            if len({rank.word for rank in ranks}) < 2:
                continue
            nearest = ranks[0] if suit.start < ranks[0].start else ranks[-1]
            loose = [rank for rank in ranks if rank.word != nearest.word]
            if card_by_card:
                raise self.error(loose[0].start, loose[0].end, "cards.no_suit")
            if nearest.word == suit.word:
                borrowers += loose
        if len(borrowers) == 1:
            raise self.error(borrowers[0].start, borrowers[0].end, "cards.no_suit")

    def _markers(self, markers: list[range]) -> None:
        """No run spans two items of a list, and the 7 of "7. 3 of hearts" may be a card."""
        for marker in markers:
            for suit, ranks in self.runs:
                places = [token.start for token in (suit, *ranks)]
                if min(places) < marker.start < max(places):
                    raise self.error(marker.start, marker.stop, "cards.card_or_remark")
        if len(markers) == 1 and self.cards:
            (marker,), (rank, suit) = markers, self.cards[0]
            could_borrow = rank.start < suit.start and rank.word != suit.word
            if could_borrow and re.match(r"\(?([2-9]|10)\D", self.text[marker.start :]):
                raise self.error(marker.start, marker.stop, "cards.card_or_remark")

    def _counts(self, counts: dict[range, int]) -> None:
        """A count must be that of the cards beside it. In "5♥ (2 cards)" it may mean copies."""
        edges = [0, *(span.start for span in counts), len(self.text)]
        for at, (span, count) in enumerate(counts.items()):
            before, after = (
                [suit.value for rank, suit in self.cards if start <= rank.start < end]
                for start, end in pairwise(edges[at : at + 3])
            )
            sizes = {len(before), before.count(before[-1]) if before else 0}
            sizes.add(len(self.cards) + len(self.typed.jokers))
            if not before or re.match(r"\)? *:", self.text[span.stop :]):
                sizes |= {len(after), after.count(after[0]) if after else 0}
            if count not in sizes:
                raise self.error(span.start, span.stop, "cards.wrong_count")
        for rank, _ in self.cards:
            if re.match(r"[ -]*(card|hand)", self.typed.text[rank.end : rank.end + 8]):
                raise self._stray(rank)

    def _bare_list_numbers(self) -> None:
        """The rows of a spreadsheet: "1 7h", "2 3s", and so on."""
        if len(self.runs) < 2 or any(len(ranks) < 2 for _, ranks in self.runs):
            return
        firsts = [ranks[0] for _, ranks in self.runs]
        apart = all(
            ranks[0].word != ranks[1].word and ranks[0].start < suit.start
            for suit, ranks in self.runs
        )
        start = firsts[0].value
        in_order = list(map(self._name, firsts)) == [str(start + at) for at in range(len(firsts))]
        a_card_a_line = "\n" in self.text.strip() and len(self.cards) == 2 * len(self.runs)
        if apart and in_order and (start == 1 or a_card_a_line or "\t" in self.text):
            raise self._stray(firsts[0])

    def _ranges(self) -> None:
        """Unlike "♥ A-2-3-4", "♦ 7-3" and "♦ 9+4-3", "♥ A-4" and "Ah..4h" may be ranges."""
        pairs = list(pairwise(self.cards))
        joins = [self._join(*pair) for pair in pairs]
        dashes_separate = any(one == other == "-" for one, other in pairwise(joins))
        for at, ((low, suit), (high, other)) in enumerate(pairs):
            if suit.value != other.value or abs(high.value - low.value) < 2:
                continue
            near = joins[max(at - 1, 0) : at + 2]
            in_sum = any(re.search(r"[+*/=]", join) for join in near) or re.match(
                r"[^\w\n]*=", self.text[max(high.end, other.end) :]
            )
            falls = low.value > high.value and (
                suit is not other or low.value + high.value == _USUAL_TOTAL
            )
            dashed = joins[at] in ("-", "--") and not (dashes_separate or in_sum or falls)
            if dashed or ".." in joins[at]:
                raise self.error(low.start, high.end, "cards.range")

    def _join(self, one: tuple[Token, Token], other: tuple[Token, Token]) -> str:
        """The signs between two cards; none that counts if it starts a line."""
        if one[1] is other[1]:
            gap = self._gap(one[0], other[0])
        else:
            gap = self.text[max(t.end for t in one) : min(t.start for t in other)]
        return "" if "\n" in gap else gap.replace(" ", "")

    def _counted_suit(self, suit: Token, ranks: list[Token]) -> None:
        """The "2 hearts" of "2 hearts: 7h 3h" is a card only among others written like it."""

        def is_count(suit: Token, ranks: list[Token]) -> bool:
            spelled = len(self._name(suit)) > 1 and len(ranks) == 1 and ranks[0].end <= suit.start
            return spelled and not self._gap(ranks[0], suit).strip()

        if is_count(suit, ranks) and not all(is_count(*run) for run in self.runs):
            others = sum(other.value == suit.value for _, other in self.cards) - 1
            if others == ranks[0].value or re.match(r" *[:)]", self.text[suit.end :]):
                raise self.error(ranks[0].start, suit.end, "cards.card_or_remark")

    def _counted_card(self, suit: Token, ranks: list[Token]) -> None:
        """In "a 7 of hearts" and "2 seven of hearts" the first word may count the cards."""
        first, second, *others = ranks
        count, card = self._name(first), self._name(second)
        is_figure = count == "1" or (count.isdigit() and len(card) > 2)
        card_by_card = all(len(each) <= 2 for _, each in self.runs)
        if (
            not others
            and (count in ("a", "one", "two", "three") or (is_figure and card_by_card))
            and self.typed.text[first.end : second.start].isspace()
            and "of" in self._gap(second, suit)
        ):
            raise self.error(first.start, suit.end, "cards.card_or_count")

    def _ornaments(self, ranks: list[Token]) -> None:
        """The ① of "①7h", or the footnote of "♥ 7 3¹"."""

        def is_fancy(rank: Token) -> bool:
            place = self.typed.origin[rank.start]
            typed = self.typed.typed[place : place + 3].replace("\ufe0f", "")
            return is_ornate(typed[0]) or typed[1:2] == KEYCAP

        fancy = list(filter(is_fancy, ranks))
        if 0 < len(fancy) < len(ranks):
            raise self._stray(fancy[0])

    def _brackets(self, suit: Token, ranks: list[Token]) -> None:
        """Brackets round some of the ranks belong to a sum, or else hold a remark: "♥ 7 3 (10)"."""
        gaps = [self._gap(*pair) for pair in pairwise(ranks)]
        if all(")" in gap and "(" in gap for gap in gaps):
            return
        for at, gap in enumerate(gaps):
            if "(" not in gap and ")" not in gap:
                continue
            rank = ranks[at + ("(" in gap)]
            alone = self.text[: rank.start].rstrip().endswith("(") and re.match(
                r" *\)", self.text[rank.end :]
            )
            if alone or not (_SIGN.fullmatch(gap) or gap == ")"):
                raise self._stray(rank)

    def _gaps(self, ranks: list[Token]) -> None:
        """A sum's signs may differ, but a rank that is set off from a plain row is suspect."""
        gaps = [self._gap(*pair) for pair in pairwise(ranks)]
        for at, gap in enumerate(gaps):
            if _LOPSIDED.fullmatch(gap) or re.search("card|hand", gap):
                raise self._stray(ranks[at + (gap[0] == " ")])
        marks = [gap.replace(" ", "") for gap in gaps]
        for rank, mark, others in (
            (ranks[0], marks[0], marks[1:]),
            (ranks[-1], marks[-1], marks[:-1]),
        ):
            in_sum = any(map(_SIGN.fullmatch, others)) and _SIGN.fullmatch(mark)
            if others and mark not in ("", "+", *others) and not in_sum:
                raise self._stray(rank)
