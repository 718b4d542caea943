"""The solver under house rules, against the reference and known answers."""

import pickle
from fractions import Fraction
from itertools import combinations_with_replacement, islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import total10
from tests.house.support import ANY, BOXED, FIVE_GAMES, SEVERAL, TWELVE
from total10 import Card, Deck, ExpressionError, Hand, HandError, Rules, batch, testing
from total10.testing import reference

PAIRS = "7h 3h 6h 4h 9s As 7d 3d 6c 4c"
MIXED = "Ah 2c 3d 4s 5h 6c 7d 8s 9h 5c"
EVERY_CARD = Deck.standard(8, highest=13)


def games(max_hand_size):
    return testing.house_rules(max_hand_size=max_hand_size).flatmap(
        lambda rules: st.tuples(st.just(rules), testing.hands(rules) | testing.winning_hands(rules))
    )


def plain(partition):
    groups = [(group.suit, group.cards) for group in partition.groups]
    return groups, partition.leftover, partition.penalty, partition.is_win


@pytest.mark.parametrize(
    ("hand", "rules", "count"),
    [
        (PAIRS, Rules(groups="same_suit"), 32),
        (PAIRS, ANY, 146),
        ("Ah Ah Ah Ah Ah 5h 10c 10s 7d 3d", SEVERAL, 16),
        ("Ah 2h 3h 4h 2s 3s 5s Ad 2d 7d", BOXED, 8),
        ("10c Ac 9c 7d 3d Ah 2h 7h 6s 4s", BOXED, 32),
        ("Qc 5d 7d Ah Jh 3s 9s", TWELVE, 16),
        (MIXED, Rules("minus", groups="any"), 2722),
    ],
)
def test_the_worked_examples_win_and_have_their_partitions(hand, rules, count):
    found = total10.partitions(hand, rules)
    assert total10.is_win(hand, rules)
    assert len(found) == count
    assert list(map(plain, found)) == list(map(plain, reference.partitions(hand, rules)))


@given(games(7))
def test_partitions_equal_the_reference_under_any_rules(game):
    rules, hand = game
    expected = list(map(plain, reference.partitions(hand, rules)))
    assert list(map(plain, total10.partitions(hand, rules))) == expected
    assert plain(total10.solve(hand, rules)) == expected[0]
    assert total10.penalty(hand, rules) == expected[0][2]
    assert total10.is_win(hand, rules) == expected[0][3] == reference.is_win(hand, rules)


@given(games(6), st.data())
def test_distance_and_outs_equal_the_reference_under_any_rules(game, data):
    rules, hand = game
    left = list(Hand(rules.deck or Deck.standard(rules.decks or 3), max_copies=8) - hand)
    gone = data.draw(st.permutations(left))[: data.draw(st.integers(0, len(left)))]
    assert total10.distance(hand, rules, gone=gone) == reference.distance(hand, rules, gone=gone)
    assert total10.outs(hand, rules, gone=gone) == reference.outs(hand, rules, gone=gone)


@pytest.mark.parametrize("groups", ["each_suit", "one_per_suit", "same_suit", "any"])
@pytest.mark.parametrize("variant", ["plus", "minus"])
def test_distance_is_the_fewest_cards_that_differ_from_any_winning_hand(variant, groups):
    deck = Deck({"Ac": 2, "2c": 2, "3c": 1, "Ad": 3, "3d": 1, "4d": 1, "3h": 2, "2s": 1, "As": 2})
    rules = Rules(variant, target=3, hand_size=7, groups=groups, deck=deck)
    every = [
        Hand(cards)
        for cards in combinations_with_replacement(set(deck), 7)
        if all(cards.count(card) <= deck.count(card) for card in cards)
    ]
    wins = [hand for hand in every if reference.is_win(hand, rules)]
    for hand in every[::7]:
        lacking = (sum(max(win.count(c) - hand.count(c), 0) for c in set(win)) for win in wins)
        assert total10.distance(hand, rules) == min(lacking)


@given(games(13))
def test_every_group_has_a_sum_that_check_accepts(game):
    rules, hand = game
    best = total10.solve(hand, rules)
    assert (best.reason is None) == best.is_win == (total10.distance(hand, rules) == 0)
    for group in best.groups:
        assert total10.check(group.expression.ascii, group.cards, rules).value == rules.target


def values_of(ranks, whole, known={}):  # noqa: B006
    """Everything that the ranks make, negative steps and all."""
    if (ranks, whole) not in known:
        found = {Fraction(ranks[0])} if len(ranks) == 1 else set()
        for part in reference._parts(ranks)[:-1]:
            for a in values_of(part, whole):
                for b in values_of(reference._without(ranks, part), whole):
                    found |= {a + b, a - b, a * b} | ({a / b} if b else set())
        known[ranks, whole] = {value for value in found if not whole or value.denominator == 1}
    return known[ranks, whole]


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize(
    "ranks", [(3, 3, 8, 8), (1, 5, 11, 12, 13), (13,) * 7, (1,) * 6 + (9,), (1,) * 10], ids=str
)
def test_cards_that_make_few_targets_make_exactly_those(ranks, whole):
    cards = [Card(rank, place % 4) for place, rank in enumerate(ranks)]
    for target in range(1, 101):
        rules = Rules(
            "all", None, whole, target=target, hand_size=13, groups="any", deck=EVERY_CARD
        )
        found = total10.explain(cards, rules)
        assert (found is not None) == (target in values_of(ranks, whole))
        assert found is None or total10.check(found.ascii, cards, rules) == found


def test_millions_of_partitions_are_counted_and_read_without_being_listed():
    rules = Rules("all", target=6, hand_size=13, groups="any", deck=EVERY_CARD)
    hand = "Ac 2d 3h 4s 5c 6d 7h 8s 9c 10d Jh Qs 2c"
    found = total10.partitions(hand, rules)
    assert len(found) > 1_000_000
    assert found[0] == total10.solve(hand, rules)
    assert found[-1].leftover == Hand(hand)
    assert found[1000:1030] == tuple(islice(found, 1000, 1030)) == found[1029:999:-1][::-1]
    assert found[-3:][::-1] == tuple(islice(reversed(found), 3))
    assert found[5:5] == ()
    assert found[10:40:10] == (found[10], found[20], found[30])
    assert pickle.loads(pickle.dumps(found)) == found
    with pytest.raises(IndexError):
        found[len(found)]


@pytest.mark.parametrize(
    ("hand", "rules", "reason"),
    [
        (
            "Qc 5d 8d Jh 3s 9s 2s",
            TWELVE,
            "♦ 8 + 5 is 13, not 12; J♥ alone is 11, not 12; 2♠ is left over",
        ),
        ("7h 3h 6h 4h 9s As 7d 3d 6c 5c", SEVERAL, "♣ 6 + 5 is 11, not 10"),
        ("7h 3h 6h 4h 9s As 7d 3d 6c 4c", BOXED, "only one ♥ group counts, so 4♥ 6♥ are left over"),
        (
            "10c 10s 6c 4c 7d 3d 8h 2h 6s 4s",
            BOXED,
            "the 10s are one colour and count as one group, so 10♠ is left over",
        ),
        ("9c 9d 9h", Rules(hand_size=3, groups="any"), "9 + 9 + 9 is 27, not 10"),
        ("9c 4d", Rules("minus", hand_size=2, groups="any"), "9 and 4 cannot make 10 with + and −"),
    ],
)
def test_the_reason_follows_the_rules(hand, rules, reason):
    assert total10.solve(hand, rules).reason == reason


def test_a_group_that_was_not_made_is_pointed_out():
    partition = total10.Partition(PAIRS, ["7h 3h", "9s As", "7d 3d", "6c 4c"], SEVERAL)
    assert partition.reason == "4♥ 6♥ are left over, though they would be a group"
    assert partition in total10.partitions(PAIRS, SEVERAL)


def test_check_follows_the_target_the_grouping_and_the_deck():
    assert total10.check("J + A", "Jh Ah", TWELVE).value == total10.check("Q", None, TWELVE).value
    assert total10.check("7h + 3", "7h 3s", ANY) == total10.check("7h + 3s", None, ANY)
    with pytest.raises(ExpressionError, match="is 10, not 12"):
        total10.check("7 + 3", "7h 3h", TWELVE)
    with pytest.raises(ExpressionError, match="one suit"):
        total10.check("7 + 3", "7h 3s", BOXED)


@pytest.mark.parametrize("rules", FIVE_GAMES.values(), ids=FIVE_GAMES)
def test_a_batch_answers_as_the_one_hand_calls_do(rules):
    rows = batch.deal(300, rules, seed=1)
    hands = [Hand.from_codes(row, max_copies=8) for row in rows]
    assert rows.shape == (300, rules.hand_size)
    assert len(set(hands)) > 250
    assert (np.sort(batch.encode(hands, rules)) == np.sort(rows)).all()
    for name in "is_win", "penalty", "distance":
        expected = [getattr(total10, name)(hand, rules) for hand in hands]
        for given_rows in rows, np.asfortranarray(rows, np.int32):
            assert getattr(batch, name)(given_rows, rules, threads=2).tolist() == expected
    rows[250] = 0
    if rules.hand_size > rules.deck.count("Ac"):
        with pytest.raises(HandError, match="row 250: A♣ appears"):
            batch.penalty(rows, rules)


@pytest.mark.parametrize("rules", [BOXED, TWELVE, ANY.replace(hand_size=6)], ids=str)
def test_check_solver_passes_the_reference_and_catches_a_wrong_solver(rules):
    names = "is_group", "is_win", "penalty", "solve", "partitions"
    right = {name: lambda hand, name=name: getattr(reference, name)(hand, rules) for name in names}
    testing.check_solver(rules, **right, examples=40)

    def by_totals(hand):
        pools = [hand] if rules.groups == "any" else map(hand.of_suit, range(4))
        return all(sum(card.rank for card in pool) % rules.target == 0 for pool in pools)

    with pytest.raises(testing.SolverMismatch, match="is_win is wrong"):
        testing.check_solver(rules, is_win=by_totals)
    for name in "partitions", "distance", "outs":
        with pytest.raises(testing.SolverMismatch, match=f"{name} is wrong"):
            testing.check_solver(rules, **{name: lambda hand: -1})


@given(testing.house_rules(max_hand_size=9), st.data())
def test_tricky_hands_are_whole_hands_of_any_game(rules, data):
    assert len(hand := data.draw(testing.tricky_hands(rules))) == rules.hand_size
    assert 0 <= total10.penalty(hand, rules) <= rules.hand_size


@given(testing.near_wins(BOXED, distance=2))
def test_near_wins_follow_house_rules(hand):
    assert reference.distance(hand, BOXED) == 2
