"""Each kernel against the one-hand calls.

A process settles on its kernel once, so the last test runs the others again under each.
"""

import os

import numpy as np
import pytest

import total10
from total10 import Hand, HandError, Rules, batch

from .outside import ROOT, run_python

CALLS = ["is_win", "penalty", "distance"]
SUMS = [("plus", False), ("minus", False), ("all", False), ("all", True)]
BLOCKS_AND_A_TAIL = 2 * 256 + 64 + 35


def one_by_one(call, hands, rules):
    return [getattr(total10, call)(Hand.from_codes(row), rules) for row in hands.tolist()]


def varied_hands(rules, each=500):
    """Random hands, and the kinds that a deal seldom gives: wins, near wins and long suits."""
    decks = rules.decks or 3
    random = np.random.default_rng(decks)
    cards = np.tile(np.arange(36, dtype=np.uint8), decks)
    kinds = [cards, cards[cards < 20], cards[cards % 4 < 2], cards[cards % 4 >= 2]]
    if decks > 1:
        kinds += [cards[cards % 4 == 3], cards[cards >= 24]]
    hands = [random.permuted(np.tile(kind, (each, 1)), axis=1)[:, :10] for kind in kinds]
    wins = batch.encode(
        [
            "Ah 2h 3h 4h 9s As 7d 3d 6c 4c",
            "9d 4d 3d 2c 8c 6s 4s Ah 2h 7h",
            "8c 4c 5c 2d 5d 9h Ah 2s 3s 5s",
            "Ac 3c 4c 7c 9d Ad 8h 2h 7s 3s",
            "3c 4c 7c 8c 9d Ad 8h 2h 7s 3s",
            "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c",
        ]
    )
    hands += [random.permuted(wins ^ suit, axis=1) for suit in range(4) for _ in range(5)]
    return random.permutation(np.concatenate(hands))


@pytest.mark.parametrize("decks", [None, 1, 2, 3])
@pytest.mark.parametrize(("variant", "whole_numbers"), SUMS)
def test_a_batch_equals_the_one_hand_calls(variant, whole_numbers, decks):
    rules = Rules(variant, decks=decks, whole_numbers=whole_numbers)
    hands = varied_hands(rules)
    assert batch.is_win(hands, rules).any()
    for call in CALLS:
        assert getattr(batch, call)(hands, rules).tolist() == one_by_one(call, hands, rules)


def test_unstated_decks_are_settled_row_by_row():
    hands = varied_hands(Rules())
    plain = np.array([np.bincount(row).max() < 3 for row in hands])
    settled, three = batch.distance(hands), batch.distance(hands, Rules(decks=3))
    two = batch.distance(hands[plain], Rules(decks=2))
    assert (two != three[plain]).any()
    assert (settled[plain] == two).all()
    assert (settled[~plain] == three[~plain]).all()


@pytest.mark.parametrize("variant", ["plus", "all"])
@pytest.mark.parametrize("call", CALLS)
def test_every_tail_length(call, variant):
    hands = varied_hands(Rules(), each=100)
    expected = one_by_one(call, hands, variant)
    for count in range(BLOCKS_AND_A_TAIL):
        first = count % 7
        found = getattr(batch, call)(hands[first : first + count], variant)
        assert found.tolist() == expected[first : first + count]


def row_at_fault(call, hands, rules):
    with pytest.raises(HandError) as caught:
        getattr(batch, call)(hands, rules)
    return caught.value.row


@pytest.mark.parametrize("variant", ["plus", "all"])
@pytest.mark.parametrize("call", CALLS)
def test_a_bad_code_is_found_in_every_row_and_place(call, variant):
    good = batch.deal(BLOCKS_AND_A_TAIL, seed=1)
    for row in range(len(good)):
        hands = good.copy()
        hands[row, row % 10] = hands[-1, 0] = 36 + row % 220
        assert row_at_fault(call, hands, variant) == row


@pytest.mark.parametrize("decks", [None, 1, 2, 3])
def test_a_copy_too_many_is_found_for_every_card(decks):
    rules, most = Rules(decks=decks), decks or 3
    good = batch.deal(BLOCKS_AND_A_TAIL, Rules(decks=1), seed=2)
    for row in range(len(good)):
        hands, card = good.copy(), row % 36
        others = [code for code in good[row] if code != card]
        copies = max(most + 1, row // 36 % 11)
        hands[row] = np.roll([card] * most + others[: 10 - most], row)
        getattr(batch, CALLS[row % 3])(hands, rules)
        hands[row] = np.roll([card] * copies + others[: 10 - copies], row)
        assert {row_at_fault(call, hands, rules) for call in CALLS} == {row}


@pytest.mark.parametrize("kernel", ["avx512", "avx2", "neon", "portable"])
def test_under_a_forced_kernel(kernel):
    if kernel == batch.kernel():
        assert os.environ.get("TOTAL10_KERNEL", kernel) in (kernel, "")
        return
    probe = "from total10 import _batch; print(_batch.kernel())"
    found = run_python("-c", probe, cwd=ROOT / "tests", TOTAL10_KERNEL=kernel).strip()
    if found == "None" and kernel != "portable":
        pytest.skip(f"this processor has no {kernel}")
    assert found == kernel
    # Imported first, so that pytest cannot put the checkout in front of an installed total10.
    rerun = "import sys, total10, pytest; sys.exit(pytest.main(sys.argv[1:]))"
    options = ["-q", "-p", "no:cacheprovider", "-k", "not forced_kernel"]
    run_python("-c", rerun, __file__, *options, cwd=ROOT / "tests", TOTAL10_KERNEL=kernel)
