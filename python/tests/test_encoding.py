import hashlib
import re
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from playing import BLUE, RED, play

import vaandel
from vaandel import CHANNELS, RANKS, Game, move_to_action


def seen(square, side):
    row, column = int(square[1:]) - 1, ord(square[0]) - ord("a")
    return (row, column) if side == "red" else (9 - row, 9 - column)


def expected_observation(game, side, history):
    """The manual's table for tournament rules, worked out slowly from the record."""
    planes = np.zeros(vaandel.observation_shape(history), np.uint8)

    def put(name, square, value, offset=0):
        planes[(*seen(square, side), CHANNELS[name].start + offset)] = value

    everyone = [
        {"side": it.side, "rank": RANKS.index(it.rank), "origin": it.square, "moves": 0, "shown": 0}
        for it in game.rewound(0).true_board().pieces
    ]
    board, quiet = {piece["origin"]: piece for piece in everyone}, 0
    moves = re.findall(r"([a-j]\d+)-([a-j]\d+)", game.to_vgn())
    for ply, (source, target) in enumerate(moves, 1):
        mover, defender = board.pop(source), board.pop(target, None)
        mover["moves"] += 1
        mover["shown"] |= abs(np.subtract(seen(source, side), seen(target, side))).sum() > 1
        quiet, survivor = quiet + 1, mover
        if defender:
            quiet, mover["shown"], defender["shown"] = 0, 1, 1
            ranks = mover["rank"], defender["rank"]
            if ranks not in [(3, 11), (1, 10)] and ranks[0] <= ranks[1]:
                survivor = defender if ranks[0] < ranks[1] else None
        if survivor:
            board[target] = survivor
        if (age := len(moves) - ply) < history:
            put("history", source, 1, age)
            put("history", target, 3 if defender else 2, age)

    for piece in everyone:
        is_known = piece["side"] == side or piece["shown"]
        put("began_here", piece["origin"], 1 + piece["rank"] if is_known else 13)
        put("lost", piece["origin"], piece not in board.values())
    for square, piece in board.items():
        if piece["side"] == side:
            put("own", square, 1, piece["rank"])
            put("own_shown", square, piece["shown"])
        elif piece["shown"]:
            put("enemy", square, 1, piece["rank"])
        else:
            put("enemy_hidden", square, 1)
            planes[..., CHANNELS["hidden_counts"].start + piece["rank"]] += 1
        put("own_moved" if piece["side"] == side else "enemy_moved", square, piece["moves"] > 0)
        put("moves_made", square, min(piece["moves"], 255))
        put("origin_row", square, 1 + seen(piece["origin"], side)[0])
        put("origin_column", square, 1 + seen(piece["origin"], side)[1])
    planes[4:6, [2, 3, 6, 7], CHANNELS["lake"]] = 1
    everywhere = {
        "to_move": game.turn == side and not game.is_over,
        "ply": len(moves) // 16,
        "quiet_plies": quiet,
        "quiet_left": 200 - quiet,
        "two_squares": 3,
        "chase": 1,
        "bombs_stay": 1,
        "scout_strike": 1,
    }
    for name, value in everywhere.items():
        planes[..., CHANNELS[name]] = value
    return planes


@pytest.mark.parametrize("variant", ["classic", "barrage", "duel"])
@pytest.mark.parametrize(("steps", "history"), [(0, 16), (7, 16), (150, 0), (2000, 300)])
def test_observations_are_as_documented(variant, steps, history):
    game = Game(variant, history=history, seed=steps)
    play(game, steps)
    for side in ("red", "blue"):
        observation = game.view(side).observation
        assert_array_equal(observation, expected_observation(game, side, history))
        assert (observation <= vaandel.observation_high(history)).all()


def test_the_rules_show():
    rules = "basic ties=attacker bombs=once scout-strike=off two-squares=5"
    corner = Game(rules=rules).view().observation[0, 0]
    names = "quiet_left", "two_squares", "chase", "attacker_wins_ties", "bombs_stay", "scout_strike"
    assert [corner[CHANNELS[name].start] for name in names] == [255, 5, 0, 1, 0, 0]


def test_both_sides_see_alike():
    red = Game(starts=["Fa1.Xe5m.2b2_3e7s.Fi10_red"]).view()
    blue = Game(starts=["3f4s.Fb1_Fj10.Xf6m.2i9_blue"]).view()
    assert_array_equal(red.observation, blue.observation)
    assert_array_equal(red.action_mask, blue.action_mask)


def test_actions_are_numbered_as_documented():
    kinds = {"e4": 0, "e5": 1, "e7": 3, "e3": 9, "f4": 10, "j4": 14, "d4": 18}
    for target, kind in kinds.items():
        assert move_to_action(f"e4-{target}", "red") == 19 * 34 + kind
    assert move_to_action("f7-f6", "blue") == move_to_action("e4-e5", "red")
    assert vaandel.action_to_move(19 * 34 + 10, "blue") == "f7-e7"
    with pytest.raises(ValueError, match="not along a row"):
        move_to_action("a1-b2", "red")


def test_hidden_ranks_do_not_show():
    swapped = BLUE.translate(str.maketrans("FX3B", "B3XF"))
    one, other = (vaandel.Batch(1, starts=[(RED, blue)]) for blue in (BLUE, swapped))
    for move, side in [("e4-e5", "red"), ("f7-f6", "blue"), ("a4-a7", "red"), ("e7-e6", "blue")]:
        for batch in (one, other):
            batch.step([move_to_action(move, side)])
        assert np.array_equal(one.observation, other.observation) == (side == "blue")
    assert_array_equal(one.action_mask, other.action_mask)
    assert_array_equal(one.history(8), other.history(8))
    assert not np.array_equal(one.true_ranks(), other.true_ranks())
    ours, theirs = one.game(0).view(), other.game(0).view()
    assert_array_equal(ours.beliefs(), theirs.beliefs())
    assert ours.win_chance() == theirs.win_chance()
    assert ours.board.pieces == theirs.board.pieces


def test_nobody_sees_the_other_set_up():
    games = [Game("barrage", setups="episode") for _ in range(2)]
    for square in range(7):
        for shift, game in enumerate(games):
            game.step(19 * square)
            game.step(19 * (square + 20 * shift))
        assert_array_equal(*(game.view("red").observation for game in games))
        assert not np.array_equal(*(game.true_ranks("red") for game in games))


def test_history_has_every_ply():
    game = Game(starts=[(RED, BLUE)])
    game.step(move_to_action("a4-a7", "red"))
    game.step(move_to_action("f7-f6", "blue"))
    assert game.view("red").history().tolist() == [[1, 30, 60, 2, 2], [0, 65, 55, -1, -1]]
    assert game.view("blue").history().tolist() == [[0, 69, 39, 2, 2], [1, 34, 44, -1, -1]]


def test_version_1_never_changes():
    game, digest = Game("barrage", setups="episode"), hashlib.sha256()
    for step in range(200):
        view = game.view()
        digest.update(view.observation.tobytes() + view.action_mask.tobytes())
        game.step(view.legal_actions[step * step % len(view.legal_actions)])
        if game.is_over:
            break
    assert (vaandel.ENCODING_VERSION, digest.hexdigest()[:16]) == (1, "c4656f95f4daba5a")


def test_the_manual_has_every_channel():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    documented = re.findall(r"^\| (\d+)[^|]* \| `(\w+)` \|", manual, re.MULTILINE)
    assert documented == [(str(channels.start), name) for name, channels in CHANNELS.items()]
