"""What the advice promises. Its scores and wording may improve, so none is pinned here."""

from dataclasses import replace

import pytest

from total10 import (
    Card,
    Hand,
    Rules,
    best_discard,
    distance,
    is_win,
    outs,
    penalty,
    rank_discards,
    rank_snatches,
    suggest,
    suggest_snatch,
    win_chance,
)
from total10.testing import reference

from .support import EVERY_RULES, NEAR, WIN, every_copy, rules_id, tables

under_every_rules = pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)


def with_offers(some_tables):
    """Each table that has a face-up card, with one of them."""
    return [(table, max(table.face_up)) for table in some_tables if table.face_up]


def offer(table, card, call=rank_snatches):
    around = {"face_up": table.face_up - card, "face_down": table.face_down, "gone": table.gone}
    return call(table.hand, card, table.rules, **around)


def snatch(table, card):
    return offer(table, card, suggest_snatch)


def hopeless_tables(rules):
    found = tables(rules, 60, face_up=4, unseen=2)
    found = [table for table in found if table.distance is None]
    assert len(found) >= 5
    return tuple(found[:15])


def test_with_only_a_hand_the_advice_names_a_card_to_give_up_and_those_to_look_for():
    (swap,) = suggest(NEAR).options
    assert (swap.take, swap.distance) == (None, 1)
    assert swap.discard in Hand("9s 2s")
    assert swap.outs == {Card("As"): 2, Card("8s"): 2}
    assert all(str(card) in swap.reason for card in {*swap.target} ^ {*Hand(NEAR)})


def test_a_winning_hand_needs_no_swap():
    advice = suggest(WIN, face_up="5c")
    assert (advice.best, advice.options) == (None, ())
    assert suggest_snatch(WIN, "As") is None
    assert best_discard(Hand(WIN) + "8d") == Card("8d")


@under_every_rules
def test_the_options_are_every_distinct_swap_best_first(rules):
    for table in tables(rules, 8):
        advice = table.ask(suggest)
        face_up = [(swap.take, swap.discard) for swap in advice.options if swap.take]
        assert sorted(face_up) == sorted(table.swaps())
        assert len(advice.options) - len(face_up) == bool(table.face_down)
        scores = [swap.score for swap in advice.options]
        assert scores == sorted(scores, reverse=True)
        assert advice.best == advice.options[0] == table.ask(suggest).best


@under_every_rules
def test_each_option_shows_true_evidence(rules):
    for table in tables(rules, 4):
        for swap in table.ask(suggest).options:
            after = table.after(swap.take, swap.discard) if swap.take else table
            assert swap.take or swap.discard in table.hand
            assert swap.distance == after.distance
            assert swap.outs == outs(after.hand, rules, gone=table.gone)
            assert (swap.target is None) == (swap.distance is None)
            assert swap.target is None or reference.is_win(swap.target, rules)
            assert str(swap.take or "face-down") in swap.reason


@under_every_rules
def test_a_win_on_this_turn_is_never_missed(rules):
    for table in tables(rules, 15, within=1):
        for card in outs(table.hand, rules, gone=table.gone):
            if table.distance > 1 or not (card in table.face_up or table.face_down):
                continue
            shown = table
            if card not in table.face_up:
                shown = replace(table, face_up=table.face_up + card, face_down=table.face_down - 1)
            for turns in None, 1, 3:
                best = shown.ask(suggest, turns=turns).best
                assert is_win(table.hand.swap(best.take, best.discard), rules)
            assert is_win(table.hand.swap(card, snatch(shown, card).discard), rules)
            assert is_win(table.hand.swap(card, shown.holding(card).ask(best_discard)), rules)


@under_every_rules
def test_discards_and_answers_to_an_offer_are_each_listed_once_with_true_evidence(rules):
    for table, card in with_offers(tables(rules, 6)):
        discards, answers = table.holding(card).ask(rank_discards), offer(table, card)
        for advice, take in (discards, None), (answers, card):
            assert sorted(swap.discard for swap in advice.options) == sorted({*table.hand, card})
            for swap in advice.options:
                assert swap.take == take
                assert swap.distance == table.after(card, swap.discard).distance
                assert swap.chance(2) == table.after(card, swap.discard).ask(win_chance, turns=1)
        assert discards.best.discard == table.holding(card).ask(best_discard)
        assert snatch(table, card) == (None if answers.best.discard == card else answers.best)


@under_every_rules
def test_following_the_advice_never_leads_back_to_an_earlier_hand(rules):
    for table in tables(rules, 40) + tables(rules, 20, face_up=12) + hopeless_tables(rules):
        held = {table.hand}
        while (best := table.ask(suggest).best) and best.take not in (None, best.discard):
            table = table.after(best.take, best.discard)
            assert table.hand not in held
            held.add(table.hand)


@under_every_rules
def test_the_advice_never_waits_for_a_card_with_no_copy_left(rules):
    for table in tables(rules, 15, face_up=3, unseen=14):
        left = table.hand + table.face_up + table.unseen
        for swap in table.ask(suggest).options[:5]:
            assert all(card in left for card in swap.outs)
            assert all(swap.target.count(card) <= left.count(card) for card in swap.target or ())


def test_the_card_whose_partner_is_left_is_kept():
    """Laying the other is not always next best, since a rival may hold its partners."""
    eleven = "Ah 2h 3h 4h 6c 4c 7d 3d 7s 6s 9c"
    for gone, waiting in ("4s 4s", "7s"), ("3s 3s", "6s"):
        best = rank_discards(eleven, "minus", gone=gone).best
        assert best.distance == 1
        assert best.discard != Card(waiting)


def test_of_two_equal_waits_the_one_for_a_face_up_card_is_kept():
    eleven = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c 6s"
    for partner, kept in ("As", "9s"), ("8s", "2s"), ("4s", "6s"):
        assert best_discard(eleven, face_up=partner) in Hand("9s 2s 6s") - kept


def test_of_two_like_waits_the_one_with_more_copies_left_is_kept():
    # Either 6 ends one suit's wait, and leaves the other suit waiting for its 6 or its 7.
    hand, table = "Ac 2c 7c Ad 2d 7d 3h 4h 3s 4s", {"face_up": "6h 6s", "players": 4}
    assert suggest(hand, gone="7s", **table).best.take == Card("6s")
    assert suggest(hand, gone="7h", **table).best.take == Card("6h")


def test_penalty_does_not_lead_the_advice_while_a_win_can_be_reached():
    # 3♠ for 9♣ would cover all ten cards with three suits, and throw the only club away.
    hand = Hand("Ah 2h 3h 4h 2s 5s Ad 4d 5d 9c")
    best = suggest(hand, face_up="3s Ac").best
    assert penalty(hand.swap("3s", "9c")) == 0
    assert best.take == Card("Ac")
    assert best.distance <= distance(hand)


@under_every_rules
def test_without_a_win_in_reach_the_advice_plays_for_the_lowest_penalty_and_says_so(rules):
    for table in hopeless_tables(rules):
        table = replace(table, face_down=0)
        penalties = {
            swap: reference.penalty(table.hand.swap(*swap), rules) for swap in table.swaps()
        }
        for turns in None, 2:
            best = table.ask(suggest, turns=turns).best
            assert penalties[best.take, best.discard] == min(penalties.values())
            assert (best.distance, best.target, best.outs) == (None, None, {})
            assert "penalty" in best.reason
        card = max(table.face_up)
        lowest = min(value for (take, _), value in penalties.items() if take == card)
        assert penalties[card, table.holding(card).ask(best_discard)] == lowest
        assert penalties[card, offer(table, card).best.discard] == lowest


def test_without_a_win_in_reach_a_face_down_card_is_tried_if_no_open_one_helps():
    hand, rules = "Ah 2h 3h 4h 9s 9d 7d 8d 6c 4c", Rules(decks=1)
    best = suggest(hand, rules, face_up="9c", gone=every_copy("12345", "s", 1)).best
    assert (best.take, best.distance) == (None, None)


def test_the_players_set_the_copies_left():
    for players, copies in (2, 1), (4, 2), (8, 3):
        assert suggest(NEAR, players=players).best.outs[Card("As")] == copies


@pytest.mark.parametrize("option", ["snatching", "fresh_cards"])
def test_an_option_of_the_round_is_true_or_false(option):
    with pytest.raises(TypeError, match=f"{option} must be True or False, not 'no'"):
        suggest(NEAR, **{option: "no"})
