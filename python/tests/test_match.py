import json
import pickle
import subprocess
import threading
from functools import partial

import pytest
from playing import BLUE, ILLEGAL, RED

from vaandel import Entrant, Game, Player, match


def first_legal(view):
    return view.legal_actions[0]


@pytest.mark.parametrize("name", ["greedy", "level:1"])
def test_an_agent_scores_as_in_the_program(name, program, tmp_path):
    terms = ["--games=20", "--seed=7", "--variant=duel", "--move-limit=150", "--json"]
    command = [program, "match", name, "rusher", *terms, "--save", tmp_path / "games.vgn"]
    expected = json.loads(subprocess.check_output(command).splitlines()[-1])
    for player, jobs in [(name, 1), (Entrant(name, partial(Player, name)), 3)]:
        result = match(player, "rusher", 20, seed=7, variant="duel", move_limit=150, jobs=jobs)
        for field in ("wins", "draws", "losses", "score", "interval", "forfeits"):
            assert json.loads(json.dumps(getattr(result, field))) == expected[field]
        records = " ".join(game.record for game in result.games)
        assert records.split() == (tmp_path / "games.vgn").read_text().split()


def test_parts_add_up_to_the_whole():
    part = partial(match, first_legal, "random", variant="barrage", seed=1, move_limit=60)
    early, late = part(3), pickle.loads(pickle.dumps(part(5, first_game=4)))
    assert late + early == part(8)
    with pytest.raises(ValueError, match="in common"):
        early + early
    for change in ({"seed": 2}, {"variant": "duel"}, {"rules": "tournament"}, {"move_limit": 9}):
        with pytest.raises(ValueError, match="one match"):
            early + part(1, first_game=4, **change)


@pytest.mark.parametrize(
    ("fault", "cause", "detail"),
    [
        (lambda: ILLEGAL, "illegal-move", "f6"),
        (lambda: 1 / 0, "crash", "ZeroDivisionError"),
        (lambda: "e4-e5", "crash", "must be one integer"),
    ],
)
def test_forfeits_are_counted_both_ways(fault, cause, detail):
    def takes_the_flag_but_only_as_red(view):
        return Player("greedy", 1)(view) if view.side == "red" else fault()

    players = takes_the_flag_but_only_as_red, lambda view: view.legal_actions[-1]
    with pytest.warns(UserWarning, match="2 of 4 games were forfeited"):
        result = match(*players, 4, starts=["Fa1.3j1.2j9_3a10.Fj10_blue"], seed=1)
    assert (result.wins, result.losses, result.forfeits) == (2, 0, (2, 0))
    assert (result.score, result.score_with_forfeits) == (1, 0.5)
    assert result.interval_with_forfeits[0] < result.interval[0]
    assert result.games[1].forfeit[0] == cause
    assert cause == "illegal-move" or detail in result.games[1].forfeit[1]
    assert "each forfeit as a loss for the offender: 50.0%" in str(result)


@pytest.mark.parametrize("setups", ["random", "episode"])
def test_the_warning_says_where_an_agent_raised(setups):
    def faulty_policy(view):
        return {}["logits"]

    with pytest.warns(UserWarning, match=r"(?s)test_match\.py.*in faulty_policy.*KeyError"):
        match(Entrant("mine", lambda _: faulty_policy, setups), "random", 2, variant="duel")


def test_an_agent_chooses_how_it_sets_up():
    def red_setup(setups):
        entrant = Entrant("mine", lambda _: first_legal, setups=setups)
        result = match(entrant, "random", 1, variant="barrage", move_limit=2)
        return Game.from_vgn(result.games[0].record).true_setups()[0]

    assert red_setup([BLUE]) == BLUE
    assert red_setup("episode") == "........../" * 3 + "F12239XB.."
    with pytest.raises(ValueError, match="the game is barrage"):
        red_setup(["262X749426/5824261285/B57B65B723/33BFB34B23"])


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_interrupt_is_no_forfeit(jobs):
    threads = set()

    def interrupted(view):
        threads.add(threading.current_thread())
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        match(interrupted, "random", starts=[(RED, BLUE)], jobs=jobs)
    assert (threads == {threading.current_thread()}) == (jobs == 1)


def test_an_unknown_player_is_refused():
    with pytest.raises(ValueError, match="is not a player"):
        match("grandmaster", "random")
    with pytest.raises(TypeError, match="a player is"):
        match(5, "random")
    with pytest.raises(TypeError, match="make_agent must be"):
        Entrant("mine", None)


def test_a_setup_method_with_another_purpose_is_named():
    class Module:
        __call__ = staticmethod(first_legal)

        def setup(self, stage):
            pass

    with pytest.warns(UserWarning, match=r"method setup\(variant\) gave None"):
        match(Module(), "random", 1)
