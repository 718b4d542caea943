"""The platforms that get wheels, and a Python for each from conda-forge."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

WORK = Path("build", "wheels").resolve()
DIST = Path("dist").resolve()
VERSIONS = "3.10", "3.11", "3.12", "3.13", "3.14"


class Platform(NamedTuple):
    name: str
    """As conda-forge has it."""
    target: str
    """Zig's, with the oldest system that the tag promises."""
    tag: str

    @property
    def system(self) -> str:
        return self.name.partition("-")[0]

    @property
    def processor(self) -> str:
        return self.target.partition("-")[0]

    def suffix(self, version: str) -> str:
        """Of the file of an extension."""
        digits = version.replace(".", "")
        return {
            "linux": f".cpython-{digits}-{self.processor}-linux-gnu.so",
            "osx": f".cpython-{digits}-darwin.so",
            "win": f".cp{digits}-win_amd64.pyd",
        }[self.system]

    def tags(self, version: str) -> str:
        return f"{abi(version)}-{abi(version)}-{self.tag}"

    def wheel(self, version: str) -> Path:
        (found,) = DIST.glob(f"total10-*-{self.tags(version)}.whl")
        return found

    def python(self, version: str, *, runnable: bool = False) -> Path:
        """The folder of an installation. Only one that is to run needs its libraries."""
        folder = WORK / ("runnable" if runnable else "headers") / f"{self.name}-{version}"
        if not any(folder.glob("conda-meta/python-3*.json")):
            shutil.rmtree(folder, ignore_errors=True)
            # From 3.13 on, the name of a build tells whether it has the GIL.
            build = "cpython" if version in VERSIONS[:3] else abi(version)
            create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder)]
            create += ["--platform", self.name, "--override-channels", "--channel", "conda-forge"]
            create += [] if runnable else ["--no-deps"]
            # Away from a Mac, the solver must be told which macOS there would be.
            env = {**os.environ, "CONDA_OVERRIDE_OSX": "11.0"}
            subprocess.run([*create, f"python={version}.*=*_{build}"], check=True, env=env)
        return folder


def abi(version: str) -> str:
    return "cp" + version.replace(".", "")


PLATFORMS = {
    platform.name: platform
    for platform in (
        Platform("linux-64", "x86_64-linux-gnu.2.17", "manylinux2014_x86_64.manylinux_2_17_x86_64"),
        Platform(
            "linux-aarch64",
            "aarch64-linux-gnu.2.17",
            "manylinux2014_aarch64.manylinux_2_17_aarch64",
        ),
        Platform("win-64", "x86_64-windows-gnu", "win_amd64"),
        Platform("osx-arm64", "aarch64-macos.11.0", "macosx_11_0_arm64"),
        Platform("osx-64", "x86_64-macos.10.13", "macosx_10_13_x86_64"),
    )
}
