"""The npm package beside Python, and the page on a slow phone. Build web/ first."""

import argparse
import gzip
import json
import subprocess
from pathlib import Path
from statistics import median

from timing import best_of, duration, loop, print_table, random_hands

from total10 import is_win

WEB = Path(__file__).resolve().parents[1] / "web"


def measure(what, given=""):
    command = ["node", "scripts/measure.js", what]
    return json.loads(subprocess.check_output(command, cwd=WEB, input=given, text=True))


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    texts = [hand.ascii for hand in random_hands(5000)]
    both = {
        "node": lambda: measure("calls", "\n".join(texts)),
        "python": loop("is_win(hand)", texts, is_win=is_win),
    }
    node, python = best_of(both, 3).values()
    size = sum(len(gzip.compress(path.read_bytes())) for path in (WEB / "site").iterdir())
    print(
        f"On text, `isWin` in Node takes {duration(node)}, {node / python:.1f}× the "
        f"{duration(python)} of `is_win` in Python. The page is {size / 1000:.0f} KB with gzip.\n"
    )
    rows = []
    for job, times in measure("page").items():
        taps = sorted(times["taps"])
        figures = median(taps), taps[len(taps) * 19 // 20], taps[-1]
        longest = f"{max(times['tasks']):.0f} ms" if times["tasks"] else "under 50 ms"
        rows.append([job, len(taps), *(f"{figure:.0f} ms" for figure in figures), longest])
    print_table(["job", "taps", "median", "19 in 20", "slowest", "longest task"], rows)


if __name__ == "__main__":
    main()
