import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from total10 import Card, CardError, Hand, HandError, Suit, Total10Error, is_win

from .support import WIN

ALL_CARDS = [Card.from_code(code) for code in range(52)]
# A few cards come up often, so that copies pile up; they include both ends of a suit.
cards = st.sampled_from(ALL_CARDS) | st.sampled_from([Card("Ac"), Card("9h"), Card("Ks")])
spellings = st.sampled_from([list, iter, lambda some: " ".join(map(str, some))])


class HandAgainstCounter(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.hand, self.model = Hand(), Counter()

    def change(self, operation, added, removed):
        model = self.model.copy()
        model.update(added)
        model.subtract(removed)
        if all(0 <= copies <= 3 for copies in model.values()):
            changed = operation()
            assert Counter(self.hand) == self.model
            assert (changed == self.hand) == (model == self.model)
            self.hand, self.model = changed, +model
        else:
            with pytest.raises(HandError):
                operation()

    @rule(some=st.lists(cards, max_size=6), spell=spellings)
    def add(self, some, spell):
        self.change(lambda: self.hand + spell(some), some, [])

    @rule(some=st.lists(cards, max_size=2), spell=spellings)
    def remove(self, some, spell):
        self.change(lambda: self.hand - spell(some), [], some)

    @rule(take=cards, data=st.data())
    def swap(self, take, data):
        laid = data.draw(st.sampled_from([take, *self.model]) | cards)
        self.change(lambda: self.hand.swap(take=take, discard=laid), [take], [laid])

    @invariant()
    def holds_the_same_cards(self):
        listed = sorted(self.model.elements(), key=lambda card: (card.suit, card.rank))
        assert list(self.hand) == listed
        assert len(self.hand) == len(listed)
        assert self.hand.codes == tuple(card.code for card in listed)
        for card in ALL_CARDS:
            assert self.hand.count(card) == self.model[card]
            assert (card in self.hand) == (card in self.model)
        for suit in Suit:
            assert list(self.hand.of_suit(suit)) == [card for card in listed if card.suit == suit]

    @invariant()
    def comes_back_from_every_form(self):
        hand = self.hand
        for twin in (
            Hand(self.model.elements()),
            Hand(str(hand)),
            Hand(hand.ascii),
            Hand.from_codes(reversed(hand.codes)),
            eval(repr(hand)),
            pickle.loads(pickle.dumps(hand)),
        ):
            assert twin == hand
            assert hash(twin) == hash(hand)


TestHandAgainstCounter = HandAgainstCounter.TestCase
TestHandAgainstCounter.settings = settings(max_examples=settings.default.max_examples // 4)


def test_a_hand_lists_its_cards_by_suit_and_then_rank():
    assert str(Hand(WIN)) == "4♣ 6♣ 3♦ 7♦ A♥ 2♥ 3♥ 4♥ A♠ 9♠"
    assert repr(Hand("7d 3d")) == "Hand('3d 7d')"


def test_a_hand_holds_three_whole_decks_and_no_more():
    everything = Hand(ALL_CARDS * 3)
    assert len(Hand(str(everything))) == 156
    with pytest.raises(HandError, match="K♠ appears more than 3 times"):
        everything + "Ks"


def test_a_swap_gives_a_hand_that_the_solver_sees_afresh():
    assert is_win(Hand(WIN).swap(take="2s", discard="As").swap(take="As", discard="2s"))
    with pytest.raises(HandError, match="A to 9"):
        is_win(Hand(WIN).swap(take="Ks", discard="As"))


def test_a_card_that_is_not_held_cannot_be_laid():
    with pytest.raises(HandError, match="8♠ is not in the hand"):
        Hand(WIN).swap(take="2s", discard="8s")


def test_a_hand_equals_only_hands():
    assert Hand("7d") != "7d"
    assert Hand("7d") != [Card("7d")]
    assert Hand("7d") != Hand("7d 7d")


def test_codes_may_come_from_numpy():
    assert Hand.from_codes(np.array([2, 6, 10], dtype=np.uint8)) == Hand("Ah 2h 3h")


@pytest.mark.parametrize("cards", [7, [7], ["7d", 3], np.array([7]), b"7d", None, [None], 7.0])
def test_a_bare_number_is_never_a_card(cards):
    with pytest.raises(TypeError):
        Hand(cards)


def test_codes_are_checked():
    with pytest.raises(CardError, match="53 is no card code"):
        Hand.from_codes([0, 53])
    with pytest.raises(TypeError):
        Hand.from_codes(["7d"])


@given(st.text() | st.text("A123456789TJQK0cdhs♣♦♥♠ ,+-\x00\ud800"))
def test_any_text_gives_a_hand_or_one_of_our_errors(text):
    try:
        hand = Hand(text)
    except Total10Error:
        return
    assert Hand(str(hand)) == hand
