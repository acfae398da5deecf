"""Matches, played by the referee of `vaandel match`."""

import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import SupportsIndex, TypeAlias

from vaandel import _checks, _native
from vaandel._encoding import DEFAULT_HISTORY
from vaandel._game import Game
from vaandel._terms import DEFAULT_MOVE_LIMIT, Setups, Starts, Terms, list_starts, make_terms
from vaandel._view import View

Agent: TypeAlias = Callable[[View], SupportsIndex]

_MAX_GAMES = 1_000_000


@dataclass(frozen=True)
class Entrant:
    """A Python agent that is made afresh for each game, by `make_agent(seed)`.

    An agent with a method `setup(variant)` returns its own setup. Otherwise `setups` is as in
    `Game`, where "episode" has the agent place its pieces.
    """

    name: str
    make_agent: Callable[[int], Agent]
    setups: Setups = "model"
    history: int = DEFAULT_HISTORY

    def __post_init__(self) -> None:
        _checks.text("name", self.name, "mine")
        _checks.history(self.history)
        if not callable(self.make_agent):
            raise TypeError(
                f"make_agent must be a function of a seed, not {type(self.make_agent).__name__}"
            )


@dataclass(frozen=True)
class MatchGame:
    """One game of a match."""

    number: int
    side: str
    """The side of the match's first player."""
    result: str
    ending: str
    plies: int
    forfeit: tuple[str, str] | None
    """The cause of the loser's forfeit, such as "illegal-move", and what happened."""
    record: str | None = field(repr=False)
    """The game as `.vgn`. A forfeit while setting up leaves none."""


def _tally(games: Iterable[MatchGame]) -> tuple[int, int, int]:
    results = [(game.result == game.side, game.result == "draw") for game in games]
    return results.count((True, False)), results.count((False, True)), results.count((False, False))


class MatchResult:
    """The first player's result. Add the results of a match's parts to get that of the whole.

    As in `vaandel match`, forfeited games are left out of `wins`, `draws`, `losses`, `score` and
    `interval`. That flatters an agent that forfeits, so `score_with_forfeits` and
    `interval_with_forfeits` count each as a loss for the offender.
    """

    def __init__(
        self, players: tuple[str, str], seed: int, games: Iterable[MatchGame], terms: object = None
    ) -> None:
        self.players, self.seed, self._terms = players, seed, terms
        self.games = tuple(sorted(games, key=lambda game: game.number))
        self.wins, self.draws, self.losses = _tally(it for it in self.games if not it.forfeit)
        self.score, self.interval = _native.score(self.wins, self.draws, self.losses)
        by_second, _, by_first = _tally(game for game in self.games if game.forfeit)
        self.forfeits = (by_first, by_second)
        self.score_with_forfeits, self.interval_with_forfeits = _native.score(*_tally(self.games))

    def __add__(self, other: "MatchResult") -> "MatchResult":
        if not isinstance(other, MatchResult):
            return NotImplemented
        if (self.players, self.seed, self._terms) != (other.players, other.seed, other._terms):
            raise ValueError("these are not parts of one match: players, seeds or terms differ")
        if {game.number for game in self.games} & {game.number for game in other.games}:
            raise ValueError("these parts have games in common: give each its own first_game")
        return MatchResult(self.players, self.seed, self.games + other.games, self._terms)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MatchResult) and vars(self) == vars(other)

    def __repr__(self) -> str:
        def describe(score: float | None, interval: tuple[float, float]) -> str:
            if score is None:
                return "none"
            return f"{score:.1%} (95% interval {interval[0]:.1%} to {interval[1]:.1%})"

        lines = [
            f"{self.players[0]} against {self.players[1]}, seed {self.seed}",
            f"Games     {self.wins} won, {self.draws} drawn, {self.losses} lost",
            f"Score     {describe(self.score, self.interval)}",
        ]
        if any(self.forfeits):
            counted = describe(self.score_with_forfeits, self.interval_with_forfeits)
            lines.append(f"Forfeits  {self.forfeits[0]} and {self.forfeits[1]}, left out above")
            lines.append(f"Score with each forfeit as a loss for the offender: {counted}")
        return "\n".join(lines)


@contextmanager
def _noting_first(tracebacks: list[str]) -> Iterator[None]:
    """The referee keeps only an exception's message, which is too little to find a bug by."""
    try:
        yield
    except Exception:
        if not tracebacks:
            tracebacks.append(traceback.format_exc())
        raise


class _Seat:
    """An agent for one game, as the referee talks to it."""

    def __init__(self, entrant: Entrant, terms: Terms, tracebacks: list[str], seed: int) -> None:
        with _noting_first(tracebacks):
            self._agent, self._history = entrant.make_agent(seed), entrant.history
        self._terms, self._tracebacks, self._seed = terms, tracebacks, seed

    def setup(self, variant: str) -> str:
        with _noting_first(self._tracebacks):
            return self._choose_setup(variant)

    def _choose_setup(self, variant: str) -> str:
        if hasattr(self._agent, "setup"):
            setup = self._agent.setup(variant)
            if not isinstance(setup, str):
                raise TypeError(f"the agent's method setup(variant) gave {setup!r}, not a setup")
            return setup
        # Neither side sees the other set up, so a game on the side gives the same setup.
        game = Game._of(self._terms.native.deal(self._seed), self._history)
        while game.is_placing and not game.is_over:
            view = game.view()
            game.step(self._agent(view) if view.side == "red" else view.legal_actions[0])
        setups = game.true_setups()
        if setups is None:
            raise ValueError("the agent's placement was illegal")
        return setups[0]

    def act(self, sight: _native.Sight) -> int:
        with _noting_first(self._tracebacks):
            return _checks.action(self._agent(View(sight, self._history)))


def _entry(
    player: str | Entrant | Agent, variant: str, rules: str, tracebacks: list[str]
) -> tuple[str, Callable[[int], _Seat] | None]:
    if isinstance(player, str):
        return player, None
    if not isinstance(player, Entrant):
        if not callable(player):
            raise TypeError(f"a player is a name, a function or an Entrant, not {player!r}")
        agent = player
        name = getattr(agent, "name", None) or getattr(agent, "__name__", type(agent).__name__)
        player = Entrant(str(name), lambda _: agent)
    terms = make_terms(variant, rules, player.setups, None, DEFAULT_MOVE_LIMIT)
    return player.name, partial(_Seat, player, terms, tracebacks)


def match(
    first: str | Entrant | Agent,
    second: str | Entrant | Agent,
    games: int = 100,
    *,
    variant: str = "classic",
    rules: str = "basic",
    starts: Starts | None = None,
    move_limit: int = DEFAULT_MOVE_LIMIT,
    seed: int | None = None,
    jobs: int = 1,
    first_game: int = 1,
) -> MatchResult:
    """Plays the games that `vaandel match` would, with the same defaults.

    A player is a name as on the command line, a function from a `View` to an action, or an
    `Entrant`. One that raises an exception or plays an illegal action forfeits that game, with a
    warning. `first_game` plays a later part of the match, for sharing it between machines.
    """
    games = _checks.integer("games", games, 1, _MAX_GAMES)
    first_game = _checks.integer("first_game", first_game, 1, 2**31)
    jobs, seed = _checks.integer("jobs", jobs, 1, _checks.MAX_THREADS), _checks.seed(seed)
    variant, rules = _checks.variant(variant), _checks.rules(rules)
    tracebacks: list[str] = []
    entries = _entry(first, variant, rules, tracebacks), _entry(second, variant, rules, tracebacks)
    listed = [] if starts is None else list_starts(starts)
    move_limit = _checks.move_limit(move_limit)
    referee = _native.Match(entries, variant, rules, listed, seed, move_limit)

    numbers = range(first_game, first_game + games)
    pool = ThreadPoolExecutor(jobs)
    # A lone job's agent stays on the caller's thread, where `torch.no_grad()` and debuggers work.
    # Otherwise that thread only waits, so that Ctrl-C reaches it.
    is_inline = jobs == 1 and any(make_seat for _, make_seat in entries)
    try:
        played = list(map(referee.play, numbers) if is_inline else pool.map(referee.play, numbers))
    finally:
        referee.stop()
        pool.shutdown(cancel_futures=True)

    finished = [MatchGame(number, *it) for number, it in zip(numbers, played, strict=True) if it]
    terms = variant, rules, listed, move_limit
    result = MatchResult((entries[0][0], entries[1][0]), seed, finished, terms)
    if forfeits := [(game.number, game.forfeit[1]) for game in finished if game.forfeit]:
        number, detail = forfeits[0]
        cause = (
            f"An agent raised:\n{tracebacks[0]}" if tracebacks else f"In game {number}: {detail}"
        )
        warnings.warn(
            f"{len(forfeits)} of {games} games were forfeited, which `score` leaves out and "
            f"`score_with_forfeits` counts. {cause}",
            stacklevel=2,
        )
    return result
