"""Vaandel's board game for learning agents. The manual is docs/python.md in the repository."""

import importlib
from types import ModuleType

from vaandel._arena import Agent, Entrant, MatchGame, MatchResult, match
from vaandel._batch import Batch
from vaandel._board import Board, Piece
from vaandel._encoding import (
    CHANNELS,
    ENCODING_VERSION,
    NUM_ACTIONS,
    RANKS,
    action_to_move,
    move_to_action,
    observation_high,
    observation_shape,
)
from vaandel._game import Game
from vaandel._imitation import Examples, read_games
from vaandel._native import VERSION as __version__
from vaandel._player import Player
from vaandel._view import View

__all__ = [
    "CHANNELS",
    "ENCODING_VERSION",
    "NUM_ACTIONS",
    "RANKS",
    "Agent",
    "Batch",
    "Board",
    "Entrant",
    "Examples",
    "Game",
    "MatchGame",
    "MatchResult",
    "Piece",
    "Player",
    "View",
    "__version__",
    "action_to_move",
    "match",
    "move_to_action",
    "observation_high",
    "observation_shape",
    "read_games",
]


def __getattr__(name: str) -> ModuleType:
    # These two need libraries that are optional, so they are imported on first use.
    if name in ("gymnasium", "pettingzoo"):
        try:
            return importlib.import_module(f"{__name__}.{name}")
        except ModuleNotFoundError as error:
            needed = "gymnasium" if name == "gymnasium" else "gymnasium pettingzoo"
            message = f"{error}: vaandel.{name} needs `pip install {needed}`"
            raise ModuleNotFoundError(message, name=error.name) from None
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
