"""What a caller says is either heeded or refused."""

import copy
import json
import pickle

import pytest

from total10 import RecordError, chinese_ten, game

from .tables import play

KINDS = [game.Round, game.Match, chinese_ten.Round, chinese_ten.Match]


def objects_in(data):
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from objects_in(item)


@pytest.mark.parametrize("package", [game, chinese_ten])
def test_a_strange_key_is_refused_at_any_depth(package):
    match = package.Match(2, seed=1)
    table = play(match.round, package.bots.make("random", 1), 8)
    moves = [game.Take(1), game.Discard("5c"), game.Snatch(), game.Pass("5c"), game.Refresh()]
    for value in match, table, table.view(0), *table.legal_moves(), *moves:
        data = value.to_dict()
        for inner in list(objects_in(data)):
            inner["colour"] = "red"
            with pytest.raises(RecordError, match="colour"):
                type(value).from_dict(data)
            del inner["colour"]
        assert type(value).from_dict(data).to_dict() == data


@pytest.mark.parametrize(
    ("package", "move"),
    [
        (game, {"type": "take", "slot": 1, "card": "5c"}),
        (game, {"type": "snatch", "slot": 1}),
        (chinese_ten, {"type": "play", "card": "3h", "captures": "7s"}),
    ],
)
def test_a_move_is_not_read_as_less_than_it_says(package, move):
    with pytest.raises(RecordError, match=f"'{[*move][-1]}' does not belong here"):
        package.Move.from_dict(move)


@pytest.mark.parametrize("kind", KINDS)
def test_no_option_can_be_set_on_a_running_game(kind):
    played = kind(seed=1)
    for name, value in played.options.items():
        with pytest.raises(AttributeError, match=f"{name} cannot change"):
            setattr(played, name, value)
        with pytest.raises(TypeError, match="cannot change"):
            played.options[name] = value
        with pytest.raises(TypeError, match="cannot change"):
            played.options.update({name: value})
    with pytest.raises(AttributeError):
        played.options |= {"first": 1}


def test_options_still_make_another_game():
    options = chinese_ten.Round(seed=1).options
    assert chinese_ten.Round(**options | {"first": 1}).options["first"] == 1
    twins = [copy.copy(options), pickle.loads(pickle.dumps(options)), options.copy()]
    for twin in *twins, json.loads(json.dumps(options)):
        assert twin == options
        twin["first"] = 1
