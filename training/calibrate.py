"""Corrects the forecasts by what happens at tables of the installed `expert`.

Training plays hastily and leaves long rounds unfinished, so its forecasts of a win run high. This
fits a line to their log odds, for each variant, table size and stage, and bends the present
correction by it and by what the line leaves over. Build the library before and after.
"""

import argparse
import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import exp, log
from pathlib import Path

from total10.game import Phase, Round, bots, suggest

TABLE = Path(__file__).resolve().parents[1] / "src_c" / "advice" / "corrections.c"
SEED = 4_400_000_000
CERTAIN, STEPS, BINS = 65536, 10, 200
HEAD = """\
/* Written by training/calibrate.py. Do not edit. */
#include "advice/corrections.h"

const int32_t t10_corrections[T10_ALL + 1][T10_MAX_PLAYERS - 1][2][T10_CORRECTION_STEPS + 1] = {
"""

Tally = Counter[tuple[bool, int, bool]]
"""Forecasts by whether all was face up, by their size, and by whether the seat won."""


def play(variant: str, players: int, seed: int) -> Tally:
    game, expert, told = Round(players, variant, seed=seed), bots.make("expert", seed), []
    while (seat := game.actor) is not None:
        view = game.view(seat)
        best = suggest(view).best if view.phase is Phase.TAKE else None
        if best and best.forecast and best.forecast.win < 1:
            told.append((seat, not view.face_down, int(BINS * best.forecast.win)))
        game.apply(best.move if best else expert(view, game.legal_moves()))
    return Counter((late, size, seat == game.winner) for seat, late, size in told)


def bend(chance: float, slope: float, offset: float) -> float:
    if chance in (0, 1):
        return chance
    return 1 / (1 + exp(-slope * log(chance / (1 - chance)) - offset))


def fit(tally: Tally, stage: bool) -> tuple[float, float]:
    """Logistic regression by Newton's method. Few samples leave it near to no correction."""
    slope, offset, prior = 1.0, 0.0, 100.0
    for _ in range(20):
        xx, x1, ones, by_slope, by_offset = prior, 0.0, prior, prior * (1 - slope), -prior * offset
        for (late, size, won), count in tally.items():
            if late != stage:
                continue
            told = (size + 0.5) / BINS
            odds, chance = log(told / (1 - told)), bend(told, slope, offset)
            weight, error = count * chance * (1 - chance), count * (won - chance)
            xx, x1, ones = xx + weight * odds**2, x1 + weight * odds, ones + weight
            by_slope, by_offset = by_slope + error * odds, by_offset + error
        slope += (ones * by_slope - x1 * by_offset) / (xx * ones - x1**2)
        offset += (xx * by_offset - x1 * by_slope) / (xx * ones - x1**2)
    return slope, offset


def corrected(knots: list[float], tally: Tally, stage: bool) -> list[float]:
    """Each knot also moves by the mean error of the forecasts within a step, if they are many."""
    line, moved = fit(tally, stage), [0.0]
    for knot in knots[1:-1]:
        errors, weights = 0.0, 1000.0
        for (late, size, won), count in tally.items():
            told = (size + 0.5) / BINS
            weight = (late == stage) * count * max(0, 1 - STEPS * abs(told - knot))
            errors, weights = errors + weight * (won - bend(told, *line)), weights + weight
        moved.append(min(max(bend(knot, *line) + errors / weights, moved[-1] + 0.001), 0.999))
    return [*moved, 1.0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6000, help="under plus; else twice as many")
    rounds = parser.parse_args().rounds
    present = map(int, re.findall(r"\d+", TABLE.read_text(encoding="ascii").partition("= {")[2]))
    text = HEAD
    with ProcessPoolExecutor() as executor:
        for variant in "plus", "minus", "all":
            text += "{\n"
            for players in range(2, 9):
                seeds = range(SEED, SEED + rounds * (1 if variant == "plus" else 2))
                tally = Tally()
                for each in executor.map(partial(play, variant, players), seeds, chunksize=50):
                    tally.update(each)
                rows = []
                for stage in False, True:
                    knots = [next(present) / CERTAIN for _ in range(STEPS + 1)]
                    knots = corrected(knots, tally, stage)
                    rows.append(", ".join(str(round(CERTAIN * knot)) for knot in knots))
                print(f"{variant}, {players} players: {tally.total():,} forecasts", flush=True)
                text += f"    {{{{{rows[0]}}},\n     {{{rows[1]}}}}},\n"
            text += "},\n"
    TABLE.write_text(text + "};\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
