"""A PettingZoo step beside a step of RLCard's gin rummy, which is another game.

RLCard's step returns the next observation, so ours is timed as step() and last() together. Both
play at random; choosing the action and dealing are not timed. Needs: pip install rlcard
"""

import argparse
import random
from functools import partial
from time import perf_counter

import numpy as np
import rlcard
from timing import best_of, duration, print_table

from total10.envs import chinese_ten_v0, total10_v1

PEER = "RLCard gin rummy"


def our_step(env, steps):
    choose, seconds = random.Random(1).choice, 0.0
    env.reset(seed=1)
    observation = env.last()[0]
    for _ in range(steps):
        action = choose(np.flatnonzero(observation["action_mask"]))
        start = perf_counter()
        env.step(action)
        observation, _, terminated, truncated, _ = env.last()
        seconds += perf_counter() - start
        if terminated or truncated:
            env.reset()
            observation = env.last()[0]
    return seconds / steps


def rlcard_step(steps):
    env = rlcard.make("gin-rummy", config={"seed": 1})
    choose, seconds = random.Random(1).choice, 0.0
    state, _ = env.reset()
    for _ in range(steps):
        action = choose(list(state["legal_actions"]))
        start = perf_counter()
        state, _ = env.step(action)
        seconds += perf_counter() - start
        if env.is_over():
            state, _ = env.reset()
    return seconds / steps


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--repeats", type=int, default=7)
    options = parser.parse_args()
    runs = {PEER: rlcard_step}
    for module, tables in ((total10_v1, (2, 3, 8)), (chinese_ten_v0, (2, 4))):
        for players in tables:
            env = module.env(players)
            runs[f"`{env}`, {players} players"] = partial(our_step, env)
    best = best_of(
        {name: partial(run, options.steps) for name, run in runs.items()}, options.repeats
    )
    peer = best.pop(PEER)
    rows = [[name, duration(taken), f"{peer / taken:.1f}×"] for name, taken in best.items()]
    print_table(["environment", "a step", "faster"], [[PEER, duration(peer), ""], *rows])


if __name__ == "__main__":
    main()
