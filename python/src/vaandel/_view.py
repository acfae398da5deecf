"""What one player may know."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from vaandel import _checks, _native
from vaandel._board import Board
from vaandel._encoding import DEFAULT_HISTORY, NUM_ACTIONS, observation_shape


class View:
    """All that one player may know at one moment, from their side of the board.

    It holds no hidden rank, and does not change when its game goes on.
    """

    def __init__(self, sight: _native.Sight, history: int) -> None:
        self._sight = sight
        self._shape = observation_shape(history)
        self._history = history

    @classmethod
    def from_http(cls, view: Mapping[str, Any], *, history: int = DEFAULT_HISTORY) -> "View":
        """A seat's view from the HTTP API, with all its moves, once both sides have set up."""
        if not isinstance(view, Mapping):
            raise TypeError(f"from_http takes a reply's parsed JSON, not {type(view).__name__}")
        if "phase" not in view:
            raise ValueError(f"this reply is no view of a game: it has {', '.join(view)}")
        side, terms = view["side"], view["terms"]
        if side is None or view["phase"] != "playing":
            raise ValueError("this is not a seat's view of a game that is being played")
        if view["moves_from"]:
            raise ValueError("the view lacks its first moves: ask for it without `since`")
        setup = view["setups"][side]
        if setup is None or terms["odds"] or not terms["aids"]:
            raise ValueError("only a game from two whole setups, with memory aids, can be followed")
        enemy = [piece["square"] for piece in view["pieces"] if piece["side"] != side]
        moves = [
            (ply["move"], (it["attacker"], it["defender"]) if (it := ply.get("fight")) else None)
            for ply in view["moves"]
        ]
        return cls(_native.Sight(terms["rules"], side, setup, enemy, moves), history)

    @property
    def side(self) -> str:
        """Whose view this is: "red" or "blue"."""
        return self._sight.side()

    @cached_property
    def observation(self) -> NDArray[np.uint8]:
        """Rows, columns and `CHANNELS`."""
        return self._sight.observation(self._history).reshape(self._shape)

    @cached_property
    def legal_actions(self) -> NDArray[np.int64]:
        """In rising order. There are none unless it is this player's turn."""
        return self._sight.legal_actions()

    @cached_property
    def action_mask(self) -> NDArray[np.bool_]:
        """True for each of the legal actions."""
        mask = np.zeros(NUM_ACTIONS, np.bool_)
        mask[self._sight.legal_actions()] = True
        return mask

    @property
    def board(self) -> Board:
        """The pieces as this player knows them."""
        return Board(self._sight.pieces())

    def history(self) -> NDArray[np.int8]:
        """A row for every ply: 1 if it was this player's, its two squares, and the attacker's
        and the defender's rank or -1."""
        return self._sight.history().reshape(-1, _native.PLY_FIELDS)

    def beliefs(self) -> NDArray[np.float32]:
        """The computer's chance for each rank of each enemy piece, of the shape (10, 10, 12)."""
        return self._sight.beliefs().reshape(10, 10, -1)

    def win_chance(self, seed: int = 0) -> float:
        """The computer's estimate of this player's score, a draw counting half."""
        return self._sight.win_chance(_checks.seed(seed))

    def __reduce__(self) -> NoReturn:
        raise TypeError("a View does not pickle: send its arrays, or the Game")

    def __copy__(self) -> "View":
        return View(self._sight, self._history)

    def __deepcopy__(self, memo: object) -> "View":
        return self.__copy__()

    def __str__(self) -> str:
        return str(self.board)

    def _repr_svg_(self) -> str:
        return self.board.to_svg()
