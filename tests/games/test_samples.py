"""Sampled rounds: a seat cannot tell them from the real one, and they tell it nothing."""

import copy
import dataclasses
import pickle
import runpy
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

from total10 import HandError, IllegalMove, RecordError, Rules, chinese_ten, distance, game, outs
from total10.game import Discard, Pass, Phase, Round, Snatch, Take

from .tables import HANDS, MIDDLE, example, fishing, play

TABLES = [
    (game, (4, "plus"), {}),
    (game, (6, "minus"), {}),
    (game, (2, "plus"), {"fresh_cards": True, "max_turns": 14}),
    (game, (3, Rules.boxed().replace(jokers=2)), {"snatching": False, "first": 2}),
    (chinese_ten, (2, "pairs"), {}),
    (chinese_ten, (4, "red"), {"first": 1}),
]


def moments(package, table, options, seed, bot="greedy"):
    played = play(package.Round(*table, **options, seed=seed), package.bots.make(bot, seed))
    return [step.before for step in played.replay()]


@pytest.mark.parametrize(("package", "table", "options"), TABLES)
def test_a_sample_shows_the_seat_what_the_real_round_does(package, table, options):
    for place, real in enumerate(moments(package, table, options, 1)[:150]):
        seat = place % real.players
        sample = real.view(seat).sample(place)
        assert sample.view(seat) == real.view(seat)
        assert sample.view(None) == real.view(None)
        assert sample.legal_moves(seat=seat) == real.legal_moves(seat=seat)
        if package is game:
            hands = [sample.view(each).hand for each in range(real.players)]
            assert list(map(len, hands)) == [len(real.view(s).hand) for s in range(real.players)]
            middle = [c for slot, c in enumerate(sample._middle) if slot != real.view(0).open_slot]
            supply = Counter(real.rules.deck or game._moves.DECK * real.rules.decks)
            supply[game.Discard("joker").card] = real.rules.jokers
            assert not Counter([*middle, *(card for hand in hands for card in hand)]) - supply
        if place % 10 == 0:
            assert play(sample, package.bots.make("greedy", place)).is_over


def test_a_sample_locks_when_the_real_round_does():
    locked = (moments(game, (3, "plus"), {}, seed, "outs") for seed in range(40))
    real = next(each for each in locked if len(each) > 150 and not each[-1].view(0).face_down)[-12]
    sample = real.view(0).sample(1)
    for table in real, sample:
        while not table.is_over:
            view = table.view(table.actor)
            table.apply(
                {Phase.TAKE: Take(0), Phase.OFFER: Pass()}.get(view.phase) or Discard(view.taken)
            )
    assert real.result.reason == "locked"
    assert (sample.result.reason, sample.turns) == ("locked", real.turns)


def test_a_sample_remembers_who_laid_a_card_in_this_chain():
    real = example()
    for seat, move in (0, Take(0)), (0, Discard("9s")), (1, Snatch()), (1, Discard("5c")):
        real.apply(move, seat=seat)
    real.apply(Snatch(), seat=2)
    real.apply(Discard("8c"))
    real.apply(Snatch(), seat=1)
    real.apply(Discard("9s"))
    real.apply(Snatch(), seat=2)
    sample = real.view(2).sample(1)
    for table in real, sample:
        table.apply(Discard("5c"))
    assert sample.snatchers == real.snatchers == ()


def test_no_sampled_rival_holds_a_win_even_where_most_hands_do():
    rules = Rules("minus", hand_size=5, groups="any")
    real = next(t for seed in range(999) if not (t := Round(4, rules, seed=seed)).is_over)
    samples = [real.view(0).sample(seed) for seed in range(200)]
    assert all(distance(each.view(seat).hand, rules) for each in samples for seat in (1, 2, 3))


def test_a_snatched_card_may_not_go_back_in_a_sample_without_history():
    real = example()
    for seat, move in (0, Take(0)), (0, Discard("9s")), (2, Snatch()):
        real.apply(move, seat=seat)
    for seed in range(20):
        assert Discard("9s") not in real.view(0, history=False).sample(seed).legal_moves()


def twins():
    """Rounds that seat 0 cannot tell apart."""
    rules = Rules(groups="one_per_suit")
    first, *hidden = MIDDLE.split()
    one = Round.from_deal(HANDS, MIDDLE, rules, seed=1)
    other = Round.from_deal([HANDS[0], *HANDS[:0:-1]], [first, *hidden[::-1]], rules, seed=2)
    for table in one, other:
        table.apply(Take(0))
    return one, other


def test_the_hidden_cards_change_no_sample_rollout_or_grade():
    one, other = twins()
    assert one.view(1) != other.view(1)
    assert one.view(0).sample(7).view(1) == other.view(0).sample(7).view(1)
    assert one.view(0).sample(7).view(1) != one.view(0).sample(8).view(1)
    assert game.rollout(one.view(0), trials=40, seed=1) == game.rollout(
        other.view(0), trials=40, seed=1
    )
    for table in one, other:
        table.apply(Discard("Ah"))
    assert game.review(one, 0).to_dict() == game.review(other, 0).to_dict()


def test_the_hidden_cards_change_nothing_in_chinese_ten():
    deal = chinese_ten.Round(3, seed=4)._deal
    (own, second, third), table, stock = deal["hands"], deal["table"], deal["stock"]
    one = chinese_ten.Round.from_deal([own, second, third], table, stock)
    other = chinese_ten.Round.from_deal([own, third, second], table, [stock[0], *stock[:0:-1]])
    assert one.view(0).sample(1).view(1) == other.view(0).sample(1).view(1)
    assert chinese_ten.rollout(one.view(0), seed=1) == chinese_ten.rollout(other.view(0), seed=1)
    for each in one, other:
        each.apply(each.legal_moves()[0])
    assert chinese_ten.review(one, 0).decisions[0] == chinese_ten.review(other, 0).decisions[0]


def test_sampled_rivals_are_about_as_near_to_a_win_as_real_ones():
    real, sampled = [], []
    for seed in range(240):
        for table in moments(game, (4, "plus"), {}, seed, "coach")[50:51]:
            real.append(distance(table.view(1).hand, any_size=True))
            sampled += [
                distance(table.view(0).sample(n).view(1).hand, any_size=True) for n in range(5)
            ]
    assert fmean(sampled) == pytest.approx(fmean(real), abs=0.35)
    assert fmean(sampled) < 3  # That of a random hand is 3.6.


def test_a_seat_that_let_a_card_pass_seldom_needs_it():
    real = example()
    for seat, move in (0, Take(11)), (0, Discard("2h")), (1, Pass()):
        real.apply(move, seat=seat)
    samples = [real.view(0).sample(seed) for seed in range(400)]
    passed, unasked = (
        sum("2h" in {c.ascii for c in outs(s.view(seat).hand)} for s in samples) for seat in (1, 2)
    )
    assert passed < 0.7 * unasked


def test_a_seat_that_left_a_capture_seldom_holds_the_card():
    real = fishing(["2c", "3c"], "Kc 9d 9h 4s", "6c")
    real.apply(chinese_ten.Play("2c"))

    def kings(view):
        return sum(
            card.rank == 13 for seed in range(200) for card in view.sample(seed).view(0).hand
        )

    assert kings(real.view(1)) < 0.5 * kings(real.view(1, history=False))


@pytest.mark.parametrize(("package", "table", "options"), TABLES[::4])
def test_a_sample_is_copied_and_rewound_but_has_no_record(package, table, options):
    view = moments(package, table, options, 2)[9].view(0)
    sample = play(view.sample(1), package.bots.make("greedy", 1), 6)
    assert copy.deepcopy(sample).view(1) == sample.view(1)
    assert len(list(sample.replay())) == 6
    sample.rewind(0)
    assert sample.view(1) == view.sample(1).view(1)
    for store in sample.to_dict, lambda: pickle.dumps(sample):
        with pytest.raises(RecordError, match="sampled round has no deal"):
            store()


@pytest.mark.parametrize("package", [game, chinese_ten])
def test_what_cannot_be_sampled_is_refused(package):
    table = package.Round(3, seed=1)
    with pytest.raises(IllegalMove, match="spectator"):
        table.view(None).sample()
    with pytest.raises(HandError, match="no round leads"):
        dataclasses.replace(table.view(0), turns=-3).sample()
    with pytest.raises(IllegalMove, match="over"):
        play(table, package.bots.make("coach", 1)).view(0).sample()


def test_an_offer_needs_its_actor_among_the_snatchers():
    table = example()
    table.apply(Take(0))
    table.apply(Discard("5c"))
    view = table.view(0)
    for snatchers in (), (3 - view.actor,), (0, 1, 2):
        with pytest.raises(HandError, match="no round leads"):
            dataclasses.replace(view, snatchers=snatchers).sample()


def test_the_search_bot_of_the_examples_beats_random_play(capsys):
    runpy.run_path(
        Path(__file__).parents[2] / "examples/search_bot/search_bot.py", run_name="__main__"
    )
    own, *others = [float(line.split()[-4]) for line in capsys.readouterr().out.splitlines()[2:5]]
    assert own > max(others) + 10
