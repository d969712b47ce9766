"""Euclidean distance, and the metrics that are Euclidean after a change of coordinates."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...common.blas import serial_blas
from ...common.threads import thread_map
from .base import row_slices, sample_rows, typical_size
from .linear_algebra import principal_axes
from .nearest import Neighbours, all_distances, paired_distances
from .rows import RowSpace

SQUARED_FORMS = ("sqeuclidean", "cosine", "correlation")
EUCLIDEAN_FORMS = ("euclidean", "seuclidean", "mahalanobis", *SQUARED_FORMS)
NARROW_COLUMNS = 64
"""Up to this many columns, the data serves as its own coordinates."""
DIRECT_COLUMNS = 256
"""Beyond this many columns, distances come from matrix products."""
FARTHEST = 1e6
"""Wilder values are drawn in to here, so that float32 can still hold powers of their distances."""


def refuse_zero_rows(norms: ArrayLike, metric: str, first: int = 0) -> None:
    """An angle needs a direction."""
    if not np.all(norms):
        kind = "all zeros" if metric == "cosine" else "constant"
        raise ValueError(
            f"The row at position {first + np.argmin(norms)} is {kind}, so it has no {metric} "
            "distance to the others. Drop such rows or choose another metric."
        )


class EuclideanSpace(RowSpace):
    """Dense rows as float32 points, centred and scaled in float64 first."""

    def __init__(self, X: np.ndarray, metric: str) -> None:
        super().__init__(len(X))
        self.metric = metric
        self.is_wide = X.shape[1] > NARROW_COLUMNS
        self._squared = metric in SQUARED_FORMS
        self._whitening = _whitening(X, metric)
        if metric in ("cosine", "correlation"):
            refuse_zero_rows(X.any(axis=1) if metric == "cosine" else np.ptp(X, axis=1), metric)
        sample = self._straighten(X[sample_rows(self.n, 255)])
        self._centre = np.median(sample, axis=0)
        if (sample == self._centre).all():
            # The sample missed the few rows that differ.
            sample = self._straighten(X[(X[0] != X).any(axis=1) | (np.arange(self.n) == 0)])
        gaps = sample - self._centre
        largest = np.abs(gaps).max() or 1.0
        self._unit = largest * np.sqrt(2) * typical_size(np.linalg.norm(gaps / largest, axis=1))
        self.scale = float(self._unit**2 if self._squared else self._unit)
        self._rows = self._encode(X)

    def _straighten(self, X: np.ndarray, first: int = 0) -> np.ndarray:
        """A float64 copy in which the metric is Euclidean, or the square of it."""
        X = X.astype(np.float64)
        if self._whitening is not None:
            return X * self._whitening if self._whitening.ndim == 1 else X @ self._whitening
        if self.metric == "correlation":
            X -= X.mean(axis=1, keepdims=True)
        if self.metric in ("cosine", "correlation"):
            largest = np.abs(X).max(axis=1, keepdims=True)
            refuse_zero_rows(largest, self.metric, first)
            # In two steps, so that no square overflows or vanishes.
            X /= largest
            X /= np.linalg.norm(X, axis=1, keepdims=True) * np.sqrt(2)
        return X

    @serial_blas()
    def _encode(self, X: Any) -> np.ndarray:
        points = np.empty(X.shape, np.float32)

        def fill(rows: slice) -> None:
            part = X[rows] if isinstance(X, np.ndarray) else X[rows].toarray()
            part = self._straighten(part, rows.start)
            part -= self._centre
            part /= self._unit
            points[rows] = part.clip(-FARTHEST, FARTHEST, out=part)

        thread_map(fill, row_slices(X.shape[0], 4 * X.shape[1]))
        return points

    def _between(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        wide = a.shape[1] > DIRECT_COLUMNS
        out = _distances_by_products(a, b) if wide else all_distances(a, b)
        return np.square(out, out=out) if self._squared else out

    def _paired(self, a: np.ndarray, i: np.ndarray, j: np.ndarray) -> np.ndarray:
        out = np.empty(len(i), np.float32)
        paired_distances(a, self._rows, i, j, out)
        return np.square(out, out=out) if self._squared else out

    @cached_property
    def _axes(self) -> np.ndarray:
        return principal_axes(self._rows)

    @serial_blas()
    def _reduce(self, rows: np.ndarray) -> np.ndarray:
        return rows @ self._axes if self.is_wide else rows

    def _approximate_search(self, k: int) -> Neighbours:
        if self._rows.shape[1] > DIRECT_COLUMNS:
            return super()._approximate_search(k)
        from .forest import approximate_neighbours

        indices, distances = approximate_neighbours(self._rows, k)
        return indices, np.square(distances) if self._squared else distances


def _distances_by_products(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    sizes = np.einsum("ij,ij->i", a, a)[:, None] + np.einsum("ij,ij->i", b, b)
    squares = a @ b.T
    squares *= -2
    squares += sizes
    # Between close rows the subtraction leaves only rounding error, so measure those directly.
    i, j = np.divmod(np.flatnonzero(squares < 1e-4 * sizes), len(b))
    close = np.empty(len(i), np.float32)
    paired_distances(a, b, i, j, close)
    out = np.sqrt(np.abs(squares, out=squares), out=squares)
    out[i, j] = close
    return out


@serial_blas()
def _whitening(X: np.ndarray, metric: str) -> np.ndarray | None:
    """Column weights or a matrix that turn the metric Euclidean. Constant directions get none."""
    if metric not in ("seuclidean", "mahalanobis"):
        return None
    centred = X - X[0].astype(np.float64)
    largest = np.abs(centred).max(axis=0)
    deviations = largest * (centred / np.where(largest > 0, largest, 1)).std(axis=0, ddof=1)
    weights = 1 / np.where(deviations > 0, deviations, np.inf)
    if metric == "seuclidean":
        return weights
    values, vectors = np.linalg.eigh(np.atleast_2d(np.cov(centred * weights, rowvar=False)))
    return weights[:, None] * vectors / np.sqrt(np.where(values > 1e-10, values, np.inf))
