"""Total 10 for friends on different phones. README.md has the messages."""

import argparse
import asyncio
import contextlib
import json
import logging
import mimetypes
import re
import secrets
import time
from pathlib import Path
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from room import Refused, Room
from websockets.asyncio.server import serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Response

from total10 import RecordError, Total10Error
from total10.game import Match, Move, bots

HERE = Path(__file__).resolve().parent
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowel, a code spells no word.
LARGEST_MESSAGE = 1024
MOST_ROOMS = 1000
WEEK = 7 * 24 * 3600
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:"


def parsed(text):
    with contextlib.suppress(ValueError, RecursionError):
        return json.loads(text)


def refusal(error):
    """The client words it, in the player's language."""
    facts = {"code": f"online.{error}", "params": {}}
    if isinstance(error, Total10Error):
        facts = {"code": error.message.code, "params": error.message.params}
    return json.dumps({"type": "refused", "facts": facts})


class Server:
    def __init__(self, settings):
        self.settings = settings
        self.rooms = WeakValueDictionary()  # A room is in memory only while somebody is in it.
        self.files = {"/": HERE / "client" / "index.html"}
        for prefix, folder in ("/", HERE / "client"), ("/total10/", settings.package):
            for path in filter(Path.is_file, folder.rglob("*")):
                self.files[prefix + path.relative_to(folder).as_posix()] = path

    def answer_http(self, connection, request):
        path, headers = request.path.partition("?")[0], request.headers
        if path == "/table":  # Another site's page may not use a visitor's way to this server.
            origins = {urlsplit(origin).netloc for origin in headers.get_all("Origin")}
            is_own = origins <= set(headers.get_all("Host"))
            return None if is_own else connection.respond(403, "Forbidden\n")
        if path not in self.files:
            return connection.respond(404, "Not found\n")
        body, kind = self.files[path].read_bytes(), mimetypes.guess_type(self.files[path])[0]
        about = {"Content-Type": kind or "text/plain", "Content-Length": str(len(body))}
        about |= {"Content-Security-Policy": POLICY, "Connection": "close"}
        return Response(200, "OK", Headers(about), body)

    def create(self, players, rules):
        match = Match(players, rules, seed=self.settings.seed, fresh_cards=True)
        match.notes = {"names": [None] * players, "tokens": {}, "started": False}
        saved = {path.stem: path for path in self.settings.folder.glob("?????.json")}
        for code, path in list(saved.items()):
            if code not in self.rooms and path.stat().st_mtime < time.time() - WEEK:
                saved.pop(code).unlink()
        if len(saved) >= MOST_ROOMS:
            raise Refused("no_space")
        while (code := "".join(secrets.choice(LETTERS) for _ in range(5))) in {*saved, *self.rooms}:
            pass
        room = self.rooms[code] = Room(self.settings.folder / f"{code}.json", match, self.settings)
        return room

    def find(self, code):
        path = self.settings.folder / f"{code}.json"
        if not re.fullmatch(f"[{LETTERS}]{{5}}", code) or not path.exists():
            raise Refused("no_room")
        try:
            room = self.rooms.get(code) or Room(path, Match.load(path), self.settings)
        except (RecordError, OSError) as error:  # Its text may name cards, so no player gets it.
            logging.error("%s: %s", path, error)
            raise Refused("damaged") from None
        return self.rooms.setdefault(code, room)

    async def admit(self, connection):
        name = token = None
        match parsed(await asyncio.wait_for(connection.recv(), 10)):
            case {"type": "create", "name": str(name), "players": int(seats), "rules": str(rules)}:
                room = self.create(int(seats), rules)
            case {"type": "join", "room": str(code), "name": str(name)}:
                room = self.find(code)
            case {"type": "return", "room": str(code), "token": str(token)}:
                room = self.find(code)
            case {"type": "watch", "room": str(code)}:
                room = self.find(code)
            case _:
                raise Refused("malformed")
        async with room.lock:
            if name is not None:
                token = await room.sit(name)
                seated = {"type": "seated", "room": room.path.stem, "token": token}
                try:
                    await connection.send(json.dumps(seated))
                except ConnectionClosed:
                    await room.unseat(token)
                    raise
            room.enter(connection, token)
        return room

    async def obey(self, room, connection, text):
        match parsed(text):
            case {"type": "start"}:
                move = None
            case {"type": "move", "move": data}:
                move = Move.from_dict(data)
            case _:
                raise Refused("malformed")
        async with room.lock:
            await room.act(connection, move)

    async def attend(self, connection):
        with contextlib.suppress(ConnectionClosed, asyncio.TimeoutError):
            try:
                room = await self.admit(connection)
            except (Refused, Total10Error) as error:
                await connection.send(refusal(error))
                return
            try:
                async for text in connection:
                    try:
                        await self.obey(room, connection, text)
                    except (Refused, Total10Error) as error:
                        await connection.send(refusal(error))
            finally:
                async with room.lock:
                    room.leave(connection)

    async def run(self, host, port):
        limits = {"max_size": LARGEST_MESSAGE, "compression": None, "ping_interval": 10}
        async with serve(self.attend, host, port, process_request=self.answer_http, **limits) as on:
            print(f"Open http://{host}:{on.sockets[0].getsockname()[1]}/", flush=True)
            await on.serve_forever()


def main():
    shown = argparse.ArgumentDefaultsHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=shown)
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="this machine's address on your network lets phones in")
    add("--port", type=int, default=8020, help="0 picks a free one")
    add("--folder", type=Path, default=HERE / "rooms", help="for the saved matches")
    add("--package", type=Path, default=HERE.parent.parent / "web/dist", help="the npm package")
    add("--bot", choices=bots.NAMES, default="greedy", help="for empty and lost seats")
    add("--turn", type=float, default=45, help="seconds to take a card, and to lay one")
    add("--offer", type=float, default=6, help="seconds to snatch")
    add("--grace", type=float, default=15, help="seconds before a bot plays a lost seat")
    add("--pace", type=float, default=1.2, help="seconds before a bot moves")
    add("--rest", type=float, default=15, help="seconds between rounds")
    add("--seed", type=int, help="for tests: every room gets the same deals")
    settings = parser.parse_args()
    if not (settings.package / "index.js").exists():
        parser.error(f"{settings.package} lacks the npm package; ./run beside this file builds it")
    try:
        settings.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(Server(settings).run(settings.host, settings.port))
    except (OSError, OverflowError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
