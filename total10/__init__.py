"""An exact solver, coach and referee for the card games Total 10 and Chinese Ten.

The games are in `total10.game` and `total10.chinese_ten`.
"""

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
from total10._base.publishing import publish as _publish
from total10._check import check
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
from total10._include import get_include
from total10._odds import Odds, odds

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

_publish(globals())
