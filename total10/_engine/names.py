"""The players' names in a sentence."""

from collections.abc import Mapping, Sequence

from total10._base.arguments import brief
from total10._base.messages import Message

Names = Sequence[str | None] | Mapping[int, str | None]


def named(message: Message, names: Names | None) -> Message:
    """The message with a name in the place of each seat of `who` that has one."""
    if names is None:
        return message
    if isinstance(names, str | bytes) or not isinstance(names, Sequence | Mapping):
        raise TypeError(f"names are a list or a mapping by seat, not {brief(names)}")
    by_seat = names if isinstance(names, Mapping) else dict(enumerate(names))
    for seat, name in by_seat.items():
        if not isinstance(seat, int):
            raise TypeError(f"names are listed by the seat's number, not by {brief(seat)}")
        if not isinstance(name, str | None):
            raise TypeError(f"a name is text or None, not {brief(name)}")
    who = [by_seat.get(seat) or seat for seat in message.params["who"]]
    return Message(message.code, {**message.params, "who": who})
