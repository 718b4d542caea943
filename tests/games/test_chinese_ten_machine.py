"""Chinese Ten under legal and illegal moves."""

import copy
import json
import random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from total10 import Card, IllegalMove
from total10.chinese_ten import Play, Played, Round, bots, score

from .tables import DECK, play


def pair_points(pile):
    """As the rules word it: by captures, and not by cards."""
    high = sum(card.rank >= 10 for card in pile) // 2
    return 20 * high + 10 * (len(pile) // 2 - high) + 5 * sum(card.rank == 1 for card in pile)


class Referee(RuleBasedStateMachine):
    @initialize(
        players=st.integers(2, 4),
        scoring=st.sampled_from(["pairs", "red"]),
        first=st.integers(0, 1),
        seed=st.integers(0, 2**64),
    )
    def deal(self, players, scoring, first, seed):
        self.game = Round(players, scoring, first=first, seed=seed)
        self.stock = [Card(name) for name in self.game.to_dict()["deal"]["stock"]]

    @rule(seed=st.integers(0, 99))
    def legal_moves(self, seed):
        play(self.game, bots.make("random", seed), seed % 5 + 1)

    @rule(card=st.sampled_from(DECK))
    def illegal_moves_change_nothing(self, card):
        before, view = self.game.to_dict(), self.game.view(self.game.actor or 0)
        tried = {Play(c, other) for c in [card, *view.hand] for other in [None, card, *view.table]}
        for move in tried - set(self.game.legal_moves()):
            with pytest.raises(IllegalMove):
                self.game.apply(move)
        assert (self.game.to_dict(), self.game.view(view.seat)) == (before, view)

    @rule()
    def a_copy_is_independent_and_a_saved_game_resumes_alike(self):
        before = self.game.to_dict(), self.game.view(0)
        twins = copy.deepcopy(self.game), Round.from_dict(json.loads(json.dumps(before[0])))
        records = [play(twin, bots.make("greedy", 1)).to_dict() for twin in twins]
        assert records[0] == records[1]
        assert (self.game.to_dict(), self.game.view(0)) == before

    @rule(seed=st.integers(0, 99))
    def shuffling_what_seat_0_has_not_seen_leaves_its_view(self, seed):
        view, deal = self.game.view(0), self.game.to_dict()["deal"]
        unseen = [card.ascii for card in view.unseen]
        exchange = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
        *hands, stock = [[exchange.get(c, c) for c in p] for p in [*deal["hands"], deal["stock"]]]
        other = Round.from_deal(hands, deal["table"], stock, view.scoring, first=view.first)
        for step in self.game.replay():
            assert other.view(0) == step.before.view(0)
            other.apply(step.move)
        assert (other.view(0), other.events(0)) == (view, self.game.events(0))

    @invariant()
    def all_52_cards_are_somewhere(self):
        view = self.game.view(0)
        hands = [self.game.view(seat).hand for seat in range(view.players)]
        stock = self.stock[24 - view.stock_size :]
        piles = [*hands, *view.captured, view.table, stock, filter(None, [view.turned])]
        assert sorted(card for pile in piles for card in pile) == DECK

    @invariant()
    def the_stock_runs_out_with_the_hands(self):
        view = self.game.view(0)
        assert view.stock_size == sum(view.hand_sizes)
        assert self.game.is_over == (view.stock_size == 0 and view.turned is None)
        assert view.actor in (None, (view.first + view.turns) % view.players)

    @invariant()
    def scores_equal_the_piles(self):
        view = self.game.view(0)
        for pile, points in zip(view.captured, self.game.scores, strict=True):
            assert points == score(pile, scoring=view.scoring, players=view.players)
            assert view.scoring == "red" or points == pair_points(pile)

    def teardown(self):
        if not hasattr(self, "game"):
            return
        play(self.game, bots.make("random", 0), 48)
        assert self.game.is_over
        assert sum(isinstance(event, Played) for event in self.game.history) == 48
        assert self.game.scoring == "pairs" or not self.game.view(0).table


TestReferee = Referee.TestCase
TestReferee.settings = settings(max_examples=50, stateful_step_count=25, deadline=None)
