"""Measurements that are quick enough to take after every sweep."""

import numpy as np
from scipy.spatial import KDTree

from ..landscape.umatrix import cell_vectors, u_heights
from ..space.base import Space, sample_rows
from ..space.linear_algebra import principal_components
from ..torus import SMALLEST_GRID, GridShape

JUDGED_ROWS, NEIGHBOURS = 200, 10
LANDSCAPE_COLUMNS = 8
BLUR = 0.3
"""The landscape is seen as the bots smell it: blurred by this share of the radius."""
RIDGE = 0.25
"""The slope, in typical dissimilarities per cell of the landscape, that is three quarters high."""


class Gauges:
    """For the rows of one space, in the table's order."""

    def __init__(self, space: Space) -> None:
        self._rows = sample_rows(space.n, JUDGED_ROWS)
        distances = space.block(self._rows, np.arange(space.n))
        distances[np.arange(len(self._rows)), self._rows] = np.inf
        self._ranks = np.empty(distances.shape, np.int32)
        for ranks, row in zip(self._ranks, distances, strict=True):
            ranks[:] = np.searchsorted(np.sort(row), row) + 1
        self.points = principal_components(space.coordinates.astype(float), LANDSCAPE_COLUMNS)

    def trustworthiness(self, positions: np.ndarray, shape: GridShape, torus: bool) -> float:
        """As `swarmwidgets.trustworthiness`, averaged over up to 200 rows."""
        rows, n = self._rows, len(positions)
        k = min(NEIGHBOURS, (n - 1) // 2)
        tree = KDTree(positions, boxsize=shape if torus else None, balanced_tree=False)
        near = tree.query(positions[rows], k + 1)[1][:, 1:]
        excess = np.maximum(np.take_along_axis(self._ranks, near, axis=1) - k, 0).sum()
        return float(1 - 2 * excess / (len(rows) * k * (2 * n - 3 * k - 1)))

    def landscape(
        self, positions: np.ndarray, shape: GridShape, torus: bool, radius: float
    ) -> np.ndarray:
        """The U-matrix on a grid of fixed size, from 0 to 1 on a scale that does not change.

        At the random start every cell averages the same rows, and the land is flat.
        """
        zoom = np.divide(SMALLEST_GRID, shape)
        vectors = cell_vectors(
            self.points, (positions + 0.5) * zoom, SMALLEST_GRID, torus, BLUR * radius * zoom[0]
        )
        return np.tanh(u_heights(vectors, torus) / RIDGE)
