"""Dissimilarities between the rows of a table, whatever form the table takes."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ...common.threads import thread_map
from .nearest import Neighbours, smallest_per_row
from .squeeze import Squeeze

Metric = str | Callable[[np.ndarray, np.ndarray], float]

MATRIX_ROWS = 4096
"""Up to this many rows, all dissimilarities are held at once."""
STANDARD_NEIGHBOURS = 15
BLOCK_CELLS = 1 << 21


class Dissimilarities(ABC):
    """What a swarm needs to know of its ``n`` rows."""

    n: int
    matrix_rows = MATRIX_ROWS
    representatives = np.empty(0, np.intp)
    """Rows that a summary must include, because a random draw could miss their groups."""

    @abstractmethod
    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        """Dissimilarity of each of ``rows`` to each of ``cols``, as a new float32 array."""

    @cached_property
    def matrix(self) -> np.ndarray | None:
        """All dissimilarities, or None when there are too many rows. Do not write to it."""
        return self._full_matrix() if self.n <= self.matrix_rows else None

    @cached_property
    def squeeze(self) -> Squeeze:
        """Turns dissimilarities into what the bots smell."""
        rows = sample_rows(self.n, 200)
        sample = self.block(rows, rows)[rows[:, None] < rows]
        return Squeeze(sample, typical_size(sample))

    def _full_matrix(self) -> np.ndarray:
        everyone = np.arange(self.n)
        return self.block(everyone, everyone)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "matrix"}


class Space(Dissimilarities):
    """The rows of a table and their dissimilarities, in units of a typical dissimilarity.

    Attributes
    ----------
    n : int
        Number of rows.
    scale : float
        Multiply a dissimilarity by this to return to the data's units.
    """

    scale: float

    def __init__(self, n: int) -> None:
        self.n = n
        self._neighbours: dict[int, Neighbours] = {}

    @property
    @abstractmethod
    def coordinates(self) -> np.ndarray:
        """Euclidean float32 coordinates: the data itself, or a reduction that resembles it."""

    @abstractmethod
    def pairs(self, i: ArrayLike, j: ArrayLike) -> np.ndarray:
        """Dissimilarity of row ``i[...]`` to row ``j[...]``. The index arrays broadcast."""

    @abstractmethod
    def nearest_to(self, X: Any, k: int) -> Neighbours:
        """Indices and dissimilarities of the ``k`` rows nearest to each new row of ``X``."""

    def neighbours(self, k: int) -> Neighbours:
        """Indices and dissimilarities of each row's ``k`` nearest other rows, nearest first.

        Large tables get approximate neighbours, with their true dissimilarities. There are fewer
        columns when the table has no ``k`` other rows.
        """
        # Small requests share one search, so that no answer depends on earlier calls.
        length = min(max(k, STANDARD_NEIGHBOURS), self.n - 1)
        if length not in self._neighbours:
            self._neighbours[length] = self._search(length)
        indices, distances = self._neighbours[length]
        return indices[:, :k].astype(np.intp), distances[:, :k].copy()

    def subset(self, rows: np.ndarray) -> Self:
        """The space of some of the rows, in the same units."""
        part = copy.copy(self)
        for name in list(vars(part)):
            if isinstance(getattr(type(self), name, None), cached_property):
                delattr(part, name)
        Space.__init__(part, len(rows))
        part._keep_only(rows)
        if vars(self).get("matrix") is not None:
            part.matrix = vars(self)["matrix"][np.ix_(rows, rows)]
        return part

    @abstractmethod
    def _keep_only(self, rows: np.ndarray) -> None:
        """Replace the stored data by that of ``rows``."""

    def _search(self, k: int) -> Neighbours:
        """Exact neighbours, from every dissimilarity."""
        if self.matrix is not None:
            return smallest_per_row(self.matrix, k, 0)
        everyone = np.arange(self.n)
        return self._scan(lambda rows: self.block(everyone[rows], everyone), self.n, k, own=True)

    def _scan(
        self, block_of: Callable[[slice], np.ndarray], count: int, k: int, own: bool = False
    ) -> Neighbours:
        """The ``k`` smallest entries in each row of a matrix that is made a slice at a time."""

        def scan(rows: slice) -> Neighbours:
            return smallest_per_row(block_of(rows), k, rows.start if own else self.n)

        indices, distances = zip(*thread_map(scan, row_slices(count, self.n)), strict=True)
        return np.concatenate(indices), np.concatenate(distances)


def row_slices(rows: int, width: int) -> list[slice]:
    """Cut ``range(rows)`` into slices small enough to hold ``width`` numbers for each row."""
    step = max(1, BLOCK_CELLS // max(1, width))
    return [slice(start, min(start + step, rows)) for start in range(0, rows, step)]


def sample_rows(n: int, count: int) -> np.ndarray:
    """At most ``count`` different rows, sorted, and the same on every call."""
    if n <= count:
        return np.arange(n)
    return np.sort(np.random.default_rng(n).choice(n, count, replace=False))


def typical_size(values: np.ndarray) -> float:
    """Median of the positive values, which neither outliers nor duplicates can distort."""
    positive = values[values > 0]
    return float(np.median(positive)) if positive.size else 1.0
