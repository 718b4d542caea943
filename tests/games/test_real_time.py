"""A table where anyone may answer an offer first, and a click may come late."""

import copy
import pickle
import sys
import threading
import tracemalloc

import pytest

from total10 import Card, IllegalMove, Message, chinese_ten, game
from total10.game import Discard, Move, Pass, Passed, Phase, Round, Snatch, Take, View

from .tables import play


@pytest.fixture
def offer():
    table = Round(players=4, seed=1)
    table.apply(Take(0))
    table.apply(Discard("4d"))
    return table


def test_a_late_click_does_not_take_a_different_card(offer):
    offer.snatch(1, "4d")
    for move in None, Discard("Ac"):
        if move:
            offer.apply(move)
        before = offer.to_dict()
        with pytest.raises(IllegalMove, match="too late") as caught:
            offer.snatch(2, "4d")
        assert offer.to_dict() == before
    message = pickle.loads(pickle.dumps(caught.value)).message
    assert isinstance(message, Message)
    assert (message.code, message.params) == ("move.too_late", {"seat": 2, "card": "4d"})
    offer.snatch(2, Card("Ac"))
    assert offer.view(2).taken == Card("Ac")


@pytest.mark.parametrize("kind", [Snatch, Pass])
def test_a_late_answer_that_names_its_card_touches_no_other(offer, kind):
    offer.apply(Snatch("4d"), seat=1)
    offer.apply(Discard("Ac"))
    before = offer.to_dict()
    for late in kind("4d"), Move.from_dict({"type": kind.type, "card": "4d"}):
        with pytest.raises(IllegalMove, match="too late"):
            offer.apply(late, seat=2)
    assert offer.to_dict() == before
    unnamed = offer.copy()
    unnamed.apply(kind(), seat=2)
    offer.apply(kind("Ac"), seat=2)
    assert offer.to_dict() == unnamed.to_dict() != before


@pytest.mark.parametrize("kind", [Snatch, Pass])
def test_an_answer_keeps_its_card_wherever_it_goes(kind):
    assert kind("4d").to_dict() == {"type": kind.type, "card": "4d"}
    assert kind().to_dict() == {"type": kind.type}
    assert Move.from_dict({"type": kind.type, "card": None}) == kind() != kind("4d")
    assert Snatch("4d") != Pass("4d")
    for move in kind(), kind("4d"):
        assert pickle.loads(pickle.dumps(move)) == eval(repr(move)) == move


@pytest.mark.parametrize("name", game.bots.NAMES)
def test_a_bot_answers_with_the_card_that_it_was_asked_about(offer, name):
    answers = [Pass("4d"), Snatch("4d")]
    for seat in offer.snatchers:
        assert game.bots.make(name, 1)(offer.view(seat), answers) in answers


@pytest.mark.parametrize("order", [(1, 2, 3), (3, 1, 2), (2, 3, 1)])
def test_seats_pass_in_any_order_and_the_record_keeps_it(offer, order):
    for count, seat in enumerate(order):
        assert offer.view(None).snatchers == offer.snatchers == tuple(sorted(order[count:]))
        assert offer.actor in offer.snatchers
        offer.apply(Pass(), seat=seat)
    assert (offer.phase, offer.actor) == (Phase.TAKE, 1)
    loaded = Round.from_dict(offer.to_dict())
    assert tuple(event.seat for event in loaded.history if isinstance(event, Passed)) == order


def test_a_seat_that_may_not_move_is_told_why(offer):
    offer.apply(Pass(), seat=2)
    for seat, move, why in (
        (2, Snatch(), "already let"),
        (0, Pass(), "own turn"),
        (0, Take(1), "not seat 1"),
    ):
        with pytest.raises(IllegalMove, match=why):
            offer.apply(move, seat=seat)
    assert [len(offer.legal_moves(seat=seat)) for seat in range(4)] == [0, 2, 0, 2]
    fishing = chinese_ten.Round(seed=1)
    with pytest.raises(IllegalMove, match="for seat 1 to act, not seat 2"):
        fishing.apply(fishing.legal_moves()[0], seat=1)


@pytest.mark.parametrize("package", [game, chinese_ten])
def test_a_spectator_sees_what_all_seats_have_in_common(package):
    table = play(package.Round(3, seed=4), package.bots.make("random", 1), 7)
    seats, watched = [table.view(seat).to_dict() for seat in range(3)], table.view(None)
    private = {"seat": None, "hand": [], **({"taken": None} if package is game else {})}
    assert all(seen | private == watched.to_dict() for seen in seats)
    assert package.View.from_dict(watched.to_dict()) == watched
    assert table.events(None) == tuple(table.history)
    with pytest.raises(IllegalMove, match="spectator"):
        package.bots.make("greedy")(watched, table.legal_moves())


def test_a_view_stored_before_it_had_snatchers_loads(offer):
    data = offer.view(1).to_dict()
    del data["snatchers"]
    assert View.from_dict(data).snatchers == ()


def test_a_copy_and_its_original_play_on_apart(offer):
    twin, seen = offer.copy(), offer.view(0)
    offer.snatch(1)
    twin.snatch(2)
    again = twin.copy()
    twin.apply(twin.legal_moves()[0])
    assert [each.history[3].seat for each in (offer, twin, again)] == [1, 2, 2]
    assert [len(each.history) for each in (seen, offer, again)] == [3, 4, 4]


def test_the_steps_of_a_replay_take_memory_in_proportion():
    def size(moves):
        table = Round(2, max_turns=None, auto_call=False, seed=1)
        play(table, game.bots.make("random", 1), moves)
        tracemalloc.start()
        steps = list(table.replay())
        used = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert len(steps) == moves
        return used

    assert size(4000) < 5 * size(1000)


@pytest.mark.parametrize("package", [game, chinese_ten])
@pytest.mark.parametrize("matches", [False, True])
def test_a_table_of_built_in_bots_plays_in_the_core_as_it_would_in_python(package, matches):
    class ThroughPython:
        def __init__(self, name, seed=0):
            self.name, self.bot = name, package.bots.make(name, seed)

        def reseeded(self, seed):
            return ThroughPython(self.name, seed)

        def __call__(self, view, legal_moves):
            # As a client would hold it, with no tie to the round.
            return self.bot(package.View.from_dict(view.to_dict()), legal_moves)

    names = ["beginner", "greedy", "coach"]
    options = {"deals": 1, "seed": 2, "matches": matches} | ({"rounds": 2} if matches else {})
    options |= {"max_turns": 6} if package is game else {}
    assert package.simulate(names, **options) == package.simulate(
        map(ThroughPython, names), **options
    )


def test_bots_in_the_core_let_other_threads_run():
    """With the switch interval this long, the other thread runs only if the GIL is released."""
    table, ticks, started = Round(8, max_turns=300, seed=1), [], threading.Event()

    def tick():
        started.wait()
        ticks.append(table.is_over)

    thread, interval = threading.Thread(target=tick), sys.getswitchinterval()
    bots = [game.bots.make("random", seat) for seat in range(8)]
    thread.start()
    sys.setswitchinterval(1000)
    try:
        started.set()
        for _ in range(2000):
            if not ticks:
                table.copy()._play_out(bots)
        assert ticks
    finally:
        sys.setswitchinterval(interval)
        thread.join()


@pytest.mark.parametrize("package", [game, chinese_ten])
def test_a_refused_move_leaves_a_copy_of_a_finished_round_whole(package):
    played, bot = package.Round(seed=1), package.bots.make("coach", 1)
    while not played.is_over:
        played.apply(move := bot(played.view(played.actor), played.legal_moves()))
    twin = copy.copy(played)
    with pytest.raises(IllegalMove):
        twin.apply(move)
    assert twin.to_dict() == played.to_dict()
