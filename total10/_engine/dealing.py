"""The cards that a caller gives for a move or a deal."""

from collections.abc import Iterable
from itertools import islice

from total10._base.errors import HandError, RulesError
from total10._core import CARD_OF_CODE, CARDS, Card, Hand, each_card

Cards = Card | str | Iterable[Card | str]

_MOST_CARDS = 3 * len(CARDS)


def as_card(card: Card | str) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return Card(card)
    raise TypeError(f'a card is a Card or text such as "7d", not {type(card).__name__}')


def in_order(cards: Cards) -> list[Card]:
    """The cards in the order given, which a Hand would forget."""
    if isinstance(cards, str):
        from total10._text.cards import read_codes

        return [CARD_OF_CODE[code] for code in read_codes(cards)]
    if isinstance(cards, Card):
        return [cards]
    if not isinstance(cards, Iterable):
        raise TypeError(f'cards are text such as "7d 3d" or a list, not {type(cards).__name__}')
    listed = [as_card(card) for card in islice(each_card(cards), _MOST_CARDS + 1)]
    if len(listed) > _MOST_CARDS:
        raise HandError(f"more than {_MOST_CARDS} cards were given, which is all of three decks")
    return listed


def one_each(hands: Iterable[Cards], most: int) -> list[Cards]:
    """The hands of a deal, one for each of 2 to `most` players."""
    if isinstance(hands, str | Hand) or not isinstance(hands, Iterable):
        raise TypeError(f"hands are a list with a hand for each seat, not {type(hands).__name__}")
    listed = list(islice(hands, most + 1))
    if not 2 <= len(listed) <= most:
        count = f"more than {most}" if len(listed) > most else len(listed)
        raise RulesError(f"a deal has a hand for each of 2 to {most} players, not {count}")
    return listed
