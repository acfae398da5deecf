"""A bot that plays people on a Vaandel server. Put your own agent in place of `vaandel.Player`.

    python python/examples/http_bot.py http://127.0.0.1:1815

It waits in the lobby, where anyone can join its game, and then waits for the next.
"""

import argparse
import itertools
import json
import time
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

import vaandel

# Without a clock, a person who walks away would hold the bot for ever.
CLOCK = {"minutes": 15, "increment": 5}


class GameGone(Exception):
    """The game was called off before its first move, or has expired."""


def call(method: str, url: str, token: str | None = None, body: object = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urlopen(Request(url, data, headers, method=method), timeout=60) as reply:
                return json.load(reply)
        except HTTPError as error:
            with error:
                if error.code == 409 and token:  # the game changed meanwhile, so look again
                    return None
                if error.code == 404 and token:
                    raise GameGone from None
                if error.code not in (429, 503):
                    raise SystemExit(f"{url}: {error.read().decode()}") from None
                time.sleep(float(error.headers.get("Retry-After", 1)))
        except URLError as error:
            raise SystemExit(f"{url}: {error.reason}") from None


def play(server: str, agent: vaandel.Player, variant: str, rules: str) -> str:
    """Plays one game, and says how it went."""
    terms = {"opponent": "anyone", "variant": variant, "rules": rules, "clock": CLOCK}
    seat = call("POST", f"{server}/api/games", body={**terms, "name": "Python bot"})
    game, token = f"{server}/api/games/{seat['id']}", seat["token"]
    view = call("PUT", f"{game}/setup", token, {"setup": agent.setup(variant)})
    while not view or view["phase"] != "over":
        if not view:
            view = call("GET", game, token)
        elif view["legal"]:
            seen = vaandel.View.from_http(view)
            move = vaandel.action_to_move(agent(seen), seen.side)
            view = call("POST", f"{game}/moves", token, {"ply": view["ply"], "move": move})
        else:  # the server holds this reply until something changes
            view = call("GET", f"{game}?wait={view['version']}", token)
    return f"played {view['side']}: {view['result']} by {view['ending']} after {view['ply']} plies"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server")
    parser.add_argument("--player", default="level:4")
    parser.add_argument("--variant", default="barrage")
    parser.add_argument("--rules", default="tournament")
    parser.add_argument("--games", type=int, help="stop after this many")
    args = parser.parse_args()
    agent = vaandel.Player(args.player)
    for _ in itertools.islice(itertools.count(), args.games):
        try:
            print(play(args.server.rstrip("/"), agent, args.variant, args.rules), flush=True)
        except GameGone:
            print("the game was called off", flush=True)


if __name__ == "__main__":
    main()
