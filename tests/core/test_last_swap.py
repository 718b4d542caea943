"""Advice for a hand that is one swap from winning."""

import pytest

from total10 import Hand, outs, suggest, suggest_snatch

from .support import NEAR


@pytest.mark.parametrize(
    ("hand", "card", "face_up"),
    [(NEAR, "2s", ""), ("Ac 3c 5c 4d 6d 2h 4h 4h As 9s", "3s", "7s 7h")],
)
def test_outs_are_not_given_up_for_nothing(hand, card, face_up):
    had = set(outs(hand))
    snatch = suggest_snatch(hand, card, face_up=face_up)
    turn = suggest(hand, face_up=Hand(face_up) + card, face_down=0).best
    for swap in snatch, turn:
        assert swap is None or not set(swap.outs) < had


def test_the_target_is_a_nearest_hand_and_uses_a_face_up_out():
    for swap in suggest(NEAR, face_up="As 5c").options:
        if swap.take is None:
            assert swap.target == Hand(NEAR).swap("As", "2s")
        else:
            held = Hand(NEAR).swap(swap.take, swap.discard)
            lacking = sum(max(swap.target.count(c) - held.count(c), 0) for c in set(swap.target))
            assert lacking == swap.distance
