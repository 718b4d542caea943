"""Every released name is there, and every released call binds and answers as it did."""

import inspect
from importlib import import_module

import pytest

from .calls import parameters, result
from .support import locate, plain, stored

EXPORTS, CLASSES = stored("exports.json"), stored("classes.json")
SIGNATURES = stored("signatures.json")
CALLS, REFUSALS = stored("calls.json"), stored("refusals.json")


@pytest.mark.parametrize("name", EXPORTS)
def test_a_module_still_exports_its_names(name):
    module = import_module(name)
    lost = [
        each for each in EXPORTS[name] if not (each in module.__all__ and hasattr(module, each))
    ]
    assert not lost


@pytest.mark.parametrize("path", CLASSES)
def test_a_class_keeps_its_bases_methods_members_and_order_of_fields(path):
    kind, then = locate(path), CLASSES[path]
    assert not [base for base in then["bases"] if not issubclass(kind, locate(base))]
    assert not [name for name in then["methods"] if not callable(getattr(kind, name, None))]
    for name, value in then.get("members", {}).items():
        assert kind[name].value == value
    if fields := then.get("fields"):
        assert list(kind.__match_args__[: len(fields)]) == fields


@pytest.mark.parametrize("path", SIGNATURES)
def test_a_signature_has_only_grown(path):
    try:
        now = parameters(locate(path))
    except ValueError:
        pytest.skip("compiled code with no signature is held to the stored calls alone")
    by_name = {each.name: each for each in now}
    then = {name.lstrip("*"): default for name, *default in SIGNATURES[path]}
    positional = [name for name, *_ in SIGNATURES[path] if not name.startswith("*")]

    either_way = [each.name for each in now if each.kind is each.POSITIONAL_OR_KEYWORD]
    assert either_way[: len(positional)] == positional
    required = {name: None for name, default in then.items() if not default}
    for arguments in required, then:
        inspect.Signature(now).bind(**arguments)
    for name, default in then.items():
        if default and name in by_name:  # otherwise **options has taken it
            assert [plain(by_name[name].default)] == default, name


@pytest.mark.parametrize("source", CALLS)
def test_a_call_gives_the_same_answer(source):
    assert result(source) == CALLS[source]


@pytest.mark.parametrize("source", REFUSALS)
def test_a_refusal_raises_the_same_class(source):
    with pytest.raises(locate(REFUSALS[source])):
        result(source)
