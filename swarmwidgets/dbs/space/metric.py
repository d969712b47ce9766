"""scipy's other metrics, and metrics that are functions."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...common.threads import thread_map
from .base import Metric, row_slices, sample_rows, typical_size
from .euclidean import FARTHEST
from .linear_algebra import (
    Landmarks,
    classical_scaling,
    landmark_scaling,
    serial_blas,
)
from .rows import RowSpace
from .sparse import BOOLEAN_METRICS

SCIPY_METRICS = (
    *("braycurtis", "canberra", "chebyshev", "cityblock", "hamming", "jensenshannon"),
    *BOOLEAN_METRICS,
)
CALLABLE_ROWS = 2500
"""Beyond this many rows, the linear-time route calls a Python function less often."""


class MetricSpace(RowSpace):
    """Dissimilarities from ``scipy.spatial.distance.cdist``."""

    def __init__(self, X: Any, metric: Metric) -> None:
        super().__init__(X.shape[0])
        self.metric = metric
        self._sparse = not isinstance(X, np.ndarray)
        if callable(metric):
            self.matrix_rows = self.scan_rows = CALLABLE_ROWS
            # An interrupt waits for the strips that are under way.
            self.strip_rows = 16
        self._rows = self._encode(X)
        sample = self._rows[sample_rows(self.n, 64)]
        self.scale = typical_size(self._measure(sample, sample))

    def _encode(self, X: Any) -> Any:
        from scipy.sparse import csr_array

        # A copy, so that a fitted map does not change with the caller's array.
        kind = bool if self.metric in BOOLEAN_METRICS else np.float64
        if self._sparse:
            return csr_array(X, dtype=kind, copy=True)
        return np.array(X if isinstance(X, np.ndarray) else X.toarray(), kind, order="C")

    def _measure(self, a: Any, b: Any) -> np.ndarray:
        """Dissimilarities in the data's units."""
        from scipy.spatial.distance import cdist

        if not self._sparse:
            out = cdist(a, b, self.metric)
        else:
            out = np.empty((a.shape[0], b.shape[0]))
            for cols in row_slices(*b.shape):
                targets = b[cols].toarray()
                for rows in row_slices(*a.shape):
                    out[rows, cols] = cdist(a[rows].toarray(), targets, self.metric)
        if self.metric in ("braycurtis", "dice", "sokalsneath"):
            # These divide 0 by 0 between two empty rows, which are equal.
            out[np.ix_(abs(a).sum(axis=1) == 0, abs(b).sum(axis=1) == 0)] = 0
        sound = np.isfinite(out) & (out > -1e-9)
        if not sound.all():
            raise ValueError(
                f"The metric {getattr(self.metric, '__name__', self.metric)!r} gave "
                f"{out[~sound][0]} for two rows. A dissimilarity is finite and not negative."
            )
        return out

    def _between(self, a: Any, b: Any) -> np.ndarray:
        return (self._measure(a, b) / self.scale).clip(0, FARTHEST).astype(np.float32)

    def pairs(self, i: ArrayLike, j: ArrayLike) -> np.ndarray:
        if self.matrix is None:
            return super().pairs(i, j)
        return self.matrix[np.asarray(i, np.intp), np.asarray(j, np.intp)]

    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        if self.matrix is None:
            return super().block(rows, cols)
        return self.matrix[np.ix_(np.asarray(rows, np.intp), np.asarray(cols, np.intp))]

    def _paired(self, a: Any, i: np.ndarray, j: np.ndarray) -> np.ndarray:
        # scipy has no paired form, so make one call for each first row.
        out = np.empty(len(i), np.float32)
        order = np.argsort(i, kind="stable")
        for group in np.split(order, np.flatnonzero(np.diff(i[order])) + 1) if len(i) else []:
            out[group] = self._between(a[i[group[:1]]], self._rows[j[group]])[0]
        return out

    @cached_property
    def _scaling(self) -> tuple[Landmarks, Callable[[np.ndarray], np.ndarray]]:
        landmarks = Landmarks(self, sample_rows(self.n, 200))
        return landmarks, landmark_scaling(landmarks)

    @cached_property
    def coordinates(self) -> np.ndarray:
        if self.matrix is not None:
            return classical_scaling(self.matrix)
        landmarks, place = self._scaling
        return landmarks.describe(place)

    @serial_blas()
    def _reduce(self, rows: Any) -> np.ndarray:
        landmarks, place = self._scaling
        marks = self._rows[landmarks.rows]

        def reduce(part: slice) -> np.ndarray:
            return place(np.maximum(self._between(rows[part], marks), landmarks.floor))

        return np.concatenate(thread_map(reduce, row_slices(rows.shape[0], len(landmarks.rows))))
