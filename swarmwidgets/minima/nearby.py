"""Nearest points by plain scans, for sets that change too often to keep a tree of."""

import numpy as np

from ..common.kernels import kernel
from .newton import REORDER


@kernel(fastmath=REORDER)
def distances_to(points: np.ndarray, u: np.ndarray) -> np.ndarray:
    """From ``u`` to each row."""
    distances = np.empty(len(points))
    for i in range(len(points)):
        square = 0.0
        for a in range(len(u)):
            square += (points[i, a] - u[a]) ** 2
        distances[i] = np.sqrt(square)
    return distances


@kernel(fastmath=REORDER)
def nearest_below(
    points: np.ndarray, values: np.ndarray, u: np.ndarray, level: float
) -> tuple[int, float]:
    """The row nearest to ``u`` whose value is under ``level``, and its distance; else -1, inf."""
    nearest, least = -1, np.inf
    for i in range(len(points)):
        if values[i] < level:
            square = 0.0
            for a in range(len(u)):
                square += (points[i, a] - u[a]) ** 2
            if square < least:
                nearest, least = i, square
    return nearest, np.sqrt(least)
