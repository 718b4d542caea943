"""The traps, as a Hypothesis strategy."""

from __future__ import annotations

from itertools import cycle

from total10._base.extras import needs_extra
from total10._core import Hand, Rules, as_rules
from total10.testing._traps import traps

with needs_extra("testing", "total10.testing"):
    from hypothesis import strategies as st

_CHOICES = 24


def tricky_hands(rules: Rules | str = "plus") -> st.SearchStrategy[Hand]:
    """A hand of a kind that solvers get wrong, and that other strategies seldom draw.

    The kinds include penalty 0 without a win, two groups in a suit, a greedy split that is not
    the best, groups that need a fraction or a bracket, and repeated cards, as far as `rules`
    have room for them. Plain wins, near misses and fair deals come up too.
    """
    kinds = list(traps(as_rules(rules)).values())

    def hand_from(choices: bytes) -> Hand:
        shares = cycle(
            high << 8 | low for high, low in zip(choices[::2], choices[1::2], strict=True)
        )

        def below(bound: int) -> int:
            return next(shares) * bound >> 16

        return kinds[below(len(kinds))](below)

    # Given a draw for each choice, Hypothesis spends its examples on variations of a few hands,
    # and a short run misses whole kinds. One draw keeps them even, and lower bytes still shrink
    # to earlier choices.
    return st.binary(min_size=2 * _CHOICES, max_size=2 * _CHOICES).map(hand_from)
