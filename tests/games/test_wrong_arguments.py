"""A wrong argument gets one of our errors, which names it."""

import pytest

import total10
from total10 import RecordError, Total10Error, chinese_ten, game

HUGE = 10**5000
EVERY_BOT = [(package, name) for package in (game, chinese_ten) for name in package.bots.NAMES]


def test_a_subclass_of_expression_is_still_made():
    class Mine(total10.Expression):
        pass

    assert type(Mine("7 + 3")) is Mine


@pytest.mark.parametrize(("package", "name"), EVERY_BOT)
def test_a_bot_given_none_says_what_it_wants(package, name):
    table, bot = package.Round(seed=1), package.bots.make(name)
    with pytest.raises(TypeError, match="legal_moves"):
        bot(table.view(0), None)
    if name != "random":
        other = (chinese_ten if package is game else game).Round(seed=1).view(0)
        for view in None, other:
            with pytest.raises(TypeError, match=r"[Vv]iew"):
                bot(view, table.legal_moves())


@pytest.mark.parametrize("package", [game, chinese_ten])
@pytest.mark.parametrize("option", ["executor", "progress"])
def test_a_tournament_checks_its_helpers_first(package, option):
    with pytest.raises(TypeError, match=option):
        package.simulate(["random"] * 2, deals=1, **{option: 2})


@pytest.mark.parametrize("number", [HUGE, -HUGE], ids=["huge", "negative"])
@pytest.mark.parametrize(
    "call",
    [
        lambda n: game.Round(n),
        lambda n: game.Round(max_turns=n),
        lambda n: game.Round(first=n),
        lambda n: game.Round(auto_call=[n]),
        lambda n: game.Round(snatching=n),
        lambda n: game.Round().view(n),
        lambda n: game.Round().events(0, start=n),
        lambda n: game.Round().apply(game.Take(n)),
        lambda n: game.Round().apply(n),
        lambda n: game.Match(rounds=n),
        lambda n: game.Match(to_points=n),
        lambda n: game.Round.from_dict({"format": "total10-record", "version": n}),
        lambda n: game.bots.make("expert", samples=n),
        lambda n: game.simulate(["random"] * 2, deals=n),
        lambda n: game.simulate(["random"] * 2, players=n),
        lambda n: game.simulate(["random"] * 2, deals=1, seed=n),
        lambda n: chinese_ten.Match(rounds=n),
        lambda n: chinese_ten.score("", players=n),
        lambda n: total10.Rules(decks=n),
    ],
)
def test_a_number_too_long_to_print_is_refused_by_us(call, number):
    with pytest.raises((Total10Error, TypeError), match="huge"):
        call(number)


@pytest.mark.parametrize(
    ("package", "field", "value"),
    [
        (game, "scores", []),
        (game, "known", [[]]),
        (game, "middle", [None] * 11),
        (game, "seat", 3),
        (game, "actor", -1),
        (game, "open_slot", 12),
        (game, "snatchers", [7]),
        (game, "players", 0),
        (game, "turns", -1),
        (chinese_ten, "scores", []),
        (chinese_ten, "captured", []),
        (chinese_ten, "hand_sizes", [6, 6, 6, 99]),
        (chinese_ten, "first", 4),
        (chinese_ten, "scoring", "blue"),
    ],
)
def test_a_view_whose_fields_do_not_go_together_is_refused(package, field, value):
    data = package.Round(seed=1).view(0).to_dict() | {field: value}
    with pytest.raises(RecordError, match=f"view.{field}"):
        package.View.from_dict(data)
