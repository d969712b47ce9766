"""Changes made by hand, kept apart from the tree so that moving the cut never loses them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...common.cut_tree import CutTree

FREE = -2
"""The pin of a row that follows the tree."""


@dataclass(frozen=True, eq=False)
class Edits:
    """
    Attributes
    ----------
    pins : ndarray of shape (n,) or None
        The cluster that each row was put in, -1 for an outlier, or ``FREE``.
    handmade : tuple of int
        Numbers of the clusters made by hand, which the tree's clusters skip.
    names : dict
        Names given to clusters, by number.
    outline : ndarray or None
        The island drawn by hand, as (row, column) corners.
    """

    pins: NDArray[np.int16] | None = None
    handmade: tuple[int, ...] = ()
    names: Mapping[int, str] = field(default_factory=dict)
    outline: NDArray[np.float64] | None = None

    @property
    def pinned(self) -> int:
        return 0 if self.pins is None else int(np.count_nonzero(self.pins != FREE))

    def pin(self, rows: NDArray[Any], cluster: int, n: int) -> "Edits":
        pins = np.full(n, FREE, np.int16) if self.pins is None else self.pins.copy()
        pins[rows] = cluster
        return replace(self, pins=pins)

    def numbers(self, order: list[int], size: int) -> NDArray[np.int16]:
        """The number shown for each of ``size`` tree labels; the first ones follow ``order``."""
        taken = {*order, *self.handmade}
        spare = (number for number in count() if number not in taken)
        first = [next(spare) if number in self.handmade else number for number in order]
        return np.array([*first, *islice(spare, size)][:size], np.int16)

    def lookup(self, tree: CutTree, numbers: NDArray[np.int16]) -> dict[str, NDArray[Any]]:
        """Arrays such that ``table[k - 1][groups]`` labels the rows, edits included."""
        groups, table = tree.group_of_row, np.append(numbers, np.int16(-1))[tree.labels]
        if self.pins is None:
            return {"groups": groups, "table": table}
        pinned = self.pins != FREE
        targets, target_of_row = np.unique(self.pins[pinned], return_inverse=True)
        groups = groups.copy()
        groups[pinned] = table.shape[1] + target_of_row
        return {"groups": groups, "table": np.hstack([table, np.tile(targets, (len(table), 1))])}


class History:
    """The edits now, and those that undo and redo lead to."""

    DEPTH = 100

    def __init__(self, now: Edits | None = None) -> None:
        self.past: list[Edits] = []
        self.now = now or Edits()
        self.future: list[Edits] = []

    def do(self, edits: Edits) -> None:
        self.past = [*self.past[1 - self.DEPTH :], self.now]
        self.now, self.future = edits, []

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def forget_outlines(self) -> None:
        """An island belongs to one map."""
        self.now = replace(self.now, outline=None)
        for stack in (self.past, self.future):
            stack[:] = [replace(edits, outline=None) for edits in stack]

    def _move(self, source: list[Edits], target: list[Edits]) -> None:
        if source:
            target.append(self.now)
            self.now = source.pop()
