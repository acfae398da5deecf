"""Arguments, checked where the message can still name them."""

import operator
import secrets
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeVar

from vaandel import _native

MAX_ROWS = 2**24
MAX_THREADS = 256
MAX_PLIES = 100_000
MAX_HISTORY = 4096
MAX_SEED = 2**64 - 1

_Entry = TypeVar("_Entry")


def integer(name: str, value: SupportsIndex, lowest: int, highest: int) -> int:
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None:
        raise TypeError(f"{name} must be one integer, not {type(value).__name__}")
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {number}")
    return number


def text(name: str, value: str, example: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string such as {example!r}, not {type(value).__name__}")
    return value


def entries(name: str, values: Iterable[_Entry], expected: str) -> list[_Entry]:
    if isinstance(values, bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be {expected}, not {type(values).__name__}")
    # A set's order differs between processes, and a seed would then not repeat.
    return sorted(values, key=repr) if isinstance(values, set | frozenset) else list(values)


def variant(value: str) -> str:
    return text("variant", value, "barrage")


def rules(value: str) -> str:
    return text("rules", value, "basic ties=attacker")


def side(value: str) -> str:
    return text("side", value, "red")


def action(value: SupportsIndex) -> int:
    return integer("an action", value, 0, _native.NUM_ACTIONS - 1)


def history(value: int) -> int:
    return integer("history", value, 0, MAX_HISTORY)


def move_limit(value: int) -> int:
    return integer("move_limit", value, 1, MAX_PLIES)


def seed(value: SupportsIndex | None) -> int:
    """The seed, or for None a new one that is short enough to type again."""
    return secrets.randbits(53) if value is None else integer("seed", value, 0, MAX_SEED)


def pickle_format(state: dict[str, Any]) -> None:
    if state["format"] != 1:
        raise ValueError("this was pickled by a later version of vaandel")
