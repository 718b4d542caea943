"""The release's saved games open whole, go on alike, and are written as they were."""

import json
import shutil

import pytest

from .command import total10
from .scripts import course
from .support import FIXTURES, evaluate, plain, stored

RECORDS = stored("records.json.gz")


def path_of(name):
    return FIXTURES / "records" / f"{name}.json"


def load(name):
    return evaluate(RECORDS[name]["class"]).load(path_of(name))


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_opens_whole(name):
    data = json.loads(path_of(name).read_bytes())
    for loaded in load(name), evaluate(RECORDS[name]["class"]).from_dict(data):
        assert plain(loaded) == RECORDS[name]["state"]
        assert loaded.to_dict() == data


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_is_written_back_the_same(name, tmp_path):
    load(name).save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_text() == path_of(name).read_text()


@pytest.mark.parametrize("name", RECORDS)
def test_a_loaded_game_goes_on_as_it_would_have(name):
    assert course(load(name), RECORDS[name]["rest"]) == RECORDS[name]["course"]


@pytest.mark.parametrize("name", [name for name in RECORDS if name.startswith("play-")])
def test_play_resumes_a_game_that_it_saved_with_the_same_table_and_rules(name, tmp_path):
    path = shutil.copy(path_of(name), tmp_path)
    assert total10(["play", "--resume", path, "--pace", "0"], "quit\n").status == 0
    then, now = load(name), type(load(name)).load(path)
    table = then.notes["table"]
    assert {key: now.notes["table"][key] for key in table} == table
    assert now.options == then.options
    for old, new in zip(then.played, now.played, strict=False):
        assert tuple(new.history[: len(old.history)]) == tuple(old.history)
