"""Roll-outs of both games, and the reviews and risks that go with them."""

import os
import pickle
import signal
from fractions import Fraction
from itertools import permutations

import pytest

from total10 import Rules, RulesError, chinese_ten, game, rank_discards, suggest
from total10.game import Discard, Pass, Round, Take

from .tables import ACE_SLOT, HANDS, MIDDLE, example, fishing, play

HOUSE = Rules(groups="one_per_suit")


def position(package, rules, seed, moves, players=3):
    table = play(package.Round(players, rules, seed=seed), package.bots.make("greedy", seed), moves)
    return table.view(table.actor)


VIEWS = [(game, "plus", 9), (game, Rules.boxed(), 5), (chinese_ten, "red", 4)]


@pytest.mark.parametrize(("package", "rules", "moves"), VIEWS)
def test_a_seed_gives_the_same_answer_for_any_number_of_threads(package, rules, moves):
    view = position(package, rules, 3, moves)
    one, three = (package.rollout(view, trials=90, seed=5, threads=n) for n in (1, 3))
    assert one == three == pickle.loads(pickle.dumps(one))
    assert one != package.rollout(view, trials=90, seed=6)
    assert sorted(map(repr, (o.move for o in one.options))) == sorted(
        repr(o.move) for o in package.suggest(view).options
    )
    for option in one.options:
        assert 0 <= option.forecast.win <= 1
        assert option.forecast.margin > 0
        assert option.to_dict()["forecast"]["margin"] == option.forecast.margin


def test_the_network_has_no_margin():
    assert game.suggest(example().view(0)).best.forecast.margin is None


def test_chinese_tens_rollout_is_read_back_from_json():
    advice = chinese_ten.rollout(position(chinese_ten, "pairs", 1, 2), trials=30, seed=1)
    assert chinese_ten.Advice.from_dict(advice.to_dict()) == advice


def exact_score(view, move):
    """In two players' last turns: over every order of the unseen cards, capturing the richest."""

    def land(table, card, capture="richest"):
        choices = chinese_ten.captures(card, table, scoring=view.scoring)
        points = {c: chinese_ten.score([card, c], scoring=view.scoring, players=2) for c in choices}
        capture = max(points, key=points.get, default=None) if capture == "richest" else capture
        return (table - {capture}, points[capture]) if capture else (table | {card}, 0)

    (last,) = (card for card in view.hand if card != move.card)
    total, orders = 0, list(permutations(view.unseen))
    for turned, rivals, rivals_turned, last_turned in orders:
        table, points = land(set(view.table), move.card, move.capture)
        total += points
        for card, is_own in (
            (turned, 1),
            (rivals, 0),
            (rivals_turned, 0),
            (last, 1),
            (last_turned, 1),
        ):
            table, points = land(table, card)
            total += is_own * points
    return view.scores[view.seat] + Fraction(total, len(orders))


@pytest.mark.parametrize("scoring", ["pairs", "red"])
def test_the_last_two_turns_of_chinese_ten_agree_with_the_exact_value(scoring):
    covered, gaps = [], []
    for seed in range(40):
        table, bot = chinese_ten.Round(2, scoring, seed=seed), chinese_ten.bots.make("random", seed)
        while table.turns < 21:
            table.play_for(table.actor, bot)
        view = table.view(1, history=False)
        options = chinese_ten.rollout(view, seed=seed).options
        exact = [exact_score(view, option.move) for option in options]
        gaps.append(max(exact) - exact[0])
        covered += [
            abs(o.forecast.points - x) <= o.forecast.margin
            for o, x in zip(options, exact, strict=True)
        ]
    assert sum(covered) >= 0.92 * len(covered)
    assert max(gaps) < 0.5


@pytest.mark.parametrize(("package", "rules", "moves"), VIEWS[::2])
def test_a_margin_covers_the_value_from_twenty_times_the_trials(package, rules, moves):
    covered = []
    for seed in range(25):
        view = position(package, rules, seed, moves)
        long = {
            o.move: o.forecast.points for o in package.rollout(view, trials=600, seed=99).options
        }
        for option in package.rollout(view, trials=30, seed=seed).options:
            covered.append(
                abs(option.forecast.points - long[option.move]) <= option.forecast.margin
            )
    assert 0.9 * len(covered) <= sum(covered)


def test_the_best_moves_margin_allows_for_having_been_picked():
    """Any of several near equals may come first, and does so by being lucky."""
    view = position(game, "plus", 4, 1)
    long = {o.move: o.forecast.points for o in game.rollout(view, trials=3000, seed=999).options}
    firsts = (game.rollout(view, trials=24, seed=seed, threads=1).best for seed in range(100))
    assert sum(abs(o.forecast.points - long[o.move]) <= o.forecast.margin for o in firsts) >= 93


def test_a_margin_narrows_with_the_root_of_the_trials():
    view = position(game, "plus", 2, 9)
    few, many = (game.rollout(view, trials=n, seed=1).best.forecast.margin for n in (100, 1600))
    assert few / many == pytest.approx(4, rel=0.3)


@pytest.mark.parametrize("rules", ["plus", HOUSE])
def test_a_sure_win_is_worth_ten_and_its_card_is_safe(rules):
    table = Round.from_deal(HANDS, MIDDLE, rules)
    table.apply(Take(ACE_SLOT))
    for advice in game.rollout(table.view(0), trials=50, seed=1), game.suggest(table.view(0)):
        assert (advice.best.move, advice.best.risk) == (Discard("2s"), 0)
    assert (advice.options[-1].risk > 0.05, advice.best.swap.risk) == (True, 0)
    best = game.rollout(table.view(0), trials=50, seed=1).best.forecast
    assert (best.win, best.points) == (1, 10)


@pytest.mark.parametrize("rules", ["plus", Rules.boxed()])
def test_an_ace_is_riskier_to_lay_than_a_nine(rules):
    risks = {
        s.discard.ascii: s.risk
        for s in rank_discards("Ac 9c 4d 5d 7d 2h 6h 8h 3s 8s 9s", rules, players=4).options
    }
    assert 0 < risks["9c"] + 0.1 < risks["Ac"] < 1
    assert 0 < 2 * (1 - risks["Ac"]) < 1 - risks["9c"] < 1
    assert all(
        0 <= swap.to_dict()["risk"] <= 1 for swap in suggest(HANDS[0], rules, face_up="5c").options
    )


@pytest.mark.parametrize("rules", ["plus", "minus", Rules(target=12)], ids=str)
def test_risks_come_true_among_coaches(rules):
    low, high = [], []
    for seed in range(120):
        table, watched = Round(4, rules, seed=seed), {}
        coach = game.bots.make("coach", seed)
        while not table.is_over:
            view = table.view(table.actor)
            move = table.play_for(view.seat, coach)
            if isinstance(move, Take):
                watched = {slot: each for slot, each in watched.items() if each[0] != view.seat}
            if isinstance(move, Discard):
                risk = next(o.risk for o in game.suggest(view).options if o.move == move)
                (high if risk > 0.5 else low).append(gap := [-risk])
                watched[view.open_slot] = view.seat, gap
            elif not isinstance(move, Pass):
                layer, gap = watched.pop(getattr(move, "slot", view.offered_slot), (None, [0]))
                gap[0] += layer != view.seat
    for gaps in low, high:
        assert len(gaps) > 300
        assert abs(sum(gap for (gap,) in gaps) / len(gaps)) < 0.08


def test_a_seat_without_a_move_has_no_options():
    assert game.rollout(example().view(1)).options == ()
    assert chinese_ten.rollout(chinese_ten.Round(seed=1).view(1)).options == ()
    assert game.rollout(play(example(), game.bots.make("coach", 1)).view(0)).options == ()


def test_a_round_that_need_never_end_is_called_off():
    view = Round(2, Rules(deck="A-9:2"), seed=1, fresh_cards=True, max_turns=None).view(0)
    assert game.rollout(view, trials=5, seed=1).best.forecast.points <= 10


def test_progress_rises_to_the_trials():
    told = []
    chinese_ten.rollout(
        chinese_ten.Round(seed=1).view(0), trials=500, progress=lambda *n: told.append(n)
    )
    assert len(told) > 5
    assert told == sorted(set(told))
    assert told[-1] == (500, 500)


@pytest.mark.skipif(os.name == "nt", reason="os.kill ends a process there")
def test_ctrl_c_stops_a_rollout():
    told = []

    def interrupt(done, _):
        told.append(done)
        os.kill(os.getpid(), signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        game.rollout(position(game, HOUSE, 1, 5), trials=100_000, progress=interrupt)
    assert len(told) <= 2


@pytest.mark.parametrize("package", [game, chinese_ten])
@pytest.mark.parametrize(
    ("given", "error", "cause"),
    [
        ({"trials": 0}, RulesError, "trials"),
        ({"trials": 10**9}, RulesError, "100"),
        ({"threads": 0}, RulesError, "threads"),
        ({"progress": True}, TypeError, "progress"),
        ({"seed": "x"}, TypeError, "seed"),
    ],
)
def test_bad_options_are_named(package, given, error, cause):
    with pytest.raises(error, match=cause):
        package.rollout(package.Round(seed=1).view(0), **given)


# Reviews.


def test_a_missed_win_is_a_blunder_under_house_rules():
    table = Round.from_deal(HANDS, MIDDLE, HOUSE)
    table.apply(Take(ACE_SLOT))
    table.apply(Discard("As"))
    (decision,) = game.review(table, 0).decisions
    assert (decision.grade, decision.best) == ("blunder", Discard("2s"))
    assert decision.loss == pytest.approx(10 - decision.forecast.points)


def test_a_review_of_chinese_ten_says_what_was_left_and_for_whom():
    table = fishing(["Kh 2c", "3c", "4c"], "Kd 9c 9s 4s", "6c", "red")
    table.apply(chinese_ten.Play("2c"))
    decision = chinese_ten.review(table, 0).decisions[0]
    assert decision.grade in ("mistake", "blunder")
    assert decision.loss > decision.forecast.margin
    assert decision.reason.endswith("Your play left K♦ for anyone holding a king.")
    assert "konge" in decision.reason.in_language("no")


def test_the_expert_is_seldom_marked_down_and_random_play_often():
    marks = {}
    for name in "expert", "random":
        rounds = (
            play(chinese_ten.Round(3, seed=n), chinese_ten.bots.make(name, n)) for n in range(4)
        )
        made = [each for table in rounds for each in chinese_ten.review(table, 0).decisions]
        marks[name] = sum(each.grade in ("mistake", "blunder") for each in made) / len(made)
        assert all((each.loss == 0) == (each.best == each.move) for each in made)
    assert marks["expert"] < 0.05 < 0.3 < marks["random"]


def test_a_review_counts_only_real_choices():
    table = play(chinese_ten.Round(4, seed=2), chinese_ten.bots.make("greedy", 1))
    for decision in chinese_ten.review(table, 1).decisions:
        view = decision.view
        assert len({option.card.rank for option in chinese_ten.suggest(view).options}) > 1
    table = play(Round(4, seed=2), game.bots.make("greedy", 1))
    passes = [
        step.before.view(1) for step in table.replay() if (step.seat, step.move) == (1, Pass())
    ]
    counted = [each.view for each in game.review(table, 1).decisions if each.move == Pass()]
    assert counted == list(filter(game.is_worth_asking, passes)) != passes


def test_a_review_prints_as_a_table_and_draws_the_chances():
    table = play(chinese_ten.Round(2, seed=5), chinese_ten.bots.make("random", 1))
    review = chinese_ten.review(table, 0)
    lines = str(review).splitlines()
    assert lines[1].split() == ["turn", "move", "grade", "loss", "to", "win", "better"]
    assert len(lines) == len(review.decisions) + 3
    assert lines[-1].endswith(f"Points lost: {review.loss:.1f}")
    assert review._repr_html_().count("<circle") == len(review.decisions)


def test_a_report_prints_as_a_table_in_which_a_name_stays_text():
    def bot(view, legal_moves):
        return legal_moves[0]

    bot.__name__ = "<b>\x1b[2J"
    report = chinese_ten.simulate([bot, "greedy"], deals=3, seed=1)
    assert str(report).splitlines()[2].startswith("<b>\\x1b[2J")
    assert max(map(len, str(report).splitlines())) < 80
    assert "&lt;b&gt;" in report._repr_html_()


def test_a_take_is_not_marked_down_for_a_discard_that_the_player_need_not_make():
    """The rival waits for the 2♠ that the counts would lay, and has no use for 9♠."""
    hands = ["Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c", "As 9c 8c 9d 8d 9h 8h 6s 5s 7c"]
    middle = "Ac 2c 3c 5c Ad 2d 4d 5d 6d 4h 7s 8s"
    table = Round.from_deal(hands, middle, Rules(deck="A-9:1,10c:1"), first=1, seed=1)
    for move in Take(0), Discard("As"), Pass(), Take(0), Discard("9s"):
        table.apply(move)
    _, take, lay = game.review(table, 0).decisions
    assert take.loss == 0
    assert take.forecast.win == pytest.approx(lay.forecast.win, abs=0.15)
