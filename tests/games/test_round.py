"""Each rule and ruling of Total 10, from a fixed deal."""

import itertools
from collections import Counter

import pytest

from total10 import (
    Card,
    Expression,
    ExpressionError,
    Hand,
    HandError,
    IllegalMove,
    Rules,
    RulesError,
    Suit,
)
from total10.game import (
    Called,
    Discard,
    Ended,
    FalseCall,
    Laid,
    Pass,
    Passed,
    Phase,
    Refresh,
    Round,
    Snatch,
    Snatched,
    Take,
    Took,
    TurnBegan,
)

from .tables import ACE_SLOT, HANDS, MIDDLE, WINNER, all_pass, example, idle_turn, swap


def refused(game, action, match, error=IllegalMove):
    before = game.to_dict(), game.view(0)
    with pytest.raises(error, match=match):
        action()
    assert (game.to_dict(), game.view(0)) == before


def test_the_worked_example():
    game = example()
    game.apply(Take(0))
    assert game.view(0).taken == Card("5c")
    game.apply(Discard("5c"))
    game.snatch(1)
    game.apply(Discard("As"))
    assert game.snatchers == (2,)
    game.apply(Pass())
    assert game.history == (
        TurnBegan(0),
        Took(0, 0, None, False),
        Laid(0, 0, Card("5c")),
        Snatched(1, 0, Card("5c")),
        Laid(1, 0, Card("As")),
        Passed(2, Card("As")),
        TurnBegan(1),
    )
    idle_turn(game, 1)
    idle_turn(game, 2)
    swap(game, 0, "2s")
    assert (game.is_over, game.actor, game.winner, game.scores) == (True, None, 0, (10, -3, -5))
    assert game.history[-2:] == (
        Called(0, Hand(WINNER), tuple(each.ascii for each in game.result.sums)),
        Ended("call", 0, (10, -3, -5)),
    )
    assert [each.value for each in game.result.sums] == [10] * 4
    assert [each.penalty for each in game.result.partitions] == [0, 3, 5]
    assert (game.turns, game.legal_moves()) == (4, [])
    for action in lambda: game.apply(Take(0)), lambda: game.call(1):
        refused(game, action, "over")


@pytest.mark.parametrize(
    ("players", "decks"), [(2, 1), (3, 2), (4, 2), (5, 2), (6, 2), (7, 3), (8, 3)]
)
def test_the_table_sets_the_decks(players, decks):
    game = Round(players, seed=3)
    deal = game.to_dict()["deal"]
    assert game.rules.decks == decks
    assert [len(hand) for hand in deal["hands"]] == [10] * players
    assert max(Counter(itertools.chain(deal["middle"], *deal["hands"])).values()) == decks
    assert game.view(0).middle == (None,) * 12


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"players": 1}, RulesError),
        ({"players": 9}, RulesError),
        ({"players": 3.0}, TypeError),
        ({"rules": Rules(decks=1)}, RulesError),
        ({"rules": "times"}, RulesError),
        ({"first": 3}, RulesError),
        ({"max_turns": 0}, RulesError),
        ({"snatching": "no"}, TypeError),
        ({"auto_call": [3]}, RulesError),
        ({"auto_call": itertools.count()}, RulesError),
        ({"auto_call": 1}, TypeError),
        ({"seed": "7"}, TypeError),
    ],
)
def test_bad_options_are_refused(options, error):
    with pytest.raises(error):
        Round(**options)


@pytest.mark.parametrize(
    ("hands", "middle", "message"),
    [
        (HANDS, MIDDLE[:-3], "12 cards, not 11"),
        ([HANDS[0][3:], *HANDS[1:]], MIDDLE, "seat 1 has 9"),
        (HANDS, MIDDLE.replace("6h", "5c"), "5♣ appears 3 times"),
        (HANDS, MIDDLE.replace("6h", "Kh"), "A to 9 only, not K♥"),
        (HANDS, itertools.repeat("5c"), "more than"),
    ],
)
def test_a_deal_that_cannot_be_is_refused(hands, middle, message):
    with pytest.raises(HandError, match=message):
        Round.from_deal(hands, middle)


def test_a_turn_is_a_take_and_then_a_discard():
    game = example()
    refused(game, lambda: game.apply(Discard("2s")), "must take")
    refused(game, lambda: game.apply(Take(12)), "no slot 12")
    refused(game, lambda: game.apply(Take(-1)), "no slot -1")
    refused(game, lambda: game.apply("take"), "a move is", TypeError)
    game.apply(Take(3))
    view = game.view(0)
    assert (len(view.hand), view.open_slot, view.face_down) == (11, 3, 11)
    refused(game, lambda: game.apply(Take(4)), "must discard")
    refused(game, lambda: game.apply(Discard("Ks")), "does not hold K♠")
    game.apply(Discard("2s"))
    assert game.view(1).middle[3] == game.view(1).offered == Card("2s")


def test_turn_player_may_not_snatch_in_own_chain():
    game = example()
    swap(game, 0)
    game.snatch(1)
    game.apply(Discard("As"))
    refused(game, lambda: game.snatch(0), "own turn")


def test_nobody_snatches_a_card_equal_to_one_they_laid_in_the_chain():
    game = example()
    swap(game, 0)
    game.snatch(1)
    game.apply(Discard("9h"))
    refused(game, lambda: game.snatch(1), "laid a 9♥")
    game.apply(Snatch())
    game.apply(Discard("8h"))
    game.apply(Snatch())
    game.apply(Discard("7s"))
    game.apply(Snatch())
    game.apply(Discard("9h"))
    assert (game.phase, game.actor) == (Phase.TAKE, 1)


def test_the_ban_ends_with_the_chain():
    game = example()
    swap(game, 0)
    all_pass(game)
    swap(game, 0)
    assert game.snatchers == (0, 2)


def test_a_snatcher_lays_a_different_card():
    game = example()
    swap(game, 0)
    game.snatch(1)
    assert game.view(1).hand.count(Card("5c")) == 2
    assert Discard("5c") not in game.legal_moves()
    refused(game, lambda: game.apply(Discard("5c")), "different card")


def test_the_turn_passes_left_of_the_turn_player_whoever_snatched():
    game = example()
    swap(game, 0)
    game.snatch(2)
    game.apply(Discard("6s"))
    all_pass(game)
    assert (game.phase, game.actor) == (Phase.TAKE, 1)


def test_only_a_card_on_offer_can_be_snatched_and_not_after_passing():
    game = example()
    refused(game, lambda: game.snatch(1), "no card is on offer")
    swap(game, 0)
    seat = game.actor
    game.apply(Pass())
    refused(game, lambda: game.snatch(seat), "already let 5♣ pass")
    refused(game, lambda: game.snatch(3), "0 to 2")


def test_no_seat_is_favoured_for_a_snatch():
    firsts = Counter()
    for seed in range(1500):
        game = Round(4, seed=seed)
        swap(game, 0)
        firsts[game.actor] += 1
    assert all(440 < firsts[seat] < 560 for seat in (1, 2, 3))


def test_without_snatching_the_turn_passes_at_once():
    game = example(snatching=False, first=2)
    swap(game, 0)
    assert (game.phase, game.actor) == (Phase.TAKE, 0)


def test_a_snatch_can_win():
    game = example(first=1)
    swap(game, ACE_SLOT)
    game.snatch(0)
    game.apply(Discard("2s"))
    assert game.winner == 0


@pytest.mark.parametrize(("first", "winner"), [(0, 0), (1, 2), (2, 2)])
def test_of_several_dealt_wins_the_first_from_the_starting_seat_is_called(first, winner):
    game = Round.from_deal([WINNER, HANDS[2], WINNER], MIDDLE.replace("As", "6h"), first=first)
    assert (game.winner, game.scores[2 - winner], game.turns) == (winner, 0, 0)


def test_three_groups_cost_nothing_but_do_not_win():
    three = "Ah 2h 3h 4h Ad 2d 7d As 2s 7s"
    game = Round.from_deal([WINNER, three, HANDS[2]], MIDDLE[:-2] + "6h", auto_call=[1])
    assert not game.is_over
    assert game.call(0)
    assert game.scores == (10, 0, -5)


def test_a_false_call_costs_ten_shows_the_hand_and_play_goes_on():
    game = example()
    assert game.call(2) is False
    assert game.history[-1] == FalseCall(2, Hand(HANDS[2]))
    assert game.view(0).gone == Hand(HANDS[2])
    assert (game.scores, game.actor) == ((0, 0, -10), 0)
    refused(game, lambda: game.call(0, sums=["9 + + 2"]), "number", ExpressionError)
    assert game.call(0, sums=["9 + 2"]) is False
    swap(game, ACE_SLOT, "2s")
    assert game.scores == (0, -3, -15)


def test_a_call_may_come_before_anyone_snatches_but_not_with_eleven_cards():
    game = example(auto_call=False)
    game.apply(Take(ACE_SLOT))
    refused(game, lambda: game.call(0), "a card too many")
    game.apply(Discard("2s"))
    assert game.phase is Phase.OFFER
    assert game.call(0)
    assert (game.winner, game.snatchers, game.view(1).offered) == (0, (), None)


def test_a_player_caught_with_eleven_cards_lays_the_one_that_costs_least():
    game = example(auto_call=False, snatching=False)
    swap(game, ACE_SLOT, "2s")
    game.apply(Take(0))
    assert game.call(0)
    assert game.scores == (10, -1, -5)
    assert [len(hand) for hand in game.result.hands] == [10] * 3
    assert Round.from_dict(game.to_dict()).result == game.result


def test_a_hand_completed_by_the_very_last_discard_is_called():
    game = example(auto_call=False, snatching=False, max_turns=1, first=1)
    idle_turn(game)
    idle_turn(game)
    swap(game, ACE_SLOT, "2s")
    assert (game.winner, game.turns) == (0, 3)
    assert Round.from_dict(game.to_dict()).result == game.result


def test_a_win_that_nobody_calls_does_not_count():
    game = example(auto_call=False, max_turns=1)
    swap(game, ACE_SLOT, "2s")
    all_pass(game)
    idle_turn(game)
    idle_turn(game)
    assert (game.winner, game.scores) == (None, (0, -3, -5))


def uncalled_win():
    hands = ["2c 5c 8d 4d 5d 3h 3h Ah 9s As", HANDS[0].replace("3h", "5h"), HANDS[2]]
    return Round.from_deal(hands, MIDDLE.replace("8d 8d", "8d 6d"), "all", auto_call=False)


@pytest.mark.parametrize(
    "sums",
    [
        ["5x2", "5:4x8", "1+3x3", "A+9"],
        ["A+9", "1+3x3", "5x2", "5:4x8"],
        {"c": "5x2", "♦": "5:4x8", Suit.HEARTS: "1+3x3", "Spades": "A+9"},
        ["5:4x8"],
        ["- five over four is 1.25\n- times eight is ten", "nine and one"],
    ],
)
def test_a_call_may_carry_the_players_own_sums(sums):
    game = uncalled_win()
    assert game.call(0, sums)
    assert [each.value for each in game.result.sums] == [10] * 4
    assert game.result.sums[1].ascii == game.history[-2].sums[1] == "5 / 4 * 8"
    assert Round.from_dict(game.to_dict()).history == game.history


@pytest.mark.parametrize(
    ("sums", "message"),
    [
        (["8+4+5"], "♦ group"),
        (["A+9", "3+3+1", "5x2", "5:4x8"], "♥ group"),
        (["5x2"] * 5, "at most four"),
        (["5x2"] * 2, "more often"),
        (["5x2", "5+3"], "♦ group: 3 is not among"),
        ({"d": "5x2"}, "♦ group: 2 is not among"),
        ({"x": "5x2"}, "no suit"),
        ({"c": "1+1", "clubs": "5x2"}, "a suit twice"),
    ],
)
def test_a_mistyped_sum_costs_nothing(sums, message):
    game = uncalled_win()
    refused(game, lambda: game.call(0, sums), message, ExpressionError)


@pytest.mark.parametrize("sums", [5, [5], {"c": None}])
def test_sums_of_a_wrong_type_are_no_false_call(sums):
    game = example(auto_call=False)
    refused(game, lambda: game.call(1, sums), "a sum is text", TypeError)


def test_a_key_of_a_wrong_type_is_no_false_call():
    game = example(auto_call=False)
    refused(game, lambda: game.call(1, {1: "7+3"}), "listed by Suit", TypeError)


def test_a_checked_sum_may_be_handed_on_to_the_call():
    game = uncalled_win()
    own = Expression("5 / 4 * 8")
    assert game.call(0, [own])
    assert own in game.result.sums


@pytest.mark.parametrize("hands", [3, Hand(HANDS[0]), [HANDS[0], None]])
def test_a_deal_of_a_wrong_type_says_what_would_do(hands):
    with pytest.raises(TypeError, match="a list"):
        Round.from_deal(hands, MIDDLE)


def all_face_up(**options):
    """Twelve turns, the last of which changes seat 2's hand."""
    game = example(**options)
    for slot in range(11):
        idle_turn(game, slot)
    swap(game, ACE_SLOT, "7h")
    all_pass(game)
    return game


def test_a_round_locks_after_two_still_circuits_with_the_middle_face_up():
    game = all_face_up()
    for _ in range(6):
        assert not game.is_over
        idle_turn(game)
    assert game.history[-1] == Ended("locked", None, (-2, -3, -5))
    assert game.result.sums == ()


def test_a_snatch_starts_the_count_again():
    game = all_face_up()
    swap(game, 0)
    game.snatch(2)
    game.apply(Discard("8h"))
    all_pass(game)
    for _ in range(6):
        idle_turn(game)
    assert (game.result.reason, game.turns) == ("locked", 19)


def test_a_face_down_card_keeps_a_still_round_going_until_max_turns():
    game = example()
    for turn in range(90):
        idle_turn(game, turn % 11)
    assert (game.result.reason, game.winner, game.scores) == ("max_turns", None, (-2, -3, -5))


def test_no_max_turns_turns_both_endings_off():
    game = all_face_up(max_turns=None)
    for _ in range(200):
        idle_turn(game)
    assert not game.is_over


def test_fresh_cards_need_the_house_rule_and_a_middle_all_face_up():
    for game in all_face_up(), example(fresh_cards=True):
        assert Refresh() not in game.legal_moves()
        refused(game, lambda game=game: game.apply(Refresh()), "fresh cards")


def test_fresh_cards_come_once_a_turn_from_the_middle_and_the_cards_that_stayed_out():
    game = all_face_up(fresh_cards=True)
    old = Counter(card.ascii for card in game.view(0).middle)
    game.apply(Refresh())
    assert (game.actor, game.view(0).face_down) == (0, 12)
    refused(game, lambda: game.apply(Refresh()), "fresh cards")
    fresh = Counter(game.to_dict()["events"][-1]["middle"])
    assert fresh - old
    held = Counter(card.ascii for seat in range(3) for card in game.view(seat).hand)
    assert max((fresh + held).values()) == 2


def test_with_fresh_cards_only_max_turns_ends_a_round():
    game = all_face_up(fresh_cards=True, max_turns=10)
    for _ in range(18):
        idle_turn(game)
    assert game.result.reason == "max_turns"


def test_only_the_taker_is_shown_a_face_down_card():
    game = example()
    game.apply(Take(0))
    assert game.events(0, start=1) == (Took(0, 0, Card("5c"), False),)
    assert game.events(1) == game.history == game.view(0).history
    assert game.view(1).taken is None


def test_cards_taken_face_up_are_known_until_they_are_laid():
    game = example(snatching=False)
    swap(game, 0, "2s")
    swap(game, 0, "8s")
    assert (game.view(0).gone, game.view(1).gone) == (Hand("2s"), Hand(""))
    idle_turn(game, 1)
    idle_turn(game, 1)
    swap(game, 2, "2s")
    assert game.view(0).gone == Hand("")


def test_a_view_keeps_its_moment():
    game = example()
    view, data = game.view(1), game.view(1).to_dict()
    idle_turn(game)
    assert view.to_dict() == data
    assert (len(view.history), view.history[-1], view.history[:]) == (
        1,
        TurnBegan(0),
        (TurnBegan(0),),
    )
    with pytest.raises(IndexError):
        view.history[1]
    with pytest.raises(AttributeError):
        view.seat = 0


def test_a_copy_made_in_a_chain_is_independent():
    game = example()
    swap(game, 0)
    before = game.to_dict(), game.view(0)
    twin = game.copy()
    twin.snatch(2)
    twin.apply(Discard("9h"))
    assert (game.to_dict(), game.view(0)) == before
    # Seat 2 laid a 9♥ in the copy, which must not bar it here.
    game.snatch(1)
    game.apply(Discard("9h"))
    assert game.snatchers == (2,)
    assert Round.from_dict(twin.to_dict()).history == twin.history


def test_a_call_before_the_take_does_not_count_as_a_turn():
    game = example(auto_call=False, snatching=False)
    swap(game, ACE_SLOT, "2s")
    assert game.call(0)
    assert game.turns == 1


def test_a_win_held_since_an_earlier_turn_is_not_called_by_the_last_discard():
    game = example(auto_call=False, snatching=False, max_turns=2, first=1)
    for turn in range(6):
        swap(game, *[ACE_SLOT, "2s"] if turn == 2 else [0])
    assert game.result.reason == "max_turns"
