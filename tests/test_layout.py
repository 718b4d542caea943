"""The layers where import-linter cannot look: C's includes and calls, and Cython's imports."""

import graphlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
C_LAYERS = "base sums solver batch net advice games bots exercises bindings".split()  # noqa: SIM905
BELOW_CORE = {"_base", "_text", "_words", "_cython"}


def test_every_c_file_is_in_a_layer():
    folders = {path.parent.name for path in (ROOT / "src_c").rglob("*.[ch]")}
    assert folders - {"include", "tests", "fuzz"} <= set(C_LAYERS)


def c_modules():
    """The code of each .c with its .h, less comments and the prototypes, which call nothing."""
    modules = {}
    for layer in C_LAYERS:
        for path in sorted((ROOT / "src_c" / layer).glob("*.[ch]")):
            text = path.read_text(encoding="utf-8")
            code = re.sub(r"/\*.*?\*/|^\w[^;{}=]*;", "", text, flags=re.DOTALL | re.MULTILINE)
            modules[f"{layer}/{path.stem}"] = modules.get(f"{layer}/{path.stem}", "") + code
    return modules


@pytest.fixture(scope="module")
def c_uses():
    """For each module, the others whose header it includes or whose functions or data it names."""
    modules = c_modules()
    definition = re.compile(r"^\w[^\n(={]*?\b(t10_\w+)(?:\([^;{]*\) \{|[][\w]* =)", re.MULTILINE)
    homes = {name: module for module, code in modules.items() for name in definition.findall(code)}
    assert homes["t10_is_win"].startswith("solver/")
    uses = {}
    for module, code in modules.items():
        named = {homes[name] for name in re.findall(r"\bt10_\w+", code) if name in homes}
        uses[module] = {*named, *re.findall(r'#include "(\w+/\w+)\.h"', code)} - {module}
    return uses


def in_layer(uses, layer):
    return {module: used for module, used in uses.items() if module.startswith(f"{layer}/")}


@pytest.mark.parametrize("layer", C_LAYERS)
def test_a_c_layer_uses_only_those_before_it(c_uses, layer):
    allowed = C_LAYERS[: C_LAYERS.index(layer) + 1]
    for module, used in in_layer(c_uses, layer).items():
        assert [other for other in used if other.split("/")[0] not in allowed] == [], module


@pytest.mark.parametrize("layer", C_LAYERS)
def test_no_circle_joins_the_modules_of_a_c_layer(c_uses, layer):
    graphlib.TopologicalSorter(in_layer(c_uses, layer)).prepare()


def test_the_core_extension_imports_only_the_layers_below_it():
    text = (ROOT / "total10" / "_core.pyx").read_text(encoding="utf-8")
    for part in re.findall(r'^include "(.*)"', text, re.MULTILINE):
        text += (ROOT / "total10" / part).read_text(encoding="utf-8")
    imported = set(re.findall(r"(?:from|import) total10(?:\.| import )(\w+)", text))
    assert "_base" in imported
    assert imported <= BELOW_CORE
