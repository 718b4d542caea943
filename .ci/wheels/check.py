"""Checks the files in dist/ without running them: metadata, tags and symbols."""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import lief
from platforms import DIST, PLATFORMS, VERSIONS, Platform, abi

EXTENSIONS = len(list(Path("total10").rglob("*.pyx")))

# It would complain of the empty table of functions that a stripped file has.
lief.logging.disable()


def check_mac(path: Path, platform: Platform, version: str, entry: str) -> None:
    """Nothing here can run it, so this asks what the loader would."""
    binary = lief.MachO.parse(path).at(0)
    _, major, minor, processor = platform.tag.split("_", 3)
    assert binary.header.cpu_type.name.lower() == processor, binary.header.cpu_type
    oldest = binary.build_version.minos if binary.has_build_version else binary.version_min.version
    assert list(oldest[:2]) == [int(major), int(minor)], oldest
    assert binary.has_code_signature or processor != "arm64", "an ARM Mac would not load it"
    needed = {each.name for each in binary.libraries if each.command.name != "ID_DYLIB"}
    assert needed == {"/usr/lib/libSystem.B.dylib"}, needed
    assert f"_{entry}" in {symbol.name for symbol in binary.exported_symbols}
    python = lief.MachO.parse(platform.python(version) / "bin" / f"python{version}").at(0)
    # The linker has found the others in the system's library. These it left for Python to supply.
    sought = {each.symbol.name for each in binary.bindings if each.library_ordinal < 0}
    assert "_PyModuleDef_Init" in sought
    missing = sought - {symbol.name for symbol in python.exported_symbols}
    assert not missing, sorted(missing)


def check_windows(path: Path, platform: Platform, version: str, entry: str) -> None:
    binary = lief.PE.parse(path)
    assert entry in {each.name for each in binary.get_export().entries}
    needed = {each.name.lower() for each in binary.imports}
    others = {name for name in needed if not name.startswith("api-ms-win-crt-")}
    assert others == {"kernel32.dll", f"python{abi(version)[2:]}.dll"}, others


def check_wheel(wheel: Path, platform: Platform, version: str) -> None:
    if platform.system == "linux":
        show = [sys.executable, "-m", "auditwheel", "show", wheel]
        verdict = " ".join(subprocess.check_output(show, text=True).split())
        tag = platform.tag.split(".")[-1]
        assert f'consistent with the following platform tag: "{tag}"' in verdict, verdict
    with zipfile.ZipFile(wheel) as archive, tempfile.TemporaryDirectory() as folder:
        names = [name for name in archive.namelist() if name.endswith((".so", ".pyd"))]
        assert [name.endswith(platform.suffix(version)) for name in names] == [True] * EXTENSIONS
        check = {"osx": check_mac, "win": check_windows}.get(platform.system)
        for path in (Path(archive.extract(name, folder)) for name in names if check):
            check(path, platform, version, "PyInit_" + path.name.partition(".")[0])


def main() -> None:
    files = sorted(DIST.iterdir())
    subprocess.run(
        [sys.executable, "-m", "twine", "--no-color", "check", "--strict", *files], check=True
    )
    for platform in PLATFORMS.values():
        for version in VERSIONS:
            for wheel in DIST.glob(f"*-{platform.tags(version)}.whl"):
                print(f"{wheel.name}  {wheel.stat().st_size / 1e6:.1f} MB", flush=True)
                check_wheel(wheel, platform, version)


if __name__ == "__main__":
    main()
