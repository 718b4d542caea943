"""What wrote the fixtures. It is kept to show where they came from, and to add cases.

With the Python of an install of 02bbf9b and its extras, from tests/:

    python -m release.make
"""

import gzip
import json

from ..support import FIXTURES


def write(name, entries):
    """JSON with an entry a line."""
    lines = [f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in entries.items()]
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if name.endswith(".gz"):
        content = gzip.compress(content, mtime=0)
    (FIXTURES / name).write_bytes(content)
