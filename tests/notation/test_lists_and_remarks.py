"""A number that is no card never becomes one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.notation.test_typed_cards import RANKS, SPELLINGS, SUIT_WORDS, plain
from total10 import CardError, suggest
from total10._text.cards import read_codes

H = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"


def test_a_numbered_middle_holds_no_ace():
    assert suggest(H, face_up="1. 5s\n2. 5c") == suggest(H, face_up="5s 5c")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1. 7h\n2. 3s", "7h 3s"),
        ("1. 7h 2. 3s", "7h 3s"),
        ("1) 7h, 2) 3s", "7h 3s"),
        ("(1) 7h (2) 3s", "7h 3s"),
        ("1: 7h\r\n2: 3s", "7h 3s"),
        ("(5 9) c, (3) d", "5c 9c 3d"),
        ("(1) c, (2) d", "Ac 2d"),
        ("1 - 5 - 4 c / 3 d", "Ac 5c 4c 3d"),
        ("hand 1 9 ♥", "Ah 9h"),
        ("1. 7h\n1. 3s", "7h 3s"),
        ("9. 7h\n10. 3s\n11. As\n12. Kd", "7h 3s As Kd"),
        ("#1 7h #2 3s", "7h 3s"),
        ("Hand:\n  1. 7 of hearts\n  2. three of spades", "7h 3s"),
        ("Card 1: 7h\nCard 2: 3s", "7h 3s"),
        ("Hand 27: 7h 3s", "7h 3s"),
        ("1. ♥ 7 3\n2. ♠ 9 A", "7h 3h 9s As"),
        ("1. ♥ (9 + 4) − 3\n2. ♠ 9 + A", "9h 4h 3h 9s As"),
        ("- 7h\n- 9h", "7h 9h"),
        ("7: hearts, 3: spades", "7h 3s"),
        ("♥ 5 5 (2 cards)", "5h 5h"),
        ("♥ 5 5 (two cards) ♠ 9 (1 card)", "5h 5h 9s"),
        ("3 cards: 5 5 of hearts, 9 of spades", "5h 5h 9s"),
        ("hearts (2 cards): 7 3", "7h 3h"),
        ("7h 3s - 2 cards", "7h 3s"),
        ("♥ A-2-3-4 ♠ 9-2", "Ah 2h 3h 4h 9s 2s"),
        ("♦ 7-3 ♣ 6-4", "7d 3d 6c 4c"),
        ("♦ 4-9+7+8", "4d 9d 7d 8d"),
        ("Ah-4h-5h", "Ah 4h 5h"),
        ("♥ 2(4+1) ♠ 2 × 5", "2h 4h Ah 2s 5s"),
        ("♥ 7+3=10, 6+4=10", "7h 3h 6h 4h"),
        ("♥ 7 3 · 6 4", "7h 3h 6h 4h"),
        ("♥ [7, 3] ♠ (9)(A)", "7h 3h 9s As"),
        ("6 4c 7 3d", "6c 4c 7d 3d"),
        ("2 hearts, 7 hearts, 3 hearts", "2h 7h 3h"),
    ],
)
def test_a_list_or_a_remark_is_read_as_it_was_meant(typed, meant):
    assert plain(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *["A-4 of hearts", "♥ A–4", "♥ 2 - 5", "hearts 9-5", "Ah-4h", "Ah..4h", "♥ A…4"],
        *["A to 4 of hearts", "♥ 7 3 (10)", "♥ 7 3 [2]", "♥ (2) 7 3", "♥ 7 3 (7+3)"],
        *["♥ 7 3 - 10", "♥ 7 3: 10", "♥ 7 3\n10", "♥ 7 3¹", "♥ 7 3 2 cards", "5♥ (2 cards)"],
        *["♥ 5 5 (3 cards)", "2 hearts: 7h 3h", "7h 3h (2 hearts)", "1\t7h\n2\t3s", "1 7h 2 3s"],
        *["4\t7h\n5\t3s", "1.7h 2.3s", "① 7h ② 3s", "①7h ②3s", "1️⃣7h 2️⃣3s", "a) 7 of hearts"],
        *["7. 3 of hearts", "1 ace of hearts", "2 seven of hearts", "♥5 ×2 ♠3 ×2", "2× 5h, 2× 3s"],
        *["a hand of 7 3 ♥", "♥ 7 3 hand 2", "1 - 7h\n2 - 3s", "7. 3 ♥\n6. 4 ♣", "(7) 3 ♥"],
    ],
)
def test_what_could_be_a_card_or_not_is_refused_with_a_message(typed):
    with pytest.raises(CardError) as caught:
        read_codes(typed)
    assert caught.value.message.code.startswith("cards.")


CLEAR_MARKERS = ["{}. ", "{}) ", "({}) ", "[{}] ", "{}: ", "#{} ", "Card {}: ", "- ", "• ", "* "]
OTHER_MARKERS = ["{} ", "{}\t", "{}.", "{})", "{} - ", "{}, ", "{} | ", "{}/ ", "No. {} "]
REMARKS = [" ({})", " [{}]", " ({} cards)", ", {} cards", " - {} cards", " ({} in all)", " ×{}"]
BY_SUIT = [
    lambda suit, ranks: f"{'♣♦♥♠'[suit]} {' '.join(ranks)}",
    lambda suit, ranks: f"{SUIT_WORDS[suit]}: {', '.join(ranks)}",
    lambda suit, ranks: f"{'♣♦♥♠'[suit]} {'+'.join(ranks)}",
    lambda suit, ranks: f"{', '.join(ranks)} of {SUIT_WORDS[suit]}",
    lambda suit, ranks: f"{' '.join(ranks)} {'♣♦♥♠'[suit]}",
]


@st.composite
def items(draw):
    """The lines of a list, card by card or suit by suit, and the codes that they hold."""
    if draw(st.booleans()):
        spell, codes = draw(st.sampled_from(SPELLINGS)), draw(st.lists(st.integers(0, 51)))
        return [spell(*divmod(code, 4)) for code in codes], codes
    spell, ranks = draw(st.sampled_from(BY_SUIT)), st.lists(st.integers(0, 8), min_size=1)
    suits = draw(st.dictionaries(st.integers(0, 3), ranks)).items()
    lines = [spell(suit, [RANKS[rank] for rank in ranks]) for suit, ranks in suits]
    return lines, [4 * rank + suit for suit, ranks in suits for rank in ranks]


def listed(lines, marker, between):
    return between.join(marker.format(at) + line for at, line in enumerate(lines, 1))


@given(items(), st.sampled_from(["", *CLEAR_MARKERS]))
def test_cards_in_a_list_read_back_the_same(items, marker):
    lines, codes = items
    assert read_codes(listed(lines, marker, "\n")) == codes


@given(
    items().filter(lambda items: len(items[0]) > 1),
    st.sampled_from(["", *CLEAR_MARKERS, *OTHER_MARKERS]),
    st.sampled_from(["\n", " ", ", ", "; "]),
    st.sampled_from(["", *REMARKS]),
    st.integers(1, 13),
)
def test_no_list_marker_or_remark_adds_a_card(items, marker, between, remark, number):
    lines, codes = items
    try:
        read = read_codes(listed([line + remark.format(number) for line in lines], marker, between))
    except CardError:
        return
    assert read == codes


@given(
    st.dictionaries(st.integers(0, 3), st.lists(st.integers(0, 8), min_size=1, max_size=4)),
    st.sampled_from(["{s} {r}", "{r}{s}", "{r} of {s}", "{s} ({r})", "({r}) {s}", "[{r}]{s}"]),
    st.sampled_from([" ", ",", ", ", " + ", "-", " - ", ".", ":", "/"]),
    st.sampled_from([" ", ", ", "\n", " | "]),
)
def test_no_card_is_taken_for_a_list_marker(suits, form, within, between):
    lines = [
        form.format(s="♣♦♥♠"[suit], r=within.join("A23456789"[rank] for rank in ranks))
        for suit, ranks in suits.items()
    ]
    try:
        read = read_codes(between.join(lines))
    except CardError:
        return
    assert read == [4 * rank + suit for suit, ranks in suits.items() for rank in ranks]
