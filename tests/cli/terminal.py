"""A real pseudo-terminal of 80 × 24, and a player who goes by what it shows."""

import re

import pexpect
import pyte

from .support import COMMAND, environment

COLUMNS, ROWS = 80, 24
CARD = r"(?:10|[A2-9JQK])[♣♦♥♠]"
_HURRIED = """
import sys, total10.cli._table.screen
total10.cli._table.screen._READING_SECONDS = %r
sys.exit(total10.cli.main())
"""


class _StrictScreen(pyte.Screen):
    """Notes text that runs off the right or the bottom."""

    overflowed = False

    def index(self):
        self.overflowed |= self.cursor.y == ROWS - 1
        super().index()

    def draw(self, data):
        self.overflowed |= self.cursor.x + len(data) > COLUMNS
        super().draw(data)


class Terminal:
    def __init__(self, folder, *options, reading_seconds=0, **variables):
        """This player reads in no time, unless `reading_seconds` is None for the real wait."""
        self.screen = _StrictScreen(COLUMNS, ROWS)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        start = COMMAND[1:] if reading_seconds is None else ["-c", _HURRIED % reading_seconds]
        self.child = pexpect.spawn(
            COMMAND[0],
            [*start, *map(str, options)],
            cwd=str(folder),
            env=environment(**{"TERM": "xterm-256color", **variables}),
            dimensions=(ROWS, COLUMNS),
            encoding="utf-8",
            timeout=60,
        )
        self.child.delaybeforesend = None
        self.is_open = True
        self._answers = 0
        self.wait()

    def wait(self):
        """Until the next question, or the end."""
        self.is_open = self.child.expect_exact([" > ", pexpect.EOF]) == 0
        output = self.child.before + (" > " if self.is_open else "")
        self.raw += output
        # pyte has one screen, where a terminal would now go back to the shell's.
        self._stream.feed(output.replace("\x1b[?1049l", "\x1b[2J\x1b[H"))
        if not self.is_open:
            self.child.close()

    def type(self, answer):
        self._answers += 1
        assert self._answers < 2000, f"the game makes no progress:\n{self.text}"
        self.child.sendline(answer)
        self.wait()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    @property
    def question(self):
        return self.text.splitlines()[-1]

    def follow_the_hint(self):
        if "Enter" in self.question and "Snatch" not in self.question:
            self.type("")
        else:
            self.type("hint")
            self.type(hinted_answer(self.text))


def hinted_answer(page):
    verb, rest = re.findall(r"Hint: (\w+) (.*?)[.:;]", page)[-1]
    cards = [] if "face-down" in rest else re.findall(CARD, rest)
    if verb == "Capture":
        return cards[0] if "Which?" in page.splitlines()[-1] else f"{cards[-1]} {cards[0]}"
    return {"Snatch": "y", "Let": "", "Ask": "fresh"}.get(verb, cards[0] if cards else "down")
