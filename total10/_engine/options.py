"""Keyword options, each declared once: its type, its default and its check."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, NoReturn, TypeVar, get_type_hints

from total10._base.arguments import brief

CallT = TypeVar("CallT", bound=Callable[..., Any])


class Option(NamedTuple):
    """The second part of an `Annotated` member of a TypedDict of options."""

    default: Any
    check: Callable[[str, Any, int], Any]
    """From the name, the value given and the number of players to the value that is kept."""


class Options:
    """The options that a TypedDict declares, in its order."""

    def __init__(self, declared: type) -> None:
        self._hints = get_type_hints(declared, include_extras=True)
        self._options: dict[str, Option] = {
            name: hint.__metadata__[0] for name, hint in self._hints.items()
        }
        self.names = tuple(self._options)

    def checked(self, given: Mapping[str, Any], players: int) -> dict[str, Any]:
        """Every option, with a default for each that is not given."""
        for name in given:
            if name not in self._options:
                known = ", ".join(self._options)
                raise TypeError(f"there is no option {brief(name)}; choose from {known}")
        return {
            name: option.check(name, given.get(name, option.default), players)
            for name, option in self._options.items()
        }

    def spelled_out(self, call: CallT) -> CallT:
        """Decorates a call that takes `**options`, so that `help` and `inspect` list them."""
        signature, only = inspect.signature(call), inspect.Parameter.KEYWORD_ONLY
        *own, _ = signature.parameters.values()
        options = [
            inspect.Parameter(
                name, only, default=option.default, annotation=self._hints[name].__origin__
            )
            for name, option in self._options.items()
        ]
        split = sum(parameter.kind is not only for parameter in own)
        parameters = [*own[:split], *options, *own[split:]]
        call.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
        return call


def _fixed(name: str) -> str:
    return f"{name} cannot change once the cards are dealt; give options to a new Round or Match"


def fixed_attribute(name: str, shown: Any) -> property:
    """Refuses to set an option on a running game. It reads as the descriptor `shown`, if any."""

    def refuse(game: object, value: object) -> NoReturn:
        raise AttributeError(_fixed(name))

    return property(shown and shown.__get__, refuse, doc=(shown and shown.__doc__) or "")


class FixedOptions(dict[str, Any]):
    """The options of a running game. Setting one would change nothing, so it is refused."""

    def _refuse(self, *args: object, **options: object) -> NoReturn:
        raise TypeError(f"{_fixed('an option')}, as in Round(**game.options | changes)")

    __setitem__ = update = _refuse

    def __ior__(self, changes: Any) -> Any:  # type: ignore[misc]
        return dict(self) | dict(changes)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)
