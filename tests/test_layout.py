"""The layers where import-linter cannot look: C's includes and Cython's imports."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
C_LAYERS = ["base", "sums", "solver", "batch", "net", "advice", "games", "bots", "bindings"]
BELOW_CORE = {"_base", "_text", "_words", "_cython"}


def test_every_c_file_is_in_a_layer():
    folders = {path.parent.name for path in (ROOT / "src_c").rglob("*.[ch]")}
    assert folders - {"include", "tests", "fuzz"} <= set(C_LAYERS)


@pytest.mark.parametrize("layer", C_LAYERS)
def test_a_c_layer_includes_only_those_before_it(layer):
    allowed = set(C_LAYERS[: C_LAYERS.index(layer) + 1])
    for path in (ROOT / "src_c" / layer).glob("*.[ch]"):
        included = re.findall(r'#include "(\w+)/', path.read_text(encoding="utf-8"))
        assert set(included) <= allowed, path.name


def test_the_core_extension_imports_only_the_layers_below_it():
    paths = [ROOT / "total10" / "_core.pyx", *(ROOT / "total10" / "_cython").iterdir()]
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    imported = set(re.findall(r"(?:from|import) total10(?:\.| import )(\w+)", text))
    assert "_base" in imported
    assert imported <= BELOW_CORE
