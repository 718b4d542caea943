"""Wherever cards are wanted, a mapping whose values are all integers means copies."""

from collections import Counter
from types import MappingProxyType

import numpy as np
import pytest

from total10 import Card, Hand, HandError, batch, distance, outs, suggest
from total10._engine.dealing import in_order
from total10.testing import reference

H = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"


def test_cards_that_are_gone_keep_their_counts():
    gone = Counter(["As", "As", "8s", "8s"])
    assert distance(H, gone=gone) == reference.distance(H, gone=gone) == 2


def test_a_middle_a_batch_and_codes_keep_their_counts():
    assert suggest(H, face_up={"5s": 2}) == suggest(H, face_up="5s 5s")
    pair = Hand(H).swap("7d", "3d")
    assert batch.encode([Counter(pair)]).tolist() == [list(pair.codes)]
    assert Hand.from_codes(Counter(pair.codes)) == pair


def test_the_outs_can_be_passed_on_as_cards():
    assert Hand(outs(H)) == Hand("As As 8s 8s")


@pytest.mark.parametrize(
    "counts",
    [
        {"5h": 2, "7d": 1, "9c": 0},
        MappingProxyType({Card("5h"): np.int64(2), "7♦": True}),
        {"5h": 1, "5♥": 1, "7d": 1},
    ],
)
def test_any_mapping_of_integers_counts_copies(counts):
    assert Hand(counts) == Hand("") + counts == Hand("5h 5h 7d")
    assert [card.ascii for card in in_order(counts)] == ["5h", "5h", "7d"]


def test_any_other_mapping_gives_its_keys():
    assert Hand(dict.fromkeys(["5h", "7d"])) == Hand({"5h": 0.25, "7d": 2}) == Hand("5h 7d")


@pytest.mark.parametrize("read", [Hand, in_order])
@pytest.mark.parametrize(("count", "fault"), [(-1, "below zero"), (10**30, "more than")])
def test_an_impossible_count_is_refused(read, count, fault):
    with pytest.raises(HandError, match=fault):
        read({"5h": count})
