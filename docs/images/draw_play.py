"""Draws play.svg from the screen of a real game: python docs/images/draw_play.py"""

import html
import os
import re
import sys
import tempfile
from itertools import groupby
from pathlib import Path

import pexpect
import pyte

OPTIONS = ["play", "--seed", "3", "--pace", "0"]
TURNS = 3
COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT, MARGIN = 9, 17.4, 18
COLOURS = {"default": "#d8dee9", "red": "#ff7b72", "green": "#7ee787"}
COLOURS |= {"blue": "#6ca6ff", "cyan": "#76e3ea"}


def screen_of_a_game():
    """Follow the coach for some turns, and stop with a hint on the screen."""
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.Stream(screen)
    with tempfile.TemporaryDirectory() as folder:
        game = pexpect.spawn(
            sys.executable,
            ["-m", "total10", *OPTIONS, "--save", f"{folder}/game.json"],
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", "PYTHONIOENCODING": "utf-8"},
            dimensions=(ROWS, COLUMNS),
            encoding="utf-8",
        )
        game.delaybeforesend = 1  # A quicker answer counts as a doubled key.

        def wait():
            game.expect_exact(" > ")
            stream.feed(game.before + game.after)

        takes = 0
        while True:
            wait()
            game.sendline("hint")
            wait()
            verb, card = re.search(r"Hint: (\w+) (\S+?)[ .:]", "\n".join(screen.display)).groups()
            takes += verb == "Take"
            if takes == TURNS and verb == "Lay":
                game.close()
                return screen
            game.sendline({"Snatch": "y", "Let": ""}.get(verb, "down" if card == "a" else card))


def svg(screen):
    rows = screen.cursor.y + 1
    size = f'width="{COLUMNS * WIDTH + 2 * MARGIN}" height="{rows * HEIGHT + 2 * MARGIN:.0f}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>',
        "<title>A game of Total 10 in the terminal</title>",
        f'<rect {size} rx="8" fill="#161b22"/>',
    ]
    for row in range(rows):
        cells = [(column, screen.buffer[row][column]) for column in range(COLUMNS)]
        for (colour, bold, blank), run in groupby(
            cells, lambda cell: (cell[1].fg, cell[1].bold, cell[1].data == " ")
        ):
            if not blank:
                columns, chars = zip(*run, strict=True)
                text = html.escape("".join(char.data for char in chars))
                place = f'x="{MARGIN + columns[0] * WIDTH}" y="{MARGIN + (row + 0.8) * HEIGHT:.1f}"'
                style = f'fill="{COLOURS[colour]}"' + (' font-weight="bold"' if bold else "")
                parts.append(
                    f'<text {place} textLength="{len(chars) * WIDTH}" {style}>{text}</text>'
                )
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    Path(__file__).with_name("play.svg").write_text(svg(screen_of_a_game()), encoding="utf-8")
