"""The game as a PettingZoo AEC environment. `player_0` is Red and `player_1` is Blue."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from vaandel import _checks, _environments
from vaandel._encoding import DEFAULT_HISTORY, ENCODING_VERSION, NUM_ACTIONS
from vaandel._environments import Frame, Observation
from vaandel._game import Game
from vaandel._terms import DEFAULT_MOVE_LIMIT, Setups, Starts, make_terms

__all__ = ["env", "raw_env"]

_SIDE_OF = {"player_0": "red", "player_1": "blue"}
_AGENT_OF = {side: agent for agent, side in _SIDE_OF.items()}


class raw_env(AECEnv[str, Observation, SupportsIndex | None]):
    """The environment without wrappers. Its terms are those of `Game`, and `game` is the game."""

    metadata = {  # noqa: RUF012
        **_environments.METADATA,
        "name": f"vaandel_v{ENCODING_VERSION}",
        "is_parallelizable": False,
    }
    game: Game

    def __init__(
        self,
        variant: str = "classic",
        rules: str = "tournament",
        *,
        setups: Setups = "random",
        starts: Starts | None = None,
        move_limit: int = DEFAULT_MOVE_LIMIT,
        history: int = DEFAULT_HISTORY,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = _environments.check_render_mode(render_mode)
        self.possible_agents = list(_SIDE_OF)
        self.observation_spaces = {it: _environments.observation_space(history) for it in _SIDE_OF}
        self.action_spaces = {agent: spaces.Discrete(NUM_ACTIONS) for agent in _SIDE_OF}
        self._terms = make_terms(variant, rules, setups, starts, move_limit)
        self._history = history
        self._generator = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._generator = np.random.default_rng(_checks.seed(seed))
        episode = self._terms.native.deal(_environments.draw_seed(self._generator))
        self.game = Game._of(episode, self._history)
        self.agents = list(self.possible_agents)
        self.agent_selection = _AGENT_OF[self.game.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        view = self.game.view(_SIDE_OF[agent])
        return _environments.pack(view.observation, view.action_mask)

    def step(self, action: SupportsIndex | None) -> None:
        """Plays an action. An illegal one forfeits the game."""
        if self.game.is_over:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("an action must be one integer; None is for a game that is over")
        self.game.step(action)
        self.agent_selection = _AGENT_OF[self.game.turn]
        if ending := self.game.ending:
            for agent, side in _SIDE_OF.items():
                self.rewards[agent] = float(self.game.reward(side))
                self.terminations[agent] = ending != "move-limit"
                self.truncations[agent] = ending == "move-limit"
                self.infos[agent] = {"ending": ending}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Frame:
        """The board as the player to move knows it."""
        return _environments.draw(self.game.view(), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


def env(
    variant: str = "classic", rules: str = "tournament", **options: Any
) -> AECEnv[str, Observation, SupportsIndex | None]:
    """A `raw_env` that refuses calls out of order."""
    return OrderEnforcingWrapper(raw_env(variant, rules, **options))
