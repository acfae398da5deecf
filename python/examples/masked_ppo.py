"""Masked PPO from sb3-contrib learns Barrage against `random`, on one thread.

    pip install "./python[gymnasium]" sb3-contrib
    python python/examples/masked_ppo.py > curve.csv

It prints the learning curve, and ends with a match of 200 games.
"""

import argparse
import sys
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

import vaandel
import vaandel.gymnasium

PLANES = vaandel.CHANNELS["enemy_moved"].stop  # the pieces, and which were shown or have moved
WIDTH = 24


def planes(observation: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.concatenate(
        [observation[..., :PLANES], observation[..., vaandel.CHANNELS["lake"]]], -1
    )


class Training(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Keeps the planes that the network reads, and pays a little for material: wins are rare."""

    def __init__(self) -> None:
        super().__init__(vaandel.gymnasium.Env("random", variant="barrage", history=0))
        self.observation_space = gymnasium.spaces.Box(0, 1, (10, 10, PLANES + 1), np.uint8)
        self.lead = 0.0

    def reset(self, **options: Any) -> tuple[Any, dict[str, Any]]:
        seen, info = self.env.reset(**options)
        self.lead = 0.0
        return planes(seen["observation"]), info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        seen, reward, terminated, truncated, info = self.env.step(action)
        lost = seen["observation"][..., vaandel.CHANNELS["lost"]]
        before, self.lead = self.lead, 0.2 * lost[6:].sum() - 0.1 * lost[:4].sum()
        shaped = float(reward) + self.lead - before
        return planes(seen["observation"]), shaped, terminated, truncated, info


class Tower(BaseFeaturesExtractor):
    """Convolutions that look further and further, and leave some numbers for each square."""

    def __init__(self, space: gymnasium.spaces.Box) -> None:
        super().__init__(space, 100 * WIDTH)
        self.entry = nn.Linear(PLANES + 1, WIDTH)
        self.layers = nn.ModuleList(
            nn.Conv2d(WIDTH, WIDTH, 3, padding=reach, dilation=reach) for reach in (1, 3, 1)
        )

    def forward(self, boards: torch.Tensor) -> torch.Tensor:
        squares = self.entry(4 * boards).permute(0, 3, 1, 2)
        for layer in self.layers:
            squares = squares + layer(squares).relu()
        return squares.permute(0, 2, 3, 1).flatten(1)


class Policy(MaskableActorCriticPolicy):
    """A square's 19 actions mean the same everywhere, so one small head serves all squares."""

    def _build(self, lr_schedule: Any) -> None:
        self._build_mlp_extractor()
        by_square = nn.Unflatten(1, (100, WIDTH))
        self.action_net = nn.Sequential(by_square, nn.Linear(WIDTH, 19), nn.Flatten())
        self.value_net = nn.Sequential(
            by_square, nn.AdaptiveAvgPool2d((1, WIDTH)), nn.Flatten(), nn.Linear(WIDTH, 1)
        )
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1))


def evaluate(model: MaskablePPO, games: int, seed: int) -> vaandel.MatchResult:
    def act(view: vaandel.View) -> int:
        return int(model.predict(planes(view.observation), action_masks=view.action_mask)[0])

    agent = vaandel.Entrant("ppo", lambda _: act, setups="random")
    return vaandel.match(agent, "random", games, variant="barrage", rules="tournament", seed=seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10, help="of 32,768 steps each")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    model = MaskablePPO(
        Policy,
        make_vec_env(Training, 64),
        learning_rate=2e-3,
        n_steps=32,
        batch_size=256,
        n_epochs=2,
        gamma=0.97,
        gae_lambda=0.9,
        ent_coef=0.003,
        policy_kwargs={"features_extractor_class": Tower, "net_arch": []},
        seed=args.seed,
        device="cpu",
    )
    print("steps,cpu_seconds,wins,draws,losses")
    for number in range(args.rounds + 1):
        if number:
            model.learn(32_768, reset_num_timesteps=False)
        result = evaluate(model, 200 if number == args.rounds else 50, seed=number)
        counts = result.wins, result.draws, result.losses
        print(model.num_timesteps, round(time.process_time()), *counts, sep=",", flush=True)
    print(result, f"Won       {result.wins / len(result.games):.1%}", sep="\n", file=sys.stderr)


if __name__ == "__main__":
    main()
