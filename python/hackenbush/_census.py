"""Censuses, on threads or on a Dask cluster. Both solve the same tasks, and add them up in order."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from . import _native
from ._errors import InputError
from ._families import Family
from ._position import Position
from ._types import Limits, Winner
from ._value import Number, Value

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

T = TypeVar("T")
# A task is some batches, and its result a tally and rows, all as JSON.
Task = list[str]
Result = tuple[str, str]

_MOST_BATCHES = 32
_MOST_POSITIONS = 1024
# How many tasks are under way for each thread.
_AHEAD = 8


class Row(TypedDict):
    """One position, with the columns that `hackenbush census -o` writes."""

    id: int
    graph: int
    inline: str
    edges: int
    vertices: int
    value: str | None
    number: float | None
    outcome: Winner | None
    stopped: str | None
    lower: str | None
    upper: str | None


class Entry(TypedDict):
    """One value, how many positions have it, and the first of those with the fewest edges."""

    value: str
    outcome: Winner
    count: int
    example: str
    edges: int
    id: int


@dataclass(frozen=True)
class Census:
    """What `census` found. `pandas.DataFrame` takes `values`, `unsolved_rows` and `rows`."""

    positions: int
    distinct_values: int
    numbers: int
    unsolved: int
    skipped_graphs: int
    outcomes: dict[Winner, int]
    values: list[Entry] = field(repr=False)
    unsolved_rows: list[Row] = field(repr=False)
    rows: list[Row] | None = field(repr=False)

    def smallest(self, value: Value | Number | str) -> Position | None:
        """A solved position of this value with the fewest edges, if there is one."""
        text = str(Value(value))
        return next((Position(entry["example"]) for entry in self.values if entry["value"] == text), None)


def census(
    positions: Family | Iterable[Position | str],
    *,
    client: Client | None = None,
    rows: bool | None = None,
    shard: tuple[int, int] = (1, 1),
    **limits: Unpack[Limits],
) -> Census:
    """Solves a family or a list of positions, on every core, or on the cluster of a `distributed` client.

    The time and memory limits apply to each position, and one that reaches them is counted as unsolved.
    `rows` keeps a row for each position, in order, which is the default for a list. `shard=(i, n)` does the
    same part of a family as `--shard i/n`.

    >>> census(["br", "gg", "b(r;b)"]).numbers
    2
    """
    threads, (part, parts) = _native.Limits(**limits).threads, shard
    if isinstance(positions, str | Position):
        raise TypeError("a census is of a family or a list, and not of one position")
    if not 1 <= part <= parts or (parts > 1 and not isinstance(positions, Family)):
        raise InputError("a shard is (i, n), with i from 1 to n, and only of a family")
    if isinstance(positions, Family):
        tasks = _grouped(islice(positions._batches(), part - 1, None, parts), _MOST_BATCHES)
    else:
        tasks = _listed(positions)
    with_rows = not isinstance(positions, Family) if rows is None else rows
    each: Limits = {**limits, "threads": 1}
    results = (
        _on_threads(tasks, each, with_rows, threads)
        if client is None
        else _on_dask(tasks, each, with_rows, client)
    )
    tally, kept = _native.Tally(), []
    with closing(results):
        for counted, found in results:
            tally.add(counted)
            kept += json.loads(found)
    return Census(**json.loads(tally.json()), rows=kept if with_rows else None)


def _grouped(items: Iterator[T], most: int) -> Iterator[list[T]]:
    """The groups start small, so that a few slow items still spread over many workers."""
    done = 0
    while group := list(islice(items, min(most, 1 + done // 128))):
        done += len(group)
        yield group


def _listed(positions: Iterable[Position | str]) -> Iterator[Task]:
    def read(number: int, position: Position | str) -> tuple[int, _native.Position]:
        try:
            return number, (position if isinstance(position, Position) else Position(position))._inner
        except InputError as error:
            raise InputError(f"position {number}: {error}") from None

    for group in _grouped((read(*pair) for pair in enumerate(positions, 1)), _MOST_POSITIONS):
        yield [_native.batch_of(group[0][0], [inner for _, inner in group])]


def _on_threads(
    tasks: Iterator[Task], limits: Limits, rows: bool, threads: int
) -> Generator[Result, None, None]:
    pending: deque[tuple[Future[Result], _native.Limits]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        try:
            while True:
                for task in islice(tasks, _AHEAD * threads - len(pending)):
                    own = _native.Limits(**limits)
                    pending.append((pool.submit(_native.solve_batches, task, own, rows), own))
                if not pending:
                    return
                yield pending[0][0].result()
                pending.popleft()
        finally:
            for _, own in pending:
                own.cancel()


def _solve(task: str, limits: Limits, rows: bool) -> Result:
    return _native.solve_batches(task.split("\n"), _native.Limits(**limits), rows)


def _on_dask(
    tasks: Iterator[Task], limits: Limits, rows: bool, client: Client
) -> Generator[Result, None, None]:
    """Dask places the tasks, and repeats those of a worker that dies. Only a few exist at a time."""
    pending: deque[Any] = deque()
    room = 0
    try:
        while True:
            if len(pending) <= room // 2:
                room = 2 * _AHEAD * max(2, sum(client.nthreads().values()))
                for task in islice(tasks, max(0, room - len(pending))):
                    pending.append(client.submit(_solve, "\n".join(task), limits, rows, pure=False))
            if not pending:
                return
            yield pending[0].result()
            pending.popleft()
    finally:
        if pending:
            client.cancel(list(pending))
