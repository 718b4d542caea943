"""Each rule and ruling of Chinese Ten, from a fixed deal."""

import pytest

from total10 import Card, Hand, HandError, IllegalMove, RulesError
from total10.chinese_ten import (
    Match,
    Play,
    Played,
    Round,
    Swept,
    Turned,
    bots,
    captures,
    score,
)

from .tables import DECK, cards, fishing, play, play_match


@pytest.mark.parametrize(("players", "size"), [(2, 12), (3, 8), (4, 6)])
def test_the_deal(players, size):
    view = Round(players, seed=1).view(0)
    assert (view.hand_sizes, len(view.table), view.stock_size) == ((size,) * players, 4, 24)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"players": 5}, RulesError),
        ({"players": 1}, RulesError),
        ({"scoring": "black"}, RulesError),
        ({"scoring": None}, TypeError),
        ({"first": 4}, RulesError),
    ],
)
def test_bad_options_are_refused(options, error):
    for kind in Round, Match:
        with pytest.raises(error):
            kind(**options)


def test_a_deal_is_the_whole_deck_once():
    hands = [DECK[:12], DECK[12:24]]
    with pytest.raises(HandError, match="the stock has 23"):
        Round.from_deal(hands, DECK[24:28], DECK[29:])
    with pytest.raises(HandError, match="A♣ appears 2 times"):
        Round.from_deal(hands, DECK[:4], DECK[28:])


def test_numbers_capture_to_ten_and_the_rest_their_own_rank():
    pairs = {(1, 9), (2, 8), (3, 7), (4, 6), (5, 5), (10, 10), (11, 11), (12, 12), (13, 13)}
    for card in DECK:
        others = [other for other in DECK if other != card]
        expected = [other for other in others if tuple(sorted((card.rank, other.rank))) in pairs]
        assert list(captures(card, others)) == expected


def test_only_one_table_card_is_captured_at_a_time():
    assert captures("5h", "2c 3d Ah 4s") == ()
    assert captures("Kh", "Ks Kd Kc") == cards("Kc Kd Ks")
    with pytest.raises(HandError, match="one deck"):
        captures("5h", "5h")


@pytest.mark.parametrize(
    ("pile", "points"),
    [("", 0), ("3c 7h", 10), ("5c 5d", 10), ("As 9h", 15), ("10c 10h", 20), ("Jc Jh Kd Ks", 40)],
)
def test_pairs_score(pile, points):
    assert score(pile) == points


@pytest.mark.parametrize("pile", ["3c", "3c 3d", "5c 5d 5h", "3c 7h 7d", "Kc Qc", "3c 7h 3c 7h"])
def test_a_pile_that_no_captures_make_is_refused(pile):
    with pytest.raises(HandError):
        score(pile)


@pytest.mark.parametrize(("players", "red"), [(2, 210), (3, 240), (4, 280)])
def test_the_whole_deck_is_worth_what_the_rules_say(players, red):
    assert score(DECK, players=players) == 360
    assert score(DECK, scoring="red", players=players) == red


@pytest.mark.parametrize(
    ("card", "points"),
    [
        ("2h", [2, 2, 2]),
        ("8d", [8, 8, 8]),
        ("9h", [10, 10, 10]),
        ("Kd", [10, 10, 10]),
        ("Ad", [20, 20, 20]),
        ("As", [0, 30, 30]),
        ("Ac", [0, 0, 40]),
        ("Ks", [0, 0, 0]),
    ],
)
def test_red_scores_cards(card, points):
    assert [score(card, scoring="red", players=players) for players in (2, 3, 4)] == points


def test_a_turn_is_a_play_and_then_the_top_of_the_stock():
    game = fishing(["3c", "", ""], "7h Kd 2s 4s", "Kc")
    game.apply(Play("3c", "7h"))
    assert game.history[1:4] == (
        Played(0, Card("3c"), cards("7h"), 10, False),
        Turned(0, Card("Kc")),
        Played(0, Card("Kc"), cards("Kd"), 20, True),
    )
    view = game.view(1)
    assert (view.captured[0], view.table) == (Hand("3c 7h Kc Kd"), Hand("2s 4s"))
    assert (game.scores, game.actor, view.stock_size) == ((30, 0, 0), 1, 23)


def test_a_card_that_captures_nothing_stays_and_the_stock_may_take_it():
    game = fishing(["Ac", "Qc"], "7h Kd 2s 4s", "9d Jd")
    game.apply(Play("Ac"))
    game.apply(Play("Qc"))
    assert (game.scores, game.view(0).table) == ((15, 0), Hand("7h Kd 2s 4s Qc Jd"))


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Play("3c"), "can capture, so it must: name 7♥ or 7♠"),
        (Play("3c", "Kd"), "cannot capture K♦; it captures"),
        (Play("3c", "7d"), "cannot capture 7♦"),
        (Play("Qc", "Kd"), "or anything else"),
        (Play("Kc", "Kd"), "does not hold K♣"),
    ],
)
def test_a_card_that_can_capture_must_and_only_its_partner(move, message):
    game = fishing(["3c Qc", "Kc"], "7h 7s Kd 4s")
    before = game.to_dict()
    with pytest.raises(IllegalMove, match=message):
        game.apply(move)
    assert game.to_dict() == before
    assert {Play("3c", "7h"), Play("3c", "7s"), Play("Qc")} <= set(game.legal_moves())


def test_a_turned_card_with_a_choice_asks_the_same_player_again():
    game = fishing(["Qc Jc", ""], "7h 7s Kd 4s", "3d")
    game.apply(Play("Qc"))
    assert (game.actor, game.view(1).turned, game.view(1).stock_size) == (0, Card("3d"), 23)
    assert game.legal_moves() == [Play("3d", "7h"), Play("3d", "7s")]
    with pytest.raises(IllegalMove, match="turned 3♦"):
        game.apply(Play("Jc"))
    game.apply(Play("3d", "7s"))
    assert (game.actor, game.view(0).turned, game.view(0).captured[0]) == (1, None, Hand("3d 7s"))


@pytest.mark.parametrize("rank", ["5", "10", "J", "Q", "K"])
def test_under_red_the_fourth_card_captures_all_three(rank):
    three = f"{rank}s {rank}h {rank}d"
    assert captures(f"{rank}c", three, scoring="red") == cards(f"{rank}d")
    game = fishing([f"{rank}c", ""], f"{three} 2c", "3c", "red")
    with pytest.raises(IllegalMove, match="all three"):
        game.apply(Play(f"{rank}c", f"{rank}s"))
    game.apply(Play(f"{rank}c", f"{rank}d"))
    assert game.view(0).captured[0] == Hand(f"{three} {rank}c")
    assert game.scores[0] == (10 if rank == "5" else 20)


def test_under_red_a_turned_card_captures_all_three_unasked():
    game = fishing(["3c", ""], "Ks Kh Kd 2c", "Kc", "red")
    game.apply(Play("3c"))
    assert (game.actor, game.scores) == (1, (20, 0))


def test_three_of_another_rank_go_one_at_a_time():
    assert captures("3c", "7c 7d 7h", scoring="red") == cards("7c 7d 7h")


def test_under_red_the_dealer_takes_four_of_a_kind_and_the_table_is_not_refilled():
    game = fishing([""] * 3, "Qc Qd Qh Qs", scoring="red", first=1)
    assert game.history[0] == Swept(0, cards("Qc Qd Qh Qs"), 20)
    view = game.view(1)
    assert (game.dealer, game.actor, view.table, view.stock_size) == (0, 1, Hand(""), 24)
    assert len(fishing([""] * 3, "7c 7d 7h 7s", scoring="red").view(0).table) == 4


def test_cards_left_on_the_table_score_for_nobody():
    game = play(fishing([""] * 4, "Qc Qd Qh Qs"), bots.make("random", 1))
    assert (game.view(0).table, sum(game.scores)) == (Hand("Qc Qd Qh Qs"), 320)
    with pytest.raises(IllegalMove, match="over"):
        game.apply(Play("Qc"))


def test_a_tie_is_a_shared_win():
    rounds = (play(Round(2, seed=seed), bots.make("greedy", 1)) for seed in range(500))
    tie = next(game for game in rounds if game.scores[0] == game.scores[1])
    assert (tie.winner, tie.winners) == (None, (0, 1))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_first_jack_deals_and_the_deal_moves_left_for_four_rounds(players):
    dealers = set()
    for seed in range(20):
        match = Match(players, seed=seed)
        draw = match.dealer_draw
        assert [card.rank == 11 for card in draw] == [False] * (len(draw) - 1) + [True]
        assert match.round.dealer == (len(draw) - 1) % players
        assert match.round.actor == len(draw) % players
        dealers.add(match.round.dealer)
    assert len(dealers) == players
    play_match(match, bots.make("random", 1))
    expected = [(len(draw) - 1 + number) % players for number in range(4)]
    assert [game.dealer for game in match.played] == expected


def test_a_match_can_be_given_its_first_seat_and_length():
    match = play_match(Match(3, "red", rounds=2, first=2, seed=1), bots.make("random", 1))
    assert (match.dealer_draw, [game.dealer for game in match.played]) == ((), [1, 2])
    assert sum(match.totals) == 2 * 240
