"""Matches of Total 10."""

import pytest

from total10 import IllegalMove, RulesError
from total10.game import Match, bots

from .tables import play, play_match


def test_a_match_is_five_rounds_and_the_starting_seat_moves_left():
    match = play_match(Match(3, first=1, seed=7), bots.make("outs", 1))
    assert [game.options["first"] for game in match.played] == [1, 2, 0, 1, 2]
    assert match.totals == tuple(sum(game.scores[s] for game in match.played) for s in range(3))
    assert match.winners == (match.totals.index(max(match.totals)),)
    assert len({str(game.to_dict()["deal"]) for game in match.played}) == 5
    with pytest.raises(IllegalMove, match="match is over"):
        match.next_round()


def test_a_round_must_end_before_it_counts_or_the_next_is_dealt():
    match = Match(seed=7)
    match.round.call(0)
    assert (match.totals, match.is_over, match.winners) == ((0, 0, 0), False, ())
    with pytest.raises(IllegalMove, match="still being played"):
        match.next_round()


@pytest.mark.parametrize("goal", [10, 30])
def test_play_to_points_ends_when_someone_reaches_them(goal):
    match, bot = Match(2, "minus", rounds=1, to_points=goal, seed=7), bots.make("outs", 1)
    play(match.round, bot)
    while max(match.totals) < goal:
        play(match.next_round(), bot)
    assert match.is_over


def test_play_to_points_also_ends_after_max_rounds():
    match = Match(4, to_points=30, max_rounds=7, max_turns=1, seed=7)
    assert len(play_match(match, bots.make("random", 1)).played) == 7


def test_a_tie_is_a_shared_win():
    matches = (Match(2, rounds=1, max_turns=1, seed=seed) for seed in range(100))
    played = (play_match(match, bots.make("random", 1)) for match in matches)
    assert next(match for match in played if len(set(match.totals)) == 1).winners == (0, 1)


def test_house_rules_reach_every_round():
    house = {"snatching": False, "fresh_cards": True, "max_turns": 2, "auto_call": (1,)}
    match = play_match(Match(2, "all", **house, seed=1), bots.make("random", 1))
    assert all(house.items() <= game.options.items() for game in match.played)
    assert Match(**match.options).options == match.options


def test_a_copy_is_independent_and_meets_the_same_luck():
    match = Match(seed=3)
    before = match.to_dict()
    twin = play_match(match.copy(), bots.make("outs", 1))
    assert match.to_dict() == before
    assert play_match(match, bots.make("outs", 1)).to_dict() == twin.to_dict()


@pytest.mark.parametrize("option", ["rounds", "to_points", "max_rounds"])
def test_a_match_needs_a_length(option):
    with pytest.raises(RulesError, match=option):
        Match(**{option: 0})


def test_a_bots_seed_names_the_round_and_the_moment():
    match = Match(2, max_turns=1, seed=7)
    assert match.bot_seed(100) == 100 + 2**32 + 1
    play(match.round, bots.make("random", 1))
    match.next_round().call(0)
    assert Match.from_dict(match.to_dict()).bot_seed(-2) == 2 * 2**32
