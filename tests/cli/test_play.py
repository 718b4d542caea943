"""Playing through pipes, and going through the saved game."""

import json
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from total10 import Card, Deck, Rules, chinese_ten, explain, is_win, outs, solve
from total10.cli._table import PRESENTERS
from total10.cli._table.total10_board import board
from total10.game import Discard, FalseCall, Match, Pass, Phase, Round, Take, bots, suggest

from .support import NEAR

SAVED = "total10-game.json"


def advance(match, until):
    """Coaches play until the condition holds; False if the round ends first."""
    game, coach = match.round, bots.make("coach", 0)
    while not game.is_over:
        if until(game):
            match.save(SAVED)
            return True
        game.apply(coach(game.view(game.actor), game.legal_moves()))
    return False


def test_house_rules_reach_the_referee(total10):
    rules = "--variant all --whole-numbers --no-snatching --fresh-cards --max-turns none"
    total10("play", *rules.split(), "--players", 7, "--first", 3, "--to-points", "--max-rounds", 9)
    match = Match.load(SAVED)
    assert (match.rules.variant, match.rules.whole_numbers, match.rules.decks) == ("all", True, 3)
    expected = {"snatching": False, "fresh_cards": True, "max_turns": None, "first": 2}
    assert match.options.items() >= (expected | {"to_points": 30, "max_rounds": 9}).items()


@pytest.mark.parametrize("game", ["total10", "chinese-ten"])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_of_every_level_finish_a_round(total10, game, level):
    line = ["--game", game, "--level", level, "--humans", 0, "--rounds", 1, "--players", 2]
    outcome = total10("play", *line, "--seed", 2, "--pace", 0)
    assert re.search("(won|shared) the match", outcome.out)


def test_a_round_without_a_winner_mentions_fresh_cards(total10):
    line = ["play", "--humans", 0, "--rounds", 1, "--max-turns", 1, "--seed", 1, "--pace", 0]
    assert "--fresh-cards keeps" in total10(*line, "--no-fresh-cards").out
    assert "--fresh-cards keeps" not in total10(*line).out


def test_a_finished_group_is_marked_and_other_suits_show_their_sums():
    hands = ["8c Ad 7d 8d 2h 3h 8h As 2s 7s", "Ac 2c 3c 4c 5c 6c 7c 9c 2d 3d"]
    game = Round.from_deal(hands, "4d 5d 6d 9d Ah 4h 5h 6h 7h 9h 3s 4s")
    board = PRESENTERS["total10"](["You", "Fox"]).board(game, 0)
    assert [" ".join(line[36:].split()) for line in board[2:6]] == [
        "♣ 8",
        "♦ A 7 8 1 + 7 + 8 = 16",
        f"♥ 2 3 8 ✓ {explain('2h 8h')} = 10, spare 3",
        f"♠ A 2 7 ✓ {explain('As 2s 7s')} = 10",
    ]


def test_only_a_card_that_could_help_is_offered(total10):
    def offered(game, helps):
        view = game.view(0)
        if (game.phase, game.actor) != (Phase.OFFER, 0):
            return False
        if helps:
            return view.offered in outs(view.hand, view.rules, gone=view.gone)
        has_group = any(group.suit == view.offered.suit for group in solve(view.hand).groups)
        is_out = view.offered in outs(view.hand, view.rules, gone=view.gone)
        return has_group and not is_out and suggest(view).best.move == Pass()

    for helps, setting, asked in [
        (True, "helpful", True),
        (True, "never", False),
        (False, "helpful", False),
        (False, "always", True),
    ]:
        assert any(advance(Match(seed=seed), partial(offered, helps=helps)) for seed in range(9))
        before = len(Match.load(SAVED).round.history)
        total10("play", "--resume", "--offers", setting)
        assert (len(Match.load(SAVED).round.history) == before) == asked


def test_with_own_calls_a_false_call_costs_ten(total10):
    outcome = total10("play", "--own-calls", "--seed", 1, stdin="call\n")
    game = Match.load(SAVED).round
    assert (game.scores[0], type(game.history[-1])) == (-10, FalseCall)
    assert "called falsely" in outcome.out
    assert "✓" not in outcome.out


def test_under_all_a_caller_says_each_sum_and_a_slip_costs_nothing(total10):
    def wins(game):
        return (game.phase, game.actor) == (Phase.TAKE, 0) and is_win(game.view(0).hand, "all")

    assert any(advance(Match(2, "all", auto_call=[1], seed=seed), wins) for seed in range(20))
    sums = [
        group.expression.ascii
        for group in solve(Match.load(SAVED).round.view(0).hand, "all").groups
    ]
    outcome = total10("play", "--resume", stdin="\n".join(["call", "1 + ", "3²", *sums, ""]))
    assert "I cannot read that: '²' cannot stand" in outcome.out
    assert "You won the round!" in outcome.out
    assert Match.load(SAVED).totals[0] == 10


def test_a_new_game_never_replaces_a_saved_one(total10):
    total10("play", "--seed", 1)
    kept = Path(SAVED).read_bytes()
    assert "total10-game-2.json" in total10("play").out
    assert "exists" in total10("play", "--save", SAVED).refusal
    assert Path(SAVED).read_bytes() == kept


def test_names_stay_text(total10):
    outcome = total10("play", "--names", "[red]\x1b[2J", "--seed", 1)
    assert "[red]?[2J" in outcome.out
    record = json.loads(Path(SAVED).read_text())
    record["notes"]["table"]["names"][1] = "\x1b[2J"
    Path(SAVED).write_text(json.dumps(record))
    assert "\x1b" not in total10("replay", SAVED).out + total10("play", "--resume").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (["play", "--players", 9], "8"),
        (["play", "--players", 5, "--game", "chinese-ten"], "4"),
        (["play", "--players", 2, "--humans", 3], "3 people"),
        (["play", "--names", "Red", "Red"], "differ"),
        (["play", "--first", 4], "1 to 3"),
        (["play", "--scoring", "red"], "--game chinese-ten"),
        (["play", "--game", "chinese-ten", "--fresh-cards"], "Total 10"),
        (["play", "--rounds", 2, "--to-points"], "--to-points"),
        (["play", "--pace", "nan"], "nan"),
        (["play", "--save", "nowhere/game.json"], "nowhere"),
        (["play", "--save", "."], "folder"),
        (["play", "--resume"], "no total10-game.json"),
        (["play", "--resume", "cut.json"], "cut.json: line"),
        (["play", "--resume", "round.json"], "single round"),
        (["play", "--resume", "round.json", "--variant", "all"], "cannot be changed"),
        (["replay", "cut.json"], "cut.json: line"),
        (["replay", "missing.json"], "missing.json"),
        (["replay", "round.json", "--seat", 4], "at most 3"),
    ],
)
def test_what_cannot_be_played_is_refused_before_the_deal(total10, line, cause):
    Round(seed=1).save("round.json")
    Path("cut.json").write_text(Path("round.json").read_text()[:99])
    assert cause in total10(*line).refusal
    assert not Path(SAVED).exists()


def test_replay_tells_the_game_and_reviews_it(total10):
    others = ["As 9c 9c 9d 9d 9h 9h 8c 8c 8d", "8d 8h 8h 7c 7c 7h 7h 6d 6d 6h"]
    game = Round.from_deal([NEAR, *others], "5c 5c 5d 5d 5h 5h 5s 5s 6s 6s 7s 7s", seed=1)
    game.apply(Take(0))
    game.apply(Discard("5c"))
    game.snatch(1)
    game.apply(Discard("As"))
    for slot, card in (1, "5c"), (2, "5d"), (3, "5d"):
        while game.phase is Phase.OFFER:
            game.apply(Pass())
        game.apply(Take(slot))
        game.apply(Discard(card))
    game.save("round.json")
    lines = total10("replay", "round.json", "--seat", 1).out.splitlines()
    assert "  Seat 2 snatched 5♣! Seat 2 laid A♠." in lines
    missed, better = lines[lines.index("Review for Seat 1") + 1 :][:2]
    assert missed.startswith("Turn 2, holding ♣46 ♦37 ♥A234 ♠29: take a face-down card (blunder")
    assert better.startswith("  Better: Take A♠ and lay 2♠. Then 9 + 1 makes 10 in spades")
    assert re.fullmatch(r"\d+ decisions: .* 1 blunder\. Points lost: \d\.\d", lines[-3])
    assert "Review" not in total10("replay", "round.json", "--no-coach").out
    steps = total10("replay", "round.json", "--json").json["rounds"][0]["steps"]
    assert (steps[-2]["move"]["slot"], steps[-2]["coach"]) == (3, {"type": "take", "slot": 0})
    assert (steps[-2]["grade"], steps[-2]["better"]) == ("blunder", steps[-2]["coach"])


@pytest.mark.parametrize("options", [["--game", "chinese-ten"], ["--target", 12, "--max-turns", 4]])
def test_rollouts_grade_a_replay_where_the_network_cannot(total10, options):
    line = "--humans", 0, "--rounds", 1, "--seed", 1, "--pace", 0, "--level", "beginner"
    total10("play", *options, *line, "--players", 2)
    text = total10("replay", SAVED, "--seat", 1).out
    assert "Better: " in text
    assert "Points lost: " in text


@pytest.mark.parametrize(
    "table",
    [
        ["Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c", "--face-up", "As 5c", "--gone", "4h", "--players", 3],
        ["Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c", "--offered", "As", "--boxed"],
        ["Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c 4h", "--target", 12],
        ["3h 9c Kd 5s", "--game", "chinese-ten", "--table", "7h 7s Ad Qc"],
    ],
)
def test_a_rollout_shows_margins_and_its_seed_repeats_it(total10, table):
    line = "suggest", *table, "--rollout", "--trials", 30, "--seed", 1
    text = total10(*line).out
    assert "margin" in text.splitlines()[text.splitlines().index("") + 1]
    assert "played out on 30 deals" in text
    assert json.loads(total10(*line, "--json").out)["best"]["forecast"]["margin"] > 0
    assert total10(*line).out == text


@pytest.mark.parametrize(
    ("supply", "players"),
    [
        ("--decks 1", 2),
        ("--decks 2", 4),
        ("--decks 3", 7),
        ("--deck A-9:1", 2),
        ("--deck A-J:1", 3),
    ],
)
def test_a_rollout_seats_the_table_nearest_to_four_that_can_be_dealt(total10, supply, players):
    line = "suggest", "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c", "--rollout", "--trials", 9, "--seed", 1
    text = total10(*line, *supply.split()).out
    assert "played out on 9 deals" in text
    assert text == total10(*line, *supply.split(), "--players", players).out
    stated = total10(*line[:2], *supply.split(), "--players", players).out
    assert total10(*line[:2], *supply.split()).out == stated


def test_a_rollout_tells_when_fresh_cards_beat_every_swap(total10):
    middle = "--face-up", "9h 9h 9s 9s 9c 9c 9d 9d 8c 8c 8d 8d", "--fresh-cards"
    line = "suggest", "7h 7h 6h 6h 6s 7s 7d 6d 6c 7c", *middle, "--rollout", "--seed", 1
    assert total10(*line).out.startswith("Ask for fresh cards.")
    answer = json.loads(total10(*line, "--json", "--top", 1).out)
    assert answer["fresh_cards"]["forecast"]["points"] > answer["best"]["forecast"]["points"]


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        (["--trials", 9], "needs --rollout"),
        (["--rollout", "--turns", 1], "does not go with --rollout"),
        (["--rollout", "--face-down", 3], "all 12 cards of the middle"),
        (["--rollout", "--trials", 10**6], "trials"),
    ],
)
def test_a_rollout_that_cannot_be_made_is_refused(total10, options, fault):
    assert fault in total10("suggest", "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c", *options).refusal


def test_a_round_of_play_ends_with_a_short_review(total10):
    answers = "down\nback\n" * 2 + "\n" * 3
    line = "--players", 2, "--rounds", 1, "--seed", 1, "--max-turns", 2, "--no-snatching"
    text = total10("play", *line, "--pace", 0, stdin=answers).out.partition("Your review")[2]
    assert 1 <= text.count("Better: ") <= 3
    assert "Points lost: " in text


@pytest.mark.parametrize("game", ["total10", "chinese-ten"])
def test_replay_knows_the_game_and_the_coach_agrees_with_itself(total10, game):
    line = ["play", "--game", game, "--humans", 0, "--rounds", 2, "--seed", 1, "--pace", 0]
    sheet = total10(*line).out.split("\n\n")[-3]
    text = total10("replay", SAVED).out
    assert text.startswith("Total 10" if game == "total10" else "Chinese Ten")
    assert "Total" in sheet
    assert sheet in text
    assert "coach" not in text


@pytest.mark.parametrize(("typed", "language", "seed"), [("Q", "en", 36), ("J", "no", 18)])
def test_a_letter_is_a_card_in_the_hand_before_it_is_a_command(total10, typed, language, seed):
    options = "--game", "chinese-ten", "--seed", seed, "--first", 1, "--language", language
    total10("play", *options, stdin=f"{typed}\n")
    played = chinese_ten.Match.load(SAVED).round.history[1]
    assert (played.seat, played.card.ascii[0]) == (0, typed)


def test_the_middle_keeps_its_frame_around_a_10():
    view = Round(rules=Rules(deck=Deck("A-K:2")), seed=1).view(0)
    view = replace(view, middle=(None, Card("10h"), *view.middle[2:]))
    assert len({len(line) for line in board(view, None, with_sums=False)[1:]}) == 1
