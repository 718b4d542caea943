"""A real-time table: everyone sees a card at once, and the first to reach for it gets it.

Each player is a task that answers after its own delay, as a client over a network would.
"""

import asyncio
import random

from total10 import Card, IllegalMove
from total10.game import Pass, Phase, Round, Snatch, View, bots

PATIENCE = 0.004  # Seconds for which a card stays on offer. People need two or three.


class Table:
    def __init__(self, seed: int) -> None:
        self.round = Round(players=4, rules="minus", seed=seed)
        self.won: list[tuple[int, Card]] = []
        self.late = 0
        self.settled = asyncio.Event()
        self._bots = [bots.make("outs", seed + seat) for seat in range(4)]
        self._chance = random.Random(seed)

    async def answer(self, seat: int, view: View) -> None:
        """By the time that a player clicks, the table may have moved on."""
        assert view.offered is not None
        move = self._bots[seat](view, [Pass(view.offered), Snatch(view.offered)])
        await asyncio.sleep(self._chance.uniform(0, 1.5 * PATIENCE))
        try:
            self.round.apply(move, seat=seat)
            if isinstance(move, Snatch):
                self.won.append((seat, view.offered))
        except IllegalMove:
            self.late += 1
        if self.round.phase is not Phase.OFFER:
            self.settled.set()

    def move(self, seat: int) -> None:
        move = self._bots[seat](self.round.view(seat), self.round.legal_moves())
        self.round.apply(move, seat=seat)


async def play(seed: int) -> Table:
    table = Table(seed)
    game, answers = table.round, []
    while game.actor is not None:
        if game.phase is not Phase.OFFER:
            table.move(game.actor)
            continue
        table.settled.clear()
        for seat in game.snatchers:
            answers.append(asyncio.create_task(table.answer(seat, game.view(seat, history=False))))
        timer = asyncio.get_running_loop().call_later(PATIENCE, table.settled.set)
        await table.settled.wait()
        timer.cancel()
        while game.phase is Phase.OFFER:  # Time is up for those who have not answered.
            game.apply(Pass())
    await asyncio.gather(*answers)
    return table


if __name__ == "__main__":
    played = asyncio.run(play(seed=3))
    print(f"{len(played.won)} snatches, {played.late} too late; scores {played.round.scores}")
