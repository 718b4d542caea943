"""Compiling native/ away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import total10

from .support import FIXTURES

NATIVE = Path(__file__).parent / "native"
LIBRARY = Path(__file__).parents[2] / "src_c"
RELEASED = FIXTURES / "include"


def run(*command, cwd, **variables):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_extensions(folder, headers):
    shutil.copytree(NATIVE, folder, dirs_exist_ok=True)
    flags = {} if os.name == "nt" else {"CFLAGS": "-O0 -g0"}
    command = "setup.py", "build_ext", "--inplace"
    run(sys.executable, *command, cwd=folder, HEADERS=str(headers), **flags)
    return folder


def import_extension(folder, name):
    """What it prints, beside the total10 that is under test."""
    path = str(Path(total10.__file__).parents[1])
    return run(sys.executable, "-c", f"import {name}", cwd=folder, PYTHONPATH=path)


def build_programs(folder):
    """Gives the folder that holds them."""
    shutil.copytree(NATIVE, folder, dirs_exist_ok=True)
    (folder / "layout.c").write_text(_layout_source())
    folders = f"-DLIBRARY={LIBRARY.as_posix()}", f"-DRELEASED={RELEASED.as_posix()}"
    run("cmake", "-S", ".", "-B", "build", *folders, cwd=folder)
    run("cmake", "--build", "build", "--parallel", 2, cwd=folder)
    return folder / "build" / "bin"


def _layout_source():
    """A program that prints each released constant, size and offset.

    It compiles only while each function has the type that the release's table of calls gave it.
    """
    header, table = (
        re.sub(r"/\*.*?\*/", "", (RELEASED / name).read_text(encoding="utf-8"), flags=re.DOTALL)
        for name in ("total10.h", "total10_functions.h")
    )
    no_numbers = {"T10_TOTAL10_H", "T10_API", "T10_BUILD_SHARED", "T10_VERSION"}
    no_numbers.update(re.findall(r"#define (\w+)\(", header))
    facts = sorted(set(re.findall(r"\bT10_\w+", header)) - no_numbers)
    facts += [f"sizeof(enum {name})" for name in re.findall(r"typedef enum (\w+)", header)]
    facts.append("sizeof(t10_card)")
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", header, re.DOTALL):
        facts += [f"sizeof({struct})", f"sizeof(struct {struct})"]
        for field in re.findall(r"(\w+)(?:\[\w+\]|\)\(.*\))?;", body):
            facts += [f"offsetof({struct}, {field})", f"sizeof((({struct} *)0)->{field})"]
    calls = re.findall(r"\s*([^;{]*\(\*(\w+)\)[^;]*);", table)
    lines = ['#include "total10.h"', "#include <stdio.h>", "int main(void) {"]
    lines += [f'printf("{fact} %ld\\n", (long)({fact}));' for fact in facts]
    for pointer, name in calls:
        lines.append(f'{pointer} = t10_{name}; printf("t10_{name} %d\\n", {name} != 0);')
    return "\n".join([*lines, "return 0;", "}", ""])
