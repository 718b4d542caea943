import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from total10._base.errors import CardError
from total10._text.cards import read_codes

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
RANK_WORDS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANK_WORDS += ["jack", "queen", "king"]
SUIT_WORDS = ["clubs", "diamonds", "hearts", "spades"]


def plain(text):
    return " ".join(RANKS[code // 4] + "cdhs"[code % 4] for code in read_codes(text))


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) for char in text)


SPELLINGS = [
    lambda rank, suit: RANKS[rank] + "cdhs"[suit],
    lambda rank, suit: RANKS[rank].lower() + "CDHS"[suit],
    lambda rank, suit: "A23456789TJQK"[rank] + "♣♦♥♠"[suit] + "\ufe0f",
    lambda rank, suit: "♧♢♡♤"[suit] + RANKS[rank],
    lambda rank, suit: "CDHS"[suit] + RANKS[rank],
    lambda rank, suit: f"{RANKS[rank]} {'cdhs'[suit]}",
    lambda rank, suit: f"{RANKS[rank]}-{'cdhs'[suit]}",
    lambda rank, suit: f"{RANKS[rank]} of {SUIT_WORDS[suit]}",
    lambda rank, suit: f"{RANK_WORDS[rank]}_of_{SUIT_WORDS[suit]}".upper(),
    lambda rank, suit: f"{RANK_WORDS[rank].title()}Of{SUIT_WORDS[suit].title()}",
    lambda rank, suit: f"{SUIT_WORDS[suit][:-1]} {RANKS[rank]}",
    lambda rank, suit: full_width(RANKS[rank] + "cdhs"[suit]),
    lambda rank, suit: unicodedata.lookup(
        f"playing card {RANK_WORDS[rank]} of {SUIT_WORDS[suit]}".upper()
    ),
]
SEPARATORS = [
    " ",
    ",",
    "; ",
    "\t",
    "\r\n",
    "\xa0",
    "\u3000",
    "，",
    "、",
    " | ",
    "/",
    "', '",
    " and ",
]


@pytest.mark.parametrize("spell", SPELLINGS)
def test_every_card_is_read_in_every_spelling(spell):
    for code in range(52):
        assert read_codes(spell(*divmod(code, 4))) == [code]


@given(st.lists(st.integers(0, 51)), st.sampled_from(SPELLINGS), st.sampled_from(SEPARATORS))
def test_cards_come_back_in_the_order_typed(codes, spell, separator):
    assert read_codes(separator.join(spell(*divmod(code, 4)) for code in codes)) == codes


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", ""),
        ("8c2c10dKs", "8c 2c 10d Ks"),
        ("c8c2sK", "8c 2c Ks"),
        ("1c 1 d", "Ac Ad"),
        ("\ufeff8\u200bc \u20662c\u2069", "8c 2c"),
        ("٨c ２c ⑤d 5️⃣♦️", "8c 2c 5d 5d"),
        ("8c ♦5", "8c 5d"),
        ("♣82♦55", "8c 2c 5d 5d"),
        ("82c 910d", "8c 2c 9d 10d"),
        ("clubs: 8 2\ndiamonds: A, 4, 5", "8c 2c Ad 4d 5d"),
        ("♣8 2 ♦A 4 5", "8c 2c Ad 4d 5d"),
        ("8 2 ♣ A 4 5 ♦", "8c 2c Ad 4d 5d"),
        ("the ace, 4 and five of diamonds", "Ad 4d 5d"),
        ("♣ 8 2 ♣ 7 3", "8c 2c 7c 3c"),
        ("♣ 8 2 ♥ - ♦ 5", "8c 2c 5d"),
        ("♣ 8 ÷ 4 × 5 = 10; ♦ (9+4)−3=10", "8c 4c 5c 9d 4d 3d"),
        ("8+2c", "8c 2c"),
        ("8c-2c", "8c 2c"),
        ("Hand('8c 2c')", "8c 2c"),
        ("[“8c”, “2c”].", "8c 2c"),
    ],
)
def test_text_is_read_as_it_was_meant(typed, meant):
    assert plain(typed) == meant


@pytest.mark.parametrize(
    ("typed", "piece", "complaint"),
    [
        ("8c 2z", "2z", "is no card"),
        ("8c ２ｚ", "２ｚ", "is no card"),
        ("8c 20c", "20c", "is no card"),
        ("-8c", "-8c", "is no card"),
        ("2x5h", "2x5h", "is no card"),
        ("two fives", "fives", "is no card"),
        ("8c 🃜", "🃜", "is no card"),
        ("🂠", "🂠", "is no card"),
        ("♣ 8 + 2 = 9", "=", "is no card"),
        ("8c 2", "2", "lacks a suit"),
        ("8 2c", "8", "lacks a suit"),
        ("2-4h", "2", "lacks a suit"),
        ("8c 2c 5 4 Ad", "5", "lacks a suit"),
        ("c8 c2 d5 4", "4", "lacks a suit"),
        ("8 c 2 c 5 4 d", "5", "lacks a suit"),
        ("8 ♣2", "8", "lacks a suit"),
        ("8c d", "d", "lacks a rank"),
        ("12h", "12h", "can be read in two ways"),
        ("a 9 of clubs", "a 9 of clubs", "can be read in two ways"),
    ],
)
def test_an_error_quotes_the_piece_as_typed(typed, piece, complaint):
    with pytest.raises(CardError, match=re.escape(f"'{piece}' {complaint}")):
        read_codes(typed)


def test_an_error_is_short_and_holds_no_control_characters():
    with pytest.raises(CardError) as caught:
        read_codes("8c\x1b[2J" + "z" * 3000)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 150


@given(st.text() | st.text("aA10239tkcdhs♥ ,+-=of\u200b🂡"))
def test_any_text_gives_cards_or_a_card_error(text):
    try:
        codes = read_codes(text)
    except CardError:
        return
    assert all(0 <= code <= 52 for code in codes)
