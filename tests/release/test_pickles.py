"""The release's pickles, at old and new protocols, open whole and still work."""

import pickle

import pytest

from total10 import Advice, Swap

from .scripts import bot_play, course, episode
from .support import cut_to, evaluate, locate, plain, stored

STORED = stored("pickles.json.gz")
VALUES, GAMES, BOTS = STORED["values"], STORED["games"], STORED["bots"]
EVERYTHING = VALUES | STORED["snapshots"]


def opened(entry):
    return [pickle.loads(text.encode("latin-1")) for text in entry["pickles"]]


def having(key):
    return [source for source, entry in EVERYTHING.items() if key in entry]


@pytest.mark.parametrize("source", EVERYTHING)
def test_a_pickle_opens_whole_and_can_be_pickled_again(source):
    entry = EVERYTHING[source]
    for value in opened(entry):
        assert type(value) is locate(entry["class"])
        assert plain(value) == entry["state"]
        assert plain(pickle.loads(pickle.dumps(value))) == entry["state"]
        assert repr(value)


@pytest.mark.parametrize("source", VALUES)
def test_a_pickled_value_equals_the_one_made_today(source):
    today = evaluate(source)
    for value in opened(VALUES[source]):
        assert value == today
        assert isinstance(value, dict) or hash(value) == hash(today)


@pytest.mark.parametrize("source", having("dict"))
def test_a_dict_keeps_its_keys_and_an_old_one_still_loads(source):
    entry = EVERYTHING[source]
    value, then = opened(entry)[0], entry["dict"]
    assert cut_to(then, value.to_dict()) == then
    assert plain(type(value).from_dict(then)) == entry["state"]


@pytest.mark.parametrize("source", having("chances"))
def test_pickled_advice_still_knows_its_table(source):
    advice = opened(EVERYTHING[source])[-1]
    swaps = advice.options if isinstance(advice, Advice) else [advice]
    assert [plain(swap.chance(2)) for swap in swaps] == EVERYTHING[source]["chances"]
    for swap in swaps:
        assert isinstance(swap, Swap)
        assert isinstance(swap.reason, str)
        assert len(swap.target) == 10


@pytest.mark.parametrize("source", GAMES)
def test_a_pickled_game_plays_on_to_the_same_end(source):
    entry = GAMES[source]
    copies = opened(entry)
    assert [plain(played) for played in copies] == [entry["state"]] * len(copies)
    for played in copies[0], copies[-1]:
        assert course(played, entry["rest"]) == entry["course"]


@pytest.mark.parametrize("name", BOTS)
def test_a_pickled_bot_plays_on(name):
    """The referee refuses an illegal move. Only a bot that may improve has no script."""
    entry = BOTS[name]
    scripts = {bot_play(evaluate(entry["round"]), [bot, bot], 12) for bot in opened(entry)}
    assert [len(script.split()) for script in scripts] == [12]
    assert entry["script"] in {None, *scripts}


@pytest.mark.parametrize("source", STORED["environments"])
def test_a_pickled_environment_finishes_its_episode_and_deals_the_next(source):
    entry = STORED["environments"][source]
    for env in opened(entry):
        assert episode(env) == entry["rest"]
        env.reset()
        assert episode(env) == entry["next"]


@pytest.mark.parametrize("path", STORED["callables"])
def test_a_pickled_function_or_class_is_still_found(path):
    for found in opened(STORED["callables"][path]):
        assert found is locate(path)
