"""Installs wheels of dist/ and runs them: natively, under Wine and under QEMU, on x86-64 Linux.

`test` runs pytest on each. `compare` asks each for the same advice, seeded rounds and batches, and
then WebAssembly, which web/dist must hold.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from platforms import PLATFORMS, WORK

# Wine 8 cannot answer the `platform` module of later Pythons.
VERSION = "3.11"
RUNNABLE = {
    "linux-64": "x86_64-manylinux_2_28",
    "win-64": "x86_64-pc-windows-msvc",
    "linux-aarch64": "aarch64-manylinux_2_28",
}
HANDS, ROUNDS = "300", "40"
HERE = Path(__file__).resolve().parent
# A folder for each run, so that two platforms can be tested at once.
COPY = WORK / f"tests-{os.getpid()}"

# Its own name is passed on, so that `sys.executable` starts under QEMU too.
QEMU = """#!/bin/sh
exec qemu-aarch64-static -L /usr/aarch64-linux-gnu -0 "$0" "${0%%/*}/python%s" "$@"
"""

os.environ.update(WINEPREFIX=str(WORK / "wine"), WINEDEBUG="-all", WINEDLLOVERRIDES="ucrtbase=n,b")


def installed(name: str) -> list[str | Path]:
    """The command of a Python that has the wheel, by its own pip, and all that the tests need."""
    platform = PLATFORMS[name]
    home, wheel = platform.python(VERSION, runnable=True), platform.wheel(VERSION)
    python: list[str | Path] = [home / "bin" / "python"]
    packages = home / "lib" / f"python{VERSION}" / "site-packages"
    if name == "win-64":
        python, packages = ["wine", home / "python.exe"], home / "Lib" / "site-packages"
        if not (WORK / "wine").exists():
            subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)
    elif name == "linux-aarch64":
        python = [home / "bin" / "emulated"]
        Path(python[0]).write_text(QEMU % VERSION)
        Path(python[0]).chmod(0o755)
    fetch = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary", ":all:"]
    fetch += ["--python-platform", RUNNABLE[name], "--python-version", VERSION]
    subprocess.run([*fetch, "--target", packages, "pip", f"{wheel}[test]"], check=True)
    install = "-m pip install --no-index --no-deps --no-compile --force-reinstall".split()  # noqa: SIM905
    output([*python, *install, wheel.name], cwd=wheel.parent)
    return python


def output(command: list[str | Path], given: bytes = b"", cwd: Path = COPY) -> bytes:
    """Through pipes alone, which are the streams that Wine passes on whole."""
    done = subprocess.run(command, input=given, capture_output=True, cwd=cwd)
    if done.returncode:
        sys.exit((done.stdout + done.stderr).decode(errors="replace"))
    return done.stdout.replace(b"\r\n", b"\n")


def copy_all_but_the_package() -> None:
    """Without its `__init__.py`, the folder cannot stand in front of the installed package."""
    COPY.mkdir(parents=True)
    for name in subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"]).split():
        path = Path(name.decode())
        if path.exists() and path != Path("total10", "__init__.py"):
            (COPY / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, COPY / path)


def test(pythons: dict[str, list[str | Path]], arguments: list[str]) -> None:
    failed = []
    for name, python in pythons.items():
        print(f"---- {name}", flush=True)
        command = [*python, "-m", "pytest", "-q", "-rsfE", "-p", "no:cacheprovider"]
        # A test that hangs under an emulator is named, and does not hold up the rest for ever.
        command += ["-o", "faulthandler_timeout=900", "-o", "faulthandler_exit_on_timeout=true"]
        # An emulated Python has no compiler to build the example extensions with.
        command += ["--ignore", "tests/embedding/test_extensions.py", *arguments]
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, cwd=COPY, **streams) as child:
            child.stdin.close()
            for line in child.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
        failed += [name] * (child.returncode != 0)
    if failed:
        sys.exit(f"tests failed on {', '.join(failed)}")


def compare(pythons: dict[str, list[str | Path]]) -> None:
    web = Path("web").resolve()
    played = {
        name: output([*python, "web/tests/answers.py", HANDS, ROUNDS])
        for name, python in pythons.items()
    }
    batches = {name: output([*python, ".ci/wheels/batches.py"]) for name, python in pythons.items()}
    batches["wasm"] = output(["node", HERE / "batches.js", web / "dist"])
    first = next(iter(pythons))
    for what, printed in ("advice and rounds", played), ("batches", batches):
        if others := [name for name in printed if printed[name] != printed[first]]:
            sys.exit(f"{what} differ between {first} and {', '.join(others)}")
    counts = output(["node", web / "tests" / "parity.js"], played[first])
    assert counts.decode().split() == [HANDS, ROUNDS]
    lines = len(batches[first].splitlines())
    print(f"{HANDS} hands, {ROUNDS} rounds and {lines} batches agree on {', '.join(batches)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("job", choices=["test", "compare"])
    parser.add_argument("--platform", action="append", choices=RUNNABLE, help="by default, each")
    options, for_pytest = parser.parse_known_args()
    copy_all_but_the_package()
    try:
        pythons = {name: installed(name) for name in options.platform or RUNNABLE}
        if options.job == "test":
            test(pythons, for_pytest)
        else:
            compare(pythons)
    finally:
        shutil.rmtree(COPY)


if __name__ == "__main__":
    main()
