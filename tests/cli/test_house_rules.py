"""House rules at the command line."""

import pytest

from total10 import Deck, Rules
from total10.game import Match

TWELVE = "--target", 12, "--hand-size", 7, "--deck", "A-K:1"
FIVE_ACES = "Ah Ah Ah Ah Ah 5h 10c Ad 2d 7d"
MANY = "Ah 2c 3d 4s 5h 6c 7d 8s 9h 5c", "--variant", "all", "--groups", "any"
SAVED = "total10-game.json"


def test_solve_shows_each_group_with_the_target(total10):
    lines = total10("solve", "Qc 5d 7d Ah Jh 3s 9s", *TWELVE).out.splitlines()
    assert (lines[2], lines[-1]) == ("♥  A♥ J♥  11 + 1 = 12", "Total 12! This hand wins.")
    lines = total10(
        "solve", "7h 3h 6h 4h 9s As 7d 3d 6c 5c", "--groups", "same-suit"
    ).out.splitlines()
    assert [line[0] for line in lines[:-1]] == list("♣♦♥♥♠")
    lines = total10("solve", "7h 3s 9c", "--groups", "any", "--hand-size", 3).out.splitlines()
    assert lines[:2] == ["7♥ 3♠  7 + 3 = 10", "9♣     left over"]


def test_hands_in_a_file_are_read_by_the_rules(total10):
    outcome = total10("solve", "--file", "-", "--boxed", "--json", stdin=f"hand\n{FIVE_ACES}\n")
    assert [answer["is_win"] for answer in outcome.json_lines] == [True]


@pytest.mark.parametrize("header", ["k1,k2,k3,k4,k5,k6,k7", "one,two,three,four,five,six,seven"])
def test_a_header_may_have_a_column_for_each_card_of_any_hand_size(total10, header):
    rows = f"{header}\nQc,5d,7d,Ah,Jh,3s,9s\n"
    outcome = total10("solve", "--file", "-", *TWELVE, "--json", stdin=rows)
    assert [answer["is_win"] for answer in outcome.json_lines] == [True]


def test_a_hand_that_could_be_a_header_is_a_hand(total10):
    outcome = total10("solve", "--file", "-", *TWELVE, "--json", stdin="c1,c2,c3,c4,c5,c6,c7\n")
    assert [answer["penalty"] for answer in outcome.json_lines] == [3]


def test_too_many_partitions_are_counted_but_not_listed(total10):
    assert "at most 5,000 are listed" in total10("partitions", *MANY).refusal
    answer = total10("partitions", *MANY, "--top", 3, "--json").json
    assert len(answer["partitions"]) == 3
    assert answer["count"] > 5000


@pytest.mark.parametrize(
    ("args", "status"),
    [
        (["J+A", *TWELVE], 0),
        (["3*4", "3h 4h", *TWELVE], 1),
        (["3*4", "3h 4h", "--target", 12], 1),
        (["3*4", 3, 4, "--target", 12], 0),
        (["3*4", "--target", 12], 0),
        (["8/4=2, 2*6=12", "--target", 12], 0),
        (["3*5", "--target", 12], 1),
        (["3*", "--target", 12], 1),
        (["3h*4h", "--target", 12], 1),
        (["7h+5h", "--target", 12], 0),
        (["7+3", "7h 3s", "--groups", "any"], 0),
        (["7+3", "7h 3s", "--boxed"], 1),
    ],
)
def test_check_follows_the_game_for_cards_and_allows_all_for_bare_numbers(total10, args, status):
    assert total10("check", *args).status == status


@pytest.mark.parametrize(
    ("args", "fault"),
    [
        (["odds", "--deck", "A-K:8", "--jokers", 4], "batch.deal gives a sample"),
        (["solve", "--hand-size", 7], "no hand can win"),
        (["solve", "Qc 5d 7d Ah Jh 3s 9s 2c 2d 2h", "--target", 12], "give a deck such as A-K:1"),
        (["solve", *TWELVE], "give 7 cards"),
        (["solve", "--deck", "many"], "no part of a deck"),
        (["solve", "--boxed", "--decks", 2], "--decks does not go with --boxed"),
        (["check", "1", "--boxed", "--target", "1/2"], "whole number"),
        (["play", "--players", 6, *TWELVE], "need 54 cards"),
        (["play", "--boxed", "--extra-deck"], "does not go with --extra-deck"),
        (["simulate", "--game", "chinese-ten", "--target", 12], "belongs to Total 10"),
    ],
)
def test_house_rules_that_do_not_fit_are_refused(total10, args, fault):
    assert fault in total10(*args).refusal


def test_simulate_reports_its_house_rules(total10):
    report = total10("simulate", "outs", "greedy", *TWELVE, "--deals", 3, "--json").json
    assert Rules(**report["options"]["rules"]).deck == Deck.standard(highest=13)


def test_six_players_are_told_of_an_extra_deck_and_dealt_as_ever(total10):
    assert "--extra-deck" in total10("play", "--players", 6, "--seed", 4, stdin="quit\n").out
    assert Match.load(SAVED).round.view(0).hand == Match(6, seed=4).round.view(0).hand


def test_an_extra_deck_brings_fresh_cards(total10):
    assert "--extra-deck" not in total10("play", "--players", 6, "--extra-deck", stdin="quit\n").out
    game = Match.load(SAVED).round
    assert (game.rules.deck, game.options["fresh_cards"]) == (Deck.standard(3), True)


def test_solve_takes_jokers_and_any_size(total10):
    cards = "7d 3d 9s joker 5h 5h joker", "--jokers", 2
    assert total10("solve", *cards).refusal.endswith("7 were given; --any-size takes 0 to 11")
    lines = total10("solve", *cards, "--any-size").out.splitlines()
    assert any(line.startswith("♠") and "9♠ 🃏" in line and "(🃏 = " in line for line in lines)
    assert total10("partitions", "7d 3d", "--any-size", "--json").json["count"] == 2
    assert total10("check", "9+1", "9s joker", "--jokers", 1).status == 0
    assert total10("subsets", "9s joker", "--value", "joker=1").out == "9♠ 🃏: 9 + 1\n"


def test_bots_play_with_jokers_at_the_table(total10):
    played = total10("play", "--humans", 0, "--jokers", 4, "--seed", 1, "--rounds", 2)
    assert played.status == 0
    assert "4 jokers" in played.out
    assert "🃏" in played.out
