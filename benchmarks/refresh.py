"""Runs the benchmarks, and writes what they print into the pages of their results.

The text between `<!-- NAME.py -->` and `<!-- end -->`, in a page here or in the manual, is the
output of NAME.py and the machine that it ran on.
"""

import argparse
import os
import platform
import re
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

BENCHMARKS = Path(__file__).resolve().parent
DOCS = BENCHMARKS.parent / "docs"
SECTION = re.compile(r"^<!-- (\w+)\.py -->\n.*?^<!-- end -->$", re.MULTILINE | re.DOTALL)
OPTIONS = {name: ["--chart", DOCS / "images" / f"{name}.svg"] for name in ("peers", "calibration")}
# Slow, or in need of another build.
ONLY_BY_NAME = "strategy", "strength", "calibration", "chinese_ten_strength", "browser", "threads"
ONLY_BY_NAME += "online", "rollouts", "house_strength", "audit"


def machine():
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = (sysconfig.get_config_var("CC") or "cc").split()[0]
    compiler = subprocess.check_output([compiler, "--version"], text=True).splitlines()[0]
    return (
        f"Measured on {named[1] if named else platform.processor()} ({platform.machine()}, "
        f"{os.cpu_count()} logical processors), {platform.system()}, "
        f"{platform.python_implementation()} {platform.python_version()}, {compiler}. "
        f"The load average at the start was {os.getloadavg()[0]:.1f}."
    )


def output_of(name):
    command = [sys.executable, "-X", "utf8", BENCHMARKS / f"{name}.py", *OPTIONS.get(name, [])]
    finished = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    if finished.returncode:
        sys.exit(f"{name}.py failed, so its section and the later ones are left as they were")
    return finished.stdout.strip()


def write_section(page, name, text):
    section = f"<!-- {name}.py -->\n\n{text}\n\n<!-- end -->"
    whole = SECTION.sub(lambda old: section if old[1] == name else old[0], page.read_text("utf-8"))
    draft = page.with_suffix(".tmp")
    draft.write_text(whole, "utf-8")
    draft.replace(page)


def main():
    pages = {
        name: page
        for page in sorted([*BENCHMARKS.glob("*.md"), *DOCS.glob("*.md")])
        for name in SECTION.findall(page.read_text("utf-8"))
    }
    parser = argparse.ArgumentParser(description=__doc__)
    choices = f"some of {', '.join(pages)}; by default all but {', '.join(ONLY_BY_NAME)}"
    parser.add_argument("names", nargs="*", help=choices)
    names = parser.parse_args().names or [name for name in pages if name not in ONLY_BY_NAME]
    if unknown := [name for name in names if name not in pages]:
        parser.error(f"no page has a section for {unknown[0]}; use some of {', '.join(pages)}")
    measured_on = machine()
    for name in names:
        start = time.monotonic()
        write_section(pages[name], name, f"{output_of(name)}\n\n{measured_on}")
        print(f"{name:20} {time.monotonic() - start:4.0f} s", flush=True)


if __name__ == "__main__":
    main()
