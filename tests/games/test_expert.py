"""The expert: it plays by its view alone, repeats by its seed, and reads the other players."""

import dataclasses

import pytest

from total10 import Card, HandError
from total10.game import Discard, Pass, Round, Snatch, Take, bots, simulate


def play(game, seated):
    while not game.is_over:
        game.apply(seated[game.actor](game.view(game.actor), game.legal_moves()))
    return game


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("variant", ["plus", "all"])
def test_the_expert_moves_legally_at_any_table_and_repeats_by_its_seed(players, variant):
    def history():
        names = ["expert", "random", "coach"] * 3
        seated = [bots.make(names[seat], seat) for seat in range(players)]
        options = {"fresh_cards": players % 2 == 1, "max_turns": 8}
        return play(Round(players=players, rules=variant, seed=players, **options), seated).history

    assert history() == history()


def test_the_expert_takes_a_win_on_its_turn_and_by_snatching():
    hands = ["Ah 2h 3h 4h 7d 3d 6c 4c 9s 2s", "As 5s 5h 5h 6h 6d 7c 7c 7s 6s"]
    middle = "9c 9c 8c 8c 9d 9d 8d 8d 9h 9h 8h 8s"
    expert = bots.make("expert", 1)
    other = "2c 2c 3c 3c 5c 5c 2d 2d 4d 4d"

    game = Round.from_deal([*hands, other], middle, first=1)
    game.apply(Take(0))
    game.apply(Discard(Card("As")))
    while game.actor != 0:
        game.apply(Pass())
    assert expert(game.view(0), game.legal_moves()) == Snatch()
    game.apply(Snatch())
    assert expert(game.view(0), game.legal_moves()) == Discard(Card("2s"))

    game = Round.from_deal([*hands, other], middle, first=2, snatching=False)
    game.apply(Take(11))
    game.apply(Discard(Card("8s")))
    assert expert(game.view(0), game.legal_moves()) == Take(11)
    game.apply(Take(11))
    assert expert(game.view(0), game.legal_moves()) == Discard(Card("9s"))


def test_the_expert_never_picks_up_a_card_only_to_regret_it():
    """With cards face down, a face-up take that goes straight back would waste the turn."""
    takes = 0
    for seed in range(15):
        game = Round(players=3, snatching=False, seed=seed)
        expert = bots.make("expert", seed, samples=2)
        while not game.is_over and game.view(0).face_down:
            view = game.view(game.actor)
            move = expert(view, game.legal_moves())
            game.apply(move)
            if isinstance(move, Take) and view.middle[move.slot] is not None:
                takes += 1
                discard = expert(game.view(game.actor), game.legal_moves())
                assert discard != Discard(view.middle[move.slot])
    assert takes > 20


def test_a_view_whose_history_cannot_have_led_to_its_middle_is_refused():
    game = Round(players=3, seed=1, snatching=False)
    game.apply(Take(0))
    game.apply(game.legal_moves()[0])
    view = dataclasses.replace(game.view(1), middle=(None,) * 12)
    with pytest.raises(HandError, match="no round leads to"):
        bots.make("expert", 1)(view, game.legal_moves())


@pytest.mark.parametrize("name", ["coach", "expert"])
def test_the_strong_bots_beat_a_table_of_greedy_ones_by_far(name):
    report = simulate([name, "greedy", "greedy", "greedy"], deals=25, seed=1)
    assert report.standings[0].win_low > 0.55
