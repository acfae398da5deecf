"""The built-in players."""

from typing import NoReturn

from vaandel import _checks, _native
from vaandel._view import View


class Player:
    """A built-in player, by its name in `vaandel match`: "random", "greedy", "level:5" and so on.

    Call it with a view to get its action. It thinks without the GIL.
    """

    def __init__(self, name: str, seed: int | None = None) -> None:
        self.name = _checks.text("name", name, "level:5")
        self._player = _native.BuiltIn(name, _checks.seed(seed))

    def __call__(self, view: View) -> int:
        if not isinstance(view, View):
            raise TypeError(
                f"a player takes a View, such as game.view(), not {type(view).__name__}"
            )
        return self._player.act(view._sight)

    def setup(self, variant: str = "classic") -> str:
        """A whole setup, in the usual notation."""
        return self._player.setup(_checks.variant(variant))

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Player does not copy or pickle: make another from its name and a seed")

    def __repr__(self) -> str:
        return f"Player({self.name!r})"
