"""Euclidean distance, and the metrics that are Euclidean after a change of coordinates."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..common.threads import map_ranges, thread_map
from .linear_algebra import principal_axes, serial_blas
from .nearest import Neighbours, cross_distances, paired_distances
from .space import Space, row_slices, sample_rows, typical_size

EUCLIDEAN_FORMS = {"euclidean", "l2", "minkowski", "sqeuclidean", "cosine", "correlation"}
NARROW_COLUMNS = 64
# Far outliers are drawn in to here, so that float32 can still square their distances.
FARTHEST = 1e7


class EuclideanSpace(Space):
    """Rows as float32 points, centred and scaled in float64 first."""

    def __init__(self, X: Any, metric: str) -> None:
        super().__init__(X.shape[0])
        self.metric = metric
        self._squared = metric in ("sqeuclidean", "cosine", "correlation")
        X = X if isinstance(X, np.ndarray) else X.toarray()
        sample = self._straighten(X[sample_rows(self.n, 512)])
        self._centre = np.median(sample, axis=0)
        self._unit = typical_size(np.linalg.norm(sample - self._centre, axis=1)) * np.sqrt(2)
        self.scale = self._unit**2 if self._squared else self._unit
        self.points = self._to_points(X)

    def _straighten(self, X: np.ndarray) -> np.ndarray:
        X = X.astype(np.float64)
        if self.metric == "correlation":
            X -= X.mean(axis=1, keepdims=True)
        if self.metric in ("cosine", "correlation"):
            X /= np.linalg.norm(X, axis=1, keepdims=True) * np.sqrt(2)
        return X

    def _to_points(self, X: np.ndarray) -> np.ndarray:
        points = np.empty(X.shape, np.float32)
        for rows in row_slices(*X.shape):
            points[rows] = ((self._straighten(X[rows]) - self._centre) / self._unit).clip(
                -FARTHEST, FARTHEST
            )
        return points

    @cached_property
    def coordinates(self) -> np.ndarray:
        if self.points.shape[1] <= NARROW_COLUMNS:
            return self.points
        return self.points @ principal_axes(self.points)

    def pairs(self, i: ArrayLike, j: ArrayLike) -> np.ndarray:
        i, j = np.broadcast_arrays(i, j)
        out = np.empty(i.size, np.float32)
        paired_distances(
            self.points, self.points, i.astype(np.intp).ravel(), j.astype(np.intp).ravel(), out
        )
        return (out * out if self._squared else out).reshape(i.shape)

    def _between(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        out = np.empty((len(a), len(b)), np.float32)
        cross_distances(a, np.ascontiguousarray(b.T), out)
        return out * out if self._squared else out

    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        return self._between(self.points[rows], self.points[cols])

    def _search(self, k: int) -> Neighbours:
        if self.matrix is not None:
            return super()._search(k)
        from scipy.spatial import KDTree

        distances, indices = KDTree(self.points).query(self.points, k + 1, workers=-1)
        return indices[:, 1:], distances[:, 1:].astype(np.float32)

    def nearest_to(self, X: Any, k: int) -> Neighbours:
        new = self._to_points(X)
        return self._scan(lambda rows: self._between(new[rows], self.points), len(new), k)
