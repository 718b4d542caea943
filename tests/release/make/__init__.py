"""Writes the fixtures of a release. With the Python of an install of it, from tests/:

    python -m release.make PATH_OF_ITS_CHECKOUT

What an earlier release wrote just so is left out.
"""

import gzip
import json

import total10

from ..support import FIXTURES, RELEASES, read

FOLDER = FIXTURES / total10.__version__
EARLIER = [release for release in RELEASES if release != FOLDER.name]


def news(entries, name, part=None):
    files = [read(release, name) for release in EARLIER]
    known = [file[part] if part else file for file in files]
    as_stored = json.loads(json.dumps(entries))
    return {key: new for key, new in as_stored.items() if all(new != old.get(key) for old in known)}


def write(name, entries):
    """JSON with an entry a line."""
    lines = [f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in entries.items()]
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if name.endswith(".gz"):
        content = gzip.compress(content, mtime=0)
    (FOLDER / name).write_bytes(content)
