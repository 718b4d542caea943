"""Records store the generator's state, so none of these numbers may ever change."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from total10 import Card, chinese_ten
from total10._core import Random

seeds = st.integers(0, 2**64 - 1)


def split_mix(state):
    while True:
        bits = state = (state + 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        yield bits ^ bits >> 31


def below(numbers, bound):
    for number in numbers:
        result, rest = divmod((number >> 32) * bound, 2**32)
        if rest >= 2**32 % bound:
            return result
    raise AssertionError("the numbers never end")


def test_the_generator_gives_the_published_numbers_of_splitmix64():
    generator = Random(1234567)
    assert [generator.next() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    assert Random(0).next() == 0xE220A8397B1DCDAF


@given(st.integers())
def test_a_seed_is_taken_modulo_2_to_the_64(seed):
    generator = Random(seed)
    assert [generator.next() for _ in range(4)] == list(islice(split_mix(seed % 2**64), 4))


# Just over 2**31, nearly half of all draws must be made again.
@pytest.mark.parametrize("bound", [1, 2, 3, 108, 2**31 + 1, 3 * 2**30, 2**32 - 1])
def test_a_draw_that_would_favour_some_results_is_made_again(bound):
    generator, numbers = Random(7), split_mix(7)
    assert [generator.below(bound) for _ in range(500)] == [
        below(numbers, bound) for _ in range(500)
    ]


@given(seeds)
def test_a_shuffle_swaps_from_the_last_place_down(seed):
    numbers, deck = split_mix(seed), [Card.from_code(code).ascii for code in range(52)]
    for place in reversed(range(1, 52)):
        other = below(numbers, place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    deal = chinese_ten.Round(seed=seed).to_dict()["deal"]
    assert deal["table"] + deal["stock"] == deck[24:]


@given(seeds)
def test_a_choice_is_one_draw(seed):
    assert Random(seed).choice("abcdefg") == "abcdefg"[below(split_mix(seed), 7)]


@given(seeds)
def test_a_restored_state_goes_on_alike(seed):
    generator, restored = Random(seed), Random(0)
    generator.next()
    restored.state = generator.state
    assert generator.next() == restored.next()


def test_there_is_no_choice_from_nothing():
    with pytest.raises(ValueError, match="nothing to choose from"):
        Random(1).choice([])
