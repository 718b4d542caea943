"""A seed deals what it dealt, and the same moves take a game the same way."""

from total10 import chinese_ten, envs

from .scripts import bot_play, course, do, episode, round_of, word_for
from .support import each, evaluate, plain, stored

REPLAYS = stored("replays.json")


@each(REPLAYS)
def test_a_seed_gives_the_same_deal(release, key, entry):
    deal = round_of(evaluate(key)).to_dict()["deal"]
    piles = [*deal.pop("hands"), *deal.values()]
    assert [" ".join(pile) for pile in piles] == entry["deal"]


@each(REPLAYS)
def test_stored_moves_take_the_same_course(release, key, entry):
    assert course(evaluate(key), entry["script"]) == entry["course"]


@each(stored("bots.json"))
def test_a_seeded_bot_plays_the_same_moves(release, key, entry):
    table, script = evaluate(entry["round"]), entry["script"].split()
    bots = [evaluate(entry["bot"], seat=seat) for seat in range(table.players)]
    assert bot_play(table, bots, len(script)).split() == script


@each(stored("coach.json"))
def test_chinese_tens_coach_plays_the_same_moves_but_for_rounding(release, key, entry):
    """It adds floats, so which of two equal moves comes first depends on the Python version."""
    table, coach = evaluate(key), chinese_ten.bots.make("coach")
    for decision in entry.split():
        equals = decision.split("|")
        assert word_for(coach(table.view(table.actor), table.legal_moves())) in equals
        do(table, equals[0])
    assert table.is_over


@each(stored("tournaments.json"))
def test_a_seeded_tournament_gives_the_same_report(release, key, entry):
    assert plain(evaluate(key)) == entry


@each(stored("episodes.json"))
def test_a_seeded_environment_gives_the_same_episodes(release, key, entry):
    env = evaluate(key, envs=envs)
    for seed, then in zip([1, None], entry, strict=True):
        env.reset(seed=seed)
        assert episode(env) == then
