"""Learns by trial which Chinese Ten actions pay, and plays them against a random bot."""

import numpy as np

from total10.envs import chinese_ten_v0

env = chinese_ten_v0.env(players=2, bots={1: "random"})
actions = env.action_space("player_0")
actions.seed(1)
points, tries = np.zeros(actions.n), np.zeros(actions.n)


def explore(mask):
    return actions.sample(mask)


def exploit(mask):
    return np.argmax(np.where(mask, points / np.maximum(tries, 1), -np.inf))


def mean_score(policy, rounds=300):
    total = 0
    for seed in range(rounds):
        env.reset(seed=seed)
        action = None
        for _agent in env.agent_iter():
            observation, reward, terminated, truncated, _info = env.last()
            total += reward
            if action is not None:
                points[action] += reward
                tries[action] += 1
            action = None if terminated or truncated else policy(observation["action_mask"])
            env.step(action)
    return total / rounds


print(f"at random: {mean_score(explore):.1f} points a round")
print(f"as learned: {mean_score(exploit):.1f} points a round")
