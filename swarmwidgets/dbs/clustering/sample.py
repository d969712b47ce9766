"""The distinct rows that are walked over and clustered, and their graph of nearest neighbours."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

from ..space.base import Space, sample_rows
from ..space.euclidean import EuclideanSpace
from ..space.nearest import Neighbours, smallest_per_row
from ..torus import MOST_BOTS
from .affinity import Affinity

NEIGHBOURS = 15
SPACING_NEIGHBOURS = 9
CURVE_DIMENSION = 1.5
"""Rows lie along curves if their neighbourhoods have fewer dimensions than this."""
STRAIGHT = 0.9
"""Rows lie along a straight line instead if one direction has this share of the variance."""


@dataclass(frozen=True, eq=False)
class Sample:
    """Distinct rows of a table. Every index but ``rows`` counts within the sample.

    Attributes
    ----------
    rows : ndarray of shape (m,)
        Their positions in the table.
    points : ndarray of shape (m, d)
        Their coordinates.
    near, distances : ndarray of shape (m, k)
        Their nearest neighbours.
    spacing : ndarray of shape (m,)
        The mean distance to the nearest few.
    graph : Affinity
        Ties to the neighbours, by distance in units of the spacing at both ends.
    """

    rows: np.ndarray
    points: np.ndarray
    near: np.ndarray
    distances: np.ndarray
    spacing: np.ndarray
    graph: Affinity

    def edges(self, k: int = NEIGHBOURS) -> np.ndarray:
        """Each row paired with each of its ``k`` nearest neighbours."""
        near = self.near[:, :k]
        return np.column_stack([np.repeat(np.arange(len(near)), near.shape[1]), near.ravel()])

    @cached_property
    def spanning_tree(self) -> csr_array:
        """The shortest edges that connect whatever the neighbours connect, with their lengths."""
        m, edges = len(self.rows), self.edges().T.astype(np.int32)
        return minimum_spanning_tree(csr_array((self.distances.ravel(), tuple(edges)), (m, m)))

    def dimension(self, rows: np.ndarray | slice) -> float:
        """That of the neighbourhoods of some rows, as Levina and Bickel estimate it."""
        growth = np.log(self.distances[rows, -1:] / self.distances[rows]).mean(axis=1)
        return 1 / max(np.median(growth), 1e-9)

    @cached_property
    def is_thin(self) -> bool:
        """Whether the rows trace lines."""
        return self.dimension(slice(None)) <= CURVE_DIMENSION

    @cached_property
    def on_curves(self) -> bool:
        """Whether they trace bent lines."""
        if not self.is_thin:
            return False
        variances = np.linalg.eigvalsh(np.atleast_2d(np.cov(self.points.T)))
        return bool(variances[-1] < STRAIGHT * variances.sum())


def _distinct_rows(space: Space) -> np.ndarray:
    """Up to ``MOST_BOTS`` rows, no two of them equal."""
    rows = sample_rows(space.n, MOST_BOTS)
    points = np.ascontiguousarray(space.coordinates[rows] + np.float32(0))  # -0.0 becomes 0.0
    _, first = np.unique(points.view(f"V{points[0].nbytes}"), return_index=True)
    return rows[np.sort(first)]


def make_sample(space: Space) -> Sample:
    """Link the distinct rows to their nearest neighbours among themselves."""
    rows = _distinct_rows(space)
    m = len(rows)
    if m == 1:  # Its own neighbour, so that no array is empty.
        near, distances = np.zeros((1, 1), np.intp), np.ones((1, 1))
    else:
        near, distances = _neighbours(space, rows, min(NEIGHBOURS, m - 1))
    distances = np.maximum(distances, 1e-12, dtype=np.float64)
    # In a tiny table, most neighbours would belong to other clusters.
    spacing = distances[:, : np.clip(m // 4, 1, SPACING_NEIGHBOURS)].mean(axis=1)
    graph = Affinity.of_neighbours(near, distances**2 / (spacing[:, None] * spacing[near]))
    points = _dithered(space.coordinates[rows].astype(np.float64), spacing)
    return Sample(rows, points, near, distances, spacing, graph)


def _neighbours(space: Space, rows: np.ndarray, k: int) -> Neighbours:
    # Principal components leave out much of the noise in a wide table, so they choose better.
    if not (isinstance(space, EuclideanSpace) and space.is_wide):
        if len(rows) == space.n:
            return space.neighbours(k)
        if len(rows) <= space.matrix_rows:
            return smallest_per_row(space.block(rows, rows), k, 0)
    near, _ = EuclideanSpace(space.coordinates[rows], "euclidean").neighbours(k)
    distances = space.pairs(rows[:, None], rows[near])
    order = np.argsort(distances, axis=1, kind="stable")
    return np.take_along_axis(near, order, 1), np.take_along_axis(distances, order, 1)


def _dithered(points: np.ndarray, spacing: np.ndarray) -> np.ndarray:
    """Undo rounding, which would leave a valley between any two steps of a column."""
    steps = np.diff(np.sort(points, axis=0), axis=0)
    rng = np.random.default_rng(0)
    for column in np.flatnonzero(2 * (steps == 0).sum(axis=0) > len(steps)):
        if len(rises := steps[steps[:, column] > 0, column]):
            # A step that is longer than the way to a row's neighbours is a real gap.
            width = np.minimum(np.median(rises), spacing)
            points[:, column] += width * rng.uniform(-0.5, 0.5, len(points))
    return points
