"""Declares the extensions. Everything else is in pyproject.toml."""

import re
import runpy
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CORE = Path("src_c")
PACKAGE = Path("total10")
INCLUDE = PACKAGE / "include"
GENERATED = Path("build") / "include"

runpy.run_path(str(CORE / "bindings" / "generate.py"))["write"](INCLUDE, GENERATED)

HEADERS = sorted([*CORE.rglob("*.h"), *INCLUDE.glob("*_api.h")])
SOURCES = [path for path in sorted(CORE.glob("*/*.c")) if path.parent.name not in ("fuzz", "tests")]

if sys.platform == "win32":
    FLAGS = ["/std:c11", "/D_CRT_SECURE_NO_WARNINGS"]
else:
    FLAGS = ["-O3", "-g0", "-fvisibility=hidden"]
    FLAGS += [line for line in (CORE / "flags.txt").read_text().splitlines() if line[:1] == "-"]


def extension(pyx: Path) -> Extension:
    """The C core is linked into `_core` alone, so that a process holds its tables once."""
    sources = [pyx, *SOURCES] if pyx.stem == "_core" else [pyx]
    return Extension(
        ".".join(pyx.with_suffix("").parts),
        sources=[source.as_posix() for source in sources],
        depends=[header.as_posix() for header in HEADERS],
        include_dirs=[folder.as_posix() for folder in (CORE, CORE / "include", INCLUDE)],
        extra_compile_args=FLAGS,
    )


def name_constructors(generated: Path) -> None:
    """Cython blames wrong arguments on `__cinit__`, which no caller has heard of.

    Catching that at run time would slow every Hand, so the type's name goes into the C instead.
    """
    wrapper = r"^static int __pyx_pw_\w+_\d+([A-Za-z]+)_\d+__cinit__\([^;]*\{$.*?^\}$"
    text = generated.read_text(encoding="utf-8")
    named = re.sub(
        wrapper,
        lambda found: found[0].replace('"__cinit__"', f'"{found[1]}"'),
        text,
        flags=re.M | re.S,
    )
    if named != text:
        generated.write_text(named, encoding="utf-8")


extensions = cythonize(
    [extension(pyx) for pyx in sorted(PACKAGE.rglob("*.pyx"))],
    build_dir="build/cython",
    include_path=[".", INCLUDE.as_posix(), GENERATED.as_posix()],
    compiler_directives={"language_level": 3, "freethreading_compatible": True},
)
for each in extensions:
    name_constructors(Path(each.sources[0]))
setup(ext_modules=extensions)
