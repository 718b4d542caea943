"""PettingZoo environments for both games."""

from total10._base.extras import needs_extra

with needs_extra("rl", "total10.envs"):
    from total10.envs import chinese_ten_v0, total10_v1

__all__ = ["chinese_ten_v0", "total10_v1"]
