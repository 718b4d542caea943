"""What must hold of the learned evaluator, whatever its weights."""

import hashlib
import json
import os
import random
import re
import runpy
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest

import total10
from total10 import Card, Hand
from total10.game import Round, Took, bots, simulate, suggest

TRAIN = Path(__file__).parents[2] / "training" / "train.py"
NET = TRAIN.parents[1] / "src_c" / "net"
VARIANTS = ["plus", "minus", "all"]


def moments(variant, players, seed, **options):
    """The round before each move of a table of `outs`."""
    game, bot = Round(players, variant, seed=seed, max_turns=6, **options), bots.make("outs", seed)
    while not game.is_over:
        yield game
        game.apply(bot(game.view(game.actor), game.legal_moves()))


def forecasts(view):
    return sorted((option.forecast.win, option.forecast.points) for option in suggest(view).options)


@pytest.mark.parametrize("variant", VARIANTS)
def test_relabelling_the_suits_changes_no_forecast_from_the_table(variant):
    chance = random.Random(1)
    for _ in range(60):
        codes, suits = chance.sample([*range(36)] * 2, 26), chance.sample(range(4), 4)
        end, players = chance.randint(10, 22), chance.choice([None, 3, 4, 6])

        def by_swap(suits, codes=codes, end=end, players=players):
            cards = [Card.from_code(code // 4 * 4 + suits[code % 4]) for code in codes]
            table = {"face_up": cards[10:end], "gone": cards[22:], "players": players}
            return {
                swap.take and (cards.index(swap.take), cards.index(swap.discard)): swap.forecast
                for swap in total10.suggest(cards[:10], variant, **table).options
            }

        assert by_swap(suits) == by_swap(range(4))


@pytest.mark.parametrize("variant", VARIANTS)
def test_relabelling_the_suits_changes_no_forecast_from_the_history(variant):
    def relabelled(card):
        return card[1] + {"c": "s", "d": "c", "h": "d", "s": "h"}[card[2]] + '"'

    for game in moments(variant, 3, seed=2):
        view = game.view(game.actor)
        text = re.sub(r'("[A2-9])([cdhs])"', relabelled, json.dumps(view.to_dict()))
        assert forecasts(type(view).from_dict(json.loads(text))) == forecasts(view)


def test_hidden_cards_change_no_forecast():
    deal = Round(3, seed=3).to_dict()["deal"]
    mine, left, right = deal["hands"]
    seen = []
    for hands, rest in ([left, right], deal["middle"][3:]), ([right, left], deal["middle"][:2:-1]):
        game = Round.from_deal([mine, *hands], deal["middle"][:3] + rest, snatching=False)
        for slot in range(3):
            game.apply(total10.game.Take(slot))
            game.apply(total10.game.Discard(deal["middle"][slot]))
        seen.append(suggest(game.view(0)).to_dict())
    assert seen[0] == seen[1]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_expert_reads_the_history_and_the_coach_does_not(variant):
    differences = {"coach": 0, "expert": 0}
    for seed in range(8):
        for game in moments(variant, 4, seed):
            view, moves = game.view(game.actor), game.legal_moves()
            for name in differences if view.taken is None else ():
                made = {bots.make(name, 1)(v, moves) for v in (view, replace(view, history=()))}
                differences[name] += len(made) - 1
    assert differences["coach"] == 0
    assert differences["expert"] > 5


def test_what_the_others_let_go_changes_the_forecast():
    for game in moments("minus", 4, seed=5):
        view = game.view(game.actor)
        silent = tuple(event for event in view.history if type(event).__name__ != "Passed")
        if view.turns == 6 and view.taken is None:
            assert forecasts(replace(view, history=silent)) != forecasts(view)
            return
    pytest.fail("the round was too short")


def test_the_inputs_are_those_that_the_weights_were_trained_on():
    """A slip in an input only weakens the play a little, so the forecasts are pinned instead. The
    digest is the same on every platform, and changes with the weights or the ranking."""
    digest = hashlib.sha256()
    for seed in range(12):
        for game in moments(VARIANTS[seed % 3], 2 + seed % 7, seed, fresh_cards=seed % 4 == 3):
            view = game.view(game.actor)
            for seen in view, replace(view, history=()):
                digest.update(repr(forecasts(seen)).encode())
    assert digest.hexdigest()[:16] == "1ee5ee21ca1e3d9c"


def test_a_win_that_lies_face_up_is_walked_to_by_the_shortest_way():
    hand = Hand("Ac 3c Ad 9d Ah 2h 3h 4h 3s 7s")
    face_up = Hand("Ac 5c 2d 3d 4d 5d 6d 7d 9h 5s 7s 8s")
    for _ in range(3):
        best = total10.suggest(hand, face_up=face_up).best
        hand = hand.swap(take=best.take, discard=best.discard)
        face_up = face_up.swap(take=best.discard, discard=best.take)
    assert total10.is_win(hand)


@pytest.mark.parametrize("variant", ["plus", "minus"])
def test_the_learned_bots_outscore_the_best_yardstick(variant):
    def score(name):
        report = simulate([name, "outs", "outs", "outs"], variant, deals=250, seed=99)
        return report.standings[0].mean_score

    yardstick = score("outs")
    assert score("coach") > yardstick + 0.3
    assert score("expert") > yardstick + 0.6


@pytest.mark.parametrize("name", ["coach", "expert"])
@pytest.mark.parametrize("players", [2, 7, 8])
def test_nobody_passes_while_there_is_a_card_to_draw(name, players):
    """At large tables every seat would rather let another draw, and all did so for 30 circuits."""
    taken = []
    for seed in range(20):
        game, bot = Round(players, seed=seed, fresh_cards=True), bots.make(name, seed)
        while not game.is_over:
            game.apply(bot(game.view(game.actor), game.legal_moves()))
        taken += [
            (took.card, laid.card)
            for took, laid in pairwise(game.history)
            if isinstance(took, Took) and took.face_up
        ]
    assert taken
    assert [card for card, laid in taken if card == laid] == []


def test_opening_forecasts_come_true_among_experts():
    foreseen, won = [], []
    for seed in range(500):
        game, expert = Round(3, "all", seed=seed), bots.make("expert", seed)
        if game.is_over:
            continue
        foreseen.append(suggest(game.view(0)).best.forecast.win)
        while not game.is_over:
            game.apply(expert(game.view(game.actor), game.legal_moves()))
        won.append(game.winner == 0)
    ranked = sorted(zip(foreseen, won, strict=True))
    for half in ranked[:250], ranked[250:]:
        assert fmean(chance for chance, _ in half) == pytest.approx(
            fmean(came for _, came in half), abs=0.08
        )


def test_the_vector_path_and_the_portable_one_give_the_same_forecasts():
    program = (
        "import total10.game as g, json\n"
        "for v in 'plus', 'all':\n"
        "    r, b = g.Round(4, v, seed=1, max_turns=5), g.bots.make('expert', 1)\n"
        "    while not r.is_over:\n"
        "        print([o.forecast for o in g.suggest(r.view(r.actor)).options])\n"
        "        r.apply(b(r.view(r.actor), r.legal_moves()))"
    )
    best, portable = (
        subprocess.check_output(
            [sys.executable, "-c", program], env={**os.environ, "TOTAL10_KERNEL": kernel}
        )
        for kernel in ("", "portable")
    )
    assert best == portable
    assert best.count(b"Forecast") > 100


@pytest.mark.skipif(not shutil.which("cc"), reason="the trainer is built with cc")
def test_a_tiny_training_learns(tmp_path):
    command = [sys.executable, TRAIN, "--rounds", "2000", "10", "--output", tmp_path]
    lines = subprocess.check_output(command, text=True).splitlines()
    scores = [float(line.split()[-1]) for line in lines if line.startswith("plus")]
    assert fmean(scores[-4:]) > scores[0] + 0.5
    assert manifest_of(tmp_path)["rounds"] == [2000, 10]
    assert (tmp_path / "weights.bin").stat().st_size == (NET / "weights.bin").stat().st_size


def manifest_of(folder):
    manifest = json.loads((folder / "weights.json").read_text())
    assert manifest["sha256"] == hashlib.sha256((folder / "weights.bin").read_bytes()).hexdigest()
    return manifest


def test_the_shipped_weights_are_those_of_the_default_training():
    defaults, manifest = runpy.run_path(str(TRAIN)), manifest_of(NET)
    assert (manifest["seed"], manifest["rounds"]) == (defaults["SEED"], list(defaults["ROUNDS"]))
    assert re.fullmatch("[0-9a-f]{40}", manifest["commit"])
