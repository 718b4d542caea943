"""Declares the extensions. Everything else is in pyproject.toml."""

import os
import runpy
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CORE = Path("src_c")
PACKAGE = Path("total10")
INCLUDE = PACKAGE / "include"
GENERATED = Path("build") / "include"

runpy.run_path(str(CORE / "bindings" / "generate.py"))["write"](INCLUDE, GENERATED)

HEADERS = sorted([*CORE.rglob("*.h"), *INCLUDE.glob("*_api.h"), GENERATED / "weights.inc"])
SOURCES = [path for path in sorted(CORE.glob("*/*.c")) if path.parent.name not in ("fuzz", "tests")]

MSVC_FLAGS = ["/std:c11", "/utf-8", "/D_CRT_SECURE_NO_WARNINGS"]
GCC_FLAGS = ["-O3", "-g0", "-fvisibility=hidden"]
GCC_FLAGS += [line for line in (CORE / "flags.txt").read_text().splitlines() if line[:1] == "-"]
# Before 3.12, Python's headers for Windows know that it has 64 bits only when MSVC reads them.
MINGW_FLAGS = GCC_FLAGS + ["-DMS_WIN64="] * (sys.maxsize > 2**32)


class BuildExtensions(build_ext):
    """The flags follow the compiler, which is known only once the build has begun."""

    def build_extensions(self) -> None:
        by_compiler = {"msvc": MSVC_FLAGS, "mingw32": MINGW_FLAGS}
        for each in self.extensions:
            each.extra_compile_args = by_compiler.get(self.compiler.compiler_type, GCC_FLAGS)
        super().build_extensions()


def extension(pyx: Path) -> Extension:
    """The C core is linked into `_core` alone, so that a process holds its tables once."""
    sources = [pyx, *SOURCES] if pyx.stem == "_core" else [pyx]
    return Extension(
        ".".join(pyx.with_suffix("").parts),
        sources=[source.as_posix() for source in sources],
        depends=[header.as_posix() for header in HEADERS],
        include_dirs=[folder.as_posix() for folder in (CORE, CORE / "include", INCLUDE, GENERATED)],
    )


EXTENSIONS = cythonize(
    [extension(pyx) for pyx in sorted(PACKAGE.rglob("*.pyx"))],
    build_dir="build/cython",
    include_path=[".", INCLUDE.as_posix(), GENERATED.as_posix()],
    compiler_directives={"language_level": 3, "freethreading_compatible": True},
)

# .ci/wheels reads the names above, to compile the same for other platforms.
if __name__ == "__main__":
    setup(
        ext_modules=EXTENSIONS,
        cmdclass={"build_ext": BuildExtensions},
        options={"build_ext": {"parallel": os.cpu_count()}},
    )
