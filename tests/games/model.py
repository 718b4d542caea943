"""Both referees again, in plain Python with lists, down to each draw of the generator.

Moves and events are the dicts of a record. A move that is not allowed raises Refused.
"""

from collections import Counter

from total10 import Card, is_win, penalty

NAMES = [Card.from_code(code).ascii for code in range(52)]
CODES = {name: code for code, name in enumerate(NAMES)}


class Refused(Exception):
    pass


def need(condition):
    if not condition:
        raise Refused


def by_suit(cards):
    return sorted(cards, key=lambda name: (name[-1], CODES[name]))


class Table:
    def __init__(self, players, first, seed):
        self.seats, self.actor, self.state = range(players), first, seed
        self.scores, self.turns, self.events = [0] * players, 0, []

    def shuffled(self, items):
        items = list(items)
        for size in range(len(items), 1, -1):
            while (product := (self.draw() >> 32) * size) % 2**32 < 2**32 % size:
                pass
            other = product >> 32
            items[size - 1], items[other] = items[other], items[size - 1]
        return items

    def draw(self):
        bits = self.state = (self.state + 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        return bits ^ bits >> 31

    def tell(self, kind, **fields):
        self.events.append({"type": kind, **fields})


class Total10(Table):
    def __init__(self, players, rules, snatching, fresh_cards, max_turns, auto_call, first, seed):
        super().__init__(players, first, seed)
        self.rules, self.snatching, self.fresh_cards = rules, snatching, fresh_cards
        self.max_turns, self.auto_call = max_turns, auto_call
        self.supply = NAMES[:36] * rules.decks
        cards = self.shuffled(self.supply)
        self.hands = [cards[10 * seat : 10 * seat + 10] for seat in self.seats]
        self.middle, self.face_up = cards[10 * players :][:12], set()
        self.known = [[] for _ in self.seats]
        self.phase, self.turn_seat, self.waiting, self.chain = "take", first, [], set()
        self.slot = self.taken = None
        self.still_since = 0
        for seat in [*self.seats[first:], *self.seats[:first]]:
            if seat in auto_call and self.wins(seat):
                self.call(seat)
                return
        self.tell("turn_began", seat=first)

    def wins(self, seat):
        return is_win(self.hands[seat], self.rules)

    def moves(self, seat):
        if seat in self.waiting:
            return [{"type": "pass"}, {"type": "snatch"}]
        if seat != self.actor or seat is None:
            return []
        if self.phase == "take":
            fresh = self.fresh_cards and len(self.face_up) == 12
            takes = [{"type": "take", "slot": slot} for slot in range(12)]
            return takes + [{"type": "refresh"}] * fresh
        cards = by_suit(set(self.hands[seat]) - {None if seat == self.turn_seat else self.taken})
        return [{"type": "discard", "card": card} for card in cards]

    def apply(self, move, seat):
        need(move in self.moves(seat))
        if move["type"] == "take":
            self.slot = slot = move["slot"]
            self.tell(
                "took", seat=seat, slot=slot, card=self.middle[slot], face_up=slot in self.face_up
            )
            self.pick_up(seat)
        elif move["type"] == "snatch":
            self.tell("snatched", seat=seat, slot=self.slot, card=self.middle[self.slot])
            self.pick_up(seat)
        elif move["type"] == "discard":
            self.discard(seat, move["card"])
        elif move["type"] == "pass":
            self.tell("passed", seat=seat, card=self.middle[self.slot])
            self.waiting.remove(seat)
            self.ask_next(None)
        else:
            loose = Counter(self.supply) - Counter(card for hand in self.hands for card in hand)
            self.middle, self.face_up = self.shuffled(loose.elements())[:12], set()
            self.tell("refreshed", seat=seat, middle=self.middle.copy())

    def pick_up(self, seat):
        self.taken = self.middle[self.slot]
        self.hands[seat].append(self.taken)
        if self.slot in self.face_up:
            self.known[seat].append(self.taken)
            self.face_up.remove(self.slot)
        self.phase, self.actor, self.waiting = "discard", seat, []

    def lay(self, seat, card):
        self.hands[seat].remove(card)
        if card in self.known[seat]:
            self.known[seat].remove(card)
        if card != self.taken:
            self.still_since = self.turns + 1
        self.middle[self.slot], self.phase = card, "offer"
        self.face_up.add(self.slot)
        self.chain.add((seat, card))
        self.tell("laid", seat=seat, slot=self.slot, card=card)

    def discard(self, seat, card):
        self.lay(seat, card)
        if seat in self.auto_call and self.wins(seat):
            self.call(seat)
            return
        others = [s for s in self.seats if s != self.turn_seat and (s, card) not in self.chain]
        self.waiting = self.shuffled(others * self.snatching)
        if self.waiting:
            self.events[-1]["offers"] = self.waiting.copy()
        self.ask_next(seat if card != self.taken else None)

    def ask_next(self, swapper):
        if self.waiting:
            self.actor = self.waiting[0]
            return
        players, turns, reason = len(self.seats), self.turns + 1, None
        if self.max_turns is not None:
            stuck = len(self.face_up) == 12 and not self.fresh_cards
            if stuck and turns - self.still_since >= 2 * players:
                reason = "locked"
            elif turns >= self.max_turns * players:
                reason = "max_turns"
        if reason and swapper is not None and self.wins(swapper):
            self.call(swapper)
            return
        self.turns = turns
        if reason:
            self.end(reason, None)
            return
        self.actor = self.turn_seat = (self.turn_seat + 1) % players
        self.phase, self.chain = "take", set()
        self.tell("turn_began", seat=self.actor)

    def call(self, seat):
        need(self.phase != "over" and len(self.hands[seat]) == 10)
        self.known[seat] = self.hands[seat].copy()
        correct = self.wins(seat)
        self.tell("called" if correct else "false_call", seat=seat, hand=by_suit(self.hands[seat]))
        if not correct:
            self.scores[seat] -= 10
            return
        if self.phase == "discard":
            held = Counter(self.hands[self.actor])
            cards = [move["card"] for move in self.moves(self.actor)]
            costs = [penalty(list((held - Counter([c])).elements()), self.rules) for c in cards]
            self.lay(self.actor, cards[costs.index(min(costs))])
        self.turns += self.phase != "take"
        self.end("call", seat)

    def end(self, reason, winner):
        for seat, hand in enumerate(self.hands):
            self.scores[seat] += 10 if seat == winner else -penalty(hand, self.rules)
        self.phase, self.actor, self.waiting = "over", None, []
        self.tell("ended", reason=reason, winner=winner, scores=self.scores.copy())

    def view(self, seat):
        discards, offers = self.phase == "discard", self.phase == "offer"
        return {
            "hand": [] if seat is None else by_suit(self.hands[seat]),
            "middle": [card if at in self.face_up else None for at, card in enumerate(self.middle)],
            "open_slot": self.slot if discards else None,
            "offered": self.middle[self.slot] if offers else None,
            "offered_slot": self.slot if offers else None,
            "taken": self.taken if discards and seat == self.actor else None,
            "known": list(map(by_suit, self.known)),
            "snatchers": sorted(self.waiting),
            **{name: getattr(self, name) for name in ("phase", "turn_seat")},
        }


def rank(card):
    return CODES[card] // 4 + 1


class ChineseTen(Table):
    def __init__(self, players, scoring, first, seed):
        super().__init__(players, first, seed)
        self.red, cards, size = scoring == "red", self.shuffled(NAMES), 24 // players
        self.hands = [cards[size * seat : size * seat + size] for seat in self.seats]
        self.table, self.stock, self.turned = cards[24:28], cards[28:], None
        self.captured = [[] for _ in self.seats]
        ranks = set(map(rank, self.table))
        if self.red and len(ranks) == 1 and ranks <= {5, 10, 11, 12, 13}:
            dealer, four, self.table = self.seats[first - 1], by_suit(self.table), []
            self.tell("swept", seat=dealer, cards=four, points=self.bank(dealer, four))
        self.tell("turn_began", seat=first)

    def hauls(self, card):
        own = rank(card)
        matches = [c for c in self.table if (rank(c) == own if own >= 10 else rank(c) + own == 10)]
        matches.sort(key=CODES.get)
        if self.red and len(matches) == 3 and rank(matches[0]) == own:
            return {matches[0]: matches}
        return {match: [match] for match in matches} or {None: []}

    def bank(self, seat, cards):
        ranks, players = list(map(rank, cards)), len(self.seats)
        points = 20 if ranks[0] >= 10 else 15 if 1 in ranks else 10
        if self.red:
            reds = [rank(card) for card in cards if card[-1] in "dh"]
            points = sum(20 if each == 1 else 10 if each >= 9 else each for each in reds)
            points += 30 * ("As" in cards and players > 2) + 40 * ("Ac" in cards and players == 4)
        self.captured[seat] += cards
        self.scores[seat] += points
        return points

    def moves(self, seat):
        if seat != self.actor or seat is None:
            return []
        cards = [self.turned] if self.turned else by_suit(self.hands[seat])
        return [
            {"type": "play", "card": c, "capture": each} for c in cards for each in self.hauls(c)
        ]

    def land(self, card, capture):
        haul = self.hauls(card)[capture]
        self.table = [other for other in self.table if other not in haul] + [card] * (not haul)
        points = self.bank(self.actor, [card, *haul]) if haul else 0
        facts = {"captured": haul, "points": points, "from_stock": card == self.turned}
        self.tell("played", seat=self.actor, card=card, **facts)

    def apply(self, move, seat):
        need(move in self.moves(seat))
        self.land(move["card"], move["capture"])
        if not self.turned:
            self.hands[seat].remove(move["card"])
            self.turned = self.stock.pop(0)
            self.tell("turned", seat=seat, card=self.turned)
            if len(self.hauls(self.turned)) > 1:
                return
            self.land(self.turned, *self.hauls(self.turned))
        self.turned, self.turns = None, self.turns + 1
        if self.stock:
            self.actor = (seat + 1) % len(self.seats)
            self.tell("turn_began", seat=self.actor)
        else:
            winners = [seat for seat in self.seats if self.scores[seat] == max(self.scores)]
            self.actor = None
            self.tell("ended", winners=winners, scores=self.scores.copy())

    def view(self, seat):
        return {
            "hand": [] if seat is None else by_suit(self.hands[seat]),
            "table": by_suit(self.table),
            "turned": self.turned,
            "stock_size": len(self.stock),
            "captured": list(map(by_suit, self.captured)),
            "hand_sizes": list(map(len, self.hands)),
        }
