"""Records and pickles: they come back whole, and a faulty one is refused with the place."""

import copy
import json
import os
import pickle
import pickletools
from pathlib import Path
from types import MappingProxyType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from total10 import RecordError, chinese_ten, game

from .tables import DECK, example, play, play_match, splitmix64

FIXTURES = Path(__file__).parent / "fixtures"
KINDS = {
    "total10-round": game.Round,
    "total10-match": game.Match,
    "chinese-ten-round": chinese_ten.Round,
    "chinese-ten-match": chinese_ten.Match,
}


def fixture(name):
    return json.loads((FIXTURES / f"{name}.v1.json").read_text())


def shuffled(items, numbers):
    """The shuffle as docs/games.md states it."""
    items = list(items)
    for place in range(len(items) - 1, 0, -1):
        while (product := (next(numbers) >> 32) * (place + 1)) % 2**32 < 2**32 % (place + 1):
            pass
        items[place], items[product >> 32] = items[product >> 32], items[place]
    return items


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_seed_deals_as_the_manual_says(seed):
    names = [card.ascii for card in DECK]
    numbers = splitmix64(seed)
    cards, table = shuffled(names[:36] * 2, numbers), game.Round(4, seed=seed)
    deal = table.to_dict()["deal"]
    assert (sorted(deal["hands"][1]), deal["middle"]) == (sorted(cards[10:20]), cards[40:52])
    play(table, lambda view, legal: legal[0], 2)
    assert table.to_dict()["events"][-1]["offers"] == shuffled([1, 2, 3], numbers)

    numbers = splitmix64(seed)
    draw, match = shuffled(names, numbers), chinese_ten.Match(3, seed=seed).to_dict()
    assert match["dealer_draw"] == draw[: len(match["dealer_draw"])]
    cards, deal = shuffled(names, splitmix64(next(numbers))), match["rounds"][0]["deal"]
    assert (sorted(deal["hands"][2]), deal["table"]) == (sorted(cards[16:24]), cards[24:28])
    assert deal["stock"] == cards[28:]


def test_any_integer_is_a_seed():
    assert game.Round(seed=-1).to_dict() == game.Round(seed=2**65 - 1).to_dict()
    assert game.Round().to_dict() != game.Round().to_dict()


@pytest.mark.parametrize("name", KINDS)
def test_a_version_1_record_still_opens_whole(name):
    loaded = KINDS[name].load(FIXTURES / f"{name}.v1.json")
    assert loaded.to_dict() == fixture(name)
    points = loaded.scores if name.endswith("round") else loaded.totals
    assert list(points) == loaded.notes["points"]


def with_the_keys_of(old, new):
    """A later release may add keys, at any depth."""
    if isinstance(old, dict):
        return {key: with_the_keys_of(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [with_the_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_version_1_pickles_still_open_whole():
    pairs = pickle.loads((FIXTURES / "objects.v1.pickle").read_bytes())
    assert len(pairs) > 30
    for thing, data in pairs:
        if isinstance(data, dict):
            assert with_the_keys_of(data, thing.to_dict()) == data
        else:
            assert repr(thing) == data


def test_pickles_name_only_public_paths():
    pairs = pickle.loads((FIXTURES / "objects.v1.pickle").read_bytes())
    table = play(game.Round(2, "all", seed=1), game.bots.make("outs", 1))
    things = [pairs, table.result, next(table.replay()), game.BotError("", "", 0, 0)]
    words = [word for _, word, _ in pickletools.genops(pickle.dumps(things))]
    modules = {word for word in words if isinstance(word, str) and word.startswith("total10.")}
    assert "total10.game" in modules
    assert not [module for module in modules if "._" in module]


@pytest.mark.parametrize("package", [game, chinese_ten])
@pytest.mark.parametrize("moves", [0, 1, 7, None])
def test_a_match_saved_at_any_point_goes_on_alike(package, moves, tmp_path):
    match, bot = package.Match(3, seed=11), package.bots.make("greedy", 1)
    play(match.round, bot)
    play(match.next_round(), bot, moves)
    match.notes["seats"] = ["Zoë", "greedy", "\x1b[2J"]
    match.save(tmp_path / "match.json")
    twins = [package.Match.load(tmp_path / "match.json"), pickle.loads(pickle.dumps(match)), match]
    records = [play_match(twin, copy.deepcopy(bot)).to_dict() for twin in twins]
    assert records[0] == records[1] == records[2]
    assert os.listdir(tmp_path) == ["match.json"]


@pytest.mark.parametrize("name", ["total10-round", "chinese-ten-round"])
def test_moves_events_and_views_have_one_json_form(name):
    package = game if name.startswith("total10") else chinese_ten
    table, events = package.Round.from_dict(fixture(name)), []
    for step in table.replay():
        assert step.move is None or step.move == package.Move.from_dict(step.move.to_dict())
        events += step.events
    for step in list(table.replay())[::9]:
        view = step.before.view(step.seat)
        assert package.View.from_dict(json.loads(json.dumps(view.to_dict()))) == view
    assert [package.Event.from_dict(event.to_dict()) for event in events] == events
    assert [event.type for event in events] == [e.type for e in table.history[-len(events) :]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"type": "play"}, "move.type: 'play' is none of take"),
        ({"type": "take"}, "move.slot: missing"),
        ({"type": "take", "slot": True}, "move.slot: expected an integer"),
        ({"type": "discard", "card": "7x"}, "move.card: "),
        ([], "expected an object"),
    ],
)
def test_a_faulty_move_names_its_field(data, message):
    with pytest.raises(RecordError, match=message):
        game.Move.from_dict(data)


def replaced(data, path, value):
    *parents, last = path
    inner = data
    for key in parents:
        inner = inner[key]
    if value is ...:
        del inner[last]
    else:
        inner[last] = value
    return data


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["notes"], {"points": float("nan")}, "notes: only plain JSON"),
        (["version"], 2, "version: 2 is newer"),
        (["format"], ..., "no game record"),
        (["kind"], "match", "record of a total10 match"),
        (["game"], "chinese-ten", "record of a chinese-ten round"),
        (["options", "snatching"], ..., "options.snatching: missing"),
        (["options", "players"], 4, "options.players: the record has 4"),
        (["options", "rules", "variant"], "times", "options.rules: "),
        (["deal", "middle", 3], "7x", r"deal.middle\[3\]: "),
        (["deal", "middle", 3], "5c", "5♣ appears 3 times"),
        (["deal", "middle", 0], "6d", r"events\[1\].card: the record has '5c'"),
        (["events", 1, "seat"], 2, r"events\[1\]: it is for seat 1 to act"),
        (["events", 2, "card"], "Kh", r"events\[2\]: seat 1 does not hold K♥"),
        (["events", 2, "offers"], [1], r"events\[2\].offers"),
        (["events", 2], ..., r"events\[2\]: no card is on offer"),
        (["events", -1], ..., r"events\[5\]: missing"),
        (["events", 1], {"type": "turn_began", "seat": 1}, "nothing that was played"),
        (["generator", "now"], "0" * 16, "generator.now"),
        (["generator", "start"], "7", "generator.start"),
    ],
)
def test_a_faulty_record_is_refused_with_the_place(path, value, message):
    table = example()
    for move in game.Take(0), game.Discard("5c"), game.Pass(), game.Pass():
        table.apply(move)
    with pytest.raises(RecordError, match=message):
        game.Round.from_dict(replaced(table.to_dict(), path, value))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["rounds", 0, "events", -1, "scores", 0], 99, r"rounds\[0\].events\[\d+\].scores\[0\]"),
        (["rounds", 0, "events", -2, "sums", 0], "1 + 1", r"rounds\[0\].events\[\d+\]: "),
        (["rounds", 0, "events", -2, "sums", 3], ..., r"rounds\[0\].events\[\d+\].sums"),
        (["rounds", 0], ..., r"rounds\[0\].deal"),
        (["rounds"], [], "rounds: empty"),
        (["options", "max_rounds"], 1, r"rounds\[1\]: the match is over"),
    ],
)
def test_a_faulty_match_is_refused_with_the_place(path, value, message):
    with pytest.raises(RecordError, match=message):
        game.Match.from_dict(replaced(fixture("total10-match"), path, value))


def test_a_record_keeps_its_sums_as_they_were_said():
    record = fixture("total10-match")
    sums = record["rounds"][0]["events"][-2]["sums"]
    sums[0] = f"({sums[0]})"
    assert game.Match.from_dict(record).to_dict() == record


junk = st.sampled_from([..., None, True, -1, 1, 10**30, 0.5, "", "5c", "take", [], [[]], {}])


@given(name=st.sampled_from(list(KINDS)), value=junk, data=st.data())
@settings(max_examples=400, deadline=None)
def test_any_damage_gives_a_record_error_or_a_sound_game(name, value, data):
    record = inner = fixture(name)
    path = []
    while isinstance(inner, dict | list) and inner and (not path or data.draw(st.integers(0, 4))):
        keys = list(inner) if isinstance(inner, dict) else range(len(inner))
        path.append(data.draw(st.sampled_from(keys)))
        inner = inner[path[-1]]
    try:
        loaded = KINDS[name].from_dict(replaced(record, path, value))
    except RecordError:
        return
    assert KINDS[name].from_dict(loaded.to_dict()).to_dict() == loaded.to_dict()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b'{\n"format": "total', "line 2"),
        (b"\x89PNG\r\n", "byte 0"),
        (b"[" * 200_000, "too deeply"),
        (b"[]", "no game record"),
        (b" " * (16 * 2**20 + 1), "over 16 MB"),
    ],
    ids=["empty", "cut short", "binary", "deep", "other JSON", "oversized"],
)
def test_a_file_that_is_no_record_is_refused(content, message, tmp_path):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(RecordError, match=message):
        game.Round.load(tmp_path / "file")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_record_survives_an_editor(encoding, tmp_path):
    record = fixture("total10-round")
    text = json.dumps(record, indent=4, sort_keys=True).replace("\n", "\r\n")
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert game.Round.load(tmp_path / "file").to_dict() == record


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path, table = tmp_path / "round.json", example()
    path.write_text("old")
    table.notes["essay"] = "x" * 16 * 2**20
    with pytest.raises(RecordError, match="16 MB"):
        table.save(path)

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"round\.json"):
        example().save(path)
    assert (path.read_text(), os.listdir(tmp_path)) == ("old", ["round.json"])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    path, link = tmp_path / "round.json", tmp_path / "link.json"
    path.touch(mode=0o600)
    link.symlink_to(path)
    example().save(link)
    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o600
    assert game.Round.load(path).to_dict() == example().to_dict()


def test_any_mapping_will_do_for_a_record():
    record = example().to_dict()
    assert game.Round.from_dict(MappingProxyType(record)).to_dict() == record
