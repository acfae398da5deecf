import copy
import gzip
import itertools
import json
import pickle
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from playing import BLUE, ILLEGAL, RED, play

from vaandel import CHANNELS, RANKS, Game, Player, move_to_action


@pytest.mark.parametrize("setups", ["random", "model"])
@pytest.mark.parametrize("variant", ["classic", "barrage", "duel"])
def test_a_seed_repeats(variant, setups):
    first, again, other = (Game(variant, setups=setups, seed=it).to_vgn() for it in (1, 1, 2))
    assert first == again != other
    assert f'[Variant "{variant}"]' in first


def test_setups_are_drawn_from_a_list_or_a_file(tmp_path):
    path = tmp_path / "setups.txt"
    path.write_text(f"{RED}\r\n{BLUE}\r\n", encoding="utf-16")
    for setups in ([RED, BLUE], path, str(path)):
        drawn = {Game("barrage", setups=setups, seed=seed).true_setups() for seed in range(40)}
        assert drawn == {(red, blue) for red in (RED, BLUE) for blue in (RED, BLUE)}


def test_setting_up_can_be_part_of_the_game():
    game = Game("barrage", setups="episode")
    for square, rank in enumerate("F12239XB"):
        for side in ("red", "blue"):
            view = game.view()
            assert view.side == side
            assert view.observation[0, 0, CHANNELS["placing"]] == 1 + RANKS.index(rank)
            assert view.legal_actions.tolist() == [19 * free for free in range(square, 40)]
            game.step(19 * square)
    assert game.true_setups() == ("........../" * 3 + "F12239XB..",) * 2
    assert (game.is_placing, game.turn, game.plies) == (False, "red", 0)


@pytest.mark.parametrize("setups", ["random", "episode"])
def test_an_illegal_action_forfeits(setups):
    game = Game(setups=setups, seed=1)
    play(game, 1)
    game.step(ILLEGAL)
    assert (game.result, game.ending) == ("red", "forfeit")
    assert (game.reward("red"), game.reward("blue")) == (1, -1)
    assert not game.view().action_mask.any()
    assert pickle.loads(pickle.dumps(game)).result == "red"
    with pytest.raises(ValueError, match="over"):
        game.step(0)


def test_the_mask_allows_exactly_what_does_not_forfeit():
    game = Game(starts=["Fa1.3e4.2a4_2e8.Fj10_red"])
    for move in ["e4-e5", "e8-e9", "e5-e4", "e9-e8", "e4-e5", "e8-e9"]:
        game.step(move_to_action(move, game.turn))
    mask = game.view().action_mask
    assert not mask[move_to_action("e5-e4", "red")]
    for action, is_legal in enumerate(mask):
        trial = game.copy()
        trial.step(action)
        assert (trial.ending != "forfeit") == is_legal


@pytest.mark.parametrize(
    "action", [None, "e4-e5", 1.0, True, [1], np.zeros(2, int), -1, 1900, 2**70]
)
def test_what_is_no_action_is_refused(action):
    game = Game()
    with pytest.raises((TypeError, ValueError), match="an action must be"):
        game.step(action)
    assert not game.is_over


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"variant": "chess"}, "not a variant"),
        ({"rules": "basic chase=maybe"}, "chase"),
        ({"setups": "modle"}, "there is no file 'modle'"),
        ({"setups": [RED]}, "the game is classic"),
        ({"setups": [RED, "FB"], "variant": "barrage"}, "entry 1"),
        ({"setups": []}, "no setup"),
        ({"starts": ["Fa1_Fj10.2e7_red"]}, "both sides can move"),
        ({"starts": [(RED, BLUE)], "setups": "model"}, "not both"),
        ({"starts": (RED, BLUE)}, "give pairs"),
        ({"starts": [(RED,)]}, "must be a pair"),
        ({"starts": [(RED, "random")]}, "Blue in entry 0 of starts"),
        ({"starts": [(RED, BLUE), ("", BLUE)]}, "Red in entry 1 of starts"),
        ({"move_limit": 0}, "move_limit"),
        ({"history": -1}, "history"),
        ({"seed": -1}, "seed"),
    ],
)
def test_bad_terms_name_their_cause(terms, message):
    with pytest.raises(ValueError, match=message):
        Game(**terms)


@pytest.mark.parametrize(
    "terms", [{"setups": None}, {"starts": 1}, {"starts": [1]}, {"starts": [(RED, None)]}]
)
def test_terms_of_a_wrong_type_are_named(terms):
    with pytest.raises(TypeError, match=f"{next(iter(terms))} must be"):
        Game(**terms)


def test_a_set_of_setups_is_drawn_from_in_one_order():
    setups = {"/".join(rows) for rows in itertools.permutations(RED.split("/"))}
    for seed in range(10):
        games = [Game("barrage", setups=it, seed=seed) for it in (setups, sorted(setups))]
        assert games[0].true_setups() == games[1].true_setups()


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
@pytest.mark.parametrize("steps", [0, 33, 80, 300])
def test_copies_go_on_alike(duplicate, steps):
    game = Game(rules="tournament ties=attacker", setups="episode", move_limit=400, history=5)
    play(game, steps)
    twin = duplicate(game)
    assert play(game) == play(twin)
    assert twin.to_vgn() == game.to_vgn()
    assert_array_equal(twin.view().observation, game.view().observation)


def test_the_longest_game_pickles():
    game = Game(rules="basic", starts=["Fa1.3e1_3e10.Fj10_red"], move_limit=100_000)
    there, back = (move_to_action(it, "red") for it in ("e1-e2", "e2-e1"))
    blue_there, blue_back = (move_to_action(it, "blue") for it in ("e10-e9", "e9-e10"))
    for action in [there, blue_there, back, blue_back] * 25_000:
        game.step(action)
    assert pickle.loads(pickle.dumps(game)).ending == "move-limit"


def test_the_program_reads_a_saved_game(program, tmp_path):
    game = Game("duel", seed=3)
    play(game)
    game.save(tmp_path / "game.vgn")
    command = [program, "check", tmp_path / "game.vgn", "--json"]
    report = json.loads(subprocess.check_output(command))
    assert (report["ok"], report["plies"], report["result"]) == (True, game.plies, game.result)
    assert Game.from_vgn(game.to_vgn()).ending == game.ending


def test_a_saved_game_is_packed_if_its_name_says_so(tmp_path):
    game = Game(seed=1)
    game.save(tmp_path / "game.vgn.gz")
    assert gzip.decompress((tmp_path / "game.vgn.gz").read_bytes()).decode() == game.to_vgn()


def test_a_file_is_not_taken_for_its_text(tmp_path):
    for path in (tmp_path / "game.vgn", "game.vgn"):
        with pytest.raises((TypeError, ValueError), match="takes a record's text"):
            Game.from_vgn(path)


def test_pictures_show_what_the_mover_knows():
    game = Game(starts=["Fa1.Xe5_3e7m.9a7s.Fj10_red"])
    lines = str(game).splitlines()
    assert [lines[0], lines[3], lines[5]] == [
        "10  .  .  .  .  .  .  .  .  . b?",
        " 7 b9  .  .  . b*  .  .  .  .  .",
        " 5  .  . ~~ ~~ rX  . ~~ ~~  .  .",
    ]
    labels = [
        it.text for it in ElementTree.fromstring(game._repr_svg_()) if it.get("fill") == "#fff"
    ]
    assert labels == ["F", "X", "9", "•", None]
    differs = (game.view().board.to_array() != game.true_board().to_array()).any(-1)
    assert np.argwhere(differs.reshape(10, 36, 10, 36).any((1, 3))).tolist() == [[0, 9], [3, 4]]


@pytest.mark.parametrize("name", ["random", "greedy", "waiter", "rusher", "bluffer", "level:2"])
def test_built_in_players_set_up_and_play(name):
    game, player = Game("duel", setups="episode", move_limit=100), Player(name, seed=1)
    while not game.is_over:
        game.step(player(game.view()))
    assert game.ending != "forfeit"
    assert game.true_setups()[0] == Player(name, seed=1).setup("duel")
    with pytest.raises(ValueError, match="over"):
        player(game.view())


def test_beliefs_and_chances_are_those_of_the_program(program):
    game = Game(seed=1)
    play(game, 41)
    command = [program, "analyse", "-", "--beliefs-only", "--json"]
    last = json.loads(
        subprocess.check_output(command, input=game.to_vgn().encode()).splitlines()[-1]
    )
    view = game.rewound(40).view()
    beliefs = view.beliefs()
    assert last["beliefs"]
    for square, chances in last["beliefs"].items():
        here = beliefs[int(square[1:]) - 1, ord(square[0]) - ord("a")]
        assert here == pytest.approx([chances.get(rank, 0) for rank in RANKS], abs=2e-3)
    assert beliefs.sum(-1) == pytest.approx(1.0 * (game.rewound(40).true_ranks() >= 0), abs=1e-4)
    assert 0 < view.win_chance() < 1
    game.step(ILLEGAL)
    assert game.view("red").win_chance() == 1


def test_a_side_is_never_a_number():
    game = Game(seed=1)
    play(game, 1)
    # 0 is Red in a batch's arrays, and must not be taken for "whoever is to move".
    for method in (game.view, game.true_ranks, game.reward):
        with pytest.raises(TypeError, match="side must be a string such as 'red'"):
            method(0)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_view_copies(duplicate):
    view = Game(seed=1).view()
    assert_array_equal(duplicate(view).observation, view.observation)
