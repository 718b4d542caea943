"""`total10_v1` as it first was: a round that nobody wins is reported as truncated."""

from total10.envs import total10_v1
from total10.envs._base import describe
from total10.envs.total10_v1 import MOVES, encode, layout
from total10.game import Round

__all__ = ["MOVES", "encode", "env", "layout", "raw_env"]


class raw_env(total10_v1.raw_env):
    """A learner bootstraps past such an end, so prefer `total10_v1`."""

    metadata = describe("total10_v0")

    def _is_cut_short(self, game: Round) -> bool:
        return game.winner is None


env = raw_env
