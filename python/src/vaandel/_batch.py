"""Many games that step together."""

import os
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vaandel import _checks, _native
from vaandel._encoding import DEFAULT_HISTORY, NUM_ACTIONS, observation_shape
from vaandel._game import Game
from vaandel._terms import DEFAULT_MOVE_LIMIT, Setups, Starts, make_terms

_OUTCOMES = ("reward", "terminated", "truncated", "forfeited")


def _available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _checks.MAX_THREADS)


class Batch:
    """`n` games that step together, without the GIL, and restart when they end.

    Every step writes the same arrays again, whole: copy what you keep, and change them if you like.
    A row depends only on `seed`, on its number counted from `first_row`, and on its actions.

    With an `opponent`, such as "level:4", you play only `side`, or one drawn for each game, and the
    opponent sets up for itself and answers within the step. With `restart="next-step"`, a finished
    game stays in its row for one step. The other terms are those of `Game`.
    """

    observation: NDArray[np.uint8]
    """(n, 10, 10, channels), each from the side of its player to move."""
    action_mask: NDArray[np.bool_]
    """(n, NUM_ACTIONS)"""
    player: NDArray[np.int8]
    """Who is to move: 0 for Red, 1 for Blue."""
    reward: NDArray[np.float32]
    """For the player who acted in the last step: 1 for a win, -1 for a loss, and otherwise 0."""
    terminated: NDArray[np.bool_]
    """Whether the last step ended a game, other than at the move limit."""
    truncated: NDArray[np.bool_]
    """Whether the last step cut a game off at the move limit."""
    forfeited: NDArray[np.bool_]
    """Whether the last action was illegal."""

    def __init__(
        self,
        n: int,
        seed: int | None = None,
        threads: int | None = None,
        *,
        variant: str = "classic",
        rules: str = "tournament",
        setups: Setups = "random",
        starts: Starts | None = None,
        move_limit: int = DEFAULT_MOVE_LIMIT,
        history: int = DEFAULT_HISTORY,
        opponent: str | None = None,
        side: str | None = None,
        restart: Literal["same-step", "next-step"] = "same-step",
        first_row: int = 0,
    ) -> None:
        if restart not in ("same-step", "next-step"):
            raise ValueError(f"restart is 'same-step' or 'next-step', not {restart!r}")
        if side is not None and opponent is None:
            raise ValueError("side says whom you play against an opponent, but there is none")
        if side is not None:
            _checks.side(side)
        if opponent is not None:
            _checks.text("opponent", opponent, "level:4")
        if threads is not None:
            threads = _checks.integer("threads", threads, 1, _checks.MAX_THREADS)
        self._rows = _checks.integer("n", n, 1, _checks.MAX_ROWS)
        self._threads, self._history = threads, _checks.history(history)
        self._terms = make_terms(variant, rules, setups, starts, move_limit)
        first_row = _checks.integer("first_row", first_row, 0, _checks.MAX_SEED)
        self._options = (first_row, opponent, side, restart == "next-step")
        self._allocate()
        self.reset(seed)

    def _allocate(self) -> None:
        rows = self._rows
        self._arrays: tuple[NDArray[Any], ...] = (
            np.zeros((rows, *observation_shape(self._history)), np.uint8),
            np.zeros((rows, NUM_ACTIONS), np.bool_),
            np.zeros(rows, np.int8),
            np.zeros(rows, np.float32),
            *(np.zeros(rows, np.bool_) for _ in range(3)),
        )
        # Views, so that reshaping or locking one cannot get in the way of a step.
        names = ("observation", "action_mask", "player", *_OUTCOMES)
        for name, array in zip(names, self._arrays, strict=True):
            setattr(self, name, array.view())

    def reset(self, seed: int | None = None) -> None:
        """Starts again as a new batch with this seed would, in the same arrays."""
        self.seed = _checks.seed(seed)
        threads = self._threads or _available_cores()
        self._games = _native.Batch(
            self._terms.native, self._rows, self.seed, threads, *self._options
        )
        self._games.observe(self._arrays)

    def step(self, actions: ArrayLike) -> None:
        """Plays one action in each game, and fills the arrays. An illegal action forfeits its game.

        After an exception, no game has changed.
        """
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {numbers.dtype}")
        if numbers.shape != (self._rows,):
            raise ValueError(f"actions must have the shape ({self._rows},), not {numbers.shape}")
        self._games.step(numbers.astype(np.int64), self._arrays)

    def random_actions(self) -> NDArray[np.int64]:
        """One legal action for each game, each as likely as any other."""
        return self._games.random_actions()

    def history(self, plies: int) -> NDArray[np.int8]:
        """The last `plies` rows of each game's `View.history()`, after any needed rows of -1."""
        plies = _checks.integer("plies", plies, 0, _checks.MAX_PLIES)
        rows = np.empty((self._rows, plies, _native.PLY_FIELDS), np.int8)
        self._games.history(rows)
        return rows

    def true_ranks(self) -> NDArray[np.int8]:
        """Not for a policy: the rank of each enemy piece, hidden or not, and elsewhere -1."""
        ranks = np.empty((self._rows, 10, 10), np.int8)
        self._games.true_ranks(ranks)
        return ranks

    def game(self, row: int) -> Game:
        """A copy of the game in `row`."""
        return Game._of(self._games.episode(self._row(row)), self._history)

    def finished_game(self, row: int) -> Game | None:
        """The game in `row` that the last step ended, if it ended one."""
        episode = self._games.finished(self._row(row))
        return None if episode is None else Game._of(episode, self._history)

    def _row(self, row: int) -> int:
        return _checks.integer("row", row, 0, self._rows - 1)

    def __len__(self) -> int:
        return self._rows

    def __getstate__(self) -> dict[str, Any]:
        return {
            "format": 1,
            "settings": (self._rows, self._threads, self._history, self._terms, self._options),
            "seed": self.seed,
            "games": self._games.save(),
            "outcomes": {name: getattr(self, name).copy() for name in _OUTCOMES},
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        _checks.pickle_format(state)
        self._rows, self._threads, self._history, self._terms, self._options = state["settings"]
        self._allocate()
        self.reset(state["seed"])
        self._games.restore(state["games"])
        self._games.observe(self._arrays)
        for name, values in state["outcomes"].items():
            getattr(self, name)[:] = values
