"""Where the headers are."""

import os


def get_include() -> str:
    """The folder with the headers and the `.pxd`, for building an extension on the core."""
    return os.path.join(os.path.dirname(os.path.abspath(__file__)), "include")
