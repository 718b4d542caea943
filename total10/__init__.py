"""An exact solver, coach and referee for the card games Total 10 and Chinese Ten.

The games are in `total10.game` and `total10.chinese_ten`.
"""

from total10._check import check
from total10._core import VERSION as __version__
from total10._core import (
    Card,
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
from total10._enums import Suit, Variant
from total10._errors import (
    CardError,
    ExpressionError,
    HandError,
    IllegalMove,
    RecordError,
    RulesError,
    Total10Error,
)
from total10._expression import Expression
from total10._include import get_include

__all__ = [
    "Card",
    "CardError",
    "Expression",
    "ExpressionError",
    "Group",
    "Hand",
    "HandError",
    "IllegalMove",
    "Partition",
    "RecordError",
    "Rules",
    "RulesError",
    "Suit",
    "Total10Error",
    "Variant",
    "__version__",
    "check",
    "distance",
    "explain",
    "get_include",
    "is_win",
    "outs",
    "partitions",
    "penalty",
    "solve",
]
