"""Numbers as a person reads them."""

from typing import SupportsFloat


def percent(chance: SupportsFloat, digits: int = 1) -> str:
    """Only what is certain shows as 100%, and only what is impossible as 0%."""
    share, least = float(chance), 0.01 / 10**digits
    if share in (0, 1):
        return f"{share:.0%}"
    if share < least:
        return f"under {least:.{digits}%}"
    return f"over {1 - least:.{digits}%}" if share > 1 - least else f"{share:.{digits}%}"
