"""Each release's pickles, at old and new protocols, open whole and still work."""

import pickle

from total10 import Advice, Swap

from .scripts import bot_play, course, episode
from .support import each, evaluate, locate, plain, stored

PICKLES = "pickles.json.gz"
VALUES = stored(PICKLES, "values")
EVERYTHING = VALUES | stored(PICKLES, "snapshots")


def opened(entry):
    return [pickle.loads(text.encode("latin-1")) for text in entry["pickles"]]


def having(key):
    return {at: entry for at, entry in EVERYTHING.items() if key in entry}


@each(EVERYTHING)
def test_a_pickle_opens_whole_and_can_be_pickled_again(release, key, entry):
    for value in opened(entry):
        assert isinstance(value, locate(entry["class"]))
        assert plain(value) == entry["state"]
        assert plain(pickle.loads(pickle.dumps(value))) == entry["state"]
        assert repr(value)


@each(VALUES)
def test_a_pickled_value_equals_the_one_made_today(release, key, entry):
    today = evaluate(key)
    for value in opened(entry):
        assert value == today
        assert isinstance(value, dict) or hash(value) == hash(today)


@each(having("dict"))
def test_a_stored_dict_still_loads(release, key, entry):
    assert plain(locate(entry["class"]).from_dict(entry["dict"])) == entry["state"]


@each(having("chances"))
def test_pickled_advice_still_knows_its_table(release, key, entry):
    advice = opened(entry)[-1]
    swaps = advice.options if isinstance(advice, Advice) else [advice]
    assert [plain(swap.chance(2)) for swap in swaps] == entry["chances"]
    for swap in swaps:
        assert isinstance(swap, Swap)
        assert isinstance(swap.reason, str)
        assert len(swap.target) == 10


@each(stored(PICKLES, "games"))
def test_a_pickled_game_plays_on_to_the_same_end(release, key, entry):
    copies = opened(entry)
    assert [plain(played) for played in copies] == [entry["state"]] * len(copies)
    assert course(copies[-1], entry["rest"]) == entry["course"]


@each(stored(PICKLES, "bots"))
def test_a_pickled_bot_plays_on(release, key, entry):
    """The referee refuses an illegal move. Only a bot that may improve has no script."""
    scripts = {bot_play(evaluate(entry["round"]), [bot, bot], 12) for bot in opened(entry)}
    assert [len(script.split()) for script in scripts] == [12]
    assert entry["script"] in {None, *scripts}


@each(stored(PICKLES, "environments"))
def test_a_pickled_environment_finishes_its_episode_and_deals_the_next(release, key, entry):
    for env in opened(entry):
        assert episode(env) == entry["rest"]
        env.reset()
        assert episode(env) == entry["next"]
