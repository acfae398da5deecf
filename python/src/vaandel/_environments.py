"""What the PettingZoo and the Gymnasium environments share."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from vaandel._encoding import NUM_ACTIONS, observation_high, observation_shape
from vaandel._view import View

Observation: TypeAlias = dict[str, NDArray[Any]]
Frame: TypeAlias = str | NDArray[np.uint8] | None

SIDES = ("red", "blue")
METADATA = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": 4}


def observation_space(history: int) -> spaces.Space[Any]:
    high = np.broadcast_to(observation_high(history), observation_shape(history)).copy()
    return spaces.Dict(
        observation=spaces.Box(0, high, dtype=np.uint8),
        action_mask=spaces.Box(0, 1, (NUM_ACTIONS,), np.int8),
    )


def pack(observation: NDArray[np.uint8], mask: NDArray[np.bool_]) -> Observation:
    """Copies, with the mask in the type that `Discrete.sample` asks for."""
    return {"observation": observation.copy(), "action_mask": mask.astype(np.int8)}


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "human", "ansi", "rgb_array"):
        raise ValueError(f"render_mode is 'human', 'ansi', 'rgb_array' or None, not {mode!r}")
    return mode


def draw(view: View, mode: str | None) -> Frame:
    if mode == "human":
        print(view, end="\n\n")
    if mode == "ansi":
        return str(view)
    return view.board.to_array() if mode == "rgb_array" else None


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))
