"""batch.partitions and batch.suggest, beside the calls for one hand."""

import math

import numpy as np
import pytest

import total10
from total10 import Card, Deck, Hand, HandError, Rules, batch

HAND = Hand("Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c").codes
RULES = [
    Rules("plus"),
    Rules("minus", decks=1),
    Rules("all", decks=3),
    Rules("all", whole_numbers=True),
    Rules.boxed(),
    Rules("minus", target=12, hand_size=7, deck=Deck("A-K:2")),
    Rules("all", target=24, hand_size=6, groups="any"),
]


def cards(codes):
    return [Card.from_code(int(code)) for code in codes if 0 <= code < 255]


def listed(found, row):
    """The partitions of a row, each as its penalty and the codes of its groups."""
    hand, partitions = found.cards[row].tolist(), []
    for place in range(*found.offsets[row : row + 2]):
        groups = {}
        for j, code in enumerate(hand):
            number = code % 4 + 1 if found.groups is None else found.groups[place, j]
            if found.grouped[place] >> j & 1:
                groups.setdefault(number, []).append(code)
            else:
                assert found.groups is None or number == 0
        partitions.append((found.penalty[place], [groups[number] for number in sorted(groups)]))
    return partitions


def one_by_one(codes, rules):
    return [
        (each.penalty, [list(group.cards.codes) for group in each.groups])
        for each in total10.partitions(cards(codes), rules)
    ]


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_partitions_agree_with_the_one_hand_call(rules):
    hands = batch.deal(1500 if rules.is_standard else 150, rules, seed=1)
    found = batch.partitions(hands, rules)
    assert (found.offsets[0], found.offsets[-1]) == (0, len(found.penalty))
    for row, codes in enumerate(hands):
        assert listed(found, row) == one_by_one(codes, rules)


def test_a_bit_stands_for_a_card_of_the_sorted_row():
    found = batch.partitions(batch.encode(["6c 4c 7d 2d Ah 2h 3h 4h 9s As"])[:, ::-1])
    assert (found.grouped[0], found.penalty[0], found.groups) == (0b11_1111_00_11, 2, None)


def test_long_suits_are_listed_too():
    hands = np.tile(batch.deal(40, Rules(decks=3), seed=2) // 4 * 4, (4, 1))
    hands[::2, :3] += 1
    hands = hands[[np.bincount(row).max() <= 3 for row in hands]]
    found = batch.partitions(hands, "all")
    assert len(hands) > 64
    for row in range(0, len(hands), 7):
        assert listed(found, row) == one_by_one(hands[row], "all")


def test_many_rows_give_the_same_on_any_threads_and_in_any_layout():
    hands = batch.deal(400_000, seed=3)
    alone = batch.partitions(hands, "all", threads=1)
    shared = batch.partitions(np.asfortranarray(hands[:, ::-1], np.int64), "all", threads=3)
    assert all(map(np.array_equal, alone, shared))
    assert np.array_equal(alone.penalty[alone.offsets[:-1]], batch.penalty(hands, "all"))
    for row in range(0, len(hands), 997):
        assert listed(alone, row) == one_by_one(hands[row], "all")


@pytest.mark.parametrize("call", [batch.partitions, batch.suggest])
@pytest.mark.parametrize(
    ("bad", "rules", "cause"),
    [
        ([HAND[0]] * 4, "plus", "more than 3 times"),
        ([HAND[0]] * 3, Rules(decks=2), "appears 3 times"),
        ([HAND[0]] * 2, Rules(decks=1), "appears 2 times"),
        ([36], "plus", "A to 9 only"),
        ([256 + HAND[0]], "plus", "is no card code"),
        ([-1], "plus", "is no card code"),
    ],
)
def test_the_first_bad_row_is_named(call, bad, rules, cause):
    hands = np.array([HAND] * 300)
    hands[[170, 250], : len(bad)] = bad
    with pytest.raises(HandError, match=f"row 170: .*{cause}") as caught:
        call(hands, rules)
    assert caught.value.row == 170


def test_no_rows_give_empty_arrays():
    assert batch.partitions([]).offsets.tolist() == [0]
    assert [len(each) for each in batch.suggest([], face_up=[])] == [0] * 5


def test_too_many_partitions_are_refused(monkeypatch):
    monkeypatch.setattr(batch, "_MOST_LISTED_BYTES", 40)
    with pytest.raises(HandError, match="16 partitions"):
        batch.partitions([HAND, HAND])


@pytest.mark.parametrize("rules", RULES, ids=repr)
@pytest.mark.parametrize("options", [{}, {"snatching": False, "fresh_cards": True}])
def test_swaps_agree_with_the_one_hand_call(rules, options):
    chance, size = np.random.default_rng(4), rules.hand_size
    supply = [card.code for card in rules.deck or Deck.standard(rules.decks or 2)]
    count = 200 if rules.is_standard else 12
    drawn = np.array([chance.permutation(supply)[: size + 15] for _ in range(count)])
    hands, face_up, gone = np.split(drawn, [size, size + 12], axis=1)
    face_up[np.arange(12) >= chance.integers(0, 13, (count, 1))] = -1
    players = options and {None: 4, 1: 2, 3: 8}[rules.decks]
    table = {**options, "players": players or None}
    found = batch.suggest(hands, rules, face_up=face_up, gone=gone, threads=2, **table)
    for row, (take, discard, distance, *forecast) in enumerate(zip(*found, strict=True)):
        seen = {"face_up": cards(face_up[row]), "gone": cards(gone[row])}
        best = total10.suggest(cards(hands[row]), rules, **seen, **table).best
        if best is None:
            assert (take, discard, distance) == (-1, -1, 0)
            continue
        assert (cards([take]) or [None], discard) == ([best.take], best.discard.code)
        assert distance == (255 if best.distance is None else best.distance)
        if best.forecast:
            assert forecast == [best.forecast.win, best.forecast.points]
        else:
            assert all(map(math.isnan, forecast))


def test_the_table_may_be_ragged_masked_or_padded():
    ace, five = Card("As").code, Card("5c").code
    masked = np.ma.array([[five, ace], [five, ace]], mask=[[0, 0], [0, 1]])
    for face_up in [[five, ace], [five]], masked, np.array([[five, ace], [255, five]], np.uint8):
        found = batch.suggest([HAND, HAND], face_up=face_up, face_down=[0, 11])
        assert found.take[0] == ace
        assert found.win.tolist() == [
            1,
            total10.suggest(cards(HAND), face_up="5c").best.forecast.win,
        ]


@pytest.mark.parametrize(
    ("table", "error", "cause"),
    [
        ({"face_up": [[0], [HAND[0]] * 3]}, HandError, "row 1: .*appears 4 times"),
        ({"gone": [[0], [99]]}, HandError, "row 1: 99 is no card code"),
        ({"gone": [[0], [0] * 900]}, HandError, "row 1: .*more than 3 times"),
        ({"face_up": [[0], [1]], "face_down": [11, 12]}, HandError, "row 1: the middle has 12"),
        ({"face_down": [1, 0]}, HandError, "row 1: the middle is empty"),
        ({"face_down": -1}, HandError, "row 0: face_down must be 0 to 12"),
        ({"face_down": [1, 2, 3]}, HandError, "one for each hand"),
        ({"face_up": [0, 1]}, HandError, "a row for each hand"),
        ({"face_up": [["As"], ["5c"]]}, TypeError, "integer card codes"),
        ({"face_down": 1.5}, TypeError, "whole number"),
    ],
)
def test_a_bad_table_is_named(table, error, cause):
    with pytest.raises(error, match=cause):
        batch.suggest([HAND, HAND], **table)
