"""Hands on which solvers of house rules go wrong.

Such rules have too many groups to list, so a win is reached by following the core's outs. Most
traps are a win that is then spoilt, or a win under rules that are a little freer.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from total10._base.errors import RulesError
from total10._core import Card, Hand, Rules, distance, explain, outs, read_cards
from total10.testing import reference
from total10.testing._stock import Below, Stock, Trap, pick

_TRIES = 12


def _deal(stock: Stock, below: Below, first: Callable[[Card], bool] = lambda _: True) -> Hand:
    """A hand with as many cards as it can have of those that come `first`."""
    cards: list[Card] = []
    for wanted in True, False:
        left = [card for card in stock.deck.elements() if first(card) is wanted]
        while left and len(cards) < stock.rules.hand_size:
            cards.append(left.pop(below(len(left))))
    return read_cards(cards, stock.rules)


def _long_suit(stock: Stock, below: Below) -> Hand:
    suit = pick(below, stock.suits)
    return _deal(stock, below, lambda card: card.suit == suit)


def _many_copies(stock: Stock, below: Below) -> Hand:
    chosen = {pick(below, stock.cards) for _ in range(2)}
    return _deal(stock, below, chosen.__contains__)


def _many_jokers(stock: Stock, below: Below) -> Hand:
    return _deal(stock, below, lambda card: card.is_joker)


def win(
    stock: Stock,
    below: Below,
    start: Callable[[Stock, Below], Hand] = _deal,
    rules: Rules | None = None,
) -> Hand:
    """One of the winning hands nearest to a dealt one."""
    hand, rules = start(stock, below), rules or stock.rules
    rules = rules if rules.deck else rules.replace(decks=rules.decks or 3)
    while away := distance(hand, rules):
        take = pick(below, list(outs(hand, rules)))
        swapped = [hand.swap(take, card) for card in dict.fromkeys(hand)]
        hand = pick(below, [each for each in swapped if distance(each, rules) == away - 1])
    return hand


def _spoilt(stock: Stock, alike: Callable[[Card, Card], bool], below: Below) -> Hand:
    """A win, but for one card that has given way to one like it."""
    hand = win(stock, below)
    swaps = [
        hand.swap(take, held)
        for held in dict.fromkeys(hand)
        for take in stock.cards
        if take != held and alike(take, held) and hand.count(take) < stock.deck[take]
    ]
    return pick(below, swaps or [hand])


def _greedy_loses(stock: Stock, below: Below) -> Hand:
    """A win that taking a smallest group again and again does not find, if one turns up."""
    for _ in range(_TRIES):
        left = hand = win(stock, below, _long_suit)
        while group := next((p for p in reference._parts(left) if explain(p, stock.rules)), None):
            left -= group
        if left:
            break
    return hand


def _other_rules(rules: Rules) -> Iterator[tuple[str, dict[str, Any]]]:
    """The changes whose wins look right, and are wrong."""
    if rules.groups == "each_suit":
        yield "a suit left out", {"groups": "one_per_suit"}
    if rules.groups in ("each_suit", "one_per_suit"):
        yield "two groups", {"groups": "same_suit"}
    if rules.groups != "any":
        yield "mixed suits", {"groups": "any"}
    if rules.variant.value != "all" or rules.whole_numbers:
        freer = "minus" if rules.variant.value == "plus" else "all"
        yield "forbidden sum", {"variant": freer, "whole_numbers": False}
    if rules.target != 10:
        yield "usual target", {"target": 10}


def house_traps(stock: Stock) -> dict[str, Trap]:
    found: dict[str, Trap] = {
        "win": partial(win, stock),
        "win in a long suit": partial(win, stock, start=_long_suit),
        "win with many copies": partial(win, stock, start=_many_copies),
        "wrong suit": partial(_spoilt, stock, lambda a, b: a.rank == b.rank),
        "near miss": partial(_spoilt, stock, lambda a, b: a.suit == b.suit),
    }
    if stock.rules.jokers:
        found["win with jokers"] = partial(win, stock, start=_many_jokers)
        found["many jokers"] = partial(_many_jokers, stock)
    if stock.rules.groups in ("same_suit", "any"):
        found["greedy"] = partial(_greedy_loses, stock)
    for name, changes in _other_rules(stock.rules):
        with suppress(RulesError):
            found[name] = partial(win, stock, rules=stock.rules.replace(**changes))
    return found | {
        "long suit": partial(_long_suit, stock),
        "many copies": partial(_many_copies, stock),
        "fair deal": partial(_deal, stock),
    }
