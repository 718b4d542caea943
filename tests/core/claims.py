"""Each sentence of a reason is read back from its English, and put to the solver."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from total10 import Card, Deck, Hand, check, distance, explain, is_win, outs, partitions, penalty
from total10.game import Discard, Laid, Pass, Passed, Refresh, Snatched, Take, Took

CARD = r"(?:10|[A2-9JQK])[♣♦♥♠]"
SUITS = {"clubs": "c", "diamonds": "d", "hearts": "h", "spades": "s"}
PARTS = {
    "card": rf"({CARD})",
    "cards": rf"({CARD}(?:(?:,| and) {CARD})*)",
    "group": r"([-\d(][\d+−×÷() ]*?)(?: in (\w+))?",
    "makes": r"([-\d(][\d+−×÷() ]*?) makes (\d+)(?: in (\w+))?",
    "n": r"(\d+|[Oo]ne|none)",
    "than": rf"(?:, not (\d+)|; (\w+) ({CARD}) leaves (\d+|none))",
}
CLAIMS = {}


def claim(pattern):
    return lambda method: CLAIMS.setdefault(re.compile(pattern.format(**PARTS)), method)


def cards_in(text):
    return [Card(name) for name in re.findall(CARD, text)]


def lacking(hand, cards):
    return Counter(cards) - Counter(hand)


def number(text):
    return {"one": 1, "none": 0}[text.lower()] if text.isalpha() else int(text)


class Table:
    """A whole hand, and the cards that then lie face up."""

    def __init__(self, case, hand, face_up):
        self.rules, self.gone, self.hand, self.face_up = case.rules, case.gone, hand, face_up
        supply = self.rules.deck or Deck.standard(self.rules.decks)
        self.left = Counter(supply) - Counter([*hand, *self.gone])

    @cached_property
    def outs(self):
        return outs(self.hand, self.rules, gone=self.gone)

    def distance(self):
        return distance(self.hand, self.rules, gone=self.gone)

    def open_swaps(self):
        hidden = Counter(self.gone) + self.left - Counter(self.face_up)
        return distance(self.hand, self.rules, gone=hidden)

    def penalty(self):
        return penalty(self.hand, self.rules)

    def helping(self):
        return sum(self.outs.values())

    def open(self):
        return sum(card in self.outs for card in self.face_up)

    def high(self):
        return sum(copies for card, copies in self.outs.items() if card.rank > 3)

    def grouping(self):
        def lowers(card):
            swapped = (self.hand.swap(card, laid) for laid in set(self.hand))
            return any(penalty(hand, self.rules) < self.penalty() for hand in swapped)

        return sum(copies for card, copies in self.left.items() if lowers(card))


class Case:
    """A move and its table. `held` is the hand with any card taken, and `face_up` lacks that."""

    def __init__(self, rules, held, take, discard, face_up, gone, target, view=None):
        self.rules, self.take, self.discard, self.gone = rules, take, discard, gone
        self.held, self.face_up, self.target, self.view = held, face_up, target, view
        self.ours = self.after(discard)
        self.now = self.after(take) if take or not discard else None

    @classmethod
    def of(cls, view, option):
        move, held, face_up = option.move, view.hand, Hand(view.face_up, max_copies=8)
        take = discard = None
        if isinstance(move, Discard):
            take, discard = view.taken, move.card
        elif not isinstance(move, Refresh):
            take = view.middle[move.slot] if isinstance(move, Take) else view.offered
            if take:
                discard = take if isinstance(move, Pass) else option.swap.discard
                held, face_up = held + take, face_up - take
        target = option.swap and option.swap.target
        return cls(view.rules, held, take, discard, face_up, view.gone, target, view)

    def after(self, laid):
        if laid is None:
            return Table(self, self.held, self.face_up)
        return Table(self, self.held - laid, self.face_up + laid)

    def after_taking(self, card):
        """As a child would: most cards in groups, for the highest discard."""
        held, face_up = self.now.hand + card, self.now.face_up - card
        laid = min(held - card, key=lambda each: (penalty(held - each, self.rules), -each.code))
        return Table(self, held - laid, face_up + laid)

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

    def compare(self, count, ours, better, now, verb, card, its):
        assert count(self.ours) == number(ours)
        other = self.now
        if verb:
            other = self.after(Card(card)) if verb == "laying" else self.after_taking(Card(card))
        assert (count(other) or 0) == number(now or its)
        assert better(number(ours), number(now or its)) == number(ours) != number(now or its)

    # The move.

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

    # Its group, and its plan.

    @claim(r"Then {makes}\.")
    def makes(self, text, target, suit):
        assert int(target) == self.rules.target
        assert self.take in self.group(text, suit, [self.take, *(self.ours.hand - self.take)])

    @claim(r"Then {makes}, and you need only {card} to win\.")
    def makes_and_ready(self, text, target, suit, card):
        self.makes(text, target, suit)
        self.ready(card)

    @claim(r"Then {makes}, and you win!")
    def makes_and_wins(self, text, target, suit):
        self.makes(text, target, suit)
        assert is_win(self.ours.hand, self.rules)

    @claim(r"All your cards are in groups, such as {group}, so you win!")
    def wins(self, text, suit):
        self.group(text, suit, self.ours.hand)
        assert is_win(self.ours.hand, self.rules)

    @claim(r"You need only {card} to win\.")
    def ready(self, card):
        assert self.ours.distance() == 1
        assert Card(card) in self.ours.outs
        assert not self.target or lacking(self.ours.hand, self.target) == {Card(card): 1}

    @claim(r"With {card} you would win: {group}\.")
    def last_card(self, card, text, suit):
        self.ready(card)
        assert Card(card) in self.group(text, suit, [Card(card), *self.ours.hand])

    @claim(r"It works towards {group}\.")
    def towards(self, text, suit):
        cards = self.group(text, suit, [self.take, *(self.target - self.take)])
        assert self.take in cards
        assert self.discard not in lacking(self.ours.hand, cards)

    @claim(r"Take {card} back later, for {group}\.")
    def takes_back(self, card, text, suit):
        assert Card(card) == self.discard
        assert self.discard in lacking(self.ours.hand, self.group(text, suit, self.target))

    @claim(r"You can spare {card}(, though it is in a group)?\.")
    def spare(self, card, grouped):
        assert self.target.count(card) < self.ours.hand.count(card)
        assert not grouped or self.is_grouped(self.ours.hand, Card(card))

    @claim(r"the nearest win does without {card}")
    def not_needed(self, card):
        assert Card(card) == self.discard
        assert self.discard not in lacking(self.ours.hand, self.target)

    @claim(r"No winning hand can be reached, so play for a low penalty\.")
    def no_win(self):
        assert self.ours.distance() is None
        assert not self.view

    @claim(r"For now, every winning hand needs a card that another player holds, so [a-z ]+\.")
    def win_is_held(self):
        assert self.ours.distance() is None
        assert distance(self.ours.hand, self.rules)

    # What it leaves lying.

    @claim(r"It brings you no closer to winning\.")
    def no_help(self):
        assert self.take not in self.ours.outs

    @claim(r"No face-up card brings you closer to winning\.")
    def nothing_face_up(self):
        assert not self.ours.open()

    @claim(r"{card} would make a group, but bring no win closer\.")
    def only_a_group(self, card):
        assert self.after_taking(Card(card)).penalty() < self.ours.penalty()
        assert Card(card) not in self.ours.outs

    # The count.

    @claim(r"(?:Then|So) ((?:an? |you|one |\d+ (?:card|face)).*)\.")
    def gains(self, clause):
        return self.verify_one(clause)

    @claim(r"{n} cards? would help you\.")
    def helping_alone(self, count):
        assert self.ours.helping() == number(count)

    @claim(r"a win is {n} swaps? away{than}")
    def nearer(self, swaps, *than):
        self.compare(Table.distance, swaps, min, *than)

    @claim(r"a win lies face up, {n} swaps? away")
    def open_way(self, swaps):
        assert self.ours.open_swaps() == number(swaps)

    @claim(r"your penalty is {n}{than}")
    def lower_penalty(self, cards, *than):
        self.compare(Table.penalty, cards, min, *than)

    @claim(r"{n} (face-up )?cards? (above 3 )?would help you{than}")
    def helping(self, cards, face_up, high, *than):
        count = Table.open if face_up else Table.high if high else Table.helping
        self.compare(count, cards, max, *than)

    @claim(r"{n} cards? would lower your penalty{than}")
    def grouping(self, cards, *than):
        self.compare(Table.grouping, cards, max, *than)

    @claim(r"you hold (a|\d+) low cards?, and every win needs some")
    def low(self, count):
        assert sum(card.rank <= 3 for card in self.ours.hand) == int(count.replace("a", "1"))
        assert self.rules.variant == "plus"

    # The price.

    @claim(r"That (.*?)(?:, but (.*))?\.")
    def pays(self, price, gain):
        return [*self.verify_one(price), *(self.verify_one(gain) if gain else ())]

    def is_grouped(self, hand, card):
        return any(
            card in group.cards for each in partitions(hand, self.rules) for group in each.groups
        )

    @claim(
        r"(?:breaks up (?:your (\w+)|a group)|replaces a longer group)"
        r"( and goes further from a win)?"
    )
    def breaks(self, suit, further):
        assert not suit or SUITS[suit] == self.discard.ascii[-1]
        assert not self.now or self.is_grouped(self.now.hand, self.discard)
        assert bool(further) == self.goes_further()

    def goes_further(self):
        tables = [self.now] if self.now else map(self.after, self.held)
        return self.ours.distance() is not None and any(
            table.distance() < self.ours.distance() for table in tables
        )

    @claim(r"goes further from a win")
    def further(self):
        assert self.goes_further()

    @claim(r"is not the shortest way to a win")
    def not_shortest(self):
        stays = self.ours if self.take in (None, self.discard) else self.now
        nearest = stays.distance() - any(card in stays.outs for card in stays.face_up)
        assert nearest < (self.ours.distance() or 99)

    # The others.

    @claim(r"Keep {card}: another player took {cards}, and may need it\.")
    def rival_took(self, card, partners):
        assert Card(card) in self.ours.hand
        assert explain([card, *cards_in(partners)], self.rules)
        assert any(not lacking(known, cards_in(partners)) for known in self.rivals_known())

    def rivals_known(self):
        return [known for seat, known in enumerate(self.view.known) if seat != self.view.seat]

    @claim(r"Keep {card}: {n} players? ha(?:s|ve) never let it pass, and may need it\.")
    def not_let_go(self, card, count):
        shown = {
            e.seat
            for e in self.view.history
            if isinstance(e, Laid | Passed) and e.card == Card(card)
        }
        assert Card(card) in self.ours.hand
        assert 0 < number(count) <= self.view.players - 1 - len(shown - {self.view.seat})

    @claim(r"Keep {card}: the others need low cards\.")
    def low_is_wanted(self, card):
        assert Card(card) in self.ours.hand
        assert Card(card).rank <= 3

    @claim(r"New plan: another player took {card}\.")
    def plan_is_spoilt(self, card):
        now = distance(self.now.hand, self.rules, gone=Hand(self.gone, max_copies=8) - card)
        assert now < (self.now.distance() or 99)

    def undoes(self, kinds, card):
        own = [e for e in self.view.history if getattr(e, "seat", None) == self.view.seat]
        return any(isinstance(event, kinds) and event.card == card for event in own)

    @claim(r"New plan(?:!|: you no longer need {card}\.|: you need {card} after all\.)")
    def new_plan(self, dropped, wanted):
        assert (dropped and Card(dropped)) in (None, self.discard)
        assert (wanted and Card(wanted)) in (None, self.take)
        assert self.undoes((Took, Snatched), self.discard) or self.undoes(Laid, self.take)

    @claim(r"The round has stalled, and someone may be waiting for {card}\.")
    def stalled(self, card):
        assert Card(card) == self.discard
        assert self.view.fresh_cards
        assert self.view.turns >= 9 * self.view.players

    @claim(r"If nobody swaps, the round soon ends with no winner\.")
    def goes_on(self):
        assert self.take != self.discard
        if not self.view:
            assert len(self.face_up) == 11
            return
        assert not self.view.face_down
        assert not self.view.fresh_cards
        if self.view.seat != self.view.turn_seat:
            return
        # A seat spends its own turn on this only when the end is near.
        moves = [e.card for e in self.view.history if isinstance(e, Took | Snatched | Laid)]
        circuit = moves[: len(moves) // 2 * 2][2 - 2 * self.view.players :]
        assert circuit[::2] == circuit[1::2]

    @claim(r"Then nobody else can use {card}\.")
    def denies(self, card):
        assert Card(card) == self.take != self.discard
        assert Counter(self.ours.hand)[self.take] > Counter(self.target)[self.take]

    def verify_one(self, sentence):
        ((found, method),) = (
            (found, method)
            for pattern, method in CLAIMS.items()
            if (found := pattern.fullmatch(sentence))
        )
        return method(self, *found.groups()) or [method.__name__]

    def verify(self, reason):
        """Returns the kinds of claim that it makes."""
        kinds = [kind for part in re.split(r"(?<=[.!]) ", reason) for kind in self.verify_one(part)]
        assert all(a != b for a, b in pairwise(kinds))
        return kinds
