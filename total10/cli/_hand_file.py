"""Finding the hands in text or CSV, as editors and spreadsheets save it."""

import csv
import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from total10 import Hand, HandError, Total10Error
from total10.cli._lines import MAX_LINE, read_lines

_Line = tuple[int, str]

_MAX_TITLE_LINES = 20
_MAX_CELL_LINES = 20
_SUIT_COLUMNS = ("clubs", "diamonds", "hearts", "spades")
_HAND_COLUMNS = ("cards", "hand", "hands", "deal")
# How a spreadsheet or a data frame renames a column whose name is taken.
_NEXT_HAND = re.compile(r"(hand|cards) \d+")

# What tools leave in text: colour codes, byte-order marks, padding, DOS's end of file.
_LITTER = re.compile(r"\x1b\[[0-9;]*m|[\ufeff\0\x1a]")
_NO_HAND = re.compile(r"""[\s,;|"']*(#|//|$)|\s*(```|"?sep=.\W*$)|[\s|:-]*$""")
# Not every # starts a comment: "#12" numbers a row, and "#N/A" is a spreadsheet's failed formula.
_ROW_NUMBER = re.compile(r"""[\s"']*#\d+(?!\w)["']?[.:)]?""")
_FAILED_CELL = re.compile(r"""[\s,;|"']*(#N/A\b|#[A-ZÀ-Ý¡¿/0_]+[!?]|#(NV|N/D|N/B|N/V)\b)""")
_END_COMMENT = re.compile(r"#.*|\s//.*")


def read_hands(
    path: str, encoding: str | None, hand_size: int, before_wait: Callable[[], object]
) -> Iterator[tuple[int, str | HandError]]:
    """The number of each line that should hold a hand, with the hand's text or what is amiss."""
    cleaned = (
        line if len(line) > MAX_LINE else _LITTER.sub("", line)
        for line in read_lines(path, encoding, before_wait)
    )
    lines: Iterator[_Line] = enumerate(cleaned, 1)
    header, first = _find_header(lines, hand_size)
    lines = chain(first, lines)
    if header is not None and header.width > 1:
        lines = _join_quoted(lines, header)
    for number, line in lines:
        if len(line) > MAX_LINE:
            yield number, HandError("the line is over 64 KB; put each hand on a line of its own")
        elif header is None:
            if (text := _hand_on(line)) is not None:
                yield number, text
        elif line != header.line and (text := header.hand_in(line)) is not None:
            yield number, header.second_hand(line, text, hand_size) or text


def _hand_on(line: str) -> str | None:
    """The hand on a line that has no columns; None for a blank line or a comment."""
    if _FAILED_CELL.match(line):
        return line
    if (number := _ROW_NUMBER.match(line)) and _has_a_card(rest := line[number.end() :]):
        return _END_COMMENT.sub("", rest)
    return None if _NO_HAND.match(line) else _END_COMMENT.sub("", line)


@dataclass(frozen=True)
class _Header:
    line: str
    delimiter: str
    width: int
    columns: dict[int, str]
    """The columns that hold cards, each with its suit if it has a suit's ranks alone."""
    rivals: list[dict[int, str]]
    """Others whose names would also do, but which may hold anything, such as a hand's number."""

    def second_hand(self, line: str, first: str, hand_size: int) -> HandError | None:
        for columns in self.rivals:
            other = _cards_in(_joined(_cells(line, self.delimiter), columns))
            if len(other) >= hand_size and other != _cards_in(first):
                return _two_hands(min(self.columns), min(columns))
        return None

    def hand_in(self, line: str) -> str | None:
        """None for a blank row or a comment."""
        if self.width == 1:
            return _hand_on(line)
        cells = _cells(line, self.delimiter)
        numbered = len(cells) == self.width and _ROW_NUMBER.fullmatch(cells[0])
        # Cells past the last column belong to it: a hand with bare commas, or a card too many.
        cells[self.width - 1 :] = [" ".join(cells[self.width - 1 :])]
        hand = _joined(cells, self.columns)
        if not _NO_HAND.match(line) or numbered or _FAILED_CELL.match(line):
            return hand
        # What a column without cards starts with is no concern of ours.
        commented = 0 in self.columns and _NO_HAND.match(cells[0]) and cells[0].strip()
        return hand if not commented and _has_a_card(hand) else None


def _two_hands(*columns: int) -> HandError:
    first, second = sorted(at + 1 for at in columns)
    return HandError(
        f"columns {first} and {second} both give a hand's cards; "
        "rename one, or put each hand on a line of its own"
    )


def _joined(cells: list[str], columns: dict[int, str]) -> str:
    held = [(suit, cells[at]) for at, suit in columns.items() if at < len(cells)]
    return ", ".join(
        cell if _FAILED_CELL.match(cell) else _with_suit(suit, _END_COMMENT.sub("", cell))
        for suit, cell in held
    )


def _with_suit(suit: str, cell: str) -> str:
    if not suit or _cards_in(cell):
        return cell
    ranks = re.findall(r"[^\s,;-]+", cell)
    return "+".join([suit, *ranks]) if ranks else ""


def _find_header(lines: Iterator[_Line], hand_size: int) -> tuple[_Header | None, list[_Line]]:
    """Read up to the first hand: the header, if there is one, and the lines read after it.

    Lines without cards are a title if a header follows them, and bad lines otherwise.
    """
    header = None
    held: list[_Line] = []
    for number, line in lines:
        if len(line) > MAX_LINE:
            return header, [*held, (number, line)]
        found = _read_header(line, hand_size)
        if found is not None:
            header, held = found, []
        elif (text := header.hand_in(line) if header else _hand_on(line)) is not None:
            held.append((number, line))
            if len(held) > _MAX_TITLE_LINES or _has_a_card(text or line):
                break
    return header, held


def _read_header(line: str, hand_size: int) -> _Header | None:
    if _NO_HAND.match(line) and not re.match(r'"?#"?[,;\t]', line):
        return None
    delimiter = max(",;\t|", key=lambda each: len(_cells(line, each)))
    names = [_column_name(cell) for cell in _cells(line, delimiter)]
    columns, *rivals = [*_card_columns(names, hand_size)] or [{}]
    if not columns:
        return None
    for at, name in enumerate(names):
        if at not in columns and names.index(name) in columns:
            raise _two_hands(names.index(name), at)
    rivals += [{at: ""} for at, name in enumerate(names) if _NEXT_HAND.fullmatch(name)]
    rivals = [rival for rival in rivals if rival.keys().isdisjoint(columns)]
    # A header of cards alone says nothing that matters, however the rows are punctuated.
    plain = not any(columns.values()) and all(at in columns or not n for at, n in enumerate(names))
    return _Header(line, delimiter, 1 if plain and 0 in columns else len(names), columns, rivals)


def _column_name(cell: str) -> str:
    """Card_1 and "card 1 (rank and suit)" are both "card 1"."""
    name = re.sub(r"\(.*\)|\[.*\]", "", unicodedata.normalize("NFKC", cell))
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return " ".join(re.findall(r"\d+|[^\W\d_]+|[#♣♦♥♠]", name))


def _card_columns(names: list[str], hand_size: int) -> Iterator[dict[int, str]]:
    """Each set of columns that the names suggest, the likeliest first."""
    series: dict[str, dict[int, str]] = defaultdict(dict)
    for at, name in enumerate(names):
        if numbered := re.fullmatch(r"(\D*)(\d\d?)", name):
            series[numbered[1]][at] = numbered[2]
    for stem, numbers in series.items():
        first = min(map(int, numbers.values()))
        in_order = sorted(map(int, numbers.values())) == list(range(first, first + hand_size))
        # "c1 … c7" is a likely hand, but "c1 … c10" is a likelier header.
        could_be_cards = first == 1 and hand_size <= 9 and _has_a_card(stem + "1")
        if (in_order and first <= 1 and not could_be_cards) or stem in ("card ", "card # "):
            yield dict.fromkeys(numbers, "")
    if any(_cards_in(name) for name in names):
        return
    for suits in (_SUIT_COLUMNS, "♣♦♥♠"):
        # With one of the four missing, each row is then told that it is short of cards.
        if sum(suit in names for suit in suits) >= 3:
            yield {names.index(suit): suit for suit in suits if suit in names}
    for name in _HAND_COLUMNS:
        if name in names:
            yield {names.index(name): ""}
    about_hands = [
        at
        for at, name in enumerate(names)
        if re.fullmatch(r"(\w+ )?(hand|cards)( text| cards| dealt)?", name)
    ]
    if len(names) > 1 and len(about_hands) == 1:
        yield {about_hands[0]: ""}
    words = [at for at, name in enumerate(names) if name.isalpha() and len(name) > 2]
    if len(words) == len(names) == hand_size:
        yield dict.fromkeys(words, "")


def _cells(line: str, delimiter: str, *, strict: bool = False) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=strict))
    except csv.Error:
        return []


def _cards_in(text: str) -> Hand:
    try:
        return Hand(text, max_copies=8)
    except Total10Error:
        return Hand(())


def _has_a_card(line: str) -> bool:
    """Whether a line is meant as a hand, even a mistyped one. A title may say "as" or "10s"."""
    words = re.split(r"[\s,;|]+", line, maxsplit=50)
    is_whole = bool(_cards_in(_END_COMMENT.sub("", line)))
    return is_whole or sum(bool(_cards_in(word)) for word in words) >= 2


def _join_quoted(lines: Iterator[_Line], header: _Header) -> Iterator[_Line]:
    """Make one row of the lines of a quoted cell. A quote never closed spoils only its own line."""
    ahead: deque[_Line] = deque()
    while (first := ahead.popleft() if ahead else next(lines, None)) is not None:
        number, row = first
        if row.count('"') % 2 and not _cells(row, header.delimiter, strict=True):
            joined = row
            for count in range(1, _MAX_CELL_LINES):
                ahead.extend(islice(lines, max(0, count - len(ahead))))
                if len(ahead) < count:
                    break
                joined += " " + ahead[count - 1][1]
                if len(_cells(joined, header.delimiter, strict=True)) == header.width:
                    row, ahead = joined, deque(islice(ahead, count, None))
                    break
        yield number, row
