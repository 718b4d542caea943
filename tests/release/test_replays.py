"""A seed deals what it dealt, and the same moves take a game the same way."""

import pytest

from total10 import chinese_ten, envs

from .scripts import bot_play, course, do, episode, round_of, word_for
from .support import evaluate, plain, stored

REPLAYS, BOTS, COACH = stored("replays.json"), stored("bots.json"), stored("coach.json")
TOURNAMENTS, EPISODES = stored("tournaments.json"), stored("episodes.json")


@pytest.mark.parametrize("source", REPLAYS)
def test_a_seed_gives_the_same_deal(source):
    deal = round_of(evaluate(source)).to_dict()["deal"]
    piles = [*deal.pop("hands"), *deal.values()]
    assert [" ".join(pile) for pile in piles] == REPLAYS[source]["deal"]


@pytest.mark.parametrize("source", REPLAYS)
def test_stored_moves_take_the_same_course(source):
    assert course(evaluate(source), REPLAYS[source]["script"]) == REPLAYS[source]["course"]


@pytest.mark.parametrize("name", BOTS)
def test_a_seeded_bot_plays_the_same_moves(name):
    table, script = evaluate(BOTS[name]["round"]), BOTS[name]["script"].split()
    bots = [evaluate(BOTS[name]["bot"], seat=seat) for seat in range(table.players)]
    assert bot_play(table, bots, len(script)).split() == script


@pytest.mark.parametrize("source", COACH)
def test_chinese_tens_coach_plays_the_same_moves_but_for_rounding(source):
    """It adds floats, so which of two equal moves comes first depends on the Python version."""
    table, coach = evaluate(source), chinese_ten.bots.make("coach")
    for decision in COACH[source].split():
        equals = decision.split("|")
        assert word_for(coach(table.view(table.actor), table.legal_moves())) in equals
        do(table, equals[0])
    assert table.is_over


@pytest.mark.parametrize("source", TOURNAMENTS)
def test_a_seeded_tournament_gives_the_same_report(source):
    assert plain(evaluate(source)) == TOURNAMENTS[source]


@pytest.mark.parametrize("source", EPISODES)
def test_a_seeded_environment_gives_the_same_episodes(source):
    env = evaluate(source, envs=envs)
    for seed, then in zip([1, None], EPISODES[source], strict=True):
        env.reset(seed=seed)
        assert episode(env) == then
