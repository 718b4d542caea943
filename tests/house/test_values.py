"""Deck, house Rules, and hands with more than three copies."""

import copy
import json
import pickle

import pytest
from hypothesis import given

import total10
from tests.house.support import ANY, BOXED, SEVERAL, TWELVE
from total10 import Card, Deck, Hand, HandError, Rules, RulesError, is_win, testing
from total10.game import Round

FIVE_ACES = "Ah Ah Ah Ah Ah 5h 10c 10s 7d 3d"


def survives(value):
    copies = [eval(repr(value), vars(total10)), copy.deepcopy(value)]
    copies += [pickle.loads(pickle.dumps(value, protocol)) for protocol in (0, 2, 5)]
    return all(
        (each, hash(each), repr(each)) == (value, hash(value), repr(value)) for each in copies
    )


def test_the_boxed_deck_has_118_cards():
    assert len(BOXED.deck) == len(list(BOXED.deck)) == 118
    assert [BOXED.deck.count(Card(rank, "h")) for rank in range(1, 11)] == [
        5,
        5,
        4,
        4,
        3,
        2,
        2,
        2,
        2,
        0,
    ]
    assert "10c" in BOXED.deck
    assert "10s" in BOXED.deck
    assert "10d" not in BOXED.deck
    assert (BOXED.variant, BOXED.groups, BOXED.decks) == ("plus", "one_per_suit", None)


@pytest.mark.parametrize(
    "given",
    [
        {1: 5, 13: 2, "10c": 1},
        {Card("10c"): 1, "ace": 5, "K": 2},
        {"1": 5, "13": 2, "10": 1, "10d": 0, "Th": 0, "10♠": 0},
        "1:5,K:2,10c:1",
        " A = 5; k = 2; 10♣ = 1, ",
        "1:5 13:2 10C:1",
        "{1: 5, 13: 2, '10c': 1}",
    ],
)
def test_a_deck_is_the_same_however_it_is_written(given):
    assert Deck(given).to_dict() == {"1": 5, "10c": 1, "13": 2}


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({}, "at least one card"),
        ({1: 0}, "at least one card"),
        ({1: 9}, "0 to 8 copies"),
        ({1: -1}, "0 to 8 copies"),
        ({14: 1}, "13, the king"),
        ({"7d 3d": 1}, "no rank or card"),
        ({1: 1, "A": 2}, "twice"),
        ("1:5,2", "no part of a deck"),
        ("1:2.5", "no part of a deck"),
        ("1:1," * 2000, "over 4 KB"),
    ],
)
def test_a_deck_that_cannot_be_is_refused(given, fault):
    with pytest.raises(RulesError, match=fault):
        Deck(given)


@pytest.mark.parametrize("given", [None, [1, 2], {1: 2.0}, {1: True}, {1.0: 1}])
def test_a_deck_of_a_wrong_type_is_a_type_error(given):
    with pytest.raises(TypeError):
        Deck(given)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"target": 0}, "target must be 1 to 100, not 0"),
        ({"target": 10**30}, "target must be 1 to 100"),
        ({"hand_size": 14}, "hand_size must be 2 to 13"),
        ({"groups": "pairs"}, "one of 'each_suit', 'same_suit', 'any', 'one_per_suit'"),
        ({"decks": 2, "deck": {1: 8}}, "leave decks out"),
        ({"hand_size": 7}, "no hand can win: no 7 cards"),
        ({"target": 7, "groups": "any", "deck": {2: 8, 4: 8}}, "no hand can win"),
        ({"deck": dict.fromkeys(["5c", "5d", "5h"], 8)}, "one in each suit"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(fields, fault):
    with pytest.raises(RulesError, match=fault):
        Rules(**fields)


@given(testing.house_rules())
def test_rules_survive_repr_pickle_and_json(rules):
    assert survives(rules)
    assert survives(rules.deck)
    assert Rules(**json.loads(json.dumps(rules.to_dict()))) == rules == rules.replace()


def test_standard_values_are_written_as_before():
    assert Rules(target=10, groups="each_suit").__reduce__() == (Rules, ("plus", None, False))
    assert Rules().to_dict() == {"variant": "plus", "decks": None, "whole_numbers": False}
    assert Hand("7d", max_copies=3).__reduce__() == (Hand, ("7d",))


def test_a_deck_and_decks_replace_each_other():
    assert Rules(decks=2).replace(deck=BOXED.deck, groups="one_per_suit") == BOXED
    assert BOXED.replace(decks=2) == Rules(decks=2, groups="one_per_suit")


def test_standard_decks_stay_standard_at_any_table():
    rules = Rules(deck=Deck.standard(3))
    assert rules.is_standard
    assert rules.decks is None
    assert not Rules(deck=Deck.standard(4)).is_standard
    assert total10.odds(rules) == total10.odds(Rules(decks=3))
    assert total10.suggest("Ah Ah Ah 4h 9s 2s 7d 3d 6c 4c", rules, players=2).best


@pytest.mark.parametrize("variant", ["plus", "minus", "all"])
@pytest.mark.parametrize(("decks", "players"), [(1, 2), (2, 4), (3, 7)])
def test_standard_decks_give_the_same_answers_however_they_are_stated(variant, decks, players):
    def answers(rules):
        hands = [Round(players, rules, seed=seed).view(0).hand for seed in range(20)]
        advice = [total10.suggest(hand, rules, players=players).best for hand in hands]
        return (
            total10.odds(rules).to_dict(),
            [(total10.distance(hand, rules), total10.outs(hand, rules)) for hand in hands],
            [best and best.to_dict() for best in advice],
        )

    listed = Rules(variant, deck=Deck.standard(decks))
    assert answers(listed) == answers(Rules(variant, decks=decks))


def test_a_fourth_copy_needs_max_copies():
    with pytest.raises(HandError, match="more than 3 times"):
        Hand(FIVE_ACES)
    hand = Hand(FIVE_ACES, max_copies=5)
    assert (len(hand), hand.count("Ah"), hand.max_copies) == (10, 5, 5)
    assert survives(hand)
    assert hand - "Ah Ah Ah Ah" == Hand("Ah 5h 10c 10s 7d 3d") != hand
    assert hand.swap("2h", "Ah").swap("Ah", "2h") == hand == Hand(hand) == Hand() + hand
    assert hand.of_suit("h") == Hand.from_codes([2] * 5 + [18], max_copies=8)
    with pytest.raises(HandError, match="max_copies=5"):
        hand + "Ah"
    assert len(Hand(Deck.standard(8, highest=13), max_copies=8)) == 416


def test_cards_are_read_by_the_rules_of_the_call():
    assert is_win(FIVE_ACES, SEVERAL)
    assert is_win(FIVE_ACES.split(), SEVERAL)
    for call in total10.is_win, total10.solve, total10.distance, total10.outs, total10.suggest:
        with pytest.raises(HandError, match="A♥ appears 5 times, but 3 decks hold only 3"):
            call(Hand(FIVE_ACES.replace("10", "9"), max_copies=5))


@pytest.mark.parametrize(
    ("hand", "code", "text"),
    [
        (
            "Ah " * 6 + "2h 2h 7d 3d",
            "copies_in_deck",
            "A♥ appears 6 times, but the deck holds only 5",
        ),
        ("Ah " * 10, "over_limit", "A♥ appears more than 8 times, but no deck holds more than 8"),
        ("10d Kh", "not_in_deck", "the deck has no 10♦ or K♥"),
        ("Ah", "size", "a hand has 10 cards, but 1 was given"),
    ],
)
def test_a_slip_in_the_cards_has_a_message(hand, code, text):
    with pytest.raises(HandError) as raised:
        is_win(hand, BOXED)
    assert (raised.value.message.code, raised.value.message) == (f"hand.{code}", text)


def test_gone_cards_count_against_the_deck():
    with pytest.raises(HandError, match="6 times among the cards given, but the deck holds only 5"):
        total10.distance(FIVE_ACES, BOXED, gone="Ah")


@pytest.mark.parametrize(
    ("hand", "rules"),
    [(FIVE_ACES, BOXED), ("Qc 5d 7d Ah Jh 3s 9s", TWELVE), ("7h 3h 6h 4h 9s As 7d 3d 6c 4c", ANY)],
)
def test_partitions_and_groups_survive_repr_and_pickle(hand, rules):
    found = total10.partitions(hand, rules)
    assert len(set(found)) == len(found)
    for partition in found:
        assert survives(partition)
        assert all(map(survives, partition.groups))
        assert pickle.loads(pickle.dumps(partition)).to_dict() == partition.to_dict()
