"""Cards given as a mapping from each card to its copies, such as a Counter."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from total10._base.errors import HandError
from total10._base.messages import say
from total10._text.letters import quoted


def copies_in(cards: Iterable[Any]) -> Iterable[Any]:
    """Each key as often as its value says, if all are integers. Anything else is left as it is."""
    if isinstance(cards, Mapping) and all(hasattr(n, "__index__") for n in cards.values()):
        return _repeated(cards)
    return cards


def _repeated(counts: Mapping[Any, Any]) -> Iterator[object]:
    """Lazily, so that the caller's own limit stops a huge count."""
    for card, count in counts.items():
        if count < 0:
            raise HandError(say("cards.negative_count", text=quoted(str(card))))
        for _ in range(count):
            yield card
