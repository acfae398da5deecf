"""Self-play and a match, spread over Ray actors. A seed gives the same results on any number.

pip install ./python ray
python python/examples/ray_actors.py --actors 0                   # one process, without Ray
python python/examples/ray_actors.py --actors 3                   # a Ray on this machine
python python/examples/ray_actors.py --actors 64 --address auto   # a running cluster
"""

import argparse
import hashlib
import operator
import os
import site
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

import vaandel


def make_agent(seed: int) -> vaandel.Agent:
    """Stands for your network. Its dice follow from the game's seed, never from the actor."""
    dice = np.random.default_rng(seed)
    return lambda view: dice.choice(view.legal_actions)


class Worker:
    """Keeps some rows of one large batch, and plays some games of one long match."""

    def __init__(self, rows: range, seed: int) -> None:
        self.batch = vaandel.Batch(len(rows), seed, 1, variant="barrage", first_row=rows.start)
        self.rows, self.seed = rows, seed

    def self_play(self, steps: int) -> list[tuple[int, int, str]]:
        """The step, the row and the record of each game that ends."""
        records = []
        for step in range(steps):
            self.batch.step(self.batch.random_actions())
            for row in np.flatnonzero(self.batch.terminated | self.batch.truncated).tolist():
                if game := self.batch.finished_game(row):
                    records.append((step, self.rows[row], game.to_vgn()))
        return records

    def match(self, games: range) -> vaandel.MatchResult:
        agent = vaandel.Entrant("agent", make_agent)
        return vaandel.match(
            agent, "random", len(games), variant="barrage", seed=self.seed, first_game=games.start
        )


def split(whole: range, parts: int) -> list[range]:
    return [whole[len(whole) * i // parts : len(whole) * (i + 1) // parts] for i in range(parts)]


@contextmanager
def private_ray(cores: int) -> Iterator[None]:
    """A Ray that listens on loopback, and calls no other machine."""
    with tempfile.TemporaryDirectory() as home:
        # Even with usage statistics off, Ray asks the clouds' metadata services where it runs,
        # unless the home folder describes a cluster.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        settings = {
            "HOME": home,
            "USERPROFILE": home,
            "PYTHONUSERBASE": site.getuserbase(),
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # means loopback on every system
        }
        with patch.dict(os.environ, settings):
            import ray  # reads some of the settings as it is imported

            with ray.init("local", num_cpus=cores, include_dashboard=False):
                yield


def cluster(address: str) -> Any:
    import ray

    return ray.init(address)


def digest(records: Iterable[str | None]) -> str:
    return hashlib.sha256(repr(list(records)).encode()).hexdigest()[:16]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actors", type=int, default=2)
    parser.add_argument("--address", help="of a running cluster")
    parser.add_argument("--rows", type=int, default=256)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rows, games = range(args.rows), range(1, args.games + 1)

    if args.actors == 0:
        worker = Worker(rows, args.seed)
        played, results = [worker.self_play(args.steps)], [worker.match(games)]
    else:
        with cluster(args.address) if args.address else private_ray(args.actors):
            import ray

            actor = ray.remote(num_cpus=1)(Worker)
            actors: list[Any] = [actor.remote(part, args.seed) for part in split(rows, args.actors)]
            played = ray.get([it.self_play.remote(args.steps) for it in actors])
            parts = zip(actors, split(games, args.actors), strict=True)
            results = ray.get([it.match.remote(part) for it, part in parts])

    records = [record for _, _, record in sorted(game for part in played for game in part)]
    result = reduce(operator.add, results)
    print(f"Self-play {len(records)} games, SHA-256 {digest(records)}")
    print(result)
    print(f"Records   SHA-256 {digest(game.record for game in result.games)}")


if __name__ == "__main__":
    main()
