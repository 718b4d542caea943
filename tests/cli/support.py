import os
import sys
from pathlib import Path

import total10

WIN = "Ah 2h 3h 4h 9s As 7d 3d 6c 4c"
NEAR = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
COMMAND = [sys.executable, "-m", "total10"]


def environment(**changes):
    """For a child process, which must find the same total10 from any folder."""
    unwanted = ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONUNBUFFERED")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    home = str(Path(total10.__file__).parent.parent)
    return {**kept, "PYTHONPATH": home, "PYTHONIOENCODING": "utf-8", **changes}
