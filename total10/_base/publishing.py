"""Public paths for what private modules define."""

from collections.abc import Mapping
from typing import Any


def publish(package: Mapping[str, Any]) -> None:
    """Makes what a package exports known to pickles and tracebacks by its public path."""
    for name in package["__all__"]:
        if getattr(package[name], "__module__", "").startswith(package["__name__"] + "._"):
            package[name].__module__ = package["__name__"]
