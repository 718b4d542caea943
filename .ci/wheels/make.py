"""Builds wheels into dist/ with Zig's compiler, for any platform from any. Run it at the root.

Cython runs once, and the core is compiled once for each platform. Zig's cache spares a second run
whatever has not changed.
"""

import argparse
import os
import runpy
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import ziglang
from platforms import DIST, PLATFORMS, VERSIONS, WORK, Platform, abi

ZIG = Path(ziglang.__file__).with_name("zig")
SETUP = runpy.run_path("setup.py")
INCLUDES = [f"-I{folder}" for folder in SETUP["EXTENSIONS"][0].include_dirs]


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


def cc(platform: Platform, *arguments: object) -> None:
    run(ZIG, "cc", "-target", platform.target, *arguments)


def compiled(platform: Platform, source: Path, folder: Path, *more: str) -> Path:
    flags = SETUP["MINGW_FLAGS" if platform.system == "win" else "GCC_FLAGS"]
    made = folder / source.with_suffix(".o")
    made.parent.mkdir(parents=True, exist_ok=True)
    cc(platform, *flags, *more, "-DNDEBUG", "-fPIC", *INCLUDES, "-c", source, "-o", made)
    return made


def compiled_core(platform: Platform, pool: ThreadPoolExecutor) -> dict[Path, Path]:
    folder, sources = WORK / platform.name / "core", SETUP["SOURCES"]
    made = pool.map(lambda source: compiled(platform, source, folder, "-Werror"), sources)
    return dict(zip(sources, made, strict=True))


def skeleton() -> Path:
    """All that a wheel holds but its extensions and its tags."""
    folder = WORK / "skeleton"
    shutil.rmtree(folder, ignore_errors=True)
    run(sys.executable, "setup.py", "-q", "build_py", "-d", folder, "dist_info", "-o", folder)
    return folder


def build_wheel(platform: Platform, version: str, core: dict[Path, Path], plain: Path) -> None:
    folder, python = WORK / platform.name / version, platform.python(version)
    headers = python / "include" / ("" if platform.system == "win" else f"python{version}")
    linking = {
        "linux": [],
        "osx": ["-undefined", "dynamic_lookup"],
        "win": [python / "libs" / f"python{abi(version)[2:]}.lib"],
    }[platform.system]
    shutil.rmtree(folder, ignore_errors=True)
    tree = shutil.copytree(plain, folder / "tree")
    for extension in SETUP["EXTENSIONS"]:
        # Python itself compiles extensions so that signed numbers wrap.
        own = "-fwrapv", "-isystem", str(headers)
        objects = [
            core.get(source) or compiled(platform, source, folder, *own)
            for source in map(Path, extension.sources)
        ]
        path = Path(extension.name.replace(".", "/") + platform.suffix(version))
        named = ["-install_name", f"@rpath/{path.name}"] if platform.system == "osx" else []
        # Linked outside the tree, since the linker for Windows leaves more files beside it.
        cc(platform, "-shared", "-O3", "-s", *objects, *linking, *named, "-o", folder / path.name)
        shutil.copy(folder / path.name, tree / path)
    lines = ["Wheel-Version: 1.0", "Generator: total10", "Root-Is-Purelib: false"]
    lines += [f"Tag: {abi(version)}-{abi(version)}-{tag}" for tag in platform.tag.split(".")]
    (info,) = tree.glob("*.dist-info")
    (info / "WHEEL").write_text("\n".join(lines) + "\n")
    run(sys.executable, "-m", "wheel", "pack", "--dest-dir", DIST, tree)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platforms", nargs="+", choices=PLATFORMS, default=list(PLATFORMS))
    parser.add_argument("--versions", nargs="+", choices=VERSIONS, default=VERSIONS)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    DIST.mkdir(exist_ok=True)
    plain, builds = skeleton(), []
    platforms = [PLATFORMS[name] for name in options.platforms]
    with ThreadPoolExecutor(options.jobs) as pool:
        cores = {platform: compiled_core(platform, pool) for platform in platforms}
        for version, platform in product(options.versions, platforms):
            platform.python(version)  # Here, since two installers would share a lock.
            builds.append(pool.submit(build_wheel, platform, version, cores[platform], plain))
    for build in builds:
        build.result()


if __name__ == "__main__":
    main()
