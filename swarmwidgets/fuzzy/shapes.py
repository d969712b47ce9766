"""Gustafson and Kessel's cluster shapes: each cluster's own norm, all of one volume."""

from typing import NamedTuple

import numpy as np
from sklearn.utils.extmath import randomized_svd

SHAPED_AXES = 12
"""Wider tables have shapes along this many principal axes, and are round along the rest."""
HALF_POOLED_AT = 8
"""With this many axes, half of a shape is that of all clusters together; in a plane, none is.

The more axes, the more easily a cluster's own covariance follows a few odd rows.
"""
ROUNDING, LEAST_ROUNDING = 0.25, 1e-4
"""The share of a sphere in a shape, per share pooled. It keeps flat clusters from collapsing."""


class Shapes(NamedTuple):
    """``D = |x - v|² + s·(form - I)·s``, where s is ``x - v`` along the columns of ``axes``."""

    axes: np.ndarray
    forms: np.ndarray

    @classmethod
    def round(cls, axes: np.ndarray, clusters: int) -> "Shapes":
        return cls(axes, np.tile(np.eye(axes.shape[1]), (clusters, 1, 1)))

    def ordered(self, order: np.ndarray) -> "Shapes":
        return self._replace(forms=self.forms[order])

    def refit(self, scatters: np.ndarray, masses: np.ndarray, moves: np.ndarray) -> "Shapes":
        """From the lower triangles of ``Σ u^m s sᵀ`` round centres that have since ``moved``."""
        rank, shifts = self.axes.shape[1], moves @ self.axes
        scatters = scatters + np.tril(scatters, -1).transpose(0, 2, 1)
        scatters -= masses[:, None, None] * shifts[:, :, None] * shifts[:, None]
        pooled = scatters.sum(axis=0) / masses.sum()
        pooling = max(rank - 2, 0) / (rank + HALF_POOLED_AT - 4)
        # A small cluster is told of ``rank`` more rows with the shape of all.
        own = (scatters + rank * pooled) / (masses + rank)[:, None, None]
        rounding = ROUNDING * pooling + LEAST_ROUNDING
        sphere = max(np.trace(pooled) / rank, 1e-30) * np.eye(rank)
        covariances = (1 - rounding) * ((1 - pooling) * own + pooling * pooled) + rounding * sphere
        volumes = np.exp(np.linalg.slogdet(covariances)[1] / rank)
        return self._replace(forms=np.linalg.inv(covariances) * volumes[:, None, None])

    def distances(self, points: np.ndarray, centers: np.ndarray) -> np.ndarray:
        """The square roots of D, ``(points, centers)``."""
        columns = []
        for center, form in zip(centers, self.forms - np.eye(self.axes.shape[1]), strict=True):
            offsets = points - center
            along = offsets @ self.axes
            columns.append((offsets**2).sum(axis=1) + (along @ form * along).sum(axis=1))
        return np.sqrt(np.maximum(np.column_stack(columns), 0))


def shaped_axes(points: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The leading principal axes of centred rows, as columns, without those that are flat."""
    weighted = points * np.sqrt(weights)[:, None]
    _, lengths, axes = randomized_svd(weighted, min(SHAPED_AXES, *points.shape), random_state=0)
    return np.ascontiguousarray(axes[: max(1, np.count_nonzero(lengths > 1e-8 * lengths[0]))].T)


def stretch(points: np.ndarray, weights: np.ndarray, shares: np.ndarray) -> float:
    """How far from round clusters are, given each row's ``shares`` of them: John's statistic.

    It is 0 for spheres, less what chance adds. A 2 : 1 ellipse has 0.36, and a line d - 1.
    """
    d, total = max(int(np.count_nonzero(np.ptp(points, axis=0))), 1), 0.0
    for share in shares.T * weights * (len(weights) / weights.sum()):
        rows = share > 0.01 * share.max()
        if (mass := share[rows].sum()) > 2:
            offsets = points[rows] - share[rows] @ points[rows] / mass
            offsets *= np.sqrt(share[rows])[:, None]
            products = offsets.T @ offsets if len(offsets) > d else offsets @ offsets.T
            if trace := np.trace(products):
                total += mass * (d * (products**2).sum() / trace**2 - 1 - (d + 1) / (mass - 1))
    return total / len(points)
