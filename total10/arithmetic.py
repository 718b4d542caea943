"""The search behind `explain`, for any numbers and any target.

It solves the 24 game, the ten puzzle and Countdown exactly, with no floating point, and finds the
captures of Cassino and Scopa.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Any, SupportsIndex

from total10 import _core
from total10._base.arguments import brief, switch, within
from total10._base.errors import CardError, ExpressionError
from total10._base.messages import say
from total10._base.steps import Step
from total10._core import (
    CARD_OF_CODE,
    LARGEST_NUMBER,
    MOST_COMPARED,
    MOST_ITEMS,
    MOST_NUMBERS,
    MOST_SOLVED,
    Card,
    Expression,
)
from total10._text.cards import read_codes
from total10._text.counts import copies_in
from total10._text.letters import LONGEST_TEXT, RANKS, SIGNS, fold
from total10._text.numbers import read_numbers

__all__ = ["Step", "Subset", "check", "nearest", "solutions", "solve", "split", "subsets"]

_Numbers = str | Iterable[SupportsIndex | Card | str]
_Puzzle = tuple[list[int], int, int, int, bool, bool]
_Items = tuple[list[int], list[int], int, int, int, bool, int]
_Value = Callable[[Any], SupportsIndex] | Mapping[Any, SupportsIndex] | None
_Sizes = SupportsIndex | Iterable[SupportsIndex] | None

# No sum of six numbers has a numerator or a denominator this large.
_OUT_OF_REACH = 2**63 - 1
_TOO_LARGE = "the target is too large; its parts must be below 2**63 - 1"
# The core is asked for few subsets at first, as a caller may want only one.
_FIRST_PAGE, _LONGEST_PAGE = 16, 16384


@dataclass(frozen=True)
class Subset:
    """Some `items`, in the order given, and the `expression` by which they make the target.

    That is the easiest one for up to five items.
    """

    items: tuple[Any, ...]
    expression: Expression

    def __str__(self) -> str:
        return f"{' '.join(map(str, self.items))}: {self.expression}"

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, with cards and the sum in ASCII."""
        items = [item.ascii if isinstance(item, Card) else item for item in self.items]
        return {"items": items, "expression": self.expression.ascii}


def solve(
    numbers: _Numbers,
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Expression | None:
    """The easiest sum that makes `target` from one to eight numbers (0 to 1000), or None.

    With `whole_numbers` every division must come out even. Without `use_all`, numbers may be
    left out. They may be text, such as "3 3 8 8" or "Ah 2d Qs Ac"; a card stands for its rank.
    Seven or eight numbers get an easy sum, which may not be the easiest, and eight can take
    seconds.
    """
    puzzle = _puzzle(numbers, MOST_SOLVED, target, operations, whole_numbers, use_all)
    return _core.puzzle_solve(puzzle if len(puzzle[0]) <= MOST_COMPARED else _exact(puzzle), False)


def nearest(
    numbers: _Numbers,
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Expression | None:
    """What `solve` gives for the value closest to `target`; of two as close, that nearer to 0.

    None if the options allow no sum at all, as for 2 and 3 with only even divisions.
    """
    puzzle = _puzzle(numbers, MOST_SOLVED, target, operations, whole_numbers, use_all)
    return _core.puzzle_solve(_exact(puzzle), True)


def solutions(
    numbers: _Numbers,
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> list[Expression]:
    """Every solution that differs by more than reordering and regrouping, the easiest first.

    It takes one to six numbers.
    """
    puzzle = _puzzle(numbers, MOST_COMPARED, target, operations, whole_numbers, use_all)
    return _core.puzzle_solutions(puzzle)


def check(
    text: str,
    numbers: _Numbers,
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Expression:
    """`total10.check` for one to sixteen numbers and any target."""
    puzzle = _checked(numbers, target, operations, whole_numbers, use_all)
    return _core.judge_numbers(puzzle, text)


def subsets(
    items: str | Iterable[Any],
    target: SupportsIndex | Fraction,
    *,
    operations: str = "+",
    whole_numbers: bool = False,
    value: _Value = None,
    sizes: _Sizes = None,
) -> Iterator[Subset]:
    """Every way in which some of the items make `target`, lazily, the smallest subsets first.

    Items are cards, text or integers from 0 to 1000. Equal ones are not told apart. `value` gives
    each its number: a function of any item, or a mapping from items or ranks, such as {"K": 10},
    in which those left out keep their own. `sizes` is how many make a subset: 3, or range(2, 5).

    It takes 60 items under "+", and 13 under "+-". It takes 13 under "+-*/" too, if their numbers
    are 1 to 13 and the target is 1 to 100. Otherwise it takes 6, or 13 with no size over 4.
    """
    given, asked = _items(items, target, operations, whole_numbers, value, sizes)
    _core.list_subsets(asked, 0, 0)  # Too many items are refused now, not at the first subset.
    return _each_subset(given, asked)


def split(
    items: str | Iterable[Any],
    target: SupportsIndex | Fraction,
    *,
    operations: str = "+",
    whole_numbers: bool = False,
    value: _Value = None,
    sizes: _Sizes = None,
) -> list[Subset]:
    """Subsets that share no item and use the most; of such choices, one with the most subsets.

    The options and limits are those of `subsets`, but under "+" it takes 20 items.
    """
    given, asked = _items(items, target, operations, whole_numbers, value, sizes)
    return [_subset(given, *each) for each in _core.split_items(asked)]


def _each_subset(given: list[Any], asked: _Items) -> Iterator[Subset]:
    after, size = 0, _FIRST_PAGE
    while True:
        page = _core.list_subsets(asked, after, size)
        yield from (_subset(given, *each) for each in page)
        if len(page) < size:
            return
        after, size = page[-1][0], min(4 * size, _LONGEST_PAGE)


def _subset(given: list[Any], places: int, expression: Expression) -> Subset:
    return Subset(tuple(item for at, item in enumerate(given) if places >> at & 1), expression)


def _items(
    items: str | Iterable[Any],
    target: SupportsIndex | Fraction,
    operations: str,
    whole_numbers: bool,
    value: _Value,
    sizes: _Sizes,
) -> tuple[list[Any], _Items]:
    """The items, and what to ask the core. One item past its limit is enough for it to refuse."""
    if isinstance(items, str):
        items = _typed_items(items)
    if isinstance(items, (bytes, bytearray)) or not hasattr(items, "__iter__"):
        raise TypeError(f"items must be text or a list, not {type(items).__name__}")
    if not (value is None or callable(value) or isinstance(value, Mapping)):
        raise TypeError(f"value must be a function or a mapping, not {type(value).__name__}")
    given = list(islice(copies_in(items), MOST_ITEMS + 1))
    if isinstance(value, Mapping):
        value = {**{_named(key): number for key, number in value.items()}, **value}
    numbers = _in_range([_value_of(item, value) for item in given])
    meant = [_as_card(item) for item in given]
    top, bottom = _target(target)
    if top == _OUT_OF_REACH:
        raise ExpressionError(_TOO_LARGE)
    options = _operation_bits(operations), switch("whole_numbers", whole_numbers), _size_bits(sizes)
    return given, (numbers, [meant.index(each) for each in meant], top, bottom, *options)


def _typed_items(text: str) -> list[Any]:
    """Cards where every one has its suit, and else numbers."""
    try:
        return [CARD_OF_CODE[code] for code in read_codes(text)]
    except CardError:
        return read_numbers(text)


def _as_card(item: Any) -> Any:
    """The card that text names, so that "7d" and "7♦" are equal; any other item as it is."""
    with suppress(CardError):
        return Card(item) if isinstance(item, str) else item
    return item


def _value_of(item: Any, value: _Value) -> int:
    if callable(value):
        return _integer(value(item), f"the value of {brief(item)} must be an integer")
    for name in _names_of(item) if value else ():
        if value and name in value:
            return _integer(value[name], f"the value of {brief(item)} must be an integer")
    if type(card := _as_card(item)) is Card and card.is_joker:
        raise ExpressionError(say("sum.joker_item"))
    return _number(item)


def _named(item: Any) -> Any:
    """The rank, number or card that text names, in any spelling; any other item as it is."""
    if isinstance(item, str):
        word = "".join(map(fold, item)).strip()
        if word in RANKS or (word.isdecimal() and len(word) <= len(str(LARGEST_NUMBER))):
            return RANKS.get(word) or int(word)
    return _as_card(item)


def _names_of(item: Any) -> Iterator[Any]:
    """What a mapping of values may call an item, the most exact first."""
    yield item
    yield (named := _named(item))
    if type(named) is Card and not named.is_joker:
        yield named.rank


def _size_bits(sizes: _Sizes) -> int:
    """As t10_items has them. Bit 0 stands for no subset, and keeps an empty range from being 0."""
    if sizes is None:
        return 0
    if isinstance(sizes, range):
        sizes = [size for size in range(MOST_ITEMS + 1) if size in sizes]
    listed = sizes if isinstance(sizes, Iterable) else [sizes]
    allowed = {within("a size", size, 0, error=ExpressionError) for size in islice(listed, 10_000)}
    return sum(1 << size for size in allowed | {0} if size <= MOST_ITEMS)


def _checked(
    numbers: _Numbers,
    target: SupportsIndex | Fraction,
    operations: str,
    whole_numbers: bool,
    use_all: bool,
) -> _Puzzle:
    return _exact(_puzzle(numbers, MOST_NUMBERS, target, operations, whole_numbers, use_all))


def _exact(puzzle: _Puzzle) -> _Puzzle:
    """Refuses a target that is too large, where it matters just what it was."""
    if puzzle[1] == _OUT_OF_REACH:
        raise ExpressionError(_TOO_LARGE)
    return puzzle


def _puzzle(
    numbers: _Numbers,
    most: int,
    target: SupportsIndex | Fraction,
    operations: str,
    whole_numbers: bool,
    use_all: bool,
) -> _Puzzle:
    flags = switch("whole_numbers", whole_numbers), switch("use_all", use_all)
    values = _numbers(numbers, most)
    return values, *_target(target), _operation_bits(operations), *flags


def _integer(value: SupportsIndex | Card, wanted: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{wanted}, not {type(value).__name__}")
    return value.__index__()


def _number(given: SupportsIndex | Card | str) -> int:
    if type(given) is Card and given.is_joker:
        raise ExpressionError(say("sum.joker_number"))
    if not isinstance(given, str):
        return given.rank if type(given) is Card else _integer(given, "a number is an integer")
    read = read_numbers(given)
    if len(read) != 1:
        raise ExpressionError(f"each item is one number or card, not {brief(given)}")
    return read[0]


def _numbers(numbers: _Numbers, most: int) -> list[int]:
    if isinstance(numbers, str):
        numbers = read_numbers(numbers)
    if isinstance(numbers, (bytes, bytearray)) or not hasattr(numbers, "__iter__"):
        raise TypeError(f"numbers must be text or a list, not {type(numbers).__name__}")
    given = copies_in(numbers) if hasattr(numbers, "items") else numbers
    values = [_number(each) for each in islice(given, most + 1)]
    if not 1 <= len(values) <= most:
        raise ExpressionError(say("sum.count", count=len(values), most=most))
    return _in_range(values)


def _in_range(values: list[int]) -> list[int]:
    for value in values:
        if abs(value) >= _OUT_OF_REACH:
            raise ExpressionError(say("sum.huge_number", largest=LARGEST_NUMBER))
        if not 0 <= value <= LARGEST_NUMBER:
            raise ExpressionError(say("sum.out_of_range", number=value, largest=LARGEST_NUMBER))
    return values


def _target(target: SupportsIndex | Fraction) -> tuple[int, int]:
    if type(target) is not int and isinstance(target, Fraction):
        top, bottom = target.numerator, target.denominator
    else:
        top, bottom = _integer(target, "target must be an integer or a Fraction"), 1
    return (top, bottom) if max(abs(top), bottom) < _OUT_OF_REACH else (_OUT_OF_REACH, 1)


def _operation_bits(operations: str) -> int:
    """As T10_ALLOW gives them."""
    if not isinstance(operations, str):
        raise TypeError(f"operations must be text such as '+-', not {type(operations).__name__}")
    if len(operations) > LONGEST_TEXT:
        raise ExpressionError("operations is too long; give some of + - * /")
    if "**" in operations:
        raise ExpressionError("there are no powers; give some of + - * /")
    bits = 0
    for sign in operations:
        if sign in SIGNS:
            bits |= 1 << "+-*/".index(SIGNS[sign])
        elif sign not in " ,":
            raise ExpressionError(f"{sign!r} is no operation; give some of + - * /")
    if not bits:
        raise ExpressionError("operations is empty; give some of + - * /")
    return bits
