"""Steps a second of `batch.step(batch.random_actions())`, with observations and masks filled."""

import argparse
import itertools
import statistics
import time

import vaandel

# Games that began together have spread over all stages by then, and some end in every step.
WARM_UP_STEPS = 1500


def warmed_up(batch: vaandel.Batch) -> vaandel.Batch:
    for _ in range(WARM_UP_STEPS):
        batch.step(batch.random_actions())
    return batch


def steps_per_second(batch: vaandel.Batch, seconds: float) -> float:
    steps, began = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - began) < seconds:
        batch.step(batch.random_actions())
        steps += len(batch)
    return steps / elapsed


def describe(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[256, 1024, 4096])
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--variant", default="classic")
    parser.add_argument("--setups", default="random")
    parser.add_argument("--history", type=int, default=16)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each batch in a round")
    args = parser.parse_args()

    terms = {"variant": args.variant, "setups": args.setups, "history": args.history}
    cases = list(itertools.product(args.games, args.threads))
    batches = {case: warmed_up(vaandel.Batch(case[0], 1, case[1], **terms)) for case in cases}

    # Taking turns spreads any drift of the machine evenly, and a gain compares neighbours in time.
    rounds = [
        {case: steps_per_second(batch, args.seconds) for case, batch in batches.items()}
        for _ in range(args.rounds)
    ]
    print("games  threads  million steps a second  gain: median (lowest to highest)")
    for games, threads in cases:
        speeds = [it[games, threads] / 1e6 for it in rounds]
        gains = [it[games, threads] / it[games, args.threads[0]] for it in rounds]
        print(f"{games:5}  {threads:7}  {describe(speeds):22}  {describe(gains)}")


if __name__ == "__main__":
    main()
