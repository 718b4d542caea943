"""What total10.batch takes, refuses and promises."""

import multiprocessing
import os
import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import total10
from total10 import Card, CardError, Hand, HandError, Rules, RulesError, batch

from .outside import copy_example, run_python

WINNING = "Ah 2h 3h 4h 9s As 7d 3d 6c 4c"
GOOD = list(range(10))
INTEGERS = [f"{order}{kind}{size}" for order in "<>" for kind in "iu" for size in (1, 2, 4, 8)]


@pytest.fixture(scope="module")
def hands():
    return batch.deal(2500, seed=3)


@pytest.fixture(scope="module")
def many():
    return batch.deal(1_000_003, seed=4)


def penalties(rows):
    return [total10.penalty(Hand.from_codes(row)) for row in np.asarray(rows).tolist()]


def test_results_have_their_stated_types():
    codes = batch.encode([WINNING, "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"])
    results = [call(codes) for call in (batch.is_win, batch.penalty, batch.distance)]
    assert [result.dtype for result in results] == [bool, np.uint8, np.uint8]
    assert [result.tolist() for result in results] == [[True, False], [0, 2], [0, 1]]


@pytest.mark.parametrize("dtype", INTEGERS)
def test_any_integer_type_and_layout_will_do(hands, dtype):
    codes = hands.astype(dtype)
    unaligned = np.frombuffer(b"x" + codes.tobytes(), dtype, offset=1).reshape(-1, 10)
    assert not unaligned.flags.writeable
    for layout in (
        codes,
        unaligned,
        np.asfortranarray(codes),
        codes[::-3, ::-1],
        np.hstack([codes, codes])[:, 3:13],
        np.broadcast_to(codes[5], (100, 10)),
    ):
        assert batch.penalty(layout).tolist() == penalties(layout)


@pytest.mark.parametrize("dtype", INTEGERS)
def test_no_code_wraps_into_a_card(hands, dtype):
    limits = np.iinfo(dtype)
    for code in (-1, -256, 255, 256, 1 << 16, 1 << 24, 1 << 32, 1 << 56, limits.min, limits.max):
        if code and limits.min <= code <= limits.max:
            codes = hands.astype(dtype)
            codes[2100, 4] = code
            for layout in (codes, codes[:, ::-1]):
                with pytest.raises(HandError, match=f"row 2100: {code} is no card code"):
                    batch.is_win(layout)


def test_lists_and_other_buffers_will_do(hands):
    rows = hands[:50]
    for same in (rows.tolist(), tuple(rows), rows.astype(object), memoryview(rows)):
        assert batch.penalty(same).tolist() == penalties(rows)


@pytest.mark.parametrize("nothing", [[], np.empty((0, 10), int), batch.deal(0), batch.encode([])])
def test_no_hands_give_no_results(nothing):
    assert batch.is_win(nothing).shape == batch.distance(nothing).shape == (0,)


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (GOOD[:9], "10 cards, not 9"),
        ([*GOOD[:9], 2**63], f"{2**63} is no card code"),
        ([*GOOD[:9], -(2**64)], "is no card code"),
        ([*GOOD[:9], 10**5000], "a huge number is no card code"),
        ([*GOOD[:9], 38], "10♥"),
        ([18, 18, 18, *GOOD[:7]], "5♥ appears 3 times"),
    ],
    ids=range(6),
)
def test_a_bad_row_is_named_with_its_fault(bad, message):
    with pytest.raises(HandError, match=f"row 1: .*{message}") as caught:
        batch.penalty([GOOD, bad, GOOD], Rules(decks=2))
    assert pickle.loads(pickle.dumps(caught.value)).row == 1


def test_a_masked_card_is_not_read(hands):
    masked = np.ma.array(hands)
    assert batch.penalty(masked).tolist() == penalties(hands)
    masked[7, 2] = np.ma.masked
    for rows in masked, list(masked), (*hands[:7].tolist(), masked[7]):
        with pytest.raises(HandError, match="row 7: a card is masked"):
            batch.penalty(rows)


@pytest.mark.filterwarnings("ignore:.*converting a masked element")
def test_a_masked_card_in_a_plain_row_is_not_read(hands):
    with pytest.raises(HandError, match="row 1: a card is masked"):
        batch.penalty([hands[0].tolist(), [*hands[1, :9].tolist(), np.ma.masked]])


@pytest.mark.parametrize("shape", [(10,), (3, 9), (0, 9), (3, 0), (10, 3), (2, 3, 10)])
def test_another_shape_is_refused(shape):
    with pytest.raises(HandError, match=r"shape \(N, 10\)"):
        batch.is_win(np.zeros(shape, int))


@pytest.mark.parametrize(
    "wrong",
    [
        None,
        7,
        WINNING,
        [WINNING],
        [WINNING.split()],
        [Hand(WINNING)],
        [GOOD, 7],
        [[*GOOD[:9], 9.0]],
        [[*GOOD[:9], None]],
        np.ones((2, 10)),
        np.ones((2, 10), bool),
        iter([GOOD]),
    ],
    ids=range(12),
)
def test_what_is_not_integers_is_a_type_error(wrong):
    with pytest.raises(TypeError, match="integer card codes"):
        batch.is_win(wrong)


def test_options_are_checked():
    with pytest.raises(RulesError, match="threads must be at least 1"):
        batch.is_win([], threads=0)
    with pytest.raises(RulesError, match="n must be at least 0"):
        batch.deal(-1)
    with pytest.raises(RulesError):
        batch.is_win([], "times")
    for wrong in (1.5, "2", True):
        with pytest.raises(TypeError, match="threads"):
            batch.is_win([], threads=wrong)


def test_a_kernel_that_does_not_exist_is_an_error(tmp_path):
    script = "from total10 import *\nfrom total10 import batch\n"
    script += "try: batch.is_win([])\nexcept RulesError as error: print(error)"
    output = run_python("-c", script, cwd=tmp_path, TOTAL10_KERNEL="sse9")
    assert "TOTAL10_KERNEL='sse9' names no kernel" in output


@pytest.mark.parametrize("threads", [None, 2, 3, 10**9])
def test_threads_change_neither_the_results_nor_the_row_at_fault(many, threads):
    assert (batch.distance(many, threads=threads) == batch.distance(many, threads=1)).all()
    spoiled = many.copy()
    spoiled[262_143:] = 99
    with pytest.raises(HandError, match="row 262143: 99"):
        batch.distance(spoiled, threads=threads)


def test_pieces_cover_every_row(many):
    found = batch.penalty(many, threads=3)
    assert found[::997].tolist() == penalties(many[::997])
    assert found[-3:].tolist() == penalties(many[-3:])


def test_callers_may_share_an_array(many):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(batch.penalty, [many] * 4))
    assert all((result == batch.penalty(many, threads=1)).all() for result in results)


def total_penalty(seed):
    return int(batch.penalty(batch.deal(600_000, seed=seed), threads=2).sum())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_threads_work_after_a_fork():
    expected = total_penalty(5)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(total_penalty, [5]).get(60) == expected


@pytest.mark.parametrize("call", [batch.is_win, batch.penalty, batch.distance])
def test_no_memory_is_needed_beyond_the_result(many, call):
    for layout in (many, many[::-1], many.astype(np.int32)):
        tracemalloc.start()
        call(layout, threads=1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert len(many) <= peak < len(many) + 100_000


def test_a_seed_names_one_endless_list_of_hands(many):
    assert batch.deal(2, seed=7)[1].tolist() == [34, 9, 27, 1, 32, 35, 16, 8, 21, 28]
    assert (batch.deal(300_000, seed=4) == many[:300_000]).all()
    assert not {*map(bytes, batch.deal(1000, seed=5))} & {*map(bytes, many[:1000])}
    assert (batch.deal(5) != batch.deal(5)).any()


@pytest.mark.parametrize("decks", [None, 1, 3])
def test_deals_follow_the_exact_odds(decks):
    rules, count = Rules("all", decks=decks), 400_000
    dealt = batch.deal(count, rules, seed=6)
    for place in dealt.T:
        assert np.bincount(place) == pytest.approx([count / 36] * 36, rel=0.05)
    copies = decks or 2
    twins = (dealt[:, 0] == dealt[:, 9]).mean()
    assert twins == pytest.approx((copies - 1) / (36 * copies - 1), rel=0.05)
    chance = {1: 327_600 / 254_186_856, 2: 508_137_840 / 536_211_932_256}
    chance[3] = 33_358_763_520 / 38_722_819_230_810
    assert batch.is_win(dealt, rules).mean() == pytest.approx(chance[copies], rel=0.2)


def test_encode_takes_hands_in_any_form():
    forms = [WINNING, Hand(WINNING), WINNING.split(), map(Card, WINNING.split())]
    codes = batch.encode(iter(forms))
    assert codes.dtype == np.uint8
    assert codes.flags.writeable
    assert [Hand.from_codes(row) for row in codes] == [Hand(WINNING)] * 4


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        ("Ah 2h", HandError),
        (WINNING.replace("9s", "Ks"), HandError),
        (WINNING.replace("9s", "9x"), CardError),
        (GOOD, TypeError),
    ],
)
def test_encode_names_the_bad_row(bad, error):
    with pytest.raises(error, match="row 1: "):
        batch.encode([WINNING, bad])


def test_encode_refuses_a_single_hand():
    with pytest.raises(TypeError, match=r"encode\(\[hand\]\)"):
        batch.encode(WINNING)


def test_the_example_shows_winning_hands(tmp_path):
    output = run_python("opening_hands.py", cwd=copy_example("batch", tmp_path))
    shown = [line.split("such as")[1] for line in output.splitlines() if "such as" in line]
    assert len(shown) == 3
    assert all(map(total10.is_win, shown, ["plus", "minus", "all"]))
