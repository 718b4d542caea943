"""Trains and calibrates the evaluator's networks, and writes their weights with a manifest."""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TRAINING = Path(__file__).resolve().parent
CORE = TRAINING.parent / "src_c"

SEED = 1
ROUNDS = 1_300_000, 3_600_000
"""For `plus`, and for the other variants: the order of the networks."""

FLAGS = "-std=c11 -O3 -march=native -ffast-math -Wall -Wextra -Werror"

# The chooser and the referee, without the weights, which may be out of date.
CORE_SOURCES = """base/*.c sums/*.c solver/*.c net/[!w]*.c advice/question.c advice/chooser.c
advice/by_network.c games/events.c games/legality.c games/referee.c games/round.c bots/simple.c"""


def build(program: Path) -> None:
    sources = [path for pattern in CORE_SOURCES.split() for path in sorted(CORE.glob(pattern))]
    sources += sorted(TRAINING.glob("*.c"))
    compiler = shlex.split(os.environ.get("CC", "cc"))
    flags = [*FLAGS.split(), *shlex.split(os.environ.get("CFLAGS", ""))]
    includes = f"-I{CORE}", f"-I{CORE / 'include'}"
    subprocess.run([*compiler, *flags, *includes, *sources, "-lm", "-o", program], check=True)


def commit() -> str | None:
    """That of the sources, which ends in -dirty if they have changed since."""
    command = ["git", "describe", "--always", "--dirty", "--exclude=*", "--abbrev=40"]
    return subprocess.run(command, cwd=CORE, capture_output=True, text=True).stdout.strip() or None


def train(seed: int, rounds: list[int], output: Path) -> None:
    manifest = {"seed": seed, "commit": commit(), "rounds": rounds}
    started, before = time.monotonic(), os.times()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "trainer")
        build(program)

        def network(family: int) -> bytes:
            part = Path(folder, f"network{family}")
            subprocess.run([program, str(family), str(seed), str(rounds[family]), part], check=True)
            return part.read_bytes()

        with ThreadPoolExecutor() as side_by_side:
            weights = b"".join(side_by_side.map(network, range(len(rounds))))
    manifest |= {
        "seconds": round(time.monotonic() - started),
        "processor_seconds": round(os.times().children_user - before.children_user),
        "sha256": hashlib.sha256(weights).hexdigest(),
    }
    (output / "weights.bin").write_bytes(weights)
    (output / "weights.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument(
        "--rounds", type=int, nargs=2, default=ROUNDS, metavar=("PLUS", "OTHERS"), help="to play"
    )
    parser.add_argument(
        "--output", type=Path, default=CORE / "net", help="a folder; by default, the core's"
    )
    args = parser.parse_args()
    if not args.output.is_dir():
        parser.error(f"there is no folder {args.output}")
    try:
        train(args.seed, args.rounds, args.output)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"train.py: {error}")


if __name__ == "__main__":
    main()
