"""What games are played, from the arguments that users give."""

import os
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from vaandel import _checks, _native

Path: TypeAlias = str | os.PathLike[str]
Setups: TypeAlias = Path | Iterable[str]
Starts: TypeAlias = Path | Iterable[str | tuple[str, str]]

DEFAULT_MOVE_LIMIT = 2000
_SETUP = "2...X3..../9.......12/........../BF........"
_DRAWN_SETUPS = ("random", "model", "episode")
_SETUPS_ARE = "'random', 'model', 'episode', a list or a file"

_Read = TypeVar("_Read")


def _read_file(path: Path, read: Callable[[bytes], _Read]) -> _Read:
    with open(path, "rb") as file:
        content = file.read(_native.MAX_SETUP_BYTES + 1)
    try:
        return read(content)
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}") from None


def _is_file(value: Path) -> bool:
    return not isinstance(value, str) or os.path.exists(value)


def _list_setups(setups: Setups) -> list[str]:
    if not isinstance(setups, str | os.PathLike):
        listed = _checks.entries("setups", setups, _SETUPS_ARE)
        return [_checks.text("a setup", setup, _SETUP) for setup in listed]
    if not _is_file(setups):
        raise ValueError(f"setups is {_SETUPS_ARE}; there is no file {setups!r}")
    typed = _read_file(setups, _native.read_setups)
    if 2 * sum(flag_in_front for _, flag_in_front in typed) > len(typed):
        warnings.warn(f"{setups}: the flag is on the first row, which is the front", stacklevel=4)
    return [setup for setup, _ in typed]


def _one_setup(name: str, text: str) -> str:
    # Read with its partner, what is no setup would pass for a title, and the other play itself.
    try:
        found = _native.read_setups(_checks.text(name, text, _SETUP).encode())
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if len(found) > 1:
        raise ValueError(f"{name} holds {len(found)} setups")
    return found[0][0]


def _start(index: int, entry: str | tuple[str, str]) -> str:
    name = f"entry {index} of starts"
    if isinstance(entry, str):
        if "/" in entry:
            raise ValueError(f"{name} is one setup: give pairs, as in starts=[(red, blue)]")
        return entry
    pair = _checks.entries(name, entry, "a position or a pair of setups")
    if len(pair) != 2:
        raise ValueError(f"{name} must be a pair of setups, but has {len(pair)}")
    red, blue = _one_setup(f"Red in {name}", pair[0]), _one_setup(f"Blue in {name}", pair[1])
    return _native.read_starts(f"{red}\n{blue}".encode())[0]


def list_starts(starts: Starts) -> list[str]:
    if not isinstance(starts, str | os.PathLike):
        entries = _checks.entries("starts", starts, "a list or a file")
        listed = [_start(index, entry) for index, entry in enumerate(entries)]
    elif _is_file(starts):
        listed = _read_file(starts, _native.read_starts)
    else:
        raise ValueError(f"starts is a list or a file; there is no file {starts!r}")
    if not listed:
        raise ValueError("starts is empty")
    return listed


@dataclass(frozen=True)
class Terms:
    """Checked terms. They pickle with their lists, so another machine needs no file."""

    arguments: tuple[str, str, str, list[str], int]
    native: _native.Terms

    def __reduce__(self) -> tuple[Any, ...]:
        return _checked, (self.arguments,)


def _checked(arguments: tuple[str, str, str, list[str], int]) -> Terms:
    return Terms(arguments, _native.Terms(*arguments))


def make_terms(
    variant: str, rules: str, setups: Setups, starts: Starts | None, move_limit: int
) -> Terms:
    variant, rules = _checks.variant(variant), _checks.rules(rules)
    drawn = setups if isinstance(setups, str) and setups in _DRAWN_SETUPS else None
    if starts is not None:
        if drawn != "random":
            raise ValueError("give setups or starts, not both")
        source, listed = "starts", list_starts(starts)
    elif drawn:
        source, listed = drawn, []
    else:
        source, listed = "listed", _list_setups(setups)
    return _checked((variant, rules, source, listed, _checks.move_limit(move_limit)))
