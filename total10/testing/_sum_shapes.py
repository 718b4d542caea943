"""Which groups escape a solver that tries only some shapes of sum."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

_Ranks = tuple[int, ...]

_cached = lru_cache(maxsize=4096)


def _splits(ranks: _Ranks, size: int) -> Iterator[tuple[_Ranks, _Ranks]]:
    for chosen in combinations(range(len(ranks)), size):
        yield (
            tuple(ranks[at] for at in chosen),
            tuple(rank for at, rank in enumerate(ranks) if at not in chosen),
        )


def needs_two_minus_signs(ranks: _Ranks, target: int) -> bool:
    """Whether adding the ranks misses the target, even with any one of them taken away instead."""
    return all(sum(ranks) - 2 * taken != target for taken in (0, *ranks))


@_cached
def _products(ranks: _Ranks) -> set[Fraction]:
    """What × and ÷ alone make of the ranks."""
    if len(ranks) == 1:
        return {Fraction(ranks[0])}
    return {
        value
        for (last,), rest in _splits(ranks, 1)
        for so_far in _products(rest)
        for value in (so_far * last, so_far / last)
    }


@_cached
def _flat_sums(ranks: _Ranks) -> set[Fraction]:
    """What the ranks make without a bracket: products, added and taken away."""
    return _products(ranks) | {
        value
        for size in range(1, len(ranks))
        for last, rest in _splits(ranks, size)
        for term in _products(last)
        for so_far in _flat_sums(rest)
        for value in (so_far + term, so_far - term)
    }


def needs_bracket(ranks: _Ranks, target: int) -> bool:
    """Whether no sum of a group can be written without brackets."""
    # The last term is undone, which spares listing every value of the whole group.
    return target not in _products(ranks) and not any(
        target - term in _flat_sums(rest) or target + term in _flat_sums(rest)
        for size in range(1, len(ranks))
        for last, rest in _splits(ranks, size)
        for term in _products(last)
    )


def _is_chain(ranks: _Ranks, goal: Fraction) -> bool:
    """Whether `goal` can be made by joining one card after another to a running result."""
    if len(ranks) == 1:
        return ranks[0] == goal
    return any(
        _is_chain(rest, before)
        for (last,), rest in dict.fromkeys(_splits(ranks, 1))
        for before in (goal - last, goal + last, last - goal, goal / last, goal * last)
        + ((last / goal,) if goal else ())
    )


def needs_halves(ranks: _Ranks, target: int) -> bool:
    """Whether every sum of a group joins two results, as 3 × 3 + 7 ÷ 7 does."""
    return not _is_chain(ranks, Fraction(target))
