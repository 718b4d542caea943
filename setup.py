"""Declares the extensions. Everything else is in pyproject.toml."""

import shutil
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CORE = Path("src_c")
PACKAGE = Path("total10")
INCLUDE = PACKAGE / "include"
HEADERS = sorted([*CORE.rglob("*.h"), *INCLUDE.glob("*_api.h")])

# Fused multiply-adds round differently, and a seed must give the same game on every processor.
FLAGS = ["/std:c11"] if sys.platform == "win32" else ["-O3", "-g0", "-ffp-contract=off"]
if sys.platform != "win32":
    FLAGS += ["-Wall", "-Wextra", "-fvisibility=hidden"]


def extension(pyx: Path) -> Extension:
    """The C core is linked into `_core` alone, so that a process holds its tables once."""
    sources = [pyx, *sorted(CORE.glob("*.c"))] if pyx.stem == "_core" else [pyx]
    return Extension(
        ".".join(pyx.with_suffix("").parts),
        sources=[source.as_posix() for source in sources],
        depends=[header.as_posix() for header in HEADERS],
        include_dirs=[folder.as_posix() for folder in (CORE, CORE / "include", INCLUDE)],
        extra_compile_args=FLAGS,
    )


# The wheel ships the header for other people's extensions.
INCLUDE.mkdir(exist_ok=True)
shutil.copy2(CORE / "include" / "total10.h", INCLUDE)

setup(
    ext_modules=cythonize(
        [extension(pyx) for pyx in sorted(PACKAGE.rglob("*.pyx"))],
        build_dir="build/cython",
        include_path=[".", INCLUDE.as_posix()],
        compiler_directives={"language_level": 3},
    )
)
