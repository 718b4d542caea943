"""Advice for a hand that is one swap from winning."""

from total10 import Hand, suggest

from .support import NEAR


def test_the_target_is_a_nearest_hand_and_uses_a_face_up_out():
    for swap in suggest(NEAR, face_up="As 5c").options:
        if swap.take is None:
            assert swap.target == Hand(NEAR).swap("As", "2s")
        else:
            held = Hand(NEAR).swap(swap.take, swap.discard)
            lacking = sum(max(swap.target.count(c) - held.count(c), 0) for c in set(swap.target))
            assert lacking == swap.distance
