"""What a later release may add without breaking what is stored today."""

from dataclasses import dataclass
from itertools import product
from typing import Annotated

import pytest

from total10 import RecordError, Rules
from total10._base.messages import percent
from total10._engine.options import Option, Options
from total10._engine.values import Value
from total10.game import Match, Round, _match, _options, _round


@pytest.fixture
def add_option(monkeypatch):
    """Declares one more option, as a later release would."""

    class RoundOptions(_options.RoundOptions):
        jokers: Annotated[int, Option(0, lambda name, value, players: value, later=True)]

    class MatchOptions(_options.MatchOptions, RoundOptions):
        pass

    def add():
        for module, name in product((_round, _match), ("ROUND", "MATCH")):
            options = Options(RoundOptions if name == "ROUND" else MatchOptions)
            monkeypatch.setattr(module, name, options, raising=False)
        for kind in Round, Match:
            monkeypatch.setattr(kind, "_LATER", options.later)

    return add


@pytest.mark.parametrize("kind", [Round, Match])
def test_a_record_opens_and_is_written_as_before_once_there_is_a_new_option(kind, add_option):
    record = kind(seed=1).to_dict()
    add_option()
    loaded = kind.from_dict(record)
    assert loaded.options["jokers"] == 0
    assert loaded.to_dict() == record


@pytest.mark.parametrize("kind", [Round, Match])
def test_a_new_option_is_recorded_when_it_is_used(kind, add_option):
    add_option()
    assert kind.from_dict(kind(seed=1, jokers=2).to_dict()).options["jokers"] == 2


def test_a_record_that_lacks_an_original_option_is_still_damaged():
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
