"""Runs the benchmarks, and writes what they print into the manual.

The text between `<!-- NAME.py -->` and `<!-- end -->` is the output of benchmarks/NAME.py.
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
SPEED_PAGE = DOCS / "performance.md"
SECTION = re.compile(r"^<!-- (\w+)\.py -->\n.*?^<!-- end -->$", re.MULTILINE | re.DOTALL)
OPTIONS = {"peers": ["--chart", DOCS / "images" / "peers.svg"]}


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
    known = {
        name: page
        for page in sorted(DOCS.glob("*.md"))
        for name in SECTION.findall(page.read_text("utf-8"))
        if name != "refresh"
    }
    parser = argparse.ArgumentParser(description=__doc__)
    choices = f"some of {', '.join(known)}; by default those of the performance page"
    parser.add_argument("names", nargs="*", help=choices)
    names = parser.parse_args().names or [name for name in known if known[name] == SPEED_PAGE]
    if unknown := [name for name in names if name not in known]:
        parser.error(f"the manual has no section for {unknown[0]}; use some of {', '.join(known)}")
    if any(known[name] == SPEED_PAGE for name in names):
        write_section(SPEED_PAGE, "refresh", machine())
    for name in names:
        start = time.monotonic()
        text = output_of(name)
        write_section(known[name], name, text)
        missed = text.count("**missed**")
        print(f"{name:12} {time.monotonic() - start:4.0f} s, targets missed: {missed}", flush=True)


if __name__ == "__main__":
    main()
