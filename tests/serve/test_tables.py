"""Matches and real-time tables over the pipe, beside the same calls in Python."""

import pytest

import total10
from tests.games.tables import HANDS, MIDDLE
from total10 import chinese_ten, game

from .client import Refusal, request

GAMES = [("total10", game), ("chinese-ten", chinese_ten)]


def offered(call):
    number = call("round.start", players=4, seed=1)["round"]
    call("round.apply", number, {"type": "take", "slot": 0})
    return call("round.apply", number, {"type": "discard", "card": "4d"})


@pytest.mark.parametrize(("name", "package"), GAMES)
def test_a_match_is_played_saved_and_loaded_as_in_python(call, name, package):
    match = package.Match(2, rounds=2, seed=3)
    status = call("match.start", game=name, players=2, rounds=2, seed=3)
    number = status["round"]
    while not status["match"]["is_over"]:
        if status["is_over"]:
            status = call("match.next_round", number)
            match.next_round()
        move = call("round.bot_move", number, "greedy")
        status = call("round.apply", number, move)
        match.round.apply(package.Move.from_dict(move))
    match.notes = {"by": "a test"}
    assert call("match.save", number, match.notes) == match.to_dict()
    expected = {
        "rounds": 2,
        "is_over": True,
        "totals": [*match.totals],
        "winners": [*match.winners],
    }
    for method in "match.load", "round.load":
        assert call("match.close", call(method, match.to_dict())["round"])["match"] == expected


def test_a_round_is_no_match(call):
    with pytest.raises(Refusal, match="of no match"):
        call("match.next_round", call("round.start")["round"])


def test_the_status_has_the_phase_and_the_reason_for_an_end(call):
    status = offered(call)
    assert (status["phase"], status["snatchers"], status["reason"]) == ("offer", [1, 2, 3], None)
    number = call("round.start", deal={"hands": HANDS, "middle": MIDDLE})["round"]
    call("round.apply", number, {"type": "take", "slot": 11})
    status = call("round.apply", number, {"type": "discard", "card": "2s"})
    assert (status["phase"], status["reason"]) == ("over", "call")


def test_a_seat_sees_its_own_face_down_card_among_its_events(call):
    number = offered(call)["round"]
    cards = [call("round.events", number, seat, 1)[0]["card"] for seat in (0, 1, None)]
    assert [card is None for card in cards] == [False, True, True]


def test_a_view_comes_without_its_history_on_request(call):
    number = offered(call)["round"]
    assert call("round.view", number, 1, False) == call("round.view", number, 1) | {"history": []}
    assert call("round.view", number)["hand"] == []


def test_a_bot_answers_an_offer_out_of_turn(call):
    status = offered(call)
    seat = next(seat for seat in status["snatchers"] if seat != status["actor"])
    move = call("round.bot_move", round=status["round"], bot="outs", seat=seat)
    assert move in call("round.legal_moves", status["round"], seat)
    assert call("round.apply", status["round"], move, seat)["events"][0]["seat"] == seat
    with pytest.raises(Refusal, match="to act, not seat 1"):
        call("round.bot_move", round=status["round"], seat=0)


def test_a_late_snatch_is_refused_with_its_code(call):
    number = offered(call)["round"]
    twin = call("round.copy", number)["round"]
    call("round.snatch", number, 1)
    call("round.apply", number, {"type": "discard", "card": "Ac"})
    late = request("round.snatch", [number, 2, "4d"], id=1)
    assert call.ask(late)["error"]["data"]["code"] == "move.too_late"
    assert call("round.snatch", twin, 2, "4d")["actor"] == 2


@pytest.mark.parametrize(("kind", "event"), [("snatch", "snatched"), ("pass", "passed")])
def test_a_late_answer_does_not_hit_the_next_card(call, kind, event):
    number = offered(call)["round"]
    call("round.snatch", number, 1)
    call("round.apply", number, {"type": "discard", "card": "Ac"})
    before = call("round.save", number)
    late = request("round.apply", [number, {"type": kind, "card": "4d"}, 2], id=1)
    assert call.ask(late)["error"]["data"]["code"] == "move.too_late"
    assert call("round.save", number) == before
    (made,) = call("round.apply", number, {"type": kind, "card": "Ac"}, 2)["events"]
    assert (made["type"], made["seat"], made["card"]) == (event, 2, "Ac")


@pytest.mark.parametrize("name", dict(GAMES))
@pytest.mark.parametrize("stray", [{"seat": 1}, {"crad": None}])
def test_a_stray_key_of_a_move_is_refused(call, name, stray):
    number = call("round.start", game=name, seed=1)["round"]
    with pytest.raises(Refusal, match=next(iter(stray))):
        call("round.apply", number, call("round.legal_moves", number)[0] | stray)
    assert call("round.close", number)["turns"] == 0


def test_odds_scores_and_tournaments_are_those_of_python(call):
    assert call("odds", {"decks": 1})["wins"] == 1792 == total10.odds(total10.Rules(decks=1)).wins
    assert call("chinese_ten.captures", "3c", "7s Kd 7h 4s") == ["7h", "7s"]
    assert call("chinese_ten.score", "Ah 9c Kd Ks") == 35
    report = game.simulate(["outs", "greedy"], "minus", deals=5, seed=1)
    assert (
        call("simulate", bots=["outs", "greedy"], rules="minus", deals=5, seed=1)
        == report.to_dict()
    )
    with pytest.raises(Refusal, match="there is no bot 'os:getcwd'"):
        call("simulate", ["os:getcwd", "greedy"])


def test_a_null_option_is_left_out_except_for_the_limit_of_turns(call):
    number = call("round.start", players=None, rules=None, max_turns=None, seed=1)["round"]
    assert call("round.save", number) == game.Round(max_turns=None, seed=1).to_dict()


@pytest.mark.parametrize("method", ["round.start", "match.start", "odds"])
def test_a_misspelt_name_is_refused_even_if_it_is_null(call, method):
    with pytest.raises(Refusal, match="playres"):
        call(method, playres=None)


@pytest.mark.parametrize(("name", "package"), GAMES)
def test_the_pipe_reads_a_view_and_its_advice_can_be_said_again(call, name, package):
    view = package.Round(seed=1).view(0)
    advice, best = call("view.suggest", view.to_dict(), name), package.suggest(view).best
    assert advice["best"] == best.to_dict()
    assert total10.Message(**advice["best"]["facts"]).in_language("no") == (
        best.reason.in_language("no")
    )
    if package is chinese_ten:
        read = package.Advice.from_dict(advice).best
        assert (read, read.reason.in_language("he")) == (best, best.reason.in_language("he"))
    with pytest.raises(Refusal, match=r"view\.hand"):
        call("view.suggest", view.to_dict() | {"hand": 3}, name)
