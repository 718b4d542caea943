"""Checks of plain arguments."""

from reprlib import repr as brief

from total10._base.errors import RulesError, Total10Error


def shown(value: object) -> str:
    """`value` for a message: short, even where it is a number too long for Python to print."""
    try:
        return brief(value)
    except ValueError:
        return "a huge number"


def integer(name: str, value: object) -> int:
    """`value` as a plain int. NumPy's integers pass; True and 3.0 do not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    return int(value.__index__())


def within(
    name: str,
    value: object,
    low: int,
    high: int | None = None,
    error: type[Total10Error] = RulesError,
) -> int:
    number = integer(name, value)
    if number < low or (high is not None and number > high):
        allowed = f"at least {low}" if high is None else f"{low} to {high}"
        raise error(f"{name} must be {allowed}, not {shown(number)}")
    return number


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {shown(value)}")
    return value
