"""Values can be copied and sent to other processes, and stored pickles open for ever.

fixtures/pickles-VERSION.json holds what each release wrote. Add one for a new release with
`python -m tests.core.test_pickles`, and never change an old one.
"""

import base64
import copy
import json
import pickle
import pickletools
import re
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context
from pathlib import Path

import pytest

import total10
from total10 import Card, Hand, Rules, Suit, Variant, arithmetic, explain, odds, solve, suggest

from .support import NEAR, WIN

FIXTURES = Path(__file__).parent / "fixtures"
STORED = {
    path.stem: {
        name: base64.b64decode(text) for name, text in json.loads(path.read_bytes()).items()
    }
    for path in sorted(FIXTURES.glob("pickles-*.json"))
}
ERRORS = [name for name in total10.__all__ if name.endswith("Error") or name == "IllegalMove"]
FRACTION_WIN = "Ac Ac 5c 8c 9s As 7d 3d 6h 4h"

EXACT = {
    "card": Card("Qh"),
    "suit": Suit.SPADES,
    "variant": Variant.MINUS,
    "hand": Hand("5h 5h 5h 10c Ks"),
    "empty hand": Hand(),
    "rules": Rules(),
    "house rules": Rules("all", decks=3, whole_numbers=True),
    "partition": solve(NEAR),
    "partition under all": solve(FRACTION_WIN, "all"),
    "group": solve(FRACTION_WIN, "all").groups[0],
    "expression": explain("8d 4d 5d", "all"),
    "puzzle": arithmetic.solve([3, 3, 8, 8], target=24),
    "odds": odds(Rules("minus", decks=1)),
    "outs": total10.outs(NEAR),
    **{name: getattr(total10, name)("what was wrong") for name in ERRORS},
}
ADVICE = {
    "advice": suggest(NEAR, face_up="As 5c", gone="8s", players=4),
    "advice for a win": suggest(WIN),
    "swap": suggest(NEAR, "minus", face_up="5c", face_down=1, turns=2).best,
    "snatch": total10.suggest_snatch(NEAR, "As"),
}
VALUES = EXACT | ADVICE
# These move into EXACT with the release that first stores them.
UNRELEASED = {
    "deck": Rules.boxed().deck,
    "message": solve(NEAR).reason,
    "forecast": suggest(NEAR).best.forecast,
    "discards": total10.rank_discards(f"{NEAR} 5c", face_up="9d"),
    "offer": total10.rank_snatches(NEAR, "5c").best,
}


def contents(value):
    """Equality alone would miss the rules behind a partition, and errors have none."""
    return type(value), repr(value), str(value), getattr(value, "args", value)


def test_every_public_type_is_covered():
    public = [getattr(total10, name) for name in total10.__all__]
    covered = set(map(type, (VALUES | UNRELEASED).values()))
    assert {kind for kind in public if isinstance(kind, type)} <= covered


@pytest.mark.parametrize("name", VALUES)
def test_a_value_comes_back_from_a_pickle_or_a_copy(name):
    value = VALUES[name]
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    twins = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    for twin in *twins, copy.copy(value), copy.deepcopy(value):
        assert contents(twin) == contents(value)
        assert isinstance(value, dict | ValueError) or hash(twin) == hash(value)


@pytest.mark.parametrize("name", VALUES)
def test_a_pickle_names_nothing_private(name):
    words = [word for _, word, _ in pickletools.genops(pickle.dumps(VALUES[name]))]
    assert not [word for word in words if isinstance(word, str) and re.search(r"\b_[a-z]", word)]


def test_values_and_calls_cross_to_a_fresh_process():
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        echoed = pool.map(copy.copy, VALUES.values())
        assert list(map(contents, echoed)) == list(map(contents, VALUES.values()))
        assert list(pool.map(total10.penalty, [Hand(WIN), Hand(NEAR)])) == [0, 2]
        assert list(pool.map(Hand.from_codes, [[2, 6]])) == [Hand("Ah 2h")]
        with pytest.raises(total10.HandError, match="10 cards"):
            pool.submit(total10.solve, "7d").result()


def test_this_release_has_stored_its_pickles():
    assert STORED[f"pickles-{total10.__version__}"].keys() == VALUES.keys()


@pytest.mark.parametrize("release", STORED)
def test_stored_values_open_whole(release):
    for name in STORED[release].keys() & EXACT.keys():
        assert contents(pickle.loads(STORED[release][name])) == contents(EXACT[name])


@pytest.mark.parametrize("release", STORED)
def test_stored_advice_opens_whole_though_the_ranking_may_have_moved_on(release):
    advice, for_a_win, swap, snatch = (pickle.loads(STORED[release][name]) for name in ADVICE)

    def evidence(swaps):
        return {(s.take, s.discard): (s.distance, s.outs, s.chance(2)) for s in swaps if s.take}

    assert (advice.best.take, advice.best.discard) == (Card("As"), Card("2s"))
    assert evidence(advice.options) == evidence(ADVICE["advice"].options)
    assert advice.best.forecast == snatch.forecast == total10.Forecast(1, 10)
    if release == "pickles-0.1.0":  # It stored no forecasts, and gets today's.
        assert {s.forecast for s in advice.options} == {
            s.forecast for s in ADVICE["advice"].options
        }
    assert for_a_win.best is None
    assert swap.score == swap.chance(2) == ADVICE["swap"].score
    assert isinstance(swap.score, Fraction)
    assert (snatch.take, snatch.discard, snatch.target) == (Card("As"), Card("2s"), Hand(WIN))


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("_core", "distance explain is_win outs partitions penalty solve"),
        ("_advice", "best_discard suggest suggest_snatch win_chance"),
        ("_check", "check"),
        ("_odds", "odds"),
    ],
)
def test_a_stored_function_is_still_found_in_the_module_that_defined_it(module, names):
    for name in names.split():
        assert pickle.loads(f"ctotal10.{module}\n{name}\n.".encode()) is getattr(total10, name)


if __name__ == "__main__":
    texts = {name: base64.b64encode(pickle.dumps(v, 4)).decode() for name, v in VALUES.items()}
    with (FIXTURES / f"pickles-{total10.__version__}.json").open("x") as file:
        print(json.dumps(texts, indent=2), file=file)
