"""Writes docs/api.md below its mark, from the docstrings of the total10 that is installed."""

import enum
import importlib
import inspect
from pathlib import Path

PAGE = Path(__file__).with_name("api.md")
MARK = "<!-- docs/write_api.py writes the rest from the docstrings. -->\n"
ROOTS = ["", ".arithmetic", ".exercises", ".game", ".chinese_ten", ".batch", ".envs", ".testing"]
# Callers get these from other calls, and their constructors are private.
ONLY_RETURNED = {"Advice", "Exercise", "Group", "Message", "Odds", "Partition", "Swap"}


def modules(names=tuple(f"total10{root}" for root in ROOTS)):
    for name in names:
        module = importlib.import_module(name)
        yield module
        yield from modules(v.__name__ for v in exports(module).values() if inspect.ismodule(v))


def exports(module):
    return {name: getattr(module, name) for name in sorted(module.__all__, key=str.lower)}


def own_bases(cls):
    return [base for base in cls.__mro__ if base.__module__.startswith("total10")]


def documentation(value):
    if not inspect.isclass(value):
        return inspect.getdoc(value) or ""
    # A dataclass without a docstring makes one up from its signature.
    text = inspect.cleandoc(value.__doc__ or "")
    return "" if text.startswith(f"{value.__name__}(") else text


def call(name, function):
    """The signature without its annotations, which editors show better."""
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return f"{name}{inspect.Signature(bare)}".replace("'", '"')


def members(cls, public):
    """The names that `cls` adds to those of its public bases."""
    bases = own_bases(cls)
    told = {name for base in bases[1:] if base in public for name in dir(base)}
    names = [name for base in bases for name in [*inspect.get_annotations(base), *vars(base)]]
    return [name for name in dict.fromkeys(names) if name[0] != "_" and name not in told]


def class_entry(cls, public):
    if issubclass(cls, enum.Enum):
        yield "Members: " + ", ".join(f"`{member.name}`" for member in cls) + "."
    if parent := next((base for base in own_bases(cls)[1:] if base in public), None):
        yield f"A kind of `{parent.__name__}`."
    fields, lines = [], []
    for name in members(cls, public):
        member = inspect.getattr_static(cls, name, None)
        is_unreadable = isinstance(member, property) and not member.fget
        if is_unreadable or name in getattr(cls, "__members__", ()):
            continue
        if callable(getattr(cls, name, None)):
            member = getattr(cls, name)
            lines.append(f"- `{call(name, member)}`: {' '.join(documentation(member).split())}")
        elif (
            isinstance(member, property) or inspect.isgetsetdescriptor(member)
        ) and member.__doc__:
            lines.append(f"- `{name}`: {' '.join(member.__doc__.split())}")
        else:
            fields.append(f"`{name}`")
    if fields:
        yield f"Attributes: {', '.join(fields)}."
    yield "\n".join(lines)


def has_public_constructor(cls):
    if issubclass(cls, enum.Enum | Exception) or cls.__name__ in ONLY_RETURNED:
        return False
    return not any(name[0] == "_" for name in inspect.signature(cls).parameters)


def entry(name, value, public):
    if not inspect.isclass(value) or has_public_constructor(value):
        yield f"`{call(name, value)}`"
    yield documentation(value)
    if inspect.isclass(value):
        yield from class_entry(value, public)


def paragraphs():
    public = [value for module in modules() for value in exports(module).values()]
    public = set(filter(inspect.isclass, public))
    seen = {}
    for module in modules():
        yield f"## `{module.__name__}`"
        yield documentation(module)
        named = {name: v for name, v in exports(module).items() if not inspect.ismodule(v)}
        if constants := [f"`{name}`" for name, value in named.items() if not callable(value)]:
            yield f"Constants: {', '.join(constants)}."
        for name, value in named.items():
            if not callable(value):
                continue
            yield f"### `{name}`"
            if value in seen:
                yield f"The same as `{seen[value]}`."
            else:
                seen[value] = f"{module.__name__}.{name}"
                yield from entry(name, value, public)


def page():
    introduction, mark, _ = PAGE.read_text(encoding="utf-8").partition(MARK)
    return introduction + mark + "".join(f"\n{text}\n" for text in paragraphs() if text)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
