"""Gaussian affinities between points, pruned by gradients where there are any."""

import numpy as np

from ..common.kernels import kernel

COINCIDENT = 1e-3
"""Points closer than this many σ are one place: only rounding tells their gradients apart."""


def affinity_matrix(
    points: np.ndarray, sigma: float, gradients: np.ndarray | None = None
) -> np.ndarray:
    """``exp(-distance² / 2σ²)``, zeroed for pairs that would part if both went downhill.

    Under ``u′ = -g`` the squared distance of a pair changes at ``-2 (pᵢ - pⱼ)·(gᵢ - gⱼ)``.
    Affinities below 1e-12 are zero.

    Examples
    --------
    >>> points = np.array([[0.0], [1.0]])
    >>> affinity_matrix(points, 1.0).round(2).tolist()
    [[1.0, 0.61], [0.61, 1.0]]
    >>> affinity_matrix(points, 1.0, gradients=np.array([[1.0], [-1.0]])).tolist()
    [[1.0, 0.0], [0.0, 1.0]]
    """
    slopes = np.empty((len(points), 0)) if gradients is None else gradients
    return _affinities(_in_sigmas(points, sigma), np.ascontiguousarray(slopes, dtype=float))


def merge_coincident(points: np.ndarray, sigma: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """One row per distinct place, the place of each point, and how many points each holds."""
    leaders = _leaders(_in_sigmas(points, sigma))
    kept, owner, counts = np.unique(leaders, return_inverse=True, return_counts=True)
    return kept, owner, counts.astype(float)


def _in_sigmas(points: np.ndarray, sigma: float) -> np.ndarray:
    return np.ascontiguousarray((points - points[0]) / sigma, dtype=float)


@kernel(fastmath={"reassoc", "contract"})
def squared_distance(a: np.ndarray, i: int, b: np.ndarray, j: int) -> float:
    """Between row ``i`` of ``a`` and row ``j`` of ``b``."""
    total = 0.0
    for axis in range(a.shape[1]):
        total += (a[i, axis] - b[j, axis]) ** 2
    return total


@kernel()
def _affinities(points: np.ndarray, gradients: np.ndarray) -> np.ndarray:
    n = len(points)
    affinity = np.zeros((n, n))
    for i in range(n):
        affinity[i, i] = 1.0
        for j in range(i):
            square = squared_distance(points, i, points, j)
            if square > 55.0:
                continue
            approach = 0.0
            for a in range(gradients.shape[1]):
                approach += (points[i, a] - points[j, a]) * (gradients[i, a] - gradients[j, a])
            if approach >= 0 or square < COINCIDENT**2:
                affinity[i, j] = affinity[j, i] = np.exp(-square / 2)
    return affinity


@kernel()
def _leaders(points: np.ndarray) -> np.ndarray:
    leaders = np.arange(len(points))
    for i in range(len(points)):
        for j in range(i):
            if leaders[j] == j and squared_distance(points, i, points, j) < COINCIDENT**2:
                leaders[i] = j
                break
    return leaders
