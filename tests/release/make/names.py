import inspect
from contextlib import suppress
from enum import Enum
from importlib import import_module

import total10

from ..calls import parameters, result
from ..support import ATTRIBUTES, MODULES, plain
from . import write
from .calls import CALLS, REFUSED

NO_PUBLIC_CONSTRUCTOR = total10.Group, total10.Partition, total10.Swap, total10.Advice, total10.Odds
SPECIAL = ["_repr_html_", "__len__", "__iter__", "__contains__", "__add__", "__sub__"]


def make():
    modules = {name: import_module(name) for name in MODULES}
    public = {
        f"{name}:{each}": getattr(module, each)
        for name, module in modules.items()
        for each in module.__all__
    }
    classes = {path: kind for path, kind in public.items() if isinstance(kind, type)}
    methods = {
        f"{path}.{name}": getattr(kind, name)
        for path, kind in classes.items()
        for name in _methods(kind)
    }
    write("exports.json", {name: module.__all__ for name, module in modules.items()})
    write("classes.json", {path: _class(kind, classes) for path, kind in classes.items()})
    write("signatures.json", dict(_signatures(public | methods)))
    write("calls.json", {source: result(source) for source in CALLS})
    write("refusals.json", {source: _error(source) for source in REFUSED})
    _check_that_every_property_is_read(classes.values())


def _error(source):
    try:
        result(source)
    except (TypeError, total10.Total10Error) as error:
        return f"{type(error).__module__}:{type(error).__name__}"
    raise AssertionError(f"{source} is not refused")


def _own_names(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("total10")]
    names = {name for base in ours for name in vars(base)}
    return sorted(name for name in names if name in SPECIAL or not name.startswith("_"))


def _methods(kind):
    return [name for name in _own_names(kind) if inspect.isroutine(getattr(kind, name, None))]


def _class(kind, classes):
    bases = [path for path, base in classes.items() if base in kind.__mro__[1:]]
    bases += [
        f"builtins:{base.__name__}" for base in (int, str, ValueError) if base in kind.__mro__
    ]
    entry = {"bases": bases, "methods": _methods(kind)}
    if issubclass(kind, Enum):
        entry["members"] = {member.name: member.value for member in kind}
    if getattr(kind, "__match_args__", ()):
        entry["fields"] = kind.__match_args__
    return entry


def _signatures(things):
    for path, thing in things.items():
        special = path.rpartition(".")[2] in SPECIAL
        enum = isinstance(thing, type) and issubclass(thing, Enum)
        if callable(thing) and not (special or enum or thing in NO_PUBLIC_CONSTRUCTOR):
            with suppress(ValueError):  # a compiled class has none; CALLS has its arguments
                yield (
                    path,
                    [
                        _parameter(each)
                        for each in parameters(thing)
                        if each.kind is not each.VAR_KEYWORD
                    ],
                )


def _parameter(parameter):
    """Its name, after a * if it is keyword-only; and its default, if it has one."""
    name = "*" * (parameter.kind is parameter.KEYWORD_ONLY) + parameter.name
    return [name] if parameter.default is parameter.empty else [name, plain(parameter.default)]


def _check_that_every_property_is_read(classes):
    for kind in classes:
        for name in _own_names(kind):
            if inspect.isdatadescriptor(inspect.getattr_static(kind, name)):
                read = name in ATTRIBUTES.get(kind, "").split()
                assert read or f".{name}" in " ".join(CALLS), (kind, name)
