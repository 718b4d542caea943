"""Saving never costs what was there, and never writes what could not be read back."""

import copy
import os
import pickle
from pathlib import Path

import pytest

from total10 import RecordError, chinese_ten, game

KINDS = [game.Round, game.Match, chinese_ten.Round, chinese_ten.Match]
BY_POSIX_PATHS = pytest.mark.skipif(os.name == "nt", reason="Windows drops x/.. before it looks")


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("keep.txt")
    path.write_text("mine")
    yield path
    assert path.read_text() == "mine"
    assert {entry.name for entry in tmp_path.iterdir()} <= {"keep.txt", "link"}


def nested(depth):
    notes = {}
    for _ in range(depth - 1):
        notes = {"in": notes}
    return notes


def circular():
    notes = {"twice": []}
    notes["twice"] += [notes, notes]
    return notes


@pytest.mark.parametrize("path", ["keep.txt/", "keep.txt/.", "keep.txt//", "new/", ""])
def test_a_path_that_the_system_would_not_open_is_refused(kept, path):
    with pytest.raises(OSError, match=r"irectory|WinError 123"):
        game.Round(seed=1).save(path)


@BY_POSIX_PATHS
@pytest.mark.parametrize("path", ["keep.txt/../keep.txt", "no/../keep.txt"])
def test_a_way_through_what_is_no_folder_is_refused(kept, path):
    with pytest.raises(OSError, match=r"irectory"):
        game.Round(seed=1).save(path)


@BY_POSIX_PATHS
def test_a_link_that_leads_nowhere_does_not_reach_another_file(kept):
    os.symlink("nowhere/../keep.txt", "link")
    with pytest.raises(FileNotFoundError):
        game.Round(seed=1).save("link")


def test_a_read_only_file_is_not_replaced(kept):
    kept.chmod(0o444)
    with pytest.raises(PermissionError):
        game.Round(seed=1).save(kept)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        (["a"], "must be a dict, not list"),
        ("text", "must be a dict, not str"),
        ({1: "a", "1": "b"}, "two of them would be '1'"),
        ({"in": [{None: 1, "null": 2}]}, "two of them would be 'null'"),
        ({True: 1, "true": 2}, "two of them would be 'true'"),
        ({"n": 10**5000}, "plain JSON"),
        (nested(600), "over 400 deep"),
        (nested(5000), "over 400 deep"),
        (circular(), "hold themselves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_notes_that_would_not_come_back_are_refused_first(kept, kind, notes, cause):
    record = kind(seed=1)
    record.notes = notes
    with pytest.raises(RecordError, match=cause):
        record.save(kept)


def test_the_deepest_notes_allowed_load_copy_and_pickle(tmp_path):
    table = game.Round(seed=1)
    table.notes = nested(400)
    table.save(tmp_path / "deep.json")
    loaded = game.Round.load(tmp_path / "deep.json")
    assert copy.copy(pickle.loads(pickle.dumps(loaded))).notes == nested(400)


def test_deeper_notes_that_were_stored_still_open_and_copy():
    loaded = game.Round.from_dict(game.Round(seed=1).to_dict() | {"notes": nested(600)})
    assert loaded.copy().notes == nested(600)


@pytest.mark.parametrize("kind", [game.Match, chinese_ten.Match])
def test_the_notes_of_a_round_are_kept_in_its_match(kind, tmp_path):
    match = kind(seed=1)
    match.notes, match.round.notes = {"of": "the match"}, {"of": "the round"}
    match.save(tmp_path / "match.json")
    for twin in kind.load(tmp_path / "match.json"), pickle.loads(pickle.dumps(match)), match.copy():
        assert (twin.notes, twin.round.notes) == ({"of": "the match"}, {"of": "the round"})
