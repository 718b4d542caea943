"""Optional dependencies."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Wrap the imports of an extra, so that a missing one says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        # Only this Python's pip knows the installed total10; another would look for it on PyPI.
        python = f'"{sys.executable}"' if " " in (sys.executable or "") else sys.executable
        command = f'{python or "python"} -m pip install "total10[{extra}]"'
        raise ModuleNotFoundError(
            f"{feature} needs {error.name}: {command}", name=error.name
        ) from None
