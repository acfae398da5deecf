"""One game."""

import gzip
import os
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from vaandel import _checks, _native
from vaandel._board import Board
from vaandel._encoding import DEFAULT_HISTORY
from vaandel._terms import DEFAULT_MOVE_LIMIT, Path, Setups, Starts, make_terms
from vaandel._view import View


class Game:
    """One game as its referee knows it. Give a player its `view()`.

    `setups` is "random", "model", "episode", or a list or file to draw from. `starts` is a list or
    file of whole positions to draw from instead. `history` is how many of the latest plies an
    observation has.
    """

    def __init__(
        self,
        variant: str = "classic",
        rules: str = "tournament",
        *,
        setups: Setups = "random",
        starts: Starts | None = None,
        move_limit: int = DEFAULT_MOVE_LIMIT,
        history: int = DEFAULT_HISTORY,
        seed: int | None = None,
    ) -> None:
        terms = make_terms(variant, rules, setups, starts, move_limit)
        self._episode = terms.native.deal(_checks.seed(seed))
        self._history = _checks.history(history)

    @classmethod
    def _of(cls, episode: _native.Episode, history: int) -> "Game":
        game = cls.__new__(cls)
        game._episode, game._history = episode, _checks.history(history)
        return game

    @classmethod
    def from_vgn(
        cls, text: str, *, move_limit: int = DEFAULT_MOVE_LIMIT, history: int = DEFAULT_HISTORY
    ) -> "Game":
        """The game in a record's text, after its last move."""
        expected = "from_vgn takes a record's text, such as Path('game.vgn').read_text()"
        if not isinstance(text, str):
            raise TypeError(f"{expected}, not {type(text).__name__}")
        if "[" not in text:
            raise ValueError(f"{expected}, not {text[:80]!r}")
        return cls._of(_native.Episode(text, _checks.move_limit(move_limit)), history)

    @property
    def turn(self) -> str:
        """Who acts next: "red" or "blue"."""
        return self._episode.turn()

    @property
    def plies(self) -> int:
        """How many moves have been made. Placements do not count."""
        return self._episode.plies()

    @property
    def is_placing(self) -> bool:
        """Whether pieces are still to be placed."""
        return self._episode.is_placing()

    @property
    def is_over(self) -> bool:
        return self._episode.outcome() is not None

    @property
    def result(self) -> str | None:
        """The winner, or "draw"; None while the game goes on."""
        outcome = self._episode.outcome()
        return outcome[0] if outcome else None

    @property
    def ending(self) -> str | None:
        """Why the game ended, such as "flag", "forfeit" or "move-limit"."""
        outcome = self._episode.outcome()
        return outcome[1] if outcome else None

    def reward(self, side: str) -> int:
        """1 once `side` has won, -1 once it has lost, and otherwise 0."""
        return self._episode.reward(_checks.side(side))

    def view(self, side: str | None = None) -> View:
        """What `side` may know; by default the side whose turn it is."""
        return View(self._episode.sight(self._side(side)), self._history)

    def _side(self, side: str | None) -> str:
        return self.turn if side is None else _checks.side(side)

    def step(self, action: SupportsIndex) -> None:
        """Plays an action for the side whose turn it is. An illegal one forfeits the game."""
        self._episode.step(_checks.action(action))

    def true_ranks(self, side: str | None = None) -> NDArray[np.int8]:
        """Not for a policy: the rank of each enemy of `side`, hidden or not, and elsewhere -1."""
        return np.array(self._episode.true_ranks(self._side(side)), np.int8).reshape(10, 10)

    def true_board(self) -> Board:
        """Not for a policy: the board with every rank."""
        return Board(self._episode.true_pieces())

    def true_setups(self) -> tuple[str, str] | None:
        """Not for a policy: Red's and Blue's setup, if the game began from two."""
        setups = self._episode.true_setups()
        return (setups[0], setups[1]) if setups else None

    def to_vgn(self) -> str:
        """The record, with every rank."""
        if self.is_placing:
            raise ValueError("a game has no record until both sides have set up")
        return self._episode.save()[0]

    def save(self, path: Path) -> None:
        """Writes the record to a `.vgn` or `.vgn.gz` file, which the page can open and replay."""
        name, record = os.fspath(path), self.to_vgn().encode()
        with open(name, "wb") as file:
            file.write(gzip.compress(record, mtime=0) if name.endswith(".gz") else record)

    def rewound(self, plies: int) -> "Game":
        """A copy of the game as it stood after its first `plies` plies."""
        plies = _checks.integer("plies", plies, 0, self.plies)
        return self._of(self._episode.rewound(plies), self._history)

    def copy(self) -> "Game":
        return self._of(self._episode.copy(), self._history)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {"format": 1, "episode": self._episode.save(), "history": self._history}

    def __setstate__(self, state: dict[str, Any]) -> None:
        _checks.pickle_format(state)
        self._episode, self._history = _native.Episode(*state["episode"]), state["history"]

    def __repr__(self) -> str:
        state = f"{self.result} ({self.ending})" if self.is_over else f"{self.turn} to move"
        return f"<Game after {self.plies} plies: {state}>"

    def __str__(self) -> str:
        return str(self.view())

    def _repr_svg_(self) -> str:
        return self.view().board.to_svg()
