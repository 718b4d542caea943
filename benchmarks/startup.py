"""What `import total10` and a first answer cost over a bare interpreter. Needs Linux's /proc."""

import argparse
import operator
import subprocess
import sys
import time
from pathlib import Path

from timing import RULES, duration, print_table

import total10

HAND = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
ANSWERS = {
    "`is_win`": "is_win(hand, rules)",
    "`solve`, with its reason": "solve(hand, rules).reason",
    "`solve`, printed with its sums": "solve(hand, rules).__str__()",
    "`distance`": "distance(hand, rules)",
    "`suggest`": "suggest(hand, rules).best",
}
EVERY_TABLE = f"""
for variant in {list(RULES.values())}:
    for decks in 1, 2, 3:
        distance("{HAND}", variant.replace(decks=decks))"""
IMPORT = "import total10\nfrom total10 import Rules, distance\n"

# Without site-packages, whose start-up hooks would load modules that total10 then gets for free.
FRAME = """
import site, sys, time
sys.path.insert(0, {folder!r})
{program}
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], time.process_time())
"""


def run(program):
    """The seconds, the processor seconds and the peak megabytes of a new process."""
    code = FRAME.format(folder=str(Path(total10.__file__).parents[1]), program=program)
    start = time.perf_counter()
    kilobytes, working = subprocess.check_output([sys.executable, "-I", "-S", "-c", code]).split()
    return time.perf_counter() - start, float(working), int(kilobytes) * 1024 / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()
    programs = {"bare": "", ("the import alone", ""): "import total10"}
    for answer, line in ANSWERS.items():
        for name, rules in list(RULES.items())[::2]:
            programs[answer, name] = f"{IMPORT}hand, rules = {HAND!r}, {rules!r}\ntotal10.{line}"
    programs["every table", "each, with 1 to 3 decks"] = IMPORT + EVERY_TABLE

    turns = [{key: run(code) for key, code in programs.items()} for _ in range(options.repeats)]
    best = {
        key: list(map(min, zip(*(turn[key] for turn in turns), strict=True))) for key in programs
    }
    bare = best.pop("bare")
    rows = []
    for (answer, name), figures in best.items():
        taken, working, memory = map(operator.sub, figures, bare)
        cells = duration(taken), duration(working), f"{memory:.1f} MB"
        rows.append([answer, name, *cells])
    print(f"Over a bare interpreter, which takes {duration(bare[0])} and {bare[2]:.1f} MB.\n")
    header = ["import and first answer", "rules", "time", "processor time", "memory"]
    print_table(header, rows)


if __name__ == "__main__":
    main()
