"""The pipe's advice and reviews are Python's."""

import json

import total10
from total10 import arithmetic, game

HAND = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"


def plain(value):
    return json.loads(json.dumps(value.to_dict()))


def test_discards_and_snatches_are_ranked_with_forecasts(call):
    discards = call("rank_discards", cards=f"{HAND} As", players=4)
    assert discards == plain(total10.rank_discards(f"{HAND} As", players=4))
    assert (discards["best"]["discard"], discards["best"]["forecast"]["win"]) == ("2s", 1)
    snatches = call("rank_snatches", hand=HAND, card="9c", face_up="5c")
    assert snatches == plain(total10.rank_snatches(HAND, "9c", face_up="5c"))


def test_every_solution_of_a_puzzle(call):
    found = call("arithmetic.solutions", numbers=[1, 2, 3, 4], target=24)
    assert found == [each.ascii for each in arithmetic.solutions([1, 2, 3, 4], 24)]
    assert "4 * 3 * 2 * 1" in found or "1 * 2 * 3 * 4" in found


def test_a_seat_is_advised_and_reviewed_as_in_python(call):
    played, bot = game.Round(3, seed=4), game.bots.make("greedy", 1)
    number = call("round.start", seed=4, players=3)["round"]
    for _ in range(30):
        seat, view = played.actor, played.view(played.actor)
        advice = call("round.suggest", round=number, seat=seat)
        assert advice["options"] == plain(game.suggest(view))["options"]
        move = bot(view, played.legal_moves())
        played.apply(move)
        call("round.apply", round=number, move=move.to_dict())
    review = call("round.review", round=number, seat=0)
    assert review == plain(game.review(played, 0))
    assert review["loss"] > 0
    call("round.close", round=number)
