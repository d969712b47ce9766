"""An order of rows and columns that depends only on their values.

Random draws and rounding both follow the order of the rows. Working on a sorted copy makes a seed
give the same result however the table is arranged.
"""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from .base import Space, row_slices
from .nearest import Neighbours

if TYPE_CHECKING:
    from ..walk import WalkDistance

LEVELS = 1021
"""Values are rounded to this many levels, because sums of integers are the same in any order."""


def _weights(count: int) -> np.ndarray:
    """Arbitrary whole numbers, small enough for their sums to stay exact."""
    return np.random.default_rng(0).integers(1, 1 << 19, count).astype(np.float64)


def _ranks(keys: np.ndarray) -> np.ndarray:
    """0 for the smallest key, and so on; equal keys share a rank."""
    return np.unique(keys, return_inverse=True)[1]


def _bounds(X: Any) -> tuple[np.ndarray | None, np.ndarray]:
    """Each column's origin and range. A sparse table has no origin, so that it stays sparse."""
    if isinstance(X, np.ndarray):
        low = X.min(axis=0).astype(np.float64)
        return low, X.max(axis=0) - low
    return None, abs(X).max(axis=0).toarray().ravel().astype(np.float64)


def _unit_range(X: Any, low: np.ndarray | None, span: np.ndarray) -> Any:
    span = np.where(span > 0, span, 1)
    return X.multiply(1 / span).tocsr() if low is None else (X - low) / span


def column_order(X: Any) -> np.ndarray:
    """Columns by their range. Ties are settled by which rows hold the large values."""
    low, span = _bounds(X)
    rank = _ranks((span / (span.max() or 1)).astype(np.float32))
    if rank.max() + 1 < len(rank):
        levels = np.rint(_unit_range(X, low, span) * LEVELS)
        distinct = 0
        while distinct < (distinct := rank.max() + 1) < len(rank):
            rows = _ranks(levels @ _weights(len(rank))[rank])
            rank = _ranks(rank * len(rank) + _ranks(_weights(len(rows))[rows] @ levels))
    return np.argsort(rank, kind="stable")


def row_order(X: Any, columns: np.ndarray) -> np.ndarray:
    """Rows by a weighted sum of their values, which no change of units reorders."""
    bounds, weights = _bounds(X), _weights(len(columns))
    if bounds[0] is None:
        keys = [_unit_range(X, *bounds)[:, columns].sorted_indices() @ weights]
    else:
        # Unlike a matrix product, this rounds a row alike wherever it stands.
        keys = [
            (_unit_range(X[rows], *bounds).take(columns, axis=1) * weights).sum(axis=1)
            for rows in row_slices(len(X), 32 * len(columns))
        ]
    return np.argsort(np.concatenate(keys), kind="stable")


def matrix_order(D: np.ndarray) -> np.ndarray:
    """The rows of a dissimilarity matrix by a weighted sum of their sorted entries."""
    weights = _weights(len(D))
    keys = [(np.sort(D[rows]) * weights).sum(axis=1) for rows in row_slices(*D.shape)]
    return np.argsort(np.concatenate(keys), kind="stable")


class OrderedSpace(Space):
    """A space that is indexed like the caller's table, and stored in sorted order.

    Attributes
    ----------
    sorted : Space
        The same rows, sorted. The swarm and the trees work on this one.
    order, rank : ndarray of shape (n,)
        The table's row at each sorted position, and the sorted position of each row.
    """

    def __init__(self, inner: Space, order: np.ndarray, columns: np.ndarray) -> None:
        super().__init__(inner.n)
        self.scale, self.matrix_rows, self._columns = inner.scale, inner.matrix_rows, columns
        self._hold(inner, order)

    def _hold(self, inner: Space, order: np.ndarray) -> None:
        self.sorted, self.order, self.rank = inner, order, np.empty_like(order)
        self.rank[order] = np.arange(len(order))

    @cached_property
    def walk(self) -> "WalkDistance":
        """The walk distance between the sorted rows, which the swarm and the tree share."""
        from ..walk import WalkDistance

        return WalkDistance(self.sorted)

    @property
    def coordinates(self) -> np.ndarray:
        return self.sorted.coordinates[self.rank]

    def pairs(self, i: ArrayLike, j: ArrayLike) -> np.ndarray:
        return self.sorted.pairs(self._sorted(i), self._sorted(j))

    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        return self.sorted.block(self._sorted(rows), self._sorted(cols))

    def nearest_to(self, X: Any, k: int) -> Neighbours:
        X = X.tocsr() if hasattr(X, "tocsr") else np.asarray(X)
        indices, distances = self.sorted.nearest_to(X[:, self._columns], k)
        return self.order[indices], distances

    def _sorted(self, rows: ArrayLike) -> np.ndarray:
        return self.rank[np.asarray(rows, np.intp)]

    def _full_matrix(self) -> np.ndarray:
        assert self.sorted.matrix is not None
        return self.sorted.matrix[np.ix_(self.rank, self.rank)]

    def _search(self, k: int) -> Neighbours:
        indices, distances = self.sorted.neighbours(k)
        return self.order[indices[self.rank]], distances[self.rank]

    def _keep_only(self, rows: np.ndarray) -> None:
        order = np.argsort(self.rank[rows], kind="stable")
        self._hold(self.sorted.subset(self.rank[rows][order]), order)
