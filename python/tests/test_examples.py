import re
import runpy
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.request import Request, urlopen

import pytest
from playing import EXAMPLES

import vaandel


def test_ray_gives_what_one_process_does():
    pytest.importorskip("ray")

    def output(actors):
        terms = ["--rows=7", "--steps=600", "--games=5", f"--actors={actors}"]
        command = [sys.executable, EXAMPLES / "ray_actors.py", *terms]
        printed = subprocess.check_output(command, text=True, timeout=300)
        return printed[printed.index("Self-play") :]

    alone = output(0)
    assert int(alone.split()[1]) > 0
    assert output(2) == alone


@pytest.fixture
def server(program, tmp_path):
    command = [program, "serve", "--listen=127.0.0.1:0", f"--database=sqlite://{tmp_path}/games.db"]
    log = tmp_path / "log"
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            while not (address := re.search(r"http://127\.0\.0\.1:\d+", log.read_text())):
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            yield address[0]
        finally:
            process.terminate()


@pytest.fixture
def call(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return runpy.run_path(EXAMPLES / "http_bot.py")["call"]


@contextmanager
def running_bot(server, games):
    options = [f"--games={games}", "--player=greedy"]
    command = [sys.executable, EXAMPLES / "http_bot.py", server, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            yield bot
        finally:
            bot.kill()


def wait_for_game(call, server, bot):
    while not (lobby := call("GET", f"{server}/api/lobby")["games"]):
        assert bot.poll() is None
        time.sleep(0.05)
    return f"{server}/api/games/{lobby[0]['id']}"


def test_the_bot_plays_whoever_joins(server, call):
    with running_bot(server, games=1) as bot:
        game, person = wait_for_game(call, server, bot), vaandel.Player("rusher", 1)
        token, seen = call("POST", f"{game}/join", body={})["token"], {}
        view = call("PUT", f"{game}/setup", token, {"setup": person.setup("barrage")})
        while view["phase"] != "over":
            if view["legal"]:
                mine = seen[view["ply"]] = vaandel.View.from_http(view)
                moves = {vaandel.action_to_move(it, mine.side) for it in mine.legal_actions}
                assert moves == set(view["legal"])
                move = vaandel.action_to_move(person(mine), mine.side)
                view = call("POST", f"{game}/moves", token, {"ply": view["ply"], "move": move})
            else:
                assert bot.poll() in (None, 0)
                view = call("GET", f"{game}?wait={view['version']}", token)
        assert f"{view['result']} by {view['ending']}" in bot.communicate(timeout=60)[0]
    with urlopen(f"{game}/record") as reply:
        record = vaandel.Game.from_vgn(reply.read().decode())
    for ply, mine in seen.items():
        assert (record.rewound(ply).view().observation == mine.observation).all()


def test_the_bot_goes_on_after_a_game_is_called_off(server, call):
    with running_bot(server, games=2) as bot:
        for _ in range(2):
            game = wait_for_game(call, server, bot)
            token = call("POST", f"{game}/join", body={})["token"]
            headers = {"Authorization": f"Bearer {token}"}
            urlopen(Request(game, headers=headers, method="DELETE")).close()
            assert "called off" in bot.stdout.readline()
        assert bot.wait(60) == 0


def test_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (EXAMPLES.parents[1] / "docs/python.md").read_text(encoding="utf-8")
    snippets, names = re.findall(r"```python\n(.*?)```", manual, re.DOTALL), {}
    assert len(snippets) >= 5
    for snippet in snippets:
        exec(snippet, names)
