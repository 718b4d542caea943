"""What a later release may add without breaking what is stored today."""

from dataclasses import dataclass
from itertools import product

import pytest

from total10 import RecordError, Rules
from total10._base.messages import percent
from total10._engine.values import Value
from total10.game import Round


def test_a_record_that_lacks_an_option_is_damaged():
    record = Round(seed=1).to_dict()
    del record["options"]["snatching"]
    with pytest.raises(RecordError, match=r"options\.snatching: missing"):
        Round.from_dict(record)


def test_a_dict_without_a_new_field_loads_with_its_default():
    @dataclass(frozen=True)
    class Timed(Value):
        seat: int
        seconds: int = 30

    assert Timed.from_dict({"seat": 1}) == Timed(1, 30)


def test_rules_are_equal_just_when_their_fields_are():
    fields = list(product(("plus", "minus", "all"), (None, 1, 2, 3), (False, True)))
    for first, second in product(fields, repeat=2):
        assert (Rules(*first) == Rules(*second)) == (first == second)


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), (0.0007, "under 0.1%"), (0.001, "0.1%"), (0.9993, "over 99.9%"), (1, "100%")],
)
def test_rounding_never_makes_a_near_thing_certain(chance, words):
    assert percent(chance) == words
