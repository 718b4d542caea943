"""Each sentence of a reason is read back from its English, and put to the solver."""

import random
import re
from collections import Counter
from itertools import combinations

import pytest

from total10 import (
    Card,
    Deck,
    Hand,
    Rules,
    check,
    distance,
    is_win,
    outs,
    penalty,
    rank_discards,
    rank_snatches,
    suggest,
)
from total10 import game as total10_game
from total10._base.messages import percent
from total10.game import Discard, Pass, Refresh, Round, Take

CARD = r"(?:10|[A2-9JQK])[♣♦♥♠]"
SUITS = {"clubs": "c", "diamonds": "d", "hearts": "h", "spades": "s"}
PARTS = {
    "card": rf"({CARD})",
    "cards": rf"({CARD}(?:(?:,| or| and) {CARD})*)",
    "group": r"([-\d(][\d+−×÷() ]*?)(?: in (\w+))?",
    "makes": r"([-\d(][\d+−×÷() ]*?) makes (\d+)(?: in (\w+))?",
    "n": r"(\d+|one)",
}
CLAIMS = {}


def claim(pattern):
    return lambda method: CLAIMS.setdefault(re.compile(pattern.format(**PARTS)), method)


def cards_in(text):
    return [Card(name) for name in re.findall(CARD, text)]


def lacking(hand, cards):
    return Counter(cards) - Counter(hand)


class Case:
    """A move and its table. `held` is the hand with the card taken, and `face_up` lacks that."""

    def __init__(self, rules, held, take, discard, face_up, gone, in_a_round=False):
        self.in_a_round = in_a_round
        self.rules, self.take, self.discard, self.gone = rules, take, discard, gone
        self.before = held - take if take else held
        self.after = held - discard if discard else held
        self.left = face_up + discard if discard else face_up
        self.needed = self.planned = []

    def distance(self, hand):
        return distance(hand, self.rules, gone=self.gone)

    def outs(self, hand):
        return outs(hand, self.rules, gone=self.gone)

    def group(self, text, suit, pool):
        """The cards of a sum that makes the target, all of which are in `pool`."""
        ranks = [int(number) for number in re.findall(r"\d+", text)]
        assert (suit is None) == (self.rules.groups == "any" or ranks == [10])
        cards, pool = [], list(pool)
        for rank in ranks:
            fits = (c for c in pool if c.rank == rank and c.ascii[-1] in SUITS.get(suit, "cdhs"))
            cards.append(next(fits, None))
            pool.remove(cards[-1])
        check(text, cards, self.rules)
        return cards

    def wins_with(self, cards, spared=()):
        """Whether the hand wins after taking all of `cards`, for the right discards."""
        supply = self.rules.deck or Deck.standard(self.rules.decks)
        others = Counter(supply) - Counter([*self.after, *cards])
        assert not lacking(others.elements(), self.gone)
        self.planned = cards
        if not spared:
            return distance(self.after, self.rules, gone=others) == len(cards)
        pool = [*(self.after - spared), *cards]
        return any(is_win(hand, self.rules) for hand in combinations(pool, len(self.after)))

    @claim(r"(?:Take|Snatch) {card} and lay {card}\.")
    def swaps(self, take, discard):
        assert (Card(take), Card(discard)) == (self.take, self.discard)
        assert take != discard

    @claim(r"Lay {card} and keep {card}\.")
    def lays_another(self, discard, take):
        self.swaps(take, discard)

    @claim(r"Lay {card}\.")
    def lays(self, card):
        assert Card(card) == self.discard

    @claim(r"(?:Keep your hand: take|Let|Lay) {card} (?:and lay it back|lie|back)\.")
    def passes(self, card):
        assert Card(card) == self.take == self.discard

    @claim(r"Take a face-down card\.|Ask for fresh cards\.")
    def draws(self):
        assert self.take is self.discard is None

    @claim(r"For that you can spare {card}\.")
    def can_spare(self, card):
        assert Card(card) in self.after
        assert self.wins_with(self.planned, spared=[Card(card)])

    @claim(r"For that you can spare {card}, though it breaks up {group}: a win needs [a-z ]+\.")
    def can_spare_from(self, card, text, suit):
        self.can_spare(card)
        assert Card(card).rank in [each.rank for each in self.group(text, suit, self.after)]

    @claim(r"It brings you no closer to winning\.")
    def no_help(self):
        assert self.take not in self.outs(self.after)

    @claim(r"No face-up card brings you closer to winning\.")
    def nothing_face_up(self):
        assert not set(self.left) & set(self.outs(self.after))

    @claim(r"Then {makes}\.")
    def makes(self, text, target, suit):
        assert int(target) == self.rules.target
        assert self.take.rank in [card.rank for card in self.group(text, suit, self.after)]
        assert suit is None or SUITS[suit] == self.take.ascii[-1]

    @claim(r"Then {makes}, and you need only {cards} to win\.")
    def makes_and_ready(self, text, target, suit, cards):
        self.makes(text, target, suit)
        self.ready(cards)

    @claim(r"Then {makes}, and you win!")
    def makes_and_wins(self, text, target, suit):
        self.makes(text, target, suit)
        assert is_win(self.after, self.rules)

    @claim(r"All your cards are in groups, such as {group}, so you win!")
    def wins(self, text, suit):
        self.holds(text, suit)
        assert is_win(self.after, self.rules)

    @claim(r"You keep {group}\.")
    def holds(self, text, suit):
        self.group(text, suit, self.after)

    @claim(r"(That works towards|You are collecting) {group}, which still needs {cards}\.")
    def towards(self, opening, text, suit, cards):
        self.needed = cards_in(cards)
        group = self.group(text, suit, [*self.needed, *self.after])
        assert not lacking(group, self.needed)
        if opening.startswith("That"):
            assert self.take.rank in [card.rank for card in lacking(self.needed, group)]

    @claim(r"That gives you one more way to try: {group}, which needs {cards}\.")
    def spare(self, text, suit, cards):
        self.towards("That", text, suit, cards)
        self.needed = []

    @claim(r"You need only {cards} to win\.")
    def ready(self, cards):
        """Copies that the move leaves lying are not planned on."""
        self.ready_for_some(cards)
        assert not set(self.outs(self.after)) - set(cards_in(cards)) - set(self.left)

    @claim(r"You need only one card to win, such as {cards}\.")
    def ready_for_some(self, cards):
        assert self.distance(self.after) == 1
        assert set(cards_in(cards)) <= set(self.outs(self.after))

    @claim(r"With {card}, {makes}\.")
    def with_card(self, card, text, target, suit):
        assert int(target) == self.rules.target
        assert Card(card) in self.group(text, suit, [Card(card), *self.after])
        self.planned = [Card(card)]

    @claim(r"With {cards}(?: as well,)? you would win\.|That would win\.")
    def would_win(self, cards):
        assert self.wins_with(self.needed + cards_in(cards or ""))

    @claim(r"{cards} lies? face up, and with (?:it|them) you would win\.")
    def win_in_view(self, cards):
        assert not lacking(self.left, cards_in(cards))
        assert self.wins_with(cards_in(cards))

    @claim(r"That brings no win closer, but it lowers your penalty from {n} to {n}\.")
    def only_penalty(self, had, has):
        assert penalty(self.before, self.rules) == int(had) > int(has)
        assert penalty(self.after, self.rules) == int(has)
        assert (self.distance(self.after) or 0) >= (self.distance(self.before) or 0)

    @claim(r"No winning hand can be reached, so play for a low penalty\.")
    def no_win(self):
        assert self.distance(self.after) is None
        assert not self.in_a_round

    @claim(r"For now, every winning hand needs a card that another player holds, so [a-z ]+\.")
    def win_is_held(self):
        assert self.distance(self.after) is None
        assert distance(self.after, self.rules)

    @claim(r"You give up {group} for it\.")
    def breaks(self, text, suit):
        group = self.group(text, suit, [self.discard, *(self.before - self.discard)])
        assert self.discard in group

    @claim(
        r"You break up {group}, because a win is then (?:just )?{n} swaps? away instead of {n}\."
    )
    def breaks_for_swaps(self, text, suit, after, before):
        self.breaks(text, suit)
        assert self.distance(self.after) == int(after.replace("one", "1")) < int(before)
        assert self.distance(self.before) == int(before)

    @claim(r"You break up {group}, because more of your cards are then in groups\.")
    def breaks_for_penalty(self, text, suit):
        self.breaks(text, suit)
        assert penalty(self.after, self.rules) < penalty(self.before, self.rules)

    @claim(r"You break up {group}, because {n} cards can then help you instead of {n}\.")
    def breaks_for_cards(self, text, suit, after, before):
        self.breaks(text, suit)
        assert sum(self.outs(self.after).values()) == int(after) > int(before)
        assert sum(self.outs(self.before).values()) == int(before)

    @claim(r"You break up {group}, because that way to win does not need {card}\.")
    def breaks_for_another(self, text, suit, card):
        self.breaks(text, suit)
        assert Card(card) == self.discard not in self.needed

    @claim(r"You break up {group} only for now: {card} will lie face up, to be taken again\.")
    def breaks_for_now(self, text, suit, card):
        self.breaks(text, suit)
        assert Card(card) == self.discard

    def verify(self, reason):
        """Returns the kinds of claim that it makes."""
        kinds = []
        for sentence in re.split(r"(?<=[.!]) ", reason):
            ((found, method),) = (
                (found, method)
                for pattern, method in CLAIMS.items()
                if (found := pattern.fullmatch(sentence))
            )
            method(self, *found.groups())
            kinds.append(method.__name__)
        return kinds


def case_of(view, option):
    move, held, face_up = option.move, view.hand, Hand(view.face_up)
    take = discard = None
    if isinstance(move, Discard):
        take, discard = view.taken, move.card
    elif not isinstance(move, Refresh):
        take = view.middle[move.slot] if isinstance(move, Take) else view.offered
        if take:
            discard = take if move == Pass() else option.swap.discard
            held, face_up = held + take, face_up - take
    return Case(view.rules, held, take, discard, face_up, view.gone, in_a_round=True)


def reasons_in_play(rules, count):
    """The best option of each decision, and one other. Some moves are bad, for odd tables."""
    luck = random.Random(1)
    while count > 0:
        players, seed = luck.choice([2, 3, 4]), luck.getrandbits(32)
        game = Round(players, rules, seed=seed, max_turns=8, fresh_cards=luck.random() < 0.3)
        while not game.is_over:
            view = game.view(game.actor)
            options = total10_game.suggest(view).options
            for option in options[0], luck.choice(options):
                yield case_of(view, option), option.reason, option is options[0]
                count -= 1
            game.apply((options[0] if luck.random() < 0.8 else luck.choice(options)).move)


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ("plus", 6000),
        ("minus", 2000),
        ("all", 2000),
        (Rules.boxed(), 500),
        (Rules(target=13, hand_size=12, groups="any"), 500),
    ],
    ids=["plus", "minus", "all", "boxed", "make 13"],
)
def test_every_number_and_sum_in_a_reason_is_true(rules, count):
    seen = Counter()
    for case, reason, is_best in reasons_in_play(rules, count):
        try:
            seen.update(case.verify(reason))
        except (AssertionError, ValueError) as error:
            raise AssertionError(f"{reason} {vars(case)}") from error
        if is_best and case.distance(case.after) is not None:
            assert re.search(r"\d [+−×÷] [\d(]|\b10 (makes|in)", reason), reason
    assert {"makes", "towards", "ready", "would_win", "no_help"} <= set(seen)
    assert any(kind.startswith("breaks") for kind in seen)


@pytest.mark.parametrize(
    "wrong",
    [
        "Then 6 + 4 makes 10 in hearts.",
        "Then 9 + 2 makes 10 in spades.",
        "You need only 8♠ to win.",
        "With 5♦ as well, you would win.",
        "That brings no win closer, but it lowers your penalty from 3 to 2.",
        "It improves your hand.",
    ],
)
def test_a_false_or_vague_sentence_is_noticed(wrong):
    held = Hand("Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c As")
    case = Case(Rules(decks=2), held, Card("As"), Card("2s"), Hand(), Hand())
    case.verify("Then 9 + 1 makes 10 in spades.")
    with pytest.raises((AssertionError, ValueError)):
        case.verify(wrong)


def test_the_reasons_for_cards_on_a_table_are_true_too():
    luck, rules = random.Random(2), Rules(decks=2)
    for _ in range(150):
        cards = luck.sample([Card.from_code(code % 36) for code in range(72)], 30)
        hand, extra = Hand(cards[:10]), cards[10]
        table = {"face_up": Hand(cards[11 : luck.randint(11, 22)]), "gone": Hand(cards[22:])}
        face_up, gone = table.values()
        for swap in suggest(hand, rules, **table).options[:2]:
            take = swap.take
            taken = (hand + take, take, swap.discard, face_up - take) if take else None
            Case(rules, *(taken or (hand, None, None, face_up)), gone).verify(swap.reason)
        swap = rank_snatches(hand, extra, rules, **table).best
        Case(rules, hand + extra, extra, swap.discard, face_up, gone).verify(swap.reason)
        swap = rank_discards(hand + extra, rules, **table).best
        Case(rules, hand + extra, None, swap.discard, face_up, gone).verify(swap.reason)


def test_a_reason_shows_the_sum_and_what_is_still_needed():
    options = suggest("6c 4c 6d 9h Ah 2h 3h 4h 7s 9s", face_up="4d").options
    swap = next(each for each in options if (each.take, each.discard) == (Card("4d"), Card("9h")))
    assert swap.reason == (
        "Take 4♦ and lay 9♥. Then 6 + 4 makes 10 in diamonds, and you need only A♠ or 3♠ to win."
    )
    assert swap.reason.code == "advice.reason"


def test_a_reason_with_turns_ends_in_the_exact_chance():
    best = suggest("Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c", face_up="3s 5c", turns=1).best
    assert best.reason.endswith(f"Your chance to win on this turn is {percent(1 / 15)}.")


def test_a_draw_says_which_group_its_spare_card_breaks_up():
    """Three groups hold all ten cards, so a card for the clubs must come out of one."""
    reason = suggest("Ah 2h 3h 4h 2s 3s 5s Ad 2d 7d").best.reason
    assert "though it breaks up" in reason


def test_a_card_in_a_rivals_hand_is_not_called_out_of_reach():
    held_back = 0
    for seed in range(15, 30):
        game = Round(2, seed=seed, fresh_cards=True)
        coach = total10_game.bots.make("coach", seed)
        game.call(1)
        while not game.is_over:
            view = game.view(game.actor)
            best = total10_game.suggest(view).best
            held_back += "win_is_held" in case_of(view, best).verify(best.reason)
            assert not best.swap or "No winning hand" not in best.swap.reason
            game.apply(coach(view, game.legal_moves()))
    assert held_back


def test_a_swap_that_lowers_the_distance_is_never_said_to_bring_no_win_closer():
    luck, rules = random.Random(3), Rules(decks=2)
    tables = [("3c 6c 7c 9c 2d 2h 3h 3h As 3s", "5c 2d 3d 4d 5d 7d 8d 5h 8h As 2s 4s")]
    for _ in range(300):
        cards = luck.sample([Card.from_code(code % 36) for code in range(72)], 22)
        tables.append((cards[:10], cards[10:]))
    for hand, face_up in tables:
        hand, face_up = Hand(hand), Hand(face_up)
        for swap in suggest(hand, rules, face_up=face_up, players=3).options[:4]:
            case = Case(rules, hand + swap.take, swap.take, swap.discard, face_up - swap.take, ())
            case.verify(swap.reason)
