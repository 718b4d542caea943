"""The parts from which cards, partitions, advice and views draw themselves in a notebook.

Notebooks drop style sheets and scripts, so every style is inline, and the text alone still reads
well. Only cards set their own colours; the rest takes the page's, so it suits any theme.
"""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import groupby

MOST_ROWS = 10
_MIDDLE_COLUMNS = 4

_LINE = "1px solid rgba(128,128,128,.4)"
_SHAPE = (
    "display:inline-block;box-sizing:border-box;margin:1px;border:1px solid #8c8c8c;"
    "border-radius:4px;text-align:center;vertical-align:middle;white-space:nowrap;"
    "font-family:Arial,sans-serif;font-weight:bold;"
)
LARGE = "width:40px;height:54px;line-height:52px;font-size:16px;"
SMALL = "min-width:28px;height:28px;padding:0 2px;line-height:26px;font-size:13px;"
_BACK = "background:#3b5ba5;color:#fff;"
_MARKED = "box-shadow:0 0 0 3px #f0a500;position:relative;"
_BEST = "background:rgba(46,160,67,.15);"

# Asks for the plain suit symbol, where a phone would draw an emoji.
_AS_TEXT = "\ufe0e"


# Each part returns HTML. A card is its name, such as "7♦"; cells and rows are HTML.


def card(shown: str, size: str = LARGE, *, marked: bool = False) -> str:
    colour = "#c41e2a" if shown[-1] in "♦♥" else "#1a1a1a"
    style = f"{_SHAPE}{size}background:#fff;color:{colour};{_MARKED if marked else ''}"
    return f'<span style="{style}">{shown}{"" if shown == "🃏" else _AS_TEXT}</span>'


def small(shown: str) -> str:
    return card(shown, SMALL)


def face_down(size: str = LARGE) -> str:
    return f'<span title="face down" style="{_SHAPE}{size}{_BACK}">?</span>'


def cards(names: Iterable[str], size: str = LARGE, *, marked: str | None = None) -> str:
    """Side by side, with a gap between suits. One copy of `marked` stands out."""
    listed = list(names)
    mark = listed.index(marked) if marked is not None and marked in listed else None
    suits = [
        "".join(card(shown, size, marked=at == mark) for at, shown in suit)
        for _, suit in groupby(enumerate(listed), key=lambda pair: pair[1][-1])
    ]
    gap = '<span style="display:inline-block;margin-right:4px">{}</span>'
    return " ".join(map(gap.format, suits)) or faint("none")


def text(plain: str) -> str:
    return escape(plain)


def unbroken(plain: str) -> str:
    return f'<span style="white-space:nowrap">{escape(plain)}</span>'


def faint(plain: object) -> str:
    return f'<span style="opacity:.7">{escape(str(plain))}</span>'


def caption(title: str, *, note: str = "") -> str:
    return f'<div style="margin:4px 0"><b>{escape(title)}</b> {faint(note)}</div>'


def table(
    rows: Iterable[Sequence[object]], titles: Sequence[str] = (), mark: int | None = None
) -> str:
    def row(cells: Sequence[object], tag: str, style: str) -> str:
        plain = f"padding:3px 10px;text-align:left;vertical-align:middle;border-bottom:{_LINE}"
        inside = "".join(f'<{tag} style="{plain}">{cell}</{tag}>' for cell in cells)
        return f'<tr style="{style}">{inside}</tr>'

    head = f"<thead>{row(titles, 'th', '')}</thead>" if titles else ""
    body = "".join(
        row(cells, "td", _BEST if at == mark else "background:none")
        for at, cells in enumerate(rows)
    )
    style = "border-collapse:collapse;table-layout:auto;margin:4px 0;color:inherit"
    return f'<table style="{style}">{head}<tbody>{body}</tbody></table>'


def ranking(rows: Sequence[Sequence[object]], titles: Sequence[str], total: int) -> str:
    """The first rows of a list that has the best first."""
    rest = f"<div>{faint(f'and {total - len(rows)} more')}</div>" if total > len(rows) else ""
    return f"<div>{table(rows, titles, mark=0)}{rest}</div>"


def copies(counts: Mapping[str, int]) -> str:
    return " ".join(
        f'<span style="white-space:nowrap">{small(shown)}<small>×{count}</small></span>'
        for shown, count in counts.items()
    )


def hand(names: Sequence[str]) -> str:
    return f"<div>{cards(names) if names else faint('no cards')}</div>"


def partition(
    groups: Iterable[tuple[Sequence[str], str]],
    leftover: Sequence[str],
    fault: str | None,
    target: int,
) -> str:
    """`groups` are cards and their sum. A partition without a `fault` wins."""
    rows = [(cards(group), f"{expression} = {target}") for group, expression in groups]
    if leftover:
        rows.append((cards(leftover), faint("left over")))
    verdict = f"Total {target}!" if fault is None else f"Penalty {len(leftover)}."
    return f"<div>{caption(verdict, note=fault or '')}{table(rows)}</div>"


def middle(names: Sequence[str | None], open_slot: int | None, marked_slot: int | None) -> str:
    """Numbered slots in rows. None is a face-down card, or the open slot."""

    def slot(at: int, shown: str | None) -> str:
        if at == open_slot:
            drawn = f'<span title="open" style="{_SHAPE}{LARGE}border-style:dashed">_</span>'
        else:
            drawn = face_down() if shown is None else card(shown, marked=at == marked_slot)
        number = "display:inline-block;width:22px;padding-right:3px;text-align:right;opacity:.7"
        return f'<small style="{number}">{at}</small> {drawn}'

    slots = [slot(at, shown) for at, shown in enumerate(names)]
    starts = range(0, len(slots), _MIDDLE_COLUMNS)
    return "".join(f"<div>{' '.join(slots[at : at + _MIDDLE_COLUMNS])}</div>" for at in starts)


def view(
    title: str,
    piles: Mapping[str, str],
    columns: Mapping[str, Sequence[object]],
    *,
    viewer: int | None,
    actor: int | None,
    task: str,
) -> str:
    """A seat's view of either game: labelled piles, and below them a row for each seat."""
    state = "The round is over." if actor is None else f"Seat {actor + 1} to {task}."
    seats = [
        (f"{seat + 1} (you)" if seat == viewer else seat + 1, *cells)
        for seat, cells in enumerate(zip(*columns.values(), strict=True))
    ]
    drawn = table((faint(label), pile) for label, pile in piles.items())
    return (
        f"<div>{caption(title, note=state)}{drawn}{table(seats, ('seat', *columns), actor)}</div>"
    )
