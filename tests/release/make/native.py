import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import total10

from ..building import RELEASED, build_extensions, import_extension
from ..support import FIXTURES


def make():
    shutil.copytree(total10.get_include(), RELEASED, dirs_exist_ok=True)
    with TemporaryDirectory() as scratch:
        folder = build_extensions(Path(scratch), RELEASED)
        for name in "in_c", "in_cython":
            (FIXTURES / f"{name}.txt").write_text(import_extension(folder, name))
