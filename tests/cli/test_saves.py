"""No game is lost to a second terminal, or in silence to a full disk."""

import errno
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from total10.cli._table.host import Host
from total10.cli._table.screen import Screen
from total10.game import Match, Phase

pytest.importorskip("pty")
from .terminal import Terminal

SAVED = "total10-game.json"
QUICK = ["--pace", 0, "--seed", 1, "--no-snatching"]


def two_terminals(folder, *options):
    """The first, left at its opening question, and the file once a second has played on."""
    first = Terminal(folder, "play", *QUICK, *options)
    second = Terminal(folder, "play", "--pace", 0, "--resume", *options)
    for answer in [*["down", "back"] * 3, "quit"]:
        second.type(answer)
    (path,) = folder.iterdir()
    assert Match.load(path).round.turns == 9
    return first, path, path.read_bytes()


@pytest.mark.parametrize(
    ("options", "beside"), [([], "total10-game-2.json"), (["--save", "a.json"], "a-2.json")]
)
def test_a_move_in_a_stale_terminal_keeps_both_games(tmp_path, options, beside):
    first, path, later = two_terminals(tmp_path, *options)
    first.type("12")
    assert path.read_bytes() == later
    assert Match.load(tmp_path / beside).round.view(0).open_slot == 11
    assert beside in first.text
    assert not first.screen.overflowed
    first.type("quit")
    assert f"--resume {beside}" in first.text


def test_closing_a_stale_terminal_leaves_the_later_game_to_resume(tmp_path):
    first, path, later = two_terminals(tmp_path)
    first.type("quit")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], later)


def test_a_game_whose_file_another_game_took_is_saved_again(tmp_path):
    terminal = Terminal(tmp_path, "play", *QUICK)
    ours = (tmp_path / SAVED).read_bytes()
    Match(seed=2).save(tmp_path / SAVED)
    terminal.type("quit")
    assert (tmp_path / "total10-game-2.json").read_bytes() == ours


@pytest.mark.parametrize("options", [[], ["--save", SAVED]])
def test_bots_alone_keep_a_game_that_was_saved_meanwhile(total10, monkeypatch, options):
    run, other = Host.run, Match(seed=9)
    monkeypatch.setattr(Host, "run", lambda host: (other.save(SAVED), run(host)))
    outcome = total10("play", *QUICK, "--humans", 0, "--rounds", 1, *options)
    assert Match.load(SAVED).to_dict() == other.to_dict()
    assert Match.load("total10-game-2.json").is_over
    assert "replay total10-game-2.json" in outcome.out


def test_terminals_that_move_at_once_each_keep_their_game(tmp_path):
    Terminal(tmp_path, "play", *QUICK).type("quit")
    terminals = [Terminal(tmp_path, "play", "--resume") for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Terminal.type, terminals, "1234"))
    slots = [Match.load(path).round.view(0).open_slot for path in tmp_path.iterdir()]
    assert sorted(slots) == [0, 1, 2, 3]


@pytest.fixture
def disk(monkeypatch, tmp_path_factory):
    """Takes, for each question in turn, whether the disk is full from then on."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("spare")))
    state, read = {"full": False}, Screen.read

    def fsync(handle):
        if state["full"]:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def script(*fullness):
        changes = iter(fullness)

        def answer(screen, prompt):
            state["full"] = next(changes, state["full"])
            return read(screen, prompt)

        monkeypatch.setattr(Screen, "read", answer)

    monkeypatch.setattr(os, "fsync", fsync)
    return script


def test_a_full_disk_is_told_at_the_first_failure(total10, disk):
    disk(True)
    outcome = total10("play", *QUICK, stdin="1\nback\nquit\n")
    pages = outcome.out.split(" > ")
    assert ["NOT saved" in page for page in pages[:3]] == [False, True, True]
    assert (outcome.status, "Saved." in outcome.out) == (2, False)
    assert "No space left on device" in outcome.err
    assert Match.load(SAVED).round.phase is Phase.TAKE
    assert (os.listdir(), os.listdir(tempfile.gettempdir())) == ([SAVED], [])


def test_the_game_is_saved_as_soon_as_there_is_room_again(total10, disk):
    disk(True, False)
    outcome = total10("play", *QUICK, stdin="1\nback\nquit\n")
    assert ["NOT saved" in page for page in outcome.out.split(" > ")[:3]] == [False, True, False]
    assert (outcome.status, outcome.err, Match.load(SAVED).round.turns) == (0, "", 3)


def test_a_game_comes_home_from_the_temporary_folder(tmp_path, tmp_path_factory):
    spare = tmp_path_factory.mktemp("spare")
    terminal = Terminal(tmp_path, "play", *QUICK, TMPDIR=str(spare))
    Path(tmp_path, SAVED).chmod(0o444)
    terminal.type("1")
    assert f"Cannot save to {SAVED}" in terminal.text
    assert [Match.load(path).round.phase for path in spare.iterdir()] == [Phase.DISCARD]
    Path(tmp_path, SAVED).chmod(0o644)
    terminal.type("back")
    assert "Cannot save" not in terminal.text
    assert (Match.load(tmp_path / SAVED).round.turns, list(spare.iterdir())) == (3, [])
