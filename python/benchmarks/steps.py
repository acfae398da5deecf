"""Steps a second of `batch.step(batch.random_actions())`, with observations and masks filled."""

import argparse
import statistics
import time

import vaandel

# Games that began together have spread over all stages by then, and some end in every step.
WARM_UP_STEPS = 1500


def steps_per_second(batch: vaandel.Batch, seconds: float) -> float:
    steps, began = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - began) < seconds:
        batch.step(batch.random_actions())
        steps += len(batch)
    return steps / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[256, 1024, 4096])
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--variant", default="classic")
    parser.add_argument("--setups", default="random")
    parser.add_argument("--history", type=int, default=16)
    parser.add_argument("--rounds", type=int, default=5, help="of half a second; the median counts")
    args = parser.parse_args()

    terms = {"variant": args.variant, "setups": args.setups, "history": args.history}
    for games in args.games:
        batches = [vaandel.Batch(games, 1, threads, **terms) for threads in args.threads]
        for batch in batches:
            for _ in range(WARM_UP_STEPS):
                batch.step(batch.random_actions())
        # Taking turns spreads any drift of the machine evenly.
        rounds = [[steps_per_second(it, 0.5) for it in batches] for _ in range(args.rounds)]
        speeds = [statistics.median(column) for column in zip(*rounds, strict=True)]
        for threads, speed in zip(args.threads, speeds, strict=True):
            print(f"{games:6} games, {threads} threads: {speed:11,.0f}  {speed / speeds[0]:.2f}x")


if __name__ == "__main__":
    main()
