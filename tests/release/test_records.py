"""Each release's saved games open whole, and go on alike."""

import json
import shutil
import subprocess

from tests.cli.support import COMMAND, environment

from .scripts import course
from .support import FIXTURES, each, evaluate, plain, stored

RECORDS = stored("records.json.gz")


def path_of(release, name):
    return FIXTURES / release / "records" / f"{name}.json"


@each(RECORDS)
def test_a_record_opens_whole(release, key, entry, tmp_path):
    kind, path = evaluate(entry["class"]), path_of(release, key)
    data = json.loads(path.read_bytes())
    kind.load(path).save(tmp_path / "again.json")
    for loaded in kind.from_dict(data), kind.load(tmp_path / "again.json"):
        assert plain(loaded) == entry["state"]
        assert loaded.to_dict() == data


@each(RECORDS)
def test_a_loaded_game_goes_on_as_it_would_have(release, key, entry):
    loaded = evaluate(entry["class"]).load(path_of(release, key))
    assert course(loaded, entry["rest"]) == entry["course"]


@each({at: entry for at, entry in RECORDS.items() if at[1].startswith("play-")})
def test_play_resumes_a_saved_game_with_the_same_table_and_rules(release, key, entry, tmp_path):
    kind, path = evaluate(entry["class"]), shutil.copy(path_of(release, key), tmp_path)
    then, command = kind.load(path), [*COMMAND, "play", "--resume", path, "--pace", "0"]
    subprocess.run(command, input=b"quit\n", cwd=tmp_path, env=environment(), check=True)
    now, table = kind.load(path), then.notes["table"]
    assert {name: now.notes["table"][name] for name in table} == table
    assert now.options == then.options
    for old, new in zip(then.played, now.played, strict=False):
        assert tuple(new.history[: len(old.history)]) == tuple(old.history)
