"""The PettingZoo environments."""

import copy
import pickle
import pickletools
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from total10 import Card, IllegalMove, Rules, RulesError, chinese_ten, game
from total10.envs import chinese_ten_v0, total10_v1

from .outside import copy_example, run_python

TABLES = [(total10_v1, players) for players in range(2, 9)]
TABLES += [(chinese_ten_v0, players) for players in range(2, 5)]
PACKAGES = {total10_v1: game, chinese_ten_v0: chinese_ten}

both_games = pytest.mark.parametrize("module", PACKAGES, ids=["total10", "chinese_ten"])


def play(env, seed=0, steps=10**6):
    """Plays at random, and returns all that the agents were told."""
    choose, told = random.Random(seed).choice, []
    for agent in env.agent_iter(steps):
        seen, reward, terminated, truncated, info = env.last()
        told.append((agent, reward, terminated, truncated, info, seen["observation"].tobytes()))
        env.step(None if terminated or truncated else choose(np.flatnonzero(seen["action_mask"])))
    return told


def started(module, seed=1, **options):
    env = module.env(**options)
    env.reset(seed=seed)
    return env


def counts(cards, codes):
    return np.bincount([card.code for card in cards if card is not None], minlength=codes).tolist()


# PettingZoo spares its own card games these remarks by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("bots", [None, {0: "greedy"}], ids=["agents", "a bot"])
@pytest.mark.parametrize(("module", "players"), TABLES)
def test_pettingzoos_own_tests_pass(module, players, bots):
    api_test(module.env(players, bots=bots), num_cycles=300)
    seed_test(lambda: module.env(players, bots=bots), num_cycles=100)


@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("rules", "actions"),
    [(Rules(target=12), 51), (Rules.boxed(), 68), (Rules(hand_size=9, jokers=4), 68)],
)
def test_an_environment_follows_house_rules(rules, actions):
    api_test(total10_v1.env(3, rules, max_turns=6), num_cycles=200)
    env, moves = total10_v1.env(3, rules, render_mode="ansi"), total10_v1.moves(rules)
    assert (len(moves), moves[:51]) == (actions, total10_v1.MOVES)
    env.reset(seed=2)
    for _ in range(30):
        seen, table = env.observe(env.agent_selection), env.round
        legal = np.flatnonzero(seen["action_mask"])
        assert {moves[action] for action in legal} == set(table.legal_moves())
        held = seen["observation"][total10_v1.layout(3, rules)["hand"]]
        assert np.repeat(range(len(held)), held).tolist() == sorted(
            table.view(table.actor).hand.codes
        )
        assert env.state() in env.state_space
        assert "hand" in env.render()
        env.step(legal[-1])


@both_games
def test_the_mask_is_the_referees_legal_moves(module):
    env = started(module, **({"fresh_cards": True} if module is total10_v1 else {}))
    while not env.round.is_over:
        for agent in env.agents:
            allowed = {module.MOVES[n] for n in np.flatnonzero(env.observe(agent)["action_mask"])}
            assert allowed == set(env.round.legal_moves() if agent == env.agent_selection else [])
        play(env, len(env.round.history), steps=1)


def test_actions_keep_their_numbers():
    moves = total10_v1.MOVES
    assert (moves[11], moves[12 + 25]) == (game.Take(11), game.Discard("7d"))
    assert moves[48:] == (game.Snatch(), game.Pass(), game.Refresh())
    moves, seven, king = chinese_ten_v0.MOVES, Card("7d").code, Card("Ks").code
    assert len(set(moves)) == 260
    assert moves[5 * seven + 2] == chinese_ten.Play("7d", "3h")
    assert (moves[5 * king], moves[-1]) == (chinese_ten.Play("Ks", "Kc"), chinese_ten.Play("Ks"))


def total10_parts(view, seats):
    slots = range(12)
    return {
        "hand": counts(view.hand, 36),
        "middle": [[*counts([view.middle[n]], 36), n in view.face_down_slots] for n in slots],
        "face_up": counts(view.face_up, 36),
        "offered": counts([view.offered], 36),
        "taken": counts([view.taken], 36),
        "known": [counts(view.known[seat], 36) for seat in seats],
        "phase": [view.phase == name for name in ("take", "discard", "offer", "over")],
        "turn_seat": [seat == view.turn_seat for seat in seats],
        "turns_left": [30 - view.turns // 3],
    }


def chinese_ten_parts(view, seats):
    return {
        "hand": counts(view.hand, 52),
        "table": counts(view.table, 52),
        "turned": counts([view.turned], 52),
        "captured": [counts(view.captured[seat], 52) for seat in seats],
        "hand_sizes": [view.hand_sizes[seat] for seat in seats],
        "stock_size": [view.stock_size],
    }


@both_games
def test_an_observation_is_the_documented_parts_of_the_view(module):
    env, used = started(module, players=3), set()
    documented = total10_parts if module is total10_v1 else chinese_ten_parts
    while env.agents:
        for seat, agent in enumerate(env.possible_agents):
            expected = documented(env.round.view(seat), [(seat + n) % 3 for n in range(3)])
            seen = env.observe(agent)["observation"]
            assert seen.tolist() == np.concatenate([*map(np.ravel, expected.values())]).tolist()
            for name, place in module.layout(3).items():
                assert seen[place].tolist() == np.ravel(expected[name]).tolist()
                used |= {name} if seen[place].any() else set()
        play(env, len(env.round.history), steps=1)
    assert used == set(expected)


def test_hidden_cards_do_not_show():
    mine, theirs = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c", "Ac 2c 3c 5c 7c 8c 9c Ad 2d 4d"
    rest = ["5d", "6d", "8d", "9d", "5h", "6h", "7h", "8h", "9h", "As", "3s", "4s"]
    one = game.Round.from_deal([mine, theirs], rest)
    other = game.Round.from_deal([mine, theirs.replace("Ac", "8s")], rest[::-1])
    assert (total10_v1.encode(one.view(0)) == total10_v1.encode(other.view(0))).all()
    assert (total10_v1.encode(one.view(1)) != total10_v1.encode(other.view(1))).any()


@both_games
@pytest.mark.parametrize("bots", [None, {0: "greedy", "player_2": "random"}])
def test_rewards_add_up_to_the_scores(module, bots):
    env = started(module, bots=bots)
    told = play(env)
    for agent in env.possible_agents:
        rewards = [reward for name, reward, *_ in told if name == agent]
        assert sum(rewards) == env.round.scores[int(agent[-1])] != 0
    assert told[-1][4] == {"scores": env.round.scores, "winners": env.round.winners}


def test_points_that_the_dealer_sweeps_at_the_deal_are_paid():
    env = started(chinese_ten_v0, 52980, players=2, scoring="red")
    assert any(env.round.scores)
    assert sum(reward for _, reward, *_ in play(env)) == 210


def test_every_end_terminates():
    env, ends = total10_v1.env(2, max_turns=14, bots={1: "greedy"}), set()
    for seed in range(60):
        env.reset(seed=seed)
        bot = game.bots.make("greedy", seed)
        while not env.round.is_over:
            env.step(total10_v1.MOVES.index(bot(env.round.view(0), env.round.legal_moves())))
        ends.add((env.round.result.reason, *env.last()[2:4]))
    assert ends == {("call", True, False), ("locked", True, False), ("max_turns", True, False)}


def test_a_round_that_is_won_at_the_deal_is_dealt_again():
    seed = next(n for n in range(10**5) if game.Round(8, "all", seed=n).is_over)
    env = started(total10_v1, seed, players=8, rules="all")
    assert not env.round.is_over
    assert not any(env.terminations.values())


@both_games
def test_every_built_in_bot_can_take_any_seat(module):
    bots = PACKAGES[module].bots
    for seat, name in enumerate(bots.NAMES):
        bot = bots.make(name, samples=2) if name == "expert" else name
        env = started(module, players=3, bots={seat % 3: bot})
        assert {agent for agent, *_ in play(env, steps=40)} == set(env.possible_agents)
        assert len(env.possible_agents) == 2
        assert f"player_{seat % 3}" not in env.possible_agents


@both_games
def test_a_seed_settles_the_deal_the_bots_and_later_rounds(module):
    env = module.env(3, bots={0: PACKAGES[module].bots.make("random"), 1: "random"})
    runs = []
    for seed in (5, 5, 6):
        env.reset(seed=seed)
        first = play(env)
        env.reset()
        runs.append((first, play(env)))
    assert runs[0] == runs[1] != runs[2]
    assert runs[0][0] != runs[0][1]


def test_reset_keeps_the_options():
    options = {"snatching": False, "fresh_cards": True, "max_turns": None, "first": 4}
    env = total10_v1.env(7, Rules("all", whole_numbers=True), **options)
    env.reset(seed=9, options={"players": 2})
    same = game.Round(7, Rules("all", whole_numbers=True), **options, seed=9)
    assert env.round.to_dict() == same.to_dict()
    env = started(chinese_ten_v0, 9, players=2, scoring="red", first=1)
    assert env.round.to_dict() == chinese_ten.Round(2, "red", first=1, seed=9).to_dict()


@both_games
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("steps", [0, 7, -1])
def test_a_copy_plays_on_like_the_original(module, clone, steps):
    env = started(module, bots={1: "random"}, render_mode="ansi")
    play(env, steps=steps % len(play(clone(env))))
    twin = clone(env)
    assert twin.render() == env.render()
    assert play(twin, 2) == play(env, 2) != []
    twin.reset()
    env.reset()
    assert play(twin, 3) == play(env, 3)


@both_games
def test_a_pickle_names_nothing_private(module):
    for env in (module.env(), started(module, bots={1: "greedy"})):
        words = [word for _, word, _ in pickletools.genops(pickle.dumps(env)) if type(word) is str]
        assert module.__name__ in words
        assert not [word for word in words if word.startswith("total10") and "._" in word]
        assert pickle.loads(pickle.dumps(env)).agents == env.agents


@both_games
def test_a_bad_action_changes_nothing(module):
    env = started(module)
    before = env.round.to_dict()
    for action in (-1, len(module.MOVES), *np.flatnonzero(env.last()[0]["action_mask"] == 0)):
        with pytest.raises(IllegalMove):
            env.step(action)
    for action in (None, 1.0, "1", True):
        with pytest.raises(TypeError):
            env.step(action)
    assert env.round.to_dict() == before
    assert play(env) == play(started(module))


def test_pettingzoos_wrapper_turns_a_bad_action_into_a_loss():
    env = TerminateIllegalWrapper(total10_v1.env(), illegal_reward=-20)
    env.reset(seed=1)
    env.last()
    env.step(total10_v1.MOVES.index(game.Pass()))
    assert {agent: reward for agent, reward, *_ in play(env)}["player_0"] == -20


@both_games
def test_play_needs_a_reset_before_and_after_a_round(module):
    env = module.env(render_mode="ansi")
    for call in (env.last, env.render, lambda: env.step(0), lambda: env.observe("player_0")):
        with pytest.raises(IllegalMove, match=r"reset\(\)"):
            call()
    env.reset()
    play(env)
    with pytest.raises(IllegalMove, match=r"reset\(\)"):
        env.step(None)


def test_no_agent_moves_for_a_bot_that_failed():
    env = started(chinese_ten_v0, bots={1: lambda view, moves: 1 / 0})
    with pytest.raises(ZeroDivisionError):
        play(env)
    with pytest.raises(IllegalMove, match=r"reset\(\)"):
        env.step(0)


@both_games
@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"players": 9}, RulesError),
        ({"render_mode": "rgb_array"}, RulesError),
        ({"bots": {1: "clever"}}, RulesError),
        ({"bots": {4: "random"}}, RulesError),
        ({"bots": {"north": "random"}}, RulesError),
        ({"players": 2, "bots": {0: "random", 1: "random"}}, RulesError),
        ({"bots": {1: 7}}, TypeError),
        ({"bots": "random"}, TypeError),
    ],
)
def test_bad_options_are_refused_at_once(module, options, error):
    with pytest.raises(error):
        module.env(**options)


@both_games
def test_rendering_shows_the_selected_agents_cards_alone(module):
    render_test(module.env)
    env = started(module, players=2, render_mode="ansi")
    shown = env.render().split()
    assert all(str(card) in shown for card in env.round.view(0).hand)
    assert not any(str(card) in shown for card in env.round.view(1).hand)
    play(env)
    assert env.render().startswith("over, won by ")


def test_human_rendering_survives_a_narrow_console(tmp_path):
    script = "from total10.envs import total10_v1; total10_v1.env(render_mode='human').reset(1)"
    output = run_python("-c", script, cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert all(card.ascii in output.split() for card in game.Round(seed=1).view(0).hand)


def test_the_example_learns(tmp_path):
    output = run_python("learn_to_capture.py", cwd=copy_example("pettingzoo", tmp_path))
    before, after = (float(line.split()[2]) for line in output.splitlines())
    assert after > before + 3


class Counting:
    def __init__(self):
        self.moves = 0

    def __call__(self, view, legal_moves):
        self.moves += 1
        return legal_moves[0]


COUNTING = Counting()


@pytest.mark.parametrize("module", [total10_v1, chinese_ten_v0])
@pytest.mark.parametrize("entry", [COUNTING, f"{__name__}:COUNTING"], ids=["object", "path"])
def test_an_environment_seats_the_callers_own_bot_and_no_copy(module, entry):
    before = COUNTING.moves
    module.env(2, bots={0: entry}).reset(seed=1)
    assert COUNTING.moves > before


def finish(env):
    while not env.round.is_over:
        env.step(int(env.last()[0]["action_mask"].argmax()))
        assert env.state_space.contains(env.state())
    return env


@pytest.mark.parametrize(("max_turns", "reason"), [(1, "max_turns"), (30, "locked")])
def test_a_round_without_a_winner_terminates(max_turns, reason):
    env = total10_v1.env(2, max_turns=max_turns)
    env.reset(seed=1)
    for turn in range(60):
        if not env.round.is_over:
            env.step(turn % 12)
            env.step(12 + env.round.view(env.round.actor).taken.code)
            env.step(49)
    assert env.round.result.reason == reason
    assert env.last()[2:4] == (True, False)


@pytest.mark.parametrize("module", [total10_v1, chinese_ten_v0])
def test_an_episode_starts_from_a_given_deal(module):
    first, second = module.env(3), module.env(3)
    first.reset(seed=1)
    second.reset(seed=2, options={"deal": first.round.to_dict()["deal"]})
    assert (first.state() == second.state()).all()
    assert finish(second).round.to_dict()["deal"] == first.round.to_dict()["deal"]
    with pytest.raises(RulesError, match="needs 2 hands"):
        module.env(2).reset(options={"deal": first.round.to_dict()["deal"]})
    with pytest.raises(TypeError, match="a deal is a dict of hands"):
        first.reset(options={"deal": {"hand": []}})


@pytest.mark.parametrize(("module", "pile"), [(total10_v1, "middle"), (chinese_ten_v0, "stock")])
def test_the_state_has_the_secrets_that_no_observation_has(module, pile):
    first, second = module.env(2), module.env(2)
    first.reset(seed=1)
    deal = first.round.to_dict()["deal"]
    second.reset(options={"deal": deal | {pile: deal[pile][::-1]}})
    assert (first.last()[0]["observation"] == second.last()[0]["observation"]).all()
    assert (first.state() != second.state()).any()
    secrets = first.state()[len(first.last()[0]["observation"]) :]
    assert list(secrets.nonzero()[0][: len(deal["hands"][0])]) == sorted(
        first.round.view(0).hand.codes
    )
