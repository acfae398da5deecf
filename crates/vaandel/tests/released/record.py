#!/usr/bin/env python3
"""Records what a released program stores, answers and prints, for the tests of later versions.

usage: record.py PROGRAM POSTGRES_URL FOLDER

The PostgreSQL database must be empty, and pg_dump must be on the PATH.
"""

import json
import re
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Json = Any

BARRAGE = "2...X3...F/9.......12/........../B........."
CLASSIC = "262X749426/5824261285/B57B65B723/33BFB34B23"
SHELTERED = "....X...../........../..29..32../..F1..B..."
RECORD = f"""[Red "Zoë \\"Z\\" O'Neil"]
[Blue "Ünal"]
[RedSetup "{BARRAGE}"]
[BlueSetup "{BARRAGE}"]

1. e4-e5 {{a bold step}} f7-f6 2. a4-a7
"""
JSON_COMMANDS = [
    ("check - --json", RECORD + "\n" + RECORD.replace("a4-a7", "e5-d5")),
    ("analyse - --json", RECORD),
    ("analyse - --json --beliefs-only", RECORD),
    ("match random greedy --games 2 --variant barrage --seed 1 --json", ""),
    ("bench --json --time 1", ""),
]


class Server:
    def __init__(self, url: str) -> None:
        self.url = url

    def text(self, method: str, path: str, token: str | None = None, body: str = "") -> str:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = urllib.request.Request(self.url + path, body.encode(), headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return str(reply.read().decode())

    def call(self, method: str, path: str, token: str | None = None, **body: Json) -> Json:
        return json.loads(self.text(method, path, token, json.dumps(body) if body else ""))

    def act(self, seat: Json, action_path: str, **body: Json) -> Json:
        method = "PUT" if action_path == "setup" else "POST"
        return self.call(method, f"/api/games/{seat['id']}/{action_path}", seat["token"], **body)

    def create(self, opponent: str, variant: str = "barrage", **terms: Json) -> Json:
        return self.call("POST", "/api/games", opponent=opponent, variant=variant, **terms)

    def seated(self, **terms: Json) -> list[Json]:
        red = self.create("friend", side="red", name="Ada", **terms)
        path = f"/api/games/{red['id']}/join"
        return [red, self.call("POST", path, invite=red["invite"], name="Zoë O'Neil")]

    def play(self, seats: list[Json], moves: str, setup: str = BARRAGE) -> list[Json]:
        for seat in seats:
            self.act(seat, "setup", setup=setup)
        for ply, move in enumerate(moves.split()):
            self.act(seats[ply % 2], "moves", ply=ply, move=move)
        return seats


@contextmanager
def serving(program: str, database: str) -> Iterator[Server]:
    command = [program, "serve", "--listen", "127.0.0.1:0", "--database", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield Server(process.stdout.readline().split()[-1])
        finally:
            process.terminate()


def make_games(server: Server) -> dict[str, list[Json]]:
    """The seats of a game in each state."""
    local = server.create("local", name="Ada", other_name="Bo")
    games = {
        "invited": [server.create("friend", side="red", name="Ada", clock={"minutes": 30})],
        "open": [server.create("anyone", side="red", player="ada's key")],
        "setting-up": server.seated(),
        "running": server.play(server.seated(variant="classic"), "a4-a5 j7-j6 a5-a6 a7-a6", CLASSIC),
        "timed": server.play(server.seated(clock={"minutes": 30, "increment": 5}), "e4-e5 f7-f6"),
        "days": server.play(server.seated(clock={"days": 3}), "e4-e5 f7-f6"),
        "local": server.play([local, {**local, "token": local["other_token"]}], "e4-e5 f7-f6"),
        "won": server.play(server.seated(), "e4-e5 f7-f6 a4-a7"),
        "resigned": server.play(server.seated(), "e4-e5 f7-f6"),
        "computer": [server.create("computer", level=1, side="red")],
    }
    server.act(games["setting-up"][0], "setup", setup=BARRAGE)
    server.act(games["running"][0], "draw", action="offer")
    server.act(games["resigned"][0], "resign")
    human = games["computer"][0]
    view = server.act(human, "setup", setup=SHELTERED)
    view = server.act(human, "moves", ply=0, move="e4-e5")
    while view["ply"] < 2:
        view = server.call("GET", f"/api/games/{human['id']}?wait={view['version']}")
    return games


def fill(server: Server) -> Json:
    """Makes the games, and notes what the server then says about them."""
    games = make_games(server)
    imported = json.loads(server.text("POST", "/api/imports?name=club.vgn", body=RECORD))
    replays = [imported["games"][0]["id"], games["won"][0]["id"]]
    while server.call("POST", f"/api/replays/{replays[0]}/review")["state"] != "done":
        time.sleep(0.2)
    reads = [(f"/api/games/{seats[0]['id']}", seats[0]["token"]) for seats in games.values()]
    reads += [(f"/api/games/{games['running'][0]['id']}", None)]
    reads += [(f"/api/replays/{id}{rest}", None) for id in replays for rest in ["", "/positions/2"]]
    records = [f"/api/games/{replays[1]}/record", f"/api/replays/{replays[0]}/record"]
    return {
        "games": games,
        "imported": replays[0],
        "replies": [
            {"path": path, "token": token, "reply": server.call("GET", path, token)}
            for path, token in reads
        ],
        "records": {path: server.text("GET", path) for path in records},
    }


def output(*command: str, stdin: str = "") -> str:
    ran = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=False)
    printed = ran.stdout
    assert printed, f"{command} printed nothing"
    return printed


def options(program: str, *command: str) -> dict[str, list[str]]:
    """The options and variables of a command and of those under it."""
    text = output(program, *command, "-h")
    listing = re.findall(r"^  +(?:(-\w), )?(--[\w-]+)|\[env:\s+(\w+)", text, re.MULTILINE)
    found = {" ".join(command): [word for words in listing for word in words if word]}
    commands = text.partition("Commands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (?!help\b)([\w-]+)", commands, re.MULTILINE):
        found |= options(program, *command, name)
    return found


def portable(dump: str) -> str:
    """A dump that loads into whichever schema is current, without psql."""
    setting = re.compile(r"--|\\|SET |SELECT pg_catalog\.set_config")
    lines = [line for line in dump.splitlines() if not setting.match(line)]
    return re.sub(r"\n{3,}(?=CREATE|INSERT|ALTER|$)", "\n", "\n".join(lines)).replace(" public.", " ")


def main(program: str, postgres: str, folder: Path) -> None:
    def write(name: str, value: Json) -> None:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        (folder / name).write_text(text + "\n", encoding="utf-8")

    with serving(program, f"sqlite://{folder / 'sqlite.db'}") as server:
        write("sqlite.json", fill(server))
        write("openapi.json", server.call("GET", "/api/openapi.json"))
        write("metrics.json", re.findall(r"^# TYPE .*", server.text("GET", "/metrics"), re.MULTILINE))
    with serving(program, postgres) as server:
        write("postgres.json", fill(server))
    dump = output("pg_dump", "--column-inserts", "--no-owner", "--no-privileges", postgres)
    (folder / "postgres.sql").write_text(portable(dump) + "\n", encoding="utf-8")

    write("options.json", options(program))
    runs = [(args, stdin, output(program, *args.split(), stdin=stdin)) for args, stdin in JSON_COMMANDS]
    write(
        "output.json",
        [
            {"args": args, "stdin": stdin, "lines": [json.loads(line) for line in text.splitlines()]}
            for args, stdin, text in runs
        ],
    )


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
