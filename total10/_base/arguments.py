"""Checks of plain arguments."""

import reprlib

from total10._base.errors import RulesError, Total10Error

# Python may refuse to print a longer number, and then neither a message nor a record can hold it.
_LONGEST_BITS = 2000


def brief(value: object) -> str:
    """`value` for a message: short, even if it holds a number too long for Python to print."""
    try:
        shown = reprlib.repr(value)
    except ValueError:
        return "a huge number"
    # Since Python 3.13, reprlib describes such a number, with its address.
    return "a huge number" if "<int instance with" in shown else shown


def integer(name: str, value: object, error: type[Total10Error] = RulesError) -> int:
    """`value` as a plain int. NumPy's integers pass; True and 3.0 do not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    number = int(value.__index__())
    if number.bit_length() > _LONGEST_BITS:
        raise error(f"{name} is a huge number; the limit is 600 digits")
    return number


def within(
    name: str,
    value: object,
    low: int,
    high: int | None = None,
    error: type[Total10Error] = RulesError,
) -> int:
    number = integer(name, value, error)
    if number < low or (high is not None and number > high):
        allowed = f"at least {low}" if high is None else f"{low} to {high}"
        raise error(f"{name} must be {allowed}, not {brief(number)}")
    return number


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {brief(value)}")
    return value
