"""Whatever the manual does not describe is private, so the reference must name all the rest."""

import importlib
import re
from pathlib import Path

import pytest

import total10

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## ([^\n]+)\n(.*?)(?=^## |\Z)", PAGE, re.MULTILINE | re.DOTALL))
MODULES = {
    "total10": "`total10`",
    "total10.arithmetic": "`total10.arithmetic`",
    "total10.game": "Both games",
    "total10.game.bots": "Both games",
    "total10.chinese_ten": "Both games",
    "total10.chinese_ten.bots": "Both games",
    "total10.batch": "`total10.batch`",
    "total10.envs": "`total10.envs`",
    "total10.envs.total10_v1": "`total10.envs`",
    "total10.envs.chinese_ten_v0": "`total10.envs`",
    "total10.testing": "`total10.testing`",
    "total10.testing.reference": "`total10.testing`",
}


def names_in(section):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", SECTIONS[section]))))


@pytest.mark.parametrize(("module", "section"), MODULES.items())
def test_every_exported_name_is_in_the_reference(module, section):
    assert set(importlib.import_module(module).__all__) - names_in(section) == set()


@pytest.mark.parametrize(
    "name", [name for name in total10.__all__ if isinstance(getattr(total10, name), type)]
)
def test_every_attribute_of_a_core_class_is_in_the_reference(name):
    cls = getattr(total10, name)
    own = {attribute for attribute in vars(cls) if not attribute.startswith("_")}
    assert own - names_in("`total10`") == set()
