"""What a notebook is given to draw."""

import json
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from total10 import Card, Hand, Rules, chinese_ten, game, solve, suggest

NEAR_WIN = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
WIN = NEAR_WIN.replace("2s", "As")


def drawn(thing):
    """Parsed strictly, so that an unclosed tag fails."""
    return ElementTree.fromstring(thing._repr_html_().replace("<br>", "<br/>"))


def text(element):
    return " ".join(" ".join(element.itertext()).replace("\ufe0e", "").split())


def rows(element):
    return [[text(cell) for cell in row] for row in element.iter("tr")]


def cards(element):
    return {Card(name) for name in re.findall(r"\w+[♣♦♥♠]", text(element))}


def test_hearts_and_diamonds_share_a_colour_and_so_do_clubs_and_spades():
    club, diamond, heart, spade = (drawn(Card("10" + suit)).get("style") for suit in "cdhs")
    assert club == spade != heart == diamond


def test_a_hand_shows_every_copy_by_suit():
    assert text(drawn(Hand("Ks 5h 5h Ac"))) == "A♣ 5♥ 5♥ K♠"
    assert text(drawn(Hand(""))) == "no cards"


def test_a_partition_shows_its_sums_and_why_it_does_not_win():
    picture = drawn(solve(NEAR_WIN))
    assert rows(picture)[0] == ["4♣ 6♣", "6 + 4 = 10"]
    assert rows(picture)[-1] == ["2♠ 9♠", "left over"]
    assert text(picture).startswith(f"Penalty 2. {solve(NEAR_WIN).reason}")
    assert text(drawn(solve(WIN))).startswith("Total 10!")


def test_a_long_list_is_cut_and_says_so():
    advice = suggest(NEAR_WIN, face_up="5c 6s")
    picture = drawn(advice)
    assert len(rows(picture)) == 1 + 10
    assert text(picture).endswith(f"and {len(advice.options) - 10} more")


def test_advice_has_the_best_swap_first():
    advice = suggest(NEAR_WIN, face_up="As 5c")
    assert rows(drawn(advice))[1] == ["A♠", "2♠", "0", "", advice.best.reason]
    assert rows(drawn(suggest(NEAR_WIN)))[1][::3] == ["?", "A♠ ×2 8♠ ×2"]
    assert "wins" in text(drawn(suggest(WIN)))


@pytest.mark.parametrize("rules", ["plus", Rules.boxed()], ids=["standard", "house"])
def test_advice_for_a_view_has_the_best_move_first(rules):
    played = game.Round(3, rules, seed=5)
    played.apply(game.Take(0))
    for advice in game.suggest(played.view(0)), game.rollout(played.view(0), trials=5, seed=1):
        move, win, _, why = rows(drawn(advice))[1]
        assert (move, why) == (f"lay {advice.best.move.card}", advice.best.reason)
        assert win.endswith("%") == (advice.best.forecast is not None)
    assert "no move" in text(drawn(game.suggest(played.view(1))))


def test_a_reason_stays_text():
    advice = chinese_ten.suggest(chinese_ten.View.from_cards("Kh 2c", "Ks 5d"))
    advice = replace(advice, options=(replace(advice.best, reason="<b>1 & 2"),))
    assert rows(drawn(advice))[1] == ["K♥", "K♠", "20", "<b>1 & 2"]


@pytest.mark.parametrize("package", [game, chinese_ten])
def test_a_view_shows_just_the_cards_that_its_seat_sees(package):
    played, bot = package.Round(players=3, seed=5), package.bots.make("greedy", 1)
    while True:
        view = played.view(0)
        if package is game:
            seen = {*view.hand, *view.face_up}.union(*view.known)
            assert text(drawn(view)).count("?") == view.face_down
        else:
            seen = {*view.hand, *view.table, view.turned}.union(*view.captured) - {None}
        assert cards(drawn(view)) == seen
        if played.is_over:
            break
        played.apply(bot(played.view(played.actor), played.legal_moves()))
    assert "The round is over." in text(drawn(view))


def test_each_cell_of_the_example_notebook_draws_cards(tmp_path, monkeypatch):
    path = Path(__file__).parents[2] / "examples" / "notebook" / "tour.ipynb"
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        *statements, last = cell["source"]
        exec("".join(statements), names)
        assert cards(drawn(eval(last, names)))
