"""Tools for testing your own game against this one.

`check_solver` holds your functions against ours, and `reference` is a slow, plain solver.
`cards`, `hands`, `winning_hands`, `near_wins`, `tricky_hands`, `rules` and `house_rules` are
Hypothesis strategies, and need the extra `testing`.
"""

from typing import TYPE_CHECKING

from total10.testing import reference
from total10.testing._check_solver import SolverMismatch, check_solver

__all__ = [
    "SolverMismatch",
    "cards",
    "check_solver",
    "hands",
    "house_rules",
    "near_wins",
    "reference",
    "rules",
    "tricky_hands",
    "winning_hands",
]

if TYPE_CHECKING:
    from total10.testing._strategies import (
        cards,
        hands,
        house_rules,
        near_wins,
        rules,
        tricky_hands,
        winning_hands,
    )
else:

    def __getattr__(name):
        # On demand, so that the rest works without Hypothesis.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import total10.testing._strategies as strategies

        return getattr(strategies, name)

    def __dir__():
        return __all__
