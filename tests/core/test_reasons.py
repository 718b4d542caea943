"""Hints from played rounds: each is true, short, and tells of one plan."""

import random
from collections import Counter

import pytest

from tests.core.claims import Case, cards_in, lacking
from total10 import Card, Hand, Rules, distance, is_win, rank_discards, rank_snatches, suggest
from total10 import game as total10_game
from total10._base.messages import percent
from total10.game import Round

PRICES = {"breaks", "further"}


def hints_in_play(rules, count):
    """The best option of each decision, and now and then another. Some moves are bad ones."""
    luck = random.Random(1)
    while count > 0:
        players, seed = luck.choice([2, 3, 4, 6]), luck.getrandbits(32)
        game = Round(players, rules, seed=seed, max_turns=6, fresh_cards=luck.random() < 0.3)
        while not game.is_over:
            view = game.view(game.actor)
            best, *others = total10_game.suggest(view).options
            yield view, best, True
            count -= 1
            if others and luck.random() < 0.2:
                yield view, luck.choice(others), False
            game.apply((luck.choice(others) if others and luck.random() < 0.05 else best).move)


def check_the_plan(case, swap):
    needed = lacking(case.ours.hand, swap.target)
    assert is_win(swap.target, case.rules)
    assert needed.total() == swap.distance == case.ours.distance()
    assert set(needed) <= set(swap.outs)
    if case.discard in needed:
        every_copy = [*case.gone, *[case.discard] * case.ours.left[case.discard]]
        assert distance(case.ours.hand, case.rules, gone=every_copy) != swap.distance
    if not case.discard:
        assert swap.target.count(swap.discard) < case.held.count(swap.discard)


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ("plus", 5000),
        ("minus", 2500),
        ("all", 2000),
        (Rules.boxed(), 300),
        (Rules(target=13, hand_size=8, groups="any"), 200),
    ],
    ids=["plus", "minus", "all", "boxed", "make 13"],
)
def test_hints_are_true_and_short_and_follow_one_plan(rules, count):
    seen, long = Counter(), []
    for view, option, is_best in hints_in_play(rules, count):
        case, reason, swap = Case.of(view, option), option.reason, option.swap
        try:
            kinds = case.verify(reason)
            if swap and swap.distance:
                check_the_plan(case, swap)
                assert PRICES & set(kinds) or not case.goes_further()
                told = [getattr(event, "card", None) for event in view.history]
                assert set(cards_in(reason)) <= {*view.hand, *view.middle, *told, *swap.target}
        except (AssertionError, ValueError) as error:
            raise AssertionError(f"{reason} {vars(case)}") from error
        seen.update(kinds)
        long += [len(reason.split()) > 30] * is_best
        if forecast := option.forecast:
            assert 0 <= forecast.win <= 1
            assert 20 * forecast.win - 10 <= forecast.points <= 10 * forecast.win
    assert sum(long) <= 0.05 * len(long)
    assert {"makes", "helping", "nearer", "breaks", "no_help", "spare"} <= set(seen)
    if count > 1000:
        assert {"further", "new_plan", "rival_took"} <= set(seen)
        assert "plan_is_spoilt" in seen or rules != "plus"  # Elsewhere it is rare.


@pytest.mark.parametrize(
    "wrong",
    [
        "Then 6 + 4 makes 10 in hearts.",
        "Then 9 + 2 makes 10 in spades.",
        "You need only 8♠ to win.",
        "So a win is one swap away, not 3.",
        "So 9 cards would help you; laying 9♠ leaves 2.",
        "That goes further from a win.",
        "That breaks up your spades.",
        "It improves your hand.",
    ],
)
def test_a_false_or_vague_sentence_is_noticed(wrong):
    held = Hand("Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c As")
    case = Case(Rules(decks=2), held, Card("As"), Card("2s"), Hand(), Hand(), None)
    case.verify("Then 9 + 1 makes 10 in spades. So a win is one swap away, not 2.")
    with pytest.raises((AssertionError, ValueError)):
        case.verify(wrong)


def verify(swap, rules, held, face_up, gone=()):
    laid = swap.discard if len(held) > rules.hand_size else None
    case = Case(rules, held, swap.take, laid, face_up, gone, swap.target)
    case.verify(swap.reason)
    if swap.distance:
        check_the_plan(case, swap)


def test_the_reasons_for_cards_on_a_table_are_true_too():
    luck, rules = random.Random(2), Rules(decks=2)
    for _ in range(150):
        cards = luck.sample([Card.from_code(code % 36) for code in range(72)], 30)
        hand, extra = Hand(cards[:10]), cards[10]
        table = {"face_up": Hand(cards[11 : luck.randint(11, 22)]), "gone": Hand(cards[22:])}
        face_up, gone = table.values()
        for swap in suggest(hand, rules, **table).options[:2]:
            take = swap.take or ()
            verify(swap, rules, hand + take, face_up - take, gone)
        verify(rank_snatches(hand, extra, rules, **table).best, rules, hand + extra, face_up, gone)
        verify(rank_discards(hand + extra, rules, **table).best, rules, hand + extra, face_up, gone)


def test_a_group_that_needs_the_card_just_laid_says_to_take_it_back():
    options = suggest("Ah 2h 3h 4h 2s 5s Ad 4d 5d 9c", face_up="3s Ac").options
    swap = next(each for each in options if (each.take, each.discard) == (Card("Ac"), Card("9c")))
    assert swap.reason.startswith("Take A♣ and lay 9♣. Take 9♣ back later, for 9 + 1 in clubs.")


def test_a_group_that_the_win_breaks_up_is_not_told_beside_its_last_card():
    best = rank_snatches("Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c", "joker", Rules(jokers=2)).best
    assert best.distance == 1
    assert "8 + 2 makes 10 in spades, and you need only 8♠" not in best.reason


def test_the_reasons_are_true_with_the_whole_middle_face_up():
    luck, rules = random.Random(3), Rules(decks=2)
    tables = [("3c 6c 7c 9c 2d 2h 3h 3h As 3s", "5c 2d 3d 4d 5d 7d 8d 5h 8h As 2s 4s")]
    for _ in range(100):
        cards = luck.sample([Card.from_code(code % 36) for code in range(72)], 22)
        tables.append((cards[:10], cards[10:]))
    for hand, face_up in tables:
        hand, face_up = Hand(hand), Hand(face_up)
        for swap in suggest(hand, rules, face_up=face_up, players=3).options[:4]:
            verify(swap, rules, hand + swap.take, face_up - swap.take)


def test_a_plan_does_without_the_card_just_laid():
    cards = Hand("4c 6c 8c Ad 5d 6d 5h As 4s 6s 9s")
    swap = next(
        s for s in rank_discards(cards, "minus", players=3).options if s.discard == Card("5h")
    )
    assert "5h" not in swap.target
    assert "goes further from a win" in swap.reason


def test_a_draw_spares_a_card_that_its_target_does_not_hold():
    best = suggest("6c 8c 9c Ad 4d 3h 4h 9h 2s 4s", "all", players=3).best
    assert best.reason.endswith(f"You can spare {best.discard}.") or "though" in best.reason
    assert best.discard not in best.target


def test_a_reason_shows_the_sum_and_what_is_still_needed():
    options = suggest("6c 4c 6d 9h Ah 2h 3h 4h 7s 9s", face_up="4d").options
    swap = next(each for each in options if (each.take, each.discard) == (Card("4d"), Card("9h")))
    assert swap.reason == (
        "Take 4♦ and lay 9♥. Then 6 + 4 makes 10 in diamonds, and you need only 3♠ to win."
    )
    assert swap.reason.code == "advice.reason"


def test_a_group_that_does_without_the_card_is_not_called_broken():
    options = rank_discards("Ac 3c 7c Ad 2h 4h 7h 4s 7s 8s 9s", "all").options
    reasons = {str(swap.discard): swap.reason for swap in options}
    assert "breaks up" not in reasons["A♣"]
    assert "breaks up your clubs" in reasons["7♣"]


def test_a_reason_with_turns_ends_in_the_exact_chance():
    best = suggest("Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c", face_up="3s 5c", turns=1).best
    assert best.reason.endswith(f"Your chance to win on this turn is {percent(1 / 15)}.")


def test_a_draw_says_when_its_spare_card_is_in_a_group():
    """Three groups hold all ten cards, so a card for the clubs must come out of one."""
    assert "though it is in a group" in suggest("Ah 2h 3h 4h 2s 3s 5s Ad 2d 7d").best.reason


def test_a_card_in_a_rivals_hand_is_not_called_out_of_reach():
    seen = set()
    for seed in range(15, 30):
        game = Round(2, seed=seed, fresh_cards=True, max_turns=30)
        coach = total10_game.bots.make("coach", seed)
        game.call(1)
        while not game.is_over:
            view = game.view(game.actor)
            best = total10_game.suggest(view).best
            seen.update(Case.of(view, best).verify(best.reason))
            assert not best.swap or "No winning hand" not in best.swap.reason
            game.apply(coach(view, game.legal_moves()))
    assert {"win_is_held", "stalled"} <= seen
