"""How cards, partitions, advice and views draw themselves in a notebook.

Notebooks drop style sheets and scripts, so every style is inline, and the text alone still reads
well. Only cards set their own colours; the rest takes the page's, so it suits any theme.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from total10 import Advice, Card, Hand, Partition, Swap, chinese_ten, game

_MOST_ROWS = 10
_MIDDLE_COLUMNS = 4

_LINE = "1px solid rgba(128,128,128,.4)"
_SHAPE = (
    "display:inline-block;box-sizing:border-box;margin:1px;border:1px solid #8c8c8c;"
    "border-radius:4px;text-align:center;vertical-align:middle;white-space:nowrap;"
    "font-family:Arial,sans-serif;font-weight:bold;"
)
_LARGE = "width:40px;height:54px;line-height:52px;font-size:16px;"
_SMALL = "min-width:28px;height:28px;padding:0 2px;line-height:26px;font-size:13px;"
_BACK = "background:#3b5ba5;color:#fff;"
_MARKED = "box-shadow:0 0 0 3px #f0a500;position:relative;"
_BEST = "background:rgba(46,160,67,.15);"

# Asks for the plain suit symbol, where a phone would draw an emoji.
_AS_TEXT = "\ufe0e"


# ---- Parts. Each returns HTML, and takes HTML unless a parameter is called `text`. ----


def _card(shown: Card, size: str = _LARGE, *, marked: bool = False) -> str:
    colour = "#c41e2a" if shown.suit.letter in "dh" else "#1a1a1a"
    style = f"{_SHAPE}{size}background:#fff;color:{colour};{_MARKED if marked else ''}"
    return f'<span style="{style}">{shown}{_AS_TEXT}</span>'


def _face_down(size: str = _LARGE) -> str:
    return f'<span title="face down" style="{_SHAPE}{size}{_BACK}">?</span>'


def _cards(cards: Iterable[Card], size: str = _LARGE, *, marked: Card | None = None) -> str:
    """Side by side, with a gap between suits. One copy of `marked` stands out."""
    listed = list(cards)
    mark = listed.index(marked) if marked is not None and marked in listed else None
    suits = [
        "".join(_card(shown, size, marked=at == mark) for at, shown in suit)
        for _, suit in groupby(enumerate(listed), key=lambda pair: pair[1].suit)
    ]
    gap = '<span style="display:inline-block;margin-right:4px">{}</span>'
    return " ".join(map(gap.format, suits)) or _faint("none")


def _faint(text: object) -> str:
    return f'<span style="opacity:.7">{escape(str(text))}</span>'


def _caption(text: str, *, note: str = "") -> str:
    return f'<div style="margin:4px 0"><b>{escape(text)}</b> {_faint(note)}</div>'


def _table(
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


def _ranking(rows: list[Sequence[object]], titles: Sequence[str], total: int) -> str:
    """The first rows of a list that has the best first."""
    rest = f"<div>{_faint(f'and {total - len(rows)} more')}</div>" if total > len(rows) else ""
    return f"<div>{_table(rows, titles, mark=0)}{rest}</div>"


# ---- Cards and partitions ----


def card(shown: Card) -> str:
    return _card(shown)


def hand(cards: Hand) -> str:
    return f"<div>{_cards(cards) if len(cards) else _faint('no cards')}</div>"


def partition(split: Partition) -> str:
    rows = [(_cards(group.cards), f"{group.expression} = 10") for group in split.groups]
    if split.penalty:
        rows.append((_cards(split.leftover), _faint("left over")))
    verdict = "Total 10!" if split.is_win else f"Penalty {split.penalty}."
    return f"<div>{_caption(verdict, note=split.reason or '')}{_table(rows)}</div>"


# ---- Advice ----


def _outs(outs: Mapping[Card, int]) -> str:
    return " ".join(
        f'<span style="white-space:nowrap">{_card(out, _SMALL)}<small>×{copies}</small></span>'
        for out, copies in outs.items()
    )


def advice(given: Advice) -> str:
    def row(swap: Swap) -> Sequence[object]:
        return (
            _face_down(_SMALL) if swap.take is None else _card(swap.take, _SMALL),
            _card(swap.discard, _SMALL),
            _faint("no win") if swap.distance is None else swap.distance,
            _outs(swap.outs),
            escape(swap.reason),
        )

    if given.best is None:
        return _caption("Total 10!", note="This hand wins as it is.")
    rows = [row(swap) for swap in given.options[:_MOST_ROWS]]
    return _ranking(rows, ("take", "lay", "distance", "outs", "why"), len(given.options))


def chinese_ten_advice(given: chinese_ten.Advice) -> str:
    if given.best is None:
        return _caption("Nothing is left to play.")
    rows: list[Sequence[object]] = [
        (
            _card(option.card, _SMALL),
            _cards([] if option.capture is None else [option.capture], _SMALL),
            option.points,
            escape(option.reason),
        )
        for option in given.options[:_MOST_ROWS]
    ]
    return _ranking(rows, ("play", "capture", "points", "why"), len(given.options))


# ---- Views ----


def _seat(seat: int, viewer: int) -> str:
    return f"{seat} (you)" if seat == viewer else str(seat)


def _view(heading: str, rows: Mapping[str, str], seats: str) -> str:
    cards = _table((_faint(label), content) for label, content in rows.items())
    return f"<div>{heading}{cards}{seats}</div>"


def _state(actor: int | None, task: str) -> str:
    return "The round is over." if actor is None else f"Seat {actor} to {task}."


def _middle(view: game.View) -> str:
    def slot(at: int, shown: Card | None) -> str:
        if at == view.open_slot:
            drawn = f'<span title="open" style="{_SHAPE}{_LARGE}border-style:dashed">_</span>'
        else:
            drawn = _face_down() if shown is None else _card(shown, marked=at == view.offered_slot)
        number = "display:inline-block;width:22px;padding-right:3px;text-align:right;opacity:.7"
        return f'<small style="{number}">{at}</small> {drawn}'

    slots = [slot(at, shown) for at, shown in enumerate(view.middle)]
    starts = range(0, len(slots), _MIDDLE_COLUMNS)
    return "".join(f"<div>{' '.join(slots[at : at + _MIDDLE_COLUMNS])}</div>" for at in starts)


def total10_view(view: game.View) -> str:
    tasks = {"take": "take a card", "offer": f"snatch {view.offered} or pass"}
    state = _state(view.actor, tasks.get(view.phase.value, "lay a card"))
    seats = [
        (_seat(seat, view.seat), score, _cards(known, _SMALL))
        for seat, (score, known) in enumerate(zip(view.scores, view.known, strict=True))
    ]
    return _view(
        _caption(f"Total 10, {view.rules.variant.value}.", note=state),
        {"middle": _middle(view), "hand": _cards(view.hand, marked=view.taken)},
        _table(seats, ("seat", "score", "known to hold"), view.actor),
    )


def chinese_ten_view(view: chinese_ten.View) -> str:
    stock = f"{_face_down()} × {view.stock_size}" if view.stock_size else _faint("none")
    rows = {"table": _cards(view.table), "stock": stock}
    if view.turned is not None:
        rows["turned"] = _card(view.turned, marked=True)
    task = "play a card" if view.turned is None else f"choose what {view.turned} captures"
    seats = [
        (_seat(seat, view.seat), view.scores[seat], view.hand_sizes[seat], _cards(pile, _SMALL))
        for seat, pile in enumerate(view.captured)
    ]
    titles = "seat", "score", "cards held", "captured"
    return _view(
        _caption(f"Chinese Ten, {view.scoring} scoring.", note=_state(view.actor, task)),
        {**rows, "hand": _cards(view.hand)},
        _table(seats, titles, view.actor),
    )
