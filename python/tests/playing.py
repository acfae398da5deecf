"""What several tests use."""

from pathlib import Path

import numpy as np

EXAMPLES = Path(__file__).parents[1] / "examples"
RED = "2...X3..../9.......12/........../BF........"
BLUE = "..F.X3...2/9.......12/........../B........."
ILLEGAL = 19 * 42 + 1  # from a lake


def play(game, steps=10_000, seed=0):
    """Plays at random, and returns the actions."""
    dice, actions = np.random.default_rng(seed), []
    while len(actions) < steps and not game.is_over:
        actions.append(dice.choice(game.view().legal_actions))
        game.step(actions[-1])
    return actions


def run(batch, steps):
    for _ in range(steps):
        batch.step(batch.random_actions())
    return batch


def arrays(batch):
    names = "observation", "action_mask", "player", "reward", "terminated", "truncated", "forfeited"
    return {name: getattr(batch, name).copy() for name in names}
