"""Nim, and games with rules of one's own."""

from __future__ import annotations

import operator
import time
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from . import _native
from ._errors import CycleError, InputError, SizeLimitError, TimeLimitError
from ._types import Limits, Player, Winner
from ._value import Value

if TYPE_CHECKING:
    from typing_extensions import Unpack

P = TypeVar("P", bound=Hashable)


class Nim:
    """Heaps of stones. A move takes any number from one heap.

    >>> Nim([3, 4, 5]).winning_moves()
    [(0, 1)]
    """

    heaps: tuple[int, ...]

    def __init__(self, heaps: Iterable[int]) -> None:
        self.heaps = tuple(map(operator.index, heaps))
        self._sum, self._moves = _native.nim([f"{heap:b}" for heap in self.heaps])

    def grundy(self) -> int:
        """The nim-sum of the heaps."""
        return int(self._sum, 2)

    def value(self) -> Value:
        """The nimber, which adds to any other value."""
        return Value(f"*{self.grundy()}")

    def winner(self) -> Winner:
        """Who wins: "first" or "second"."""
        return "first" if self.grundy() else "second"

    def winning_moves(self) -> list[tuple[int, int]]:
        """Each is the index of a heap, and how many stones to leave in it."""
        return [(heap, int(size, 2)) for heap, size in self._moves]

    def __repr__(self) -> str:
        return f"Nim({list(self.heaps)})"


class Game(Generic[P]):
    """A finite game in which a player who cannot move loses. Positions are any hashable objects.

    `moves(position)` gives the positions that either player may move to, and `blue` and `red` those that only
    one may. Everything that play can reach from `start` is found and solved at once. The methods speak of the
    start, and `at` gives the game at another position.

    >>> Game(10, lambda heap: range((heap + 1) // 2, heap)).grundy()
    5
    """

    position: P

    def __init__(
        self,
        start: P,
        moves: Callable[[P], Iterable[P]] | None = None,
        *,
        blue: Callable[[P], Iterable[P]] | None = None,
        red: Callable[[P], Iterable[P]] | None = None,
        max_positions: int = 5_000_000,
        **limits: Unpack[Limits],
    ) -> None:
        if moves is None and blue is None and red is None:
            raise TypeError("a game needs `moves`, or `blue` and `red`")
        native_limits, seconds, began = _native.Limits(**limits), limits.get("time_limit"), time.monotonic()
        self.position, self._positions, self._numbers = start, [start], {start: 0}

        def numbered(rule: Callable[[P], Iterable[P]] | None, position: P) -> list[int]:
            numbers = []
            for option in rule(position) if rule else ():
                numbers.append(self._numbers.setdefault(option, len(self._positions)))
                if numbers[-1] == len(self._positions):
                    self._positions.append(option)
                    if len(self._positions) > max_positions:
                        raise SizeLimitError(
                            f"the game has more than max_positions={max_positions} positions"
                        )
            if seconds is not None and time.monotonic() - began > seconds:
                raise TimeLimitError("the time limit was reached")
            return numbers

        options = []
        for position in self._positions:
            shared = numbered(moves, position)
            options.append([shared + numbered(own, position) if own else shared for own in (blue, red)])
        graph, cycle = _native.GameGraph.explore(options, native_limits)
        if graph is None:
            positions = [self._positions[number] for number in cycle]
            error = CycleError(f"play can go round for ever: {positions!r:.200}")
            error.cycle = positions
            raise error
        self._graph = graph

    @property
    def positions(self) -> list[P]:
        """Every position that was found."""
        return self._positions.copy()

    def at(self, position: P) -> Game[P]:
        """The same game at another of its positions, without new work."""
        if position not in self._numbers:
            raise InputError(f"play does not reach {position!r}")
        game: Game[P] = object.__new__(type(self))
        vars(game).update(vars(self), position=position)
        return game

    def value(self, **limits: Unpack[Limits]) -> Value:
        """The exact value. For games played side by side, add their values."""
        return Value._of(self._graph.value(self._numbers[self.position], _native.Limits(**limits)))

    def winner(self) -> Winner:
        """Who wins."""
        return self._graph.outcome(self._numbers[self.position])

    def grundy(self) -> int | None:
        """The Grundy number, if both players always have the same moves."""
        return self._graph.grundy(self._numbers[self.position])

    def winning_moves(self, player: Player = "blue") -> list[P]:
        """The positions that the player wins by moving to."""
        return [
            self._positions[number]
            for number in self._graph.winning_moves(self._numbers[self.position], player)
        ]

    def __repr__(self) -> str:
        return f"<Game at {self.position!r}, of {len(self._positions)} positions>"
