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

from total10.envs import chinese_ten_v0, total10_v0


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
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--repeats", type=int, default=7)
    options = parser.parse_args()
    runs = {"RLCard gin rummy": rlcard_step}
    for module, tables in ((total10_v0, (2, 3, 8)), (chinese_ten_v0, (2, 4))):
        for players in tables:
            env = module.env(players)
            runs[f"{env}, {players} players"] = partial(our_step, env)
    timings = [[run(options.steps) for run in runs.values()] for _ in range(options.repeats)]
    best = np.min(timings, axis=0)
    print("| environment | µs a step | times faster (target: at least 2) |\n|---|---|---|")
    for name, seconds in zip(runs, best, strict=True):
        print(f"| {name} | {seconds * 1e6:.1f} | {best[0] / seconds:.1f} |")


if __name__ == "__main__":
    main()
