"""A board as text, as a picture for a notebook, and as pixels."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_COLUMNS = "abcdefghij"
_LAKES = frozenset(column + row for column in "cdgh" for row in "56")
_COLOURS = {"red": "b3342c", "blue": "27559c", "land": "e9e2c6", "lake": "9cc7dc", "line": "c9c09c"}
_CELL = 36
# Letters of three by five dots, an octal digit a row. A dot marks a hidden piece that has moved.
_GLYPHS = dict(
    zip(
        "F123456789XB•",
        "74644 26227 71747 71717 55711 74717 74757 71222 75757 75717 55255 65656 00200".split(),  # noqa: SIM905
        strict=True,
    )
)


class Piece(NamedTuple):
    square: str
    side: str
    rank: str | None
    """A letter of `RANKS`, or None if the viewer does not know it."""
    moved: bool


def _place(square: str) -> tuple[int, int]:
    """Left and top, in pixels."""
    return _COLUMNS.index(square[0]) * _CELL, (10 - int(square[1:])) * _CELL


def _label(piece: Piece) -> str:
    return piece.rank or ("•" if piece.moved else "")


def _rgb(name: str) -> list[int]:
    return list(bytes.fromhex(_COLOURS[name]))


class Board:
    """Pieces to look at, with Red at the bottom. Print it, or leave it as a cell's value."""

    def __init__(self, pieces: Iterable[tuple[str, str, str | None, bool]]) -> None:
        self.pieces = tuple(Piece(*fields) for fields in pieces)

    def __repr__(self) -> str:
        """`r` or `b` and a rank; `?` for a hidden piece, and `*` for one that has moved."""
        cells = dict.fromkeys(_LAKES, "~~")
        for piece in self.pieces:
            cells[piece.square] = piece.side[0] + (piece.rank or ("*" if piece.moved else "?"))
        lines = [
            f"{row:2} " + " ".join(cells.get(f"{column}{row}", " .") for column in _COLUMNS)
            for row in range(10, 0, -1)
        ]
        return "\n".join([*lines, "    " + "  ".join(_COLUMNS)])

    def to_svg(self) -> str:
        """The picture that a notebook shows."""

        def tile(square: str, colour: str, inset: int) -> str:
            (left, top), size = _place(square), _CELL - 2 * inset
            return (
                f'<rect x="{left + inset}" y="{top + inset}" width="{size}" height="{size}" '
                f'rx="{inset}" fill="#{_COLOURS[colour]}" stroke="#{_COLOURS["line"]}"/>'
            )

        def text(square: str, label: object, style: str, right: int = 0, down: int = 0) -> str:
            left, top = _place(square)
            x, y = left + _CELL // 2 + right, top + _CELL // 2 + down
            return f'<text x="{x}" y="{y}" dy=".35em" {style}>{label}</text>'

        squares = [f"{column}{row}" for column in _COLUMNS for row in range(1, 11)]
        parts = [tile(square, "lake" if square in _LAKES else "land", 0) for square in squares]
        for piece in self.pieces:
            parts.append(tile(piece.square, piece.side, 3))
            parts.append(text(piece.square, _label(piece), 'fill="#fff" font-size="19"'))
        margin = 'fill="#888" font-size="12"'
        parts += [text(f"a{row}", row, margin, right=-28) for row in range(1, 11)]
        parts += [text(f"{column}1", column, margin, down=28) for column in _COLUMNS]
        size = 10 * _CELL + 20
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 0 {size} {size}" width="{size}" '
            f'font-family="sans-serif" font-weight="bold" text-anchor="middle">'
            f"{''.join(parts)}</svg>"
        )

    _repr_svg_ = to_svg

    def to_array(self) -> NDArray[np.uint8]:
        """Pixels of the shape (360, 360, 3), for a video."""
        image = np.full((10 * _CELL, 10 * _CELL, 3), _rgb("land"), np.uint8)

        def cell(square: str) -> NDArray[np.uint8]:
            left, top = _place(square)
            return image[top : top + _CELL, left : left + _CELL]

        for lake in _LAKES:
            cell(lake)[:] = _rgb("lake")
        image[::_CELL] = image[:, ::_CELL] = _rgb("line")
        for piece in self.pieces:
            cell(piece.square)[3:-3, 3:-3] = _rgb(piece.side)
            rows = np.array([int(digit) for digit in _GLYPHS.get(_label(piece), "00000")])
            dots = rows[:, None] & (4, 2, 1) != 0
            cell(piece.square)[8:28, 12:24][dots.repeat(4, 0).repeat(4, 1)] = 255
        return image
