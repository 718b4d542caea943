"""Many tables at once on the server of examples/online_table, over 127.0.0.1. Linux only.

Each seat is a bot with a websocket of its own. The script starts the server, and stops it.
"""

import argparse
import asyncio
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from timing import digits, duration, print_table
from websockets.asyncio.client import connect

from total10.game import Match, State, bots

SERVER = Path(__file__).resolve().parents[1] / "examples" / "online_table" / "server.py"
SEATS = 3
PATIENCE = 60
BOT = bots.make("greedy", 1)


@contextmanager
def serving(folder):
    """Its clocks are slower than any run, so every move comes from a client."""
    (folder / "index.js").touch()  # No page is asked for.
    clocks = [f"--{name}=3600" for name in ("turn", "offer", "grace")]
    options = ["--host=127.0.0.1", "--port=0", f"--folder={folder}", f"--package={folder}"]
    command = [sys.executable, SERVER, *options, *clocks, "--rest=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.pid, server.stdout.readline().split()[-1].replace("http", "ws") + "table"
        finally:
            server.kill()


def resident_bytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def queued_seconds(pid):
    """How long the main thread was ready to run while other work had the processors."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9


async def greet(address, hello):
    socket = await connect(address, proxy=None, ping_interval=None)
    await socket.send(json.dumps(hello))
    return socket


async def prepare(address):
    """A room whose seats are taken, and the greeting that returns to each."""
    hello, returns = {"type": "create", "players": SEATS, "rules": "plus"}, []
    for seat in range(SEATS):
        async with await greet(address, hello | {"name": f"Bot {seat + 1}"}) as socket:
            returns.append(json.loads(await socket.recv()) | {"type": "return"})
            hello = {"type": "join", "room": returns[0]["room"]}
    return returns


def play_rounds(path, count):
    match = Match.load(path)
    for _ in range(count):
        while not match.round.is_over:
            match.round.play_for(match.round.actor, BOT)
        match.next_round()
    match.save(path)


class Table:
    async def open(self, address, returns):
        self.sockets = []
        for hello in returns:
            self.sockets.append(await greet(address, hello))
            await self.hear()
        await self.sockets[0].send('{"type": "start"}')
        await self.hear()
        return self

    async def hear(self):
        self.texts = [await socket.recv() for socket in self.sockets]

    async def play(self, thinking, until):
        """The seconds from sending each move until every seat has heard of it."""
        times = []
        while time.monotonic() + (pause := random.uniform(0, 2 * thinking)) < until:
            await asyncio.sleep(pause)
            first = json.loads(self.texts[0])["state"]
            if first["winners"]:
                break
            if (seat := first["view"]["actor"]) is None:
                await self.hear()  # The next deal.
                continue
            state = State.from_dict(json.loads(self.texts[seat])["state"])
            move = json.dumps({"type": "move", "move": BOT(state.view, state.moves).to_dict()})
            sent = time.perf_counter()
            await self.sockets[seat].send(move)
            await self.hear()
            times.append(time.perf_counter() - sent)
        return times


async def measure(saved, rooms, seconds, thinking):
    """On a new server, with its own copy of the saved rooms."""
    folder, count = shutil.copytree(saved, saved.with_name("in play")), len(rooms)
    with serving(folder) as (pid, address):
        idle = resident_bytes(pid)
        tables = [await Table().open(address, returns) for returns in rooms]
        used, queued, started = processor_seconds(pid), queued_seconds(pid), time.monotonic()
        played = await asyncio.gather(*(t.play(thinking, started + seconds) for t in tables))
        elapsed, times = time.monotonic() - started, [each for own in played for each in own]
        cuts = statistics.quantiles(times, n=100, method="inclusive")
        row = [
            f"{len(times) / elapsed:.0f}",
            *map(duration, (cuts[49], cuts[98], max(times))),
            duration((processor_seconds(pid) - used) / len(times)),
            f"{(queued_seconds(pid) - queued) / elapsed:.0%}",
            f"{digits((resident_bytes(pid) - idle) / count / 1000)} kB",
        ]
        await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
    shutil.rmtree(folder)
    return row


async def measure_all(folder, count, seconds):
    folder.mkdir()
    with serving(folder) as (_, address):
        rooms = [await prepare(address) for _ in range(count)]
    rows = [["round 1, a second's thought", *await measure(folder, rooms, seconds, 1)]]
    for path in list(folder.glob("*.json")):
        play_rounds(path, 4)
    for name, thinking in ("round 5, a second's thought", 1), ("round 5, no thought", 0):
        rows.append([name, *await measure(folder, rooms, seconds, thinking)])
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200, help="1 to 300 (default: 200)")
    parser.add_argument("--seconds", type=int, default=15, help="a row, 5 to 120 (default: 15)")
    args = parser.parse_args()
    if not (1 <= args.tables <= 300 and 5 <= args.seconds <= 120):
        parser.error("give 1 to 300 tables, and 5 to 120 seconds")
    with tempfile.TemporaryDirectory() as folder:
        run = measure_all(Path(folder, "saved"), args.tables, args.seconds)
        rows = asyncio.run(asyncio.wait_for(run, 3 * args.seconds + PATIENCE + 2 * args.tables))
    print(f"{args.tables} tables of {SEATS}, for {args.seconds} seconds a row:\n")
    titles = "moves a second", "median", "99%", "slowest", "server's time a move"
    print_table(["play", *titles, "kept waiting", "memory a table"], rows)


if __name__ == "__main__":
    main()
