"""What a tournament found. It is counted in integers, so the order of the work cannot matter."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from total10._base.messages import percent
from total10._engine.values import Value
from total10._words.columns import columns, printable

Z_95 = 1.959963984540054
WHOLE_WIN = 840  # one to eight players can share it without a remainder
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")

_TITLES = "wins", "share", "95% interval", "mean score", "95% interval"
_BY_SEAT = "Each bot sat in every seat. By seat, from the starter:"


class Outcome(NamedTuple):
    """One game, with the bots in the order of the line-up and not of the seats."""

    scores: Sequence[int]
    winners: Sequence[int]
    rounds: int
    locked: int
    turns: int
    starter: int

    def from_starter(self) -> "Outcome":
        """The same by place at the table, from the one who had the first turn."""
        start, players = self.starter, len(self.scores)
        scores = (*self.scores[start:], *self.scores[:start])
        winners = [(winner - start) % players for winner in self.winners]
        return Outcome(scores, winners, self.rounds, self.locked, self.turns, 0)


@dataclass(frozen=True)
class Standing(Value):
    """How one bot, or one place at the table, did. The intervals are 95% ones."""

    __module__ = "total10.game"

    name: str
    wins: float
    """A shared win counts as its share."""
    win_share: float
    """Of the decided games; 0 if there were none."""
    win_low: float
    win_high: float
    mean_score: float
    """For a game: a round's score, or a match's total."""
    score_low: float | None
    """None after a single deal, which shows no spread."""
    score_high: float | None


@dataclass(frozen=True)
class Report(Value):
    """The result of `simulate`. A game is a round, or a match if `matches` is set."""

    __module__ = "total10.game"

    game: str
    options: dict[str, Any]
    """Those of the rounds or matches, as plain data."""
    matches: bool
    seed: int
    deals: int
    games: int
    decided: int
    """Games that somebody won."""
    rounds: int
    locked: int
    """Rounds that ended with no winner."""
    locked_share: float
    mean_turns: float
    """For a round, by all seats together."""
    standings: tuple[Standing, ...]
    by_seat: tuple[Standing, ...] = ()
    """For each place at the table, whoever sat there. The first had the first turn of the game."""

    def _heading(self) -> str:
        games = f"{self.games:,} {'matches' if self.matches else 'rounds'}"
        return f"{games} from {self.deals:,} deal{'s' * (self.deals != 1)}, seed {self.seed}"

    def _closing(self) -> str:
        length = f"A round took {self.mean_turns:.1f} turns"
        if self.game != "total10":
            return f"{length}."
        locked = f"{self.locked:,} of {self.rounds:,} locked ({percent(self.locked_share)})"
        return f"{length}; {locked}."

    def __str__(self) -> str:
        by_bot = [("bot", *_TITLES), *map(_row, self.standings)]
        lines = columns([*by_bot, ("seat", *_TITLES), *map(_row, self.by_seat)], "<>>>>>")
        lines[len(by_bot) : len(by_bot)] = ["", _BY_SEAT]
        return "\n".join([self._heading(), *lines, self._closing()])

    def _repr_html_(self) -> str:
        from total10._words import charts, html

        def table(title: str, standings: Sequence[Standing]) -> str:
            rows = [[*map(html.text, _row(each)), charts.bar(each.win_share)] for each in standings]
            return html.table(rows, (title, *_TITLES, ""))

        by_seat = f"<div>{html.faint(_BY_SEAT)}</div>{table('seat', self.by_seat)}"
        heading = html.caption(f"{self._heading()}.", note=self._closing())
        return f"<div>{heading}{table('bot', self.standings)}{by_seat}</div>"


def _row(standing: Standing) -> tuple[str, ...]:
    low, high = standing.score_low, standing.score_high
    return (
        printable(standing.name),
        f"{standing.wins:,.1f}".removesuffix(".0"),
        percent(standing.win_share),
        f"{percent(standing.win_low)} to {percent(standing.win_high)}",
        f"{standing.mean_score:+.2f}",
        "-" if low is None or high is None else f"{low:+.2f} to {high:+.2f}",
    )


class Tally:
    """Sums over deals. The games of one deal share its luck, so a deal is one observation."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.deals = self.rounds = self.locked = self.turns = 0
        self.decided = self.decided_squares = 0
        self.wins = [0] * players
        self.win_squares = [0] * players
        self.wins_by_decided = [0] * players
        self.scores = [0] * players
        self.score_squares = [0] * players

    def add_deal(self, games: Sequence[Outcome]) -> None:
        decided = sum(bool(game.winners) for game in games)
        self.deals += 1
        self.rounds += sum(game.rounds for game in games)
        self.locked += sum(game.locked for game in games)
        self.turns += sum(game.turns for game in games)
        self.decided += decided
        self.decided_squares += decided**2
        for bot in range(self.players):
            wins = sum(WHOLE_WIN // len(game.winners) for game in games if bot in game.winners)
            score = sum(game.scores[bot] for game in games)
            self.wins[bot] += wins
            self.win_squares[bot] += wins**2
            self.wins_by_decided[bot] += wins * decided
            self.scores[bot] += score
            self.score_squares[bot] += score**2

    def standing(self, bot: int, name: str) -> Standing:
        wins = self.wins[bot] / WHOLE_WIN
        share = wins / self.decided if self.decided else 0.0
        mean = self.scores[bot] / (self.deals * self.players)
        low = high = None
        if self.deals > 1:
            spread = self.deals * self.score_squares[bot] - self.scores[bot] ** 2
            margin = Z_95 * math.sqrt(spread / (self.deals - 1)) / (self.deals * self.players)
            low, high = mean - margin, mean + margin
        return Standing(name, wins, share, *wilson(share, self._worth(bot, share)), mean, low, high)

    def _worth(self, bot: int, share: float) -> float:
        """How many independent games would tell as much about `share`; never more than played."""
        wins, decided = self.wins[bot], self.decided
        # The sum over deals of (wins - share * decided)^2, times (WHOLE_WIN * decided)^2.
        residue = (
            self.win_squares[bot] * decided**2
            - 2 * self.wins_by_decided[bot] * wins * decided
            + self.decided_squares * wins**2
        )
        if not residue:
            return min(decided, self.deals)
        variance = residue / (WHOLE_WIN * decided**2) ** 2 * self.deals / (self.deals - 1)
        return min(decided, share * (1 - share) / variance)


def wilson(share: float, count: float) -> tuple[float, float]:
    """Wilson's score interval, which stays sound near 0 and 1."""
    if not count:
        return 0.0, 1.0
    pull = Z_95**2 / count
    centre = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))
