"""Trains the evaluator's networks, and writes their weights as C source."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TRAINING = Path(__file__).resolve().parent
CORE = TRAINING.parent / "src_c"
WEIGHTS = CORE / "advice" / "weights.c"

SEED = 1
ROUNDS = 1_500_000, 2_400_000
"""For `plus`, and for the other variants: the order of t10_networks."""

FLAGS = "-std=c11 -O3 -march=native -ffast-math -Wall -Wextra -Werror"
HEAD = """\
/* Written by training/train.py with the seed {seed}. Do not edit. */
#include "advice/network.h"

const t10_network t10_networks[T10_NETWORKS] = {{
"""


def build(program: Path) -> None:
    """Compiles the trainer. It links the core without its weights, which may be out of date."""
    layers = "base", "sums", "solver", "batch"
    sources = [path for layer in layers for path in sorted((CORE / layer).glob("*.c"))]
    for name in "situation", "reach", "inputs", "evaluator", "arithmetic_*":
        sources += sorted((CORE / "advice").glob(f"{name}.c"))
    sources += [CORE / "games" / f"{name}.c" for name in ("events", "legality", "referee")]
    sources += [CORE / "bots" / "simple.c", *sorted(TRAINING.glob("*.c"))]
    compiler = shlex.split(os.environ.get("CC", "cc"))
    flags = [*FLAGS.split(), *shlex.split(os.environ.get("CFLAGS", ""))]
    includes = f"-I{CORE}", f"-I{CORE / 'include'}"
    subprocess.run([*compiler, *flags, *includes, *sources, "-lm", "-o", program], check=True)


def train(seed: int, rounds: list[int], output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "trainer")
        build(program)

        def network(family: int) -> str:
            part = Path(folder, f"network{family}")
            subprocess.run([program, str(family), str(seed), str(rounds[family]), part], check=True)
            return part.read_text(encoding="ascii")

        with ThreadPoolExecutor() as side_by_side:
            networks = list(side_by_side.map(network, range(len(rounds))))
    source = HEAD.format(seed=seed) + "".join(networks) + "};\n"
    output.write_text(source, encoding="ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument(
        "--rounds", type=int, nargs=2, default=ROUNDS, metavar=("PLUS", "OTHERS"), help="to play"
    )
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="by default, the core's")
    args = parser.parse_args()
    if not args.output.parent.is_dir():
        parser.error(f"there is no folder {args.output.parent}")
    try:
        train(args.seed, args.rounds, args.output)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"train.py: {error}")


if __name__ == "__main__":
    main()
