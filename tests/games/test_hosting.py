"""What a server needs: a seat's state, a bot in its place, moves taken back, and events told."""

import json
import pickle
import random

import pytest

from total10 import Card, Hand, IllegalMove, RecordError, Total10Error, chinese_ten, game
from total10.game import Discard, Pass, Round, Snatch, Take

from .tables import ACE_SLOT, HANDS, MIDDLE, WINNER, all_pass, cards, example, fishing, play, swap

BOTH = pytest.mark.parametrize("package", [game, chinese_ten])


def sent(value):
    return json.loads(json.dumps(value.to_dict()))


@BOTH
def test_a_state_has_the_view_and_just_the_moves_of_its_seat(package):
    match = package.Match(3, seed=4, rounds=1)
    now = match.round
    while not now.is_over:
        assert now.state(None).moves == ()
        for seat in range(3):
            state = match.state(seat)
            assert state.view == now.view(seat)
            assert list(map(type, state.moves)) == list(map(type, now.legal_moves(seat=seat)))
            assert (state.round, state.totals, state.winners) == (1, (0, 0, 0), ())
            for move in state.moves[:2]:
                now.copy().apply(move, seat=seat)
        now.play_for(now.actor, "greedy")
    state = match.state(0)
    assert (state.totals, state.winners, state.moves) == (now.scores, match.winners, ())
    assert package.State.from_dict(sent(state)) == state == pickle.loads(pickle.dumps(state))
    assert now.state(0, history=False) == package.State(now.view(0, history=False), ())
    with pytest.raises(RecordError, match=r"state\.totals: expected 3"):
        package.State.from_dict(sent(state) | {"totals": [1]})


def test_a_move_of_a_state_that_comes_back_late_is_refused():
    table = example()
    swap(table, 0)
    late = game.State.from_dict(sent(table.state(2))).moves
    assert late == (Pass("5c"), Snatch("5c"))
    table.snatch(1)
    table.apply(Discard("As"))
    for move in late:
        with pytest.raises(IllegalMove, match="too late: 5♣"):
            table.apply(move, seat=2)


def test_a_state_does_not_change_with_the_cards_hidden_from_its_seat():
    other = [HANDS[0], HANDS[2], HANDS[1]], "5c " + " ".join(MIDDLE.split()[:0:-1])
    tables = example(), Round.from_deal(*other, seed=1)
    for move in Take(0), Discard("5c"), Pass(), Pass(), Take(5):
        for table in tables:
            table.apply(move)
        for seat in 0, None:
            assert sent(tables[0].state(seat)) == sent(tables[1].state(seat))
            assert len({tuple(e.say() for e in table.events(seat)) for table in tables}) == 1
    assert tables[0].state(1) != tables[1].state(1)


def test_nor_does_it_in_chinese_ten():
    tables = [fishing(["2c", hand], "Kd Qd Jd 9d", "3s") for hand in ("4h 5h", "6h 7h")]
    assert tables[0].state(1) != tables[1].state(1)
    assert sent(tables[0].state(None)) == sent(tables[1].state(None))


def test_a_bot_in_a_persons_place_calls_the_win_that_it_makes():
    table = example(auto_call=False)
    table.apply(Take(ACE_SLOT))
    assert table.play_for(0, game.bots.make("coach")) == Discard("2s")
    assert (table.winner, table.scores) == (0, (10, -3, -5))
    assert Round.from_dict(table.to_dict()).scores == table.scores


def test_a_win_that_is_held_already_is_called_and_not_played_away():
    table = example(auto_call=False)
    swap(table, ACE_SLOT, "2s")
    all_pass(table)
    assert table.play_for(0, "random") is None
    assert table.result.hands[0] == Hand(WINNER)
    assert table.winner == 0


@pytest.mark.parametrize("seed", range(8))
def test_bots_in_peoples_places_score_as_under_automatic_calls(seed):
    tables = [Round(3, "minus", seed=seed, auto_call=auto) for auto in (True, False)]
    for table in tables:
        while not table.is_over:
            table.play_for(table.actor, "outs")
    assert tables[0].scores == tables[1].scores


@BOTH
def test_a_bot_is_refused_what_its_seat_is(package):
    table = package.Round(3, seed=1)
    record = table.to_dict()
    with pytest.raises(IllegalMove, match="for seat 1 to act, not seat 2"):
        table.play_for(1, "coach")
    with pytest.raises(Total10Error, match="there is no bot 'os:getcwd'"):
        table.play_for(0, "os:getcwd")
    for seat, bot in (None, "coach"), (0, 7), (0, lambda view, moves: None):
        with pytest.raises(TypeError):
            table.play_for(seat, bot)
    assert table.to_dict() == record
    with pytest.raises(IllegalMove, match="the round is over"):
        play(table, package.bots.make("greedy", 1)).play_for(0, "coach")


@BOTH
def test_a_rewound_match_is_as_it_was_then(package):
    options = {"fresh_cards": True, "max_turns": 8} if package is game else {}
    match, bot = package.Match(3, seed=2, rounds=2, **options), package.bots.make("random", 1)
    first = play(match.round, bot)
    match.next_round()
    match.notes["kept"] = True
    saved = {}
    while not match.is_over:
        saved[len(match.round.history)] = match.to_dict(), match.state(0)
        match.round.play_for(match.round.actor, bot)
    last, twin = match.state(0), match.copy()
    told = sent(last)
    for place in sorted(random.Random(1).sample(sorted(saved), 10), reverse=True):
        match.rewind(place)
        assert (match.to_dict(), match.state(0)) == saved[place]
    match.rewind(0)
    play(match.round, bot)
    assert sent(last) == told == sent(twin.state(0))
    for past in first, twin.played[0], pickle.loads(pickle.dumps(match)).played[0]:
        with pytest.raises(IllegalMove, match="the match has gone on"):
            past.rewind(1)
    free = first.copy()
    free.rewind(0)
    assert (free.turns, first.is_over) == (0, True)
    with pytest.raises(Total10Error, match="place"):
        match.rewind(-1)


@BOTH
def test_a_file_that_is_saved_at_every_move_follows_take_backs_and_copies(package, tmp_path):
    match, bot, path = package.Match(2, seed=3), package.bots.make("random", 1), tmp_path / "a.json"
    for step in range(22):
        twin = match.copy()
        if step % 5 == 4:
            match.rewind(len(match.round.history) - 6)
        for each in match, twin:
            play(each.round, bot, 2).save(path)
            assert json.loads(path.read_text()) == each.round.to_dict()
            each.save(path)
            assert json.loads(path.read_text()) == each.to_dict()


def test_a_place_within_a_call_keeps_it_with_its_sums():
    table = Round.from_deal(HANDS, MIDDLE, "all", auto_call=False)
    swap(table, ACE_SLOT, "2s")
    table.call(0, ["4x3 - 2x1"])
    record = table.to_dict()
    table.rewind(len(table.history) - 1)
    assert table.to_dict() == record
    table.rewind(len(table.history) - 2)
    assert table.result is None
    table.call(0)
    assert table.to_dict() != record


FIVE, SEVEN = Card("5c"), Card("7d")
TOLD = {
    game.TurnBegan(2): "Next to play: Seat 3.",
    game.Refreshed(0): "Ann asked for twelve fresh cards.",
    game.Took(0, 3, FIVE, True): "Ann took 5♣.",
    game.Took(0, 3, FIVE, False): "Ann took 5♣, face down.",
    game.Took(0, 3, None, False): "Ann took a face-down card.",
    game.Laid(1, 3, FIVE): "Seat 2 laid 5♣.",
    game.Passed(1, FIVE): "Seat 2 let 5♣ lie.",
    game.Snatched(0, 3, FIVE): "Ann snatched 5♣!",
    game.FalseCall(0, Hand("7d 2d")): "Ann called falsely, with 2♦ 7♦. That costs 10 points.",
    game.Called(0, Hand("7d 3d"), ("3 + 7",)): "Ann called, with 3♦ 7♦.",
    game.Ended("call", 0, (10, -1)): "Ann won the round!",
    game.Ended("locked", None, (-1, -1)): "The round locked, so nobody won.",
    game.Ended("max_turns", None, (-1, -1)): "The turns ran out, so nobody won.",
    chinese_ten.TurnBegan(0): "Next to play: Ann.",
    chinese_ten.Swept(1, cards("5c 5d"), 10): "Seat 2 dealt and took 5♣ 5♦: +10.",
    chinese_ten.Turned(0, SEVEN): "Ann turned 7♦.",
    chinese_ten.Played(0, SEVEN, (), 0, False): "Ann laid 7♦.",
    chinese_ten.Played(0, SEVEN, (), 0, True): "7♦ stays on the table.",
    chinese_ten.Played(0, SEVEN, cards("3s"), 10, True): "Ann captured 3♠ with 7♦: +10.",
    chinese_ten.Ended((0, 1), (180, 180)): "Ann and Seat 2 shared the round.",
}


@pytest.mark.parametrize(("event", "text"), TOLD.items())
def test_each_event_has_a_sentence_in_each_language(event, text):
    said = event.say(["Ann", None])
    assert said == text == event.say({0: "Ann"})
    assert event.say() == text.replace("Ann", "Seat 1")
    for language in "he", "no":
        assert "Seat" not in said.in_language(language) != text
        assert ("Ann" in said.in_language(language)) == ("Ann" in text)


def test_a_name_stays_text_and_what_is_no_name_is_refused():
    event = game.Laid(0, 3, FIVE)
    assert event.say(['<b>{card}"']) == '<b>{card}" laid 5♣.'
    for names in "Ann", [1], {"0": "Ann"}, 7:
        with pytest.raises(TypeError, match="name"):
            event.say(names)
    for odd in game.Laid(9, 0, FIVE), game.Took(0, 0, None, True), game.Ended("x", None, ()):
        with pytest.raises(Total10Error, match="no round has the event"):
            odd.say()


def test_an_error_and_an_event_count_seats_alike():
    table = example()
    with pytest.raises(IllegalMove, match="for seat 1 to act, not seat 3") as refused:
        table.apply(Take(0), seat=2)
    assert refused.value.message.params == {"seat": 2, "actor": 0}
    assert "Seat 1" in table.history[0].say()
    assert "seat 1 to act" in repr(table)
    assert "Seat 1 to take" in table.view(0)._repr_html_()
