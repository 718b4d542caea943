"""Whatever the manual does not describe is private, so the reference must name all the rest."""

import inspect
import pkgutil

import pytest

import total10
from docs import write_api

MODULES = {module.__name__: module for module in write_api.modules()}


def test_the_reference_is_what_the_docstrings_say():
    written = write_api.PAGE.read_text(encoding="utf-8")
    assert written.splitlines() == write_api.page().splitlines(), "run python docs/write_api.py"


def test_every_public_module_is_in_the_reference():
    found = {module.name for module in pkgutil.walk_packages(total10.__path__, "total10.")}
    public = {name for name in found if "._" not in name and not name.startswith("total10.cli")}
    assert public | {"total10"} == set(MODULES)


@pytest.mark.parametrize("module", MODULES)
def test_every_call_has_a_docstring(module):
    calls = write_api.exports(MODULES[module])
    for cls in list(filter(inspect.isclass, calls.values())):
        for name in write_api.members(cls, public=()):
            calls[f"{cls.__name__}.{name}"] = getattr(cls, name, None)
    assert [
        name for name, f in calls.items() if inspect.isroutine(f) and not inspect.getdoc(f)
    ] == []
