"""Small charts for a notebook. As in html.py, they take the page's colour for lines and text."""

from collections.abc import Sequence

_WIDTH, _HEIGHT, _LEFT, _TOP = 520, 120, 44, 10
_BLUE = "#3b7dd8"
_MARKS = {"mistake": "#e08a00", "blunder": "#d1242f"}


def bar(share: float) -> str:
    """`share` is of the longest, 0 to 1."""
    style = f"display:inline-block;height:10px;width:{160 * share:.1f}px;background:{_BLUE}"
    return f'<span style="{style}"></span>'


def chances(points: Sequence[tuple[int, float, str]]) -> str:
    """The chance to win after each decision. A point is its turn, that chance and its grade."""
    if not points:
        return ""
    step = _WIDTH / len(points)
    spots = [
        (_LEFT + step * (place + 0.5), _TOP + _HEIGHT * (1 - chance))
        for place, (_, chance, _) in enumerate(points)
    ]
    parts = []
    for share in 0, 0.5, 1:
        y = _TOP + _HEIGHT * (1 - share)
        parts.append(f'<path d="M{_LEFT} {y}h{_WIDTH}" stroke="currentColor" opacity=".25"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y + 4}" text-anchor="end">{share:.0%}</text>')
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
    parts.append(f'<polyline points="{line}" fill="none" stroke="{_BLUE}" stroke-width="2"/>')
    below, labelled, room_from = _TOP + _HEIGHT + 16, 0, 0.0
    parts.append(f'<text x="{_LEFT - 6}" y="{below}" text-anchor="end">turn</text>')
    for (x, y), (turn, chance, grade) in zip(spots, points, strict=True):
        look = f'r="{5 if grade in _MARKS else 2.5}" fill="{_MARKS.get(grade, _BLUE)}"'
        title = f"<title>turn {turn}: {grade}, {chance:.0%}</title>"
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" {look}>{title}</circle>')
        if turn != labelled and x >= room_from:
            parts.append(f'<text x="{x:.1f}" y="{below}" text-anchor="middle">{turn}</text>')
            labelled, room_from = turn, x + 20
    size = f'viewBox="0 0 {_LEFT + _WIDTH + 6} {below + 4}" width="{_LEFT + _WIDTH + 6}"'
    return (
        f'<svg {size} role="img" aria-label="The chance to win after each decision" '
        f'font-size="12" fill="currentColor" style="max-width:100%">{"".join(parts)}</svg>'
    )
