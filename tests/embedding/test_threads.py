"""Threads that share hands and rounds. These matter most where Python has no GIL."""

import random
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import total10
from total10 import Hand, IllegalMove, Rules, chinese_ten, game


def together(work, threads=4):
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, range(threads)))


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="there is a GIL")
def test_no_extension_turns_the_gil_back_on():
    program = "import sys, total10.batch, total10.game, total10.chinese_ten"
    subprocess.run(
        [sys.executable, "-c", f"{program}; assert not sys._is_gil_enabled()"], check=True
    )


@pytest.mark.parametrize("rules", [Rules("all"), Rules("minus", groups="same_suit")], ids=repr)
def test_every_thread_gets_the_same_answers_for_shared_hands(rules):
    chance = random.Random(1)
    hands = [Hand.from_codes(chance.sample([*range(36)] * 2, 10)) for _ in range(40)]

    def answers(_):
        return [
            (total10.solve(hand, rules).to_dict(), total10.suggest(hand, rules).best.to_dict())
            for hand in hands
        ]

    assert together(answers) == [answers(None)] * 4


@pytest.mark.parametrize("package", [game, chinese_ten])
def test_a_round_that_threads_race_through_stays_whole(package):
    rounds = [package.Round(4, seed=seed).copy() for seed in range(20)]

    def race(thread):
        chance = random.Random(thread)
        for table in rounds:
            while moves := table.legal_moves():
                with suppress(IllegalMove):
                    table.apply(chance.choice(moves))
                table.copy().view(thread).history[-3:]

    together(race)
    for table in rounds:
        assert package.Round.from_dict(table.to_dict()).scores == table.scores
