"""One thread of a batch beside the Python API of JBLanier/stratego_env, in turns.

Put a checkout of that on PYTHONPATH. It needs numba, gym, h5py and NumPy before 2.4.
"""

import argparse
import time

import numpy as np
from steps import describe, steps_per_second, warmed_up
from stratego_env import ObservationComponents, ObservationModes, StrategoMultiAgentEnv

import vaandel


class Other:
    """Its standard game from shuffled setups, with the cheaper of its observations only."""

    def __init__(self) -> None:
        self.env = StrategoMultiAgentEnv(
            {"observation_mode": ObservationModes.PARTIALLY_OBSERVABLE}
        )
        self.seen = self.env.reset()
        self.dice = np.random.default_rng(1)

    def steps_per_second(self, seconds: float) -> float:
        """Only `step` and `reset` are timed, so that choosing a move is not held against it."""
        steps, elapsed = 0, 0.0
        while elapsed < seconds:
            ((player, seen),) = self.seen.items()
            legal = np.flatnonzero(seen[ObservationComponents.VALID_ACTIONS_MASK.value])
            action = legal[self.dice.integers(len(legal))]
            began = time.perf_counter()
            self.seen, _, done, _ = self.env.step({player: action})
            if done["__all__"]:
                self.seen = self.env.reset()
            elapsed += time.perf_counter() - began
            steps += 1
        return steps / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1024)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each in a round")
    args = parser.parse_args()

    batch, other = warmed_up(vaandel.Batch(args.games, 1, 1)), Other()
    other.steps_per_second(args.seconds)
    rounds = [
        (steps_per_second(batch, args.seconds), other.steps_per_second(args.seconds))
        for _ in range(args.rounds)
    ]
    print("median (lowest to highest)")
    print("vaandel, million steps a second:      ", describe([it / 1e6 for it, _ in rounds]))
    print("stratego_env, thousand steps a second:", describe([it / 1e3 for _, it in rounds]))
    print("ratio:                                ", describe([a / b for a, b in rounds]))


if __name__ == "__main__":
    main()
