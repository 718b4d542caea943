"""One round as an episode, for either game."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from total10._base.arguments import brief, integer, within
from total10._base.errors import IllegalMove, RulesError
from total10._core import Random, generator
from total10._engine.bots import Bot
from total10._engine.dealing import one_each
from total10._engine.refereed import MAX_PLAYERS
from total10._engine.seating import check_bot, for_episode
from total10.envs._layout import Layout, as_array

Bots = Mapping[int, str | Bot] | Mapping[str, str | Bot]

_NO_ROUND = "no round is being played; call reset() first"

# The attributes that a pickle holds under their own names. A later release may only add to them.
_STORED = (
    "options",
    "bots",
    "render_mode",
    "observation_spaces",
    "action_spaces",
    "agents",
    "agent_selection",
    "rewards",
    "terminations",
    "truncations",
    "infos",
)


class Shape(NamedTuple):
    """The actions and the arrays of a round with certain options."""

    moves: tuple[Any, ...]
    observation: Layout
    secrets: Layout


class Game(NamedTuple):
    """What an environment needs to know of its game."""

    new_round: Any
    make_bot: Callable[[str, int], Bot]
    shape: Callable[[Mapping[str, Any]], Shape]
    encode: Callable[[Any], NDArray[np.int8]]
    draw: Callable[[Any], list[str]]
    encode_secrets: Callable[[Any, bytearray, dict[str, int]], None]


def describe(name: str) -> dict[str, Any]:
    return {"name": name, "render_modes": ["ansi", "human"], "is_parallelizable": False}


class RoundEnv(AECEnv):  # type: ignore[misc]
    """The seats that no bot takes are the agents. A reward is the points just scored."""

    _GAME: ClassVar[Game]

    def __init__(self, options: dict[str, Any], bots: Bots | None, render_mode: str | None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise RulesError(f'render_mode is "ansi", "human" or None, not {brief(render_mode)}')
        if "seed" in options:
            raise TypeError("an environment takes its seed from reset(seed=...)")
        self.render_mode = render_mode
        self.options: dict[str, Any] = dict(self._GAME.new_round(**options, seed=0).options)
        self._names = [f"player_{seat}" for seat in range(self.options["players"])]
        self.bots = self._check_bots({} if bots is None else bots)
        self._seats = {name: seat for seat, name in enumerate(self._names) if seat not in self.bots}
        self._moves, self._layout, self._secrets = self._GAME.shape(self.options)
        self._actions = {move: action for action, move in enumerate(self._moves)}
        self.possible_agents = list(self._seats)
        self.action_spaces = {name: spaces.Discrete(len(self._moves)) for name in self._seats}
        self.observation_spaces = {name: self._new_observation_space() for name in self._seats}
        highs = np.concatenate([part.space().high for part in (self._layout, self._secrets)])
        self.state_space = spaces.Box(0, highs, dtype=np.int8)
        self._random = generator(None)
        self._round: Any = None
        self._seated: dict[int, Bot] = {}
        self._start_episode([])

    @property
    def round(self) -> Any:
        """The referee, for saving or studying a round. Moves go through `step` alone."""
        if self._round is None:
            raise IllegalMove(_NO_ROUND)
        return self._round

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a new round, with the options that the environment was made with.

        A seed deals what `Round(seed=seed)` deals, and settles the bots and all later resets.
        `options={"deal": ...}` starts from those cards, given as `Round.from_deal` takes them.
        """
        deal = self._check_deal(options)
        if seed is not None:
            self._random = generator(seed)
        self._round = None
        while True:
            game = self._deal(deal, self._random.state)
            self._random = Random(self._random.next())
            self._seated = {seat: self._fresh(bot) for seat, bot in sorted(self.bots.items())}
            self._let_bots_play(game)
            # An episode may not be over when it starts, as after a winning deal.
            if not game.is_over:
                break
            if deal is not None:
                raise RulesError("the round of this deal is over before any agent has moved")
        self._round = game
        self._start_episode(self.possible_agents)
        self.agent_selection = self._names[game.actor]
        if self.render_mode == "human":
            self.render()

    def step(self, action: int | None) -> None:
        """Makes a move, and then the bots' moves. IllegalMove leaves everything as it was."""
        game = self.round
        if game.is_over:
            if not self.agents:
                raise IllegalMove(_NO_ROUND)
            self._was_dead_step(action)
            return
        if type(action) is not int:
            action = integer("an action", action)
        if not 0 <= action < len(self._moves):
            raise IllegalMove(f"actions are 0 to {len(self._moves) - 1}, not {brief(action)}")
        game.apply(self._moves[action])
        self._round = None  # A bot that fails leaves a round that cannot go on.
        self._let_bots_play(game)
        self._round = game

        self._cumulative_rewards[self.agent_selection] = 0
        self._pay(game.scores)
        if game.is_over:
            for agent in self.agents:
                self.terminations[agent] = True
                self.infos[agent] = {"scores": game.scores, "winners": game.winners}
            self.agent_selection = self.agents[0]
        else:
            self.agent_selection = self._names[game.actor]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        game, seat = self.round, self._seats[agent]
        mask = bytearray(len(self._moves))
        if seat == game.actor:
            for move in game.legal_moves():
                mask[self._actions[move]] = 1
        return {"observation": self._GAME.encode(game.view(seat)), "action_mask": as_array(mask)}

    def state(self) -> NDArray[np.int8]:
        """The whole round, for a critic: a spectator's observation, and then every secret."""
        game, secrets = self.round, self._secrets
        cells = secrets.zeros()
        self._GAME.encode_secrets(game, cells, secrets.starts)
        return np.concatenate([self._GAME.encode(game.view(None)), as_array(cells)])

    def last(self, observe: bool = True) -> Any:
        if not self.agents:
            raise IllegalMove(_NO_ROUND)
        return super().last(observe)

    def render(self) -> str | None:
        """The table as the selected agent sees it: returned under "ansi", printed under "human"."""
        if self.render_mode is None:
            return None
        game = self.round
        view = game.view(self._seats[self.agent_selection])
        winners = ", ".join(self._names[seat] for seat in game.winners) or "nobody"
        title = f"over, won by {winners}" if game.is_over else f"{self.agent_selection} to act"
        scores = " ".join(map(str, view.scores))
        text = "\n".join([f"{title}; scores {scores}", *self._GAME.draw(view)])
        if self.render_mode == "ansi":
            return text
        try:
            print(text, end="\n\n")
        except UnicodeEncodeError:
            print(text.translate(str.maketrans("♣♦♥♠·", "cdhs|")), end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _STORED} | {
            "round": self._round,
            "seated_bots": self._seated,
            "generator": self._random.state,
            "unread_rewards": self._cumulative_rewards,
            "paid_scores": self._paid,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        RoundEnv.__init__(self, state["options"], state["bots"], state["render_mode"])
        for name in _STORED:
            setattr(self, name, state[name])
        self._round, self._seated = state["round"], state["seated_bots"]
        self._random = Random(state["generator"])
        self._cumulative_rewards, self._paid = state["unread_rewards"], state["paid_scores"]

    def _check_deal(self, options: object) -> Mapping[str, Any] | None:
        """PettingZoo passes options of its own, so other keys are left alone."""
        deal = options.get("deal") if isinstance(options, Mapping) else None
        if deal is None:
            return None
        piles = self._GAME.new_round._DEAL
        if not isinstance(deal, Mapping) or deal.keys() != piles.keys():
            raise TypeError(f"a deal is a dict of {', '.join(piles)}, not {brief(deal)}")
        hands = one_each(deal["hands"], MAX_PLAYERS)
        if len(hands) != len(self._names):
            raise RulesError(f"a deal needs {len(self._names)} hands, one a seat, not {len(hands)}")
        checked: Mapping[str, Any] = self._deal({**deal, "hands": hands}, 0)._deal
        return checked

    def _deal(self, deal: Mapping[str, Any] | None, seed: int) -> Any:
        if deal is None:
            return self._GAME.new_round(**self.options, seed=seed)
        return self._GAME.new_round._redeal(self.options, deal, seed)

    def _new_observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (len(self._moves),), np.int8)
        return spaces.Dict(observation=self._layout.space(), action_mask=mask)

    def _check_bots(self, bots: Bots) -> dict[int, str | Bot]:
        if not isinstance(bots, Mapping):
            raise TypeError(f'bots maps seats to bots, as in {{1: "coach"}}, not {brief(bots)}')
        checked = {}
        for key, bot in bots.items():
            if isinstance(key, str) and key not in self._names:
                raise RulesError(f"there is no seat {brief(key)}; the last is {self._names[-1]}")
            place = self._names.index(key) if isinstance(key, str) else key
            check_bot(bot, self._GAME.make_bot)
            checked[within("a bot's seat", place, 0, len(self._names) - 1)] = bot
        if len(checked) == len(self._names):
            raise RulesError("bots take every seat; leave at least one to an agent")
        return checked

    def _fresh(self, bot: str | Bot) -> Bot:
        seated: Bot = for_episode(bot, self._GAME.make_bot, self._random.next)
        return seated

    def _let_bots_play(self, game: Any) -> None:
        while (seat := game.actor) in self._seated:
            game.apply(self._seated[seat](game.view(seat), game.legal_moves()))

    def _start_episode(self, agents: list[str]) -> None:
        self.agents = list(agents)
        self.agent_selection = self.possible_agents[0]
        self.rewards = dict.fromkeys(agents, 0)
        self._cumulative_rewards = dict.fromkeys(agents, 0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        # Points scored before the first step are paid with it, so rewards add up to the scores.
        self._paid = (0,) * len(self._names)

    def _pay(self, scores: tuple[int, ...]) -> None:
        if scores == self._paid:
            self.rewards = dict.fromkeys(self.agents, 0)
            return
        self.rewards = {name: scores[seat] - self._paid[seat] for name, seat in self._seats.items()}
        self._paid = scores
        self._accumulate_rewards()
