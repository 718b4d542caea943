import pytest
from hypothesis import given
from hypothesis import strategies as st

from total10 import Card, Hand, Rules, distance, is_win, outs, testing
from total10.testing import reference

from .support import DECK, EVERY_RULES, NEAR, WIN, every_copy, rules_id, tables

LONE_FIVE = "Ah 2h 3h 4h 9s As 7d 3d 9d 5c"


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_distance_and_outs_are_those_of_the_reference(rules):
    for table in tables(rules, 12) + tables(rules, 4, unseen=3):
        for gone in (), table.gone:
            case = table.hand, rules
            assert distance(*case, gone=gone) == reference.distance(*case, gone=gone)
            assert outs(*case, gone=gone) == reference.outs(*case, gone=gone)


@given(testing.rules(), st.data())
def test_distance_is_zero_just_for_wins(rules, data):
    hand = data.draw(testing.hands(rules) | testing.winning_hands(rules) | testing.near_wins(rules))
    assert distance(hand, rules) == reference.distance(hand, rules)
    assert (distance(hand, rules) == 0) == is_win(hand, rules) == (not outs(hand, rules))


@given(st.sampled_from(EVERY_RULES), st.data())
def test_an_out_lowers_the_distance_by_one_and_no_other_card_does(rules, data):
    hand = data.draw(testing.hands(rules))
    now, wanted = distance(hand, rules), outs(hand, rules)
    for card in set(Hand(DECK * rules.decks) - hand):
        nearest = min(distance(hand.swap(card, laid), rules) for laid in hand + card)
        assert nearest == now - (card in wanted)


def test_a_near_win_waits_for_either_partner():
    assert outs(NEAR) == {Card("As"): 2, Card("8s"): 2}
    assert outs(NEAR, gone="As 8s 8s") == {Card("As"): 1}


def test_a_win_has_no_outs():
    assert (distance(WIN, gone="As 9s"), outs(WIN)) == (0, {})


def test_a_card_with_no_copy_left_is_no_out():
    assert Card("5c") not in outs(LONE_FIVE, Rules(decks=1))
    assert Card("5c") not in outs(LONE_FIVE, Rules(decks=2), gone="5c")


def test_held_copies_are_not_counted_as_outs():
    assert outs(LONE_FIVE, Rules(decks=2)) == {Card("5c"): 1}
    assert outs(LONE_FIVE, Rules(decks=3)) == {Card("5c"): 2}


def test_two_decks_are_assumed_unless_the_cards_given_need_three():
    assert outs(LONE_FIVE) == {Card("5c"): 1}
    assert outs(LONE_FIVE, gone="9d 9d") == {Card("5c"): 2}
    assert outs(LONE_FIVE, gone="8h 8h 8h") == {Card("5c"): 2}


def test_a_wait_for_cards_that_are_gone_is_a_longer_way():
    assert distance(NEAR) == 1
    assert distance(NEAR, gone="As As 8s 8s") == 2


def test_there_is_no_distance_when_a_suit_can_make_no_group():
    gone = every_copy("12345", "s", 2) - "2s" + "8s 8s"
    assert (distance(NEAR, gone=gone), outs(NEAR, gone=gone)) == (None, {})


def test_there_is_no_distance_when_only_pairs_are_left():
    hand = Hand("6c 4c 6d 4d 6h 4h 6s 4s 9s 9h")
    gone = [card for card in DECK if card not in hand]
    assert distance(hand, Rules(decks=1), gone=gone) is None
