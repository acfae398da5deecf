"""The layout of observations and the numbering of actions."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from vaandel import _checks, _native

ENCODING_VERSION: Final = _native.ENCODING_VERSION
"""Keep this with a trained network: within one version, no channel or action changes."""

NUM_ACTIONS: Final = _native.NUM_ACTIONS

RANKS: Final = "F123456789XB"
"""The ranks' letters, in the order that every array uses."""

DEFAULT_HISTORY: Final = 16

_ends = [first for _, first, _ in _native.CHANNELS[1:]] + [None]
CHANNELS: Final[Mapping[str, slice]] = MappingProxyType(
    {name: slice(first, end) for (name, first, _), end in zip(_native.CHANNELS, _ends, strict=True)}
)
"""Where each group of channels lies on an observation's last axis."""


def observation_shape(history: int = DEFAULT_HISTORY) -> tuple[int, int, int]:
    """Rows, columns and channels of an observation with this many recent plies."""
    return 10, 10, CHANNELS["history"].start + _checks.history(history)


def observation_high(history: int = DEFAULT_HISTORY) -> NDArray[np.uint8]:
    """Each channel's highest value. Divide an observation by this to scale it to [0, 1]."""
    high = np.empty(observation_shape(history)[-1], np.uint8)
    for name, _, value in _native.CHANNELS:
        high[CHANNELS[name]] = value
    return high


def move_to_action(move: str, side: str) -> int:
    """The action by which `side` plays a move such as "e4-e5", legal or not."""
    return _native.move_to_action(_checks.text("move", move, "e4-e5"), _checks.side(side))


def action_to_move(action: SupportsIndex, side: str) -> str:
    """The move that an action is for `side`. A placement on e4 is "e4-e4"."""
    return _native.action_to_move(_checks.action(action), _checks.side(side))
