"""Files of games as arrays for imitation learning."""

import os
import pathlib
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vaandel import _checks, _native
from vaandel._encoding import DEFAULT_HISTORY, NUM_ACTIONS, observation_shape
from vaandel._terms import Path

_MAX_MIX = 2**20


@dataclass(frozen=True, eq=False)
class Examples:
    """Decisions from recorded games, a row each, as their players saw them."""

    observation: NDArray[np.uint8]
    action_mask: NDArray[np.bool_]
    action: NDArray[np.int64]
    """What the player did."""
    player: NDArray[np.int8]
    """0 for Red, 1 for Blue."""
    result: NDArray[np.float32]
    """1 if the player went on to win, -1 to lose and 0 to draw; NaN in an unfinished game."""
    game: NDArray[np.int64]
    """The game's place among the sound ones, from 0. Split by this for validation."""
    ply: NDArray[np.int64]
    """How many plies came before."""
    true_ranks: NDArray[np.int8] | None
    """As `Game.true_ranks()`, and only if `with_true_ranks` asked for them."""

    def __len__(self) -> int:
        return len(self.action)


def read_games(
    paths: Path | Iterable[Path],
    batch_size: int = 1024,
    *,
    history: int = DEFAULT_HISTORY,
    mix: int = 1,
    seed: int | None = None,
    placements: bool = False,
    with_true_ranks: bool = False,
    strict: bool = False,
) -> Iterator[Examples]:
    """Every decision in the files, archives or folders that `vaandel check` reads, in new arrays.

    Each row is the next of one of `mix` open games, drawn by `seed`, so a large `mix` shuffles.
    `placements` adds the setting up. A faulty game is left out with a warning, or with `strict`
    raises `ValueError`.
    """
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    found = [
        pathlib.Path(it) for it in _checks.entries("paths", listed, "a path or a list of them")
    ]
    for path in found:
        path.stat()
    rows = _checks.integer("batch_size", batch_size, 1, _checks.MAX_ROWS)
    shape, mix = observation_shape(history), _checks.integer("mix", mix, 1, _MAX_MIX)
    chosen_seed = _checks.seed(seed)

    def batches() -> Iterator[Examples]:
        # Not sooner: the reader's thread would not survive the fork of a data loader's worker.
        reader = _native.Examples(found, mix, chosen_seed, placements)
        filled = rows
        while filled == rows:
            arrays: tuple[NDArray[Any], ...] = (
                np.empty((rows, *shape), np.uint8),
                np.empty((rows, NUM_ACTIONS), np.bool_),
                *(np.empty(rows, it) for it in (np.int64, np.int8, np.float32, np.int64, np.int64)),
            )
            ranks = np.empty((rows, 10, 10), np.int8) if with_true_ranks else None
            filled, games_read, faults = reader.fill(arrays, ranks)
            if faults and (strict or not games_read):
                raise ValueError(faults[0])
            for fault in faults:
                warnings.warn(f"left out {fault}", stacklevel=2)
            if filled:
                fields: list[Any] = [it if it is None else it[:filled] for it in (*arrays, ranks)]
                yield Examples(*fields)

    return batches()
