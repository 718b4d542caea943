"""The sizes of the core's tables and of the wheel. Needs a C compiler and `build`."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from timing import print_table

ROOT = Path(__file__).resolve().parents[1]
CORE = ROOT / "src_c"

# The tables are private to their file, so the compiler is asked from inside it.
TABLES = {
    "largest group's size, for one variant": "groups[0].sizes",
    "groups of a winning hand, for one variant": "groups[0].winning",
    "overlaps, for one variant and number of decks": "overlaps[0].entries",
    "all tables, if every variant and number of decks is used": "groups + sizeof overlaps",
}
PROBE = """
#include <stdio.h>
#include "solver/tables.c"
void t10_mark_groups(t10_sums sums, uint8_t *is_group) { (void)sums, (void)is_group; }
int main(void) { %s }
"""


def table_sizes(scratch):
    source, program = scratch / "probe.c", scratch / "probe"
    source.write_text(PROBE % "".join(f'printf("%zu ", sizeof {t});' for t in TABLES.values()))
    compiler = shlex.split(os.environ.get("CC", "cc"))
    includes = [f"-I{CORE}", f"-I{CORE / 'include'}"]
    sources = [source, CORE / "base" / "once.c"]
    subprocess.run([*compiler, *includes, *sources, "-o", program], check=True)
    return dict(zip(TABLES, map(int, subprocess.check_output([program]).split()), strict=True))


def build_wheel(scratch):
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch, ROOT]
    built = subprocess.run(command, capture_output=True, text=True)
    if built.returncode:
        sys.exit(built.stdout + built.stderr)
    return next(scratch.glob("*.whl"))


def wheel_sizes(wheel):
    with zipfile.ZipFile(wheel) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
    return {f"`{wheel.name}`": wheel.stat().st_size, "the wheel, unpacked": unpacked}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wheel", type=Path, help="measure this wheel, and build none")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        sizes = table_sizes(scratch) | wheel_sizes(options.wheel or build_wheel(scratch))
    print_table(
        ["what", "size"], [(name, f"{size / 1024:,.0f} KiB") for name, size in sizes.items()]
    )


if __name__ == "__main__":
    main()
