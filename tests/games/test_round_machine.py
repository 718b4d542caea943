"""Total 10 under legal and illegal moves, beside a plain model of the rules."""

import copy
import gc
import json
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from total10 import Card, Hand, IllegalMove, is_win, penalty
from total10.game import Discard, Pass, Refresh, Round, Snatch, Take, View, bots

from .tables import DECK, HANDS, MIDDLE, play

EVERY_MOVE = [*map(Take, range(-1, 13)), *map(Discard, DECK[:38]), Pass(), Snatch(), Refresh()]

tables = st.fixed_dictionaries(
    {
        "players": st.integers(2, 8),
        "rules": st.sampled_from(["plus", "minus", "all"]),
        "snatching": st.booleans(),
        "fresh_cards": st.booleans(),
        "max_turns": st.sampled_from([1, 3, 12]),
        "first": st.integers(0, 1),
        "seed": st.integers(0, 2**64),
    }
)


class Model:
    """The rules with lists. It learns the deal and the fresh cards from the record."""

    def __init__(self, game):
        deal = game.to_dict()["deal"]
        self.options = game.options
        self.seats = range(game.players)
        self.hands = [[Card(name) for name in hand] for hand in deal["hands"]]
        self.middle = [Card(name) for name in deal["middle"]]
        self.out = Counter(DECK[:36] * game.rules.decks)
        self.out.subtract(card for pile in [*self.hands, self.middle] for card in pile)
        self.face_up, self.offers, self.laid, self.changes = set(), set(), [], []
        self.turn, self.holder = self.options["first"], None
        self.scores, self.over = [0 for _ in self.seats], False
        for seat in [*self.seats[self.turn :], *self.seats[: self.turn]]:
            if not self.over and self.wins(seat):
                self.end(seat)

    def wins(self, seat):
        return is_win(self.hands[seat], self.options["rules"])

    def end(self, winner):
        self.over = True
        for seat, hand in enumerate(self.hands):
            self.scores[seat] += 10 if seat == winner else -penalty(hand, self.options["rules"])

    def actors(self):
        if self.over:
            return {None}
        return self.offers or {self.turn if self.holder is None else self.holder}

    def legal(self):
        if self.over:
            return set()
        if self.offers:
            return {Pass(), Snatch()}
        if self.holder is None:
            fresh = self.options["fresh_cards"] and len(self.face_up) == 12
            return {*map(Take, range(12)), *[Refresh()] * fresh}
        hand = self.hands[self.holder]
        return {Discard(card) for card in hand if self.holder == self.turn or card != hand[-1]}

    def apply(self, seat, move, game):
        if move == Refresh():
            self.out.update(self.middle)
            self.middle = [Card(name) for name in game.to_dict()["events"][-1]["middle"]]
            self.out.subtract(self.middle)
            self.face_up = set()
        elif isinstance(move, Take):
            self.slot, self.laid = move.slot, []
            self.changes.append(False)
            self.pick_up(seat)
        elif move == Snatch():
            self.pick_up(seat)
        elif move == Pass():
            self.offers.remove(seat)
            self.settle()
        else:
            self.lay(seat, move.card)

    def pick_up(self, seat):
        self.hands[seat].append(self.middle[self.slot])
        self.middle[self.slot], self.holder, self.offers = None, seat, set()

    def lay(self, seat, card):
        self.changes[-1] |= card != self.hands[seat][-1]
        self.hands[seat].remove(card)
        self.middle[self.slot], self.holder = card, None
        self.face_up.add(self.slot)
        # Nobody lays more than 36 different cards, so a chain of new ones must end.
        self.laid.append((seat, card))
        if self.wins(seat):
            self.end(seat)
            return
        if self.options["snatching"]:
            self.offers = {s for s in self.seats if s != self.turn and (s, card) not in self.laid}
        self.settle()

    def settle(self):
        if self.offers:
            return
        players = len(self.seats)
        still = self.changes[-2 * players :] == [False] * 2 * players
        locked = still and len(self.face_up) == 12 and not self.options["fresh_cards"]
        if locked or len(self.changes) == self.options["max_turns"] * players:
            self.end(None)
        self.turn = (self.turn + 1) % players


class Referee(RuleBasedStateMachine):
    @initialize(table=tables)
    def deal(self, table):
        self.game = Round(**table)
        self.model = Model(self.game)

    def make(self, seat, move):
        if move == Snatch():
            self.game.snatch(seat)
        else:
            self.game.apply(move)
        self.model.apply(seat, move, self.game)

    @rule(name=st.sampled_from(["random", "greedy", "outs"]), seed=st.integers(0, 99))
    def legal_moves(self, name, seed):
        bot = bots.make(name, seed)
        for _ in range(seed % 40 + 1):
            if self.game.is_over:
                return
            assert set(self.game.legal_moves()) == self.model.legal()
            self.make(
                self.game.actor, bot(self.game.view(self.game.actor), self.game.legal_moves())
            )
            assert self.game.actor in self.model.actors()

    @rule()
    def illegal_moves_change_nothing(self):
        before = self.game.to_dict(), self.game.view(0)
        for move in set(EVERY_MOVE) - self.model.legal():
            with pytest.raises(IllegalMove):
                self.game.apply(move)
        for seat in set(range(-1, 9)) - self.model.offers:
            with pytest.raises(IllegalMove):
                self.game.snatch(seat)
        assert (self.game.to_dict(), self.game.view(0)) == before

    @rule()
    def the_last_in_line_snatches(self):
        if self.model.offers:
            self.make(max(self.model.offers), Snatch())

    @rule(seat=st.integers(0, 1))
    def call_falsely(self, seat):
        if self.model.over or seat == self.model.holder:
            with pytest.raises(IllegalMove):
                self.game.call(seat)
        else:
            assert not self.game.call(seat)
            self.model.scores[seat] -= 10

    @rule(seed=st.integers(0, 99))
    def a_copy_is_independent_and_a_saved_game_resumes_alike(self, seed):
        before = self.game.to_dict()
        twins = copy.deepcopy(self.game), Round.from_dict(json.loads(json.dumps(before)))
        for twin in twins:
            play(twin, bots.make("random", seed), 30)
        assert twins[0].to_dict() == twins[1].to_dict()
        assert twins[0].view(1) == twins[1].view(1)
        assert self.game.to_dict() == before

    @invariant()
    def the_round_is_the_model(self):
        game, model = self.game, self.model
        assert game.actor in model.actors()
        assert list(game.scores) == model.scores
        assert sorted(game.legal_moves(), key=repr) == sorted(model.legal(), key=repr)
        shown = tuple(c if s in model.face_up else None for s, c in enumerate(model.middle))
        for seat, hand in enumerate(model.hands):
            view = game.view(seat)
            assert (view.hand, view.middle) == (Hand(hand), shown)
            assert len(view.hand) == 10 + (seat == model.holder)
            assert not Counter(view.known[seat]) - Counter(hand)

    @invariant()
    def cards_are_conserved(self):
        assert min(self.model.out.values()) >= 0
        cards = self.model.out + Counter(filter(None, self.model.middle))
        cards.update(card for seat in self.model.seats for card in self.game.view(seat).hand)
        assert cards == Counter(DECK[:36] * self.game.rules.decks)

    def teardown(self):
        for _ in range(1000):
            if not hasattr(self, "game") or self.game.is_over:
                return
            self.legal_moves("greedy", 39)
            self.the_round_is_the_model()
        pytest.fail("the round does not end")


TestReferee = Referee.TestCase
TestReferee.settings = settings(max_examples=50, stateful_step_count=20, deadline=None)


@pytest.mark.parametrize("players", [2, 3, 8])
def test_a_chain_ends_even_if_everyone_always_snatches(players):
    game, choices = Round(players, seed=players, auto_call=False), random.Random(0)
    for _ in range(2 * 36 * 36 * players):
        moves = game.legal_moves()
        game.apply(Snatch() if Snatch() in moves else choices.choice(moves))
        if game.turns:
            break
    assert game.turns == 1


@given(seed=st.integers(0, 2**32), players=st.integers(2, 8), fresh_cards=st.booleans())
@settings(max_examples=40, deadline=None)
def test_deals_that_differ_only_in_what_a_seat_cannot_see_give_it_equal_views(
    seed, players, fresh_cards
):
    choices = random.Random(seed)
    dealt = Round(players, seed=seed, auto_call=False, fresh_cards=fresh_cards)
    options = {key: value for key, value in dealt.options.items() if key != "players"}
    deal = dealt.to_dict()["deal"]
    # Seat 0 will see its hand, three cards of each other hand and half of the middle.
    hidden = [name for hand in deal["hands"][1:] for name in hand[3:]] + deal["middle"][6:]
    supply = Counter(card.ascii for card in DECK[:36] * dealt.rules.decks)
    supply.subtract(name for pile in [*deal["hands"], deal["middle"]] for name in pile)
    hidden += supply.elements()
    choices.shuffle(hidden)
    hands = [deal["hands"][0]]
    hands += [hand[:3] + [hidden.pop() for _ in range(7)] for hand in deal["hands"][1:]]
    one = Round.from_deal(**deal, **options, seed=seed)
    other = Round.from_deal(hands, deal["middle"][:6] + hidden[:6], **options, seed=seed)
    # Slots 6 to 11 are taken once each, by other seats, who keep what they find there.
    may_lay = [Counter(map(Card, hand[:3])) for hand in hands]
    for _ in range(80):
        assert (one.view(0), one.events(0)) == (other.view(0), other.events(0))
        if one.is_over:
            break
        seat, view, moves = one.actor, one.view(one.actor), one.legal_moves()
        if seat == 0 or view.open_slot is None:
            assert moves == other.legal_moves()
        if view.open_slot is None:
            closed = [Take(slot) for slot in view.face_down_slots if slot >= 6]
            moves = [m for m in moves if m != Refresh() and (m not in closed or seat != 0)]
            move = choices.choice(moves)
            secret = move in closed
        elif seat == 0:
            move = choices.choice(moves)
        else:
            may_lay[seat][view.taken] += not secret
            both = [m for m in moves if m in other.legal_moves() and may_lay[seat][m.card]]
            if not both:
                break
            move = choices.choice(both)
            may_lay[seat][move.card] -= 1
        one.apply(move)
        other.apply(move)


def reachable(root):
    found, queue = {}, [root]
    while queue:
        item = queue.pop()
        if id(item) not in found and not isinstance(item, type) and not callable(item):
            found[id(item)] = item
            queue += gc.get_referents(item)
    return list(found.values())


def test_nothing_hidden_can_be_reached_from_a_view():
    game = Round.from_deal(HANDS, MIDDLE, seed=5)
    game.apply(Take(0))
    game.apply(Discard("2s"))
    objects = reachable([game.view(2), game.events(2), game.legal_moves()])
    assert {item for item in objects if isinstance(item, Card)} <= {*Hand(HANDS[2]), Card("2s")}
    assert {item for item in objects if isinstance(item, Hand)} == {Hand(HANDS[2]), Hand("")}
    assert not {"Random", "Round"} & {type(item).__name__ for item in objects}
    assert any(isinstance(item, View) for item in objects)
