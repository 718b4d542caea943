"""What the package shows to programs and tools. docs/api.md holds the names and signatures."""

import inspect
from pathlib import Path

import total10


def test_the_package_shows_just_what_it_lists():
    shown = {name for name, value in vars(total10).items() if not inspect.ismodule(value)}
    assert {name for name in shown if name[0] != "_"} == set(total10.__all__) - {"__version__"}


def test_every_type_lives_at_its_public_path():
    for name, kind in inspect.getmembers(total10, inspect.isclass):
        assert (kind.__module__, kind.__name__) == ("total10", name)


def test_every_extension_ships_with_its_stubs():
    home = Path(total10.__file__).parent
    extensions = [path for path in home.rglob("*") if path.suffix in (".so", ".pyd")]
    assert extensions
    assert (home / "py.typed").exists()
    assert all(path.with_name(path.name.split(".")[0] + ".pyi").exists() for path in extensions)
