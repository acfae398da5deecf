"""One side against a built-in player, as Gymnasium environments.

Importing this registers "Vaandel-v1" for `gymnasium.make` and `gymnasium.make_vec`.
"""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from vaandel import _checks, _environments
from vaandel._batch import Batch
from vaandel._encoding import DEFAULT_HISTORY, ENCODING_VERSION, NUM_ACTIONS
from vaandel._environments import Frame, Observation
from vaandel._game import Game

__all__ = ["Env", "VectorEnv"]


def _against(opponent: str, rows: int, options: dict[str, Any]) -> Batch:
    _checks.text("opponent", opponent, "level:4")
    if "seed" in options:
        raise TypeError("give the seed to reset(seed=...)")
    return Batch(rows, 0, opponent=opponent, restart="next-step", **options)


def _draw(batch: Batch, row: int, mode: str | None) -> Frame:
    return _environments.draw(batch.game(row).view(_environments.SIDES[batch.player[row]]), mode)


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """One game at a time against `opponent`. The `options` are `Batch`'s, except `restart`."""

    metadata = dict(_environments.METADATA)  # noqa: RUF012

    def __init__(
        self, opponent: str = "random", *, render_mode: str | None = None, **options: Any
    ) -> None:
        self.render_mode = _environments.check_render_mode(render_mode)
        self._batch = _against(opponent, 1, options)
        self._needs_reset = True
        history = options.get("history", DEFAULT_HISTORY)
        self.observation_space = _environments.observation_space(history)
        self.action_space = gymnasium.spaces.Discrete(NUM_ACTIONS)

    @property
    def game(self) -> Game:
        """A copy of the game, as its referee knows it."""
        return self._batch.game(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._batch.reset(_environments.draw_seed(self.np_random))
        self._needs_reset = False
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays an action and the opponent's answer. An illegal action forfeits the game."""
        if self._needs_reset:
            raise gymnasium.error.ResetNeeded("no game is being played: call reset()")
        batch = self._batch
        batch.step([_checks.action(action)])
        terminated, truncated = bool(batch.terminated[0]), bool(batch.truncated[0])
        self._needs_reset = terminated or truncated
        observation, info = self._observe()
        if self._needs_reset:
            info["ending"] = self.game.ending
        return observation, float(batch.reward[0]), terminated, truncated, info

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        batch = self._batch
        observation = _environments.pack(batch.observation[0], batch.action_mask[0])
        return observation, {"player": int(batch.player[0])}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, by the name that sb3-contrib looks for."""
        return np.array(self._batch.action_mask[0])

    def render(self) -> Any:
        """The board as the agent knows it."""
        return _draw(self._batch, 0, self.render_mode)


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` games against `opponent`, in one `Batch`, whose `options` it takes."""

    metadata = {**_environments.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        opponent: str = "random",
        *,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = _environments.check_render_mode(render_mode)
        self.batch = _against(opponent, num_envs, options)
        self.num_envs = len(self.batch)
        history = options.get("history", DEFAULT_HISTORY)
        self.single_observation_space = _environments.observation_space(history)
        self.single_action_space = gymnasium.spaces.Discrete(NUM_ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise ValueError("games restart by themselves, and cannot be reset one by one")
        super().reset(seed=seed)
        self.batch.reset(_environments.draw_seed(self.np_random))
        return self._observe()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Plays the actions and the opponent's answers. An illegal action forfeits its game."""
        batch = self.batch
        batch.step(actions)
        observation, info = self._observe()
        ended = batch.terminated | batch.truncated
        for row in np.flatnonzero(ended).tolist():
            info = self._add_info(info, {"ending": batch.game(row).ending}, row)
        rewards = batch.reward.astype(np.float64)
        return observation, rewards, batch.terminated.copy(), batch.truncated.copy(), info

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        batch = self.batch
        info = {"player": batch.player.astype(np.int64), "_player": np.ones(len(batch), np.bool_)}
        return _environments.pack(batch.observation, batch.action_mask), info

    def action_masks(self) -> NDArray[np.bool_]:
        """A mask for each game."""
        return self.batch.action_mask.copy()

    def render(self) -> tuple[Any, ...]:
        """Each board as the agent knows it."""
        return tuple(_draw(self.batch, row, self.render_mode) for row in range(self.num_envs))


gymnasium.register(
    f"Vaandel-v{ENCODING_VERSION}", f"{__name__}:Env", vector_entry_point=f"{__name__}:VectorEnv"
)
