import copy
import multiprocessing
import pickle
import sys
import threading

import numpy as np
import pytest
from numpy.testing import assert_array_equal, assert_equal
from playing import ILLEGAL, arrays, run

from vaandel import NUM_ACTIONS, Batch

SHORT = {"variant": "barrage", "move_limit": 40}
MODES = [{}, {"setups": "episode"}, {"opponent": "greedy"}, {"restart": "next-step"}]


@pytest.mark.parametrize("setups", ["random", "episode"])
def test_rows_follow_single_games(setups):
    batch, rewards = Batch(8, 1, setups=setups, **SHORT), set()
    games = [batch.game(row) for row in range(8)]
    for _ in range(300):
        actions = batch.random_actions()
        batch.step(actions)
        ranks, history = batch.true_ranks(), batch.history(50)
        for row, game in enumerate(games):
            mover = game.turn
            game.step(actions[row])
            assert batch.reward[row] == game.reward(mover)
            assert batch.truncated[row] == (game.ending == "move-limit")
            assert batch.terminated[row] == (game.ending in ("flag", "no-moves"))
            if game.is_over:
                rewards.add(batch.reward[row])
                assert batch.finished_game(row).to_vgn() == game.to_vgn()
                games[row] = game = batch.game(row)
            else:
                assert batch.finished_game(row) is None
            view = game.view()
            assert view.side == ("red", "blue")[batch.player[row]]
            assert np.array_equal(batch.observation[row], view.observation)
            assert np.array_equal(batch.action_mask[row], view.action_mask)
            assert np.array_equal(ranks[row], game.true_ranks())
            assert history[row].tolist() == [[-1] * 5] * (50 - game.plies) + view.history().tolist()
    assert rewards >= {0, 1}


@pytest.mark.parametrize("mode", MODES)
def test_a_row_depends_only_on_the_seed_and_its_number(mode):
    def after(n, seed, threads, **more):
        return arrays(run(Batch(n, seed, threads, **SHORT, **mode, **more), 100))

    whole = after(70, 1, 1)
    assert_equal(after(70, 1, 3), whole)
    assert_equal(after(20, 1, 1, first_row=50), {name: it[50:] for name, it in whole.items()})
    rows = np.concatenate([whole["observation"], after(70, 2, 1)["observation"]])
    assert len({row.tobytes() for row in rows}) > 130


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_copies_go_on_alike(mode, duplicate):
    batch = run(Batch(16, 1, **SHORT, **mode), 40)
    batch.random_actions()
    twin = duplicate(batch)
    assert_equal(arrays(twin), arrays(batch))
    assert_equal(arrays(run(twin, 90)), arrays(run(batch, 90)))


def test_arrays_are_reused_and_may_be_overwritten():
    batch, untouched = Batch(4, 1), Batch(4, 1)
    observation, mask = batch.observation, batch.action_mask
    assert mask.shape == (4, NUM_ACTIONS)
    for _ in range(20):
        observation[:], mask[:] = 7, True
        run(batch, 1)
    assert batch.observation is observation
    assert_equal(arrays(batch), arrays(run(untouched, 20)))
    batch.reset(1)
    assert_array_equal(observation, Batch(4, 1).observation)


def test_random_actions_are_uniform():
    batch = Batch(3, 1)
    draws = np.array([batch.random_actions() for _ in range(3000)])
    for row, mask in enumerate(batch.action_mask):
        shares = np.bincount(draws[:, row], minlength=NUM_ACTIONS) / len(draws)
        assert shares == pytest.approx(mask / mask.sum(), abs=0.03)


def test_an_illegal_action_forfeits_only_its_game():
    batch = Batch(3, 1)
    actions = batch.random_actions()
    actions[1] = ILLEGAL
    batch.step(actions)
    assert batch.reward.tolist() == [0, -1, 0]
    assert batch.terminated.tolist() == batch.forfeited.tolist() == [False, True, False]
    assert [batch.game(row).plies for row in range(3)] == [1, 0, 1]


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([1], ValueError, r"shape \(2,\), not \(1,\)"),
        ([[1], [1]], ValueError, "shape"),
        (1, ValueError, "shape"),
        ([1.0, 2.0], TypeError, "not float64"),
        ([True, False], TypeError, "not bool"),
        (None, TypeError, "integers"),
        (["a", "b"], TypeError, "integers"),
        ([1, -1], ValueError, "-1 is not an action"),
        ([1, 65_537], ValueError, "65537 is not an action"),
    ],
)
def test_wrong_actions_are_refused_and_change_nothing(actions, error, message):
    batch = Batch(2, 1)
    with pytest.raises(error, match=message):
        batch.step(actions)
    assert_equal(arrays(run(batch, 3)), arrays(run(Batch(2, 1), 3)))


def test_any_array_of_integers_will_do():
    for convert in (list, np.uint16, lambda it: it.astype(">i4"), lambda it: it.repeat(2)[::2]):
        batch = Batch(5, 1)
        batch.step(convert(batch.random_actions()))
        assert_equal(arrays(batch), arrays(run(Batch(5, 1), 1)))


@pytest.mark.parametrize(
    "arguments",
    [
        {"n": 0},
        {"n": 2.0},
        {"threads": 0},
        {"opponent": "ucc:bot"},
        {"side": "red"},
        {"restart": ""},
    ],
)
def test_bad_arguments_are_named(arguments):
    ((name, value),) = arguments.items()
    with pytest.raises((TypeError, ValueError), match=value if name == "opponent" else name):
        Batch(**{"n": 1, **arguments})


def test_a_loss_before_the_first_move_is_counted():
    batch = Batch(1, starts=["Fa1.3j1_2a2.Fj10_blue"], opponent="greedy", side="red")
    while not batch.game(0).is_over:
        batch.reset()
    assert np.flatnonzero(batch.action_mask).tolist() == [0]
    run(batch, 1)
    assert (batch.reward[0], batch.terminated[0], batch.forfeited[0]) == (-1, True, False)


def test_a_step_lets_other_threads_run():
    batch, has_started, is_done = Batch(64, 1, 1, opponent="level:1"), threading.Event(), []

    def work():
        has_started.set()
        run(batch, 20)
        is_done.append(True)

    # Python would not switch threads by itself now, so only a released GIL lets this one go on.
    interval, worker = sys.getswitchinterval(), threading.Thread(target=work)
    sys.setswitchinterval(100)
    try:
        worker.start()
        has_started.wait()
        assert not is_done
    finally:
        sys.setswitchinterval(interval)
        worker.join()


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_threads_come_back_after_a_fork():
    batch = run(Batch(64, 1, 2), 1)
    child = multiprocessing.get_context("fork").Process(target=run, args=(batch, 3), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
