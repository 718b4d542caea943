import sys
from pathlib import Path

from . import FOLDER, manual, pickles, records, replays

if len(sys.argv) != 2 or FOLDER.exists():
    sys.exit(f"give the checkout of a release that has no fixtures yet, as in {FOLDER}")

FOLDER.mkdir()
manual.make(Path(sys.argv[1]))
for part in pickles, records, replays:
    part.make()
