"""examples/online_table, as its clients meet it. Each test has a server of its own, on loopback."""

import json
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from total10.game import Match, Round, State

EXAMPLE = Path(__file__).parents[2] / "examples" / "online_table"
PATIENT = ["--turn=900", "--offer=900", "--grace=900", "--rest=900", "--pace=0"]
TAKE = {"type": "take", "slot": 0}


class Phone:
    def __init__(self, socket):
        self.socket, self.heard = socket, []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def hear(self):
        self.heard.append(json.loads(self.socket.recv(30)))
        return self.heard[-1]

    def until(self, is_wanted):
        while not ((message := self.hear()).get("state") and is_wanted(message)):
            assert message["type"] != "refused", message
        return message

    def in_phase(self, phase):
        return self.until(lambda message: message["state"]["view"]["phase"] == phase)["state"]

    def refusal(self):
        while (message := self.hear())["type"] != "refused":
            pass
        return message["facts"]["code"]

    @property
    def events(self):
        return [event for message in self.heard for event in message.get("events", ())]


class Host:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        (folder / "package").mkdir()
        (folder / "package" / "index.js").touch()

    def start(self, *options, program=(str(EXAMPLE / "server.py"),)):
        places = f"--folder={self.folder / 'rooms'}", f"--package={self.folder / 'package'}"
        command = [sys.executable, *program, "--port=0", "--seed=1", *places, *PATIENT, *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.stack.callback(self.kill, self.process)
        self.address = self.process.stdout.readline().decode().split()[-1]
        assert self.address.startswith("http://127.0.0.1:")

    def kill(self, process):
        if process.returncode is None:
            process.kill()
            errors = process.communicate()[1].decode()
            assert "Traceback" not in errors, errors

    def open(self, **options):
        address = self.address.replace("http", "ws") + "table"
        socket = connect(address, proxy=None, max_queue=None, **options)
        return Phone(self.stack.enter_context(socket))

    def phone(self, **hello):
        phone = self.open()
        phone.send(**hello)
        return phone

    def table(self, people=3, players=3):
        """People in the first seats, and a match that has started."""
        phones = []
        for name in ["Ann", "Bo", "Cy"][:people]:
            hello = {"type": "join", "room": self.room} if phones else {"type": "create"}
            phones.append(phone := self.phone(**hello, name=name, players=players, rules="minus"))
            self.room, phone.token = phone.hear()["room"], phone.heard[0]["token"]
            assert phone.hear()["state"] is None
        phones[0].send(type="start")
        for phone in phones:
            phone.in_phase("take")
        return phones

    @property
    def path(self):
        return self.folder / "rooms" / f"{self.room}.json"


@pytest.fixture
def host(tmp_path):
    with ExitStack() as stack:
        yield Host(tmp_path, stack)


def turn_up(phone):
    """Takes the first card and lays it back."""
    phone.send(type="move", move=TAKE)
    card = phone.in_phase("discard")["view"]["taken"]
    phone.send(type="move", move={"type": "discard", "card": card})
    return card


DEALING = """
import runpy, sys, total10.game as game
example, hands, middle = sys.argv.pop(1), sys.argv.pop(1).split(","), sys.argv.pop(1)
game.Match._deal = lambda match, first, seed: game.Round.from_deal(hands, middle, "minus", seed=1)
sys.path.insert(0, example)
runpy.run_path(example + "/server.py", run_name="__main__")
"""


def test_nothing_sent_changes_with_the_cards_hidden_from_its_receiver(host):
    deals = Round(3, seed=1).to_dict()["deal"], Round(3, seed=1).to_dict()["deal"]
    hands, middle = deals[1]["hands"], deals[1]["middle"]
    hands[1], hands[2], middle[1:] = hands[2], hands[1], middle[:0:-1]
    assert deals[0]["middle"][1] != middle[1]
    heard = []
    for deal in deals:
        cards = ",".join(map(" ".join, deal["hands"])), " ".join(deal["middle"])
        host.start(program=("-c", DEALING, str(EXAMPLE), *cards))
        ann, bo, cy = host.table()
        spectator = host.phone(type="watch", room=host.room)
        spectator.in_phase("take")
        turn_up(ann)
        for phone in bo, cy:
            phone.in_phase("offer")
            phone.send(type="move", move={"type": "pass"})
            phone.until(lambda m: m["events"] and m["events"][0].get("seat") == m["seat"])
        bo.send(type="move", move={"type": "take", "slot": 1})
        for phone in ann, bo, spectator:
            phone.in_phase("discard")
        for phone in ann, spectator:
            phone.send(type="move", move={"type": "discard", "card": deals[0]["hands"][1][0]})
            phone.refusal()
        # The room's code, the token and the clock are not drawn from the cards.
        tables = [[m for m in p.heard if m["type"] != "seated"] for p in (ann, spectator, bo)]
        heard.append([[message | {"seconds": 0} for message in each] for each in tables])
    assert heard[0][:2] == heard[1][:2]
    assert heard[0][2] != heard[1][2]


def test_only_its_token_gets_a_seat(host):
    host.start()
    ann, bo, _ = host.table()
    room, saved = host.room, host.path.read_text()
    assert bo.token not in saved + json.dumps(ann.heard)
    stored = next(iter(json.loads(saved)["notes"]["tokens"]))
    for hello, code in [
        *(({"token": token}, "wrong_token") for token in ("", bo.token[:-1], stored, "\ud800")),
        ({"token": None}, "malformed"),
        ({"room": f"../rooms/{room}", "token": bo.token}, "no_room"),
        ({"type": "join", "name": "Di"}, "full"),
        ({"type": "join", "name": " \u202e\n"}, "bad_name"),
    ]:
        stranger = host.phone(**{"type": "return", "room": room} | hello)
        assert stranger.refusal() == f"online.{code}"
        assert len(stranger.heard) == 1
        with pytest.raises(ConnectionClosed):
            stranger.hear()
    back = host.phone(type="return", room=room, token=bo.token).hear()
    assert (back["seat"], back["state"]) == (1, bo.heard[-1]["state"])


def test_a_bad_message_is_refused_and_the_table_goes_on(host):
    host.start()
    ann, bo, cy = host.table()
    saved = host.path.read_text()
    for text in "", "{", "null", "[" * 1020, "9" * 1020, b"\xff", '{"type": "move"}':
        bo.socket.send(text)
        assert bo.refusal() == "online.malformed"
    for move in None, [], {"type": "take"}, TAKE | {"slot": 1e400}, TAKE | {"seat": 0}:
        ann.send(type="move", move=move)
        assert ann.refusal() == "form.text"
    for phone, message, code in [
        (bo, {"type": "move", "move": TAKE}, "move.out_of_turn"),
        (ann, {"type": "move", "move": TAKE | {"slot": 10**30}}, "move.no_slot"),
        (bo, {"type": "start"}, "online.started"),
        (host.phone(type="watch", room=host.room), {"type": "start"}, "online.watching"),
    ]:
        phone.send(**message)
        assert phone.refusal() == code
    for players, rules in (99, "plus"), (True, "plus"), (10**30, "plus"), (3, "times"):
        assert host.phone(type="create", name="Di", players=players, rules=rules).refusal()
    cy.socket.send(" " * 2000)
    with pytest.raises(ConnectionClosed, match="1009"):
        cy.refusal()
    assert host.path.read_text() == saved
    assert turn_up(ann) == bo.in_phase("offer")["view"]["offered"]


def test_the_first_snatch_gets_the_card(host):
    host.start()
    ann, bo, cy = host.table()
    turn_up(ann)
    (_, snatch), _ = (phone.in_phase("offer")["moves"] for phone in (bo, cy))
    cy.send(type="move", move=snatch)
    cy.send(type="move", move=cy.in_phase("discard")["moves"][0])
    assert cy.in_phase("offer")["view"]["offered"] != snatch["card"]
    bo.send(type="move", move=snatch)
    assert bo.refusal() == "move.too_late"


def test_offers_and_turns_run_out_and_bots_play_the_empty_seats(host):
    host.start("--turn=0.01", "--offer=0.01", "--rest=0")
    (ann,) = host.table(people=1)
    state = State.from_dict(ann.until(lambda message: message["state"]["round"] == 2)["state"])
    first = Match.load(host.path).played[0]
    told = [event.to_dict() for event in first.events(0)]
    assert ann.events[: len(told)] == told
    assert state.totals == first.scores
    assert {event.seat for event in first.history if event.type == "laid"} == {0, 1, 2}
    assert 0 not in {event.seat for event in first.history if event.type == "snatched"}


def test_nobody_snatches_for_a_player_who_has_only_just_dropped(host):
    host.start("--turn=0.01", "--offer=0.01", "--rest=0", "--grace=900")
    ann, bo = host.table(people=2, players=2)
    bo.socket.close()
    ann.until(lambda message: message["state"]["round"] == 2)
    first = Match.load(host.path).played[0]
    assert {event.type for event in first.history} >= {"passed"}
    assert "snatched" not in {event.type for event in first.history}


def test_a_bot_plays_a_lost_seat_until_its_owner_is_back(host):
    host.start("--grace=0.05")
    ann, bo = host.table(people=2, players=2)
    ann.socket.close()
    assert bo.in_phase("offer")["view"]["turn_seat"] == 0
    back = host.phone(type="return", room=host.room, token=ann.token)
    assert back.hear()["present"] == [0, 1]
    bo.send(type="move", move={"type": "pass"})
    bo.in_phase("take")
    turn_up(bo)
    assert back.until(lambda message: message["state"]["moves"])["seconds"] > 800


def test_a_move_that_cannot_be_saved_does_not_count(host):
    host.start()
    ann, *_ = host.table()
    host.path.chmod(0o400)
    ann.send(type="move", move=TAKE)
    assert ann.refusal() == "online.not_saved"
    host.path.chmod(0o600)
    card = turn_up(ann)
    ann.in_phase("offer")
    host.kill(host.process)
    host.start()
    back = host.phone(type="return", room=host.room, token=ann.token).hear()
    assert (back["events"], back["state"]["view"]["offered"]) == (ann.events, card)
    damaged = host.path.with_name("BBBBB.json")
    damaged.write_text(host.path.read_text()[:-40])
    assert host.phone(type="watch", room="BBBBB").refusal() == "online.damaged"


def test_it_serves_its_own_files_and_its_own_pages_alone(host):
    host.start()
    host.table(people=1)
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with fetch(host.address) as page:
        assert b"<title>Total 10" in page.read()
    for path in "../server.py", f"total10/../rooms/{host.room}.json":
        with pytest.raises(urllib.error.HTTPError, match="404"):
            fetch(host.address + path)
    with pytest.raises(InvalidStatus, match="403"):
        host.open(origin="http://127.0.0.1:1")
