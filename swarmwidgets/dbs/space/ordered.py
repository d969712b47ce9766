"""An order of rows and columns that depends only on their values.

Random draws and rounding both follow the order of the rows. Working on a sorted copy makes a seed
give the same result however the table is arranged.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .base import Space, row_slices
from .nearest import Neighbours

LEVELS = 1021
"""Values are rounded to this many levels, because sums of integers are the same in any order."""


def _weights(count: int) -> np.ndarray:
    """Arbitrary numbers from 1 to 2, so that different rows have different weighted sums."""
    return 1 + np.random.default_rng(0).random(count)


def _ranks(keys: np.ndarray) -> np.ndarray:
    """0 for the smallest key, and so on; equal keys share a rank."""
    return np.unique(keys, return_inverse=True)[1]


def table_order(X: Any, sort_columns: bool) -> tuple[np.ndarray, np.ndarray]:
    """Rows by a weighted sum of their values, and columns by their range, whatever the units."""
    if isinstance(X, np.ndarray):
        low = X.min(axis=0).astype(np.float64)
        span, parts = X.max(axis=0) - low, row_slices(len(X), 32 * X.shape[1])
    else:
        low, span, parts = None, abs(X).max(axis=0).toarray().ravel(), [slice(None)]
    rank = _ranks((span / (span.max() or 1)).astype(np.float32))
    scale = np.divide(1, span, out=np.zeros(len(span)), where=span > 0, dtype=np.float64)
    if not sort_columns:
        rank = np.arange(len(rank))
    elif rank.max() + 1 < len(rank):
        if low is None:
            blocks = [np.rint(X.multiply(scale).tocsr() * LEVELS)]
        else:
            blocks = [np.rint((X[rows] - low) * scale * LEVELS).astype(np.int16) for rows in parts]
        rank = _untied(rank, blocks, parts, X.shape[0])
    columns = np.argsort(rank, kind="stable")
    weights = _weights(len(rank))[np.argsort(columns)] * scale
    keys = np.concatenate([X[rows] @ weights for rows in parts])
    return np.argsort(keys, kind="stable"), columns


def _untied(rank: np.ndarray, blocks: list[Any], parts: list[slice], n: int) -> np.ndarray:
    """Part columns of equal rank by which rows hold their large values, while that parts any."""
    by_column, by_row = (np.rint(_weights(size) * 2**18) for size in (len(rank), n))
    distinct = 0
    while distinct < (distinct := rank.max() + 1) < len(rank):
        rows = _ranks(np.concatenate([levels @ by_column[rank] for levels in blocks]))
        sums = sum(by_row[rows[part]] @ levels for part, levels in zip(parts, blocks, strict=True))
        rank = _ranks(rank * len(rank) + _ranks(np.asarray(sums)))
    return rank


def matrix_order(D: np.ndarray) -> np.ndarray:
    """The rows of a dissimilarity matrix by a weighted sum of their sorted entries."""
    weights = _weights(len(D))
    keys = [np.sort(D[rows]) @ weights for rows in row_slices(*D.shape)]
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
