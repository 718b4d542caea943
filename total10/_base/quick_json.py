"""Reading the library's own JSON. Importing `json` brings in `re`, which takes milliseconds."""

try:
    from _json import make_scanner

    class _Settings:
        strict = True
        object_hook = object_pairs_hook = parse_constant = None
        parse_float, parse_int = float, int

    _scan = make_scanner(_Settings)  # type: ignore[arg-type]
except (ImportError, AttributeError):
    from json import JSONDecoder

    _scan = JSONDecoder().raw_decode  # type: ignore[assignment]


def loads(text: str) -> dict[str, object]:
    """`text` is an object, with nothing before it."""
    found: dict[str, object] = _scan(text, 0)[0]
    return found
