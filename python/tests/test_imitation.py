import gzip
import json
import multiprocessing
import subprocess
import sys
import warnings

import numpy as np
import pytest
from playing import play

from vaandel import Game, read_games


@pytest.fixture
def games():
    played = [Game("barrage", seed=seed) for seed in range(4)]
    for game, steps in zip(played, (30, 0, 2000, 2000), strict=True):
        play(game, steps)
    return played


@pytest.fixture
def path(games, tmp_path):
    path = tmp_path / "games.vgn.gz"
    path.write_bytes(gzip.compress("\n".join(game.to_vgn() for game in games).encode()))
    return path


def column(batches, name):
    return np.concatenate([getattr(batch, name) for batch in batches])


def test_rows_are_what_each_player_saw_and_did(games, path):
    batches = list(read_games(path, 50, with_true_ranks=True))
    assert {len(batch) for batch in batches[:-1]} == {50}
    assert sum(map(len, batches)) == sum(game.plies for game in games)
    for batch in batches:
        for row in range(len(batch)):
            whole = games[batch.game[row]]
            game = whole.rewound(batch.ply[row])
            assert game.turn == ("red", "blue")[batch.player[row]]
            assert np.array_equal(batch.observation[row], game.view().observation)
            assert np.array_equal(batch.action_mask[row], game.view().action_mask)
            assert np.array_equal(batch.true_ranks[row], game.true_ranks())
            result = whole.reward(game.turn) if whole.is_over else np.nan
            assert np.array_equal(batch.result[row], result, equal_nan=True)
            game.step(batch.action[row])
            assert game.to_vgn() == whole.rewound(game.plies).to_vgn()
    assert next(read_games(path)).true_ranks is None


def test_placements_give_the_setups(games, path):
    game = Game("barrage", setups="episode")
    for action in next(read_games(path, 16 + games[0].plies, placements=True)).action:
        game.step(action)
    assert game.to_vgn() == games[0].to_vgn()


def test_mixing_keeps_every_row_and_repeats(path):
    def order(**options):
        batches = list(read_games([path, path], 64, **options))
        return list(zip(column(batches, "game"), column(batches, "ply"), strict=True))

    mixed = order(mix=3, seed=1)
    assert sorted(mixed) == order() != mixed
    assert order(mix=3, seed=1) == mixed != order(mix=3, seed=2)


def test_faults_are_named(games, tmp_path):
    path = tmp_path / "games.vgn"
    with pytest.raises(FileNotFoundError):
        read_games(path)
    path.write_text("a shopping list")
    with pytest.raises(ValueError, match="no game record"):
        next(read_games(path))
    path.write_text(f"{games[1].to_vgn()}\n1. c5-c6\n\n{games[0].to_vgn()}")
    with pytest.warns(UserWarning, match=r"games.vgn#1: ply 1"):
        assert len(next(read_games(path))) == games[0].plies
    with pytest.raises(ValueError, match="ply 1"):
        next(read_games(path, strict=True))


@pytest.mark.parametrize("name", ["gravon-xml", "more-files/record.vgn"])
def test_other_formats_give_what_the_program_finds(name, data, program):
    checked = subprocess.run([program, "check", data / name, "--json"], capture_output=True)
    reports = [json.loads(line) for line in checked.stdout.splitlines()]
    with warnings.catch_warnings(record=True) as faults:
        warnings.simplefilter("always")
        batches = list(read_games(data / name))
    assert len(faults) == sum(not report["ok"] for report in reports)
    assert sum(map(len, batches)) == sum(it["plies"] for it in reports if it["ok"]) > 0
    for batch in batches:
        assert batch.action_mask[np.arange(len(batch)), batch.action].all()


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_forked_worker_can_read(path):
    batches = read_games([path] * 10)
    child = multiprocessing.get_context("fork").Process(target=list, args=(batches,), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
