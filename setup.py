"""Declares the extensions. Everything else is in pyproject.toml."""

import os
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

HEADERS = sorted([*CORE.rglob("*.h"), *INCLUDE.glob("*_api.h"), GENERATED / "weights.inc"])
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
        include_dirs=[folder.as_posix() for folder in (CORE, CORE / "include", INCLUDE, GENERATED)],
        extra_compile_args=FLAGS,
    )


extensions = cythonize(
    [extension(pyx) for pyx in sorted(PACKAGE.rglob("*.pyx"))],
    build_dir="build/cython",
    include_path=[".", INCLUDE.as_posix(), GENERATED.as_posix()],
    compiler_directives={"language_level": 3, "freethreading_compatible": True},
)
setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
