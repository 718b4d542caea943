"""Making the calls of fixtures/calls.json and fixtures/refusals.json."""

import inspect
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

from total10 import batch, envs, testing

from .scripts import after
from .support import ATTRIBUTES, digest, evaluate, plain


def parameters(function):
    return [each for each in inspect.signature(function).parameters.values() if each.name != "self"]


def rebuilt(value, count):
    """`value` made again from its first `count` attributes, by position and by name."""
    names = [name for name in ATTRIBUTES[type(value)].split() if name != "type"][:count]
    fields = {name: getattr(value, name) for name in names}
    return type(value)(*fields.values()), type(value)(**fields)


def result(source):
    """What a line of Python gives, as a digest if that is long."""
    modules = {"batch": batch, "envs": envs, "testing": testing}
    helpers = {"after": after, "rebuilt": rebuilt, "Fraction": Fraction}
    with ThreadPoolExecutor(1) as pool:
        seen = plain(evaluate(source, **modules, **helpers, pool=pool))
    return seen if len(repr(seen)) < 160 else digest(seen)
