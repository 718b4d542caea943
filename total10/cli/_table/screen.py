"""The terminal: drawing, colours, reading a line, and the ways of leaving."""

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence

from total10._base.extras import needs_extra
from total10.cli._output import drop_output
from total10.cli._words import keeping_sums

with needs_extra("play", "total10 play"):
    from rich.console import Console
    from rich.control import Control
    from rich.segment import ControlType
    from rich.text import Text

if sys.platform == "win32":
    import msvcrt
else:
    import termios

# Longer than a doubled press takes, and than a held key waits before it repeats.
_READING_SECONDS = 0.7
_LONGEST_ANSWER = 200
_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]

# Clubs and spades keep the terminal's own colour, which shows on dark and on light.
_STYLES = {
    r"(?:10|[A2-9JQK])?[♣♠]": "bold",
    r"(?:10|[A2-9JQK])?[♦♥]": "bold red",
    r"[─│┌┬┐├┼┤└┴┘]+": "dim",
    r"(?<=│ )[ \d]\d(?= )": "dim",
    r"░+": "blue",
    r"✓.*?= \d+|Total \d+!": "bold green",
    r"^! .*": "bold yellow",
    r"^(?:Hint|Tips|רמז):": "bold cyan",
}


class Leave(Exception):
    """The players want to stop, or the terminal is gone."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise Leave


class Screen:
    """Whole pages on a terminal; on a pipe, one page after another."""

    def __init__(self) -> None:
        self._page: Sequence[str] = ()
        self._console = _Console(no_color=bool(os.environ.get("NO_COLOR")), highlight=False)
        self._is_plain = self._console.no_color
        self.redraws = self._console.is_terminal and not self._console.is_dumb_terminal
        self._is_waiting = self._must_leave = False

    @property
    def height(self) -> int:
        return self._console.height if self.redraws else 24

    @contextlib.contextmanager
    def signals_held(self) -> Iterator[None]:
        """Signals now act only during a wait, so that a game is never saved in mid-move."""
        with contextlib.ExitStack() as undo:
            if threading.current_thread() is threading.main_thread():
                for number in _SIGNALS:
                    undo.callback(signal.signal, number, signal.signal(number, self._on_signal))
            yield

    @contextlib.contextmanager
    def alternate(self) -> Iterator[None]:
        """The alternate screen has no scrollback, in which one player could read another's hand."""
        try:
            if self.redraws:
                self._console.set_alt_screen(True)
            yield
        finally:
            try:
                if self.redraws:
                    if not self._console.set_alt_screen(False):
                        self._clear()
                else:
                    self._console.line()
            except (OSError, Leave):
                drop_output()

    def _on_signal(self, number: int, frame: object) -> None:
        self._must_leave = True
        if self._is_waiting:
            self._is_waiting = False
            raise Leave

    @contextlib.contextmanager
    def _waiting(self) -> Iterator[None]:
        self._is_waiting = True
        try:
            if self._must_leave:
                raise Leave
            yield
        finally:
            self._is_waiting = False

    def wrap(self, lines: Sequence[str]) -> list[str]:
        """The lines as they will fall on the screen."""
        room = min(self._console.width, 80) - 1

        def parts(line: str) -> list[str]:
            return [part.plain.rstrip() for part in Text(line).wrap(self._console, room)]

        return [part for line in lines for part in keeping_sums(parts, line)]

    def draw(self, lines: Sequence[str]) -> None:
        self._page = lines
        with self._console:
            if self.redraws:
                self._clear()
            else:
                self._console.line()
            self.write(lines)

    def _clear(self) -> None:
        if not self._console.legacy_windows:
            self._console.clear()
            return
        # On a classic Windows console rich drops that code, though it can erase line by line.
        line = Control((ControlType.ERASE_IN_LINE, 2), (ControlType.CURSOR_DOWN, 1))
        self._console.control(Control.home(), *[line] * (self._console.height + 1), Control.home())

    def hide(self) -> None:
        """Where nothing can be erased, scroll it out of sight."""
        if self._console.is_terminal and not self.redraws:
            self._console.line(2 * self._console.height)

    def write(self, lines: Sequence[str]) -> None:
        for line in lines:
            self._console.print(self._paint(line), soft_wrap=True)

    def _paint(self, line: str) -> Text:
        text = Text(line)
        if not self._is_plain:
            for pattern, style in _STYLES.items():
                text.highlight_regex(pattern, style)
        return text

    def read(self, prompt: str) -> str:
        """From a keyboard, only what was typed by someone who had time to see the question."""
        if sys.stdin is None or not sys.stdin.isatty():
            answer = self._read_line(prompt)
            self._console.line()
            return answer
        while True:
            _drop_type_ahead()
            asked = time.monotonic()
            answer = self._read_line(prompt)
            if time.monotonic() - asked >= _READING_SECONDS:
                return answer
            if self.redraws:
                self.draw(self._page)

    def _read_line(self, prompt: str) -> str:
        self._console.print(self._paint(f"{prompt} > "), end="", soft_wrap=True)
        if sys.stdin is None:
            raise Leave
        with self._waiting():
            answer = line = sys.stdin.readline(_LONGEST_ANSWER)
            while len(line) == _LONGEST_ANSWER and not line.endswith("\n"):
                line = sys.stdin.readline(_LONGEST_ANSWER)
        if not answer:
            raise Leave
        return answer

    def pause(self, seconds: float) -> None:
        with self._waiting():
            time.sleep(seconds)


def _drop_type_ahead() -> None:
    if sys.platform == "win32":
        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        with contextlib.suppress(termios.error):  # A terminal that is gone shows in the reading.
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
