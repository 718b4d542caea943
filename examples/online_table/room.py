"""One table: who sits where, what each is told, and what happens when time runs out.

All that must outlast the server is the match, with the seating in its notes.
"""

import asyncio
import hashlib
import json
import logging
import math
import secrets
import time

from websockets.asyncio.server import broadcast

from total10.game import Pass, Phase

LONGEST_NAME = 12
MOST_SCREENS = 16  # For each seat, and for the spectators together.


class Refused(Exception):
    """Its argument names a sentence in client/words.js."""


def digest(token):
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Room:
    """Whoever calls a method holds `lock`. It is fair, so the first snatch to arrive wins."""

    def __init__(self, path, match, settings):
        self.path, self.match, self.settings = path, match, settings
        self.lock = asyncio.Lock()
        self.seats = {}  # By connection; None for a spectator.
        self.told = {}  # By connection, the round and the number of its events that it has.
        self.kept_until = {}  # By seat, when a bot may take over.
        self.asked_at = self.timer = None

    async def keep(self, draft):
        """A change is made on a copy, and counts once it is on disk. Nobody hears of it before."""
        try:
            await asyncio.to_thread(draft.save, self.path)
        except OSError as error:
            logging.error("not saved: %s", error)
            raise Refused("not_saved") from None
        self.match = draft

    async def sit(self, name):
        """Gives out an empty seat, and returns the token that claims it."""
        draft, token = self.match.copy(), secrets.token_urlsafe()
        names = draft.notes["names"]
        name = " ".join("".join(filter(str.isprintable, name)).split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refused("bad_name")
        if None not in names:
            raise Refused("full")
        if name in names:
            raise Refused("name_taken")
        seat = names.index(None)
        names[seat], draft.notes["tokens"][digest(token)] = name, seat
        await self.keep(draft)
        return token

    async def unseat(self, token):
        """For a token that never reached its owner."""
        draft = self.match.copy()
        draft.notes["names"][draft.notes["tokens"].pop(digest(token))] = None
        await self.keep(draft)

    def enter(self, connection, token):
        seat = None if token is None else self.match.notes["tokens"].get(digest(token))
        if seat is None and token is not None:
            raise Refused("wrong_token")
        if list(self.seats.values()).count(seat) >= MOST_SCREENS:
            raise Refused("full")
        if seat is not None:
            if not self.present():  # The table has stood still. The others get time to return.
                self.asked_at, owners = time.monotonic(), self.match.notes["tokens"].values()
                self.kept_until = dict.fromkeys(owners, self.asked_at + self.settings.grace)
            self.kept_until[seat] = math.inf
        self.seats[connection] = seat
        self.publish()

    def leave(self, connection):
        seat = self.seats.pop(connection)
        del self.told[connection]
        if seat is not None and seat not in self.present():
            self.kept_until[seat] = time.monotonic() + self.settings.grace
        self.publish()

    def present(self):
        return set(self.seats.values()) - {None}

    async def act(self, connection, move):
        """Without a move, it starts the match. Bots play the seats that are still empty."""
        seat, draft = self.seats[connection], self.match.copy()
        if seat is None:
            raise Refused("watching")
        if draft.notes["started"] == (move is None):
            raise Refused("started" if move is None else "not_started")
        draft.notes["started"] = True
        if move is not None:
            draft.round.apply(move, seat=seat)
        await self.keep(draft)
        # One player's pass gives the others no more time.
        if not (isinstance(move, Pass) and draft.round.phase is Phase.OFFER):
            self.asked_at = time.monotonic()
        self.publish()

    def deadline(self):
        game, settings = self.match.round, self.settings
        if self.match.is_over or not self.match.notes["started"] or not self.present():
            return None
        if game.is_over:
            return self.asked_at + settings.rest
        limit = settings.offer if game.phase is Phase.OFFER else settings.turn
        awaited = max(self.kept_until.get(seat, 0) for seat in game.snatchers or [game.actor])
        return max(self.asked_at + settings.pace, min(self.asked_at + limit, awaited))

    async def run_out(self, deadline):
        await asyncio.sleep(deadline - time.monotonic())
        async with self.lock:
            self.timer, draft = None, self.match.copy()
            game, bot = draft.round, self.settings.bot
            if game.is_over:
                draft.next_round()
            elif game.phase is Phase.OFFER:  # People have had their chance; now the bots get one.
                for seat in game.snatchers:
                    if self.kept_until.get(seat, 0) > time.monotonic():
                        game.apply(Pass(), seat=seat)
                while game.phase is Phase.OFFER:
                    game.play_for(game.actor, bot)
            else:
                game.play_for(game.actor, bot)
            if game.phase is Phase.DISCARD:
                game.play_for(game.actor, bot)
            try:
                await self.keep(draft)
            except Refused:  # The same question runs again.
                await asyncio.sleep(1)
            self.asked_at = time.monotonic()
            self.publish()

    def publish(self):
        """Sets the clock, and tells each screen what its seat may know."""
        if self.timer:
            self.timer.cancel()
        deadline = self.deadline()
        self.timer = deadline and asyncio.create_task(self.run_out(deadline))
        match, number = self.match, len(self.match.played)
        shared = {"type": "table", "names": match.notes["names"], "present": sorted(self.present())}
        shared["seconds"] = deadline and max(0, round(deadline - time.monotonic(), 1))
        for connection, seat in self.seats.items():
            known, start = self.told.get(connection, (number, 0))
            start, state, events = start if known == number else 0, None, []
            if match.notes["started"]:
                state = match.state(seat, history=False).to_dict()
                events = [event.to_dict() for event in match.round.events(seat, start=start)]
            self.told[connection] = number, start + len(events)
            own = {"seat": seat, "state": state, "start": start, "events": events}
            broadcast([connection], json.dumps(shared | own))  # It waits for no slow phone.
