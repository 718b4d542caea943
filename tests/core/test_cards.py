import pytest

from total10 import Card, CardError, Suit, Variant

RANK_NAMES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def test_every_card_has_its_code_rank_suit_and_names():
    for rank, name in enumerate(RANK_NAMES, start=1):
        for suit, (letter, symbol) in enumerate(zip("cdhs", "♣♦♥♠", strict=True)):
            card = Card(rank, Suit(suit))
            assert (card.rank, card.suit, card.code) == (rank, suit, 4 * (rank - 1) + suit)
            assert (str(card), card.ascii) == (name + symbol, name + letter)
            assert card == Card(name + symbol) == Card(name + letter) == Card.from_code(card.code)
            assert card == Card(rank, letter) == Card(rank, symbol) == Card(card)
            assert eval(repr(card)) == card


def test_suits_run_from_clubs_to_spades():
    assert [(suit.name, suit.value, suit.symbol, suit.letter) for suit in Suit] == [
        ("CLUBS", 0, "♣", "c"),
        ("DIAMONDS", 1, "♦", "d"),
        ("HEARTS", 2, "♥", "h"),
        ("SPADES", 3, "♠", "s"),
    ]
    assert Card("7d").suit is Suit.DIAMONDS


@pytest.mark.parametrize("member", [*Suit, *Variant], ids=repr)
def test_the_repr_of_a_suit_or_variant_evaluates_back(member):
    assert eval(repr(member)) is member


def test_cards_format_as_their_text():
    assert f"{Card('7d'):>3}|{Suit.HEARTS:<2}|{Variant.ALL:>4}" == " 7♦|♥ | all"
    assert f"{Suit.HEARTS:02d}" == "02"


def test_cards_sort_by_code_and_equal_ones_hash_alike():
    assert sorted(map(Card, ["Ks", "2c", "As", "Ac"])) == list(map(Card, ["Ac", "As", "2c", "Ks"]))
    assert len({Card("Th"), Card("10♥"), Card("10d")}) == 2


def test_a_card_equals_neither_its_text_nor_its_code():
    assert Card("7d") != "7d"
    assert Card("7d") != 25
    with pytest.raises(TypeError):
        Card("7d") < 26  # noqa: B015


@pytest.mark.parametrize("field", ["code", "rank", "suit", "ascii", "colour"])
def test_a_card_cannot_be_changed(field):
    with pytest.raises(AttributeError):
        setattr(Card("7d"), field, 1)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("",), "0 cards"),
        (("7d 3d",), "2 cards"),
        (("7x",), "'7x'"),
        ((0, Suit.CLUBS), "0 is no rank"),
        ((14, Suit.CLUBS), "14 is no rank"),
        ((10**30, Suit.CLUBS), "no rank"),
        ((7, 4), "4 is no suit"),
        ((7, -1), "-1 is no suit"),
        ((7, "stars"), "'stars' is no suit"),
    ],
)
def test_what_is_no_card_is_a_card_error(arguments, complaint):
    with pytest.raises(CardError, match=complaint):
        Card(*arguments)


@pytest.mark.parametrize("code", [-1, 53, 256, 2**32, 2**64 + 1])
def test_codes_run_from_0_to_51(code):
    with pytest.raises(CardError, match="0 to 51"):
        Card.from_code(code)


@pytest.mark.parametrize("arguments", [(7,), (None,), (b"7d",), (7.0, "d"), (True, "d"), (7, 1.0)])
def test_a_wrong_type_is_a_type_error(arguments):
    with pytest.raises(TypeError):
        Card(*arguments)
