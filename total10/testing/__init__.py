"""Tools for testing your own game against this one.

`reference` is a slow, plain solver. `cards`, `hands`, `winning_hands`, `near_wins` and `rules`
are Hypothesis strategies, and need the extra `testing`.
"""

from typing import TYPE_CHECKING

from total10.testing import reference

__all__ = ["cards", "hands", "near_wins", "reference", "rules", "winning_hands"]

if TYPE_CHECKING:
    from total10.testing._strategies import cards, hands, near_wins, rules, winning_hands
else:

    def __getattr__(name):
        # On demand, so that `reference` works without Hypothesis.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import total10.testing._strategies as strategies

        return getattr(strategies, name)

    def __dir__():
        return __all__
