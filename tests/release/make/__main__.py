import sys
from importlib.util import find_spec

import total10

from . import commands, names, native, pickles, records, replays

# Later code has the same version number until it is released, but not this module.
if total10.__version__ != "0.1.0" or not find_spec("total10._play"):
    sys.exit(f"{total10.__file__} is not the release; install 02bbf9b and run this from tests/")

for part in pickles, records, replays, names, commands, native:
    part.make()
