"""The table alone, the whole history, the bots, the batches and the review all choose alike."""

import random

import numpy as np
import pytest

import total10
from total10 import Card, batch
from total10.game import Discard, Round, Take, bots, review, simulate, suggest

VARIANTS = ["plus", "minus", "all"]


def table_of(view):
    table = {"face_up": view.face_up, "face_down": view.face_down, "gone": view.gone}
    return table | {"players": view.players, "fresh_cards": view.fresh_cards}


def lay_as_the_table_says(game):
    view = game.view(0)
    game.apply(Discard(total10.rank_discards(view.hand, view.rules, **table_of(view)).best.discard))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("fresh_cards", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_the_tables_advice_on_the_first_move_is_at_least_good(variant, fresh_cards, players):
    grades = set()
    for seed in range(100):
        game = Round(players, variant, seed=seed, fresh_cards=fresh_cards)
        if game.is_over:
            continue
        game.apply(Take(seed % 12))
        lay_as_the_table_says(game)
        grades |= {decision.grade for decision in review(game, 0).decisions}
    assert {"best"} <= grades <= {"best", "good"}


def test_a_discard_that_the_table_advises_is_no_blunder():
    game = Round(2, seed=36, fresh_cards=True)
    game.apply(Take(10))
    lay_as_the_table_says(game)
    assert review(game, 0).decisions[-1].grade in ("best", "good")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_history_that_says_nothing_changes_no_forecast(variant):
    for seed in range(30):
        game = Round(2 + seed % 5, variant, seed=seed)
        game.apply(Take(0))
        view = game.view(0)
        by_table = total10.rank_discards(view.hand, view.rules, **table_of(view)).options
        assert {each.swap.discard: each.forecast for each in suggest(view).options} == {
            swap.discard: swap.forecast for swap in by_table
        }


@pytest.mark.parametrize("rules", [*VARIANTS, total10.Rules(target=12, groups="any")])
def test_the_expert_makes_the_advised_move(rules):
    """A bot looks for the best move alone, and skips the hopeless ones."""
    name = "expert" if rules in VARIANTS else "coach"  # Under house rules the expert rolls out.
    for seed in range(12):
        game, expert = Round(2 + seed % 4, rules, seed=seed, max_turns=9), bots.make(name, 1)
        while not game.is_over:
            view = game.view(game.actor)
            move, advised = expert(view, game.legal_moves()), suggest(view).best.move
            if isinstance(move, Take) and isinstance(advised, Take):
                assert view.middle[move.slot] == view.middle[advised.slot]
            else:
                assert move.to_dict()["type"] == advised.to_dict()["type"]
                assert not isinstance(move, Discard) or move == advised
            game.apply(move)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("face_up", [3, 12])
def test_a_batch_gives_the_best_swap_of_each_hand(variant, face_up):
    luck = random.Random(face_up)
    rows = np.array([luck.sample([*range(36)] * 2, 10 + face_up) for _ in range(400)])
    found = batch.suggest(rows[:, :10], variant, face_up=rows[:, 10:])
    for row, take, discard in zip(rows.tolist(), found.take, found.discard, strict=True):
        cards = [Card.from_code(code) for code in row]
        best = total10.suggest(cards[:10], variant, face_up=cards[10:]).best
        if best:
            assert (take, discard) == (best.take.code if best.take else -1, best.discard.code)


def test_two_coaches_with_fresh_cards_nearly_always_finish():
    report = simulate(["coach", "coach"], deals=500, seed=5, fresh_cards=True)
    assert report.locked < 0.03 * report.rounds
