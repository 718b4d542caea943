"""The bots of both games, and the Chinese Ten advice."""

import copy
import pickle
from collections import Counter
from dataclasses import replace

import pytest

import total10
from total10 import Card, Hand, HandError, RulesError, chinese_ten, game
from total10.chinese_ten import Play, Played, View, suggest
from total10.game import Pass, Phase, Refresh, Snatch

from .tables import ACE_SLOT, DECK, example, fishing, idle_turn, play, swap

EVERY_BOT = [(package, name) for package in (game, chinese_ten) for name in package.bots.NAMES]


def quick(package, name, seed):
    return package.bots.make(name, seed, samples=8 if name == "expert" else None)


@pytest.mark.parametrize(("package", "name"), EVERY_BOT)
def test_a_seed_a_copy_and_a_pickle_all_repeat_a_bots_play(package, name):
    bot = quick(package, name, 5)
    table = play(package.Round(3, seed=2), bot, 5)
    assert play(package.Round(3, seed=2), quick(package, name, 5), 5).history == table.history
    twins = [copy.deepcopy(bot), pickle.loads(pickle.dumps(bot)), bot]
    assert len({play(table.copy(), twin, 40).history for twin in twins}) == 1


def test_an_unknown_bot_is_refused_with_the_choices():
    with pytest.raises(RulesError, match="choose from random, beginner, greedy"):
        game.bots.make("clever")
    with pytest.raises(RulesError, match="only the expert"):
        game.bots.make("greedy", samples=5)
    with pytest.raises(RulesError, match="samples"):
        chinese_ten.bots.make("expert", samples=0)


def measure(name, view, take=None, discard=None):
    """What a yardstick wants low after a swap, worked out afresh from its description."""
    hand, middle = list(view.hand), list(view.face_up)
    if take:
        hand.append(take)
        middle.remove(take)
    if discard:
        hand.remove(discard)
        middle.append(discard)
    if name == "greedy":
        return (-1 if total10.is_win(hand, view.rules) else total10.penalty(hand, view.rules), 0)
    outs = total10.outs(hand, view.rules) if name == "outs" else {}
    weight = sum(4 * middle.count(c) + copies - middle.count(c) for c, copies in outs.items())
    return total10.distance(hand, view.rules), -weight


def yardstick_moves(name, view, legal):
    def best(take, barred=None):
        return min(measure(name, view, take, c) for c in {*view.hand, take} if c != barred)

    if view.phase is Phase.OFFER:
        return {Snatch() if best(view.offered, view.offered) < measure(name, view) else Pass()}
    if view.phase is Phase.DISCARD:
        values = {move: measure(name, view, None, move.card) for move in legal}
    else:
        values = {legal[slot]: best(card) for slot, card in enumerate(view.middle) if card}
        if all(value[0] >= measure(name, view)[0] for value in values.values()):
            if view.face_down:
                return {legal[slot] for slot in view.face_down_slots}
            if Refresh() in legal:
                return {Refresh()}
    return {move for move, value in values.items() if value == min(values.values())}


@pytest.mark.parametrize("name", ["greedy", "distance", "outs"])
def test_the_yardsticks_play_as_described(name):
    bot, kinds = game.bots.make(name, 1), Counter()
    for seed, rules in enumerate(["plus", "plus", "minus", "all"] * 3):
        table = game.Round(2 + seed % 3, rules, fresh_cards=seed % 2 == 0, max_turns=12, seed=seed)
        while not table.is_over:
            view, legal = table.view(table.actor), table.legal_moves()
            move = bot(view, legal)
            assert move in yardstick_moves(name, view, legal)
            kinds[move.type] += 1
            table.apply(move)
    assert len(kinds) == 5


def test_a_yardstick_breaks_ties_at_random():
    table = example()
    moves = {game.bots.make("outs", seed)(table.view(0), table.legal_moves()) for seed in range(99)}
    assert len(moves) == 12


@pytest.mark.parametrize("name", game.bots.NAMES[2:])
def test_a_bot_takes_a_win_by_turn_and_by_snatch(name):
    table = example(first=2, snatching=False)
    idle_turn(table, ACE_SLOT)
    assert play(table, quick(game, name, 1), 2).winner == 0
    table = example(first=2)
    swap(table, ACE_SLOT)
    while table.actor != 0:
        table.apply(Pass())
    assert play(table, quick(game, name, 1), 2).winner == 0


def test_the_coach_follows_the_advice():
    bot, swaps = game.bots.make("coach", 1), 0
    for seed in range(12):
        table = game.Round(3, max_turns=9, seed=seed)  # Later, it minds the length too.
        while not table.is_over:
            view = table.view(table.actor)
            others = list(view.face_up)
            known = {"face_up": others, "gone": view.gone, "players": 3}
            if view.phase is Phase.OFFER:
                others.remove(view.offered)
                advice = total10.suggest_snatch(view.hand, view.offered, **known)
            else:
                advice = total10.suggest(view.hand, **known).best
            play(table, bot, 1)
            if advice is None:
                assert table.history[len(view.history)] == game.Passed(view.seat, view.offered)
                continue
            assert table.history[-1].card == advice.take
            play(table, bot, 1)
            if advice.take:
                assert table.view(view.seat).hand == view.hand.swap(advice.take, advice.discard)
                swaps += 1
    assert swaps > 50


@pytest.mark.parametrize("name", game.bots.NAMES)
def test_a_bot_can_take_over_from_anyone_at_any_point(name):
    table = game.Round(3, "all", auto_call=False, fresh_cards=True, max_turns=15, seed=4)
    players = quick(game, name, 1), game.bots.make("random", 1), quick(game, name, 2)
    for move in range(2000):
        play(table, players[move % 3], 1)
    assert table.is_over


def test_greedy_makes_the_richest_capture():
    table = fishing(["3c Kc 9c", "Kh Ks"], "7h Kd As 2c")
    assert chinese_ten.bots.make("greedy")(table.view(0), table.legal_moves()) == Play("Kc", "Kd")
    table = fishing(["3c Kc 9c", "Kh Ks"], "7h Kd Ah 2c", scoring="red")
    move = chinese_ten.bots.make("greedy")(table.view(0), table.legal_moves())
    assert move.capture == Card("Ah")


def test_advice_ranks_every_legal_play_and_the_coach_plays_the_best():
    coach = chinese_ten.bots.make("coach")
    for seed in range(6):
        table = chinese_ten.Round(2 + seed % 3, ["pairs", "red"][seed % 2], seed=seed)
        while not table.is_over:
            view, legal = table.view(table.actor), table.legal_moves()
            advice = suggest(view)
            assert Counter(option.move for option in advice.options) == Counter(legal)
            scores = [option.score for option in advice.options]
            assert scores == sorted(scores, reverse=True)
            assert advice.best.move == coach(view, legal)
            assert str(advice.best.card) in advice.best.reason
            table.apply(advice.best.move)
            assert table.history[len(view.history)].points == advice.best.points
        assert suggest(table.view(0)).best is None


def test_the_coach_lays_what_nobody_can_capture():
    best = suggest(View.from_cards("Kc Kd Qc 3h", "2c", players=2, captured="Kh Ks")).best
    assert (best.card.rank, best.risk) == (13, 0)
    assert "no unseen card captures it" in best.reason


def test_the_risk_of_a_laid_card_is_exact():
    view = View.from_cards("Qc 3h", "2c", players=2, captured="Qd Qh")
    # Of the 47 unseen places for Q♠, the other hand has two and its stock card one.
    risks = {option.card: option.risk for option in suggest(view).options}
    assert risks[Card("Qc")] == pytest.approx(3 / 47)


@pytest.mark.parametrize(
    ("hand", "table", "players", "message"),
    [
        ("", "2c", None, "empty"),
        ("2c", "2c", None, "one deck"),
        (DECK[:7], "Kc", 4, "at most 6"),
        (DECK[:13], "Kc", None, "at most 12"),
        (DECK[:12], DECK[12:19], 2, "at most 6 can be on the table"),
    ],
)
def test_a_position_that_cannot_be_is_refused(hand, table, players, message):
    with pytest.raises(HandError, match=message):
        View.from_cards(hand, table, players=players)


def endgame(hand, table, unseen):
    captured = [card for card in DECK if card not in Hand(f"{hand} {table} {unseen}")]
    return View.from_cards(hand, table, players=2, captured=captured)


@pytest.mark.parametrize("name", ["coach", "expert"])
def test_a_capture_that_is_threatened_comes_before_a_richer_one_that_is_safe(name):
    # The other seat may hold 9♦ and take the ace, but no other king is left.
    view = endgame("Kc 9c", "Kd Ac", "9d 2c 8c 4c 6c 3c")
    moves = [Play("Kc", "Kd"), Play("9c", "Ac")]
    assert chinese_ten.bots.make(name, 1)(view, moves) == Play("9c", "Ac")


def test_the_expert_reads_what_the_other_seat_let_go_by():
    view = endgame("Kc Qc", "Kd Qd", "Kh Qh 4c 6c 3c 7c")
    moves, expert = [Play("Kc", "Kd"), Play("Qc", "Qd")], chinese_ten.bots.make("expert", 1)
    for late, move in zip(["Kd", "Qd"], moves, strict=True):
        # It captured nothing while the other picture lay there, so it holds no partner for that.
        history = (Played(1, Card(late), (), 0, False),)
        assert expert(replace(view, history=history), moves) == move
    with pytest.raises(HandError, match="no round"):
        expert(replace(view, hand_sizes=(2, 9)), moves)


@pytest.mark.parametrize("name", ["coach", "expert"])
def test_counting_cards_beats_greedy(name):
    bot = chinese_ten.bots.make(name, samples=200 if name == "expert" else None)
    ours, greedy = chinese_ten.simulate([bot, "greedy"], deals=100, seed=1).standings
    assert ours.score_low > greedy.score_high
