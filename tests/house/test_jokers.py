"""Jokers, and the solver on any number of cards, against the reference."""

import json
import pickle
from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import total10
from total10 import (
    Card,
    Deck,
    Group,
    Hand,
    HandError,
    Partition,
    Rules,
    RulesError,
    batch,
    chinese_ten,
    distance,
    explain,
    is_win,
    outs,
    partitions,
    penalty,
    solve,
    testing,
)
from total10.testing import reference

JOKER = Card("joker")
VARIANTS = "plus", "minus", "all"
GROUPINGS = "each_suit", "one_per_suit", "same_suit", "any"
ONE, TWO = Rules(jokers=1), Rules(jokers=2)
WIN = "Ah 2h 3h 4h 9s As 7d 3d 6c 4c"
WILD_WIN = "Ah 2h 3h 4h 9s joker 7d 3d 6c 4c"


def listed(found):
    return [([g.cards for g in each.groups], each.leftover, each.is_win) for each in found]


def hold_to_the_reference(hand, rules, gone=()):
    free = {"any_size": len(hand) != rules.hand_size}
    found = partitions(hand, rules, **free)
    assert listed(found) == listed(reference.partitions(hand, rules, **free))
    best = solve(hand, rules, **free)
    assert (best, best.penalty) == (found[0], penalty(hand, rules, **free))
    assert (best.reason is None) == best.is_win
    if not free["any_size"]:
        assert is_win(hand, rules) == reference.is_win(hand, rules) == best.is_win
    for name in "distance", "outs":
        ours, theirs = getattr(total10, name), getattr(reference, name)
        assert ours(hand, rules, gone=gone, **free) == theirs(hand, rules, gone=gone, **free)
    ranks = {card.rank for card in rules.deck or Deck.standard()}
    for group in best.groups:
        real = [card.rank for card in group.cards if not card.is_joker]
        assert sorted(group.expression.numbers) == sorted([*real, *group.jokers])
        assert group.expression.value == rules.target
        assert set(group.jokers) <= ranks


def small_rules(draw, variant, groups, jokers):
    """Small enough for the reference, and often with a deck that lacks most ranks."""
    while True:
        few = Deck({rank: draw.randint(1, 3) for rank in draw.sample(range(1, 14), 3)})
        house = {"deck": draw.choice([Deck.standard(), few]), "groups": groups, "jokers": jokers}
        house["hand_size"] = draw.randint(5, 8) if groups == "each_suit" else draw.randint(3, 5)
        with suppress(RulesError):
            return Rules(variant, None, draw.random() < 0.3, target=draw.randint(4, 15), **house)


@pytest.mark.parametrize("jokers", range(5))
@pytest.mark.parametrize(("variant", "groups"), list(product(VARIANTS, GROUPINGS)))
def test_every_size_agrees_with_the_reference(variant, groups, jokers):
    draw = Random(f"{variant} {groups} {jokers}")
    rules = small_rules(draw, variant, groups, jokers)
    for size in [*range(rules.hand_size + 2), *[rules.hand_size] * 3]:
        held = min(size, draw.choice([jokers, draw.randint(0, jokers)]))
        cards = draw.sample(list(rules.deck), len(rules.deck))
        hand, rest = Hand([*cards[: size - held], *[JOKER] * held]), cards[size - held :]
        gone = [*rest[: draw.randrange(len(rest) + 1)], *[JOKER] * (jokers - held)]
        hold_to_the_reference(hand, rules, draw.choice([(), gone, gone[:-1]]))


@pytest.mark.parametrize("size", range(12))
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_size_of_the_standard_game_agrees_with_the_reference(variant, size):
    draw = Random(size)
    for _ in range(4):
        cards = draw.sample(list(Deck.standard(2)), size + 6)
        hold_to_the_reference(Hand(cards[:size]), Rules(variant), draw.choice([(), cards[size:]]))


@pytest.mark.parametrize("jokers", range(1, 5))
@pytest.mark.parametrize("rules", [Rules(decks=2), Rules("minus", 2), Rules.boxed()], ids=repr)
def test_ten_cards_with_jokers_agree_with_the_reference(rules, jokers):
    draw, rules = Random(jokers), rules.replace(jokers=jokers)
    for size in 10, 9 + jokers % 2 * 2:
        cards = draw.sample(list(rules.deck or Deck.standard(2)), size - jokers)
        hold_to_the_reference(Hand([*cards, *[JOKER] * jokers], max_copies=5), rules)


@settings(max_examples=30)
@given(st.data())
def test_the_strategies_draw_jokers(data):
    rules = data.draw(testing.house_rules(max_hand_size=4, max_jokers=4))
    assert reference.is_win(data.draw(testing.winning_hands(rules)), rules)
    hand = data.draw(testing.tricky_hands(rules) | testing.hands(rules))
    assert listed(partitions(hand, rules)) == listed(reference.partitions(hand, rules))


def test_check_solver_catches_a_solver_that_knows_no_jokers():
    rules = Rules(hand_size=8, jokers=2)
    theirs = {name: getattr(reference, name) for name in ("is_group", "is_win", "solve")}
    right = {name: lambda hand, ask=ask: ask(hand, rules) for name, ask in theirs.items()}
    testing.check_solver(rules, examples=30, **right)
    with pytest.raises(testing.SolverMismatch, match="joker"):
        testing.check_solver(rules, is_win=lambda hand: JOKER not in hand and is_win(hand, rules))


# ---- The rulings ----


def test_a_joker_completes_a_group_and_its_sum_shows_how():
    best = solve(WILD_WIN, ONE)
    assert str(best) == "♣ 6 + 4 · ♦ 7 + 3 · ♥ 4 + 3 + 2 + 1 · ♠ 9 + 1 (🃏 = 1)"
    spades = {"suit": "s", "cards": ["9s", "joker"], "expression": "9 + 1", "jokers": [1]}
    assert best.is_win
    assert best.to_dict()["groups"][3] == spades


def test_a_joker_stands_for_a_rank_however_many_copies_are_held():
    assert str(explain("5h joker", Rules(decks=1, jokers=1))) == "5 + 5"


def test_a_joker_stands_only_for_a_rank_that_the_deck_has():
    assert explain("9h joker", ONE.replace(deck="2-9:2")) is None
    assert str(explain("2h joker", Rules("all", target=18, jokers=1))) == "2 × 9"


def test_a_group_needs_one_real_card():
    assert explain("joker joker", TWO) is None
    assert not is_win("Ah 2h 3h 4h joker joker 7d 3d 6c 4c", TWO)


def test_partitions_do_not_differ_by_what_a_joker_stands_for():
    assert len(partitions("2h joker joker", TWO, any_size=True)) == 3


def test_a_joker_left_over_costs_one_point():
    best = solve("Ah 2h 7h 9s As joker 7d 3d 6c 4c", ONE)
    assert (best.penalty, best.reason) == (1, "🃏 is left over")


def test_a_joker_is_an_out_until_it_is_gone():
    hand = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
    assert [outs(hand, TWO, gone=[JOKER] * n).get(JOKER) for n in range(3)] == [2, 1, None]


def test_three_jokers_are_no_third_deck():
    rules, hand = Rules(jokers=3), "Ah 2h 3h 4h 9s 9d 9c joker joker joker"
    hand = Hand(hand).swap("8c", "4h")
    assert outs(hand, rules) == outs(hand, rules.replace(decks=2))


# ---- Any size ----


def test_without_the_option_a_wrong_size_names_it():
    for call in solve, partitions, penalty, distance, outs:
        with pytest.raises(HandError, match="but 11 were given; any_size takes 0 to 11"):
            call(f"{WIN} 8d")
        with pytest.raises(HandError, match="at most 11 cards can be solved"):
            call(f"{WIN} 8d 8c", any_size=True)
        with pytest.raises(TypeError, match="any_size must be True or False"):
            call(WIN, any_size="no")


def test_only_a_whole_hand_wins():
    short = solve("9s As 7d 3d 6c 4c 5h 5h", any_size=True)
    assert (short.penalty, short.is_win, short.reason) == (0, False, "a win needs 10 cards, not 8")
    assert distance(f"{WIN} 8d", any_size=True) == 0


def test_a_card_too_many_can_be_in_the_longest_group_or_be_one():
    rules = Rules("all", target=5, hand_size=13, groups="any", deck=Deck.standard(8, highest=13))
    assert len(solve(["5c"] * 7 + ["5d"] * 7, rules, any_size=True).groups) == 14
    one_suit = [Card(rank, "c") for rank in [1, *range(1, 14)]]
    (group,) = solve(one_suit, rules.replace(groups="one_per_suit"), any_size=True).groups
    assert (len(group.expression.numbers), group.expression.value) == (14, 5)


# ---- Values ----


def test_a_joker_is_a_card_without_rank_or_suit():
    assert (JOKER.is_joker, JOKER.rank, JOKER.suit, JOKER.code) == (True, 0, None, 52)
    assert (str(JOKER), repr(JOKER), Card("Ks").is_joker) == ("🃏", "Card('joker')", False)
    hand = Hand("joker Kc 🃏 As JOKER 🂿")
    assert (hand.ascii, hand.of_suit("c").ascii) == ("Kc As joker joker joker joker", "Kc")
    assert (hand - JOKER).count(JOKER) == 3
    with pytest.raises(HandError, match="more than 4 jokers"):
        hand + JOKER


@pytest.mark.parametrize(
    "text",
    ["9sjoker7d3d", "♠9 🃏 ♦73", "♠ 9+🃏 = 10, ♦ 7+3", "nine of spades, a joker, 7d, 3d (4 cards)"],
)
def test_a_joker_is_read_among_typed_cards(text):
    assert Hand(text) == Hand(["9s", JOKER, "7d", "3d"])


def test_jokers_that_the_rules_lack_are_refused():
    with pytest.raises(HandError, match="this game has no jokers"):
        is_win(WILD_WIN)
    with pytest.raises(HandError, match="2 jokers were given, but this game has only 1"):
        distance(WILD_WIN, ONE, gone="joker")
    with pytest.raises(RulesError, match="jokers must be 0 to 4, not 5"):
        Rules(jokers=5)
    for deck in "1-9:2, joker:2", {JOKER: 1}, Hand("joker"):
        with pytest.raises(RulesError, match="a deck has no jokers"):
            Deck(deck)
    with pytest.raises(HandError, match="without jokers"):
        chinese_ten.captures("9s", "Ah joker")


@pytest.mark.parametrize(
    ("hand", "rules"),
    [
        (WILD_WIN, TWO),
        ("5h 5s joker joker", TWO),
        (f"{WIN} 8d", Rules()),
        ("", Rules()),
        ("Ah 2c 3d 4s 5h joker joker", Rules("minus", groups="any", jokers=2)),
    ],
)
def test_values_survive_repr_pickle_and_json(hand, rules):
    names = {"Rules": Rules, "Group": Group, "Partition": Partition}
    found = partitions(hand, rules, any_size=True)
    assert pickle.loads(pickle.dumps(found)) == found
    for value in rules, *found[:40], *found[0].groups:
        assert eval(repr(value), names) == pickle.loads(pickle.dumps(value)) == value
    assert Rules(**json.loads(json.dumps(rules.to_dict()))) == rules


def test_batches_deal_jokers_and_answer_as_one_hand_does():
    rules = Rules(jokers=4)
    rows = batch.deal(300, rules, seed=1)
    hands = [Hand.from_codes(row) for row in rows]
    # Four of 76 cards: 158 are expected.
    assert 120 < Counter(rows.flat)[JOKER.code] < 200
    assert batch.encode(hands, rules).tolist() == [list(hand.codes) for hand in hands]
    for name in "is_win", "penalty", "distance":
        one = getattr(total10, name)
        assert getattr(batch, name)(rows, rules).tolist() == [one(hand, rules) for hand in hands]
