"""An exact solver, coach and referee for the card games Total 10 and Chinese Ten.

The games are in `total10.game` and `total10.chinese_ten`.
"""

from total10._base.errors import (
    CardError,
    ExpressionError,
    HandError,
    IllegalMove,
    RecordError,
    RulesError,
    Total10Error,
)
from total10._base.messages import Message
from total10._core import VERSION as __version__
from total10._core import (
    Card,
    Deck,
    Expression,
    Group,
    Hand,
    Partition,
    Rules,
    distance,
    explain,
    is_win,
    outs,
    partitions,
    penalty,
    solve,
)

# These are imported when they are first used, so that a program that only solves starts sooner.
_LATER = {
    "_advice": "Advice Forecast Swap best_discard rank_discards rank_snatches suggest "
    "suggest_snatch win_chance",
    "_base.enums": "Suit Variant",
    "_check": "check",
    "_include": "get_include",
    "_odds": "Odds odds",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from total10._advice import (
        Advice,
        Forecast,
        Swap,
        best_discard,
        rank_discards,
        rank_snatches,
        suggest,
        suggest_snatch,
        win_chance,
    )
    from total10._base.enums import Suit, Variant
    from total10._check import check
    from total10._include import get_include
    from total10._odds import Odds, odds
else:

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names.split():
                found = getattr(__import__(f"total10.{module}", fromlist=[name]), name)
                return globals().setdefault(name, found)
        raise AttributeError(f"module 'total10' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING

__all__ = [
    "Advice",
    "Card",
    "CardError",
    "Deck",
    "Expression",
    "ExpressionError",
    "Forecast",
    "Group",
    "Hand",
    "HandError",
    "IllegalMove",
    "Message",
    "Odds",
    "Partition",
    "RecordError",
    "Rules",
    "RulesError",
    "Suit",
    "Swap",
    "Total10Error",
    "Variant",
    "__version__",
    "best_discard",
    "check",
    "distance",
    "explain",
    "get_include",
    "is_win",
    "odds",
    "outs",
    "partitions",
    "penalty",
    "rank_discards",
    "rank_snatches",
    "solve",
    "suggest",
    "suggest_snatch",
    "win_chance",
]
