"""Advice under house rules: by distance, and then by the chance of the outs."""

import pickle
import random
from collections import Counter
from fractions import Fraction

import pytest

import total10
from tests.house.support import ANY, BOXED, FIVE_GAMES, SEVERAL, TWELVE
from total10 import Card, Deck, Hand, HandError, Rules, distance, game, outs, suggest, win_chance
from total10.game import Refresh, Round, bots
from total10.testing import reference

every_game = pytest.mark.parametrize("rules", FIVE_GAMES.values(), ids=FIVE_GAMES)
SMALL_DECKS = [
    Rules(target=6, hand_size=3, groups="any", deck=Deck.standard(highest=5)),
    Rules("minus", target=7, hand_size=3, groups="same_suit", deck=Deck.standard(highest=4)),
    Rules("all", target=11, hand_size=3, groups="any", deck=Deck({1: 1, 2: 2, 13: 1})),
    Rules(target=3, hand_size=5, deck=Deck.standard(2, highest=3)),
]


def dealt(rules, seed, most_gone=6):
    """A hand, and the table around it."""
    draw = random.Random(seed)
    cards = list(Hand(rules.deck, max_copies=8))
    draw.shuffle(cards)
    hand, rest = Hand(cards[: rules.hand_size], max_copies=8), cards[rules.hand_size :]
    shown, lost = draw.randint(1, 4), draw.randint(0, most_gone)
    table = {"face_up": rest[:shown], "gone": rest[shown : shown + lost]}
    return hand, table | {"face_down": draw.randint(0, 3)}


@every_game
def test_every_swap_is_listed_once_with_its_distance_and_the_nearest_first(rules):
    for seed in range(15):
        hand, table = dealt(rules, seed)
        options = suggest(hand, rules, **table).options
        if total10.is_win(hand, rules):
            assert not options
            continue
        swaps = {(take, lay) for take in table["face_up"] for lay in hand + take}
        assert {(swap.take, swap.discard) for swap in options if swap.take} == swaps
        assert len(options) == len(swaps) + bool(table["face_down"])
        for swap in options:
            after = hand + swap.take - swap.discard if swap.take else hand
            assert swap.distance == distance(after, rules, gone=table["gone"])
            assert swap.outs == outs(after, rules, gone=table["gone"])
            assert swap.forecast is None
            assert total10.is_win(swap.target, rules)
            assert (Counter(swap.target) - Counter(after)).total() == swap.distance
        distances = [swap.distance for swap in options]
        assert distances == sorted(distances) or not table["face_down"]
        assert [swap.score for swap in options] == sorted(swap.score for swap in options)[::-1]


def test_of_two_swaps_as_near_the_one_with_more_outs_is_better():
    rules = Rules(target=7, hand_size=2, groups="any", deck=Deck({1: 1, 3: 1, 4: 1, 6: 3, 9: 2}))
    advice = suggest("9h 9s", rules, face_up="3c Ac 6c", face_down=0, gone="Ad Ah")
    assert [str(swap.take) for swap in advice.options[:6]] == ["A♣"] * 2 + ["6♣"] * 2 + ["3♣"] * 2


@every_game
def test_following_the_advice_never_leads_round_in_a_circle(rules):
    for seed in range(15):
        hand, table = dealt(rules, seed)
        face_up, seen = Hand(table["face_up"], max_copies=8), set()
        while (
            best := suggest(hand, rules, face_up=face_up, face_down=0).best
        ) and best.take != best.discard:
            assert hand not in seen
            seen.add(hand)
            hand, face_up = hand + best.take - best.discard, face_up - best.take + best.discard


@pytest.mark.parametrize("rules", SMALL_DECKS)
@pytest.mark.parametrize("turns", [1, 2, 3])
def test_the_chance_of_winning_equals_the_reference(rules, turns):
    chances = set()
    for seed in range(8 if turns == 3 else 60):
        hand, table = dealt(rules, seed, most_gone=5)
        chance = reference.win_chance(hand, rules, turns=turns, **table)
        chances.add(chance)
        assert win_chance(hand, rules, turns=turns, **table) == chance
        options = suggest(hand, rules, turns=turns, **table).options
        assert [swap.score for swap in options] == [swap.chance(turns) for swap in options]
        assert (options[0].score if options else 1) == chance
    assert len(chances) > 1


@pytest.mark.parametrize("variant", ["plus", "minus", "all"])
def test_the_chance_of_winning_equals_that_of_the_tables(variant):
    # A deck with one king more is searched, and with that king gone it is the standard game.
    searched = Rules(variant, deck=Deck({**dict.fromkeys(range(1, 10), 2), "Ks": 1}))
    for hand in "Ah 2h 3h 4h 7d 3d 6c 4c 9s 2s", "Ah 2h 3h 5h 7d 3d 6c 4c 9s 9s":
        for turns in 1, 2, 3:
            table = {"turns": turns, "face_up": "8s 5d 2c"}
            assert win_chance(hand, searched, gone="Ks", **table) == win_chance(
                hand, Rules(variant, 2), **table
            )


def test_one_draw_wins_with_the_share_of_the_outs():
    hand = "Qc 5d 7d Ah Jh 3s 8s"
    assert outs(hand, TWELVE) == {Card("4s"): 1, Card("9s"): 1}
    assert win_chance(hand, TWELVE, turns=1) == Fraction(2, 45)


def test_advice_keeps_its_rules_and_its_many_copies_when_pickled():
    advice = suggest("Ah Ah Ah Ah Ah 4h 10c 10s 7d 3d", SEVERAL, face_up="5h", gone="2c " * 5)
    again = pickle.loads(pickle.dumps(advice))
    assert again == advice
    assert (again.best.take, again.best.discard, again.best.distance) == (Card("5h"), Card("4h"), 0)


def test_a_table_that_the_deck_cannot_hold_is_refused():
    with pytest.raises(HandError, match="Q♣ appears 2 times"):
        suggest("Qc 5d 7d Ah Jh 3s 8s", TWELVE, face_up="Qc")
    with pytest.raises(HandError, match="K♣"):
        suggest("7h 3h 6h 4h 9s As 7d 3d 6c 5c", ANY, gone="Kc")


@every_game
def test_the_coach_follows_the_advice_to_the_end_of_a_round(rules):
    for seed in range(3):
        played, bot = Round(3, rules, seed=seed, fresh_cards=True), bots.make("coach", seed=seed)
        while not played.is_over:
            view, legal = played.view(played.actor), played.legal_moves()
            advice, move = game.suggest(view), bot(view, legal)
            assert all(each.move in legal and each.forecast is None for each in advice.options)
            best = advice.best.move
            if isinstance(best, game.Take):
                assert view.middle[move.slot] == view.middle[best.slot]
            else:
                assert move == best
            played.apply(move)


@every_game
def test_the_expert_plays_a_round_by_rollouts(rules):
    played, bot = Round(2, rules, seed=1, max_turns=4), bots.make("expert", 1, samples=4)
    while not played.is_over:
        assert played.play_for(played.actor, bot) is not None


def test_an_expert_that_cannot_win_any_more_minds_its_penalty():
    """On the last move of a round, the hand nearest to a win is not the one with most groups."""
    rules, differed = Rules(target=12), 0
    for seed in range(150):
        played = Round(2, rules, seed=seed, max_turns=1, snatching=False)
        while played.turns == 0:
            played.play_for(0, "coach")
        played.apply(game.Take(11))
        scores = []
        for name in "coach", "expert":
            last = played.copy()
            last.play_for(1, name)
            scores.append(last.scores[1])
        assert scores[1] >= scores[0]
        differed += scores[1] > scores[0]
    assert differed


def test_a_seat_that_no_face_up_card_helps_asks_for_fresh_cards():
    played = Round(3, SEVERAL, seed=2, fresh_cards=True, snatching=False, auto_call=False)
    for slot in range(12):
        played.apply(game.Take(slot))
        played.apply(game.Discard(played.view(played.actor).taken))
    for _ in range(24):
        view = played.view(played.actor)
        best = game.suggest(view).best.move
        if best == Refresh():
            break
        played.apply(best)
    assert best == Refresh()
    assert not set(outs(view.hand, SEVERAL, gone=view.gone)) & set(view.face_up)


def test_the_coach_beats_a_bot_that_minds_only_its_penalty():
    report = game.simulate(["coach", "greedy"], BOXED, deals=150, seed=1)
    assert report.standings[0].name == "coach"


def test_a_hand_of_eleven_lays_one_of_twelve():
    rules, hand = Rules(hand_size=11), Hand("Ah 2h 3h 4h 9s As 7d 2d Ad 6c 5c")
    assert total10.best_discard(hand + "4c", rules) == Card("5c")
    assert total10.suggest_snatch(hand, "4c", rules).discard == Card("5c")
    with pytest.raises(HandError, match="11 were given"):
        total10.rank_discards(hand, rules)


def test_the_rules_say_how_many_copies_may_be_snatched():
    hand = Hand("Ah Ah Ah 6h 9s As 7d 3d 6c 4c")
    assert total10.rank_snatches(hand, "Ah", BOXED).options
    with pytest.raises(HandError, match="A♥"):
        total10.rank_snatches(hand, "Ah", Rules(decks=3))
