import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, render_test, seed_test
from playing import ILLEGAL

import vaandel.gymnasium

TERMS = [
    {},
    {"variant": "barrage", "setups": "episode"},
    {"variant": "duel", "rules": "basic", "setups": "model", "move_limit": 30, "history": 0},
    {"starts": ["Fa1.Ba2.Xe5ms_1e7m.Fj10_blue"]},
]


@pytest.mark.parametrize("terms", TERMS)
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoo_accepts_it(terms):
    api_test(vaandel.pettingzoo.env(**terms), num_cycles=300)
    seed_test(lambda: vaandel.pettingzoo.env(**terms), num_cycles=100)
    render_test(lambda render_mode: vaandel.pettingzoo.env(render_mode=render_mode, **terms))


def test_pettingzoo_rewards_a_forfeit_and_truncates_at_the_limit():
    env = vaandel.pettingzoo.env(move_limit=1)
    env.reset(seed=1)
    assert not env.observe("player_1")["action_mask"].any()
    env.step(ILLEGAL)
    assert env.rewards == {"player_0": -1, "player_1": 1}
    assert env.last()[2:] == (True, False, {"ending": "forfeit"})
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmax())
    assert env.last()[1:] == (0, False, True, {"ending": "move-limit"})


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_environments_copy_with_their_dice(duplicate):
    for env in (vaandel.pettingzoo.raw_env(), vaandel.gymnasium.Env()):
        env.reset(seed=1)
        twin = duplicate(env)
        assert twin.game.to_vgn() == env.game.to_vgn()
        env.reset(), twin.reset()
        assert twin.game.to_vgn() == env.game.to_vgn()


@pytest.mark.parametrize("terms", TERMS)
@pytest.mark.parametrize("opponent", ["random", "level:1"])
def test_gymnasium_accepts_it(opponent, terms):
    check_env(gymnasium.make("Vaandel-v1", opponent=opponent, **terms).unwrapped)


def test_a_good_player_is_rewarded():
    env, player = vaandel.gymnasium.Env("random", variant="barrage"), vaandel.Player("greedy", 1)
    rewards, sides = [], set()
    for seed in range(30):
        (_, info), is_over = env.reset(seed=seed), False
        side = ("red", "blue")[info["player"]]
        while not is_over:
            action = 0 if env.game.is_over else player(env.game.view(side))
            observation, reward, terminated, truncated, info = env.step(action)
            is_over = terminated or truncated
        assert np.array_equal(observation["observation"], env.game.view(side).observation)
        assert (reward, info["ending"]) == (env.game.reward(side), env.game.ending)
        rewards.append(reward)
        sides.add(side)
    assert np.mean(rewards) > 0.3
    assert sides == {"red", "blue"}
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_the_vector_environment_restarts_on_the_next_step():
    def make():
        envs = gymnasium.make_vec("Vaandel-v1", 6, variant="barrage", side="red", move_limit=20)
        assert isinstance(envs, vaandel.gymnasium.VectorEnv)
        return envs

    envs, twin, ended, endings = make(), make(), np.zeros(6, bool), 0
    counted = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    assert data_equivalence(counted.reset(seed=1), twin.reset(seed=1))
    for _ in range(50):
        actions = envs.batch.random_actions()
        observation, reward, terminated, truncated, info = counted.step(actions)
        assert data_equivalence(
            twin.step(actions)[:4], (observation, reward, terminated, truncated)
        )
        assert observation in envs.observation_space
        assert all(envs.batch.game(row).plies == 0 for row in np.flatnonzero(ended))
        ended = terminated | truncated
        if truncated.any():
            assert set(info["episode"]["l"][truncated]) == {10}
            assert set(info["ending"][truncated]) == {"move-limit"}
            endings += 1
    assert endings >= 3
