"""Dissimilarities that are given as a matrix, by a scipy metric or by a function."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .linear_algebra import classical_scaling
from .nearest import Neighbours
from .space import Metric, Space, sample_rows, typical_size


class PrecomputedSpace(Space):
    def __init__(self, D: Any) -> None:
        super().__init__(D.shape[0])
        sample = sample_rows(self.n, 128)
        self.scale = typical_size(D[np.ix_(sample, sample)])
        self._table = (D / self.scale).astype(np.float32)

    @cached_property
    def coordinates(self) -> np.ndarray:
        return classical_scaling(self._table)

    def pairs(self, i: ArrayLike, j: ArrayLike) -> np.ndarray:
        return self._table[i, j]

    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        return self._table[np.ix_(rows, cols)]

    def nearest_to(self, X: Any, k: int) -> Neighbours:
        return self._scan(lambda rows: (X[rows] / self.scale).astype(np.float32), len(X), k)


class MetricSpace(PrecomputedSpace):
    def __init__(self, X: Any, metric: Metric) -> None:
        from scipy.spatial.distance import pdist, squareform

        super().__init__(squareform(pdist(X, metric)))
