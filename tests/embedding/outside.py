"""Running Python away from the checkout, on the total10 that is under test."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import total10

ROOT = Path(__file__).parents[2]


def run_python(*arguments, cwd=None, **variables):
    """The output of a run that must succeed."""
    path = str(Path(total10.__file__).parents[1])
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": path, **variables},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_example(name, folder):
    return shutil.copytree(ROOT / "examples" / name, folder / name)
