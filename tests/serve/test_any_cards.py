"""Subsets, steps and exercises through the pipe."""

import pytest

from tests.serve.client import Refusal
from total10 import exercises


def test_subsets_end_at_their_limit(call):
    assert call("arithmetic.subsets", ["Kh", "5c", 5], 15, "+", False, {"K": 10}, [2], 1) == {
        "subsets": [{"items": ["Kh", "5c"], "expression": "10 + 5"}],
        "has_more": True,
    }
    assert len(call("arithmetic.subsets", list(range(60)), 300)["subsets"]) == 1000
    assert call("arithmetic.split", "7d 3c 9s", 10) == [
        {"items": ["7d", "3c"], "expression": "7 + 3"}
    ]


def test_steps(call):
    assert call("arithmetic.steps", "8/3*6") == [
        {"left": 8, "sign": "/", "right": 3, "value": "8/3"},
        {"left": "8/3", "sign": "*", "right": 6, "value": 16},
    ]


@pytest.mark.parametrize("kind", ["groups", "sum", "swap"])
def test_an_exercise_goes_out_and_comes_back_with_its_answer(call, kind):
    first, second = call("exercises.make", kind=kind, level=3, rules="all", count=2, seed=5)
    assert first["cards"] == exercises.make(kind, 3, "all", seed=5)[0].cards.ascii.split()
    assert call("exercises.check", first, first["answers"][0])["is_right"]
    assert call("exercises.check", first, second["answers"][0])["reason"]
    with pytest.raises(Refusal, match="the answer is"):
        call("exercises.check", first, 7)


def test_a_worksheet(call):
    page = call("exercises.worksheet", level=2, seed=5, language="he")
    assert page == exercises.worksheet(2, seed=5, language="he")


def test_an_unknown_language_is_a_refusal_and_no_internal_error(call):
    with pytest.raises(Refusal, match="no language 'fr'") as refusal:
        call("exercises.worksheet", level=1, language="fr")
    assert (refusal.value.code, refusal.value.type) == (-32000, "RulesError")
