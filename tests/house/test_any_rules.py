"""Whatever rules are accepted, the advice answers, and never waits beside a certain win."""

import random
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tests.house.support import SEVERAL
from total10 import Deck, Hand, Rules, batch, distance, is_win, rank_discards, suggest, testing


def table_of(rules, seed):
    """A hand, and up to twelve cards face up."""
    cards = list(Hand(rules.deck or Deck.standard(rules.decks or 2), max_copies=8))
    random.Random(seed).shuffle(cards)
    size = rules.hand_size
    return Hand(cards[:size], max_copies=8), Hand(cards[size : size + 12], max_copies=8)


def swaps_to_win(hand, face_up, rules):
    """By following the advice; None if it keeps the hand."""
    for swaps in range(rules.hand_size + 1):
        if is_win(hand, rules):
            return swaps
        best = suggest(hand, rules, face_up=face_up, face_down=0).best
        hand, face_up = hand + best.take - best.discard, face_up - best.take + best.discard
    return None


def test_the_advice_takes_the_way_that_lies_face_up():
    hand = Hand("8c 2d 8d Ah Ah 8h 2s 4s 4s 7s", max_copies=5)
    face_up = Hand("Ac 3c 10c 3d 4d 4d 2h 5h As 4s 5s 8s", max_copies=5)
    assert swaps_to_win(hand, face_up, SEVERAL) == 3


@given(testing.house_rules(max_hand_size=10) | testing.rules(), st.integers(0, 2**32))
def test_a_win_that_lies_face_up_is_reached_in_the_fewest_swaps(rules, seed):
    hand, face_up = table_of(rules, seed)
    rules = rules if rules.deck or rules.decks else rules.replace(decks=3)
    hidden = Counter(rules.deck or Deck.standard(rules.decks)) - Counter([*hand, *face_up])
    fewest = distance(hand, rules, gone=hidden)
    if face_up and fewest is not None:
        assert swaps_to_win(hand, face_up, rules) == fewest


def test_three_decks_are_assumed_where_two_hold_no_win():
    rules, hand = Rules(target=3), "Ac 2c Ad 2d Ah 2h As 2s 5s 6s"
    assert distance(hand, rules) == suggest(hand, rules).best.distance == 4
    assert max(Counter(suggest(hand, rules).best.target).values()) == 3
    assert max(batch.distance(batch.deal(50, rules, seed=1), rules)) <= 10


@given(testing.house_rules(max_hand_size=10), st.integers(0, 2**32))
def test_no_accepted_rules_make_the_advice_raise(rules, seed):
    hand, face_up = table_of(rules, seed)
    assert distance(hand, rules) is not None
    if face_up:
        first = next(iter(face_up))
        table = {"face_up": face_up - first, "face_down": 0}
        swaps = suggest(hand, rules, face_up=face_up, face_down=0).options[:2]
        for swap in *swaps, rank_discards(hand + first, rules, **table).best:
            assert swap.to_dict()["reason"] == str(swap)
